"""An event's results, or a season's table, as CSV or JSON."""

import csv
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from decimal import Decimal
from io import StringIO
from typing import Any

from facilitator.angrygrams import tally
from facilitator.angrygrams.state import Adjustment, Game, Player, Prize, Round
from facilitator.angrygrams.teams.scores import TeamStanding
from facilitator.event import Event
from facilitator.letterjam.results import Result
from facilitator.public.view import View
from facilitator.seasons.season import Season

Cell = str | int | Decimal
Columns = dict[str, list[Cell]]  # by heading

# A spreadsheet would run these as formulas, or turn them into numbers and dates.
_NOT_LEFT_ALONE = re.compile(r"[=+\-@＝＋－＠].*|\d[\d\s.,:/%eE+-]*")


def as_json(event: Event) -> bytes:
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
    return _json(results)


def _jam_game(game: Result) -> dict[str, Any]:
    values = {name: value for name, value in asdict(game).items() if name != "overruled"}
    return values | {"won": game.won, "score": game.score}


def as_csv(event: Event) -> bytes:
    """One table, a row a player. Columns for teams and the like are there only if they are used."""
    game, view = event.game, View(event, staff=True)
    standings = view.standings()
    players = [row.player for row in standings]
    columns: Columns = {
        "Rank": [row.rank for row in standings],
        "Number": [player.number for player in players],
        "Name": [_as_text(player.name) for player in players],
        "Total": [row.total for row in standings],
    }
    for past in game.rounds:
        columns |= _round_columns(past, players)
    columns |= _player_extras(game, players)
    if game.teams:
        columns |= _team_columns(game, view.team_standings(), players)
    return _csv(list(columns), zip(*columns.values(), strict=True))


def _round_columns(past: Round, players: list[Player]) -> Columns:
    entries = (player.entries.get(past.number) for player in players)
    scored = [None if entry and entry.parked else entry for entry in entries]
    columns: Columns = {
        "word": [entry.word if entry else "" for entry in scored],
        "on theme": [("yes" if entry.themed else "no") if entry else "" for entry in scored],
    }
    if past.multiplier != 1:
        columns["multiplier"] = [past.multiplier] * len(players)
    columns["points"] = [entry.points if entry else "" for entry in scored]
    return {f"Round {past.number} {part}": cells for part, cells in columns.items()}


def _player_extras(game: Game, players: list[Player]) -> Columns:
    columns: Columns = {}
    if any(player.adjustments for player in players):
        columns["Adjustments"] = [tally.total(player.adjustments) for player in players]
        columns["Adjustment reasons"] = [_reasons(player.adjustments) for player in players]
    if won := [(game.find_player(p.player), p.title) for p in game.prizes.values() if p.player]:
        columns["Prizes"] = [_joined(title for to, title in won if to is p) for p in players]
    return columns


def _team_columns(game: Game, table: list[TeamStanding], players: list[Player]) -> Columns:
    """The team table, repeated on each member's row."""
    figures: dict[str, dict[int | None, Cell]] = {
        "Team": {row.team.id: _as_text(row.team.name) for row in table},
        "Team rank": {row.team.id: row.rank for row in table},
        "Team score": {row.team.id: row.score for row in table},
    }
    given = {team: [a for a in game.adjustments.values() if a.team == team] for team in game.teams}
    if any(given.values()):
        figures["Team adjustments"] = {team: tally.total(own) for team, own in given.items()}
        figures["Team adjustment reasons"] = {team: _reasons(own) for team, own in given.items()}
    if won := [prize for prize in game.prizes.values() if prize.team]:
        figures["Team prizes"] = {t: _joined(p.title for p in won if p.team == t) for t in given}
    return {name: [cells.get(p.team, "") for p in players] for name, cells in figures.items()}


def _reasons(adjustments: Iterable[Adjustment]) -> str:
    return _joined(f"{one.reason} ({one.points:+})" for one in adjustments)


def _joined(texts: Iterable[str]) -> str:
    return _as_text("; ".join(texts))


def _recipient(game: Game, given: Adjustment | Prize) -> dict[str, Any]:
    player = game.find_player(given.player)
    team = game.teams[given.team].name if given.team else None
    return {"id": given.id, "player": player.number if player else None, "team": team}


def season_json(season: Season) -> bytes:
    events = [{"id": e.id, "title": e.title, "date": e.day.isoformat()} for e in season.events]
    players = [
        {"name": r.name, "rank": r.rank, "total": r.total, "events": r.events, "wins": r.wins}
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


def season_csv(season: Season) -> bytes:
    return _csv(
        ["Rank", "Name", "Total", "Events", "Wins"],
        [[row.rank, _as_text(row.name), row.total, row.events, row.wins] for row in season.rows],
    )


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_LEFT_ALONE.fullmatch(name) else name


def _json(values: dict[str, Any]) -> bytes:
    return json.dumps(values, ensure_ascii=False, indent=2).encode() + b"\n"


def _csv(headings: list[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    text = StringIO()
    # Quoted, so that a semicolon in a name cannot start a new cell in a European Excel.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([headings, *rows])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
