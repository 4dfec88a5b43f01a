"""Finished games, from phones or paper, and their scores."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from itertools import takewhile

from facilitator.languages import _
from facilitator.letterjam import deck, facts
from facilitator.refusal import AgainstRules, BadInput
from facilitator.text import NAME_LIMIT, clean_line, clean_words, within

LONGEST_WORD = 20


@dataclass
class Result:
    length: int
    words: list[str]
    real: list[bool]
    greens: int
    table: str | None = None  # None for a game on paper, unless the host seated it
    number: int = 0  # among its event's games, from 1
    at: float = 0
    names: list[str] = field(default_factory=list)  # for paper only: a table's are its seats'
    overruled: list[int] = field(default_factory=list)  # the words whose verdict was changed

    @property
    def size(self) -> tuple[int, int]:
        """Only games with as many players and as many starting letters compare."""
        return len(self.words), self.length

    @property
    def won(self) -> bool:
        return all(self.real) and all(len(word) >= self.length for word in self.words)

    @property
    def points(self) -> list[int]:
        """Each player's own. Nobody has any in a loss."""
        return [3 * self.length + len(word) - self.length for word in self.words] * self.won

    @property
    def score(self) -> int | None:
        return sum(self.points) + self.greens if self.won else None

    @property
    def each(self) -> Fraction:
        """The score for one player, by which tables of any size compare."""
        return Fraction(self.score or 0, len(self.words))

    @property
    def each_shown(self) -> Decimal:
        """Tables have at most six players, so two decimals tell any two scores apart."""
        return Decimal(f"{float(self.each):.2f}".rstrip("0").rstrip("."))

    def overrule(self, word: int, real: bool) -> None:
        if self.real[word] != real:
            self.real[word], self.overruled = real, sorted({*self.overruled} ^ {word})


def clean_paper_words(typed: list[str], alphabet: str) -> list[str]:
    within(
        len(typed), deck.FEWEST_PLAYERS, deck.MOST_PLAYERS, _("The number of words, one a player,")
    )
    return clean_words(typed, 1, LONGEST_WORD, alphabet)


def verdicts(
    words: list[str], allowed: Collection[str], is_real: Callable[[str], bool]
) -> list[bool]:
    """The table may allow a word that the dictionary lacks."""
    return [word in allowed or is_real(word) for word in words]


def same_game(history: list[Result], game: facts.PaperJamScored) -> Result | None:
    """Two people at one table may each type it in, or one may try again with other greens."""
    others = (old for old in history if old.number != game.replaces)
    return next((old for old in others if sorted(old.words) == sorted(game.words)), None)


def require_known(game: facts.PaperJamScored) -> None:
    """Before a slip of the thumb is saved as a loss."""
    if places := [place for place, real in enumerate(game.real) if not real]:
        unknown = [game.words[place] for place in places]
        message = _("The dictionary lacks {words}.", words=", ".join(unknown))
        raise AgainstRules("unknown_word", message, words=unknown, places=places)


def score_paper(
    length: int, words: list[str], real: list[bool], greens: int, names: Sequence[str] = ()
) -> facts.PaperJamScored:
    within(length, deck.SHORTEST, deck.LONGEST, _("The starting length"))
    within(
        greens,
        0,
        deck.TOKENS[len(words)][1],
        _("Greens left for {count} players", count=len(words)),
    )
    if short := [word for word in words if len(word) < length]:
        raise BadInput(
            "word_too_short",
            _(
                "{short} is shorter than the starting length of {length}.",
                short=short[0],
                length=length,
            ),
        )
    if names:
        within(len(names), len(words), len(words), _("The number of names, one a word,"))
    cleaned = [clean_line(name, "name", NAME_LIMIT, may_be_empty=True) for name in names]
    return facts.PaperJamScored(length, words, real, greens, cleaned if any(cleaned) else None)


def records(history: list[Result]) -> list[Result]:
    """The first to reach the best score of each size, the smallest tables first."""
    best: dict[tuple[int, int], Result] = {}
    for result in history:
        if result.each > (best[result.size].each if result.size in best else 0):
            best[result.size] = result
    return [best[size] for size in sorted(best)]


def to_beat(history: list[Result], players: int, length: int) -> int | None:
    return next((one.score for one in records(history) if one.size == (players, length)), None)


def ranked(games: list[Result]) -> list[tuple[int, Result]]:
    """The wins, best first, each after its rank. A tie shares one, and a loss has none."""
    wins = sorted((game for game in games if game.won), key=lambda game: -game.each)
    first_with = {game.each: rank for rank, game in reversed(list(enumerate(wins, 1)))}
    return [(first_with[game.each], game) for game in wins]


def rivals(history: list[Result], result: Result) -> list[Result]:
    """The earlier games of the same size. One that was removed has all of them before it."""
    earlier = takewhile(lambda other: other is not result, history)
    return [other for other in earlier if other.size == result.size]


@dataclass(frozen=True)
class Comparison:
    earlier: int
    won: int
    best: int | None
    rank: int | None  # None for a loss
    record: bool
    ties_record: bool


def compare(history: list[Result], result: Result) -> Comparison:
    others = rivals(history, result)
    wins, score = [other.score for other in others if other.score], result.score
    rank = score and 1 + sum(other > score for other in wins)
    best = max(wins, default=None)
    return Comparison(
        len(others),
        len(wins),
        best,
        rank,
        (score or 0) > (best or 0),
        bool(score) and score == best,
    )
