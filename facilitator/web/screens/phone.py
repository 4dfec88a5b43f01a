"""A player's pages: joining, and their own game."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from facilitator.angrygrams.awards.honours import Award
from facilitator.angrygrams.players.joining import HIGHEST_NUMBER, is_free
from facilitator.public.own_game import own_game
from facilitator.public.people import person
from facilitator.public.view import View
from facilitator.web import access
from facilitator.web.screens.pages import render
from facilitator.web.state import event, game, now, server

routes = Blueprint("phone", __name__)


@routes.get("/")
def home() -> str:
    return render_template(
        "shared/home.html", title=event().title, phones=event().setup.show.phones
    )


def turn_phones_away() -> ResponseReturnValue | None:
    """At an event without phones, each of their pages is the home page, which says so."""
    if event().setup.show.phones:
        return None
    return redirect(url_for("phone.home")) if "live" in request.args else home()


routes.before_request(turn_phones_away)


@routes.get("/join")
def join() -> ResponseReturnValue:
    with server().phone_turns.take():
        return _join_form()


def _join_form() -> ResponseReturnValue:
    badge = _badge("number")
    if game().phone_owner(access.device()):
        return redirect(url_for("phone.me", badge=badge))
    view = View(event())
    expected = [p for p in game().playing() if not p.arrived and view.name(p) == p.name]
    owner = game().find_player(badge)
    return render(
        "phone/join",
        view,
        badge=badge,
        badge_is_free=badge and is_free(game(), badge),
        badge_owner=person(view, owner) if owner and view.name(owner) == owner.name else None,
        expected=[guest.name for guest in expected],
        ask_badge=game().plan.ask_badge,
        highest_badge=game().plan.reserved,
        anyone=bool(game().players),
    )


@routes.get("/me")
def me() -> ResponseReturnValue:
    # Before the turn, so that all who wait can share one working-out.
    awards = server().awards.so_far(event)
    with server().phone_turns.take():
        return _own_game(awards)


def _own_game(awards: list[Award]) -> ResponseReturnValue:
    phone, badge = access.known_device(), _badge("badge")
    if not phone or phone not in game().phones:
        return redirect(url_for("phone.join", number=badge))
    return render(
        "phone",
        View(event()),
        me=own_game(event(), phone, awards, now()),
        badge=badge,
        badge_is_free=badge and is_free(game(), badge),
    )


def _badge(parameter: str) -> int | None:
    asked = request.args.get(parameter, 0, int)
    return asked if 1 <= asked <= HIGHEST_NUMBER else None
