"""What can happen to a player, their number and their phones."""

from dataclasses import replace

from facilitator.angrygrams.awards.facts import recount, renumber_extras
from facilitator.angrygrams.rounds import attendance
from facilitator.angrygrams.state import (
    REMOVED,
    Disowned,
    Entry,
    Game,
    GameFact,
    LateChange,
    Merge,
    Player,
)
from facilitator.angrygrams.words.facts import put_on_sheet, take_off_sheet
from facilitator.fact import GUEST, Stamp


class PlayerJoined(GameFact):
    number: int
    name: str
    phone: str | None
    badge: bool = False  # the number is from their badge

    def apply(self, game: Game, stamp: Stamp) -> None:
        _arrive(game, _add(game, self.number, self.name, stamp), self, stamp)


class GuestListed(GameFact):
    number: int
    name: str

    def apply(self, game: Game, stamp: Stamp) -> None:
        _list(game, self.number, self.name, stamp)


class PlayerCarriedOver(GameFact):
    """Expected again, from an earlier event, with the same number and phones."""

    number: int
    name: str
    person: str
    hidden: bool | None
    phones: list[str]
    former_names: list[str] | None = None  # by which a guest list may still know them

    def apply(self, game: Game, stamp: Stamp) -> None:
        guest = _list(game, self.number, self.name, stamp)
        guest.person, guest.hidden = self.person, self.hidden
        guest.former_names = tuple(self.former_names or ())
        game.phones |= dict.fromkeys(self.phones, self.number)
        game.linked_at |= dict.fromkeys(self.phones, stamp.at)
        game.idle_phones.update(self.phones)


class PersonMatched(GameFact):
    """The host says who this player is in a season. One set `apart` is not matched by name."""

    number: int
    person: str
    apart: bool

    def apply(self, game: Game, stamp: Stamp) -> None:
        player = game.players[self.number]
        player.person, player.apart = self.person, self.apart


class PlayerClaimed(GameFact):
    number: int
    phone: str | None
    badge: bool = False
    returns: bool = False  # they are no longer withdrawn
    was: int | None = None  # their number before a blank badge gave them this one
    frees: bool = False  # `was` was a blank badge too, and is free again
    second: bool = False  # somebody holds the entry already, and this may not be them

    def apply(self, game: Game, stamp: Stamp) -> None:
        if self.was and self.frees:
            game.removed.add((self.was, _renumber(game, self.was, self.number).name))
        elif self.was:
            _renumber(game, self.was, self.number).renumbered = (self.was, self.phone)
            game.old_numbers[self.was] = (self.number, stamp)  # a tablet may still use it
        player = game.players[self.number]
        player.withdrawn &= not self.returns
        _arrive(game, player, self, stamp)


class NamesakeSetApart(GameFact):
    """A listed guest gets their badge's entry back. Whoever had taken it plays on as `to`."""

    badge: int
    to: int
    phones: list[str]  # carried over with the guest, so they stay with the badge

    def apply(self, game: Game, stamp: Stamp) -> None:
        """Tonight's doings go with the other person. What the list said stays with the badge."""
        other = game.player(self.badge)
        if other.number == self.badge:
            _renumber(game, self.badge, self.to)
        game.old_numbers.pop(self.badge, None)
        owner = _list(game, self.badge, other.name, stamp)
        owner.listed_as, owner.former_names = other.listed_as, other.former_names
        owner.person, owner.apart, owner.hidden = other.person, other.apart, other.hidden
        owner.team, owner.namesake, owner.displaced = other.team, other.number, other.id
        owner.mark, other.mark = other.mark, owner.mark
        other.listed_as, other.listed_under, other.former_names = None, None, ()
        other.person, other.apart, other.renumbered = "", False, None
        game.phones |= dict.fromkeys(self.phones, self.badge)


class NumberSet(GameFact):
    """By the host. The old number goes on standing for the player."""

    number: int
    to: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        if earlier := game.find_player(self.to):  # for whom it stood, as an old number
            del game.old_numbers[self.to]
            game.removed.add((self.to, earlier.name))
            earlier.renumbered = None
        player = _renumber(game, self.number, self.to)
        game.old_numbers[self.number] = (self.to, stamp)
        player.renumbered, player.listed_under = None, None


