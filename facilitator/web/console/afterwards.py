"""The values of the pages for when the game is over."""

from typing import Any

from facilitator.storage import files
from facilitator.web.console.lists import paged
from facilitator.web.site import event, site


def results() -> dict[str, Any]:
    real = site().venue.real
    online = {listener.device for listener in site().push.on("scorer").values()}
    return {
        "backups": files.backups(real.path),
        "tablet_away": bool(real.event.house.tablets.keys() - online),
    }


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
