"""The contexts of the pages for when the game is over."""

from pathlib import Path

from flask import request

from facilitator.angrygrams.players import names
from facilitator.my_events import names_left
from facilitator.my_events.folder import SavedEvent
from facilitator.public import word_lists
from facilitator.seasons import season
from facilitator.seasons.people import Visit
from facilitator.seasons.summary import Summary
from facilitator.storage import files
from facilitator.web.live import tablets
from facilitator.web.screens.console.lists import Paged
from facilitator.web.state import event, server


class Results:
    def __init__(self) -> None:
        real = server().serving.real
        self.backups = files.backups(real.path)
        self.who_spelt = word_lists.who_spelt(real.event)
        self.tablet_away = bool(tablets.away())
        self.names_left = _names_left() if real.event.setup.erased else None


class Season:
    """A table, one person's results, or the choice of events."""

    def __init__(self) -> None:
        folder, show = server().folder, event().setup.show
        folder.refresh()
        events, self.served_id = folder.summaries(), server().serving.real.origin
        name = season.usual_name(events, self.served_id, request.args.get("season", ""))
        self.season = folder.season_named(name) if name and "new" not in request.args else None
        self.seasons = season.season_names(events)
        self.choices = sorted(folder.counting_files().items(), key=lambda file: -file[1].at)
        on_slide = season.usual_name(events, self.served_id, show.season)
        self.on_wall = show.slide == "season" and on_slide == name
        rows, wanted = self.season.rows if self.season else [], request.args.get("result")
        holders = (r for r in rows if wanted and wanted in map(self.result_id, r.person.counted))
        self.opened = next(holders, None)
        others = (row for row in rows if self.opened and row is not self.opened)
        self.others = sorted(others, key=lambda row: names.key(row.name))

    def result_id(self, visit: Visit) -> str:
        return f"{visit.event.id}-{visit.player.number}"


class MyEvents(Paged[SavedEvent]):
    def __init__(self) -> None:
        folder, binned = server().folder, server().serving.bin
        folder.refresh()
        binned.refresh()
        super().__init__(found := folder.files())
        self.with_names = {one.name for one in self.items if names_left.holds_names(folder, one)}
        self.copied = {one.summary.id for one in found if one.summary and one.spare}
        self.binned = binned.files()
        self.tables_in_play = bool(event().jam.in_play())
        erased = any(one.summary and one.summary.erased for one in found)
        self.names_left = _names_left() if erased else None

    def backups_of(self, saved: SavedEvent) -> list[Path]:
        return files.backups(server().folder.path / saved.name)


def _names_left() -> list[tuple[str, Summary | None]]:
    """Each file's name within the folder, and its event if it can be read."""
    left = []
    for folder in (server().folder, server().serving.bin):
        named = names_left.in_folder(folder)
        events = {saved.name: saved.summary for saved in folder.files()}
        place = folder.path.relative_to(server().folder.path)
        left += [((place / name).as_posix(), events.get(name)) for name in named]
    return left
