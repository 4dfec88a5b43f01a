"""What `export` and `season` share: the choice of format, and where the result goes."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import click

from facilitator.export import FORMATS
from facilitator.settings.declared import PAPERS
from facilitator.storage import files


def options(command: Callable[..., None]) -> Callable[..., None]:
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


def format_for(kind: str | None, out: Path | None) -> str:
    ending = out.suffix[1:].lower() if out else ""
    kind = kind or (ending if ending in FORMATS else "csv")
    if kind == "pdf" and not out and sys.stdout.isatty():
        raise click.ClickException("A PDF cannot be shown here. Add --out results.pdf.")
    return kind


def write(data: bytes, warnings: list[str], out: Path | None, events: Iterable[Path]) -> None:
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
