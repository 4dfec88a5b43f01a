"""What every writing route does around its decision: access, body, idempotency and the ledger."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from flask import g, request
from gevent.event import Event as Signal

from facilitator.event.writer import Decision, Writer
from facilitator.languages import _
from facilitator.refusal import AgainstRules, BadInput, NotFound
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.fields import Body
from facilitator.web.sides import Side
from facilitator.web.state import server, side
from facilitator.web.state import writer as meant

Reply = tuple[dict[str, Any], int]
_under_way: dict[str, Signal] = {}  # by idempotency key


def idempotency_key() -> str | None:
    key = request.headers.get("Idempotency-Key")
    return scoped_key(f"{request.method} {request.path}", key) if key else None


def scoped_key(call: str, key: str) -> str:
    """Scoped, so that nobody can replay another's key to read the answer."""
    if len(key) > 255:
        raise BadInput("long_key", _("An Idempotency-Key has at most 255 characters."))
    owner = "staff" if access.caller().role else access.known_device()
    return f"{owner} {call} {key}"


def commit(writer: Writer, decide: Callable[[], Decision]) -> Reply:
    key, real = idempotency_key(), server().serving.real
    if writer is not real and real.has_answered(key):
        writer = real  # the first came before the rehearsal
    status, body, __ = writer.write(decide, access.caller().label, key)
    return body if writer is real or server().demo else body | {"rehearsal": True}, status


def check_named_event(body: Body) -> None:
    """A page or an outbox can outlive its event, or a rehearsal."""
    named, on_show = body.optional("event", str), server().serving.on_show.id
    if named not in (None, meant().id) and (side(), named) != (Side.REAL, on_show):
        raise AgainstRules(
            "other_event", _("This was entered during another event or a rehearsal.")
        )


def unless_repeated(act: Callable[[], Reply]) -> Reply:
    """For a staff route that acts before it commits to the real event: too early for the ledger."""
    key, serving = idempotency_key(), server().serving
    if not key:
        return act()
    with _turn_of(key):
        if serving.real.has_answered(key):
            return commit(serving.real, lambda: Decision([]))
        try:
            return act()
        except (AgainstRules, NotFound) as refusal:
            refused = Decision([], refusal.as_json(), refusal.status)
            return commit(serving.real, lambda: refused)


@contextmanager
def _turn_of(key: str) -> Iterator[None]:
    """Slow work yields, so a repeat can arrive before there is an answer to give it."""
    while key in _under_way:
        _under_way[key].wait()
    _under_way[key] = Signal()
    try:
        yield
    finally:
        _under_way.pop(key).set()


def writes(
    role: Role, *, real_event: bool = False
) -> Callable[[Callable[..., Decision]], Callable[..., Reply]]:
    """Make a route of a function from the body, and the path's values, to a `Decision`."""

    def decorate(decide: Callable[..., Decision]) -> Callable[..., Reply]:
        @wraps(decide)
        def route(**path_values: Any) -> Reply:
            access.require(role)
            body = Body()  # reading can yield to other requests, so the ledger is chosen after it
            g.named_event = body.optional("event", str)

            def checked() -> Decision:
                check_named_event(body)
                return decide(body, **path_values)

            return commit(server().serving.real if real_event else meant(), checked)

        return route

    return decorate


def acts(
    status: int, *, harmless: tuple[str, ...] = ()
) -> Callable[[Callable[..., dict[str, Any] | None]], Callable[..., Reply]]:
    """Like `writes`, for the host's work on whole files, which is done outside the ledger."""

    def decorate(act: Callable[..., dict[str, Any] | None]) -> Callable[..., Reply]:
        @wraps(act)
        def route(**path_values: Any) -> Reply:
            access.require(Role.HOST)
            body = Body()

            def act_and_commit() -> Reply:
                with server().serving.background.alone():
                    check_named_event(body)
                    try:
                        answer = act(body, **path_values)
                    finally:
                        server().push.refresh_all()
                    return commit(
                        server().serving.real, lambda: Decision([], answer, status, harmless)
                    )

            return unless_repeated(act_and_commit)

        return route

    return decorate
