"""Finished games, from phones or paper, and their scores."""

from dataclasses import dataclass

from facilitator.letterjam import deck, facts
from facilitator.refusal import BadInput
from facilitator.text import clean_word, within

LONGEST_WORD = 20


@dataclass
class Result:
    length: int
    words: list[str]
    real: list[bool]
    greens: int
    table: str | None = None  # None for a game on paper

    @property
    def won(self) -> bool:
        return all(self.real) and all(len(word) >= self.length for word in self.words)

    @property
    def extra_letters(self) -> int:
        return sum(len(word) - self.length for word in self.words)

    @property
    def score(self) -> int | None:
        if not self.won:
            return None
        return len(self.words) * 3 * self.length + self.extra_letters + self.greens


def clean_paper_words(typed: list[str]) -> list[str]:
    within(len(typed), deck.FEWEST_PLAYERS, deck.MOST_PLAYERS, "The number of words, one a player,")
    return [clean_word(word, 1, LONGEST_WORD) for word in typed]


def score_paper(
    length: int, words: list[str], real: list[bool], greens: int
) -> facts.PaperJamScored:
    within(length, deck.SHORTEST, deck.LONGEST, "The starting length")
    within(greens, 0, deck.TOKENS[len(words)][1], f"Greens left for {len(words)} players")
    if short := [word for word in words if len(word) < length]:
        raise BadInput(
            "word_too_short", f"{short[0]} is shorter than the starting length of {length}."
        )
    return facts.PaperJamScored(length, words, real, greens)


def best_scores(history: list[Result]) -> list[Result]:
    wins = (result for result in history if result.won)
    return sorted(wins, key=lambda result: result.score or 0, reverse=True)[:5]


def rivals(history: list[Result], result: Result) -> list[Result]:
    """The earlier games with as many players and as many starting letters."""
    place = next(index for index, other in enumerate(history) if other is result)
    size = (len(result.words), result.length)
    return [other for other in history[:place] if (len(other.words), other.length) == size]
