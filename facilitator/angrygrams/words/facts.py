"""What can happen to a word, from a phone's offer to the host's ruling."""

from itertools import takewhile

from facilitator.angrygrams import tally
from facilitator.angrygrams.state import Correction, Entry, Game, GameFact, LateChange
from facilitator.fact import Stamp


class WordOffered(GameFact):
    """Typed on a player's phone, and worth nothing until scored. An empty word withdraws it."""

    round: int
    player: int
    word: str
    phone: str | None = None  # which formats 1 to 3 lack

    def apply(self, game: Game, stamp: Stamp) -> None:
        """An offer outlasts its scoring, so that Undo brings it back."""
        player, offers = game.players[self.player], game.offers.setdefault(self.round, {})
        for phone in [self.phone] if self.phone else game.phones_of(player):
            offers.pop(phone, None)  # which keeps the latest last
            offers[phone] = self.word
        if self.phone:
            game.idle_phones.discard(self.phone)
            player.arrived = True
        player.seen_in = max(player.seen_in, self.round)


class EntryWritten(GameFact):
    """A new entry, or the new form of the entry with this id, which may have been voided."""

    id: int
    round: int
    player: int
    word: str
    themed: bool
    parked: bool
    scored_as: int | None = None  # the number given, if it was merged into `player`

    def apply(self, game: Game, stamp: Stamp) -> None:
        old, voided = game.entries.get(self.id), game.voided.pop(self.id, None)
        earlier = old or voided
        revision, made = (earlier.revision + 1, earlier.made) if earlier else (1, stamp)
        times = game.rounds[self.round - 1].multiplier
        scored_as = _scored_as(game, self, earlier)
        played = self.round, self.player, self.word, self.themed, self.parked
        entry = Entry(self.id, *played, revision, made, times, scored_as)
        if old:
            take_off_sheet(game, old)
        put_on_sheet(game, entry)
        if voided:
            _move_back_into_order(game, entry)
        if earlier:
            game.corrections.append(Correction(stamp, earlier, entry, restored=not old))
        if game.finished:
            game.late_changes.append(LateChange(stamp, old, entry))
        game.last_entry_id = max(game.last_entry_id, self.id)


class EntryVoided(GameFact):
    id: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        entry = game.voided[self.id] = game.entries.pop(self.id)
        take_off_sheet(game, entry)
        game.corrections.append(Correction(stamp, entry, None))
        if game.finished:
            game.late_changes.append(LateChange(stamp, entry, None))


class RulingsAccepted(GameFact):
    """The host lets these entries stand as they are now, though they were ruled both ways."""

    entries: list[int]

    def apply(self, game: Game, stamp: Stamp) -> None:
        game.accepted_rulings |= {n: game.entries[n].revision for n in self.entries}


def _scored_as(game: Game, fact: EntryWritten, earlier: Entry | None) -> int | None:
    """A corrected word stays the same person's, and one that Undo brings back is whose it was."""
    if not (earlier and game.merged) or earlier.player != fact.player:
        return fact.scored_as
    forms = (earlier, *(change.before for change in reversed(game.corrections)))
    same = (e for e in forms if (e.id, e.player, e.word) == (fact.id, fact.player, fact.word))
    return next((entry.scored_as for entry in same), fact.scored_as or earlier.scored_as)


def _move_back_into_order(game: Game, entry: Entry) -> None:
    later = list(takewhile(lambda other: other >= entry.id, reversed(game.entries)))
    for entry_id in sorted(later):
        game.entries[entry_id] = game.entries.pop(entry_id)


def put_on_sheet(game: Game, entry: Entry) -> None:
    player = game.players[entry.player]
    game.entries[entry.id] = entry
    game.hands.waiting.pop((entry.round, player.id), None)
    if entry.parked:
        game.parked_ids.add(entry.id)
    others = tally.total_without(player.total, player.entries.get(entry.round))
    player.total = tally.total_with(others, entry)
    player.entries = player.entries | {entry.round: entry}


def take_off_sheet(game: Game, entry: Entry) -> None:
    player = game.players[entry.player]
    game.parked_ids.discard(entry.id)
    # Within one correction, another word may already have moved into its place.
    if player.entries.get(entry.round) is entry:
        player.total = tally.total_without(player.total, entry)
        player.entries = {n: other for n, other in player.entries.items() if other is not entry}
