"""The event that a laptop is serving, and the rehearsal that may stand in for it."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from facilitator.angrygrams.facts import PlanChanged
from facilitator.fact import Fact
from facilitator.house import ShowChanged
from facilitator.ledger import Ledger, create_event
from facilitator.refusal import AgainstRules, NotSaved
from facilitator.storage import files
from facilitator.storage.claim import Claim
from facilitator.storage.log import Answer

_NEW_EVENT_REQUEST = " POST /api/events "  # as it appears in an idempotency key


class Venue:
    """Keys, tablets and the address always belong to the real event, so a rehearsal keeps them."""

    def __init__(self, path: Path, host_key: str | None = None) -> None:
        path = path.resolve()
        self.on_change: Callable[[Sequence[Fact]], None] = lambda facts: None
        self.rehearsal: Ledger | None = None
        self._scratch = ExitStack()
        self._claim = Claim(path)
        self._closed = False
        try:
            if not path.exists():
                create_event(path)
            self.real = self._open(path, self._claim)
        except BaseException:
            self._claim.release()
            raise
        self.host_key = host_key or self.real.host_key

    @property
    def ledger(self) -> Ledger:
        return self.rehearsal or self.real

    def start_new_event(self, *, key: str | None = None) -> Path:
        """Move the event aside and begin another in its place, so the same command resumes it.

        The new file is born knowing `key` and those before it, so no repeat starts another event.
        """
        answers = self.real.answers_matching(_NEW_EVENT_REQUEST)
        if key and (earlier := answers.get(key)):
            return Path(earlier.body["previous"])
        if self.rehearsal:
            raise AgainstRules("rehearsing", "End the rehearsal first.")
        path = self.real.path
        kept = files.unused_name(path.with_stem(f"{path.stem}-{time.strftime('%Y-%m-%d-%H%M')}"))
        if key:
            answers[key] = Answer(201, {"previous": str(kept)})
        self.real.upkeep.keep_in_place()
        with ExitStack() as afterwards, files.saving(path), files.replacing(path) as fresh:
            create_event(fresh, self.real.host_key, self.real.event.house.staffing(), answers)
            self.real.copy_to(kept)
            if files.backup_folder(path).exists():
                files.backup_folder(path).rename(files.backup_folder(kept))
            self.real.close()
            afterwards.callback(self._reopen)  # the new event, or the old if the swap failed
        return kept

    def begin_rehearsal(self) -> Ledger:
        if self.real.event.game.open_round:
            raise AgainstRules("round_open", "A real round is open. Close it before rehearsing.")
        self.end_rehearsal()
        with files.saving():
            folder = Path(self._scratch.enter_context(TemporaryDirectory(prefix="angrygrams-")))
        look = ShowChanged({"scheme": self.real.event.house.show.scheme})
        plan = PlanChanged({"title": "Rehearsal", "rounds": 3, "seconds": 40})
        create_event(folder / "rehearsal.angrygrams", facts=[look, plan])
        self.rehearsal = self._open(folder / "rehearsal.angrygrams")
        self._scratch.callback(self.rehearsal.close)
        return self.rehearsal

    def end_rehearsal(self) -> None:
        self.rehearsal = None
        self._scratch.close()

    def tend(self) -> None:
        self.real.tend()
        if self.rehearsal:
            self.rehearsal.tend()

    def close(self) -> None:
        """Raises `NotSaved` unless the whole event is at its path."""
        if self._closed:
            return
        self._closed = True
        try:
            self.end_rehearsal()
            self.real.upkeep.keep_in_place()
        except NotSaved as failure:
            raise NotSaved(failure.code, self._rescue()) from failure
        finally:
            self.real.close()
            self._claim.release()

    def _rescue(self) -> str:
        """The last chance for an event that is only in memory. Says how it went."""
        path = self.real.path
        problem = (
            f"The event is NOT saved at {path}: its file was moved, deleted or changed, "
            "and could not be put back."
        )
        for folder in (Path.home, gettempdir):
            with suppress(NotSaved, OSError, RuntimeError):
                copy = files.unused_name(Path(folder(), f"{path.stem}-rescued.angrygrams"))
                self.real.copy_to(copy)
                return f'{problem} A whole copy was saved. Resume with: angrygrams serve "{copy}"'
        return f"{problem} Look for the moved file, or a backup; either may lack the last scores."

    def _reopen(self) -> None:
        notices = self.real.upkeep.notices
        self.real = self._open(self.real.path, self._claim)
        self.real.upkeep.notices = notices

    def _open(self, path: Path, claim: Claim | None = None) -> Ledger:
        ledger = Ledger(path, claim)
        ledger.on_change = lambda facts: self.on_change(facts)
        return ledger
