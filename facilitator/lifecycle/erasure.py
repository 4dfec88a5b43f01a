"""Erases the names in an event and its backups: in all of them, or in none."""

from collections.abc import Callable
from pathlib import Path

from facilitator.event import Event, replay
from facilitator.fact import Fact
from facilitator.refusal import NotSaved
from facilitator.storage import erasing, moves
from facilitator.storage.background import Background
from facilitator.storage.log import Log
from printables.wording import _


def erase_names(
    path: Path, log: Log, background: Background, erased: Callable[[Event], None]
) -> None:
    """`erased` gets the event as it then is, before another word can be scored."""
    personal = {name: kind.personal for name, kind in Fact.kinds.items()}
    try:
        backups = background.apart(erasing.prepare_backups, path, personal)
        log.outwait_readers(background)
        records = (
            old._replace(data=erasing.without_names(personal[old.kind], old.data))
            for old in log.records()
        )
        event = replay(path, background.pace(records))
        # From the last of those records on, nothing yields.
        with log.snapshot() as copy:
            erasing.erase_in(copy, personal)
            log.become(copy, backups)
    except BaseException:
        moves.tidy_up(path)
        raise
    erased(event)
    try:
        background.wait_for(lambda: erasing.remove_leftovers(path))
    except OSError as error:
        raise NotSaved(
            "not_saved",
            _(
                "Not finished: the names are gone from the event, but {filename} may still hold "
                "some and could not be deleted. Close any program that has it open, and erase "
                "again.",
                filename=error.filename,
            ),
        ) from error
