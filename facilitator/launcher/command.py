"""The app as the `angrygrams` command. Windows gives it no streams unless they are redirected."""

import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

from facilitator import cli
from facilitator.launcher import problems


def run() -> None:
    unseen = StringIO()
    with (
        problems.explained(),
        Path(os.devnull).open("w", encoding="utf-8") as nowhere,
        redirect_stdout(sys.stdout or nowhere),  # not the log, since `serve` prints the host's key
        redirect_stderr(sys.stderr or unseen),
    ):
        try:
            cli.main()
        finally:
            if complaint := unseen.getvalue().strip():
                problems.tell(complaint)
