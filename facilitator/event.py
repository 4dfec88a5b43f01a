"""A whole event in memory, and how it is rebuilt from its file."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from facilitator.angrygrams import facts, finale, fold_plan, planning, tally, teams
from facilitator.angrygrams.state import Game, Plan
from facilitator.fact import Fact, Stamp, UnhandledFact
from facilitator.house import SLIDES, House, HouseFact, Show
from facilitator.letterjam.facts import JamFact
from facilitator.letterjam.state import Jam
from facilitator.refusal import Refusal
from facilitator.storage import reading, shapes

T = TypeVar("T")
CHANGES: dict[str, type] = {"PlanChanged": Plan, "ShowChanged": Show}  # whose fields they carry

# Values of the right type that a screen could still not draw.
_LIMITS: dict[str, shapes.Check] = {
    "Plan.rounds": range(fold_plan.MOST_ROUNDS + 1).__contains__,
    "Plan.seconds": range(planning.LONGEST_ROUND + 1).__contains__,
    "Plan.break_seconds": range(planning.LONGEST_BREAK + 1).__contains__,
    "Plan.multiplier": tally.MULTIPLIERS.__contains__,
    "RoundStarted.multiplier": tally.MULTIPLIERS.__contains__,
    "TeamSet.colour": range(teams.COLOURS).__contains__,
    "FinaleStepped.shows": (None, *finale.ORDER).__contains__,
    "LanguageChosen.letters": bool,
    "LogoSet.png": lambda png: len(png) % 4 == 0 and bool(re.fullmatch("[A-Za-z0-9+/]*=?=?", png)),
    "Show.slide": SLIDES.__contains__,
    "Show.accent": lambda colour: bool(re.fullmatch("(#[0-9a-f]{6})?", colour)),
}


@dataclass
class Event:
    game: Game = field(default_factory=Game)
    jam: Jam = field(default_factory=Jam)
    house: House = field(default_factory=House)
    version: int = 0  # the number of facts so far
    _derived: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)
    _kept: dict[object, tuple[object, Any]] = field(default_factory=dict, compare=False, repr=False)
    made_at: float = 0

    @property
    def title(self) -> str:
        return self.game.plan.title or "Angrygrams"

    def derived(self, work_out: Callable[[Game], T]) -> T:
        """Worked out once until the next fact, however many phones ask."""
        if work_out not in self._derived:
            self._derived[work_out] = work_out(self.game)
        result: T = self._derived[work_out]
        return result

    def kept(self, name: object, revision: object, work_out: Callable[[], T]) -> T:
        """Like `derived`, for what most facts leave alone: it lasts until `revision` differs."""
        found = self._kept.get(name)
        if not found or found[0] != revision:
            found = self._kept[name] = revision, work_out()
        result: T = found[1]
        return result

    def in_todays_format(self, new: Sequence[Fact]) -> Sequence[Fact]:
        """The first change to the game marks where an older format's reckoning ends."""
        if self.game.takes_attendance or not any(isinstance(f, facts.GameFact) for f in new):
            return new
        return [facts.AttendanceStarted(), *new]

    def apply(self, fact: Fact, stamp: Stamp) -> None:
        if isinstance(fact, facts.GameFact):
            self.game.apply(fact, stamp)
            self._keep_seats_with_their_players(fact)
        elif isinstance(fact, JamFact):
            self.jam.apply(fact, stamp.at)
        elif isinstance(fact, HouseFact):
            self.house.apply(fact)
        else:
            raise UnhandledFact(fact)
        self.made_at = self.made_at or stamp.at
        self.version += 1
        self._derived.clear()

    def _keep_seats_with_their_players(self, fact: facts.GameFact) -> None:
        match fact:
            case facts.PlayerRemoved() | facts.PlayerRenumbered():
                self.jam.forget_players(lambda number: not self.game.find_player(number))
            case (
                facts.PlayerClaimed(was=int(old), number=new)
                | facts.NamesakeSetApart(badge=old, to=new)
                | facts.NumberSet(number=old, to=new)
            ):
                self.jam.renumber_player(old, new)


class _Unknown(Exception):
    """A kind of fact, or a field, that only a later version has."""


def check(kind: str, data: dict[str, Any]) -> None:
    """Raises unless the fact is one that this version could have written."""
    if kind not in Fact.kinds:
        raise _Unknown(kind)
    _check_fields(Fact.kinds[kind], data)
    if kind in CHANGES:
        _check_fields(CHANGES[kind], data["changes"])


def _check_fields(shape: type, values: dict[str, Any]) -> None:
    checks = _checks_for(shape)
    for name, value in values.items():
        if name not in checks:
            raise _Unknown(name)
        if not checks[name](value):
            raise ValueError(f"{shape.__name__}.{name} cannot be {value!r}")


@cache
def _checks_for(shape: type) -> dict[str, shapes.Check]:
    def checking(name: str, declared: Any) -> shapes.Check:
        typed, limit = shapes.check_for(declared), _LIMITS.get(f"{shape.__name__}.{name}")
        return (lambda value: typed(value) and limit(value)) if limit else typed

    return {known.name: checking(known.name, known.type) for known in fields(shape)}


def replay(path: Path, records: Iterable[reading.Record]) -> Event:
    event = Event()
    for at, by, kind, data in records:
        try:
            check(kind, data)
            event.apply(Fact.kinds[kind](**data), Stamp(at, by))
        except _Unknown:
            problem = "is from a newer version of Angrygrams; upgrade to open it"
            raise reading.unreadable(path, problem, newer=True) from None
        except (TypeError, ValueError, LookupError, AssertionError, Refusal) as error:
            raise reading.unreadable(path, f"is damaged at fact {event.version + 1}") from error
    game = event.game
    named = {given.team for extras in (game.adjustments, game.prizes) for given in extras.values()}
    if named - {None, *game.teams}:
        raise reading.unreadable(path, "is damaged: it gives points or a prize to no known team")
    return event


def read_event(path: Path) -> Event:
    """A snapshot, which can be taken while the event is being served."""
    return replay(path, reading.read(path).records)
