"""The app: what a double click does. Given arguments, it is the `angrygrams` command."""

import sys

from facilitator.launcher import opening
from facilitator.web.server import jobs


def main() -> None:
    """Each branch imports what it needs, so that a second click is answered at once."""
    arguments = sys.argv[1:]
    if not arguments:
        opening.open_console()
    elif arguments == [jobs.FLAG]:
        jobs.serve_one_job()
    elif arguments == [opening.SERVER_FLAG]:
        from facilitator.launcher import hosting

        hosting.serve()
    else:
        from facilitator.launcher import command

        command.run()
