"""Puts a server together and runs it, for the command and for the app."""

import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import quote

from facilitator.laptop.network import Network
from facilitator.my_events.serving import Serving
from facilitator.rehearsal import crew
from facilitator.web.app import create_app
from facilitator.web.server import listening, proxy
from facilitator.web.server.cooperative import Cooperative


def usual_event() -> Path:
    return Path.home() / "Angrygrams/event.angrygrams"


def serve_event(
    path: Path,
    listen: Callable[[Serving], Any],
    ready: Callable[[Serving, Network, str], None],
    *,
    url: str | None = None,
    demo: bool = False,
    behind_proxy: bool = False,
) -> Serving:
    """Until it is stopped. `listen` gives the socket, and `ready` gets the console's link."""
    key, background = os.environ.get("ANGRYGRAMS_HOST_KEY", "").strip(), Cooperative()
    with closing(Serving(path, key, resume=True, background=background)) as serving:
        background.serving = True
        listener = listen(serving)
        host, port, *_ = listener.getsockname()
        network = Network(host, port, url)
        app = create_app(serving, network, demo=demo)
        # Outside Socket.IO's wrapper, so that sockets see the same address as pages.
        app.wsgi_app = proxy.guarded(app.wsgi_app, network, behind_proxy)  # type: ignore[assignment]
        if demo:
            crew.begin(serving, network.own_url)
        ready(serving, network, f"{network.own_url}/host?key={quote(serving.host_key, safe='')}")
        listening.run(app, listener)
    return serving
