"""The values of the pages for when the game is over."""

from typing import Any

from facilitator.storage import files
from facilitator.web.console import tablets
from facilitator.web.console.lists import paged
from facilitator.web.site import event, site


def results() -> dict[str, Any]:
    return {"backups": files.backups(site().venue.real.path), "tablet_away": bool(tablets.away())}


def my_events() -> dict[str, Any]:
    shelf, binned = site().shelf, site().venue.bin
    shelf.refresh()
    binned.refresh()
    values = paged(shelf.files())
    return values | {
        "items": [(filed, files.backups(shelf.folder / filed.name)) for filed in values["items"]],
        "binned": binned.files(),
        "tables_in_play": bool(event().jam.in_play()),
    }
