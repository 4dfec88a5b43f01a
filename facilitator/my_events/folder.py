"""The events in a folder, each read once and kept in brief until its file changes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from facilitator.event import Event
from facilitator.event.replay import replay
from facilitator.event.writer import Ledger
from facilitator.letterjam.results import Result
from facilitator.refusal import AgainstRules, BadInput, NotFound, Refusal
from facilitator.seasons import season
from facilitator.seasons.jam_games import JamGame, jam_games
from facilitator.seasons.summary import Summary, summarise
from facilitator.storage import files, reading
from facilitator.storage.background import AT_ONCE, Background
from facilitator.storage.claim import Claim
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
    spare: bool = False  # another file holds the same event, and counts instead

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
        self.served = served
        self.background = background
        self._others: dict[str, tuple[object, Filed]] = {}

    def refresh(self) -> bool:
        """Read what has changed on the disk. True if anything had."""
        with self.background.alone():
            before, self._others = self._others, dict(self._look())
            return before != self._others

    def files(self) -> list[Filed]:
        """Newest first, as of the last refresh. The served event is always as of now."""
        found = self._unserved()
        if self.served().path.parent == self.folder:
            found.append(self._served_file())
        return sorted(_with_spares(found), key=lambda filed: (filed.at, filed.name), reverse=True)

    def counting_instead(self) -> Filed | None:
        """The file that counts, if the served one is a spare. Every page of the console asks."""
        origin = self.served().origin
        if not (copies := [f for f in self._unserved() if f.summary and f.summary.id == origin]):
            return None
        counted = next(_with_spares([*copies, self._served_file()]))
        return None if counted.served else counted

    def summaries(self) -> list[Summary]:
        return [filed.summary for filed in self.files() if filed.summary and not filed.spare]

    def season_names(self) -> list[str]:
        return season.season_names(self.summaries())

    def jam_games(self) -> list[JamGame]:
        """Oldest first."""
        ledger, spare = self.served(), self.counting_instead()
        games = [] if spare else jam_games(ledger.origin, ledger.event)
        for filed in _with_spares(self._unserved()):
            if filed.summary and not filed.spare and (spare or filed.summary.id != ledger.origin):
                games += filed.summary.jam
        return sorted(games, key=lambda game: game.result.at)

    def jam_results(self) -> list[Result]:
        return [game.result for game in self.jam_games() if not game.removed]

    def find(self, name: str, event_id: str | None = None) -> Filed:
        """A name can come to mean another event, so a page also says which one it showed."""
        return _found({filed.name: filed for filed in self.files()}, name, event_id)

    def readable(self, name: str, event_id: str | None = None) -> Path:
        _summary(self.find(name, event_id))
        return self.folder / name

    def summary_of(self, name: str) -> Summary:
        return _summary(self.find(name))

    def ids_of(self, names: Iterable[str]) -> set[str]:
        by_name = {filed.name: filed for filed in self.files()}
        return {_summary(_found(by_name, name, None)).id for name in names}

    def read(self, path: Path) -> tuple[str, Event]:
        if path == self.served().path:
            return self.served().origin, self.served().event
        contents = reading.read(path, self.background)
        return contents.origin, replay(path, self.background.pace(contents.records))

    @contextmanager
    def claimed(self, path: Path) -> Iterator[None]:
        """For changing a file that is not being served."""
        with self.background.alone():
            if path == self.served().path:
                raise AgainstRules("event_open", _("That event is open. Open another one first."))
            try:
                with Claim(path):
                    yield
            finally:
                self.refresh()

    def _served_file(self) -> Filed:
        ledger = self.served()
        event, standing = ledger.event, (ledger.precedence, ledger.is_original)
        revision = event.version, standing
        summary = event.kept(
            summarise, revision, lambda: summarise(ledger.origin, event, *standing)
        )
        return Filed(ledger.path.name, summary, served=True)

    def _unserved(self) -> list[Filed]:
        served = self.served().path
        return [filed for __, filed in self._others.values() if self.folder / filed.name != served]

    def _look(self) -> Iterator[tuple[str, tuple[object, Filed]]]:
        served = files.sight(self.served().path)
        for path in self.background.pace(sorted(self.folder.glob("[!.]*"))):
            if path.suffix.lower() not in (SUFFIX, self._suffix.lower()) or not path.is_file():
                continue
            seen = files.sight(path.resolve())
            if not seen or files.is_same_file(seen, served):
                continue
            state = files.state_of(path)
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
                return Filed(path.name, read_summary(path, self.background), changed=changed)
            except BadInput as refusal:
                problem = "newer" if refusal.details.get("newer") else "damaged"
        return Filed(path.name, None, problem, changed=changed)


def read_summary(path: Path, background: Background = AT_ONCE) -> Summary:
    contents = reading.read(path, background)
    event = replay(path, background.pace(contents.records))
    original = reading.is_original(contents.meta, path)
    return summarise(contents.origin, event, contents.precedence, original)


def _found(by_name: dict[str, Filed], name: str, event_id: str | None) -> Filed:
    filed = by_name.get(name)
    if not filed or event_id not in (None, filed.summary and filed.summary.id):
        raise NotFound("unknown_event", _("That event is no longer there. Look at the list again."))
    return filed


def _summary(filed: Filed) -> Summary:
    if not filed.summary:
        raise BadInput("unreadable_event", _(_PROBLEMS[filed.problem], name=filed.name))
    return filed.summary


def _with_spares(found: list[Filed]) -> Iterator[Filed]:
    """Heaviest first."""
    counted = set()
    # Of two that are alike, the open one or the shorter name is seldom the copy.
    by_name = sorted(found, key=lambda filed: (not filed.served, len(filed.name), filed.name))
    for filed in sorted(by_name, key=lambda f: f.summary.weight if f.summary else (), reverse=True):
        event_id = filed.summary.id if filed.summary else filed.name
        yield replace(filed, spare=True) if event_id in counted else filed
        counted.add(event_id)
