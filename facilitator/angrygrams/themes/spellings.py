"""A list of words as a theme, such as this week's spellings."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple

from facilitator.angrygrams import letters
from facilitator.angrygrams.plan import schedule
from facilitator.angrygrams.state import Game, Player
from facilitator.languages import _
from facilitator.refusal import BadInput
from facilitator.text import clean_word, tidy, within

MOST_WORDS = 500
_LONGEST = 30
_AROUND = '.:!?()[]"“”„«»•◦▪·*-–—'  # what a pasted list has about its words


class LeftOut(NamedTuple):
    word: str
    reason: str


class Sorted(NamedTuple):
    playable: list[str]
    left_out: list[LeftOut]


def read(text: str, alphabet: str) -> tuple[list[str], list[str]]:
    """The words in capitals, each once, and whatever is not made of letters, as it was typed."""
    within(len(text.split()), 0, 2 * MOST_WORDS, _("The number of example words"))  # with numbers
    items = [words for item in re.split(r"[\r\n\t,;]", text) if (words := _bare_words(item))]
    # Among single words, "ice cream" or a heading is one thing, and not more words to spell.
    one_each = len(items) > 2 and 2 * sum(len(words) == 1 for words in items) > len(items)
    typed = [" ".join(words) for words in items] if one_each else list(chain(*items))
    within(len(typed), 0, MOST_WORDS, _("The number of example words"))
    words, unreadable = [], []
    for piece in typed:
        try:
            words.append(clean_word(piece, 1, _LONGEST, alphabet))
        except BadInput:
            unreadable.append(tidy(piece[: _LONGEST + 1].encode(errors="replace").decode()))
    return list(dict.fromkeys(words)), list(dict.fromkeys(filter(None, unreadable)))


def _bare_words(text: str) -> list[str]:
    bare = (re.sub(r"^\d+[.)]", "", piece).strip(_AROUND) for piece in text.split())
    return [piece for piece in bare if piece and not piece.isdigit()]


def sort_out(
    typed: Iterable[str], alphabet: str, hand: int, masked: Callable[[str], bool]
) -> Sorted:
    """Asked whenever the list is shown, since the hand and the masks can change."""
    found = Sorted([], [])
    for piece in typed:
        try:
            word = clean_word(piece, 1, _LONGEST, alphabet)
        except BadInput as bad:
            found.left_out.append(LeftOut(piece, bad.message))
            continue
        if len(word) > hand:
            reason = _("It has {count} letters, and a hand has {hand}.", count=len(word), hand=hand)
        elif len(word) < letters.SHORTEST_WORD:
            reason = _("One letter is not a word in this game.")
        elif masked(word):
            reason = _("The word filter masks it.")
        else:
            found.playable.append(word)
            continue
        found.left_out.append(LeftOut(word, reason))
    return found


def short_of(game: Game, words: list[str]) -> Counter[str]:
    """The cards that the deck lacks, if each player spells one, and each word is chosen alike."""
    players = schedule.head_count(game)
    held = letters.in_play(game.plan, players, game.language.letters)
    spelt = Counter("".join(words))
    needed = {
        letter: max(math.ceil(count * players / len(words)), *(w.count(letter) for w in words))
        for letter, count in sorted(spelt.items())
    }
    return Counter(needed) - held


def who_spelt(game: Game, theme: str, words: list[str]) -> dict[str, list[Player]]:
    """In the list's order, over every round with this theme. Each player is named once a word."""
    spelt: dict[str, dict[int, Player]] = {word: {} for word in words}
    for played in (past for past in game.rounds if past.theme == theme):
        for entry in game.scored_in(played.number):
            if entry.word in spelt:
                spelt[entry.word][entry.player] = game.players[entry.player]
    return {word: list(players.values()) for word, players in spelt.items()}
