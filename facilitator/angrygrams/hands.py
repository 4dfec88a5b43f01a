"""Where every letter is in a game on phones, who is fighting, and which words wait for a scorer."""

from collections import Counter, deque
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from facilitator.angrygrams.state import Player

CHALLENGER, DEFENDER = 0, 1  # a fight's two sides, by which its pairs are ordered


@dataclass(slots=True)
class Fight:
    id: int
    players: tuple["Player", "Player"]
    want: str
    give: str
    next_codes: list[str]
    since: float  # on the round's own clock: when the present wait began
    throws: list[str]  # empty for a side that has not thrown
    bout: int = 1  # one more after each draw
    shown: list[str] | None = None  # the last two throws, once both were made
    winner: int | None = None
    got: list[str] | None = None  # the letter that went to each side
    ended_at: float | None = None


class Sent(NamedTuple):
    """A word from a phone."""

    player: "Player"
    round: int
    word: str
    themed: bool  # is what the player claims
    at: float


class Verdict(NamedTuple):
    sent: list[Sent]  # those judged together, and any that followed the ruling by themselves
    refusal: str  # why; empty if the word scored
    by: str


@dataclass(slots=True)
class Holder:
    player: "Player"
    letters: str = ""
    code: str = ""
    handed_in: str = ""
    paid_for: tuple[int, str] | None = None  # the round and word that letters were handed in for
    fight: Fight | None = None
    last_fight: Fight | None = None  # in this round
    refused: tuple[str, str] | None = None  # their last word, and why
    left_line_at: float = 0


@dataclass
class Hands:
    language: str = ""  # of the letters
    sets: int = 0
    bag: Counter[str] = field(default_factory=Counter)
    holders: dict[int, Holder] = field(default_factory=dict)  # by player's id, as all below are
    codes: dict[str, Holder] = field(default_factory=dict)  # with those kept for after a fight
    fights: dict[int, Fight] = field(default_factory=dict)  # by their own id, while they last
    last_fight_id: int = 0
    waiting: dict[tuple[int, int], Sent] = field(default_factory=dict)  # by round, too
    verdicts: dict[tuple[int, str], Verdict] = field(default_factory=dict)  # by round and word
    unjudged: set[int] = field(default_factory=set)  # the entries that no scorer has looked at
    recent: deque[Fight] = field(default_factory=lambda: deque(maxlen=4))  # won, in this round
    wanted: Counter[str] = field(default_factory=Counter)  # in this round
    # For the awards. In each, whoever last gained is last.
    wins: dict[int, int] = field(default_factory=dict)
    met: dict[int, set[int]] = field(default_factory=dict)
    # Whose phones have something new to show. Whoever tells them empties it.
    touched: set[int] = field(default_factory=set, compare=False)


def without(letters: str, taken: str) -> str:
    """Raises `ValueError` if one is not there."""
    for letter in taken:
        at = letters.index(letter)
        letters = letters[:at] + letters[at + 1 :]
    return letters


def spells(letters: str, word: str) -> bool:
    return all(word.count(letter) <= letters.count(letter) for letter in word)
