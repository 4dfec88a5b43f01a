"""The `angrygrams` command, whose server also says in headers what each request's route read."""

from collections.abc import Callable
from typing import Any

from flask import (
    Flask,
    Response,
    g,
    has_request_context,
    request,
    request_finished,
    request_started,
)
from werkzeug.datastructures import ImmutableMultiDict

from facilitator.cli import main
from facilitator.web.body import Body
from facilitator.web.network import PortMove
from facilitator.web.site import site


def _noting(read: Callable[..., Any], header: str) -> Callable[..., Any]:
    def noted(fields: object, name: str, *rest: Any, **options: Any) -> Any:
        if has_request_context() and (isinstance(fields, Body) or fields is request.args):
            g.setdefault("read", set()).add((header, name))
        return read(fields, name, *rest, **options)

    return noted


def _tell(app: Flask, response: Response) -> None:
    response.headers["Route"] = f"{request.method} {request.url_rule}"
    response.headers.extend(g.get("read", ()))


def _pretend_port_moved(app: Flask) -> None:
    """Only the app ever moves, and the tour must see the host's answer accepted."""
    if request.path == "/api/port":
        site().network.port_move = PortMove(1, lambda port: None)


if __name__ == "__main__":
    for method in ("optional", "listed", "part", "parts"):  # the others go through these
        setattr(Body, method, _noting(getattr(Body, method), "Read-Body"))
    for method in ("get", "getlist", "__getitem__", "__contains__"):
        watched = _noting(getattr(ImmutableMultiDict, method), "Read-Query")
        setattr(ImmutableMultiDict, method, watched)
    request_started.connect(_pretend_port_moved)
    request_finished.connect(_tell)
    main()
