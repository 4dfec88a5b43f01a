"""Takes a backup, or a file from another laptop, into the folder as an event of its own."""

from pathlib import Path

from facilitator.languages import _
from facilitator.my_events import copies
from facilitator.my_events.folder import SUFFIX, EventFolder
from facilitator.refusal import BadInput, NotFound
from facilitator.seasons.summary import summarise
from facilitator.storage import files, log, reading

LIMIT = 100 * 1024**2


def add_upload(folder: EventFolder, binned: EventFolder, data: bytes) -> str:
    """Gives the file's name in the folder."""
    draft, background = files.draft_for(folder.path / "upload"), folder.background
    with background.alone(), files.saving(draft):
        try:
            draft.touch(0o600)
            background.wait_for(lambda: draft.write_bytes(data))
            return _add(folder, binned, draft)
        finally:
            draft.unlink(missing_ok=True)


def add_backup(folder: EventFolder, binned: EventFolder, event: Path, name: str) -> str:
    with folder.background.alone(), files.saving(event):
        return _add(folder, binned, backup_named(event, name), never=event.name)


def backup_named(event: Path, name: str) -> Path:
    for saved in files.backups(event):
        if saved.name == name:
            return saved
    raise NotFound("unknown_backup", _("There is no backup of that name."))


def _add(folder: EventFolder, binned: EventFolder, source: Path, never: str = "") -> str:
    """A file that is here already is not added again, unless it is the one called `never`."""
    try:
        event_id, event = folder.read(source)
    except BadInput as refusal:
        message = _("That file is not an Angrygrams event, or is damaged.")
        if refusal.details.get("newer"):
            message = _("That file is from a newer version of Angrygrams. Upgrade to open it.")
        raise BadInput("unreadable_event", message) from refusal
    folder.refresh()
    for saved in folder.files():
        found = saved.summary
        alike = found and (found.id, found.version) == (event_id, event.version)
        if alike and saved.name != never and folder.read(folder.path / saved.name)[1] == event:
            return saved.name
    # By its date, since a title may name someone, and a file's name outlasts an erasure.
    place = files.unused_name(folder.path / f"{summarise(event_id, event).day}-copy{SUFFIX}")
    with reading.copy_of(source) as copy:
        precedence = str(copies.behind_the_rest(event_id, folder, binned))
        log.add_to(copy, [], precedence=precedence, name_mark=reading.name_mark(place))
        folder.background.wait_for(lambda: copy.save_as(place))
    folder.refresh()
    return place.name
