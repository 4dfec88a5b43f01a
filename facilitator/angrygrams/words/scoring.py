"""One command for any change to the sheet: a score, retype, move, replacement or void.

It says what each place held and what it is to hold, so it happens whole or not at all, and
swapping the two gives its inverse.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from facilitator.angrygrams import letters, tally
from facilitator.angrygrams.players import names, phones
from facilitator.angrygrams.state import Entry, Game
from facilitator.angrygrams.words.facts import EntryVoided, EntryWritten, WordOffered
from facilitator.languages import _
from facilitator.refusal import AgainstRules, BadInput
from facilitator.text import within

MOST_PLACES = 20
SheetFact = EntryWritten | EntryVoided


class Word(NamedTuple):
    word: str
    themed: bool
    parked: bool


@dataclass(frozen=True)
class Change:
    round: int
    player: int
    was: Word | None
    now: Word | None
    theme: str | None = None  # as the scorer saw them, if they did
    name: str | None = None
    player_id: int | None = None
    typed: bool = False  # and not taken from a phone's offer
    scored_as: int | None = None  # a number that is merged into `player`
    entry_id: int | None = None  # the entry to write `now` in, even if nothing differs


def word_of(entry: Entry | None) -> Word | None:
    return Word(entry.word, entry.themed, entry.parked) if entry else None


def change_sheet(game: Game, asked: list[Change], *, restoring: bool = False) -> list[SheetFact]:
    """A moved word keeps its entry. So does a voided one that comes back, when `restoring`."""
    within(len(asked), 1, MOST_PLACES, _("The number of changes"))
    changes = [_checked(game, _followed(game, change, restoring)) for change in asked]
    if len({(change.round, change.player) for change in changes}) < len(changes):
        raise BadInput(
            "same_place", _("Two of those changes are to one player's word in one round.")
        )
    _check_as_expected(game, changes)
    changes = [change for change in changes if change.was != change.now or change.entry_id]
    leaving = [entry for change in changes if (entry := _entry_at(game, change))]
    arriving = {change: change.now for change in changes if change.now}
    ids = {change: change.entry_id for change in changes if change.entry_id}

    def claim(change: Change, entries: list[Entry]) -> None:
        free = [entry.id for entry in entries if entry.id not in ids.values()]
        if free and change not in ids:
            ids[change] = free[0]

    for change, now in arriving.items():
        others = (entry for entry in leaving if not _is_at(entry, change))
        claim(change, [entry for entry in others if entry.word == now.word])
    for change, now in arriving.items():
        voided = reversed(game.voided.values()) if restoring else ()
        claim(change, [e for e in voided if _is_at(e, change) and word_of(e) == now])
        claim(change, [entry for entry in leaving if _is_at(entry, change)])
    for offset, change in enumerate([c for c in arriving if c not in ids], 1):
        ids[change] = game.last_entry_id + offset
    gone = [EntryVoided(entry.id) for entry in leaving if entry.id not in ids.values()]
    written = [
        EntryWritten(ids[change], change.round, change.player, *now, change.scored_as)
        for change, now in arriving.items()
    ]
    return [*gone, *written]


def number_meant(game: Game, change: Change) -> int:
    """That of the person whom the scorer saw, though it may have changed since."""
    return (change.player_id and game.number_of(change.player_id)) or change.player


def offers_passed_over(game: Game, asked: list[Change]) -> list[WordOffered]:
    return [
        withdrawn
        for change in asked
        if change.typed and change.now
        for withdrawn in phones.pass_over(
            game,
            change.round,
            game.player(number_meant(game, change)),
            _playable(game, change.now, change.round).word,
        )
    ]


def merged_owners(game: Game, round_number: int) -> dict[int, int]:
    """By player: the id of the merged person whose word, or else whose offer, they hold."""
    offers, owners = phones.offers_in(game, round_number), {}
    for number, merge in game.merged.items():
        holder, brought = game.player(number), merge.duplicate.entries.values()
        if entry := holder.entries.get(round_number):
            came_along = any(one.id == entry.id for one in brought)
            is_theirs = came_along or game.merged_number(entry.scored_as or 0) == number
        else:
            offer = offers.get(holder.number, phones.Offer("", False)).word
            scored_for = phones.number_scored_for(game, round_number, holder.number, offer)
            is_theirs = bool(offer) and scored_for == number
        if is_theirs:
            owners[holder.number] = merge.duplicate.id
    return owners


def _followed(game: Game, change: Change, restoring: bool) -> Change:
    """A cut-off tablet cannot tell two namesakes apart, so the scorer says whose a new word is.

    That goes for one in another's place too, which may be the other namesake's first.
    """
    if not (number := change.player_id and game.number_of(change.player_id)):
        return change
    seen, holder = game.player(number), game.find_player(change.player)
    is_new = change.now and change.now.word != (change.was and change.was.word) and not restoring
    if is_new and holder and holder is not seen and names.key(holder.name) == names.key(seen.name):
        about = {"number": change.player, "name": seen.name, "new": seen.number}
        raise AgainstRules(
            "whose_word",
            _("The {name} who was no. {number} is now no. {new}. Who played it?", **about),
            player_id=change.player_id,
            players=[seen.number, holder.number],
        )
    return replace(change, player=number, name=seen.name)


def _playable(game: Game, played: Word, round_number: int) -> Word:
    hand = game.hand_in(round_number)
    return played._replace(word=letters.playable(played.word, game.alphabet, hand))


def _checked(game: Game, change: Change) -> Change:
    now = change.now and _playable(game, change.now, change.round)
    player, played = game.player(change.player), game.round(change.round)
    if now and change.theme is not None and change.theme.lower() != played.theme.lower():
        raise AgainstRules(
            "theme_changed",
            _(
                "It was scored for “{theme}”, but round {number} was started again with “{other}”.",
                theme=change.theme,
                number=played.number,
                other=played.theme,
            ),
            round=played.number,
            theme=played.theme,
        )
    if now and change.name != player.name and (change.player, change.name) in game.removed:
        raise AgainstRules(
            "player_changed",
            _(
                "{name} was removed. That number is now {other}’s.",
                name=change.name,
                other=player.name,
            ),
        )
    scored_as = phones.number_scored_for(game, change.round, change.player, now.word if now else "")
    return replace(change, player=player.number, now=now, scored_as=scored_as)


def _check_as_expected(game: Game, changes: list[Change]) -> None:
    for change in changes:
        entry, player = _entry_at(game, change), game.players[change.player]
        if word_of(entry) == change.was:
            continue
        found = {"found": [word_json(_entry_at(game, other)) for other in changes]}
        if entry and not change.was:
            message = _(
                "{player} already has {word} in round {round}.",
                player=player.label,
                word=entry.word,
                round=change.round,
            )
            raise conflict("second_word", message, entry, **found)
        message = _("Someone else has changed this. {player} now has no word.", player=player.label)
        if entry:
            message = _(
                "Someone else has changed this. {player} now has {word}.",
                player=player.label,
                word=entry.word,
            )
        raise conflict("entry_changed", message, entry, **found)


def _entry_at(game: Game, change: Change) -> Entry | None:
    return game.players[change.player].entries.get(change.round)


def _is_at(entry: Entry, change: Change) -> bool:
    return (entry.round, entry.player) == (change.round, change.player)


def word_json(entry: Entry | None) -> dict[str, Any] | None:
    return word._asdict() if (word := word_of(entry)) else None


def total_once(game: Game, number: int, pending: Sequence[SheetFact]) -> int:
    """A player's total once these facts have been applied."""
    player, changed = game.player(number), {fact.id for fact in pending}
    kept = [entry for entry in player.entries.values() if entry.id not in changed]
    new = [f for f in pending if isinstance(f, EntryWritten) and f.player == player.number]
    return tally.total([*kept, *player.adjustments]) + sum(points_of(game, fact) for fact in new)


def points_of(game: Game, fact: EntryWritten) -> int:
    return tally.points(fact.word, fact.themed, fact.parked, game.round(fact.round).multiplier)


def conflict(code: str, message: str, entry: Entry | None, **details: Any) -> AgainstRules:
    """A refusal that describes the entry in the way."""
    existing = entry and {
        "id": entry.id,
        "revision": entry.revision,
        "word": entry.word,
        "points": entry.points,
    }
    return AgainstRules(code, message, existing=existing, **details)
