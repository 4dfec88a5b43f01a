"""The tablet's page."""

from functools import lru_cache

from flask import Blueprint, current_app, request
from markupsafe import Markup

from facilitator.angrygrams.planning import MOST_PLAYERS
from facilitator.angrygrams.state import Entry
from facilitator.lens import Lens
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.pages import render, staff_page
from facilitator.web.site import event, game

routes = Blueprint("scorer", __name__)


@routes.get("/scorer")
@staff_page(Role.SCORER)
def page() -> str:
    latest = len(game().rounds)
    asked = request.args.get("round", 0, int)
    chosen = asked if 1 <= asked <= latest else latest
    # Ordered by number and never by score, so that a word moves no tile.
    tiles = (
        _tile(number, p.name, p.withdrawn, p.entries.get(chosen), p.offers.get(chosen))
        for number, p in sorted(game().players.items())
    )
    return render(
        "scorer",
        Lens(event(), staff=True),
        chosen=chosen,
        tiles=Markup("".join(tiles)),
        waiting=len(game().yet_to_score(chosen)),
        device=access.caller().label,
    )


@lru_cache(maxsize=2 * MOST_PLAYERS)
def _tile(number: int, name: str, withdrawn: bool, entry: Entry | None, offer: str | None) -> str:
    """Cached: every tablet fetches every tile after each word, and only one has changed."""
    template = current_app.jinja_env.get_template("parts/scorer/tile.html")
    return template.render(number=number, name=name, withdrawn=withdrawn, entry=entry, offer=offer)
