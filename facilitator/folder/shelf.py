"""The events in a folder, each read once and kept in brief until its file changes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from facilitator.clock import EventClock
from facilitator.event import Event, replay
from facilitator.fact import Fact, Stamp
from facilitator.history.jam_games import JamGame, jam_games
from facilitator.history.summary import Summary, summarise
from facilitator.ledger import Decision, Ledger
from facilitator.letterjam.results import Result
from facilitator.lifecycle.creation import as_records
from facilitator.refusal import AgainstRules, BadInput, NotFound, Refusal
from facilitator.storage import files, reading
from facilitator.storage.background import Background
from facilitator.storage.claim import Claim
from facilitator.storage.log import Answer, Log
from printables.wording import N_, _

SUFFIX = ".angrygrams"
_PROBLEMS = {
    "newer": N_("{name} is from a newer version of Angrygrams. It was left untouched."),
    "damaged": N_("{name} is damaged. It was left untouched."),
    "unreadable": N_("{name} cannot be read just now. It was left untouched."),
}


@dataclass(frozen=True)
class Filed:
    name: str
    summary: Summary | None
    problem: str = ""  # damaged, newer or unreadable
    served: bool = False
    changed: float = 0
    spare: bool = False  # another file holds the same event, and went further

    @property
    def at(self) -> float:
        return self.summary.at if self.summary else self.changed


class Shelf:
    def __init__(
        self, folder: Path, suffix: str, served: Callable[[], Ledger], background: Background
    ) -> None:
        """Files ending in `suffix` are looked at too, since a served file can have any name."""
        self.folder = folder
        self._suffix = suffix
        self._served = served
        self._background = background
        self._others: dict[str, tuple[object, Filed]] = {}

    def refresh(self) -> bool:
        """Read what has changed on the disk. True if anything had."""
        with self._background.alone():
            before, self._others = self._others, dict(self._look())
            return before != self._others

    def files(self) -> list[Filed]:
        """Newest first, as of the last refresh. The served event is always as of now."""
        ledger, found = self._served(), self._unserved()
        if ledger.path.parent == self.folder:
            event = ledger.event
            summary = event.kept(summarise, event.version, lambda: summarise(ledger.origin, event))
            found.append(Filed(ledger.path.name, summary, served=True))
        return sorted(_with_spares(found), key=lambda filed: (filed.at, filed.name), reverse=True)

    def summaries(self) -> list[Summary]:
        return [filed.summary for filed in self.files() if filed.summary and not filed.spare]

    def jam_games(self) -> list[JamGame]:
        """Oldest first."""
        counted = (f.summary for f in _with_spares(self._unserved()) if f.summary and not f.spare)
        games = [game for summary in counted for game in summary.jam]
        games += jam_games(self._served().origin, self._served().event)
        return sorted({game.id: game for game in games}.values(), key=lambda game: game.result.at)

    def jam_results(self) -> list[Result]:
        return [game.result for game in self.jam_games() if not game.removed]

    def find(self, name: str, event_id: str | None = None) -> Filed:
        """A name can come to mean another event, so a page also says which one it showed."""
        for filed in self.files():
            if filed.name == name and event_id in (None, filed.summary and filed.summary.id):
                return filed
        raise NotFound("unknown_event", _("That event is no longer there. Look at the list again."))

    def readable(self, name: str, event_id: str | None = None) -> Path:
        if problem := self.find(name, event_id).problem:
            raise BadInput("unreadable_event", _(_PROBLEMS[problem], name=name))
        return self.folder / name

    def read(self, path: Path) -> tuple[str, Event]:
        if path == self._served().path:
            return self._served().origin, self._served().event
        contents = reading.read(path, self._background)
        return contents.origin, replay(path, self._background.pace(contents.records))

    @contextmanager
    def claimed(self, path: Path) -> Iterator[None]:
        """For changing a file that is not being served."""
        with self._background.alone():
            if path == self._served().path:
                raise AgainstRules("event_open", _("That event is open. Open another one first."))
            try:
                with Claim(path):
                    yield
            finally:
                self.refresh()

    def amend(self, name: str, facts: Sequence[Fact], event_id: str | None = None) -> None:
        """Add facts to any event here, served or not."""
        with self._background.alone():
            self.refresh()
            path, ledger = self.readable(name, event_id), self._served()
            if path == ledger.path:
                ledger.write(lambda: Decision(facts), "host")
                return
            with self.claimed(path):
                __, event = self.read(path)
                stamp = Stamp(EventClock(0, 0).now(), "host")
                for fact in facts:
                    event.apply(fact, stamp)  # one that fails would shut the file for good
                with closing(Log(path)) as log:
                    log.append(as_records(facts, stamp), None, Answer(200, {}))
            ledger.on_change(())

    def _unserved(self) -> list[Filed]:
        served = self._served().path
        return [filed for __, filed in self._others.values() if self.folder / filed.name != served]

    def _look(self) -> Iterator[tuple[str, tuple[object, Filed]]]:
        served = files.sight(self._served().path)
        for path in self._background.pace(sorted(self.folder.glob("[!.]*"))):
            if path.suffix.lower() not in (SUFFIX, self._suffix.lower()) or not path.is_file():
                continue
            seen = files.sight(path.resolve())
            if not seen or files.is_same_file(seen, served):
                continue
            state = (seen, files.sight(files.write_ahead_log(path)))
            known = self._others.get(path.name)
            if known and known[0] == state and known[1].problem != "unreadable":
                yield path.name, known
            elif filed := self._file(path, seen.changed / 1e9):
                yield path.name, (state, filed)

    def _file(self, path: Path, changed: float) -> Filed | None:
        problem = "unreadable"
        with suppress(OSError, Refusal):
            if path.suffix.lower() != SUFFIX and not reading.has_our_header(path):
                return None
            try:
                return Filed(path.name, summarise(*self.read(path)), changed=changed)
            except BadInput as refusal:
                problem = "newer" if refusal.details.get("newer") else "damaged"
        return Filed(path.name, None, problem, changed=changed)


def _with_spares(found: list[Filed]) -> Iterator[Filed]:
    """Of copies of one event, the one that went furthest counts, even while another is open."""
    counted = set()
    for filed in sorted(
        found, key=lambda f: (-f.summary.version if f.summary else 0, not f.served)
    ):
        event_id = filed.summary.id if filed.summary else filed.name
        yield replace(filed, spare=True) if event_id in counted else filed
        counted.add(event_id)
