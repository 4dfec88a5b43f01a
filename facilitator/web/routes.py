"""The decorators that make a function a route. Each says who may call it, and of which event.

The function's ordinary parameters are the path's values, and its keyword-only ones the body's.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, TypeVar

from flask import g, redirect, request
from flask.typing import ResponseReturnValue
from gevent.event import Event as Signal

from facilitator.event.writer import Decision
from facilitator.languages import _, languages, voice, voice_of
from facilitator.refusal import AgainstRules, BadInput, NotFound
from facilitator.web import access, fields
from facilitator.web.access import Role
from facilitator.web.state import Meant, meant, server, writer

Reply = tuple[dict[str, Any], int]
F = TypeVar("F", bound=Callable[..., Any])

_under_way: dict[str, Signal] = {}  # by idempotency key


@dataclass
class Route:
    call: str  # such as "POST /api/players"
    role: Role
    meant: Meant
    answer: Callable[..., ResponseReturnValue]
    own_language: bool = False  # a guest is answered in their phone's language, not the event's
    query: tuple[str, ...] = ()  # what a write may have after its "?"
    upload: bool = False  # the body is a file, which the function reads
    limit: int = fields.LIMIT
    more_fields: dict[str, Any] = field(default_factory=dict)  # for the function's `**` parameter

    @cached_property
    def schema(self) -> type[fields.Part]:
        return fields.schema_for(self.answer, self.more_fields)

    def serve(self, **path_values: Any) -> ResponseReturnValue:
        g.meant = self.meant
        if self.own_language and access.caller().role is Role.GUEST:
            asked = (tag.partition("-")[0].lower() for tag in request.accept_languages.values())
            voice.set(next((voice_of(one) for one in asked if one in languages()), voice.get()))
        if self.role and "key" in request.args and not request.path.startswith("/api/"):
            access.sign_in(request.args["key"])
            return redirect(request.path)
        access.require(self.role)
        sent, g.named_event = {}, request.args.get("event")
        if not self.call.startswith("GET "):
            fields.refuse_unknown(request.args, {"event", *self.query})
            sent = {} if self.upload else fields.read_fields(self.schema, self.limit)
            g.named_event = sent.pop("event", g.named_event)
        return self.answer(**path_values, **sent)


ROUTES: dict[str, Route] = {}  # by endpoint, such as "api.players.join"


def answers(call: str, role: Role, meant: Meant, **options: Any) -> Callable[[F], F]:
    """A page, a read, or a write that does its own committing. The options are `Route`'s."""

    def register(answer: F) -> F:
        endpoint = f"{answer.__module__}.{answer.__name__}".removeprefix("facilitator.web.")
        ROUTES[endpoint] = Route(call, role, meant, answer, **options)
        return answer

    return register


def writes(
    call: str, role: Role, meant: Meant, **options: Any
) -> Callable[[Callable[..., Decision]], Callable[..., Reply]]:
    """A function that returns a `Decision`. It must not wait for anything, or change anything."""

    def decorate(decide: Callable[..., Decision]) -> Callable[..., Reply]:
        @answers(call, role, meant, **options)
        @wraps(decide)
        def route(**values: Any) -> Reply:
            return commit(lambda: decide(**values))

        return route

    return decorate


def acts(
    call: str,
    status: int = 200,
    *,
    harmless: tuple[str, ...] = (),
    added: Callable[[], dict[str, Any]] = dict,
) -> Callable[[Callable[..., dict[str, Any] | None]], Callable[..., Reply]]:
    """The host's work on whole files, which may take time.

    `harmless` is as in `Answer`. `added` gives fields to send with the answer, but not to store.
    """

    def decorate(act: Callable[..., dict[str, Any] | None]) -> Callable[..., Reply]:
        @answers(call, Role.HOST, Meant.REAL)
        @wraps(act)
        def route(**values: Any) -> Reply:
            def act_and_store() -> Reply:
                with server().serving.background.alone():
                    _check_named_event()
                    try:
                        answer = act(**values)
                    finally:
                        server().push.refresh_all()
                    return _store(lambda: Decision([], answer, status, harmless))

            body, outcome = unless_repeated(act_and_store)
            return body | added() if outcome == status else body, outcome

        return route

    return decorate


def commit(decide: Callable[[], Decision]) -> Reply:
    """To the event that the request means, unless its key has had an answer already."""

    def checked() -> Decision:
        _check_named_event()
        return decide()

    return _store(checked)


def unless_repeated(act: Callable[[], Reply]) -> Reply:
    """For a staff route that does slow work before it commits to the real event."""
    if not (key := idempotency_key()):
        return act()
    with _turn_of(key):
        if server().serving.real.has_answered(key):
            return _store(lambda: Decision([]))
        try:
            return act()
        except (AgainstRules, NotFound) as refusal:
            refused = Decision([], refusal.as_json(), refusal.status)
            return _store(lambda: refused)


def idempotency_key() -> str | None:
    key = request.headers.get("Idempotency-Key")
    return scoped_key(f"{request.method} {request.path}", key) if key else None


def scoped_key(call: str, key: str) -> str:
    """Scoped, so that nobody can replay another's key to read the answer."""
    if len(key) > 255:
        raise BadInput("long_key", _("An Idempotency-Key has at most 255 characters."))
    owner = "staff" if access.caller().role else access.known_device()
    return f"{owner} {call} {key}"


def _store(decide: Callable[[], Decision]) -> Reply:
    key, real = idempotency_key(), server().serving.real
    to = writer()
    if to is not real and real.has_answered(key):
        to = real  # the first came before the rehearsal
    status, body, __ = to.write(decide, access.caller().label, key)
    return body if to is real or server().demo else body | {"rehearsal": True}, status


def _check_named_event() -> None:
    """A page or an outbox can outlive its event, or a rehearsal."""
    named, on_show = g.named_event, server().serving.on_show.id
    if named not in (None, writer().id) and (meant(), named) != (Meant.REAL, on_show):
        raise AgainstRules(
            "other_event", _("This was entered during another event or a rehearsal.")
        )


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
