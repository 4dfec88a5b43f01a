"""The projector's page."""

import math
from typing import Any

from flask import Blueprint, request

from facilitator import referee
from facilitator.angrygrams import honours
from facilitator.angrygrams.standings import Standing
from facilitator.lens import Lens
from facilitator.letterjam.results import best_scores
from facilitator.letterjam.sight import progress
from facilitator.web.pages import render
from facilitator.web.site import event, game, now, site

routes = Blueprint("wall", __name__)

ROWS = 20
PINNED = 5
COLUMNS = 5
FEED = 4


@routes.get("/wall")
def page() -> str:
    with site().wall_turns.take():
        return _page(site().awards.so_far(game))


def _page(awards: list[honours.Award]) -> str:
    lens, scene = Lens(event()), _scene()
    values: dict[str, Any] = {}
    if scene == "sheet":
        values = _sheet(lens)
    elif scene == "finale":
        values = {"podium": honours.podium(game()), "revealed": _finale_so_far()}
    elif scene == "jam":
        tables = [(progress(table), lens.seat_names(table)) for table in event().jam.in_play()]
        values = {"tables": tables, "best": best_scores(event().jam.history)}
    return render("wall", lens, scene=scene, awards=awards, **values)


def _scene() -> str:
    phase, slide = game().phase(now()), event().house.show.slide
    # A slide left up by mistake must never hide the clock.
    if slide != "game" and not game().open_round:
        return slide
    if phase == "finale":
        step = _finale_so_far()[-1]
        return step if step in ("awards", "sheet") else "finale"
    return phase if phase in ("lobby", "draw") else "sheet"


def _finale_so_far() -> list[str]:
    return event().derived(honours.finale_so_far)


def _sheet(lens: Lens) -> dict[str, Any]:
    rows, played = lens.standings(), len(game().rounds)
    last_round = played if game().finale_step is not None else game().plan.rounds
    first = max(1, played - COLUMNS + 1)
    leaders = [row.player for row in rows[:2] if row.rank == 1 and row.total and lens.shows_totals]
    values = _page_of(rows, PINNED if lens.shows_totals else 0) | {
        "columns": range(first, min(first + COLUMNS, last_round + 1)),
        "leader": leaders[0] if len(leaders) == 1 else None,
    }
    if game().open_round:
        expected = game().expected_in(played)
        scored = sum(played in player.entries for player in expected)
        feed = game().scored_in(played)[-FEED:][::-1]
        return values | {"feed": feed, "scored": scored, "expected": len(expected)}
    if game().finale_step is not None:
        return values | {"podium": honours.podium(game())}
    return values | {
        "best": honours.best_word(game(), played),
        "climber": honours.biggest_climber(game(), played) if lens.shows_totals else None,
        "missed": referee.room_missed(event(), game().rounds[-1]),
    }


def _page_of(rows: list[Standing], pinned: int) -> dict[str, Any]:
    if len(rows) <= ROWS:
        return {"rows": rows, "pinned": 0, "page": 0, "pages": 1}
    per_page = ROWS - pinned
    pages = math.ceil((len(rows) - pinned) / per_page)
    number = request.args.get("page", 0, int) % pages
    shown = rows[:pinned] + rows[pinned + number * per_page :][:per_page]
    return {"rows": shown, "pinned": pinned, "page": number, "pages": pages}
