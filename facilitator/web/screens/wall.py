"""The projector's page."""

from dataclasses import dataclass

from flask import request

from facilitator.public import handouts
from facilitator.public.brawl import brawl
from facilitator.public.jam import jam_scene
from facilitator.public.scene_values import Scene
from facilitator.public.scenes import Scenes, scene_of
from facilitator.public.spotlight import spotlight
from facilitator.public.view import View
from facilitator.seasons.public_table import SeasonBoard, jam_record_holders, season_board
from facilitator.web.access import Role
from facilitator.web.live.push import spotlight_json
from facilitator.web.routes import answers
from facilitator.web.screens.pages import render
from facilitator.web.state import Meant, event, game, now, real_event, server
from facilitator.web.turns import in_slices


@dataclass
class SeasonSlide(Scene):
    season: SeasonBoard


class Wall:
    """What is around every scene."""

    def __init__(self, scene: str, act: str) -> None:
        view, given = View(event()), handouts.just_made(game(), now())
        shown = given and view.shows_adjustment(given)
        words = game().scored_in(len(game().rounds)) if scene == "play" else []
        latest = spotlight(view, game(), words[-1]) if words else None
        self.news = handouts.handout(view, game(), given) if given and shown else None
        self.latest = spotlight_json(latest) if latest else None
        self.brawl = brawl(event()) if scene == "play" and game().on_phones else None
        self.act, self.step = act, game().finale or ""
        self.counted = game().counts
        self.preview = "preview" in request.args


@answers("GET /wall", Role.GUEST, Meant.ON_SHOW)
def page() -> str:
    with server().wall_turns.take():
        scene = scene_of(event(), now())
        # Pages turned during an earlier scene do not count, so each begins at its first.
        act = f"{scene}-{len(game().rounds)}-{game().finale or ''}"
        turn = request.args.get("page", 0, int) if request.args.get("of", act) == act else 0
        return render("wall/page.html", _scene(scene, max(0, turn)), Wall(scene, act))


def _scene(name: str, turn: int) -> Scene:
    """Two slides are the real event's even in a rehearsal, and span the folder."""
    if name == "jam":
        records = jam_record_holders(server().folder.jam_games(), real_event())
        return jam_scene(real_event(), records, turn)
    if name == "season":
        events, served = server().folder.summaries(), server().serving.real.origin
        wanted = real_event().setup.show.season
        return SeasonSlide(
            name, season_board(events, served, real_event(), wanted, turn, in_slices)
        )
    return Scenes(event(), turn).values(name)
