"""The console's pages, in the order that its navigation lists them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from facilitator.web.console import afterwards, before, during, season
from facilitator.web.sides import Side
from facilitator.web.site import game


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
    Page("setup", "Set up", "Before", before.setup),
    Page("players", "Players", "Before", before.players),
    Page("teams", "Teams", "Before", before.teams, Side.SETUP, _has_teams),
    Page("themes", "Themes", "Before", before.themes),
    Page("print", "Print", "Before", None),
    Page("devices", "Devices", "Before", before.devices),
    Page("game", "Game", "During", during.play, Side.PLAY),
    Page("words", "Words", "During", during.words, Side.PLAY),
    Page("points", "Points", "During", during.points, Side.PLAY, _has_extras),
    Page("wall", "Wall", "During", dict, Side.REAL),
    Page("jam", "Letter Jam", "During", during.letter_jam, Side.REAL),
    Page("event", "Results", "Afterwards", afterwards.results),
    Page("season", "Season", "Afterwards", season.values, Side.REAL),
    Page("events", "My events", "Afterwards", afterwards.my_events, Side.REAL),
)
BY_NAME = {page.name: page for page in PAGES}
