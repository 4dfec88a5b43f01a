"""The app's server, which runs unseen until Quit."""

import os
import sys
from contextlib import ExitStack

from facilitator.cli.serving import serve_event, usual_event
from facilitator.laptop.network import Network
from facilitator.launcher import problems, running
from facilitator.launcher.port import Port
from facilitator.my_events.serving import Serving


def serve() -> None:
    log = sys.stderr.buffer  # on Windows, a second handle on the log would be written over
    port = Port(usual_event())
    with problems.explained(), ExitStack() as until_stopped:

        def ready(serving: Serving, network: Network, console: str) -> None:
            network.port_move = port.move
            problems.note(
                log, f"Process {os.getpid()} serves {serving.real.path} at {network.own_url}"
            )
            until_stopped.enter_context(running.announced(console))

        serving = serve_event(usual_event(), lambda _: port.listen(), ready)
        for notice in serving.real.upkeep.notices:
            problems.note(log, notice)
        problems.note(log, "Stopped. Everything is saved.")
