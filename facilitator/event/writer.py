"""The only writer of an event: decide, apply, append, notify."""

from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path
from random import SystemRandom
from typing import Any, NamedTuple

from facilitator.angrygrams.rounds import rolling
from facilitator.angrygrams.rounds.facts import RoundClosed
from facilitator.event import erasure
from facilitator.event.clock import EventClock
from facilitator.event.creation import as_records
from facilitator.event.replay import check, replay
from facilitator.event.setup import NamesErased
from facilitator.event.state import Event
from facilitator.fact import GUEST, Fact, Stamp
from facilitator.languages import _
from facilitator.refusal import AgainstRules, NotFound, NotSaved
from facilitator.storage import reading
from facilitator.storage.answers import Answer
from facilitator.storage.background import AT_ONCE, Background
from facilitator.storage.claim import Claim
from facilitator.storage.log import Log, add_to
from facilitator.storage.moves import Move
from facilitator.storage.snapshot import Snapshot
from facilitator.storage.upkeep import Upkeep

CHANCE = SystemRandom()  # since a fight's code must not be guessed


class Decision(NamedTuple):
    facts: Sequence[Fact]
    answer: dict[str, Any] | None = None
    status: int = 200
    harmless: tuple[str, ...] = ()  # as in `Answer`
    then: Callable[[], None] = lambda: None  # changes anything else, once the facts are stored


class Writer:
    """Nothing yields between a decision and its storing, so each sees the one before it whole."""

    def __init__(
        self, path: Path, claim: Claim | None = None, background: Background = AT_ONCE
    ) -> None:
        meta, records = contents = reading.read(path, background)
        self.path = path
        self.id = meta["id"]
        self.host_key = meta["host_key"]
        self.origin = contents.origin
        self.precedence = contents.precedence
        self.is_original = reading.is_original(meta, path)
        self.event = replay(path, background.pace(records))
        self.event.game.reopened_at = contents.reopened_at
        self.clock = EventClock(contents.clock_offset, records[-1].at if records else 0)
        self.on_change: Callable[[Sequence[Fact]], None] = lambda facts: None
        self.trouble: str | None = None  # the disk's last complaint, for the host
        self.log = Log(path)
        self.upkeep = Upkeep(path, self.log, claim, lambda: self.on_change(()), background)
        self._background = background
        if rolling.has_lapsed(self.event.game, self.clock.now()):
            self.event.game.reopened_at = self.clock.now()

    def wait_for_host(self) -> None:
        """Rounds do not roll on in an event that may have been opened only to look at it."""
        self.event.game.reopened_at = self.clock.now()
        if rolling.outlook(self.event.game):  # and not after a restart either
            self.log.set_meta("reopened_at", str(self.event.game.reopened_at))

    def write(self, decide: Callable[[], Decision], by: str, key: str | None = None) -> Answer:
        try:
            self.upkeep.keep_in_place()  # even an earlier answer says that something is saved
            return (key and self.log.answer_for(key)) or self._write_anew(decide, by, key)
        except NotSaved as failure:
            if by == GUEST:  # who can do nothing about it, and need not see the laptop's folders
                message = _("Not saved: the laptop cannot save just now. Tell the host.")
                raise NotSaved(failure.code, message) from failure
            raise

    def write_together(self, facts: Sequence[Fact], first: Sequence[Move]) -> None:
        """Make the `first` moves and add the host's `facts`, or raise having done neither."""

        def store(records: list[reading.Record]) -> None:
            with self.log.snapshot() as copy:
                add_to(copy, records)
                self.log.become(copy, first)

        self.upkeep.keep_in_place()
        self.on_change(self._record(facts, "host", store))

    def set_precedence(self, precedence: int) -> None:
        self.upkeep.keep_in_place()
        self.log.set_meta("precedence", str(precedence))
        self.precedence = precedence

    def has_answered(self, key: str | None) -> bool:
        return bool(key and self.log.answer_for(key))

    def tend(self) -> None:
        self.upkeep.tend(self.clock.offset())

    def copy_to(self, path: Path) -> None:
        with self.log.snapshot() as copy:
            self._background.wait_for(lambda: copy.save_as(path))

    def erase_names(self, people: Sequence[list[str]] = ()) -> None:
        """In the event and its backups. `people` are as in `NamesErased`."""
        self.upkeep.keep_in_place()
        (mark,) = as_records([NamesErased(list(people))], Stamp(self.clock.now(), "host"))
        erasure.erase_names(self.path, self.log, mark, self._background, self._go_on_with)

    def become(self, fresh: Snapshot, first: Sequence[Move]) -> None:
        """Hold a new event at the same path, or raise with the old one as it was."""
        self.upkeep.keep_in_place()
        self.log.become(fresh, first)
        self.id = self.origin = self.log.meta()["id"]
        self.clock, self.precedence, self.is_original = EventClock(0, 0), 0, True
        self.event.game.reopened_at = 0
        self._go_on_with(replay(self.path, self.log.records()))

    def close(self) -> None:
        self.log.close()

    def _go_on_with(self, event: Event) -> None:
        self._replace(event)
        self.trouble = None
        self.upkeep.start_afresh()

    def _replace(self, event: Event) -> None:
        event.game.reopened_at = self.event.game.reopened_at
        self.event = event

    def _write_anew(self, decide: Callable[[], Decision], by: str, key: str | None) -> Answer:
        try:
            decision = decide()
        except (AgainstRules, NotFound) as refusal:
            # Remembering guests' refusals would let anyone fill the disk.
            if not key or by == GUEST:
                raise
            decision = Decision((), refusal.as_json(), refusal.status)
        answer = Answer(decision.status, decision.answer or {}, decision.harmless)
        try:
            facts = self._record(decision.facts, by, lambda new: self.log.append(new, key, answer))
        except NotSaved as failure:
            self.trouble = failure.message
            self.on_change(())
            raise
        self.trouble = None
        decision.then()
        self.on_change(facts)
        if any(isinstance(fact, RoundClosed) for fact in facts):
            self.upkeep.back_up(f"after-round-{len(self.event.game.rounds):02}.angrygrams")
        return answer

    def _record(
        self, facts: Sequence[Fact], by: str, store: Callable[[list[reading.Record]], None]
    ) -> Sequence[Fact]:
        """Gives these and any that follow from them.

        They are applied first: a stored fact that fails to apply would shut the file for good.
        """
        facts, stamp = self.event.in_todays_format(facts), Stamp(self.clock.now(), by)
        for record in as_records(facts, stamp):
            check(record.kind, record.data)
        try:
            applied = []
            for fact in chain(facts, self.event.following(facts, stamp.at, CHANCE)):
                self.event.apply(fact, stamp)
                applied.append(fact)
            store(as_records(applied, stamp))
        except BaseException:
            self._replace(replay(self.path, self.log.records()))
            raise
        return applied
