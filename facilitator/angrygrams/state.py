"""A game as it stands: its players, rounds and words. Each fact changes it through `apply`."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import chain
from typing import Literal, NamedTuple

from facilitator.angrygrams import letters, tally
from facilitator.angrygrams.hands import Hands
from facilitator.fact import Fact, Stamp, UnhandledFact
from facilitator.languages import _
from facilitator.refusal import NotFound
from facilitator.settings.declared import CLASSIC_THEMES, FULL_HAND, MOST_ROUNDS, Plan

REMOVED = 0  # stands in the history for a player whose number may since have gone to another
Phase = Literal["lobby", "draw", "play", "queue", "standings", "finale"]


@dataclass(frozen=True, slots=True)
class Entry:
    id: int
    round: int
    player: int
    word: str
    themed: bool
    parked: bool
    revision: int
    made: Stamp
    multiplier: int = 1  # its round's
    scored_as: int | None = None  # a merged number, to which it goes back if the merge is undone
    points: int = field(init=False)

    def __post_init__(self) -> None:
        worth = tally.points(self.word, self.themed, self.parked, self.multiplier)
        object.__setattr__(self, "points", worth)


@dataclass(frozen=True, slots=True)
class Adjustment:
    id: int
    player: int | None  # a number that a merge may since have retired
    team: int | None
    points: int
    reason: str
    round: int  # the latest when it was made; 0 in the lobby
    made: Stamp


@dataclass(frozen=True, slots=True)
class Prize:
    id: int
    player: int | None
    team: int | None
    title: str


class Showdown(NamedTuple):
    """A tie for first, settled on stage. These are players' numbers, or teams' ids."""

    winner: int
    among: tuple[int, ...]

    def settles(self, level: Collection[int]) -> bool:
        """Not if a later change has made someone level who took no part."""
        return self.winner in level and len(level) > 1 and set(level) <= set(self.among)


@dataclass(frozen=True, slots=True)
class Team:
    id: int
    name: str
    colour: int  # each comes with an emblem
    former_names: tuple[str, ...] = ()  # by which a guest list may still know it


class Disowned(NamedTuple):
    """A word, and the phone that has since said "This isn't me"."""

    word: str
    phone: str


@dataclass(slots=True)
class Player:
    number: int
    name: str
    id: int = 0  # stays with the person, whereas a number can change hands
    listed_as: str | None = None  # on the guest list
    arrived: bool = True
    hidden: bool | None = None  # None until the host has ruled on the name
    withdrawn: bool = False
    total: int = 0
    # By round. Replaced and never changed, so that a slow reader can hold on to it.
    entries: dict[int, Entry] = field(default_factory=dict)
    added_by: str = ""  # the device, as the log names it
    added_at: float = 0
    name_checked: bool = False  # staff have typed or imported the name
    vouched: bool = False  # here by something other than a phone's say-so
    has_badge: bool = False  # has shown the badge with this number
    renumbered: tuple[int, str | None] | None = None  # from which number, and by which phone
    person: str = ""  # who they are across events, if carried over or matched by the host
    mark: str = ""  # by which other events know this entry; formats 1 to 3 went by its number
    apart: bool = False  # from anyone of the same name in other events
    team: int | None = None
    adjustments: tuple[Adjustment, ...] = ()  # which `total` includes
    seen_in: int = 0  # the latest round when they last joined or were woken
    listed_under: int | None = None  # the number on their own printed badge
    former_names: tuple[str, ...] = ()
    # By closed round: True if they were there, and False if they had left.
    attendance: dict[int, bool] = field(default_factory=dict)
    arrived_by: str | None = None  # the phone that was the first sign of them
    after_finish: bool = False  # joined by themselves once the game was over
    disowned: dict[int, Disowned] = field(default_factory=dict)  # by round
    namesake: int | None = None  # who answered to this number until the badge's owner came
    displaced: int = 0  # that person's id, kept after staff have dismissed the notice

    @property
    def has_score(self) -> bool:
        return bool(self.entries or self.adjustments)

    @property
    def is_ranked(self) -> bool:
        """A leaver's score stands. With no score, they and those too late to play are left out."""
        return self.has_score or not (self.withdrawn or self.after_finish)

    @property
    def is_awaited(self) -> bool:
        """On the guest list, with no sign of them yet."""
        return not self.arrived and len(self.entries) == len(self.strays)

    @property
    def strays(self) -> list[Entry]:
        """The words here that somebody else played."""
        found = ((self.entries.get(played), gone) for played, gone in self.disowned.items())
        return [entry for entry, gone in found if entry and entry.word == gone.word]

    @property
    def scores(self) -> list[Entry | Adjustment]:
        """All that makes up their total."""
        return [*self.entries.values(), *self.adjustments]

    @property
    def label(self) -> str:
        return _("{name} (no. {number})", name=self.name, number=self.number)


