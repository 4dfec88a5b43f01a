"""The values of the pages for when the game is over."""

from typing import Any

from facilitator.my_events import names_left
from facilitator.seasons.summary import Summary
from facilitator.storage import files
from facilitator.web.live import tablets
from facilitator.web.screens.console.lists import paged
from facilitator.web.state import event, site


def results() -> dict[str, Any]:
    real = site().venue.real
    return {
        "backups": files.backups(real.path),
        "tablet_away": bool(tablets.away()),
        "names_left": _names_left() if real.event.house.erased else None,
    }


def my_events() -> dict[str, Any]:
    shelf, binned = site().shelf, site().venue.bin
    shelf.refresh()
    binned.refresh()
    found = shelf.files()
    values = paged(found)
    erased = any(filed.summary and filed.summary.erased for filed in found)
    return values | {
        "items": [
            (filed, files.backups(shelf.folder / filed.name), names_left.holds_names(shelf, filed))
            for filed in values["items"]
        ],
        "copied": {filed.summary.id for filed in found if filed.summary and filed.spare},
        "binned": binned.files(),
        "tables_in_play": bool(event().jam.in_play()),
        "names_left": _names_left() if erased else None,
    }


def _names_left() -> list[tuple[str, Summary | None]]:
    """Each file's name within the folder, and its event if it can be read."""
    left = []
    for shelf in (site().shelf, site().venue.bin):
        named = names_left.on_shelf(shelf)
        events = {filed.name: filed.summary for filed in shelf.files()}
        place = shelf.folder.relative_to(site().shelf.folder)
        left += [((place / name).as_posix(), events.get(name)) for name in named]
    return left
