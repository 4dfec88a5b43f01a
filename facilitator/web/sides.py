"""Which event each route means during a rehearsal. A route that is not here cannot be served."""

from collections.abc import Iterable
from enum import Enum, auto


class Side(Enum):
    REAL = auto()  # always the real event
    SETUP = auto()  # the real event, unless the request names the rehearsal or this is a demo
    PLAY = auto()  # the event on show, unless the request names the real one


# By blueprint, or by endpoint where one differs from the rest of its blueprint.
_SIDES = {
    Side.REAL: """
        static look print print_api jam jam_api jam_scores_api events_api seasons_api room_api
        words_api quit_api reports_api.backup reports_api.has_answered
    """,
    Side.SETUP: """
        phone players_api guests_api teams_api occasion_api entries_api.offer reports_api.export
        rounds_api.change_plan rounds_api.change_themes
    """,
    Side.PLAY: """
        wall scorer host rounds_api entries_api sheet_api extras_api clicker_api
        words_api.check words_api.accept_rulings reports_api.state reports_api.standings
    """,
}
_SIDE_BY_NAME = {name: side for side, names in _SIDES.items() for name in names.split()}


def sides_of(endpoints: Iterable[str]) -> dict[str, Side]:
    return {
        endpoint: _SIDE_BY_NAME.get(endpoint) or _SIDE_BY_NAME[endpoint.partition(".")[0]]
        for endpoint in endpoints
    }
