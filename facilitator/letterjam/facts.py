"""Everything that can happen at a Letter Jam table.

A card is named by its place, never its letter: "2.0" is the first card dealt to seat 2, "d5" the
sixth drawn from the pile, and "*" the wild.
"""

from facilitator.fact import Fact


class JamFact(Fact):
    pass


class PaperJamScored(JamFact):
    length: int
    words: list[str]
    real: list[bool]
    greens: int
    names: list[str] | None = None  # one a word, if any was given
    phone: str = ""  # which may correct it
    table: str = ""  # if the host seated them
    replaces: int = 0  # the number of the game that this corrects


class ResultRemoved(JamFact):
    """The host strikes out the event's finished game of this number, or puts it back."""

    number: int
    removed: bool


class SessionFact(JamFact):
    """About the tables that the host seats, starts and ends together."""


class SessionOpened(SessionFact):
    length: int
    minutes: int  # 0 for no clock


class SessionStarted(SessionFact):
    pass


class TimeCalled(SessionFact):
    pass


class TableTurned(SessionFact):
    """The wall shows its words."""

    code: str


class PodiumShown(SessionFact):
    pass


class SessionEnded(SessionFact):
    pass


class TableFact(JamFact):
    table: str


class TableOpened(TableFact):
    length: int
    number: int = 0  # in the session; 0 for a table that people opened themselves


class PaperChosen(TableFact):
    on_paper: bool


class TableClosed(TableFact):
    pass


class SeatFact(TableFact):
    seat: int


class SeatTaken(SeatFact):
    name: str
    phone: str
    player: int | None


class SeatLeft(SeatFact):
    by_choice: bool = False


class SeatDropped(SeatFact):
    """After the deal. It keeps its place, since cards are named by that."""


class DropVoted(SeatFact):
    leaver: int
    agrees: bool


class SeatMovedUp(SeatFact):
    pass


class SeatHidden(SeatFact):
    hidden: bool


class SeatOffered(SeatFact):
    """The host lets another phone take the seat with this PIN. An empty one takes that back."""

    pin: str


class SeatResumed(SeatFact):
    phone: str


class HandsDealt(TableFact):
    hands: list[str]
    spare: str


class SecretWordPassed(SeatFact):
    word: str
    shuffled: str


class PileShuffled(TableFact):
    pile: str


class ClueProposed(SeatFact):
    """No cards withdraws the proposal."""

    cards: list[str]
    word: str


class ClueLapsed(SeatFact):
    """Its proposal has come to help nobody."""


class ClueGiven(SeatFact):
    pass


class GuessNoted(SeatFact):
    card: str
    letter: str


class CardLaidDown(SeatFact):
    slot: int
    draw: bool


class DrawnCardGuessed(SeatFact):
    slot: int
    letter: str
    draw: bool


class JamRoundEnded(TableFact):
    pass


class StopVoted(SeatFact):
    stop: bool


class FinalWordLaid(SeatFact):
    """No cards takes the word back. `wild` is the letter that the wild stands for."""

    cards: list[str]
    wild: str


class WordsRevealed(TableFact):
    words: list[str]
    real: list[bool]


class VerdictOverruled(SeatFact):
    real: bool
