"""Takes a backup, or a file from another laptop, into the folder as an event of its own."""

from pathlib import Path

from facilitator.my_events import copies
from facilitator.my_events.folder import SUFFIX, Shelf
from facilitator.refusal import BadInput, NotFound
from facilitator.seasons.summary import summarise
from facilitator.storage import files, log, reading
from printables.wording import _

LIMIT = 100 * 1024**2


def add_upload(shelf: Shelf, binned: Shelf, data: bytes) -> str:
    """Gives the file's name in the folder."""
    draft, background = files.draft_for(shelf.folder / "upload"), shelf.background
    with background.alone(), files.saving(draft):
        try:
            draft.touch(0o600)
            background.wait_for(lambda: draft.write_bytes(data))
            return _add(shelf, binned, draft)
        finally:
            draft.unlink(missing_ok=True)


def add_backup(shelf: Shelf, binned: Shelf, event: Path, name: str) -> str:
    with shelf.background.alone(), files.saving(event):
        return _add(shelf, binned, backup_named(event, name), never=event.name)


def backup_named(event: Path, name: str) -> Path:
    for saved in files.backups(event):
        if saved.name == name:
            return saved
    raise NotFound("unknown_backup", _("There is no backup of that name."))


def _add(shelf: Shelf, binned: Shelf, source: Path, never: str = "") -> str:
    """A file that is here already is not added again, unless it is the one called `never`."""
    try:
        event_id, event = shelf.read(source)
    except BadInput as refusal:
        message = _("That file is not an Angrygrams event, or is damaged.")
        if refusal.details.get("newer"):
            message = _("That file is from a newer version of Angrygrams. Upgrade to open it.")
        raise BadInput("unreadable_event", message) from refusal
    shelf.refresh()
    for filed in shelf.files():
        found = filed.summary
        alike = found and (found.id, found.version) == (event_id, event.version)
        if alike and filed.name != never and shelf.read(shelf.folder / filed.name)[1] == event:
            return filed.name
    # By its date, since a title may name someone, and a file's name outlasts an erasure.
    place = files.unused_name(shelf.folder / f"{summarise(event_id, event).day}-copy{SUFFIX}")
    with reading.copy_of(source) as copy:
        precedence = str(copies.behind_the_rest(event_id, shelf, binned))
        log.add_to(copy, [], precedence=precedence, name_mark=reading.name_mark(place))
        shelf.background.wait_for(lambda: copy.save_as(place))
    shelf.refresh()
    return place.name
