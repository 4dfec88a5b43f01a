"""The console's routes, and its pages in the order that its navigation lists them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from flask import redirect, request
from flask.typing import ResponseReturnValue

from facilitator.languages import N_
from facilitator.web.access import Role
from facilitator.web.routes import answers
from facilitator.web.screens.console import afterwards, before, during
from facilitator.web.screens.console.controls import draw_controls
from facilitator.web.screens.pages import ForStaff, render
from facilitator.web.state import Meant, game, meaning, now, server, writer

BEFORE, DURING, AFTERWARDS = N_("Before"), N_("During"), N_("Afterwards")


class Page(NamedTuple):
    name: str  # in ?tab=, and of its template in its group's folder
    label: str
    group: str
    context: Callable[[], object] | None  # None for a page with a route of its own
    meant: Meant = Meant.USUALLY_REAL
    is_offered: Callable[[], bool] = lambda: True  # the others are out of sight until wanted

    @property
    def path(self) -> str:
        return f"/host?tab={self.name}" if self.context else f"/{self.name}"


def _has_teams() -> bool:
    return game().plan.teams or bool(game().teams)


def _has_extras() -> bool:
    return _has_teams() or bool(game().adjustments or game().prizes)


PAGES = (
    Page("setup", N_("Set up"), BEFORE, before.SetUp),
    Page("players", N_("Players"), BEFORE, before.players),
    Page("teams", N_("Teams"), BEFORE, before.Teams, Meant.USUALLY_REAL, _has_teams),
    Page("themes", N_("Themes"), BEFORE, before.Themes),
    Page("print", N_("Print"), BEFORE, None),
    Page("devices", N_("Devices"), BEFORE, before.Devices),
    Page("game", N_("Game"), DURING, during.Play, Meant.ON_SHOW),
    Page("words", N_("Words"), DURING, during.Words, Meant.ON_SHOW),
    Page("points", N_("Points"), DURING, during.Points, Meant.ON_SHOW, _has_extras),
    Page("wall", N_("Wall"), DURING, object, Meant.REAL),
    Page("jam", N_("Letter Jam"), DURING, during.LetterJam, Meant.REAL),
    Page("event", N_("Results"), AFTERWARDS, afterwards.Results),
    Page("season", N_("Season"), AFTERWARDS, afterwards.Season, Meant.REAL),
    Page("events", N_("My events"), AFTERWARDS, afterwards.MyEvents, Meant.REAL),
)
BY_NAME = {page.name: page for page in PAGES}


class Frame:
    """What is around every page: the navigation, and the controls."""

    console_pages = PAGES

    def __init__(self, tab: str) -> None:
        self.here = BY_NAME[tab]

    def controls(self) -> str:
        return draw_controls(self.here.name)


@dataclass
class Column:
    beside_rehearsal: bool


@answers("GET /host", Role.HOST, Meant.ON_SHOW)
def console() -> ResponseReturnValue:
    usual = BY_NAME["setup" if game().phase(now()) == "lobby" else "game"]
    shown = BY_NAME.get(request.args.get("tab", ""), usual)
    if not shown.context:
        return redirect(shown.path)
    with meaning(shown.meant):
        page = shown.context()  # first, since it may yield
        column = Column(writer() is not server().serving.on_show and not server().demo)
        return render("console/page.html", ForStaff(), Frame(shown.name), column, page)


@answers("GET /host/controls", Role.HOST, Meant.ON_SHOW)
def controls_alone() -> str:
    return draw_controls("print")