@dataclass
class Round:
    number: int
    theme: str
    started_at: float
    deadline: float
    paused_at: float | None = None
    closed: bool = False
    made_at: float = 0
    on_paper: bool = False  # closed as it was made, to be typed in afterwards
    pauses: tuple[tuple[float, float], ...] = ()  # when the clock stopped, and went on
    planned_place: int | None = None  # where its theme was in the plan, if it was
    made_plan: int | None = None  # so many rounds long, if starting it made the plan longer
    multiplier: int = 1
    hand: int = FULL_HAND
    practice_seconds: int = 0  # the plan's, which it used up
    seconds: float = 0  # on the clock as it started
    attendance_taken: bool = False  # when it first closed
    cut_short: int = 0  # the seconds that were left, if the host has just ended it

    def played_by(self, moment: float) -> float:
        """Seconds from the start to this moment, less any for which the clock stood still."""
        stood = (min(end, moment) - start for start, end in self.pauses if start < moment)
        return moment - self.started_at - sum(stood)

    def clock(self, now: float) -> float:
        """Seconds played so far. It stands still in a pause."""
        return self.played_by(now if self.paused_at is None else self.paused_at)

    def end_pause(self, now: float) -> None:
        if self.paused_at is not None:
            self.pauses += ((self.paused_at, max(now, self.paused_at)),)
        self.paused_at = None

    def seconds_left(self, now: float) -> float:
        reached = max(now, self.started_at) if self.paused_at is None else self.paused_at
        return max(0.0, self.deadline - reached)

    def countdown(self, now: float) -> float:
        """Seconds until the theme is revealed and the clock moves."""
        return 0.0 if self.closed else max(0.0, self.started_at - now)


@dataclass(frozen=True)
class Correction:
    stamp: Stamp
    before: Entry
    after: Entry | None
    restored: bool = False  # `before` had been voided


class LateChange(NamedTuple):
    """A word scored or changed once the finale had begun."""

    stamp: Stamp
    before: Entry | None
    after: Entry | None


class Merge(NamedTuple):
    """What it takes to undo one."""

    stamp: Stamp
    duplicate: Player
    listed_as: str | None  # the other player's, before
    team: int | None = None  # likewise


class EarlierThemes(NamedTuple):
    """The list as it was before an action."""

    action: str
    themes: list[str]
    chosen: list[str]


class RecordedLanguage(NamedTuple):
    """All that the rules need of it, as it was when it was chosen."""

    code: str
    letters: dict[str, int]
    classics: list[str]


ENGLISH = RecordedLanguage("en", letters.SET, list(CLASSIC_THEMES))


