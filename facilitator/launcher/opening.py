"""A double click: opens the console, first starting the server if none is running.

The server is a process of its own and this one ends, because macOS does not start an app that is
still running, so a second click would do nothing.
"""

import subprocess
import sys
import time
import webbrowser

from filelock import FileLock

from facilitator.launcher import places, problems

SERVER_FLAG = "--app-server"
_SECONDS = 120  # a virus scanner can make the first start very slow


def open_console() -> None:
    with problems.explained():
        with FileLock(places.kept(".app.starting")):  # an impatient second click waits here
            link = places.console() or _start_server()
        if not webbrowser.open(link):
            problems.tell(f"No browser would open. The console’s link is in {places.link_file()}")
            sys.exit(problems.TOLD)


def _start_server() -> str:
    module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "facilitator.launcher"]
    with places.open_log() as log:
        server = subprocess.Popen(
            [sys.executable, *module, SERVER_FLAG],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    deadline = time.monotonic() + _SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        if link := places.console():
            return link
        time.sleep(0.02)
    if server.returncode is None:
        problems.tell("It is taking very long to start. Wait a minute, and open it again.")
    elif server.returncode != problems.TOLD:
        problems.tell(f"It stopped as it was starting, with status {server.returncode}.")
    sys.exit(problems.TOLD)
