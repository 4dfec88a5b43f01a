"""The app's port. Once it has had to move it stays, since posters and tablets carry the address."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from facilitator.laptop import addresses
from facilitator.laptop.network import PortMove
from facilitator.refusal import BadInput
from facilitator.storage import files
from facilitator.web.server import listening


class Port:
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
