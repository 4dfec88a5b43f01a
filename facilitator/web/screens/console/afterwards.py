"""The values of the pages for when the game is over."""

from typing import Any

from facilitator.my_events import names_left
from facilitator.seasons.summary import Summary
from facilitator.storage import files
from facilitator.web.live import tablets
from facilitator.web.screens.console.lists import paged
from facilitator.web.state import event, server


def results() -> dict[str, Any]:
    real = server().serving.real
    return {
        "backups": files.backups(real.path),
        "tablet_away": bool(tablets.away()),
        "names_left": _names_left() if real.event.setup.erased else None,
    }


def my_events() -> dict[str, Any]:
    folder, binned = server().folder, server().serving.bin
    folder.refresh()
    binned.refresh()
    found = folder.files()
    values = paged(found)
    erased = any(saved.summary and saved.summary.erased for saved in found)
    return values | {
        "items": [
            (saved, files.backups(folder.path / saved.name), names_left.holds_names(folder, saved))
            for saved in values["items"]
        ],
        "copied": {saved.summary.id for saved in found if saved.summary and saved.spare},
        "binned": binned.files(),
        "tables_in_play": bool(event().jam.in_play()),
        "names_left": _names_left() if erased else None,
    }


def _names_left() -> list[tuple[str, Summary | None]]:
    """Each file's name within the folder, and its event if it can be read."""
    left = []
    for folder in (server().folder, server().serving.bin):
        named = names_left.in_folder(folder)
        events = {saved.name: saved.summary for saved in folder.files()}
        place = folder.path.relative_to(server().folder.path)
        left += [((place / name).as_posix(), events.get(name)) for name in named]
    return left
