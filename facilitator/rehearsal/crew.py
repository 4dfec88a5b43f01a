"""The sample host and scorer. With cards, they also make up the players' words."""

import json
import random
import secrets
import threading
import time
from contextlib import closing, suppress
from contextvars import copy_context
from functools import partial
from http.client import HTTPConnection, HTTPException
from itertools import count
from typing import Any
from urllib.parse import urlencode, urlsplit

from facilitator.angrygrams import letters, tally
from facilitator.angrygrams.rounds import rolling
from facilitator.angrygrams.state import Game
from facilitator.languages import N_, _
from facilitator.my_events.serving import REHEARSAL_ROUNDS, Serving
from facilitator.referee import dictionary, themes
from facilitator.referee.lexicon import lexicon
from facilitator.rehearsal.sample_player import SamplePlayer

_NAMES = "Ada Bo Cy Dee Eli Fay Gus Hal Ivy Jo Kit Lou Max Nia"
LEFT_FOR_THE_ORGANISER = N_("Sample: score me!")
_FIGHTS_WON = 4
_DWELL = {"lobby": 5, "draw": 6, "queue": 6, "standings": 8, "finale": 6}  # seconds on each screen
_LONGEST_WAIT, _EAGER, _MOMENT, _JUDGING = 60, 2, 0.3, 4  # seconds, on phones


class _Over(Exception):
    """The rehearsal's key no longer works, so it has been ended."""


def begin(serving: Serving, url: str, letters: str | None = None) -> None:
    rehearsal = serving.begin_rehearsal(letters)
    crew = _Crew(url, rehearsal.host_key, rehearsal.id, rehearsal.event.game)
    threading.Thread(target=copy_context().run, args=[crew.play], daemon=True).start()


def play_hand(
    bag: list[str], theme: themes.Theme, language: str, hand: int
) -> tuple[str, bool] | None:
    """Draw a hand, win a few fights for others, and take the best word out of the bag."""
    random.shuffle(bag)
    words = lexicon(language)
    within_reach = "".join(bag[: hand + _FIGHTS_WON]).lower()
    lengths = range(letters.SHORTEST_WORD + 1, hand + 1)
    known = [word for length in lengths for word in words.common_words(length)]
    known += [
        word for word in theme.words if len(word) in lengths and not words.is_unfit_for_school(word)
    ]
    # Nobody spots every word in their hand.
    spotted = [w for w in known if dictionary.can_spell(w, within_reach) and random.random() < 0.4]
    if not spotted:
        return None
    word = max(spotted, key=lambda word: tally.points(word, words.fits(theme, word)))
    for letter in word.upper():
        bag.remove(letter)
    return word.upper(), words.fits(theme, word)


def verdict_on(word: str, theme: str, language: str) -> str:
    words = lexicon(language)
    if words.status(word.lower()) == "unknown":
        return "refuse"
    return "themed" if words.fits(words.understand(theme), word.lower()) else "plain"


