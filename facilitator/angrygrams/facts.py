"""Everything that can happen in a game of Angrygrams."""

from typing import Any

from facilitator.angrygrams import tally
from facilitator.fact import Fact


class GameFact(Fact):
    pass


class PlanChanged(GameFact):
    """New values for some fields of `Plan`."""

    changes: dict[str, Any]


class LanguageChosen(GameFact):
    """With all that the rules need of it, so that replay does not depend on today's tables."""

    code: str
    letters: dict[str, int]
    classics: list[str]


class ThemesArranged(GameFact):
    """The new list of themes to come, and which of them the host chose."""

    action: str
    themes: list[str]
    chosen: list[str]


class ThemesRestored(GameFact):
    """Takes back the latest `ThemesArranged` that still stands."""


class PeopleFact(GameFact):
    pass


class PlayerJoined(PeopleFact):
    number: int
    name: str
    phone: str | None
    badge: bool = False  # the number is from their badge


class GuestListed(PeopleFact):
    number: int
    name: str


class PlayerCarriedOver(PeopleFact):
    """Expected again, from an earlier event, with the same number and phones."""

    number: int
    name: str
    person: str
    hidden: bool | None
    phones: list[str]
    former_names: list[str] | None = None  # by which a guest list may still know them


class PersonMatched(PeopleFact):
    """The host says who this player is in a season. One set `apart` is not matched by name."""

    number: int
    person: str
    apart: bool


class PlayerClaimed(PeopleFact):
    number: int
    phone: str | None
    badge: bool = False
    returns: bool = False  # they are no longer withdrawn
    was: int | None = None  # their number before a blank badge gave them this one
    frees: bool = False  # `was` was a blank badge too, and is free again
    second: bool = False  # somebody holds the entry already, and this may not be them


class NamesakeSetApart(PeopleFact):
    """A listed guest gets their badge's entry back. Whoever had taken it plays on as `to`."""

    badge: int
    to: int
    phones: list[str]  # carried over with the guest, so they stay with the badge


class NumberSet(PeopleFact):
    """By the host. The old number goes on standing for the player."""

    number: int
    to: int


class PlayerRenumbered(PeopleFact):
    """Gives a badge's number up, and goes back to the one from before."""

    number: int
    to: int


class PhoneUnlinked(PeopleFact):
    phone: str


class PhoneConfirmed(PeopleFact):
    phone: str


class WordsDisowned(PeopleFact):
    """The phone that these rounds' words were scored for has said that it is not this player."""

    number: int
    rounds: list[int]
    phone: str


class MixUpSettled(PeopleFact):
    """Staff have seen what they were told about this player."""

    number: int


class PlayerChanged(PeopleFact):
    """`None` leaves a field as it was."""

    number: int
    name: str | None
    hidden: bool | None
    withdrawn: bool | None


class PlayersMerged(PeopleFact):
    duplicate: int
    into: int


class PlayersUnmerged(PeopleFact):
    duplicate: int


class PlayerRemoved(PeopleFact):
    """Takes back the adding of a player who has no words, and frees their number."""

    number: int


class PlayerWoken(PeopleFact):
    """Somebody who was resting is back."""

    number: int


class TeamFact(GameFact):
    pass


class TeamSet(TeamFact):
    """A new team, or the new name and colour of the one with this id."""

    id: int
    name: str
    colour: int


class TeamRemoved(TeamFact):
    id: int


class TeamJoined(TeamFact):
    """`None` leaves these players in no team."""

    team: int | None
    players: list[int]


class ExtraFact(GameFact):
    pass


class PointsAdjusted(ExtraFact):
    """A bonus or a penalty, for a player or else a team."""

    id: int
    player: int | None
    team: int | None
    points: int
    reason: str


class PrizeNamed(ExtraFact):
    id: int
    player: int | None
    team: int | None
    title: str


class ExtraUndone(ExtraFact):
    """Takes back the adjustment or the prize with this id."""

    id: int


class AttendanceStarted(GameFact):
    """From here on, each round notes who was there for it. Formats 1 to 3 did not."""


class DrawCalled(GameFact):
    pass


class RoundStarted(GameFact):
    theme: str
    started_at: float  # a little ahead when the wall counts down first
    deadline: float
    multiplier: int = 1  # 0 for a practice


class ClockSet(GameFact):
    deadline: float
    paused_at: float | None


class RoundClosed(GameFact):
    pass


class RoundReopened(GameFact):
    pass


class StartUndone(GameFact):
    """Takes back the draw, or the round that has just begun."""


class FinaleStepped(GameFact):
    """Step 0 finishes the game; `None` takes the finish back."""

    step: int | None
    shows: str | None = None  # the step's name, which format 1 lacks


class WordOffered(GameFact):
    """Typed on a player's phone, and worth nothing until scored. An empty word withdraws it."""

    round: int
    player: int
    word: str
    phone: str | None = None  # which formats 1 to 3 lack


class EntryWritten(GameFact):
    """A new entry, or the new form of the entry with this id, which may have been voided."""

    id: int
    round: int
    player: int
    word: str
    themed: bool
    parked: bool
    scored_as: int | None = None  # the number given, if it was merged into `player`

    @property
    def points(self) -> int:
        """Before its round's multiplier."""
        return tally.points(self.word, self.themed, self.parked)


class EntryVoided(GameFact):
    id: int


class RulingsAccepted(GameFact):
    """The host lets these entries stand as they are now, though they were ruled both ways."""

    entries: list[int]
