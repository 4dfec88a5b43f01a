"""The contexts of the pages for running the games."""

from typing import NamedTuple

from facilitator.angrygrams.players import names
from facilitator.angrygrams.standings import standings
from facilitator.angrygrams.state import Entry
from facilitator.angrygrams.teams.scores import team_standings
from facilitator.letterjam.results import best_scores
from facilitator.letterjam.seat_view import progress
from facilitator.letterjam.state import Table
from facilitator.public.view import View
from facilitator.referee import rulings
from facilitator.seasons.summary import JamGame
from facilitator.web.screens.console.lists import Paged, matching_players, searched_for
from facilitator.web.state import event, game, server
from facilitator.web.turns import in_slices


class Play:
    def __init__(self) -> None:
        self.split = rulings.split_rulings(event(), in_slices)  # first, since it yields
        self.leaders = event().derived(standings)[:5]
        self.teams = event().derived(team_standings)
        self.waiting = game().yet_to_score(len(game().rounds))


class Points:
    def __init__(self) -> None:
        self.everyone = sorted(game().players.values(), key=lambda player: names.key(player.name))


class Words(Paged[Entry]):
    def __init__(self) -> None:
        found = list(reversed(game().entries.values()))
        if wanted := searched_for().upper():
            numbers = matching_players()
            found = [e for e in in_slices(found) if e.player in numbers or wanted in e.word]
        super().__init__(found)
        entries = game().entries  # a word may have been changed during the search
        self.items = [entries[entry.id] for entry in self.items if entry.id in entries]


class Seated(NamedTuple):
    id: int
    name: str
    pin: str
    hidden: bool


class LetterJam(Paged[JamGame]):
    def __init__(self) -> None:
        server().folder.refresh()
        super().__init__(server().folder.jam_games()[::-1])
        # The host may be playing too, so gets no letters either.
        self.tables = [(progress(table), _seated(table)) for table in event().jam.in_play()]
        self.best = best_scores(server().folder.jam_results())


def _seated(table: Table) -> list[Seated]:
    known, shown = (View(event(), staff=staff).seat_names(table) for staff in (True, False))
    named = zip(table.seats, known, shown, strict=True)
    return [Seated(seat.id, name, seat.pin, name != on_wall) for seat, name, on_wall in named]
