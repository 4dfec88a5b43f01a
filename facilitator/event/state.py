"""A whole event in memory, and how it is rebuilt from its file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from facilitator.angrygrams import facts
from facilitator.angrygrams.state import Game
from facilitator.event.setup import Setup, SetupFact
from facilitator.fact import Fact, Stamp, UnhandledFact
from facilitator.letterjam.facts import JamFact
from facilitator.letterjam.state import Jam

T = TypeVar("T")


@dataclass
class Event:
    game: Game = field(default_factory=Game)
    jam: Jam = field(default_factory=Jam)
    setup: Setup = field(default_factory=Setup)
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
        elif isinstance(fact, SetupFact):
            self.setup.apply(fact)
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
