"""The contexts of the pages for running the games."""

from typing import NamedTuple

from facilitator.angrygrams.players import names
from facilitator.angrygrams.standings import standings
from facilitator.angrygrams.state import Entry
from facilitator.angrygrams.teams.scores import team_standings
from facilitator.letterjam.deck import USUAL_LENGTH
from facilitator.letterjam.seat_view import progress
from facilitator.letterjam.table import Table
from facilitator.public.view import View
from facilitator.referee import rulings
from facilitator.seasons.public_table import jam_record_holders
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
    player: int | None
    dropped: bool


class LetterJam(Paged[JamGame]):
    def __init__(self) -> None:
        server().folder.refresh()
        super().__init__(server().folder.jam_games()[::-1])
        # The host may be playing too, so gets no letters either.
        jam = event().jam
        self.session, self.usual_length = jam.session, USUAL_LENGTH
        in_session = jam.session.tables if jam.session else []
        tables = [*in_session, *(table for table in jam.in_play() if not jam.is_in_session(table))]
        self.tables = [(progress(t), _seated(t), jam.is_in_session(t)) for t in tables]
        self.paper_games = {t.code: t.result.number for t in in_session if t.result and t.on_paper}
        there = (game().find_player(seat.player) for table in tables for seat in table.playing)
        seated = {player.number for player in there if player}
        self.unseated = [player for player in game().playing() if player.number not in seated]
        self.records = jam_record_holders(server().folder.jam_games(), event())
        self.origin, self.correctable = server().serving.real.origin, jam.typed_by.keys()


def _seated(table: Table) -> list[Seated]:
    known, shown = (View(event(), staff=staff).seat_names(table) for staff in (True, False))
    named = zip(table.seats, known, shown, strict=True)
    return [
        Seated(seat.id, name, seat.pin, name != on_wall, seat.player, seat.dropped)
        for seat, name, on_wall in named
    ]
