import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from scripts.benchmark import (
    dictionaries,
    evenings,
    faults,
    fights,
    folder,
    hints,
    jobs,
    phone_evening,
    readers,
    room,
    slips,
    weight,
)

PARTS = {
    "rooms": room.report,
    "fights": fights.report,
    "phones": phone_evening.report,
    "weight": weight.report,
    "jobs": jobs.report,
    "folder": folder.report,
    "faults": faults.report,
    "hints": hints.report,
    "readers": readers.report,
    "slips": slips.report,
    "evenings": evenings.report,
    "dictionaries": dictionaries.report,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Run the named parts, or all of them."""
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}")
    for part in parts or PARTS:
        print()
        with TemporaryDirectory() as scratch:
            PARTS[part](Path(scratch))


if __name__ == "__main__":
    main()
