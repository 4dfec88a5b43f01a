"""The values of the pages for running the games."""

from typing import Any

from facilitator.angrygrams.players import names
from facilitator.angrygrams.standings import standings
from facilitator.angrygrams.teams.scores import team_standings
from facilitator.letterjam.results import best_scores
from facilitator.letterjam.seat_view import progress
from facilitator.letterjam.state import Table
from facilitator.public.view import View
from facilitator.referee import rulings
from facilitator.web.screens.console.lists import matching_players, paged, searched_for
from facilitator.web.state import event, game, server
from facilitator.web.turns import in_slices


def play() -> dict[str, Any]:
    # Going through them in slices first leaves `split_rulings` only what changed meanwhile.
    for played in in_slices(list(game().rounds)):
        rulings.splits_under(event(), played.theme, in_slices)
    return {
        "leaders": event().derived(standings)[:5],
        "teams": event().derived(team_standings),
        "split": rulings.split_rulings(event()),
        "waiting": game().yet_to_score(len(game().rounds)),
    }


def points() -> dict[str, Any]:
    everyone = sorted(game().players.values(), key=lambda player: names.key(player.name))
    return {"everyone": everyone}


def words() -> dict[str, Any]:
    found = list(reversed(game().entries.values()))
    if wanted := searched_for().upper():
        numbers = matching_players()
        found = [e for e in in_slices(found) if e.player in numbers or wanted in e.word]
    values, entries = paged(found), game().entries
    # A word may have been changed during the search.
    return values | {"items": [entries[e.id] for e in values["items"] if e.id in entries]}


def letter_jam() -> dict[str, Any]:
    server().folder.refresh()
    jam, view = event().jam, View(event(), staff=True)
    # The host may be playing too, so gets no letters either.
    tables = [(progress(table), _seats(table, view)) for table in jam.in_play()]
    folder = server().folder
    return paged(folder.jam_games()[::-1]) | {
        "tables": tables,
        "best": best_scores(folder.jam_results()),
    }


def _seats(table: Table, view: View) -> list[dict[str, Any]]:
    named = zip(table.seats, view.seat_names(table), View(event()).seat_names(table), strict=True)
    return [
        {"id": seat.id, "name": name, "pin": seat.pin, "hidden": name != shown}
        for seat, name, shown in named
    ]
