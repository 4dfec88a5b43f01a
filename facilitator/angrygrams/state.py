"""A game as it stands. Each fact changes it through its own `apply`."""

from dataclasses import dataclass, field
from itertools import chain
from typing import Literal

from facilitator.angrygrams import letters
from facilitator.angrygrams.records import (
    REMOVED,
    Adjustment,
    Correction,
    EarlierThemes,
    LateChange,
    Merge,
    Prize,
    RecordedLanguage,
    Team,
)
from facilitator.angrygrams.records import Entry as Entry
from facilitator.angrygrams.records import Player as Player
from facilitator.angrygrams.records import Round as Round
from facilitator.fact import Fact, Stamp, UnhandledFact
from facilitator.languages import _
from facilitator.refusal import NotFound
from facilitator.settings.declared import CLASSIC_THEMES, Plan

Phase = Literal["lobby", "draw", "play", "queue", "standings", "finale"]

ENGLISH = RecordedLanguage("en", letters.SET, list(CLASSIC_THEMES))


@dataclass
class Game:
    plan: Plan = field(default_factory=Plan)
    players: dict[int, Player] = field(default_factory=dict)
    phones: dict[str, int] = field(default_factory=dict)
    merges: dict[int, tuple[int, Stamp]] = field(default_factory=dict)  # by the retired number
    rounds: list[Round] = field(default_factory=list)
    drawing: bool = False
    finale: str | None = None  # the step on the wall, once the game is finished
    entries: dict[int, Entry] = field(default_factory=dict)  # oldest first
    last_entry_id: int = 0
    corrections: list[Correction] = field(default_factory=list)
    voided: dict[int, Entry] = field(default_factory=dict)  # by id, until brought back
    removed: set[tuple[int, str]] = field(default_factory=set)  # numbers and names
    winners_at_finish: list[int] = field(default_factory=list)
    late_changes: list[LateChange] = field(default_factory=list)
    parked_ids: set[int] = field(default_factory=set)
    merged: dict[int, Merge] = field(default_factory=dict)  # by the duplicate's number
    linked_at: dict[str, float] = field(default_factory=dict)  # by phone
    chosen_themes: list[str] = field(default_factory=list)  # by the host: not default, nor dealt
    earlier_themes: list[EarlierThemes] = field(default_factory=list)  # oldest first
    accepted_rulings: dict[int, int] = field(default_factory=dict)  # revisions, by entry id
    teams: dict[int, Team] = field(default_factory=dict)
    adjustments: dict[int, Adjustment] = field(default_factory=dict)  # oldest first
    prizes: dict[int, Prize] = field(default_factory=dict)
    last_id: int = 0  # of a team, an adjustment or a prize
    stepped_at: float = 0  # when a round, or the plan for rolling, last changed
    rolling_stopped: bool = False  # by the host, who may want it to go on
    language: RecordedLanguage = ENGLISH
    last_player_id: int = 0
    takes_attendance: bool = False
    last_id_before_attendance: int = 0
    offers: dict[int, dict[str, str]] = field(default_factory=dict)  # by round, then by phone
    second_phones: dict[str, bool] = field(default_factory=dict)  # and whether it showed the badge
    idle_phones: set[str] = field(default_factory=set)  # carried over, and not yet used tonight
    # When it was opened again, after which rounds wait for the host. This is in no fact.
    reopened_at: float = field(default=0, compare=False)

    @property
    def alphabet(self) -> str:
        return "".join(self.language.letters)

    @property
    def open_round(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].closed else None

    @property
    def finished(self) -> bool:
        return self.finale is not None

    def phase(self, now: float) -> Phase:
        if self.finished:
            return "finale"
        if current := self.open_round:
            return "play" if current.seconds_left(now) > 0 else "queue"
        if self.drawing:
            return "draw"
        return "standings" if self.rounds else "lobby"

    def player(self, number: int) -> Player:
        """The player with this number, following merges, since a badge keeps the old one."""
        if not (found := self.find_player(number)):
            raise NotFound("unknown_player", _("There is no player {number}.", number=number))
        return found

    def find_player(self, number: int | None) -> Player | None:
        while number in self.merges:
            number = self.merges[number][0]
        return self.players.get(number or 0)

    def number_of(self, player_id: int | None) -> int | None:
        """For someone who is merged, the number that they would get back."""
        everyone = chain(self.players.values(), (merge.duplicate for merge in self.merged.values()))
        return next((player.number for player in everyone if player.id == player_id), None)

    def merged_number(self, number: int) -> int | None:
        """The merged entry that this number is, or was once the number of."""
        while number in self.merges and number not in self.merged:
            number = self.merges[number][0]
        return number if number in self.merged else None

    def merged_into(self, player: Player) -> list[int]:
        return [number for number in self.merged if self.player(number) is player]

    def phones_of(self, player: Player) -> list[str]:
        return [phone for phone, number in self.phones.items() if self.player(number) is player]

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise NotFound("unknown_round", _("Round {number} has not started.", number=number))
        return self.rounds[number - 1]

    def entry(self, entry_id: int) -> Entry:
        if entry_id not in self.entries:
            raise NotFound("unknown_entry", _("That entry is gone. Someone may have undone it."))
        return self.entries[entry_id]

    def label(self, number: int) -> str:
        """For the history, which outlives a removed player."""
        return _("a removed player") if number == REMOVED else self.player(number).label

    def winners(self) -> list[Player]:
        best = max((player.total for player in self.players.values()), default=0)
        return [player for player in self.players.values() if player.total == best > 0]

    def phone_owner(self, phone: str | None) -> Player | None:
        return self.player(self.phones[phone]) if phone in self.phones else None

    def played_themes(self) -> set[str]:
        """In lower case, for comparing."""
        return {past.theme.lower() for past in self.rounds}

    def playing(self) -> list[Player]:
        here = [player for player in self.players.values() if not player.withdrawn]
        return [p for p in here if not self.is_resting(p)] if self.plan.rest_after else here

    def is_resting(self, player: Player) -> bool:
        """The round in which somebody arrives is not one that they missed."""
        closed = len(self.rounds) - bool(self.open_round)
        return 0 < self.plan.rest_after <= closed - max(player.seen_in, 0, *player.entries)

    def has_come(self, player: Player) -> bool:
        return player.arrived or bool(player.entries) or self.plan.everyone_present

    def expected_in(self, round_number: int) -> list[Player]:
        """Who may bring a word. A listed guest with no sign of life by round 2 has not come."""
        return [p for p in self.playing() if round_number <= 1 or self.has_come(p)]

    def team_of(self, player: Player) -> Team | None:
        return self.teams.get(player.team or 0)

    def yet_to_score(self, round_number: int) -> list[Player]:
        return [p for p in self.expected_in(round_number) if round_number not in p.entries]

    def scored_in(self, round_number: int) -> list[Entry]:
        """Oldest first."""
        found = [player.entries.get(round_number) for player in self.players.values()]
        return sorted([e for e in found if e and not e.parked], key=lambda entry: entry.id)

    def has_words_in(self, round_number: int) -> bool:
        found = (player.entries.get(round_number) for player in self.players.values())
        return any(entry and not entry.parked for entry in found)

    def parked(self) -> list[Entry]:
        return [self.entries[entry_id] for entry_id in sorted(self.parked_ids)]


class GameFact(Fact):
    def apply(self, game: Game, stamp: Stamp) -> None:
        """It also runs at every replay, so it reads only the fact, the game and the stamp."""
        raise UnhandledFact(self)
