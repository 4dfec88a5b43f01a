"""Searching and paging, for the console's long lists."""

import math
from typing import Generic, TypeVar

from flask import request

from facilitator.angrygrams.players import names
from facilitator.web.state import game
from facilitator.web.turns import in_slices

T = TypeVar("T")

PAGE = 30


class Paged(Generic[T]):
    def __init__(self, everything: list[T]) -> None:
        self.pages = max(1, math.ceil(len(everything) / PAGE))
        self.page = min(max(1, request.args.get("page", 1, int)), self.pages)
        self.items = everything[(self.page - 1) * PAGE : self.page * PAGE]


def searched_for() -> str:
    return request.args.get("q", "").strip()


def matching_players() -> set[int]:
    wanted, players = searched_for(), list(game().players.values())
    if wanted.isdecimal():
        return {player.number for player in players if wanted == str(player.number)}
    return {p.number for p in in_slices(players) if not wanted or names.closeness(wanted, p.name)}
