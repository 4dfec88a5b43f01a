"""Which files in the folder and its bin may still hold a name."""

from functools import lru_cache
from pathlib import Path

from facilitator.event import erasure
from facilitator.my_events.folder import EventFolder, SavedEvent
from facilitator.refusal import Refusal
from facilitator.storage import erasing, files, reading
from facilitator.storage.background import Background


def in_folder(folder: EventFolder) -> list[str]:
    """The events, and then what an event that is gone has left behind."""
    folder.refresh()
    with folder.background.alone():
        named = [saved.name for saved in folder.files() if holds_names(folder, saved)]
    left = [*folder.path.glob("*.orphan"), *files.lone_backup_folders(folder.path)]
    return [*named, *sorted(path.name for path in left)]


def holds_names(folder: EventFolder, saved: SavedEvent) -> bool:
    """Whether erasing would take anything out of this event, its backups or its leftovers."""
    path, background = folder.path / saved.name, folder.background

    def is_named(file: Path) -> bool:
        return _is_named(file, files.state_of(file), background)

    if not saved.summary:
        return True
    if saved.served:
        with folder.served().log.snapshot() as copy:
            itself = erasing.would_change(copy.db, erasure.erasing_rules(), background)
    else:
        itself = is_named(path)
    return itself or any(map(is_named, erasing.all_backups(path))) or bool(erasing.strays(path))


@lru_cache(maxsize=4096)
def _is_named(path: Path, state: object, background: Background) -> bool:
    """`state` makes the answer last only until the file changes."""
    try:
        with reading.opened(path) as db:
            return erasing.would_change(db, erasure.erasing_rules(), background)
    except (Refusal, OSError, LookupError, TypeError, AttributeError):
        return True  # a damaged backup may hold anything
