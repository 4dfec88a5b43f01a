"""Takes people's names out of an event's contents, and nothing else that is called a name."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from facilitator.fact import stand_in
from facilitator.refusal import BadInput
from facilitator.storage import files, reading
from facilitator.storage.log import Values, as_text
from facilitator.storage.moves import Move
from facilitator.storage.snapshot import Snapshot

Personal = Mapping[str, tuple[str, ...]]  # `Fact.personal`, for every kind that is known

# What `Fact.personal` is to facts. A stored answer's key is "OWNER METHOD PATH KEY".
_PERSONAL_BY_ROUTE = {"POST /api/players": ("name",)}


def without_names(fields: tuple[str, ...], values: Values) -> Values:
    return values | {field: stand_in(values, field) for field in fields if values.get(field)}


def erase_in(copy: Snapshot, personal: Personal) -> None:
    kinds = json.dumps([kind for kind, fields in personal.items() if fields])
    named = "SELECT seq, kind, data FROM facts WHERE kind IN (SELECT value FROM json_each(?))"
    with copy.db as db:
        for seq, kind, old in db.execute(named, (kinds,)).fetchall():
            data = as_text(without_names(personal[kind], json.loads(old)))
            change = "UPDATE facts SET data = ?, checksum = ? WHERE seq = ?"
            db.execute(change, (data, reading.checksum(kind, data), seq))
        db.execute("DELETE FROM answers WHERE status >= 400")  # refusals quote names
        for route, fields in _PERSONAL_BY_ROUTE.items():
            answered = "SELECT key, body FROM answers WHERE instr(key, ?) = instr(key, ' ')"
            for key, old in db.execute(answered, (f" {route} ",)).fetchall():
                body = json.dumps(without_names(fields, json.loads(old)))
                db.execute("UPDATE answers SET body = ? WHERE key = ?", (body, key))


def prepare_backups(event: Path, personal: Personal) -> list[Move]:
    """The moves that put a draft with no names in each backup's place, and the old one aside."""
    surplus, moves = files.surplus_backups(event), []
    with files.saving(event):
        for backup in sorted(files.backup_folder(event).rglob("*.angrygrams")):
            draft = None if backup in surplus else _draft_of(backup, event, personal)
            for old in filter(Path.exists, [backup, *files.scratch_files(backup)]):
                moves.append((old, files.draft_for(event)))
            if draft:
                moves.append((draft, backup))
    return moves


def remove_leftovers(event: Path) -> None:
    """Drafts and logs that a crash or an erasure left, in which there may still be names."""
    drafts = files.drafts_in(event.parent)
    found = [draft for draft, owner in drafts.items() if owner == event or not owner.exists()]
    found += [log for log in event.parent.glob("*.orphan") if log.name.startswith(f"{event.name}-")]
    for pattern in (".*.part*", "*.orphan"):
        found += files.backup_folder(event).rglob(pattern)
    for leftover in found:
        leftover.unlink(missing_ok=True)


def _draft_of(backup: Path, event: Path, personal: Personal) -> Path | None:
    """None for one that cannot be read. It goes, since it may still hold names."""
    try:
        if any(record.kind not in personal for record in reading.read(backup).records):
            return None
        with reading.opened(backup) as db:
            copy = Snapshot(db)
    except BadInput:
        return None
    with copy:
        erase_in(copy, personal)
        draft = copy.draft_for(event)
    made = backup.stat().st_mtime_ns
    os.utime(draft, ns=(made, made))  # which keeps the backups in order
    return draft
