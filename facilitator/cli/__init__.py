"""The `angrygrams` command. Each subcommand imports what it needs, so that all start quickly."""

import io
import os
import sys

import click

from facilitator.cli.check import check
from facilitator.cli.exports import export_event, season
from facilitator.cli.import_list import import_roster
from facilitator.cli.plan import plan
from facilitator.cli.print_kit import print_kit
from facilitator.cli.serve import serve
from facilitator.refusal import Refusal


@click.group(
    commands=[serve, plan, print_kit, import_roster, export_event, season, check],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="angrygrams")
def commands() -> None:
    """Run an Angrygrams event. With no command, serve it."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console must not choke on a name
    arguments = sys.argv[1:]
    if not arguments or (
        arguments[0][:1] == "-" and arguments[0] not in ("-h", "--help", "--version")
    ):
        arguments = ["serve", *arguments]
    try:
        commands.main(arguments, "angrygrams", standalone_mode=False)
    except click.Abort:
        sys.exit(130)
    except click.ClickException as mistake:
        _fail(mistake.format_message(), mistake.exit_code)
    except Refusal as refusal:
        _fail(refusal.message, 1)
    except OSError as error:
        place = f": {os.fsdecode(error.filename)}" if error.filename else ""
        _fail(f"{error.strerror or error}{place}", 1)


def _fail(message: str, status: int) -> None:
    click.echo(f"Error: {' '.join(message.split())}", err=True)
    sys.exit(status)
