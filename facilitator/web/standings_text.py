"""`Lens.standings_json` as the bytes of an answer, writing again only the rows that changed."""

import json
from dataclasses import replace

from facilitator.angrygrams.state import Game
from facilitator.event import Event
from facilitator.event.setup import Setup
from facilitator.public.view import View
from facilitator.storage.background import Pace

_encode = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode  # as Flask does
_ROWS_A_PIECE = 100


class StandingsText:
    """For one audience, and one caller at a time."""

    def __init__(self, *, staff: bool) -> None:
        self._staff = staff
        self._event: Event | None = None
        self._version = 0
        self._pieces: list[bytes] = []
        self._setting: Event | None = None
        # By player: what their row is made from, and the row up to the rank, which others move.
        self._rows: dict[int, tuple[object, str]] = {}

    def pieces(self, event: Event, pace: Pace = iter) -> list[bytes]:
        """The standings at the moment of the call, whatever happens while `pace` waits."""
        if self._event is not event or self._version != event.version:
            version = event.version
            self._pieces = self._write(event, pace)
            self._event, self._version = event, version
        return self._pieces

    def _write(self, event: Event, pace: Pace) -> list[bytes]:
        view, masking = View(event, staff=self._staff), _copy_of_masking(event)
        places = [
            (
                rank if view.shows_rank(rank) else None,
                total,
                p.number,
                (view.name(p), view.team_name(p), view.entries(p), view.shows_points(p.number)),
            )
            for rank, total, p in view.standings()
        ]
        teams = _encode(view.teams_json())
        if self._setting != masking:
            self._setting, self._rows = masking, {}
        words = View(masking, staff=self._staff)
        rows: list[str] = []
        for rank, total, number, source in pace(places):
            known, start = self._rows.get(number, (None, ""))
            if known != source:
                name, team, entries, with_points = source
                listed = words.entries_json(entries, with_points=with_points)
                row = {"entries": listed, "name": name, "number": number, "team": team}
                start = _encode(row).removesuffix("}")
            self._rows[number] = source, start
            end = f'"rank":{rank},"total":{total}' if rank else '"rank":null,"total":null'
            rows.append(f"{',' if rows else ''}{start},{end}}}")
        parts = ['{"players":[', *rows, f'],"teams":{teams}}}\n']
        starts = range(0, len(parts), _ROWS_A_PIECE)
        return ["".join(parts[at : at + _ROWS_A_PIECE]).encode() for at in pace(starts)]


def _copy_of_masking(event: Event) -> Event:
    """All that decides how a word is shown. Kept rows hold for as long as this is the same."""
    game = Game(
        rounds=[replace(played) for played in event.game.rounds], language=event.game.language
    )
    return Event(game, setup=Setup(event.setup.show, masks=dict(event.setup.masks)))
