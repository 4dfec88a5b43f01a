"""How much of an event a viewer may see. Everything open to the room passes through here."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from facilitator.angrygrams import tally
from facilitator.angrygrams.awards.finale import Finale, finale_of
from facilitator.angrygrams.letters import WORD_LENGTHS
from facilitator.angrygrams.players.names import key
from facilitator.angrygrams.standings import (
    Standing,
    lowest_listed_rank,
    lowest_top_rank,
    standings,
)
from facilitator.angrygrams.state import Adjustment, Entry, Player, Prize
from facilitator.angrygrams.teams.scores import TeamStanding, team_standings
from facilitator.event import Event, teaching
from facilitator.languages import _
from facilitator.letterjam.results import Result
from facilitator.letterjam.table import Table
from facilitator.referee.lexicon import lexicon
from facilitator.storage.background import Pace
from facilitator.text import fold, spelled

MASK = "*"
_WORD = re.compile(r"[^\W\d_]+")


class View:
    def __init__(self, event: Event, *, staff: bool = False, paper: bool = False) -> None:
        """`paper` sees what the room does, but keeps nothing back for suspense."""
        self._event = event
        self._game = event.game
        self._setup = event.setup
        self._words = lexicon(event.game.language.code)
        self.staff = staff
        self._in_suspense = not (staff or paper)
        self.top_ranks_only = event.setup.show.top_ranks_only and not staff

    def name_waits(self, player: Player) -> bool:
        """Held back until the host has looked at it."""
        unseen = player.hidden is None and not player.name_checked
        return unseen and self._filters(player.name)

    def name(self, player: Player) -> str:
        if self.staff or not (player.hidden or self.name_waits(player)):
            return player.name
        return _("Player {number}", number=player.number)

    def shares_name(self, player: Player) -> bool:
        return self._name_counts[key(self.name(player))] > 1

    def seat_names(self, table: Table) -> list[str]:
        """The names at a Letter Jam table, whose owners may not have joined the main game."""
        names = []
        for place, seat in enumerate(table.seats, 1):
            rude = self._filters(seat.name)
            if seat.player is not None and not seat.hidden:
                names.append(self.name(self._game.player(seat.player)))
            elif not self.staff and (rude if seat.hidden is None else seat.hidden):
                names.append(_("Player {number}", number=place))
            else:
                names.append(seat.name)
        return [
            _("{name} (seat {place})", name=n, place=p) if names.count(n) > 1 else n
            for p, n in enumerate(names, 1)
        ]

    def jam_names(self, game: Result) -> list[str]:
        """One a word, or none. Those typed with a game on paper may be empty."""
        if game.table:
            table = self._event.jam.tables[game.table]
            names = self.seat_names(table)
            return [names[place] for place in table.places]
        return ["" if self.withholds(name) else name for name in game.names]

    def masks(self, word: str) -> bool:
        return self._setup.masks.get(word, self._filters(word))

    def words_to_warn_of(self) -> list[str]:
        """The playable words that are masked, for a tablet that may be offline when one comes."""
        if not self._setup.show.strict_words:
            return []
        listed = {
            word.upper() for word in self._words.unfit_for_school() if len(word) in WORD_LENGTHS
        }
        return sorted(filter(self.masks, listed | self._setup.masks.keys()))

    def word(self, entry: Entry) -> str | None:
        """None while words are being kept back."""
        if self.staff:
            return entry.word
        current = self._game.open_round
        if (
            self._in_suspense
            and self._setup.show.hide_words
            and current
            and entry.round == current.number
        ):
            return None
        return self.masked(entry.word)

    def masked(self, word: str) -> str:
        return MASK * len(word) if self.masks(word) else word

    def withholds(self, text: str) -> bool:
        """A reason or a prize's title that is rude, or has a masked word or a hidden name in it."""
        if self.staff:
            return False
        ruled, played = self._setup.masks, spelled(text, self._game.alphabet)
        if any(map(ruled.get, _WORD.findall(played))):
            return True
        unruled = _WORD.sub(lambda word: "" if word[0] in ruled else word[0], played)
        plain, proper = _plain(text), {fold(one) for one in _WORD.findall(text) if one[0].isupper()}
        named = (name in plain or proper & set(name.split()) for name in self._hidden_names)
        return self._filters(unruled) or any(named)

    def reason(self, given: Adjustment) -> str:
        return "" if self.withholds(given.reason) else given.reason

    def title(self, prize: Prize) -> str:
        return _("Prize") if self.withholds(prize.title) else prize.title

    def shows_adjustment(self, given: Adjustment) -> bool:
        """Where low ranks are secret, so is who was penalised."""
        return given.points > 0 or not self.top_ranks_only

    def adjustments(self) -> list[Adjustment]:
        return list(filter(self.shows_adjustment, self._game.adjustments.values()))

    def sum_of(self, given: Sequence[Adjustment]) -> int | None:
        """None if there are none, or if it would tell of one that is not shown."""
        return tally.total(given) if given and all(map(self.shows_adjustment, given)) else None

    @cached_property
    def finale(self) -> Finale:
        """In the room's language, since all share it."""
        top_only = self._setup.show.top_ranks_only
        with self._event.speaking():
            return self._event.remembered(
                finale_of, lambda: finale_of(self._game, self.masks, top_only)
            )

    @cached_property
    def shows_totals(self) -> bool:
        show = self._setup.show
        is_secret = show.hide_totals or (show.keep_secret and self._game.is_being_decided)
        return not (self._in_suspense and is_secret) or self.finale.podium_is_out

    def shows_rank(self, rank: int) -> bool:
        """And the total that goes with it, which would tell the rank."""
        return self.shows_totals and rank <= self._lowest_rank_listed

    def is_top_rank(self, rank: int) -> bool:
        """For the podium, which shows ranks even while totals are secret."""
        return not self.top_ranks_only or rank <= lowest_top_rank(self._event.derived(standings))

    def shows_points(self, number: int) -> bool:
        """Of this player's words, since they add up to the total."""
        return number in self._listed_numbers if self.top_ranks_only else self.shows_totals

    def shows_worth(self, entry: Entry) -> bool:
        """The last round's words keep their points, which alone do not tell who has won."""
        hides_more = self.top_ranks_only or self._setup.show.hide_totals
        is_latest = entry.round == len(self._game.rounds) > 1
        return self.shows_points(entry.player) or (is_latest and not hides_more)

    def shows_record(self, player: Player) -> bool:
        """Their words of closed rounds. Short ones and gaps would tell a low rank."""
        return not self.top_ranks_only or self.shows_points(player.number)

    def entries(self, player: Player) -> dict[int, Entry]:
        if self.shows_record(player):
            return player.entries
        current = self._game.open_round
        entry = player.entries.get(current.number) if current else None
        return {entry.round: entry} if entry else {}

    def standings(self) -> list[Standing]:
        """Best first, and by number wherever ranks are secret, since order would tell."""
        rows = self._event.derived(standings)
        if self.shows_totals and not self.top_ranks_only:
            return rows
        secret = (row for row in rows if not self.shows_rank(row.rank))
        shown = [row for row in rows if self.shows_rank(row.rank)]
        return shown + sorted(secret, key=lambda row: row.player.number)

    def shows_team_rank(self, rank: int) -> bool:
        if not self.top_ranks_only:
            return self.shows_totals
        return self.shows_totals and rank <= lowest_listed_rank(self._event.derived(team_standings))

    def is_top_team_rank(self, rank: int) -> bool:
        rows = self._event.derived(team_standings)
        return not self.top_ranks_only or rank <= lowest_top_rank(rows)

    def team_standings(self) -> list[TeamStanding]:
        """Best first, and as they were made wherever ranks are secret."""
        return sorted(
            self._event.derived(team_standings),
            key=lambda row: (row.rank if self.shows_team_rank(row.rank) else math.inf, row.team.id),
        )

    def teams_json(self) -> list[dict[str, Any]]:
        return [
            {
                "id": row.team.id,
                "name": row.team.name,
                "rank": row.rank if self.shows_team_rank(row.rank) else None,
                "score": float(row.score) if self.shows_team_rank(row.rank) else None,
            }
            for row in self.team_standings()
        ]

    def team_colour(self, player: Player) -> int | None:
        return team.colour if (team := self._game.team_of(player)) else None

    def team_name(self, player: Player) -> str | None:
        return team.name if (team := self._game.team_of(player)) else None

    def standings_json(self, pace: Pace = iter) -> list[dict[str, Any]]:
        """As they are at the call. Only the long part, listing the words, waits for `pace`."""
        rows = [
            (
                {
                    "number": player.number,
                    "name": self.name(player),
                    "team": self.team_name(player),
                    "rank": rank if self.shows_rank(rank) else None,
                    "total": total if self.shows_rank(rank) else None,
                },
                self.entries(player),
                self.shows_points(player.number),
            )
            for rank, total, player in self.standings()
        ]
        return [
            row | {"entries": self._entries_json(entries, points)}
            for row, entries, points in pace(rows)
        ]

    def _entries_json(self, entries: dict[int, Entry], with_points: bool) -> list[dict[str, Any]]:
        return [
            {
                "round": entry.round,
                "word": self.word(entry),
                "themed": entry.themed,
                "points": entry.points if with_points else None,
            }
            for __, entry in sorted(entries.items())
            if not entry.parked
        ]

    def state_json(self, now: float) -> dict[str, Any]:
        game = self._game
        latest = game.rounds[-1] if game.rounds and not game.drawing else None
        place = teaching.place_in_lesson(self._event)
        return {
            **({"lesson": place.number} if place else {}),
            "phase": game.phase(now),
            "round": len(game.rounds) + game.drawing,
            "theme": latest.theme if latest and not latest.countdown(now) else None,
            "seconds_left": math.ceil(latest.seconds_left(now) - 1e-6) if latest else 0,
        }

    def _filters(self, text: str) -> bool:
        if self._setup.show.strict_words:
            return self._words.is_unfit_for_school(text)
        return self._setup.show.family_safe and self._words.is_offensive(text)

    @cached_property
    def _name_counts(self) -> Counter[str]:
        return Counter(key(self.name(player)) for player in self._game.players.values())

    @cached_property
    def _hidden_names(self) -> list[str]:
        hidden = (p.name for p in self._game.players.values() if self.name(p) != p.name)
        return [name for name in map(_plain, hidden) if name.strip()]

    @cached_property
    def _lowest_rank_listed(self) -> float:
        if not self.top_ranks_only:
            return math.inf
        return lowest_listed_rank(self._event.derived(standings))

    @cached_property
    def _listed_numbers(self) -> set[int]:
        rows = self._event.derived(standings)
        return {row.player.number for row in rows if self.shows_rank(row.rank)}


def _plain(text: str) -> str:
    """Its words between spaces, so that only whole ones match."""
    return f" {' '.join(_WORD.findall(fold(text)))} "
