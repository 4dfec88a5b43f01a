"""The host's console: the next step, and one tab for everything else."""

import math
import time
from collections.abc import Callable
from typing import Any, TypeVar

from flask import Blueprint, request

from facilitator import referee
from facilitator.angrygrams import honours, letters, names, tally
from facilitator.angrygrams.standings import standings
from facilitator.angrygrams.state import Player
from facilitator.lens import Lens
from facilitator.letterjam.results import best_scores
from facilitator.letterjam.sight import progress
from facilitator.storage import files
from facilitator.web.access import Role
from facilitator.web.api.rounds import upcoming_theme
from facilitator.web.pages import render, staff_page
from facilitator.web.site import event, game, site
from facilitator.words import library

routes = Blueprint("host", __name__)
T = TypeVar("T")
PAGE = 30


@routes.get("/host")
@staff_page(Role.HOST)
def page() -> str:
    tab = request.args.get("tab", "") if request.args.get("tab") in _TABS else "game"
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
        **_TABS[tab](),
    )


def _paged(items: list[T]) -> dict[str, Any]:
    pages = max(1, math.ceil(len(items) / PAGE))
    number = min(max(1, request.args.get("page", 1, int)), pages)
    return {"items": items[(number - 1) * PAGE :][:PAGE], "page": number, "pages": pages}


def _matches(player: Player, word: str = "") -> bool:
    wanted = request.args.get("q", "").strip()
    if wanted.isdecimal():
        return wanted == str(player.number)
    return not wanted or bool(names.closeness(wanted, player.name)) or wanted.upper() in word


def _game_tab() -> dict[str, Any]:
    return {"leaders": event().derived(standings)[:5], "split": referee.split_rulings(event())}


def _players_tab() -> dict[str, Any]:
    return _paged([player for _, player in sorted(game().players.items()) if _matches(player)])


def _words_tab() -> dict[str, Any]:
    newest_first = reversed(game().entries.values())
    return _paged([e for e in newest_first if _matches(game().players[e.player], e.word)])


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
    tables = [(progress(t), lens.seat_names(t), [s.pin for s in t.seats]) for t in jam.in_play()]
    return {"tables": tables, "best": best_scores(jam.history)}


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
