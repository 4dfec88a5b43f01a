"""`angrygrams import`."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from facilitator.angrygrams.players.guest_list import Intake, take_in
from facilitator.angrygrams.state import Game
from facilitator.event import read_event
from facilitator.event.writer import Decision
from facilitator.guest_lists import roster
from facilitator.guest_lists.formats import decoding
from facilitator.my_events.serving import Serving
from facilitator.text import counted


@click.command("import")
@click.argument("event", type=Path)
@click.argument("guest_list", metavar="ROSTER", type=Path)
@click.option(
    "--column",
    multiple=True,
    metavar="NAME",
    help="The heading or number of a column of names. Repeat it for several.",
)
@click.option(
    "--join/--no-join",
    default=None,
    help="Whether those columns are parts of one name, or a guest each. The default is to guess.",
)
@click.option(
    "--team-column",
    metavar="NAME",
    help="The heading or number of a column of teams, or none. The default is one headed Team.",
)
@click.option("--sheet", metavar="NAME", help="The workbook's sheet, if it is unclear.")
@click.option("--encoding", metavar="NAME", help="Such as cp1250, if letters come out wrong.")
@click.option("--preview", is_flag=True, help="Show who would be added, and change nothing.")
def import_roster(
    event: Path,
    guest_list: Path,
    column: tuple[str, ...],
    preview: bool,
    join: bool | None,
    sheet: str | None,
    encoding: str | None,
    team_column: str | None,
) -> None:
    """Add the names in ROSTER to EVENT: text, CSV, TSV, vCards, a workbook, or - for a pipe."""
    with click.open_file(guest_list, "rb") as source:
        data = source.read(roster.FILE_LIMIT + 1)
    reading = roster.examine(data, roster.Choices(column, encoding, sheet, join, team_column))
    if reading.doubt and not reading.guests:
        raise click.ClickException(f"{reading.doubt.message} Use --column.")
    if reading.doubt and "readings" in reading.doubt.details:
        raise click.ClickException(f"{reading.doubt.message} Use {_options(reading.readings)}.")
    found = reading.roster()

    def decide(game: Game) -> Intake:
        return take_in(game, found.names, reading.team_names, guessed=reading.teams.guessed)

    # This refuses an overfull list before a new event's file is made.
    intake = decide(read_event(event).game if event.exists() else Game())
    if not preview:
        with closing(Serving(event)) as serving:
            intake = decide(serving.real.event.game)
            serving.real.write(lambda: Decision(intake.changes), "import")
    guests = intake.listed
    click.echo(f"Read {counted(len(found.names), 'name')}: {found.source}.")
    for guest in guests:
        team = f"  ({intake.team_of[guest.number]})" if guest.number in intake.team_of else ""
        click.echo(f"{guest.number:6}  {guest.name}{team}")
    for row, name, reason in reading.entries:
        if reason:
            click.echo(f"Left out row {row}{f', “{name}”' if name else ''}: {reason}.")
    verb = "Would add" if preview else "Added"
    click.echo(f"{verb} {len(guests):,}; {len(found.names) - len(guests):,} already in the event.")
    if report := reading.teams.report(intake.teams, intake.crowded):
        click.echo(report)
    if intake.moved:
        told = "Would change the team of {}." if preview else "Changed the team of {}."
        click.echo(told.format(counted(len(intake.moved), "player")))
    if reading.doubt:
        click.echo(f"Warning: {reading.doubt.message}", err=True)
    if reading.readings:
        advice = f"If the names look wrong, use {_options(reading.readings[1:])}"
        click.echo(f"Warning: {reading.encoding} was a guess. {advice}.", err=True)


def _options(readings: Sequence[decoding.Spelling]) -> str:
    return " or ".join(
        f"--encoding {one.guess.encoding} for “{', '.join(one.names)}”" for one in readings
    )
