"""The event that a laptop is serving, and the rehearsal that may stand in for it."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.event.creation import create_event, new_id
from facilitator.event.setup import SetupFact, new_pairing
from facilitator.event.writer import Decision, Writer
from facilitator.fact import Fact
from facilitator.languages import _
from facilitator.my_events import again, bin, bookmark, copies, succession
from facilitator.my_events.folder import EventFolder
from facilitator.refusal import AgainstRules, NotSaved, Refusal
from facilitator.seasons import links
from facilitator.settings.declared import clean_for_plan
from facilitator.storage import files, moves
from facilitator.storage.background import AT_ONCE, Background
from facilitator.storage.claim import Claim

REHEARSAL_ROUNDS = 3


class Serving:
    """Keys, tablets and the address always belong to the real event, so a rehearsal keeps them."""

    def __init__(
        self,
        path: Path,
        host_key: str | None = None,
        *,
        resume: bool = False,
        background: Background = AT_ONCE,
    ) -> None:
        """With `resume`, the event is whichever the host last opened when `path` was served."""
        self._first = path = path.resolve()
        files.require_local(path)
        self.on_change: Callable[[Sequence[Fact]], None] = lambda facts: None
        # Hears of the real event instead, while a rehearsal is on show.
        self.on_change_backstage: Callable[[], None] = lambda: None
        self.rehearsal: Writer | None = None
        self.background = background
        self.folder = EventFolder(path.parent, path.suffix, lambda: self.real, background)
        self.bin = EventFolder(path.parent / bin.FOLDER, path.suffix, lambda: self.real, background)
        self._scratch = ExitStack()
        self._closed = False
        for stopped in (*moves.unsettled(self.folder.path), *moves.unsettled(self.bin.path)):
            with suppress(Refusal):
                Claim(stopped).release()
        path = bookmark.follow(path) if resume else path
        self._claim = Claim(path)
        try:
            if not path.exists():
                create_event(path)
            self.real = self._open(path, self._claim)
            if not self.real.event.setup.pin:  # a backup that 1.0 took of a rehearsal
                self.real.write(lambda: Decision([new_pairing()]), "host")
        except BaseException:
            self._claim.release()
            raise
        self.host_key = host_key or self.real.host_key

    @property
    def on_show(self) -> Writer:
        """The event on show."""
        return self.rehearsal or self.real

    def start_new_event(
        self, asked: succession.Asked, like: Path | None = None, title: str | None = None
    ) -> Path:
        """Begin another, which the same command resumes, and give the last one's path.

        It is empty, unless it is to have the players and settings of the event at `like`.
        """
        with self.background.alone():
            if earlier := succession.answered(self.real, asked.key):
                return earlier
            facts = self._handed_on(like) if like else again.same_place(self.real.event.game)
            if title is not None:
                facts.append(PlanChanged({"title": clean_for_plan("title", title)}))
            self.require_no_rehearsal()
            previous = self.real.path
            if previous == self._first:
                return succession.in_its_place(self.real, facts, asked, self.background)
            self.real.upkeep.keep_in_place()
            self.open_event(succession.beside_it(self.real, facts, asked, self._first))
            return previous

    def open_event(self, path: Path) -> None:
        """Serve another of the folder's files where it lies, with the same keys and tablets."""
        with self.background.alone(), ExitStack() as unless_opened:
            self.require_no_rehearsal()
            if path == self.real.path:
                return
            claim = Claim(path)
            unless_opened.callback(claim.release)
            opened = unless_opened.enter_context(closing(self._open(path, claim)))
            copies.keep_spare(opened, self.folder, self.bin)
            self.require_no_rehearsal()  # reading it took time
            self.real.upkeep.keep_in_place()
            opened.wait_for_host()
            self._hand_over_to(opened)
            bookmark.place(self._first, path)
            unless_opened.pop_all()
            self.real.close()
            self._claim.release()
            self.real, self._claim = opened, claim

    def erase_names(self, path: Path) -> None:
        with self.background.alone():
            self.folder.refresh()
            self.bin.refresh()
            # One in the bin is in no season until it is put back.
            others = {one.id: replace(one, season="") for one in self.bin.summaries()}
            others |= {one.id: one for one in self.folder.summaries()}
            event = self.folder.summary_of(path.name)
            people = links.people_to_keep(event, others.values(), self.background.pace)
            if path != self.real.path:
                with self.folder.claimed(path), closing(Writer(path, None, self.background)) as one:
                    one.erase_names(people)
                return
            self.real.erase_names(people)
            if self.rehearsal:  # which shows the announcement, and may have been given real names
                title = PlanChanged({"title": self.rehearsal.event.game.plan.title})
                self.rehearsal.erase_names()
                self.rehearsal.write(lambda: Decision([title]), "host")

    def begin_rehearsal(self, letters: str | None = None) -> Writer:
        if self.real.event.game.open_round:
            raise AgainstRules("round_open", _("A real round is open. Close it before rehearsing."))
        letters = clean_for_plan("letters", letters or self.real.event.game.plan.letters)
        self.end_rehearsal()
        with files.saving():
            folder = Path(self._scratch.enter_context(TemporaryDirectory(prefix="angrygrams-")))
        path, real = folder / "rehearsal.angrygrams", self.real.event
        quick = {"title": _("Rehearsal"), "rounds": REHEARSAL_ROUNDS, "letters": letters}
        seconds = 120 if letters == "phones" else 40  # long enough to play, and not only to watch
        plan = PlanChanged(quick | {"seconds": seconds, "hand": real.game.plan.hand})
        create_event(path, facts=[*again.same_place(real.game), *real.setup.look_and_words(), plan])
        self.rehearsal = Writer(path)
        self.rehearsal.on_change = lambda facts: self.on_change(facts)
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

    def require_no_rehearsal(self) -> None:
        if self.rehearsal:
            raise AgainstRules("rehearsing", _("End the rehearsal first."))

    def _handed_on(self, path: Path) -> list[Fact]:
        """A copy may have a season's old name, so that comes from the file that counts."""
        event_id, event = self.folder.read(path)
        counted = (one for one in self.folder.summaries() if one.id == event_id)
        return [
            *again.handed_on(event_id, event),
            *(PlanChanged({"season": one.season}) for one in counted),
        ]

    def _hand_over_to(self, opened: Writer) -> None:
        if facts := opened.event.setup.taken_over_by(self.real.event.setup):
            opened.write(lambda: Decision(facts), "host")
        if opened.host_key != self.real.host_key:
            opened.log.set_meta("host_key", self.real.host_key)
            opened.host_key = self.real.host_key
        if opened.id == self.real.id:  # or tablets would take a backup for the event that they know
            opened.log.set_meta("origin", opened.origin)
            opened.id = new_id()
            opened.log.set_meta("id", opened.id)

    def _open(self, path: Path, claim: Claim) -> Writer:
        writer = Writer(path, claim, self.background)
        writer.on_change = lambda facts: self._announce(facts if writer is self.real else ())
        return writer

    def _announce(self, facts: Sequence[Fact]) -> None:
        if not self.rehearsal:
            self.on_change(facts)
            return
        # The look and the house words are the room's, so the rehearsal shows them too.
        if shared := [fact for fact in facts if isinstance(fact, SetupFact)]:
            with suppress(NotSaved):
                self.rehearsal.write(lambda: Decision(shared), "host")
        self.on_change_backstage()
