"""A game as it stands: the fold of its facts."""

from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Literal

from facilitator.angrygrams import (
    facts,
    fold_extras,
    fold_people,
    fold_plan,
    fold_rounds,
    fold_teams,
    fold_words,
    letters,
)
from facilitator.angrygrams.records import REMOVED, Adjustment, LateChange, Merge, Prize, Team
from facilitator.angrygrams.records import Correction as Correction
from facilitator.angrygrams.records import Entry as Entry
from facilitator.angrygrams.records import Player as Player
from facilitator.angrygrams.records import Round as Round
from facilitator.angrygrams.rounds import attendance
from facilitator.fact import Stamp
from facilitator.languages import _
from facilitator.refusal import NotFound

Phase = Literal["lobby", "draw", "play", "queue", "standings", "finale"]

CLASSIC_THEMES = (
    "Things you find in the sea",
    "Something expensive",
    "Something yellow",
    "Something hot",
    "Something you find in a bookshop",
    "Something you do at work",
    "Something you eat",
    "Something you can't touch",
    "Something heavy",
)
ENGLISH = facts.LanguageChosen("en", letters.SET, list(CLASSIC_THEMES))


@dataclass
class Plan:
    title: str = ""
    rounds: int = 5
    seconds: int = 420
    themes: list[str] = field(default_factory=lambda: list(CLASSIC_THEMES))  # those still to come
    sets: int = 2  # in the printed deck
    reserved: int = 0  # numbers up to this one are on badges
    registration_open: bool = True
    paper: str = "a4"  # as last chosen for printing
    ask_badge: bool = False  # badges have no code, so the join page asks for their number
    recent_themes: list[str] = field(default_factory=list)  # from earlier events, so not dealt
    season: str = ""  # the name of the season that this event counts towards
    occasion: str = ""  # empty until the host has said
    teams: bool = False  # the console offers them, even before there is one
    multiplier: int = 1  # for the next round
    everyone_present: bool = False  # those on the guest list need not show up to count
    certificates_for_all: bool = False
    rolling: bool = False  # rounds close and start by themselves
    break_seconds: int = 90
    rest_after: int = 0  # so many missed rounds; 0 for never


@dataclass
class Game:
    plan: Plan = field(default_factory=Plan)
    players: dict[int, Player] = field(default_factory=dict)
    phones: dict[str, int] = field(default_factory=dict)
    merges: dict[int, tuple[int, Stamp]] = field(default_factory=dict)  # by the retired number
    rounds: list[Round] = field(default_factory=list)
    drawing: bool = False
    finale_step: int | None = None
    entries: dict[int, Entry] = field(default_factory=dict)  # oldest first
    last_entry_id: int = 0
    corrections: list[Correction] = field(default_factory=list)
    voided: dict[int, Entry] = field(default_factory=dict)  # by id, until brought back
    removed: set[tuple[int, str]] = field(default_factory=set)  # numbers and names
    finale_shows: str | None = None
    winners_at_finish: list[int] = field(default_factory=list)
    late_changes: list[LateChange] = field(default_factory=list)
    parked_ids: set[int] = field(default_factory=set)
    sheet_revision: int = 0  # rises whenever a word, or a round's time, changes
    round_revisions: dict[int, int] = field(default_factory=dict)  # as of each round's last word
    merged: dict[int, Merge] = field(default_factory=dict)  # by the duplicate's number
    linked_at: dict[str, float] = field(default_factory=dict)  # by phone
    chosen_themes: list[str] = field(default_factory=list)  # by the host: not default, nor dealt
    earlier_themes: list[fold_plan.EarlierThemes] = field(default_factory=list)  # oldest first
    accepted_rulings: dict[int, int] = field(default_factory=dict)  # revisions, by entry id
    teams: dict[int, Team] = field(default_factory=dict)
    adjustments: dict[int, Adjustment] = field(default_factory=dict)  # oldest first
    prizes: dict[int, Prize] = field(default_factory=dict)
    last_id: int = 0  # of a team, an adjustment or a prize
    stepped_at: float = 0  # when a round, or the plan for rolling, last changed
    rolling_stopped: bool = False  # by the host, who may want it to go on
    language: facts.LanguageChosen = field(default_factory=lambda: ENGLISH)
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
        return self.finale_step is not None

    def phase(self, now: float) -> Phase:
        if self.finale_step is not None:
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

    def copy_of_sheet(self) -> "Game":
        """The rounds, words and totals, which later facts will leave alone."""
        players = {
            number: Player(
                number,
                p.name,
                withdrawn=p.withdrawn,
                total=p.total,
                entries=p.entries,
                adjustments=p.adjustments,
                after_finish=p.after_finish,
            )
            for number, p in self.players.items()
        }
        return Game(
            players=players,
            rounds=[replace(played) for played in self.rounds],
            entries=self.entries.copy(),
            parked_ids=self.parked_ids.copy(),
        )

    def apply(self, fact: facts.GameFact, stamp: Stamp) -> None:
        match fact:
            case facts.EntryWritten():
                fold_words.write_entry(self, fact, stamp)
            case facts.EntryVoided():
                fold_words.void_entry(self, fact, stamp)
            case facts.WordOffered():
                fold_words.offer(self, fact)
            case facts.AttendanceStarted():
                attendance.start(self)
                for player in self.players.values():
                    player.mark = str(player.number)
            case facts.PlanChanged():
                fold_plan.change(self, fact, stamp.at)
            case facts.TeamFact():
                fold_teams.apply(self, fact)
            case facts.ExtraFact():
                fold_extras.apply(self, fact, stamp)
            case facts.LanguageChosen():
                self.language = fact
            case facts.ThemesArranged():
                fold_plan.arrange_themes(self, fact)
            case facts.ThemesRestored():
                fold_plan.restore_themes(self)
            case facts.RulingsAccepted():
                self.accepted_rulings |= {n: self.entries[n].revision for n in fact.entries}
            case facts.PeopleFact():
                fold_people.apply(self, fact, stamp)
            case facts.FinaleStepped():
                fold_rounds.step_finale(self, fact)
            case _:
                fold_rounds.move_on(self, fact, stamp.at)
