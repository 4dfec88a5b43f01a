"""Keeps an event as the tests' file of today's format, with its fields and its exports.

uv run python -m scripts.keep_fixture EVENT
"""

import json
from dataclasses import fields
from pathlib import Path

import click

from facilitator.export import export
from facilitator.fact import Fact
from facilitator.settings.declared import Plan, Show
from facilitator.storage import reading

FIXTURES = Path(__file__).parent.parent / "tests/fixtures"


def shapes() -> dict[str, type]:
    """Everything whose fields are part of the format."""
    facts = {name: kind for name, kind in Fact.kinds.items() if not kind.__subclasses__()}
    return {**facts, "Plan": Plan, "Show": Show}


def fields_today() -> dict[str, list[str]]:
    return {name: sorted(f.name for f in fields(shape)) for name, shape in sorted(shapes().items())}


@click.command()
@click.argument("event", type=Path)
@click.option("--replace", is_flag=True, help="Only if this format has not been released.")
def keep(event: Path, replace: bool) -> None:
    """EVENT must hold only sample names, and each kind of fact that earlier formats lack."""
    fixture = FIXTURES / f"format-{reading.FORMAT}.angrygrams"
    if fixture.exists() and not replace:
        raise click.ClickException(
            f"{fixture.name} exists. If it is released, raise FORMAT. Otherwise add --replace."
        )
    with reading.copy_of(event) as copy:
        if copy.db.execute("PRAGMA user_version").fetchone() != (reading.FORMAT,):
            raise click.ClickException(f"{event} is not of format {reading.FORMAT}.")
        copy.save_as(fixture)
    lines = (f'  "{name}": {json.dumps(names)}' for name, names in fields_today().items())
    fixture.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    for kind in ("csv", "json"):
        exported = FIXTURES / "exports" / f"{fixture.stem}.{kind}"
        exported.write_bytes(export(fixture, kind, "a4")[0])
    click.echo(f"Kept {fixture}")


if __name__ == "__main__":
    keep()
