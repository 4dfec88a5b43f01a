"""Sample players and crew, who play a quick event through the real API."""

import json
import random
import threading
import time
from contextlib import closing, suppress
from contextvars import copy_context
from http.client import HTTPConnection, HTTPException
from itertools import count
from typing import Any
from urllib.parse import urlsplit

from facilitator.angrygrams import letters, tally
from facilitator.angrygrams.rounds import rolling
from facilitator.angrygrams.state import Game
from facilitator.languages import N_, _
from facilitator.my_events.serving import REHEARSAL_ROUNDS, Serving
from facilitator.referee import dictionary, themes
from facilitator.referee.lexicon import lexicon

_NAMES = "Ada Bo Cy Dee Eli Fay Gus Hal Ivy Jo Kit Lou Max Nia"
LEFT_FOR_THE_ORGANISER = N_("Sample: score me!")
_FIGHTS_WON = 4
_DWELL = {"lobby": 5, "draw": 6, "queue": 6, "standings": 8, "finale": 6}  # seconds on each screen


class _Over(Exception):
    """The rehearsal's key no longer works, so it has been ended."""


def begin(serving: Serving, url: str) -> None:
    rehearsal = serving.begin_rehearsal()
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


class _Crew:
    """Follows the event's phase, so the organiser may press any button along the way."""

    def __init__(self, url: str, key: str, event_id: str, game: Game) -> None:
        self._address = urlsplit(url).netloc
        self._key = key
        self._event_id = event_id
        self._language, self._hand = game.language, game.plan.hand
        self._players: list[int] = []

    def play(self) -> None:
        with suppress(_Over, OSError, HTTPException):
            self._call("POST", "/api/themes", action="deal", tag="classic")
            for name in _NAMES.split():
                sample = _("Sample {name}", name=name)
                self._players.append(self._call("POST", "/api/players", name=sample)["number"])
                time.sleep(0.25)
            self._call("POST", "/api/players", name=_(LEFT_FOR_THE_ORGANISER))
            while (state := self._call("GET", "/api/state"))["phase"] != "finale":
                if state["phase"] == "play":
                    self._play_round(state)
                else:
                    self._move_on(state)
            for step in count(1):
                time.sleep(_DWELL["finale"])
                if "error" in self._call("POST", "/api/finale", step=step):
                    break

    def _move_on(self, state: dict[str, Any]) -> None:
        time.sleep(_DWELL[state["phase"]])
        if "lesson" in state or self._call("GET", "/api/state") != state:
            return
        if state["phase"] == "draw":
            self._call("POST", "/api/rounds", countdown=rolling.COUNTDOWN)
        elif state["phase"] == "queue":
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
        headers = {"Authorization": f"Bearer {self._key}", "Content-Type": "application/json"}
        with closing(HTTPConnection(self._address, timeout=10)) as connection:
            named = None if method == "GET" else json.dumps(body | {"event": self._event_id})
            connection.request(method, path, named, headers)
            response = connection.getresponse()
            answer: dict[str, Any] = json.load(response)
            if answer.get("error", {}).get("code") in ("wrong_key", "other_event"):
                raise _Over
            return answer
