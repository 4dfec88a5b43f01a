"""The people, rounds and words of a game, and the history of their changes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from facilitator.angrygrams import tally
from facilitator.fact import Stamp
from facilitator.languages import _

REMOVED = 0  # stands in the history for a player whose number may since have gone to another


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
    vetted: bool = False  # staff have typed or imported the name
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
    attendance_taken: bool = False  # when it first closed
    cut_short: int = 0  # the seconds that were left, if the host has just ended it

    def played_by(self, moment: float) -> float:
        """Seconds from the start to this moment, less any for which the clock stood still."""
        stood = (min(end, moment) - start for start, end in self.pauses if start < moment)
        return moment - self.started_at - sum(stood)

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
