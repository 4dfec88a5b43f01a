"""The bin: a folder beside the events, from which one can be put back or deleted for good."""

import shutil
from pathlib import Path

from facilitator.my_events.folder import EventFolder
from facilitator.storage import erasing, files, moves

FOLDER = "Angrygrams bin"


def move(name: str, event_id: str | None, source: EventFolder, to: EventFolder) -> str:
    """With its backups. A damaged or newer file moves as it is. Gives its new name."""
    source.refresh()
    path = source.path / source.find(name, event_id).name
    with source.claimed(path), files.saving(path):
        to.path.mkdir(exist_ok=True)
        place = files.unused_name(to.path / name)
        pairs = zip(_belongings(path), _belongings(place), strict=True)
        moves.carry_out(path, [*(pair for pair in pairs if pair[0].exists()), (path, place)])
    to.refresh()
    return place.name


def delete(name: str, event_id: str | None, binned: EventFolder) -> None:
    """The event's own file goes last, so that it is listed until nothing else is left."""
    binned.refresh()
    path = binned.path / binned.find(name, event_id).name
    with binned.claimed(path), files.saving(path):
        if files.backup_folder(path).exists():
            shutil.rmtree(files.backup_folder(path))
        erasing.remove_leftovers(path)
        for part in (*files.scratch_files(path), path):
            part.unlink(missing_ok=True)


def _belongings(event: Path) -> list[Path]:
    return [files.backup_folder(event), *files.scratch_files(event)]
