"""Takes a backup, or a file from another laptop, into the folder as an event of its own."""

import re
from pathlib import Path

from facilitator.folder.shelf import SUFFIX, Shelf
from facilitator.refusal import BadInput, NotFound
from facilitator.storage import files, reading
from facilitator.storage.background import Background
from facilitator.storage.snapshot import Snapshot
from facilitator.text import fold
from printables.wording import _

LIMIT = 100 * 1024**2


def add_upload(shelf: Shelf, data: bytes, background: Background) -> str:
    """Gives the file's name in the folder."""
    draft = files.draft_for(shelf.folder / "upload")
    with background.alone(), files.saving(draft):
        try:
            draft.touch(0o600)
            background.wait_for(lambda: draft.write_bytes(data))
            return _add(shelf, draft, background)
        finally:
            draft.unlink(missing_ok=True)


def add_backup(shelf: Shelf, event: Path, name: str, background: Background) -> str:
    with background.alone(), files.saving(event):
        return _add(shelf, backup_named(event, name), background)


def backup_named(event: Path, name: str) -> Path:
    for saved in files.backups(event):
        if saved.name == name:
            return saved
    raise NotFound("unknown_backup", _("There is no backup of that name."))


def _add(shelf: Shelf, source: Path, background: Background) -> str:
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
        if alike and shelf.read(shelf.folder / filed.name)[1] == event:
            return filed.name
    words = re.findall("[a-z0-9]+", fold(event.title))
    place = files.unused_name(shelf.folder / f"{'-'.join([*words[:6], 'copy'])}{SUFFIX}")
    with reading.opened(source) as db:
        copy = Snapshot(db)
    with copy:
        background.wait_for(lambda: copy.save_as(place))
    shelf.refresh()
    return place.name
