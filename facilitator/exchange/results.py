"""An event's results, or a season's table, as CSV or JSON."""

import csv
import json
import re
from dataclasses import asdict
from io import StringIO
from typing import Any

from facilitator.event import Event
from facilitator.history.season import Season
from facilitator.lens import Lens

# A spreadsheet would run these as formulas, or turn them into numbers and dates.
_NOT_LEFT_ALONE = re.compile(r"[=+\-@＝＋－＠].*|\d[\d\s.,:/%eE+-]*")


def as_json(event: Event) -> bytes:
    jam = [asdict(game) | {"won": game.won, "score": game.score} for game in event.jam.history]
    results = {
        "title": event.title,
        "rounds": [{"round": past.number, "theme": past.theme} for past in event.game.rounds],
        "players": Lens(event, staff=True).standings_json(),
        "jam": jam,
    }
    return _json(results)


def as_csv(event: Event) -> bytes:
    rounds = [past.number for past in event.game.rounds]
    per_round = [f"Round {n} {part}" for n in rounds for part in ("word", "on theme", "points")]
    rows: list[list[str | int]] = []
    for rank, total, player in Lens(event, staff=True).standings():
        row: list[str | int] = [rank, player.number, _as_text(player.name), total]
        for entry in map(player.entries.get, rounds):
            if entry and not entry.parked:
                row += [entry.word, "yes" if entry.themed else "no", entry.points]
            else:
                row += ["", "", ""]
        rows.append(row)
    return _csv(["Rank", "Number", "Name", "Total", *per_round], rows)


def season_json(season: Season) -> bytes:
    events = [{"id": e.id, "title": e.title, "date": e.day.isoformat()} for e in season.events]
    players = [
        {"name": r.name, "rank": r.rank, "total": r.total, "events": r.events, "wins": r.wins}
        for r in season.rows
    ]
    return _json({"name": season.name, "events": events, "players": players})


def season_csv(season: Season) -> bytes:
    return _csv(
        ["Rank", "Name", "Total", "Events", "Wins"],
        [[row.rank, _as_text(row.name), row.total, row.events, row.wins] for row in season.rows],
    )


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_LEFT_ALONE.fullmatch(name) else name


def _json(values: dict[str, Any]) -> bytes:
    return json.dumps(values, ensure_ascii=False, indent=2).encode() + b"\n"


def _csv(headings: list[str], rows: list[list[str | int]]) -> bytes:
    text = StringIO()
    # Quoted, so that a semicolon in a name cannot start a new cell in a European Excel.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([headings, *rows])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
