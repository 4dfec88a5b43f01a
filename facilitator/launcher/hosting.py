"""The app's server, which runs unseen until Quit."""

import os
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from facilitator.cli.serving import serve_event, usual_event
from facilitator.laptop import addresses
from facilitator.laptop.network import Network, PortMove
from facilitator.launcher import places, problems
from facilitator.my_events.serving import Serving
from facilitator.refusal import BadInput
from facilitator.storage import files
from facilitator.web.server import listening


class Port:
    """Once it has had to move it stays, since posters and tablets carry the address."""

    def __init__(self, event: Path) -> None:
        self.move: PortMove | None = None
        self._event = event
        self._kept = event.with_name(f".{event.name}.port")

    def listen(self) -> Any:
        host = os.environ.get("ANGRYGRAMS_APP_HOST", "0.0.0.0")
        wanted = int(os.environ.get("ANGRYGRAMS_APP_PORT", addresses.DEFAULT_PORT))
        with suppress(FileNotFoundError, ValueError):
            wanted = int(self._kept.read_text("utf-8"))
        listener = _first_free(host, wanted)
        if (port := listener.getsockname()[1]) != wanted:
            self._keep(port)
            self.move = PortMove(wanted, self._keep)
        return listener

    def _keep(self, port: int) -> None:
        with files.saving(self._event), files.replacing(self._kept) as draft:
            draft.write_text(str(port), "utf-8")


def _first_free(host: str, wanted: int) -> Any:
    """A near one is easier to type, and less likely to be lent to another program later."""
    for port in range(wanted, min(wanted + 20, 65536)):
        with suppress(BadInput):
            return listening.listen(host, port)
    return listening.listen(host, 0)


def serve() -> None:
    log = sys.stderr.buffer  # on Windows, a second handle on the log would be written over
    port = Port(usual_event())
    with problems.explained(), ExitStack() as until_stopped:

        def ready(serving: Serving, network: Network, console: str) -> None:
            network.port_move = port.move
            problems.note(
                log, f"Process {os.getpid()} serves {serving.real.path} at {network.own_url}"
            )
            until_stopped.enter_context(places.announced(console))

        serving = serve_event(usual_event(), lambda _: port.listen(), ready)
        for notice in serving.real.upkeep.notices:
            problems.note(log, notice)
        problems.note(log, "Stopped. Everything is saved.")
