"""Adds facts to several of the folder's events: to all of them, or to none."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from facilitator.event.clock import EventClock
from facilitator.event.creation import as_records
from facilitator.event.writer import Decision
from facilitator.fact import Fact, Stamp
from facilitator.languages import _
from facilitator.my_events.folder import EventFolder
from facilitator.refusal import NotSaved
from facilitator.storage import diagnosis, files, log, moves, reading
from facilitator.storage.moves import Move


def amend(folder: EventFolder, by_file: Mapping[str, Sequence[Fact]]) -> None:
    """Each file is rewritten as a draft, and then the drafts take their places together."""
    with folder.background.alone():
        writer = folder.served()
        own = by_file.get(writer.path.name, ())
        others = {folder.path / n: facts for n, facts in by_file.items() if n != writer.path.name}
        if not others:
            writer.write(lambda: Decision(own), "host")
            return
        try:
            writer.upkeep.keep_in_place()
            swaps, seen = [], {}
            for path, facts in others.items():
                # One lock at a time, since a Mac allows a program only 256 open files.
                with files.saving(path), files.lock(path):
                    swaps += _swap_for(folder, path.resolve(), facts)
                    seen[path] = files.state_of(path)
            if own:
                writer.log.outwait_readers(folder.background)
            if any(files.state_of(path) != state for path, state in seen.items()):
                raise NotSaved("not_saved", _("Not saved: {advice}", advice=_(diagnosis.IN_USE)))
            if own:
                writer.write_together(own, swaps)
            else:
                with files.saving(writer.path):
                    moves.carry_out(writer.path, swaps)
        finally:
            moves.tidy_up(writer.path)
            folder.refresh()
        writer.on_change(())


def _swap_for(folder: EventFolder, path: Path, facts: Sequence[Fact]) -> list[Move]:
    files.require_writable(path)
    moves.settle(path)
    __, event = folder.read(path)
    facts, stamp = event.in_todays_format(facts), Stamp(EventClock(0, 0).now(), "host")
    for fact in facts:
        event.apply(fact, stamp)  # one that fails would shut the file for good
    owner = folder.served().path
    with reading.copy_of(path) as copy:
        log.add_to(copy, as_records(facts, stamp))
        draft = folder.background.wait_for(partial(copy.draft_for, owner))
    return [*moves.setting_aside(path, owner), (draft, path)]
