"""Which files in the folder and its bin may still hold a name."""

from functools import lru_cache
from pathlib import Path

from facilitator.event import personal
from facilitator.my_events.folder import Filed, Shelf
from facilitator.refusal import Refusal
from facilitator.storage import erasing, files, reading
from facilitator.storage.background import Background


def on_shelf(shelf: Shelf) -> list[str]:
    """The events, and then what an event that is gone has left behind."""
    shelf.refresh()
    with shelf.background.alone():
        named = [filed.name for filed in shelf.files() if holds_names(shelf, filed)]
    left = [*shelf.folder.glob("*.orphan"), *files.lone_backup_folders(shelf.folder)]
    return [*named, *sorted(path.name for path in left)]


def holds_names(shelf: Shelf, filed: Filed) -> bool:
    """Whether erasing would take anything out of this event, its backups or its leftovers."""
    path, background = shelf.folder / filed.name, shelf.background

    def is_named(saved: Path) -> bool:
        return _is_named(saved, files.state_of(saved), background)

    if not filed.summary:
        return True
    if filed.served:
        with shelf.served().log.snapshot() as copy:
            itself = erasing.would_change(copy.db, personal.rules(), background)
    else:
        itself = is_named(path)
    return itself or any(map(is_named, erasing.all_backups(path))) or bool(erasing.strays(path))


@lru_cache(maxsize=4096)
def _is_named(path: Path, state: object, background: Background) -> bool:
    """`state` makes the answer last only until the file changes."""
    try:
        with reading.opened(path) as db:
            return erasing.would_change(db, personal.rules(), background)
    except (Refusal, OSError, LookupError, TypeError, AttributeError):
        return True  # a damaged backup may hold anything