@dataclass
class Game:
    plan: Plan = field(default_factory=Plan)
    players: dict[int, Player] = field(default_factory=dict)
    phones: dict[str, int] = field(default_factory=dict)
    old_numbers: dict[int, tuple[int, Stamp]] = field(default_factory=dict)  # what each became
    rounds: list[Round] = field(default_factory=list)
    drawing: bool = False
    finale: str | None = None  # the step on the wall, once the game is finished
    counts: int = 0  # how often that step has been taken again, as a showdown's is
    showdown: Showdown | None = None
    team_showdown: Showdown | None = None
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
    takes_attendance: bool = False  # which formats 1 to 3 did not
    last_id_before_attendance: int = 0
    offers: dict[int, dict[str, str]] = field(default_factory=dict)  # by round, then by phone
    second_phones: dict[str, bool] = field(default_factory=dict)  # and whether it showed the badge
    idle_phones: set[str] = field(default_factory=set)  # carried over, and not yet used tonight
    hands: Hands = field(default_factory=Hands)
    # When it was opened again, after which rounds wait for the host. This is in no fact.
    reopened_at: float = field(default=0, compare=False)

    @property
    def alphabet(self) -> str:
        return "".join(self.language.letters)

    @property
    def on_phones(self) -> bool:
        return self.plan.letters == "phones"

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
        while number in self.old_numbers:
            number = self.old_numbers[number][0]
        return self.players.get(number or 0)

    def number_of(self, player_id: int | None) -> int | None:
        """For someone who is merged, the number that they would get back."""
        everyone = chain(self.players.values(), (merge.duplicate for merge in self.merged.values()))
        return next((player.number for player in everyone if player.id == player_id), None)

    def merged_number(self, number: int) -> int | None:
        """The merged entry that this number is, or was once the number of."""
        while number in self.old_numbers and number not in self.merged:
            number = self.old_numbers[number][0]
        return number if number in self.merged else None

    def merged_into(self, player: Player) -> list[int]:
        return [number for number in self.merged if self.player(number) is player]

    def phones_of(self, player: Player) -> list[str]:
        return [phone for phone, number in self.phones.items() if self.player(number) is player]

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise NotFound("unknown_round", _("Round {number} has not started.", number=number))
        return self.rounds[number - 1]

    @property
    def rounds_in_all(self) -> int:
        """A practice is extra to the plan, and joins it only as it starts."""
        practice = self.drawing and not self.plan.multiplier
        return max(min(self.plan.rounds + practice, MOST_ROUNDS), len(self.rounds) + self.drawing)

    @property
    def is_being_decided(self) -> bool:
        """From the start of the last round, or from its close if no other has counted."""
        is_last = len(self.rounds) >= self.plan.rounds
        has_scores = any(past.closed and past.multiplier for past in self.rounds)
        return self.finished or (is_last and has_scores)

    def hand_in(self, round_number: int) -> int:
        """The plan's, for a round that has not started."""
        started = 1 <= round_number <= len(self.rounds)
        return self.rounds[round_number - 1].hand if started else self.plan.hand

    def entry(self, entry_id: int) -> Entry:
        if entry_id not in self.entries:
            raise NotFound("unknown_entry", _("That entry is gone. Someone may have undone it."))
        return self.entries[entry_id]

    def label(self, number: int) -> str:
        """For the history, which outlives a removed player."""
        return _("a removed player") if number == REMOVED else self.player(number).label

    def leaders(self) -> list[Player]:
        """Those with the highest total, if it is above nothing."""
        best = max((player.total for player in self.players.values()), default=0)
        return [player for player in self.players.values() if player.total == best > 0]

    def showdown_winner(self) -> Player | None:
        if not (self.finished and self.showdown):
            return None
        # Someone who is merged since goes by the other's number.
        winner, *among = (
            player.number if (player := self.find_player(number)) else REMOVED
            for number in (self.showdown.winner, *self.showdown.among)
        )
        level = [player.number for player in self.leaders()]
        return self.players[winner] if Showdown(winner, tuple(among)).settles(level) else None

    def winners(self) -> list[Player]:
        return [won] if (won := self.showdown_winner()) else self.leaders()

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

    def was_judged(self, entry: Entry) -> bool:
        """And not just scored by itself, as a word from a phone can be."""
        return entry.revision > 1 or entry.id not in self.hands.unjudged

    def parked(self) -> list[Entry]:
        return [self.entries[entry_id] for entry_id in sorted(self.parked_ids)]


class GameFact(Fact):
    def apply(self, game: Game, stamp: Stamp) -> None:
        """It also runs at every replay, so it reads only the fact, the game and the stamp."""
        raise UnhandledFact(self)
