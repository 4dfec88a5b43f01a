"""Letter Jam as the wall shows it. No letter is here until its table has been turned over."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from zlib import crc32

from facilitator.event import Event
from facilitator.letterjam import session as sessions
from facilitator.letterjam.results import Result
from facilitator.letterjam.seat_view import Progress, progress
from facilitator.letterjam.table import Table
from facilitator.public import board
from facilitator.public.scene_values import Scene
from facilitator.public.view import View

_TABLES_IN_A_SESSION, _TABLES_BESIDE_RECORDS = 6, 4
_MOST_RECORDS = 3
_LONGEST_NAME = 28  # a seat may have no number to tell it by, so what is shown must fit


class Record(NamedTuple):
    result: Result
    names: list[str]
    day: date


class Sitter(NamedTuple):
    name: str
    look: int  # the number of their face
    team_colour: int | None
    laid: int  # cards
    dropped: bool


class Seen(NamedTuple):
    table: Progress
    sitters: list[Sitter]


@dataclass
class JamTables(Scene):
    tables: list[Seen]
    page: str
    stage: str  # the session's; empty for none
    records: board.Page[Record]


@dataclass
class JamWords(Scene):
    table: Progress
    words: list[tuple[Sitter | None, str, bool]]  # and whether each is real
    result: Result


@dataclass
class JamPodium(Scene):
    plinths: dict[int, list[tuple[Seen, Result]]]  # by rank


def jam_scene(event: Event, records: list[Record], turn: int) -> Scene:
    jam, session, view = event.jam, event.jam.session, View(event)
    if session and session.stage == "turning":
        table = jam.tables[session.turned[session.showing]]
        assert table.result
        here = (one for one in _seen(event, table).sitters if not one.dropped)
        words = zip(here, map(view.masked, table.result.words), table.result.real, strict=True)
        shown: list[tuple[Sitter | None, str, bool]] = list(words)
        if view.top_ranks_only and not table.result.won:  # which names nobody who did badly
            shown = sorted(((None, word, real) for __, word, real in shown), key=lambda one: one[1])
        return JamWords("jam_words", progress(table), shown, table.result)
    if session and session.stage == "podium":
        plinths: dict[int, list[tuple[Seen, Result]]] = {}
        for rank, game in sessions.standings(session, jam):
            if rank <= 3 and game.table:
                plinths.setdefault(rank, []).append((_seen(event, jam.tables[game.table]), game))
        return JamPodium("jam_podium", plinths)
    own = [table for table in jam.in_play() if not jam.is_in_session(table)]
    most = _TABLES_IN_A_SESSION if session else _TABLES_BESIDE_RECORDS
    page = board.page_of([*(session.tables if session else ()), *own], most, turn)
    best = board.page_of([] if session else records, _MOST_RECORDS, turn)
    tables = [_seen(event, table) for table in page.items]
    return JamTables("jam", tables, page.label, session.stage if session else "", best)


def _seen(event: Event, table: Table) -> Seen:
    view, sitters = View(event), []
    for seat, name in zip(table.seats, view.seat_names(table), strict=True):
        player = event.game.find_player(seat.player)
        look = player.number if player else crc32(table.code.encode()) % 1000 + seat.id
        laid = sum(card not in seat.standing for card in seat.own)
        colour = view.team_colour(player) if player else None
        short = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        sitters.append(Sitter(short, look, colour, laid, seat.dropped))
    return Seen(progress(table), sitters)
