"""Applies the facts about people to a `Game`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from facilitator.angrygrams import facts, fold_extras
from facilitator.angrygrams.fold_words import put_on_sheet, take_off_sheet
from facilitator.angrygrams.records import REMOVED, Entry, LateChange, Merge, Player
from facilitator.fact import GUEST, Stamp, UnhandledFact

if TYPE_CHECKING:
    from facilitator.angrygrams.state import Game


def apply(game: "Game", fact: facts.PeopleFact, stamp: Stamp) -> None:
    match fact:
        case facts.PlayerJoined():
            _arrive(game, _add(game, fact.number, fact.name, stamp), fact, stamp)
        case facts.GuestListed():
            guest = _add(game, fact.number, fact.name, stamp)
            guest.listed_as, guest.arrived = fact.name, False
        case facts.PlayerCarriedOver():
            _carry_over(game, fact, stamp)
        case facts.PersonMatched():
            game.players[fact.number].person = fact.person
            game.players[fact.number].apart = fact.apart
        case facts.PlayerClaimed():
            _claim(game, fact, stamp)
        case facts.PlayerRenumbered():
            del game.merges[fact.to]
            player = _renumber(game, fact.number, fact.to)
            player.renumbered = None
            game.removed.add((fact.number, player.name))
        case facts.PlayerWoken():
            game.players[fact.number].seen_in = len(game.rounds)
        case facts.PhoneUnlinked():
            _unlink(game, fact.phone)
        case facts.PlayerChanged():
            _change(game, game.players[fact.number], fact)
        case facts.PlayersMerged():
            _merge(game, fact, stamp)
        case facts.PlayersUnmerged():
            _unmerge(game, fact.duplicate)
        case facts.PlayerRemoved():
            _remove(game, game.players[fact.number])
        case _:
            raise UnhandledFact(fact)


def _add(game: "Game", number: int, name: str, stamp: Stamp) -> Player:
    game.players[number] = Player(
        number,
        name,
        added_by=stamp.by,
        added_at=stamp.at,
        vetted=stamp.by != GUEST,
        seen_in=len(game.rounds),
    )
    return game.players[number]


def _carry_over(game: "Game", fact: facts.PlayerCarriedOver, stamp: Stamp) -> None:
    guest = _add(game, fact.number, fact.name, stamp)
    guest.listed_as, guest.arrived = fact.name, False
    guest.person, guest.hidden = fact.person, fact.hidden
    game.phones |= dict.fromkeys(fact.phones, fact.number)
    game.linked_at |= dict.fromkeys(fact.phones, stamp.at)


def _arrive(
    game: "Game", player: Player, fact: facts.PlayerJoined | facts.PlayerClaimed, stamp: Stamp
) -> None:
    player.arrived, player.seen_in = True, len(game.rounds)
    player.has_badge |= fact.badge
    player.vouched |= not fact.phone
    if fact.phone:
        game.phones[fact.phone] = player.number
        game.linked_at.setdefault(fact.phone, stamp.at)


def _claim(game: "Game", fact: facts.PlayerClaimed, stamp: Stamp) -> None:
    if fact.was:
        _renumber(game, fact.was, fact.number).renumbered = (fact.was, fact.phone)
        game.merges[fact.was] = (fact.number, stamp)  # a tablet or a printed list may still use it
    player = game.players[fact.number]
    player.withdrawn &= not fact.returns
    _arrive(game, player, fact, stamp)


def _unlink(game: "Game", phone: str) -> None:
    player = game.player(game.phones.pop(phone))
    del game.linked_at[phone]
    player.offers = {}
    _recount_arrival(game, player)


def _recount_arrival(game: "Game", player: Player) -> None:
    if not (player.vouched or game.phones_of(player)):
        player.arrived, player.has_badge = not player.listed_as, False


def _change(game: "Game", player: Player, fact: facts.PlayerChanged) -> None:
    if fact.name is not None:
        player.name, player.vetted = fact.name, True
    if fact.hidden is not None:
        player.hidden = fact.hidden
    if fact.withdrawn is not None:
        player.withdrawn, player.seen_in = fact.withdrawn, len(game.rounds)


def _merge(game: "Game", fact: facts.PlayersMerged, stamp: Stamp) -> None:
    duplicate, kept = game.players.pop(fact.duplicate), game.players[fact.into]
    game.merges[fact.duplicate] = (fact.into, stamp)
    game.merged[fact.duplicate] = Merge(stamp, duplicate, kept.listed_as, kept.team)
    kept.team = kept.team if game.team_of(kept) else duplicate.team
    kept.seen_in = max(kept.seen_in, duplicate.seen_in)
    kept.listed_as = kept.listed_as or duplicate.listed_as
    kept.arrived = kept.arrived or duplicate.arrived
    kept.offers = duplicate.offers | kept.offers
    for entry in duplicate.entries.values():
        put_on_sheet(game, replace(entry, player=fact.into))
    fold_extras.recount(game, kept)


def _unmerge(game: "Game", number: int) -> None:
    """The words that came with the duplicate go back, in the form that they have now."""
    holder, merge = game.player(number), game.merged.pop(number)
    into, _ = game.merges.pop(number)
    duplicate = game.players[number] = replace(merge.duplicate, entries={}, total=0, offers={})
    ids = {entry.id for entry in merge.duplicate.entries.values()}
    for entry in [entry for entry in holder.entries.values() if entry.id in ids]:
        take_off_sheet(game, entry)
        put_on_sheet(game, replace(entry, player=number))
    if holder.listed_as == duplicate.listed_as and into == holder.number:
        holder.listed_as = merge.listed_as
    if holder.team == duplicate.team and into == holder.number:
        holder.team = merge.team
    fold_extras.recount(game, holder, duplicate)
    _recount_arrival(game, holder)
    _recount_arrival(game, duplicate)


def _renumber(game: "Game", old: int, new: int) -> Player:
    player = game.players[new] = game.players.pop(old)
    player.number = new
    for entry in player.entries.values():
        put_on_sheet(game, replace(entry, player=new))
    game.phones = {phone: new if n == old else n for phone, n in game.phones.items()}
    game.merges = {n: (new if to == old else to, at) for n, (to, at) in game.merges.items()}
    _rewrite_history(game, {old}, new)
    return player


def _remove(game: "Game", player: Player) -> None:
    numbers = {player.number, *(old for old in game.merges if game.player(old) is player)}
    for phone in [phone for phone, number in game.phones.items() if number in numbers]:
        del game.phones[phone], game.linked_at[phone]
    game.voided = {e.id: e for e in game.voided.values() if e.player not in numbers}
    _rewrite_history(game, numbers, REMOVED)
    for number in numbers:
        game.merges.pop(number, None)
        game.merged.pop(number, None)
    game.removed.add((player.number, game.players.pop(player.number).name))


def _rewrite_history(game: "Game", numbers: set[int], new: int) -> None:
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
    fold_extras.renumber(game, numbers, new)
    game.winners_at_finish = [new if n in numbers else n for n in game.winners_at_finish]
