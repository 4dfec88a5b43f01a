"""A whole evening on phones, on a simulated clock: does one scorer keep to the plan?"""

from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from unittest.mock import patch

from flask import Flask

from facilitator.angrygrams.plan import schedule
from facilitator.laptop.network import Network
from facilitator.my_events.serving import Serving
from facilitator.public.hand import own_hand
from facilitator.rehearsal.crew import verdict_on
from facilitator.rehearsal.sample_player import Answer, Call, SamplePlayer
from facilitator.web.app import create_app
from facilitator.web.server.chores import move_fights_on
from scripts.served import HOST_KEY

_ROUNDS, _MINUTES = 3, 30
_LAST_CALL = 20  # seconds after the buzzer, for which the host waits for words


class Outcome(NamedTuple):
    minutes: float
    planned: int
    fights: int
    words: int
    most_taps: int  # in a round
    longest_wait: int  # in seconds, from a buzzer until the round closed


def report(folder: Path) -> None:
    done = run(folder, 150)
    print(
        "| Players | Takes | The plan | Fights | Words | Taps in the busiest round | Buzzer to "
        "close |"
    )
    print("|---" * 7 + "|")
    print(
        f"| 150 | {done.minutes:.1f} min | {done.planned} min | {done.fights:,} | {done.words} "
        f"| {done.most_taps} | {done.longest_wait} s at most |"
    )


def run(folder: Path, players: int) -> Outcome:
    room = _Room()
    with (
        patch("facilitator.event.clock._seconds_awake", lambda: room.seconds),
        closing(Serving(folder / "phones.angrygrams", HOST_KEY)) as serving,
    ):
        return room.play(serving, players)


def _device(app: Flask, key: str | None = None) -> Call:
    client, headers = app.test_client(), {"Authorization": f"Bearer {key}"} if key else {}

    def call(method: str, path: str, **fields: Any) -> Answer:
        sent: dict[str, Any] = {"query_string" if method == "GET" else "json": fields}
        answer: Answer = client.open(path, method=method, headers=headers, **sent).get_json()
        return answer

    return call


class _Room:
    def __init__(self) -> None:
        self.seconds = 0
        self._taps = Counter[int]()

    def play(self, serving: Serving, players: int) -> Outcome:
        app, self._writer = create_app(serving, Network("127.0.0.1", 1, None)), serving.real
        host, game = _device(app, HOST_KEY), serving.real.event.game
        host("PATCH", "/api/plan", letters="phones")
        host("PUT", "/api/schedule", players=players, minutes=_MINUTES)
        host("PATCH", "/api/plan", rounds=_ROUNDS)
        phones = [self._join(_device(app), number) for number in range(1, players + 1)]
        self.seconds += schedule.JOINING + 60 * schedule.LESSON_MINUTES
        waits = [self._round(host, phones) for _ in range(_ROUNDS)]
        if "error" in (finished := host("POST", "/api/finish")):
            raise RuntimeError(finished)
        minutes = self.seconds / 60 + schedule.FINALE_MINUTES
        planned = schedule.total_minutes(schedule.evening_of(game))
        fights, taps = game.hands.last_fight_id, max(self._taps.values())
        return Outcome(minutes, planned, fights, len(game.entries), taps, max(waits))

    def _join(self, send: Call, number: int) -> SamplePlayer:
        send("POST", "/api/players", name=f"Sample {number}", this_phone=True)
        event, clock = self._writer.event, self._writer.clock
        (phone,) = event.game.phones_of(event.game.players[number])

        def call(method: str, path: str, **fields: Any) -> Answer:
            is_pushed = path == "/api/hand"
            return (
                own_hand(event, phone, clock.now()) if is_pushed else send(method, path, **fields)
            )

        def walk_up(method: str, path: str, **fields: Any) -> Answer:
            found = send(method, path, **fields)
            for other in found.get("players", ()):
                other["code"] = event.game.hands.holders[
                    event.game.players[other["number"]].id
                ].code
            return found

        return SamplePlayer(call, walk_up, "en", Random(number))

    def _round(self, host: Call, phones: list[SamplePlayer]) -> int:
        """Gives the seconds from its buzzer to its close."""
        self.seconds += schedule.GAP_ON_PHONES
        played, late = host("POST", "/api/rounds")["round"], 0
        while late < _LAST_CALL or self._writer.event.game.hands.waiting:
            self.seconds += 1
            move_fights_on(self._writer)
            state = host("GET", "/api/state")
            late += state["phase"] == "queue"
            for phone in phones if late < _LAST_CALL else ():
                phone.play(state, self.seconds)
            if self.seconds % schedule.TAP == 0 and (
                words := host("GET", "/api/verdicts")["words"]
            ):
                verdict = verdict_on(word := words[0]["word"], state["theme"], "en")
                host("POST", "/api/verdicts", round=played, word=word, verdict=verdict)
                self._taps[played] += 1
        host("POST", f"/api/rounds/{played}/close")
        return late
