"""The only writer of an event: decide, apply, append, notify."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from facilitator.angrygrams.facts import RoundClosed
from facilitator.clock import EventClock
from facilitator.event import read_event, replay
from facilitator.fact import GUEST as GUEST
from facilitator.fact import Fact, Stamp
from facilitator.house import PairingIssued
from facilitator.refusal import AgainstRules, BadInput, NotFound, NotSaved
from facilitator.storage import erasing, files, log, reading
from facilitator.storage.claim import Claim
from facilitator.storage.log import Answer, Log
from facilitator.storage.upkeep import Upkeep


class Decision(NamedTuple):
    facts: Sequence[Fact]
    answer: dict[str, Any] | None = None
    status: int = 200


def new_pin() -> str:
    return f"{secrets.randbelow(10**6):06}"


def new_pairing() -> PairingIssued:
    return PairingIssued(new_pin(), secrets.token_urlsafe(12))


def create_event(
    path: Path,
    host_key: str | None = None,
    facts: Sequence[Fact] = (),
    answers: Mapping[str, Answer] | None = None,
) -> None:
    meta = {"id": secrets.token_hex(6), "host_key": host_key or secrets.token_urlsafe(12)}
    stamp = Stamp(EventClock(0, 0).now(), "host")
    log.create(path, meta, _records(facts or [new_pairing()], stamp), answers)


class Ledger:
    """Nothing here yields to another request, so each write sees the one before it whole."""

    def __init__(self, path: Path, claim: Claim | None = None) -> None:
        meta, records = reading.read(path)
        self.path = path
        self.id = meta["id"]
        self.host_key = meta["host_key"]
        self.event = replay(path, records)
        self._offset = float(meta.get("clock_offset", 0))
        self.clock = EventClock(self._offset, records[-1].at if records else 0)
        self.on_change: Callable[[Sequence[Fact]], None] = lambda facts: None
        self.trouble: str | None = None  # the disk's last complaint, for the host
        self._log = Log(path)
        self.upkeep = Upkeep(path, self._log, claim, lambda: self.on_change(()))
        self._settled_at = self._tended_at = 0

    def write(self, decide: Callable[[], Decision], by: str, key: str | None = None) -> Answer:
        try:
            self.upkeep.keep_in_place()  # even an earlier answer says that something is saved
            return (key and self._log.answer_for(key)) or self._write_anew(decide, by, key)
        except NotSaved as failure:
            if by == GUEST:  # who can do nothing about it, and need not see the laptop's folders
                message = "Not saved: the laptop cannot save just now. Tell the host."
                raise NotSaved(failure.code, message) from failure
            raise

    def has_answered(self, key: str | None) -> bool:
        return bool(key and self._log.answer_for(key))

    def answers_matching(self, part_of_key: str) -> dict[str, Answer]:
        return self._log.answers_matching(part_of_key)

    def tend(self) -> None:
        """Housekeeping, once a second. A failure here loses nothing, and is retried."""
        with suppress(NotSaved):
            self.upkeep.keep_in_place()
            if abs(self.clock.offset() - self._offset) > 1:
                self._log.set_meta("clock_offset", str(self.clock.offset()))
                self._offset = self.clock.offset()
            if self._settled_at != self.event.version == self._tended_at:
                self._log.settle()
                self._settled_at = self.event.version
        self._tended_at = self.event.version
        self.upkeep.retry_backup()

    def copy_to(self, path: Path) -> None:
        self._log.copy_to(path)

    def erase_names(self) -> None:
        """Replace every name with "Player N", in the backups and then in the event."""
        self.upkeep.keep_in_place()
        for backup in reversed(files.backups(self.path)):  # oldest first keeps their order
            try:
                read_event(backup)
            except BadInput:
                with files.saving(backup):
                    backup.unlink()  # it cannot be opened, but may still hold names
                continue
            with closing(Log(backup)) as old:
                erasing.erase_names(old)
        try:
            erasing.erase_names(self._log)
        finally:
            self.event = replay(self.path, self._log.records())

    def close(self) -> None:
        self._log.close()

    def _write_anew(self, decide: Callable[[], Decision], by: str, key: str | None) -> Answer:
        try:
            facts, body, status = decide()
        except (AgainstRules, NotFound) as refusal:
            # Remembering guests' refusals would let anyone fill the disk.
            if not key or by == GUEST:
                raise
            facts, body, status = (), refusal.as_json(), refusal.status
        answer = Answer(status, body or {})
        try:
            self._record(facts, Stamp(self.clock.now(), by), key, answer)
        except NotSaved as failure:
            self.trouble = failure.message
            self.on_change(())
            raise
        self.trouble = None
        if any(isinstance(fact, RoundClosed) for fact in facts):
            self.upkeep.back_up(f"after-round-{len(self.event.game.rounds):02}.angrygrams")
        self.on_change(facts)
        return answer

    def _record(self, facts: Sequence[Fact], stamp: Stamp, key: str | None, answer: Answer) -> None:
        """Applied first, since a stored fact that fails to apply would shut the file for good."""
        try:
            for fact in facts:
                self.event.apply(fact, stamp)
            self._log.append(_records(facts, stamp), key, answer)
        except BaseException:
            self.event = replay(self.path, self._log.records())
            raise


def _records(facts: Sequence[Fact], stamp: Stamp) -> list[reading.Record]:
    return [reading.Record(stamp.at, stamp.by, type(fact).__name__, vars(fact)) for fact in facts]
