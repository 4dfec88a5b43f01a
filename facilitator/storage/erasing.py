"""Takes the text that may name someone out of an event's contents."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from facilitator.refusal import BadInput
from facilitator.storage import answers, files, log, moves, reading
from facilitator.storage.background import AT_ONCE, Background
from facilitator.storage.log import Values, as_text
from facilitator.storage.moves import Move
from facilitator.storage.snapshot import Snapshot


class Rules(NamedTuple):
    read: Callable[[Path], object]  # refuses a file with a fact that these rules do not know
    risky: list[str]  # the kinds of fact that can hold a name
    without_names: Callable[[str, Values], Values]


def erase_in(copy: Snapshot, rules: Rules, mark: reading.Record) -> None:
    """`mark` is added as its last fact."""
    with copy.db as db:
        for statement, values in list(_changes(db, rules, AT_ONCE)):
            db.execute(statement, values)
    log.add_to(copy, [mark])


def would_change(db: sqlite3.Connection, rules: Rules, background: Background) -> bool:
    return any(_changes(db, rules, background))


def _changes(
    db: sqlite3.Connection, rules: Rules, background: Background
) -> Iterator[tuple[str, tuple[Any, ...]]]:
    named = "SELECT seq, kind, data FROM facts WHERE kind IN (SELECT value FROM json_each(?))"
    for seq, kind, text in background.pace(db.execute(named, (json.dumps(rules.risky),))):
        if (new := rules.without_names(kind, old := json.loads(text))) != old:
            change, data = "UPDATE facts SET data = ?, checksum = ? WHERE seq = ?", as_text(new)
            yield change, (data, reading.checksum(kind, data), seq)
    for key, status, body in background.pace(db.execute("SELECT key, status, body FROM answers")):
        answer = answers.from_stored(status, body)
        if not (left := answer.erased()):
            yield "DELETE FROM answers WHERE key = ?", (key,)
        elif (answers.sealed(key), left) != (key, answer):
            change = "UPDATE OR REPLACE answers SET key = ?, status = ?, body = ? WHERE key = ?"
            yield change, (answers.sealed(key), *left.as_stored(), key)


def all_backups(event: Path) -> list[Path]:
    """With the backups of any backup that has been served."""
    return sorted(files.backup_folder(event).rglob("*.angrygrams"))


def prepare_backups(event: Path, rules: Rules, mark: reading.Record) -> list[Move]:
    """The moves that put a draft with no names in each backup's place, and the old one aside."""
    surplus, swaps = files.surplus_backups(event), []
    with files.saving(event):
        for backup in all_backups(event):
            draft = None if backup in surplus else _draft_of(backup, event, rules, mark)
            swaps += moves.setting_aside(backup, event)
            if draft:
                swaps.append((draft, backup))
    return swaps


def strays(event: Path) -> list[Path]:
    """The drafts and logs that a crash left among its backups."""
    folder = files.backup_folder(event)
    return [*folder.rglob(".*.part*"), *folder.rglob("*.orphan")]


def remove_leftovers(event: Path) -> None:
    """Drafts and logs that a crash or an erasure left, in which there may still be names."""
    drafts = files.drafts_in(event.parent)
    found = [draft for draft, owner in drafts.items() if owner == event or not owner.exists()]
    found += [one for one in event.parent.glob("*.orphan") if one.name.startswith(f"{event.name}-")]
    for leftover in [*found, *strays(event)]:
        leftover.unlink(missing_ok=True)


def _draft_of(backup: Path, event: Path, rules: Rules, mark: reading.Record) -> Path | None:
    """None for one that cannot be read. It goes, since it may still hold names."""
    try:
        rules.read(backup)
        copy = reading.copy_of(backup)
    except BadInput:
        return None
    with copy:
        erase_in(copy, rules, mark)
        draft = copy.draft_for(event)
    made = backup.stat().st_mtime_ns
    os.utime(draft, ns=(made, made))  # which keeps the backups in order
    return draft
