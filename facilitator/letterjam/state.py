"""Letter Jam in the whole room: its tables, the host's session, and the finished games."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from facilitator.fact import UnhandledFact
from facilitator.languages import _
from facilitator.letterjam import facts
from facilitator.letterjam.results import Result
from facilitator.letterjam.table import Seat, Table
from facilitator.refusal import NotFound


@dataclass
class Session:
    length: int
    minutes: int
    stage: Literal["seated", "playing", "turning", "podium", "over"] = "seated"
    opened: list[Table] = field(default_factory=list)  # by number, with any that have closed
    deadline: float | None = None
    time_is_up: bool = False
    turned: list[str] = field(default_factory=list)  # codes, in the order shown
    showing: int = 0  # among those

    @property
    def tables(self) -> list[Table]:
        return [table for table in self.opened if not table.closed]

    def apply(self, fact: facts.SessionFact, at: float) -> None:
        match fact:
            case facts.SessionStarted():
                self.stage = "playing"
                self.deadline = at + 60 * self.minutes if self.minutes else None
            case facts.TimeCalled():
                self.time_is_up = True
                for table in self.tables:
                    table.last_call = True
                    table.stop_if_due()
            case facts.TableTurned():
                self.turned += [fact.code] * (fact.code not in self.turned)
                self.stage, self.showing = "turning", self.turned.index(fact.code)
            case facts.PodiumShown():
                self.stage = "podium"
            case facts.SessionEnded():
                self.stage = "over"
                for table in self.tables:  # one that plays on is not the next session's "Table 2"
                    table.number = table.number if table.result else 0
            case _:
                raise UnhandledFact(fact)


@dataclass
class Jam:
    tables: dict[str, Table] = field(default_factory=dict)
    history: list[Result] = field(default_factory=list)
    removed: list[Result] = field(default_factory=list)  # from the history, by the host
    sessions: list[Session] = field(default_factory=list)
    typed_by: dict[int, str] = field(default_factory=dict)  # a paper game's phone, by its number

    @property
    def session(self) -> Session | None:
        """The one that is under way."""
        return next((one for one in self.sessions[-1:] if one.stage != "over"), None)

    def table_in_session(self, phone: str) -> Table | None:
        tables = self.session.tables if self.session else ()
        return next((table for table in tables if table.seat_of(phone) is not None), None)

    def is_secret(self, result: Result) -> bool:
        """A game from paper that the wall has yet to turn over."""
        waiting = (
            (t for t in self.session.tables if t.code not in self.session.turned)
            if self.session
            else ()
        )
        return any(table.result is result for table in waiting)

    def is_in_session(self, table: Table) -> bool:
        return bool(self.session and any(one is table for one in self.session.opened))

    @property
    def next_number(self) -> int:
        return len(self.history) + len(self.removed) + 1

    def result(self, number: int) -> Result | None:
        return next((result for result in self.history if result.number == number), None)

    def last_seat(self, phone: str) -> tuple[Table, Seat] | None:
        """Where this phone sat most lately."""
        sat = ((table, table.seat_of(phone)) for table in reversed(self.tables.values()))
        return next(
            ((table, table.seats[place]) for table, place in sat if place is not None), None
        )

    def table(self, code: str, phone: str | None = None) -> Table:
        """An open table. The phone that asks may be told why it is open no longer."""
        found = self.tables.get(code.strip().upper())
        if found and not found.closed:
            return found
        if found and found.closed_by_host:
            raise NotFound("unknown_table", _("The host closed table {code}.", code=found.code))
        if found and found.stage != "seating":
            raise NotFound("unknown_table", _("Too few players are left, so this game is over."))
        if found and (lost := found.lost_seat(phone)):
            raise NotFound(
                "unknown_table", _("{lost} Nobody is left, so it has closed.", lost=lost)
            )
        raise NotFound("unknown_table", _("No open table has that code. Check the four letters."))

    def in_play(self) -> list[Table]:
        return [t for t in self.tables.values() if not t.closed and t.stage != "revealed"]

    def forget_players(self, is_gone: Callable[[int], bool]) -> None:
        """A freed number may go to someone else. The name is hidden, as it may have been before."""
        for seat in (seat for table in self.tables.values() for seat in table.seats):
            if seat.player is not None and is_gone(seat.player):
                seat.player, seat.hidden, seat.is_orphan = None, True, True

    def renumber_player(self, old: int, new: int) -> None:
        for seat in (seat for table in self.tables.values() for seat in table.seats):
            if seat.player == old:
                seat.player = new

    def apply(self, fact: facts.JamFact, at: float = 0) -> None:
        match fact:
            case facts.PaperJamScored():
                self._score_paper(fact, at)
            case facts.SessionOpened():
                self.sessions.append(Session(fact.length, fact.minutes))
            case facts.SessionFact():
                self.sessions[-1].apply(fact, at)
            case facts.ResultRemoved():
                self._strike_out(fact)
            case facts.TableOpened():
                self.tables[fact.table] = table = Table(fact.table, fact.length, fact.number)
                if fact.number:
                    self.sessions[-1].opened.append(table)
            case facts.TableFact():
                table = self.tables[fact.table]
                table.apply(fact)
                if isinstance(fact, facts.WordsRevealed) and table.result:
                    self._record(table.result, at)
            case _:
                raise UnhandledFact(fact)

    def _score_paper(self, fact: facts.PaperJamScored, at: float) -> None:
        names, table = fact.names or [], self.tables[fact.table] if fact.table else None
        result = Result(
            fact.length, fact.words, fact.real, fact.greens, fact.table or None, names=names
        )
        if fact.replaces:
            place = [old.number for old in self.history].index(fact.replaces)
            result.number, result.at = fact.replaces, self.history[place].at
            self.history[place] = result
        else:
            self._record(result, at)
            self.typed_by[result.number] = fact.phone
        if table:
            table.result, table.stage = result, "revealed"

    def _record(self, result: Result, at: float) -> None:
        result.number, result.at = self.next_number, at
        self.history.append(result)

    def _strike_out(self, fact: facts.ResultRemoved) -> None:
        games = sorted(self.history + self.removed, key=lambda result: result.number)
        out = {result.number for result in self.removed} - {fact.number}
        out |= {fact.number} if fact.removed else set()
        self.history = [result for result in games if result.number not in out]
        self.removed = [result for result in games if result.number in out]
