"""A sample player on a phone. It knows only what the API tells a phone, and keeps to its rules."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import combinations
from random import Random
from typing import Any

from facilitator.angrygrams import letters
from facilitator.angrygrams.on_phones.facts import BEATS
from facilitator.referee.lexicon import lexicon

Answer = dict[str, Any]
Call = Callable[..., Answer]  # given a method, a path and fields

_WALKING = (8, 22)  # seconds to find someone who has a letter
_THINKING = (1, 3)
_MOST_MISSING = 3


class SamplePlayer:
    def __init__(self, call: Call, walk_up: Call, language: str, chance: Random) -> None:
        """`walk_up` is a `call` that is also told codes, as reading another's phone would."""
        self._call, self._walk_up, self._language, self._chance = call, walk_up, language, chance
        self._round = 0
        self._aim = ""
        self._looks_at = self._fights_at = 0.0
        self._gives_up_at = 0  # seconds before the buzzer

    def play(self, state: Answer, now: float) -> None:
        """Call it often. `state` is the event's, and `now` any clock in seconds."""
        if now < self._looks_at or not state["theme"]:
            return
        self._looks_at = now + self._chance.uniform(*_THINKING)
        if self._round != state["round"]:
            self._round, self._aim = state["round"], ""
            self._gives_up_at = self._chance.randrange(5, 45)
            self._fights_at = now + self._chance.uniform(1, _WALKING[0])
        hand = self._call("GET", "/api/hand")
        held = "".join(hand.get("letters", ()))
        if hand.get("fight"):
            self._aim = self._aim or self._choose_aim(held, state["theme"])
            self._fight(hand["fight"], held)
        elif hand.get("status") == "active":
            self._aim = (
                "" if hand["refused"] else self._aim or self._choose_aim(held, state["theme"])
            )
            self._seek(held, state["seconds_left"], now)
        elif hand.get("status") == "scored":
            self._looks_at += 10

    def _seek(self, held: str, seconds_left: int, now: float) -> None:
        missing = Counter(self._aim) - Counter(held)
        if self._aim and not missing:
            self._call("POST", "/api/offers", word=self._aim, themed=True)
        elif seconds_left < self._gives_up_at:
            self._call("POST", "/api/offers", word=_longest_in(held, self._language))
        elif missing and now >= self._fights_at:
            self._fights_at = now + self._chance.uniform(*_WALKING)
            want = self._chance.choice(sorted(missing))
            found = self._walk_up("GET", "/api/hand/holders", letter=want).get("players", [])
            if free := [other for other in found if not other["fighting"]]:
                about = {"want": want, "give": self._spare(held), "shape": self._shape()}
                self._call("POST", "/api/fights", code=self._chance.choice(free)["code"], **about)

    def _fight(self, fight: Answer, held: str) -> None:
        if fight["stage"] == "throw" and not fight["thrown"]:
            self._call("POST", "/api/fights/throw", shape=self._shape())
        elif fight["stage"] == "swap" and fight["won"]:
            useful = (Counter(self._aim) - Counter(held)) & Counter(fight["rival"]["letters"])
            swap = {"take": min(useful), "give": self._spare(held)} if useful else {}
            self._call("POST", "/api/fights/swap", **swap)

    def _choose_aim(self, held: str, theme: str) -> str:
        """A word on the theme that a few fights could finish."""
        lacking = {
            word: (Counter(word) - Counter(held)).total()
            for word in _on_theme(theme, self._language)
            if len(word) <= len(held)
        }
        near = [word for word, count in lacking.items() if 0 < count <= _MOST_MISSING]
        near.sort(key=lambda word: 2 * lacking[word] - len(word))
        return self._chance.choice(near[:5]) if near else ""

    def _spare(self, held: str) -> str:
        return self._chance.choice(sorted(Counter(held) - Counter(self._aim)) or list(held))

    def _shape(self) -> str:
        return self._chance.choice(list(BEATS))


@cache
def _on_theme(theme: str, language: str) -> list[str]:
    known = lexicon(language)
    fitting = (word for word in known.understand(theme).words if len(word) > letters.SHORTEST_WORD)
    return sorted(w.upper() for w in fitting if w.isalpha() and not known.is_unfit_for_school(w))


@cache
def _anagrams(language: str) -> dict[str, str]:
    words = (w.upper() for n in letters.WORD_LENGTHS for w in lexicon(language).common_words(n))
    return {"".join(sorted(word)): word for word in words}


def _longest_in(held: str, language: str) -> str:
    """Empty if they spell nothing."""
    parts = (
        "".join(part) for n in range(len(held), 1, -1) for part in combinations(sorted(held), n)
    )
    return next(filter(None, map(_anagrams(language).get, parts)), "")
