"""An event's results as CSV or JSON."""

import csv
import json
import re
from dataclasses import asdict
from io import StringIO

from facilitator.event import Event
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
    return json.dumps(results, ensure_ascii=False, indent=2).encode() + b"\n"


def as_csv(event: Event) -> bytes:
    rounds = [past.number for past in event.game.rounds]
    text = StringIO()
    # Quoted, so that a semicolon in a name cannot start a new cell in a European Excel.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    per_round = [f"Round {n} {part}" for n in rounds for part in ("word", "on theme", "points")]
    writer.writerow(["Rank", "Number", "Name", "Total", *per_round])
    for rank, total, player in Lens(event, staff=True).standings():
        name = f"'{player.name}" if _NOT_LEFT_ALONE.fullmatch(player.name) else player.name
        row: list[str | int] = [rank, player.number, name, total]
        for entry in map(player.entries.get, rounds):
            if entry and not entry.parked:
                row += [entry.word, "yes" if entry.themed else "no", entry.points]
            else:
                row += ["", "", ""]
        writer.writerow(row)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