class PlayerRenumbered(GameFact):
    """Gives a badge's number up, and goes back to the one from before."""

    number: int
    to: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        del game.old_numbers[self.to]
        player = _renumber(game, self.number, self.to)
        player.renumbered = None
        game.removed.add((self.number, player.name))


class PhoneUnlinked(GameFact):
    phone: str

    def apply(self, game: Game, stamp: Stamp) -> None:
        player = game.player(game.phones[self.phone])
        _forget_phone(game, self.phone)
        _recount_arrival(game, player)
        if stamp.by != GUEST:  # or a guest with no word could lift their team's past rounds
            attendance.forget_if_never_came(game, player)


class PhoneConfirmed(GameFact):
    phone: str

    def apply(self, game: Game, stamp: Stamp) -> None:
        game.player(game.phones[self.phone]).has_badge |= game.second_phones.pop(self.phone)


class WordsDisowned(GameFact):
    """The phone that these rounds' words were scored for has said that it is not this player."""

    number: int
    rounds: list[int]
    phone: str

    def apply(self, game: Game, stamp: Stamp) -> None:
        player = game.players[self.number]
        player.disowned |= {n: Disowned(player.entries[n].word, self.phone) for n in self.rounds}


class MixUpSettled(GameFact):
    """Staff have seen what they were told about this player."""

    number: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        game.players[self.number].disowned, game.players[self.number].namesake = {}, None


class PlayerChanged(GameFact):
    """`None` leaves a field as it was."""

    number: int
    name: str | None
    hidden: bool | None
    withdrawn: bool | None

    def apply(self, game: Game, stamp: Stamp) -> None:
        player = game.players[self.number]
        if self.name is not None:
            player.former_names = tuple(dict.fromkeys((*player.former_names, player.name)))
            player.name, player.name_checked = self.name, True
        if self.hidden is not None:
            player.hidden = self.hidden
        if self.withdrawn is not None:
            player.withdrawn, player.seen_in = self.withdrawn, len(game.rounds)


class PlayersMerged(GameFact):
    duplicate: int
    into: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        duplicate, kept = game.players.pop(self.duplicate), game.players[self.into]
        game.old_numbers[self.duplicate] = (self.into, stamp)
        game.merged[self.duplicate] = Merge(stamp, duplicate, kept.listed_as, kept.team)
        kept.team = kept.team if game.team_of(kept) else duplicate.team
        kept.seen_in = max(kept.seen_in, duplicate.seen_in)
        kept.listed_as = kept.listed_as or duplicate.listed_as
        kept.arrived = kept.arrived or duplicate.arrived
        for entry in duplicate.entries.values():
            put_on_sheet(game, replace(entry, player=self.into))
        recount(game, kept)


class PlayersUnmerged(GameFact):
    duplicate: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        """The words that came with the duplicate, or were scored for it since, go back."""
        number = self.duplicate
        holder, merge = game.player(number), game.merged.pop(number)
        into, _ = game.old_numbers.pop(number)
        duplicate = game.players[number] = replace(merge.duplicate, entries={}, total=0)
        ids = {entry.id for entry in merge.duplicate.entries.values()}

        def goes_back(entry: Entry) -> bool:
            theirs = entry.id in ids or game.find_player(entry.scored_as) is duplicate
            return theirs and entry.player == holder.number

        for entry in list(filter(goes_back, holder.entries.values())):
            take_off_sheet(game, entry)
            put_on_sheet(game, replace(entry, player=number))
        for entry in list(filter(goes_back, game.voided.values())):
            game.voided[entry.id] = replace(entry, player=number)
        if holder.listed_as == duplicate.listed_as and into == holder.number:
            holder.listed_as = merge.listed_as
        # Older formats also took back a move that the host had made since.
        inherited = merge.team not in game.teams or not game.takes_attendance
        if holder.team == duplicate.team and into == holder.number and inherited:
            holder.team = merge.team
        recount(game, holder, duplicate)
        for player in (holder, duplicate):
            _recount_arrival(game, player)
            attendance.forget_if_never_came(game, player)


