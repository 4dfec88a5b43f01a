"""A whole event in memory: both games, and the room's setup."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from facilitator.angrygrams.on_phones import bag
from facilitator.angrygrams.on_phones.facts import FightFact
from facilitator.angrygrams.players.facts import (
    NamesakeSetApart,
    NumberSet,
    PlayerChanged,
    PlayerClaimed,
    PlayerRemoved,
    PlayerRenumbered,
    PlayersMerged,
)
from facilitator.angrygrams.rounds.facts import AttendanceStarted, DrawCalled, RoundStarted
from facilitator.angrygrams.state import Game, GameFact
from facilitator.event.setup import LESSONS, Setup, SetupFact, ShowChanged
from facilitator.fact import Fact, Stamp, UnhandledFact
from facilitator.languages import speaking, voice_of
from facilitator.letterjam import play, session
from facilitator.letterjam.facts import JamFact, TableFact
from facilitator.letterjam.state import Jam, Session

T = TypeVar("T")


@dataclass
class Event:
    game: Game = field(default_factory=Game)
    jam: Jam = field(default_factory=Jam)
    setup: Setup = field(default_factory=Setup)
    version: int = 0  # the number of facts so far
    made_at: float = 0
    _remembered: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)

    @property
    def title(self) -> str:
        return self.game.plan.title or "Angrygrams"

    @property
    def jam_on_stage(self) -> Session | None:
        """Letter Jam's session, while it has the wall and so the host's big button."""
        has_wall = self.setup.show.slide == "jam" and not self.game.open_round
        return self.jam.session if has_wall else None

    def speaking(self) -> AbstractContextManager[None]:
        """For text that the whole room shares, whoever asked for it."""
        return speaking(voice_of(self.game.language.code))

    def remembered(self, name: object, work_out: Callable[[], T]) -> T:
        """Worked out once until the next fact, however many phones ask."""
        if name not in self._remembered:
            self._remembered[name] = work_out()
        result: T = self._remembered[name]
        return result

    def derived(self, work_out: Callable[[Game], T]) -> T:
        return self.remembered(work_out, lambda: work_out(self.game))

    def in_todays_format(self, new: Sequence[Fact]) -> Sequence[Fact]:
        """The first change to the game marks where an older format's reckoning ends."""
        if self.game.takes_attendance or not any(isinstance(f, GameFact) for f in new):
            return new
        return [AttendanceStarted(), *new]

    def following(self, facts: Sequence[Fact], now: float, chance: Random) -> Iterator[Fact]:
        """What must happen because of these. Apply each before asking for the next."""
        if facts and self.game.on_phones and not self.setup.show.phones:
            yield ShowChanged({"phones": True})
        for code in {fact.table for fact in facts if isinstance(fact, TableFact)}:
            yield from play.lapsed(self.jam.tables[code])
        if any(isinstance(fact, PlayerChanged | PlayerRemoved | PlayersMerged) for fact in facts):
            left = {f.number for f in facts if isinstance(f, PlayerChanged) and f.withdrawn}
            yield from session.unseat(self.jam, left, lambda n: self.game.player(n).number)
        yield from bag.following(self.game, facts, now, chance)

    def apply(self, fact: Fact, stamp: Stamp) -> None:
        if isinstance(fact, FightFact):  # most of a file, and nothing remembered depends on them
            fact.apply(self.game, stamp)
            self.version += 1
            return
        if isinstance(fact, GameFact):
            fact.apply(self.game, stamp)
            self._keep_seats_with_their_players(fact)
            if isinstance(fact, DrawCalled | RoundStarted) and self.setup.show.slide in LESSONS:
                self.setup.apply(ShowChanged({"slide": "game"}))  # however the game came to begin
        elif isinstance(fact, JamFact):
            self.jam.apply(fact, stamp.at)
        elif isinstance(fact, SetupFact):
            self.setup.apply(fact)
        else:
            raise UnhandledFact(fact)
        self.made_at = self.made_at or stamp.at
        self.version += 1
        self._remembered.clear()

    def _keep_seats_with_their_players(self, fact: GameFact) -> None:
        match fact:
            case PlayerRemoved() | PlayerRenumbered():
                self.jam.forget_players(lambda number: not self.game.find_player(number))
            case (
                PlayerClaimed(was=int(old), number=new)
                | NamesakeSetApart(badge=old, to=new)
                | NumberSet(number=old, to=new)
            ):
                self.jam.renumber_player(old, new)
