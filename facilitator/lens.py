"""How much of an event a viewer may see. Everything open to the room passes through here."""

import math
from collections import Counter
from functools import cached_property
from typing import Any

from facilitator.angrygrams import finale
from facilitator.angrygrams.honours import finale_steps
from facilitator.angrygrams.letters import WORD_LENGTHS
from facilitator.angrygrams.names import key
from facilitator.angrygrams.standings import Standing, lowest_top_rank, standings
from facilitator.angrygrams.state import Entry, Player
from facilitator.angrygrams.teams import TeamStanding, team_standings
from facilitator.event import Event
from facilitator.letterjam.state import Table
from facilitator.words.lexicon import lexicon
from printables.wording import _

MASK = "*"


class Lens:
    def __init__(self, event: Event, *, staff: bool = False) -> None:
        self._event = event
        self._game = event.game
        self._house = event.house
        self._words = lexicon(event.game.language.code)
        self.staff = staff

    def name_waits(self, player: Player) -> bool:
        """Held back until the host has looked at it."""
        unseen = player.hidden is None and not player.vetted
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

    def masks(self, word: str) -> bool:
        return self._house.masks.get(word, self._filters(word))

    def words_to_warn_of(self) -> list[str]:
        """The playable words that are masked, for a tablet that may be offline when one comes."""
        if not self._house.show.strict_words:
            return []
        listed = {
            word.upper() for word in self._words.unfit_for_school() if len(word) in WORD_LENGTHS
        }
        return sorted(filter(self.masks, listed | self._house.masks.keys()))

    def word(self, entry: Entry) -> str | None:
        """None while words are being kept back."""
        if self.staff:
            return entry.word
        if self._house.show.hide_words and not self._game.round(entry.round).closed:
            return None
        return MASK * len(entry.word) if self.masks(entry.word) else entry.word

    @cached_property
    def winner_revealed(self) -> bool:
        if self._game.finale_shows is None:
            return False
        places = [step for step in self._event.derived(finale_steps) if step in finale.PLACES]
        return not places or finale.has_reached(self._game.finale_shows, places[-1])

    @cached_property
    def shows_totals(self) -> bool:
        return self.staff or not self._house.show.hide_totals or self.winner_revealed

    def shows_rank(self, rank: int) -> bool:
        """And the total that goes with it, which would tell the rank."""
        return self.shows_totals and self.is_top_rank(rank)

    def is_top_rank(self, rank: int) -> bool:
        """For the podium and the season, which show ranks even while totals are secret."""
        return rank <= self._lowest_rank_shown

    def standings(self) -> list[Standing]:
        """Best first, and by number wherever ranks are secret, since order would tell."""
        rows = self._event.derived(standings)
        if self.shows_totals and self._lowest_rank_shown == math.inf:
            return rows
        secret = (row for row in rows if not self.shows_rank(row.rank))
        shown = [row for row in rows if self.shows_rank(row.rank)]
        return shown + sorted(secret, key=lambda row: row.player.number)

    def shows_team_rank(self, rank: int) -> bool:
        if self.staff or not self._house.show.top_ranks_only:
            return self.shows_totals
        return self.shows_totals and rank <= lowest_top_rank(self._event.derived(team_standings))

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

    def standings_json(self) -> list[dict[str, Any]]:
        return [
            {
                "number": player.number,
                "name": self.name(player),
                "team": self.team_name(player),
                "rank": rank if self.shows_rank(rank) else None,
                "total": total if self.shows_rank(rank) else None,
                "entries": self.entries_json(player.entries, with_points=self.shows_totals),
            }
            for rank, total, player in self.standings()
        ]

    def entries_json(self, entries: dict[int, Entry], *, with_points: bool) -> list[dict[str, Any]]:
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
        return {
            "phase": game.phase(now),
            "round": len(game.rounds) + game.drawing,
            "theme": latest.theme if latest and not latest.countdown(now) else None,
            "seconds_left": math.ceil(latest.seconds_left(now) - 1e-6) if latest else 0,
        }

    def _filters(self, text: str) -> bool:
        if self._house.show.strict_words:
            return self._words.is_unfit_for_school(text)
        return self._house.show.family_safe and self._words.is_offensive(text)

    @cached_property
    def _name_counts(self) -> Counter[str]:
        return Counter(key(self.name(player)) for player in self._game.players.values())

    @cached_property
    def _lowest_rank_shown(self) -> float:
        if self.staff or not self._house.show.top_ranks_only:
            return math.inf
        return lowest_top_rank(self._event.derived(standings))
