"""Whole-event actions: start another, rehearse, erase names."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint

from facilitator import rehearsal
from facilitator.ledger import Decision
from facilitator.refusal import AgainstRules
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.api.writing import Reply, commit, idempotency_key, unless_repeated
from facilitator.web.body import Body
from facilitator.web.site import site

routes = Blueprint("events_api", __name__)


@routes.post("/api/events")
def start_new_event() -> Reply:
    def start() -> dict[str, Any]:
        return {"previous": str(site().venue.start_new_event(key=idempotency_key()))}

    return _once(start, 201)


@routes.post("/api/rehearsal")
def rehearse() -> Reply:
    return _once(lambda: rehearsal.begin(site().venue, site().network.own_url), 201)


@routes.delete("/api/rehearsal")
def end_rehearsal() -> Reply:
    def end() -> None:
        if site().demo:
            raise AgainstRules("demo", "This is a demo. Stop it, and start again without --demo.")
        site().venue.end_rehearsal()

    return _once(end, 200)


@routes.post("/api/erase")
def erase_names() -> Reply:
    def erase() -> None:
        site().venue.ledger.erase_names()
        site().bundle = None

    return _once(erase, 200)


def _once(act: Callable[[], dict[str, Any] | None], status: int) -> Reply:
    """These replace or rewrite a log, so they act outside the ledger and commit afterwards."""
    access.require(Role.HOST)
    Body()  # nothing in it is needed, but a malformed request is still refused

    def act_and_commit() -> Reply:
        answer = act()
        site().push.refresh_all()
        return commit(site().venue.real, lambda: Decision([], answer, status))

    return unless_repeated(act_and_commit)
