"""Commands about words: score, park, edit and void."""

from collections.abc import Sequence
from typing import Any

from facilitator.angrygrams import facts, letters, tally
from facilitator.angrygrams.players import phones
from facilitator.angrygrams.state import Entry, Game, Player
from facilitator.languages import _
from facilitator.refusal import AgainstRules


def score(
    game: Game, round_number: int, player_number: int, word: str, themed: bool, parked: bool
) -> facts.EntryWritten:
    """Closed rounds take words too: a tablet may have been offline, or the sheet on paper."""
    word = letters.playable(word, game.alphabet)
    player = game.player(player_number)
    game.round(round_number)
    check_place_is_free(player, round_number)
    scored_as = phones.number_scored_for(game, round_number, player_number, word)
    return facts.EntryWritten(
        game.last_entry_id + 1, round_number, player.number, word, themed, parked, scored_as
    )


def edit(
    game: Game,
    entry_id: int,
    revision: int | None,
    *,
    round_number: int | None = None,
    player_number: int | None = None,
    word: str | None = None,
    themed: bool | None = None,
    parked: bool | None = None,
) -> facts.EntryWritten:
    old = _unchanged_since(game, entry_id, revision)
    player = game.player(old.player if player_number is None else player_number)
    into = game.round(old.round if round_number is None else round_number).number
    if (player.number, into) != (old.player, old.round):
        check_place_is_free(player, into)
    return facts.EntryWritten(
        old.id,
        into,
        player.number,
        old.word if word is None else letters.playable(word, game.alphabet),
        old.themed if themed is None else themed,
        old.parked if parked is None else parked,
        game.merged_number(player_number or 0),
    )


def void(game: Game, entry_id: int, revision: int | None) -> facts.EntryVoided:
    return facts.EntryVoided(_unchanged_since(game, entry_id, revision).id)


def total_after(game: Game, fact: facts.EntryWritten) -> tuple[int, int]:
    """The entry's points, and its player's total once it counts."""
    return _points(game, fact), total_once(game, fact.player, [fact])


def total_once(
    game: Game, number: int, pending: Sequence[facts.EntryWritten | facts.EntryVoided]
) -> int:
    """A player's total once these facts have been applied."""
    player, changed = game.player(number), {fact.id for fact in pending}
    kept = [entry for entry in player.entries.values() if entry.id not in changed]
    new = [f for f in pending if isinstance(f, facts.EntryWritten) and f.player == player.number]
    return tally.total([*kept, *player.adjustments]) + sum(_points(game, fact) for fact in new)


def _points(game: Game, fact: facts.EntryWritten) -> int:
    return tally.points(fact.word, fact.themed, fact.parked, game.round(fact.round).multiplier)


def check_place_is_free(player: Player, round_number: int, **details: Any) -> None:
    if taken := player.entries.get(round_number):
        message = _(
            "{player} already has {word} in round {round_number}.",
            player=player.label,
            word=taken.word,
            round_number=round_number,
        )
        raise conflict("second_word", message, taken, **details)


def _unchanged_since(game: Game, entry_id: int, revision: int | None) -> Entry:
    entry = game.entry(entry_id)
    if revision not in (None, entry.revision):
        message = _(
            "Someone else has just changed this entry. It now reads {word}.", word=entry.word
        )
        raise conflict("entry_changed", message, entry)
    return entry


def conflict(code: str, message: str, entry: Entry | None, **details: Any) -> AgainstRules:
    """A refusal that describes the entry in the way."""
    existing = entry and {
        "id": entry.id,
        "revision": entry.revision,
        "word": entry.word,
        "points": entry.points,
    }
    return AgainstRules(code, message, existing=existing, **details)
