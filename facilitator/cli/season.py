"""`angrygrams season`."""

from dataclasses import replace
from pathlib import Path

import click

from facilitator.cli import output
from facilitator.export import export_season
from facilitator.my_events.folder import read_summary
from facilitator.seasons.season import season_of
from facilitator.seasons.summary import Summary
from facilitator.storage import files


@click.command()
@click.argument("events", metavar="EVENT...", nargs=-1, required=True, type=Path)
@output.options
def season(events: tuple[Path, ...], kind: str | None, out: Path | None, paper: str) -> None:
    """Write the table of a season made of these events."""
    kind = output.format_for(kind, out)
    table = season_of("", map(_read, events))
    if len(names := {event.season for event in table.events}) == 1:
        table = replace(table, name=names.pop())
    data, warnings = export_season(table, kind, paper)
    if len(table.events) < len(events):
        warnings.append("Some of those files are copies of one event, which was counted once.")
    warnings += [
        f"“{event.title}” of {event.day} is not finished, so nobody has won it."
        for event in table.events
        if event.leaders and not event.finished
    ]
    warnings += [
        f"Several people are called {name}. Check who is who under Season on the console."
        for name in dict.fromkeys(row.name for row in table.rows if row.doubtful)
    ]
    output.write(data, warnings, out, events)


def _read(path: Path) -> Summary:
    """A backup has its event's precedence, and comes after it even if it was played on in."""
    found = read_summary(path)
    return replace(found, precedence=found.precedence - 1) if files.is_backup(path) else found
