"""`angrygrams export` and `angrygrams season`."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import click

from facilitator.export import FORMATS, PARTS, export, export_season, usual_format
from facilitator.my_events.folder import read_summary
from facilitator.seasons.season import season_of
from facilitator.seasons.summary import Summary
from facilitator.settings.declared import PAPERS
from facilitator.storage import files


def _options(command: Callable[..., None]) -> Callable[..., None]:
    kind = click.option(
        "--format",
        "kind",
        type=click.Choice(FORMATS, case_sensitive=False),
        help="The default is FILE's ending, or csv.",
    )
    out = click.option("--out", type=Path, metavar="FILE", help="The default is standard output.")
    paper = click.option(
        "--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4"
    )
    return kind(out(paper(command)))


def _format_for(kind: str | None, out: Path | None, part: str = "all") -> str:
    ending = out.suffix[1:].lower() if out else ""
    kind = kind or (ending if ending in FORMATS else usual_format(part))
    if kind in ("pdf", "xlsx") and not out and sys.stdout.isatty():
        what = "A PDF" if kind == "pdf" else "A workbook"
        raise click.ClickException(f"{what} cannot be shown here. Add --out results.{kind}.")
    return kind


def _write(data: bytes, warnings: list[str], out: Path | None, events: Iterable[Path]) -> None:
    if out is None:
        sys.stdout.buffer.write(data)
    elif out.exists() and any(map(out.samefile, events)):
        raise click.ClickException("--out is the event's own file. Choose another name.")
    elif out.exists() and not out.is_file():
        out.write_bytes(data)  # a device or a pipe must not be replaced
    else:
        try:
            with files.replacing(out.resolve()) as draft:
                draft.write_bytes(data)
        except OSError as error:
            raise click.ClickException(f"Cannot write {out}: {error.strerror}.") from error
        click.echo(f"Wrote {out}")
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)


@click.command("export")
@click.argument("event", type=Path)
@_options
@click.option(
    "--part",
    type=click.Choice(PARTS, case_sensitive=False),
    default="all",
    help="One part of the results, as a PDF unless a format is given.",
)
def export_event(event: Path, kind: str | None, out: Path | None, paper: str, part: str) -> None:
    """Write EVENT's results. The PDF has a one-page recap, the scores and certificates."""
    data, warnings = export(event, _format_for(kind, out, part), paper, part)
    _write(data, warnings, out, [event])


@click.command()
@click.argument("events", metavar="EVENT...", nargs=-1, required=True, type=Path)
@_options
def season(events: tuple[Path, ...], kind: str | None, out: Path | None, paper: str) -> None:
    """Write the table of a season made of these events."""
    kind = _format_for(kind, out)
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
    _write(data, warnings, out, events)


def _read(path: Path) -> Summary:
    """A backup has its event's precedence, and comes after it even if it was played on in."""
    found = read_summary(path)
    return replace(found, precedence=found.precedence - 1) if files.is_backup(path) else found
