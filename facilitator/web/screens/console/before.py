"""The values of the pages for getting ready."""

from collections import defaultdict
from typing import Any

from flask import request

from facilitator.angrygrams.players import names
from facilitator.angrygrams.players.editing import MOST_REMOVED, clashes
from facilitator.angrygrams.players.phones import is_confirmed
from facilitator.angrygrams.state import Player
from facilitator.angrygrams.teams import forming
from facilitator.angrygrams.teams.scores import team_standings
from facilitator.languages import languages
from facilitator.referee import rulings
from facilitator.web.api.rounds import themes_by_tag, upcoming_theme
from facilitator.web.screens.console.lists import PAGE, matching_players, paged
from facilitator.web.state import event, game, real_event, server
from facilitator.web.turns import in_slices


def setup() -> dict[str, Any]:
    return {
        "languages": languages().values(),
        "walls": list(server().push.on("wall").values()),
        "staffing": real_event().setup,
        "scorers": {listener.device: listener for listener in server().push.on("scorer").values()},
    }


def players() -> dict[str, Any]:
    numbers = matching_players()
    found = [player for number, player in sorted(game().players.items()) if number in numbers]
    if duplicate := game().players.get(request.args.get("merge", 0, int)):
        return _merging(duplicate, found)
    if "tidy" in request.args:
        wordless = sorted((p for p in found if not p.has_score), key=lambda p: -p.added_at)
        return {"part": "tidy", "items": wordless[:MOST_REMOVED], "wordless": len(wordless)}
    phones = defaultdict(list)
    for phone, number in game().phones.items():
        phones[game().player(number).number].append(phone)
    online = {listener.device for listener in server().push.listeners.values()}
    unconfirmed = {phone for phone in game().second_phones if not is_confirmed(game(), phone)}
    shown = {"part": "list", "phones": phones, "online": online, "unconfirmed": unconfirmed}
    return paged(found) | shown


def _merging(duplicate: Player, found: list[Player]) -> dict[str, Any]:
    others = in_slices(player for player in found if player is not duplicate)
    likeliest = names.likeliest(duplicate.name, others, PAGE)
    into = game().players.get(request.args.get("into", 0, int))
    return {
        "part": "merge",
        "duplicate": duplicate,
        "into": None if into is duplicate else into,
        "clashes": clashes(duplicate, into) if into else [],
        "items": likeliest,
    }


def teams() -> dict[str, Any]:
    members: dict[int | None, list[Player]] = {team: [] for team in (None, *game().teams)}
    for _, player in sorted(game().players.items()):
        members[player.team if game().team_of(player) else None].append(player)
    return {
        # As they were made, so that no row moves when a word is scored.
        "rows": sorted(event().derived(team_standings), key=lambda row: row.team.id),
        "members": members,
        "most": PAGE,
        "colours": range(forming.COLOURS // (2 if len(game().teams) <= 12 else 1)),
    }


def themes() -> dict[str, Any]:
    return {
        "library": themes_by_tag(),
        "library_size": len(rulings.words_of(event()).packs()),
        "next_theme": upcoming_theme(),
        "has_hints": lambda text: rulings.theme_of(event(), text).has_hints,
    }


def devices() -> dict[str, Any]:
    push = server().push
    phones = {listener.device for listener in (push.on("phone") | push.on("jam")).values()}
    owners = {owner.number: owner for owner in map(game().phone_owner, phones) if owner}
    return setup() | {
        "phones": phones,
        "players_online": [owner for _, owner in sorted(owners.items())],
    }
