"""The tablet's page."""

import json
import re
from functools import cache
from typing import Any

from flask import redirect, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from facilitator.angrygrams import letters, tally
from facilitator.angrygrams.players import mix_ups, names, phones
from facilitator.angrygrams.state import Player, Team
from facilitator.angrygrams.words.scoring import merged_owners, word_json, word_of
from facilitator.languages import key_rows
from facilitator.public.view import View
from facilitator.settings.declared import MOST_ROUNDS
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.live import tablets
from facilitator.web.routes import answers
from facilitator.web.screens.console.controls import beside_the_desk
from facilitator.web.screens.pages import render
from facilitator.web.state import Meant, event, game, server
from printables.drawing import faces


class Desk:
    def __init__(self) -> None:
        latest, asked = len(game().rounds), request.args.get("round", 0, int)
        rules = {
            "mostRounds": MOST_ROUNDS,
            "points": tally.points_table(letters.WORD_LENGTHS),
            "alphabet": list(game().alphabet),
            "folding": names.folding_table(),
        }
        self.rules, self.face_cycles = _as_data(rules), _face_cycles()
        self.key_rows = key_rows(game().language.code, game().alphabet)
        self.sheet = _as_data(_sheet(asked if 1 <= asked <= latest else latest))
        self.device, self.hosting = access.caller().label, access.caller().role is Role.HOST


@answers("GET /scorer", Role.SCORER, Meant.ON_SHOW)
def page() -> ResponseReturnValue:
    if game().on_phones and "sheet" not in request.args:
        return redirect("/judge")
    if request.args.get("held_in") == server().serving.on_show.id:
        tablets.note_held(_held(request.args.get("held", "")))
    desk = Desk()
    return render("scorer/page.html", desk, *beside_the_desk(desk.hosting))


def _held(report: str) -> dict[int, int]:
    """“2:5,3:1” is five words that wait for round 2, and one for round 3."""
    return {int(n): int(words) for n, words in re.findall(r"(\d{1,3}):(\d{1,5})", report)}


def _sheet(round_number: int) -> dict[str, Any]:
    """One round of the sheet, which the tablet draws with its own unsent words laid over it."""
    # Ordered by number and never by score, so that a word moves no tile.
    players = [player for _, player in sorted(game().players.items())]
    expected = {player.number for player in game().expected_in(round_number)}
    entries = (player.entries.get(round_number) for player in players)
    offers = phones.offers_in(game(), round_number)
    return {
        "event": server().serving.on_show.id,
        "version": event().version,
        "round": round_number,
        "rounds": [
            {
                "theme": past.theme,
                "closed": past.closed,
                "onPaper": past.on_paper,
                "multiplier": past.multiplier,
                "hand": past.hand,
            }
            for past in game().rounds
        ],
        "plannedRounds": game().plan.rounds,
        "nextMultiplier": game().plan.multiplier,
        "nextHand": game().plan.hand,
        "players": [
            (p.number, p.id, p.name, p.withdrawn, p.number in expected, p.total) for p in players
        ],
        "duplicates": [
            {"number": number, "id": merge.duplicate.id, "name": merge.duplicate.name}
            for number, merge in game().merged.items()
        ],
        "resting": [p.number for p in filter(game().is_resting, players)],
        "teams": [_team(team, players) for team in game().teams.values()],
        "warnAbout": " ".join(View(event()).words_to_warn_of()),
        "merged": {old: game().player(old).number for old in game().old_numbers},
        "words": {entry.player: word_of(entry) for entry in entries if entry},
        "offers": {number: offer.word for number, offer in offers.items()},
        "secondPhones": [number for number, offer in offers.items() if offer.from_second_phone],
        "mergedOwners": merged_owners(game(), round_number),
        "mixUps": [
            {
                "player": player.number,
                "strays": list(map(_stray, strays)),
                "namesake": namesake and namesake.number,
            }
            for player, strays, namesake in mix_ups.unsettled(game())
        ],
    }


def _stray(stray: mix_ups.Stray) -> dict[str, Any]:
    entry, played_by = stray
    return {
        "round": entry.round,
        "player": entry.player,
        "word": word_json(entry),
        "playedBy": played_by and played_by.number,
        "theirs": played_by and word_json(played_by.entries.get(entry.round)),
    }


def _team(team: Team, players: list[Player]) -> dict[str, Any]:
    look = faces.face(0, team.colour)
    members = [player.number for player in players if player.team == team.id]
    return {"name": team.name, "colour": look.colour, "emblem": look.emblem, "members": members}


@cache
def _face_cycles() -> Markup:
    """Each feature repeats every few numbers, so one turn of each gives the tablet every face."""
    looks = map(faces.face, range(200))
    features = zip(*((f.colour, f.tilt, f.scowl, f.grin, *f.parts) for f in looks), strict=True)
    return _as_data(
        [next(run[:n] for n in range(1, len(run)) if run[n:] == run[:-n]) for run in features]
    )


def _as_data(values: object) -> Markup:
    """JSON for a script element, which a name must not be able to end."""
    text = json.dumps(values, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("<", "\\u003c"))
