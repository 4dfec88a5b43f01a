"""Applies the facts about words to a `Game`."""

from itertools import takewhile
from typing import TYPE_CHECKING

from facilitator.angrygrams import facts, tally
from facilitator.angrygrams.records import Correction, Entry, LateChange
from facilitator.fact import Stamp

if TYPE_CHECKING:
    from facilitator.angrygrams.state import Game


def write_entry(game: "Game", fact: facts.EntryWritten, stamp: Stamp) -> None:
    old, voided = game.entries.get(fact.id), game.voided.pop(fact.id, None)
    earlier = old or voided
    revision, made = (earlier.revision + 1, earlier.made) if earlier else (1, stamp)
    times = game.rounds[fact.round - 1].multiplier
    scored_as = _scored_as(game, fact, earlier)
    played = fact.round, fact.player, fact.word, fact.themed, fact.parked
    entry = Entry(fact.id, *played, revision, made, times, scored_as)
    if old:
        take_off_sheet(game, old)
    put_on_sheet(game, entry)
    if voided:
        _move_back_into_order(game, entry)
    if earlier:
        game.corrections.append(Correction(stamp, earlier, entry, restored=not old))
    if game.finale_step is not None:
        game.late_changes.append(LateChange(stamp, old, entry))
    game.last_entry_id = max(game.last_entry_id, fact.id)


def _scored_as(game: "Game", fact: facts.EntryWritten, earlier: Entry | None) -> int | None:
    """A corrected word stays the same person's, and one that Undo brings back is whose it was."""
    if not (earlier and game.merged) or earlier.player != fact.player:
        return fact.scored_as
    forms = (earlier, *(change.before for change in reversed(game.corrections)))
    same = (e for e in forms if (e.id, e.player, e.word) == (fact.id, fact.player, fact.word))
    return next((entry.scored_as for entry in same), fact.scored_as or earlier.scored_as)


def void_entry(game: "Game", fact: facts.EntryVoided, stamp: Stamp) -> None:
    entry = game.voided[fact.id] = game.entries.pop(fact.id)
    take_off_sheet(game, entry)
    game.corrections.append(Correction(stamp, entry, None))
    if game.finale_step is not None:
        game.late_changes.append(LateChange(stamp, entry, None))


def offer(game: "Game", fact: facts.WordOffered) -> None:
    """An offer outlasts its scoring, so that Undo brings it back."""
    player, offers = game.players[fact.player], game.offers.setdefault(fact.round, {})
    for phone in [fact.phone] if fact.phone else game.phones_of(player):
        offers.pop(phone, None)  # which keeps the latest last
        offers[phone] = fact.word
    if fact.phone:
        game.idle_phones.discard(fact.phone)
        player.arrived = True
    player.seen_in = max(player.seen_in, fact.round)


def _move_back_into_order(game: "Game", entry: Entry) -> None:
    later = list(takewhile(lambda other: other >= entry.id, reversed(game.entries)))
    for entry_id in sorted(later):
        game.entries[entry_id] = game.entries.pop(entry_id)


def put_on_sheet(game: "Game", entry: Entry) -> None:
    player = game.players[entry.player]
    game.entries[entry.id] = entry
    if entry.parked:
        game.parked_ids.add(entry.id)
    others = tally.total_without(player.total, player.entries.get(entry.round))
    player.total = tally.total_with(others, entry)
    player.entries = player.entries | {entry.round: entry}
    _note_change_in(game, entry.round)


def take_off_sheet(game: "Game", entry: Entry) -> None:
    player = game.players[entry.player]
    game.parked_ids.discard(entry.id)
    # Within one correction, another word may already have moved into its place.
    if player.entries.get(entry.round) is entry:
        player.total = tally.total_without(player.total, entry)
        player.entries = {n: other for n, other in player.entries.items() if other is not entry}
    _note_change_in(game, entry.round)


def _note_change_in(game: "Game", round_number: int) -> None:
    game.sheet_revision += 1
    game.round_revisions[round_number] = game.sheet_revision
