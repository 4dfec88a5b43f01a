"""An event's results, or a season's table, as JSON."""

import json
from dataclasses import asdict
from typing import Any

from facilitator.angrygrams.state import Adjustment, Game, Prize
from facilitator.event import Event
from facilitator.letterjam.results import Result
from facilitator.public import word_lists
from facilitator.public.view import View
from facilitator.seasons.season import Season


def of_event(event: Event) -> bytes:
    game, view = event.game, View(event, staff=True)
    results = {
        "title": event.title,
        "rounds": [
            {"round": past.number, "theme": past.theme, "multiplier": past.multiplier}
            for past in game.rounds
        ],
        "players": view.standings_json(),
        "teams": view.teams_json(),
        "adjustments": [
            _recipient(game, one) | {"round": one.round, "points": one.points, "reason": one.reason}
            for one in game.adjustments.values()
        ],
        "prizes": [_recipient(game, one) | {"title": one.title} for one in game.prizes.values()],
        "jam": list(map(_jam_game, event.jam.history)),
    }
    spelt = [
        {"theme": theme, "word": word, "players": [player.number for player in players]}
        for theme, words in word_lists.who_spelt(event).items()
        for word, players in words.items()
    ]
    return _json(results | ({"word_lists": spelt} if spelt else {}))


def _jam_game(game: Result) -> dict[str, Any]:
    values = {name: value for name, value in asdict(game).items() if name != "overruled"}
    return values | {"won": game.won, "score": game.score}


def _recipient(game: Game, given: Adjustment | Prize) -> dict[str, Any]:
    player = game.find_player(given.player)
    team = game.teams[given.team].name if given.team else None
    return {"id": given.id, "player": player.number if player else None, "team": team}


def of_season(season: Season) -> bytes:
    events = [{"id": e.id, "title": e.title, "date": e.day.isoformat()} for e in season.events]
    players = [
        {"name": r.name, "rank": r.rank, "total": r.total, "events": r.events, "wins": r.wins}
        | ({"which": r.which} if r.which else {})
        for r in season.rows
    ]
    jam = [
        {
            "rank": rank,
            "names": game.names,
            "date": game.day.isoformat(),
            "score": game.result.score,
        }
        for rank, game in season.jam
    ]
    return _json({"name": season.name, "events": events, "players": players, "jam": jam})


def _json(values: dict[str, Any]) -> bytes:
    return json.dumps(values, ensure_ascii=False, indent=2).encode() + b"\n"