class PlayerRemoved(GameFact):
    """Takes back the adding of a player who has no words, and frees their number."""

    number: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        player = game.players[self.number]
        numbers = {player.number, *(old for old in game.old_numbers if game.player(old) is player)}
        for phone in [phone for phone, number in game.phones.items() if number in numbers]:
            _forget_phone(game, phone)
        game.voided = {e.id: e for e in game.voided.values() if e.player not in numbers}
        _rewrite_history(game, numbers, REMOVED)
        for number in numbers:
            game.old_numbers.pop(number, None)
            game.merged.pop(number, None)
        game.removed.add((player.number, game.players.pop(player.number).name))


class PlayerWoken(GameFact):
    """Somebody who was resting is back."""

    number: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        game.players[self.number].seen_in = len(game.rounds)


def _add(game: Game, number: int, name: str, stamp: Stamp) -> Player:
    game.last_player_id += 1
    game.players[number] = Player(
        number,
        name,
        game.last_player_id,
        mark=f"p{game.last_player_id}" if game.takes_attendance else "",
        added_by=stamp.by,
        added_at=stamp.at,
        name_checked=stamp.by != GUEST,
        seen_in=len(game.rounds),
        after_finish=stamp.by == GUEST and game.finished and game.takes_attendance,
    )
    return game.players[number]


def _list(game: Game, number: int, name: str, stamp: Stamp) -> Player:
    guest = _add(game, number, name, stamp)
    guest.listed_as, guest.listed_under = name, number
    guest.arrived, guest.name_checked = False, True
    return guest


def _arrive(game: Game, player: Player, fact: PlayerJoined | PlayerClaimed, stamp: Stamp) -> None:
    if isinstance(fact, PlayerJoined) or player.is_awaited:
        player.arrived_by = fact.phone
    player.arrived, player.seen_in = True, len(game.rounds)
    if not (isinstance(fact, PlayerClaimed) and fact.second):
        player.has_badge |= fact.badge
        player.vouched |= not fact.phone
        game.second_phones.pop(fact.phone or "", None)
    elif fact.phone:
        game.second_phones[fact.phone] = fact.badge or game.second_phones.get(fact.phone, False)
    if fact.phone:
        game.phones[fact.phone] = player.number
        game.linked_at.setdefault(fact.phone, stamp.at)
        game.idle_phones.discard(fact.phone)
        player.disowned = {n: one for n, one in player.disowned.items() if one.phone != fact.phone}


def _forget_phone(game: Game, phone: str) -> None:
    del game.phones[phone], game.linked_at[phone]
    game.second_phones.pop(phone, None)
    game.idle_phones.discard(phone)
    for offers in game.offers.values():
        offers.pop(phone, None)


def _recount_arrival(game: Game, player: Player) -> None:
    vouched, in_use = player.vouched, set(game.phones_of(player))
    if game.takes_attendance:  # older formats must replay as they did
        vouched |= any(game.merged[old].duplicate.vouched for old in game.merged_into(player))
        in_use -= game.idle_phones
    if not (vouched or in_use):
        player.arrived, player.has_badge = not player.listed_as, False


def _renumber(game: Game, old: int, new: int) -> Player:
    player = game.players[new] = game.players.pop(old)
    player.number = new
    for entry in player.entries.values():
        put_on_sheet(game, replace(entry, player=new))
    game.phones = {phone: new if n == old else n for phone, n in game.phones.items()}
    game.old_numbers = {
        n: (new if to == old else to, at) for n, (to, at) in game.old_numbers.items()
    }
    _rewrite_history(game, {old}, new)
    return player


def _rewrite_history(game: Game, numbers: set[int], new: int) -> None:
    """So that it does not name whoever is given one of these numbers next."""

    def moved(entry: Entry) -> Entry:
        return replace(entry, player=new) if entry.player in numbers else entry

    game.voided = {entry.id: moved(entry) for entry in game.voided.values()}
    game.corrections = [
        replace(change, before=moved(change.before), after=change.after and moved(change.after))
        for change in game.corrections
    ]
    game.late_changes = [
        LateChange(stamp, before and moved(before), after and moved(after))
        for stamp, before, after in game.late_changes
    ]
    renumber_extras(game, numbers, new)
    for player in game.players.values():
        if player.namesake in numbers:
            player.namesake = new or None
    game.winners_at_finish = [new if n in numbers else n for n in game.winners_at_finish]
