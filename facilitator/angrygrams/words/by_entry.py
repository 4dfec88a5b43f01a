"""Scoring, editing and voiding one entry, each put as a change to the sheet."""

from facilitator.angrygrams.state import Entry, Game
from facilitator.angrygrams.words.scoring import (
    Change,
    SheetFact,
    Word,
    change_sheet,
    conflict,
    word_of,
)
from facilitator.languages import _


def score(
    game: Game, round_number: int, player: int, word: str, themed: bool, parked: bool
) -> SheetFact:
    """Closed rounds take words too: a tablet may have been offline, or the sheet on paper."""
    return change_sheet(game, [Change(round_number, player, None, Word(word, themed, parked))])[0]


def edit(
    game: Game,
    entry_id: int,
    revision: int | None,
    round_number: int | None = None,
    player_number: int | None = None,
    word: str | None = None,
    themed: bool | None = None,
    parked: bool | None = None,
) -> SheetFact:
    old = _unchanged_since(game, entry_id, revision)
    was = word_of(old)
    now = Word(
        old.word if word is None else word,
        old.themed if themed is None else themed,
        old.parked if parked is None else parked,
    )
    into = old.round if round_number is None else round_number
    player = old.player if player_number is None else player_number
    if (into, game.player(player).number) == (old.round, old.player):
        return change_sheet(game, [Change(into, player, was, now, entry_id=old.id)])[0]
    arriving = Change(into, player, None, now, entry_id=old.id)
    return change_sheet(game, [arriving, Change(old.round, old.player, was, None)])[0]


def void(game: Game, entry_id: int, revision: int | None) -> SheetFact:
    old = _unchanged_since(game, entry_id, revision)
    return change_sheet(game, [Change(old.round, old.player, word_of(old), None)])[0]


def _unchanged_since(game: Game, entry_id: int, revision: int | None) -> Entry:
    entry = game.entry(entry_id)
    if revision not in (None, entry.revision):
        message = _(
            "Someone else has just changed this entry. It now reads {word}.", word=entry.word
        )
        raise conflict("entry_changed", message, entry)
    return entry
