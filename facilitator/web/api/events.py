"""Whole-event actions: start another, rehearse, erase names."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint

from facilitator import rehearsal
from facilitator.ledger import Decision
from facilitator.refusal import AgainstRules
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.api.writing import Reply, commit, idempotency_key
from facilitator.web.body import Body
from facilitator.web.site import site

routes = Blueprint("events_api", __name__)


@routes.post("/api/events")
def start_new_event() -> Reply:
    return _once(lambda: {"previous": str(site().venue.start_new_event())}, 201)


@routes.post("/api/rehearsal")
def rehearse() -> Reply:
    return _once(lambda: rehearsal.begin(site().venue, site().network.own_url), 201)


@routes.delete("/api/rehearsal")
def end_rehearsal() -> Reply:
    access.require(Role.HOST)
    if site().demo:
        raise AgainstRules("demo", "This is a demo. Stop it, and start again without --demo.")
    return _once(site().venue.end_rehearsal, 200)


@routes.post("/api/erase")
def erase_names() -> Reply:
    def erase() -> None:
        site().venue.ledger.erase_names()
        site().bundle = None

    return _once(erase, 200)


def _once(act: Callable[[], dict[str, Any] | None], status: int) -> Reply:
    """These replace the log that would hold their key, so it is stored afterwards."""
    access.require(Role.HOST)
    Body()  # nothing in it is needed, but a malformed request is still refused
    answer = None if site().venue.real.has_answered(idempotency_key()) else act()
    site().push.refresh_all()
    return commit(site().venue.real, lambda: Decision([], answer, status))
