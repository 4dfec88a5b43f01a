"""The console's pages, in the order that its navigation lists them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from facilitator.languages import N_
from facilitator.web.screens.console import afterwards, before, during, season
from facilitator.web.sides import Side
from facilitator.web.state import game


class Page(NamedTuple):
    name: str  # in ?tab=, and of its template in parts/host/
    label: str
    group: str
    values: Callable[[], dict[str, Any]] | None  # None for a page with a route of its own
    side: Side = Side.SETUP  # which event it shows during a rehearsal
    is_offered: Callable[[], bool] = lambda: True  # the others are out of sight until wanted

    @property
    def path(self) -> str:
        return f"/host?tab={self.name}" if self.values else f"/{self.name}"


def _has_teams() -> bool:
    return game().plan.teams or bool(game().teams)


def _has_extras() -> bool:
    return _has_teams() or bool(game().adjustments or game().prizes)


PAGES = (
    Page("setup", N_("Set up"), N_("Before"), before.setup),
    Page("players", N_("Players"), N_("Before"), before.players),
    Page("teams", N_("Teams"), N_("Before"), before.teams, Side.SETUP, _has_teams),
    Page("themes", N_("Themes"), N_("Before"), before.themes),
    Page("print", N_("Print"), N_("Before"), None),
    Page("devices", N_("Devices"), N_("Before"), before.devices),
    Page("game", N_("Game"), N_("During"), during.play, Side.PLAY),
    Page("words", N_("Words"), N_("During"), during.words, Side.PLAY),
    Page("points", N_("Points"), N_("During"), during.points, Side.PLAY, _has_extras),
    Page("wall", N_("Wall"), N_("During"), dict, Side.REAL),
    Page("jam", N_("Letter Jam"), N_("During"), during.letter_jam, Side.REAL),
    Page("event", N_("Results"), N_("Afterwards"), afterwards.results),
    Page("season", N_("Season"), N_("Afterwards"), season.values, Side.REAL),
    Page("events", N_("My events"), N_("Afterwards"), afterwards.my_events, Side.REAL),
)
BY_NAME = {page.name: page for page in PAGES}
