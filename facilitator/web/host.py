"""The host's console: the next step, and one tab for everything else."""

import math
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from flask import Blueprint, request

from facilitator import referee
from facilitator.angrygrams import honours, letters, names, tally
from facilitator.angrygrams.players import MOST_REMOVED, clashes
from facilitator.angrygrams.standings import standings
from facilitator.angrygrams.state import Player
from facilitator.lens import Lens
from facilitator.letterjam.results import best_scores
from facilitator.letterjam.sight import progress
from facilitator.letterjam.state import Table
from facilitator.storage import files
from facilitator.web.access import Role
from facilitator.web.api.rounds import upcoming_theme
from facilitator.web.pages import render, staff_page
from facilitator.web.site import event, game, site
from facilitator.web.turns import in_slices
from facilitator.words import library

routes = Blueprint("host", __name__)
T = TypeVar("T")
PAGE = 30


@routes.get("/host")
@staff_page(Role.HOST)
def page() -> str:
    tab = request.args.get("tab", "") if request.args.get("tab") in _TABS else "game"
    values = _TABS[tab]()  # first, since it may yield
    venue, crowd = site().venue, Lens(event())
    playing = len(game().playing())
    return render(
        "host",
        Lens(event(), staff=True),
        tab=tab,
        crowd=crowd,
        site=site(),
        house=event().house,
        staffing=venue.real.event.house,
        walls=list(site().push.on("wall").values()),
        playing=playing,
        sets_needed=math.ceil(playing * letters.HAND / letters.SET_SIZE),
        expected=len(game().expected_in(len(game().rounds))),
        waiting=game().yet_to_score(len(game().rounds)),
        held_names=[player for player in game().players.values() if crowd.name_waits(player)],
        finale_steps=event().derived(honours.finale_steps),
        finale_so_far=event().derived(honours.finale_so_far),
        points=tally.points,
        next_theme=upcoming_theme(),
        advise=lambda entry: referee.advice(event(), entry.word, game().round(entry.round).theme),
        clock_time=lambda at: time.strftime(
            "%H:%M", time.localtime(at - venue.ledger.clock.offset())
        ),
        **values,
    )


def _paged(items: list[T]) -> dict[str, Any]:
    pages = max(1, math.ceil(len(items) / PAGE))
    number = min(max(1, request.args.get("page", 1, int)), pages)
    return {"items": items[(number - 1) * PAGE : number * PAGE], "page": number, "pages": pages}


def _wanted() -> str:
    return request.args.get("q", "").strip()


def _matching_players() -> set[int]:
    wanted, players = _wanted(), list(game().players.values())
    if wanted.isdecimal():
        return {player.number for player in players if wanted == str(player.number)}
    return {p.number for p in in_slices(players) if not wanted or names.closeness(wanted, p.name)}


def _game_tab() -> dict[str, Any]:
    # Going through them in slices first leaves `split_rulings` only what changed meanwhile.
    for played in in_slices(list(game().rounds)):
        referee.splits_under(event(), played.theme, in_slices)
    return {"leaders": event().derived(standings)[:5], "split": referee.split_rulings(event())}


def _players_tab() -> dict[str, Any]:
    numbers = _matching_players()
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
    return _paged(found) | {"view": "list", "phones": phones, "online": online}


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


def _words_tab() -> dict[str, Any]:
    found = list(reversed(game().entries.values()))
    if wanted := _wanted().upper():
        numbers = _matching_players()
        found = [e for e in in_slices(found) if e.player in numbers or wanted in e.word]
    values, entries = _paged(found), game().entries
    # A word may have been changed during the search.
    return values | {"items": [entries[e.id] for e in values["items"] if e.id in entries]}


def _themes_tab() -> dict[str, Any]:
    return {
        "packs": library.packs(),
        "tags": library.TAGS,
        "has_hints": lambda text: referee.theme_of(event(), text).has_hints,
    }


def _devices_tab() -> dict[str, Any]:
    push = site().push
    phones = {listener.device for listener in (push.on("phone") | push.on("jam")).values()}
    owners = {owner.number: owner for owner in map(game().phone_owner, phones) if owner}
    return {
        "scorers": {listener.device: listener for listener in push.on("scorer").values()},
        "phones": phones,
        "players_online": [owner for _, owner in sorted(owners.items())],
    }


def _jam_tab() -> dict[str, Any]:
    jam, lens = event().jam, Lens(event(), staff=True)
    # The host may be playing too, so gets no letters either.
    tables = [(progress(table), _seats(table, lens)) for table in jam.in_play()]
    return {"tables": tables, "best": best_scores(jam.history)}


def _seats(table: Table, lens: Lens) -> list[dict[str, Any]]:
    named = zip(table.seats, lens.seat_names(table), Lens(event()).seat_names(table), strict=True)
    return [
        {"id": seat.id, "name": name, "pin": seat.pin, "hidden": name != shown}
        for seat, name, shown in named
    ]


_TABS: dict[str, Callable[[], dict[str, Any]]] = {
    "game": _game_tab,
    "players": _players_tab,
    "themes": _themes_tab,
    "words": _words_tab,
    "wall": dict,
    "devices": _devices_tab,
    "jam": _jam_tab,
    "event": lambda: {"backups": files.backups(site().venue.ledger.path)},
}
