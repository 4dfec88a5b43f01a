"""Who is asking. Only a key or a paired device counts: being on the laptop grants nothing."""

import hashlib
import hmac
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import NamedTuple

from flask import Response, g, request

from facilitator.angrygrams.players import phones
from facilitator.event.setup import TabletPaired
from facilitator.event.writer import Decision
from facilitator.fact import GUEST
from facilitator.languages import _
from facilitator.letterjam import seating
from facilitator.letterjam.table import Table
from facilitator.refusal import NotAllowed, NotFound, NotSignedIn
from facilitator.web.state import event, game, real_event, server

SAMPLE_CREW = "sample crew"
_DEVICE_COOKIE = "angrygrams_device"
_HOST_COOKIE = "angrygrams_host"
_COOKIE_SECONDS = 365 * 24 * 3600


class Role(IntEnum):
    GUEST = 0
    SCORER = 1
    HOST = 2


class Caller(NamedTuple):
    role: Role
    label: str  # as the log records it


def caller() -> Caller:
    serving = server().serving
    setup = serving.real.event.setup
    if (key := _bearer()) is not None:
        if _same(key, serving.host_key):
            return Caller(Role.HOST, "host")
        if _same(key, setup.scorer_key):
            return Caller(Role.SCORER, "scorer")
        # This key dies with the rehearsal, so a sample word can never land in the real event.
        if serving.rehearsal and _same(key, serving.rehearsal.host_key):
            return Caller(Role.HOST, SAMPLE_CREW)
        raise NotSignedIn("wrong_key", _("That key is wrong, or has been replaced."))
    if _same(request.cookies.get(_HOST_COOKIE, ""), _digest(serving.host_key)):
        return Caller(Role.HOST, "host")
    if tablet := setup.tablets.get(known_device() or ""):
        return Caller(Role.SCORER, tablet_label(tablet))
    return Caller(Role.GUEST, GUEST)


def require(role: Role) -> Caller:
    who = caller()
    if who.role >= role:
        return who
    if who.role is Role.GUEST:
        raise NotSignedIn(
            "not_signed_in", _("This device is not signed in. Ask the host to pair it.")
        )
    raise NotAllowed("host_only", _("Only the host can do that."))


def known_device() -> str | None:
    """The browser's identity, as stored: a hash, so that an event file cannot impersonate it."""
    token = g.get("cookies", {}).get(_DEVICE_COOKIE) or request.cookies.get(_DEVICE_COOKIE)
    return _digest(token) if token else None


def device() -> str:
    """Like `known_device`, but gives a new browser an identity."""
    return known_device() or _digest(_give_cookie(_DEVICE_COOKIE, secrets.token_urlsafe(18)))


def desk() -> str:
    """Tells one scorer from another, even two who are both signed in as the host."""
    return known_device() or caller().label


def tablet_label(number: int) -> str:
    return f"tablet {number}"


def joined_phone() -> str:
    phone = known_device()
    if not phone or phone not in game().phones:
        raise NotSignedIn("not_joined", _("This phone has not joined. Scan the code on the wall."))
    return phone


def require_phones() -> None:
    if caller().role is Role.GUEST and not event().setup.show.phones:
        raise NotAllowed(
            "no_phones", _("This event is played without phones. Ask the host to add you.")
        )


def require_welcome_at_jam() -> None:
    """To open a table, or to score a game that was played on paper."""
    require_phones()
    player = phones.confirmed_owner(game(), known_device())
    known = caller().role is not Role.GUEST or bool(player and not player.withdrawn)
    seating.require_welcome(real_event().setup.show.jam_players_only, known)


def may_correct_jam(number: int) -> bool:
    """A game on paper, which its caller entered. Staff may correct any."""
    jam = real_event().jam
    if not (jam.result(number) and number in jam.typed_by):
        return False
    return caller().role is not Role.GUEST or jam.typed_by[number] == known_device()


def jam_table(code: str) -> Table:
    """The phone may be told why it is not open, even if it was another event's."""
    jam, wanted = real_event().jam, code.strip().upper()
    if wanted not in jam.tables and any(
        wanted in e.jam_tables for e in server().folder.summaries()
    ):
        message = _("Table {code} has closed: the host has started another event.", code=wanted)
        raise NotFound("unknown_table", message)
    return jam.table(code, known_device())


def address() -> str:
    return request.remote_addr or ""


def count_as_join() -> None:
    if caller().role is not Role.GUEST:
        return
    server().address_joins.check(address())
    # A new cookie would put a repeat of this key under another sender.
    if sender := known_device() if "Idempotency-Key" in request.headers else device():
        server().joins.spend(sender)
    server().address_joins.count(address())


@contextmanager
def guessing_pin() -> Iterator[None]:
    """A device is stopped well before its address is, which bounds one that drops its cookie."""
    limits = {server().wrong_pins: device(), server().address_wrong_pins: address()}
    for throttle, who in limits.items():
        throttle.check(who)
    try:
        yield
    except (NotSignedIn, NotAllowed):
        for throttle, who in limits.items():
            throttle.count(who)
        raise


def sign_in(secret: str) -> None:
    """Take the host's key, the scorers' key or the PIN, and remember this browser."""
    serving = server().serving
    setup = serving.real.event.setup
    if _same(secret, serving.host_key):
        _give_cookie(_HOST_COOKIE, _digest(serving.host_key))
        return
    if not _same(secret, setup.scorer_key):
        with guessing_pin():  # only the PIN is short enough to guess
            if not _same(secret.replace(" ", ""), setup.pin):
                raise NotSignedIn(
                    "wrong_pin", _("That PIN or key is wrong. Check the host console.")
                )
    if device() not in setup.tablets:
        paired = TabletPaired(setup.last_tablet + 1, device())
        serving.real.write(lambda: Decision([paired]), tablet_label(paired.number))


def check_origin() -> None:
    """A page from elsewhere must not write with this browser's cookies."""
    if request.method in ("GET", "HEAD", "OPTIONS") or _bearer() is not None:
        return
    origin = request.headers.get("Origin")
    if origin is not None and origin.partition("://")[2] != request.host:
        raise NotAllowed("wrong_origin", _("That request came from another site's page."))


def send_cookies(response: Response) -> Response:
    for name, value in g.get("cookies", {}).items():
        # Lax, because Strict would withhold the cookie when a QR code opens the page.
        response.set_cookie(
            name, value, _COOKIE_SECONDS, secure=request.is_secure, httponly=True, samesite="Lax"
        )
    return response


def _bearer() -> str | None:
    scheme, __, key = request.headers.get("Authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None


def _give_cookie(name: str, value: str) -> str:
    g.setdefault("cookies", {})[name] = value
    return value


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def _same(given: str, secret: str) -> bool:
    alike = hmac.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))
    return alike and bool(secret)
