"""What every writing route does around its decision: access, body, idempotency and the ledger."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import request

from facilitator.ledger import Decision, Ledger
from facilitator.refusal import BadInput
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.body import Body
from facilitator.web.site import site

Reply = tuple[dict[str, Any], int]


def idempotency_key() -> str | None:
    """Scoped, so that nobody can replay another's key to read the answer."""
    key = request.headers.get("Idempotency-Key")
    if not key:
        return None
    if len(key) > 255:
        raise BadInput("long_key", "An Idempotency-Key has at most 255 characters.")
    owner = "staff" if access.caller().role else access.known_device()
    return f"{owner} {request.method} {request.path} {key}"


def commit(ledger: Ledger, decide: Callable[[], Decision]) -> Reply:
    status, body = ledger.write(decide, access.caller().label, idempotency_key())
    return body, status


def writes(
    role: Role, *, real_event: bool = False
) -> Callable[[Callable[..., Decision]], Callable[..., Reply]]:
    """Make a route of a function from the body, and the path's values, to a `Decision`."""

    def decorate(decide: Callable[..., Decision]) -> Callable[..., Reply]:
        @wraps(decide)
        def route(**path_values: Any) -> Reply:
            access.require(role)
            body = Body()  # reading can yield to other requests, so the ledger is chosen after it
            ledger = site().venue.real if real_event else site().venue.ledger
            return commit(ledger, lambda: decide(body, **path_values))

        return route

    return decorate
