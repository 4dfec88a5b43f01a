"""The values of the pages for getting ready."""

from collections import defaultdict
from typing import Any

from flask import request

from facilitator import referee
from facilitator.angrygrams import names
from facilitator.angrygrams.players import MOST_REMOVED, clashes
from facilitator.angrygrams.state import Player
from facilitator.web.api.rounds import themes_by_tag, upcoming_theme
from facilitator.web.console.lists import PAGE, matching_players, paged
from facilitator.web.site import event, game, site
from facilitator.web.turns import in_slices
from facilitator.words import library


def setup() -> dict[str, Any]:
    return {
        "walls": list(site().push.on("wall").values()),
        "staffing": site().venue.real.event.house,
    }


def players() -> dict[str, Any]:
    numbers = matching_players()
    found = [player for number, player in sorted(game().players.items()) if number in numbers]
    if duplicate := game().players.get(request.args.get("merge", 0, int)):
        return _merging(duplicate, found)
    if "tidy" in request.args:
        wordless = sorted((p for p in found if not p.entries), key=lambda p: -p.added_at)
        return {"view": "tidy", "items": wordless[:MOST_REMOVED], "wordless": len(wordless)}
    phones = defaultdict(list)
    for phone, number in game().phones.items():
        phones[game().player(number).number].append(phone)
    online = {listener.device for listener in site().push.listeners.values()}
    return paged(found) | {"view": "list", "phones": phones, "online": online}


def _merging(duplicate: Player, found: list[Player]) -> dict[str, Any]:
    others = in_slices(player for player in found if player is not duplicate)
    likeliest = names.likeliest(duplicate.name, others, PAGE)
    into = game().players.get(request.args.get("into", 0, int))
    return {
        "view": "merge",
        "duplicate": duplicate,
        "into": None if into is duplicate else into,
        "clashes": clashes(duplicate, into) if into else [],
        "items": likeliest,
    }


def themes() -> dict[str, Any]:
    return {
        "library": themes_by_tag(),
        "library_size": len(library.packs()),
        "next_theme": upcoming_theme(),
        "has_hints": lambda text: referee.theme_of(event(), text).has_hints,
    }


def devices() -> dict[str, Any]:
    push = site().push
    phones = {listener.device for listener in (push.on("phone") | push.on("jam")).values()}
    owners = {owner.number: owner for owner in map(game().phone_owner, phones) if owner}
    return setup() | {
        "scorers": {listener.device: listener for listener in push.on("scorer").values()},
        "phones": phones,
        "players_online": [owner for _, owner in sorted(owners.items())],
    }
