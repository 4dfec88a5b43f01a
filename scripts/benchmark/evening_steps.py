"""What the steps of an evening share. Each step tells the real server, and then the pencil.

The steps are in `player_steps`, `round_steps` and `finale_steps`.
"""

import random
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from typing import TypeVar

from scripts.benchmark.pencil import Night, Person
from scripts.served import Served

T = TypeVar("T")
Step = Callable[[], None]
WORDS = ("AT", "EEL", "CRAB", "WHALE", "OYSTER", "SEAWEED")


class NotNow(Exception):
    """The evening has nobody for this step to happen to."""


class Wrong(AssertionError):
    pass


def expect(found: object, wanted: object, what: str) -> None:
    if found != wanted:
        raise Wrong(f"{what}:\n  found  {found}\n  wanted {wanted}")


class Steps:
    def __init__(self, served: Served, chance: random.Random) -> None:
        self.served, self.host, self.chance = served, served.host, chance
        self.night, self._serials = Night(), count(1)

    def choices(self) -> list[Step]:
        """Each kind of steps adds its own, as often as they should be drawn."""
        return []

    def served_file(self) -> Path:
        (name,) = (e["file"] for e in self.host.do("GET /api/events")["events"] if e["open"])
        return self.served.event.with_name(name)

    def _score_for(self, person: Person, played: int, **seen_as: int) -> None:
        word, themed = self.chance.choice(WORDS), self.chance.random() < 0.4
        change = {"round": played, "player": person.number, "now": {"word": word, "themed": themed}}
        self.host.do("POST /api/entries/changes", changes=[change | seen_as])
        person.words[played] = word, themed

    def _void(self, person: Person, played: int) -> None:
        word, themed = person.words.pop(played)
        change = {"round": played, "player": person.number, "was": {"word": word, "themed": themed}}
        self.host.do("POST /api/entries/changes", changes=[change])

    def _give(self, to: Person | str, points: int) -> None:
        """A bonus, to a player or a team."""
        whom = {"team": to} if isinstance(to, str) else {"player": to.number}
        given = self.host.do("POST /api/adjustments", **whom, points=points, reason="Hat")
        if isinstance(to, str):
            self.night.team_bonuses[to] = self.night.team_bonuses.get(to, 0) + points
        else:
            to.bonuses[given["id"]] = points

    def _teams(self) -> dict[str, int]:
        return {team["name"]: team["id"] for team in self.host.do("GET /api/standings")["teams"]}

    def _while_playing(self) -> None:
        if self.night.finished:
            raise NotNow

    def _pick(self, choices: Iterable[T]) -> T:
        if not (found := list(choices)):
            raise NotNow
        return self.chance.choice(found)
