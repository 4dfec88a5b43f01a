"""`angrygrams season`."""

from pathlib import Path

import click

from facilitator.cli import output
from facilitator.event import replay
from facilitator.export import export_season
from facilitator.history.season import season_of
from facilitator.history.summary import Summary, summarise
from facilitator.storage import reading


@click.command()
@click.argument("events", metavar="EVENT...", nargs=-1, required=True, type=Path)
@output.options
def season(events: tuple[Path, ...], kind: str | None, out: Path | None, paper: str) -> None:
    """Write the table of a season made of these events."""
    kind = output.format_for(kind, out)
    summaries = [_read(path) for path in events]
    names = {summary.season for summary in summaries}
    table = season_of(names.pop() if len(names) == 1 else "", summaries)
    data, warnings = export_season(table, kind, paper)
    if len(table.events) < len(events):
        warnings.append("Some of those files are copies of one event, which was counted once.")
    warnings += [
        f"Several people are called {name}. Check who is who under Season on the console."
        for name in dict.fromkeys(row.name for row in table.rows if row.doubtful)
    ]
    output.write(data, warnings, out, events)


def _read(path: Path) -> Summary:
    contents = reading.read(path)
    return summarise(contents.origin, replay(path, contents.records))
