"""A player's pages: joining, and their own game."""

from typing import Any

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from facilitator.angrygrams import letters, tally
from facilitator.angrygrams.on_phones import fights
from facilitator.angrygrams.players import phones
from facilitator.angrygrams.players.joining import HIGHEST_NUMBER, is_free
from facilitator.letterjam.seat_view import progress
from facilitator.public.hand import own_hand
from facilitator.public.own_game import own_game
from facilitator.public.people import person
from facilitator.public.view import View
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.routes import answers
from facilitator.web.screens.pages import home_instead, render
from facilitator.web.state import Meant, event, game, now, server, writer


class Badge:
    """The one that was scanned, if any."""

    def __init__(self, parameter: str) -> None:
        asked = request.args.get(parameter, 0, int)
        self.badge = asked if 1 <= asked <= HIGHEST_NUMBER else None
        self.badge_is_free = bool(self.badge) and is_free(game(), asked)
        self.rehearsal = _rehearsal()


class JoinForm(Badge):
    def __init__(self) -> None:
        super().__init__("number")
        view, owner = View(event()), game().find_player(self.badge)
        self.badge_owner = person(view, owner) if owner and view.name(owner) == owner.name else None
        self.expected = [
            p.name for p in game().playing() if not p.arrived and view.name(p) == p.name
        ]
        self.ask_badge, self.highest_badge = game().plan.ask_badge, game().plan.reserved
        self.was = request.args.get("was")  # before its page led back here
        self.anyone = bool(game().players)


class OwnPage(Badge):
    def __init__(self, phone: str) -> None:
        super().__init__("badge")
        self.me = own_game(event(), phone, now())
        session = event().jam.session
        theirs = (
            progress(table)
            for table in (session.tables if session else ())
            for seat in table.playing
            if game().find_player(seat.player) is game().phone_owner(phone)
        )
        self.jam_table = next(theirs, None)


class OnPhones:
    def __init__(self, phone: str) -> None:
        current = game().open_round
        times = current.multiplier if current else game().plan.multiplier
        self.points = tally.points_table(letters.WORD_LENGTHS)["byMultiplier"][times]
        self.own_hand, self.tag = own_hand(event(), phone, now()), phones.tag(phone)
        self.alphabet, self.code_length = game().alphabet, fights.CODE_LENGTH


class Trial:
    def __init__(self) -> None:
        self.is_the_laptop = server().network.is_own(access.address())


@answers("GET /", Role.GUEST, Meant.USUALLY_REAL, own_language=True)
def home() -> str:
    return render("shared/home.html")


@answers("GET /try", Role.GUEST, Meant.REAL, own_language=True)
def try_a_phone() -> str:
    """Asking for it is what tells the console, as asking for any page would."""
    return render("shared/try.html", Trial())


@answers("GET /join", Role.GUEST, Meant.USUALLY_REAL, own_language=True)
def join() -> ResponseReturnValue:
    if instead := home_instead():
        return instead
    with server().phone_turns.take():
        if game().phone_owner(access.device()):
            return redirect(
                url_for("screens.phone.me", badge=Badge("number").badge, event=_rehearsal())
            )
        return render("phone/join.html", JoinForm())


@answers("GET /me", Role.GUEST, Meant.USUALLY_REAL, own_language=True)
def me() -> ResponseReturnValue:
    if instead := home_instead():
        return instead
    with server().phone_turns.take():
        if not (phone := access.known_device()) or phone not in game().phones:
            was = "rehearsing" if "event" in request.args else "playing" if phone else None
            asked: dict[str, Any] = {
                "number": Badge("badge").badge,
                "event": _rehearsal(),
                "was": was,
            }
            return redirect(url_for("screens.phone.join", **asked))
        hand = [OnPhones(phone)] if game().on_phones else []
        return render("phone/page.html", OwnPage(phone), *hand)


def _rehearsal() -> str | None:
    """Its id, if this phone has asked for it. Links must then carry that on."""
    return writer().id if writer() is server().serving.rehearsal and not server().demo else None
