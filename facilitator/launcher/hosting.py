"""The app's server, which runs unseen until Quit."""

import os
import sys
from contextlib import ExitStack

from facilitator.cli.serving import serve_event, usual_event
from facilitator.launcher import port, problems, running
from facilitator.venue import Venue
from facilitator.web.network import Network


def serve() -> None:
    log = sys.stderr.buffer  # on Windows, a second handle on the log would be written over
    with problems.explained(), ExitStack() as until_stopped:

        def ready(venue: Venue, network: Network, console: str) -> None:
            problems.note(
                log, f"Process {os.getpid()} serves {venue.real.path} at {network.own_url}"
            )
            until_stopped.enter_context(running.announced(console))

        venue = serve_event(usual_event(), lambda _: port.listen(usual_event()), ready)
        for notice in venue.real.upkeep.notices:
            problems.note(log, notice)
        problems.note(log, "Stopped. Everything is saved.")
