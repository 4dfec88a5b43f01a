"""The projector's page."""

from flask import Blueprint, request

from facilitator.angrygrams.awards.honours import Award
from facilitator.public import handouts
from facilitator.public.scenes import Scenes, jam_slide, scene_of
from facilitator.public.view import View
from facilitator.seasons.public_table import season_board
from facilitator.web.live.push import spotlight_json
from facilitator.web.screens.pages import render
from facilitator.web.state import event, game, now, real_event, server
from facilitator.web.turns import in_slices

routes = Blueprint("wall", __name__)


@routes.get("/wall")
def page() -> str:
    with server().wall_turns.take():
        return _page(server().awards.so_far(event))


def _page(awards: list[Award]) -> str:
    scene = scene_of(event(), now())
    # Pages turned during an earlier scene do not count, so each begins at its first.
    act = f"{scene}-{len(game().rounds)}"
    turn = max(0, request.args.get("page", 0, int)) if request.args.get("of", act) == act else 0
    values = Scenes(event(), turn, awards).values(scene)
    # These two are the real event's even in a rehearsal, and span the folder.
    if scene == "jam":
        values |= jam_slide(real_event(), server().folder.jam_results(), turn)
    if scene == "season":
        events, served = server().folder.summaries(), server().serving.real.origin
        wanted = real_event().setup.show.season
        values["season"] = season_board(events, served, real_event(), wanted, turn, in_slices)
    latest = values.pop("latest", None)
    view, given = View(event()), handouts.just_made(game(), now())
    return render(
        "wall",
        view,
        news=handouts.handout(view, game(), given)
        if given and view.shows_adjustment(given)
        else None,
        act=act,
        step=game().finale_shows or "",
        latest=spotlight_json(latest) if latest else None,
        preview="preview" in request.args,
        **values,
    )
