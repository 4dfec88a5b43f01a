"""The events in a folder, each read once and kept in brief until its file changes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from facilitator.event import Event
from facilitator.event.replay import replay
from facilitator.event.writer import Writer
from facilitator.languages import N_, _
from facilitator.letterjam.results import Result
from facilitator.refusal import AgainstRules, BadInput, NotFound, Refusal
from facilitator.seasons import season
from facilitator.seasons.summary import JamGame, Summary, jam_games, summarise
from facilitator.storage import files, reading
from facilitator.storage.background import AT_ONCE, Background
from facilitator.storage.claim import Claim

SUFFIX = ".angrygrams"
_PROBLEMS = {
    "newer": N_("{name} is from a newer version of Angrygrams. It was left untouched."),
    "damaged": N_("{name} is damaged. It was left untouched."),
    "unreadable": N_("{name} cannot be read just now. It was left untouched."),
}


@dataclass(frozen=True)
class SavedEvent:
    name: str
    summary: Summary | None
    problem: str = ""  # damaged, newer or unreadable
    served: bool = False
    changed: float = 0
    spare: bool = False  # another file holds the same event, and counts instead

    @property
    def at(self) -> float:
        return self.summary.at if self.summary else self.changed


class EventFolder:
    def __init__(
        self, path: Path, suffix: str, served: Callable[[], Writer], background: Background
    ) -> None:
        """Files ending in `suffix` are looked at too, since a served file can have any name."""
        self.path = path
        self._suffix = suffix
        self.served = served
        self.background = background
        self._others: dict[str, tuple[object, SavedEvent]] = {}

    def refresh(self) -> bool:
        """Read what has changed on the disk. True if anything had."""
        with self.background.alone():
            before, self._others = self._others, dict(self._look())
            return before != self._others

    def files(self) -> list[SavedEvent]:
        """Newest first, as of the last refresh. The served event is always as of now."""
        found = self._unserved()
        if self.served().path.parent == self.path:
            found.append(self._served_file())
        return sorted(_with_spares(found), key=lambda saved: (saved.at, saved.name), reverse=True)

    def counting_instead(self) -> SavedEvent | None:
        """The file that counts, if the served one is a spare. Every page of the console asks."""
        origin = self.served().origin
        if not (copies := [f for f in self._unserved() if f.summary and f.summary.id == origin]):
            return None
        counted = next(_with_spares([*copies, self._served_file()]))
        return None if counted.served else counted

    def summaries(self) -> list[Summary]:
        return list(self.counting_files().values())

    def season_names(self) -> list[str]:
        return season.season_names(self.summaries())

    def counting_files(self) -> dict[str, Summary]:
        """By name, with no spare copies."""
        return {one.name: one.summary for one in self.files() if one.summary and not one.spare}

    def season_named(self, name: str) -> season.Season:
        """With no name, the served event's season, or else the latest."""
        events = self.summaries()
        name = season.existing(events, name or season.usual_name(events, self.served().origin))
        return season.season_of(name, season.members(events, name), self.background.pace)

    def jam_games(self) -> list[JamGame]:
        """Oldest first."""
        writer, spare = self.served(), self.counting_instead()
        games = [] if spare else jam_games(writer.origin, writer.event)
        for saved in _with_spares(self._unserved()):
            if saved.summary and not saved.spare and (spare or saved.summary.id != writer.origin):
                games += saved.summary.jam
        return sorted(games, key=lambda game: game.result.at)

    def jam_results(self) -> list[Result]:
        jam, games = self.served().event.jam, self.jam_games()
        return [one.result for one in games if not (one.removed or jam.is_secret(one.result))]

    def find(self, name: str, event_id: str | None = None) -> SavedEvent:
        """A name can come to mean another event, so a page also says which one it showed."""
        return _found({saved.name: saved for saved in self.files()}, name, event_id)

    def readable(self, name: str, event_id: str | None = None) -> Path:
        _summary(self.find(name, event_id))
        return self.path / name

    def summary_of(self, name: str) -> Summary:
        return _summary(self.find(name))

    def ids_of(self, names: Iterable[str]) -> set[str]:
        by_name = {saved.name: saved for saved in self.files()}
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

    def _served_file(self) -> SavedEvent:
        writer = self.served()
        event, standing = writer.event, (writer.precedence, writer.is_original)
        summary = event.remembered(
            (summarise, standing), lambda: summarise(writer.origin, event, *standing)
        )
        return SavedEvent(writer.path.name, summary, served=True)

    def _unserved(self) -> list[SavedEvent]:
        served = self.served().path
        return [saved for __, saved in self._others.values() if self.path / saved.name != served]

    def _look(self) -> Iterator[tuple[str, tuple[object, SavedEvent]]]:
        served = files.stat_of(self.served().path)
        for path in self.background.pace(sorted(self.path.glob("[!.]*"))):
            if path.suffix.lower() not in (SUFFIX, self._suffix.lower()) or not path.is_file():
                continue
            seen = files.stat_of(path.resolve())
            if not seen or files.is_same_file(seen, served):
                continue
            state = files.state_of(path)
            known = self._others.get(path.name)
            if known and known[0] == state and known[1].problem != "unreadable":
                yield path.name, known
            elif saved := self._file(path, seen.changed / 1e9):
                yield path.name, (state, saved)

    def _file(self, path: Path, changed: float) -> SavedEvent | None:
        problem = "unreadable"
        with suppress(OSError, Refusal):
            if path.suffix.lower() != SUFFIX and not reading.has_our_header(path):
                return None
            try:
                return SavedEvent(path.name, read_summary(path, self.background), changed=changed)
            except BadInput as refusal:
                problem = "newer" if refusal.details.get("newer") else "damaged"
        return SavedEvent(path.name, None, problem, changed=changed)


def read_summary(path: Path, background: Background = AT_ONCE) -> Summary:
    contents = reading.read(path, background)
    event = replay(path, background.pace(contents.records))
    original = reading.is_original(contents.meta, path)
    return summarise(contents.origin, event, contents.precedence, original)


def _found(by_name: dict[str, SavedEvent], name: str, event_id: str | None) -> SavedEvent:
    saved = by_name.get(name)
    if not saved or event_id not in (None, saved.summary and saved.summary.id):
        raise NotFound("unknown_event", _("That event is no longer there. Look at the list again."))
    return saved


def _summary(saved: SavedEvent) -> Summary:
    if not saved.summary:
        raise BadInput("unreadable_event", _(_PROBLEMS[saved.problem], name=saved.name))
    return saved.summary


def _with_spares(found: list[SavedEvent]) -> Iterator[SavedEvent]:
    """Heaviest first."""
    counted = set()
    # Of two that are alike, the open one or the shorter name is seldom the copy.
    by_name = sorted(found, key=lambda saved: (not saved.served, len(saved.name), saved.name))
    for saved in sorted(by_name, key=lambda f: f.summary.weight if f.summary else (), reverse=True):
        event_id = saved.summary.id if saved.summary else saved.name
        yield replace(saved, spare=True) if event_id in counted else saved
        counted.add(event_id)
