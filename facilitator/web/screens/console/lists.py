"""Searching and paging, for the console's long lists."""

import math
from typing import Any, TypeVar

from flask import request

from facilitator.angrygrams.players import names
from facilitator.web.state import game
from facilitator.web.turns import in_slices

T = TypeVar("T")
PAGE = 30


def paged(items: list[T]) -> dict[str, Any]:
    pages = max(1, math.ceil(len(items) / PAGE))
    number = min(max(1, request.args.get("page", 1, int)), pages)
    return {"items": items[(number - 1) * PAGE : number * PAGE], "page": number, "pages": pages}


def searched_for() -> str:
    return request.args.get("q", "").strip()


def matching_players() -> set[int]:
    wanted, players = searched_for(), list(game().players.values())
    if wanted.isdecimal():
        return {player.number for player in players if wanted == str(player.number)}
    return {p.number for p in in_slices(players) if not wanted or names.closeness(wanted, p.name)}