class _Crew:
    """Follows the event's phase, so the organiser may press any button along the way."""

    def __init__(self, url: str, key: str, event_id: str, game: Game) -> None:
        self._address = urlsplit(url).netloc
        self._as_crew = {"Authorization": f"Bearer {key}"}
        self._first_seen: dict[tuple[int, str], float] = {}  # the words that wait
        self._event_id = event_id
        self._language, self._hand = game.language, game.plan.hand
        self._on_phones = game.on_phones
        self._players: list[int] = []
        self._phones: list[SamplePlayer] = []

    def play(self) -> None:
        with suppress(_Over, OSError, HTTPException):
            self._call("POST", "/api/themes", action="deal", tag="classic")
            for name in _NAMES.split():
                self._join(_("Sample {name}", name=name))
                time.sleep(0.25)
            if self._on_phones:
                self._wait_for_the_organiser()
            else:
                self._call("POST", "/api/players", name=_(LEFT_FOR_THE_ORGANISER))
            while (state := self._call("GET", "/api/state"))["phase"] != "finale":
                if self._on_phones and state["phase"] in ("play", "queue"):
                    self._referee(state)
                elif state["phase"] == "play":
                    self._play_round(state)
                else:
                    self._move_on(state)
            for step in count(1):
                time.sleep(_DWELL["finale"])
                if "error" in self._call("POST", "/api/finale", step=step):
                    break

    def _join(self, name: str) -> None:
        if not self._on_phones:
            self._players.append(self._call("POST", "/api/players", name=name)["number"])
            return
        cookie = {"Cookie": f"angrygrams_device={secrets.token_hex(12)}"}
        self._send(cookie | self._as_crew, "POST", "/api/players", name=name, this_phone=True)
        call, peek = partial(self._send, cookie), partial(self._send, cookie | self._as_crew)
        self._phones.append(SamplePlayer(call, peek, self._language.code, random.Random()))

    def _wait_for_the_organiser(self) -> None:
        for __ in range(_LONGEST_WAIT):
            has_joined = len(self._call("GET", "/api/standings")["players"]) > len(self._phones)
            if has_joined or self._call("GET", "/api/state")["phase"] != "lobby":
                return
            time.sleep(1)

    def _referee(self, state: dict[str, Any]) -> None:
        """A moment of a round on phones. A word waits a little, for anyone trying the tablet."""
        time.sleep(_MOMENT)
        for phone in self._phones:
            phone.play(state, time.monotonic())
        waiting = self._waiting()
        self._first_seen = {key: self._first_seen.get(key, time.monotonic()) for key in waiting}
        for (played, word), since in self._first_seen.items():
            if time.monotonic() > since + _JUDGING:
                verdict = verdict_on(word, state["theme"], self._language.code)
                self._call("POST", "/api/verdicts", round=played, word=word, verdict=verdict)
        everyone = self._call("GET", "/api/standings")["players"]
        scored = (any(e["round"] == state["round"] for e in p["entries"]) for p in everyone)
        if all(scored) or (state["phase"] == "queue" and not waiting):
            self._move_on(state | {"phase": "queue"})

    def _waiting(self) -> list[tuple[int, str]]:
        return [(w["round"], w["word"]) for w in self._call("GET", "/api/verdicts")["words"]]

    def _move_on(self, state: dict[str, Any]) -> None:
        before = self._call("GET", "/api/state")
        is_eager = self._on_phones and state["phase"] in ("lobby", "draw")
        time.sleep(_EAGER if is_eager else _DWELL[state["phase"]])
        after = self._call("GET", "/api/state")
        if "lesson" in after or any(before[name] != after[name] for name in ("phase", "round")):
            return
        if state["phase"] == "draw":
            self._call("POST", "/api/rounds", countdown=rolling.COUNTDOWN)
        elif state["phase"] == "queue":
            if not self._waiting():
                self._call("POST", f"/api/rounds/{state['round']}/close")
        else:
            self._call("POST", "/api/draw" if state["round"] < REHEARSAL_ROUNDS else "/api/finish")

    def _play_round(self, state: dict[str, Any]) -> None:
        time.sleep(1)
        if not state["theme"]:
            return
        number, theme = state["round"], lexicon(self._language.code).understand(state["theme"])
        bag = list(letters.deck(2, self._language.letters).elements())
        queue = random.sample(self._players, len(self._players))
        while (state := self._call("GET", "/api/state"))["phase"] == "play":
            if state["round"] != number:
                return
            if queue and (played := play_hand(bag, theme, self._language.code, self._hand)):
                entry = {"player": queue.pop(), "word": played[0], "themed": played[1]}
                self._call("POST", "/api/entries", round=number, **entry)
            time.sleep(random.uniform(0.3, min(4, 0.3 + state["seconds_left"] / (len(queue) + 2))))

    def _call(self, method: str, path: str, **body: Any) -> dict[str, Any]:
        return self._send(self._as_crew, method, path, **body)

    def _send(self, who: dict[str, str], method: str, path: str, **body: Any) -> dict[str, Any]:
        body["event"] = self._event_id
        with closing(HTTPConnection(self._address, timeout=10)) as connection:
            if method == "GET":
                connection.request(method, f"{path}?{urlencode(body)}", headers=who)
            else:
                connection.request(method, path, json.dumps(body), who)
            response = connection.getresponse()
            answer: dict[str, Any] = json.load(response)
            if answer.get("error", {}).get("code") in ("wrong_key", "other_event"):
                raise _Over
            return answer
