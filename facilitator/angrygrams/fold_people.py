"""Applies the facts about people to a `Game`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from facilitator.angrygrams import facts, fold_extras
from facilitator.angrygrams.fold_words import put_on_sheet, take_off_sheet
from facilitator.angrygrams.records import REMOVED, Disowned, Entry, LateChange, Merge, Player
from facilitator.angrygrams.rounds import attendance
from facilitator.fact import GUEST, Stamp, UnhandledFact

if TYPE_CHECKING:
    from facilitator.angrygrams.state import Game


def apply(game: "Game", fact: facts.PeopleFact, stamp: Stamp) -> None:
    match fact:
        case facts.PlayerJoined():
            _arrive(game, _add(game, fact.number, fact.name, stamp), fact, stamp)
        case facts.GuestListed():
            _list(game, fact.number, fact.name, stamp)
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
        case facts.NamesakeSetApart():
            _set_apart(game, fact, stamp)
        case facts.NumberSet():
            _set_number(game, fact, stamp)
        case facts.PlayerWoken():
            game.players[fact.number].seen_in = len(game.rounds)
        case facts.PhoneUnlinked():
            _unlink(game, fact.phone, stamp)
        case facts.PhoneConfirmed():
            game.player(game.phones[fact.phone]).has_badge |= game.second_phones.pop(fact.phone)
        case facts.WordsDisowned():
            player = game.players[fact.number]
            player.disowned |= {
                n: Disowned(player.entries[n].word, fact.phone) for n in fact.rounds
            }
        case facts.MixUpSettled():
            game.players[fact.number].disowned, game.players[fact.number].namesake = {}, None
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
    game.last_player_id += 1
    game.players[number] = Player(
        number,
        name,
        game.last_player_id,
        mark=f"p{game.last_player_id}" if game.takes_attendance else "",
        added_by=stamp.by,
        added_at=stamp.at,
        vetted=stamp.by != GUEST,
        seen_in=len(game.rounds),
        after_finish=stamp.by == GUEST and game.finished and game.takes_attendance,
    )
    return game.players[number]


def _list(game: "Game", number: int, name: str, stamp: Stamp) -> Player:
    guest = _add(game, number, name, stamp)
    guest.listed_as, guest.listed_under, guest.arrived, guest.vetted = name, number, False, True
    return guest


def _carry_over(game: "Game", fact: facts.PlayerCarriedOver, stamp: Stamp) -> None:
    guest = _list(game, fact.number, fact.name, stamp)
    guest.person, guest.hidden = fact.person, fact.hidden
    guest.former_names = tuple(fact.former_names or ())
    game.phones |= dict.fromkeys(fact.phones, fact.number)
    game.linked_at |= dict.fromkeys(fact.phones, stamp.at)
    game.idle_phones.update(fact.phones)


def _arrive(
    game: "Game", player: Player, fact: facts.PlayerJoined | facts.PlayerClaimed, stamp: Stamp
) -> None:
    if isinstance(fact, facts.PlayerJoined) or player.is_awaited:
        player.arrived_by = fact.phone
    player.arrived, player.seen_in = True, len(game.rounds)
    if not (isinstance(fact, facts.PlayerClaimed) and fact.second):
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


def _claim(game: "Game", fact: facts.PlayerClaimed, stamp: Stamp) -> None:
    if fact.was and fact.frees:
        game.removed.add((fact.was, _renumber(game, fact.was, fact.number).name))
    elif fact.was:
        _renumber(game, fact.was, fact.number).renumbered = (fact.was, fact.phone)
        game.merges[fact.was] = (fact.number, stamp)  # a tablet or a printed list may still use it
    player = game.players[fact.number]
    player.withdrawn &= not fact.returns
    _arrive(game, player, fact, stamp)


def _set_apart(game: "Game", fact: facts.NamesakeSetApart, stamp: Stamp) -> None:
    """What was done tonight goes with the other person. What the list said stays with the badge."""
    other = game.player(fact.badge)
    if other.number == fact.badge:
        _renumber(game, fact.badge, fact.to)
    game.merges.pop(fact.badge, None)
    owner = _list(game, fact.badge, other.name, stamp)
    owner.listed_as, owner.former_names = other.listed_as, other.former_names
    owner.person, owner.apart, owner.hidden = other.person, other.apart, other.hidden
    owner.team, owner.namesake, owner.displaced = other.team, other.number, other.id
    owner.mark, other.mark = other.mark, owner.mark
    other.listed_as, other.listed_under, other.former_names = None, None, ()
    other.person, other.apart, other.renumbered = "", False, None
    game.phones |= dict.fromkeys(fact.phones, fact.badge)


def _set_number(game: "Game", fact: facts.NumberSet, stamp: Stamp) -> None:
    if earlier := game.find_player(fact.to):  # for whom it stood, as an old number
        del game.merges[fact.to]
        game.removed.add((fact.to, earlier.name))
        earlier.renumbered = None
    player = _renumber(game, fact.number, fact.to)
    game.merges[fact.number] = (fact.to, stamp)
    player.renumbered, player.listed_under = None, None


def _unlink(game: "Game", phone: str, stamp: Stamp) -> None:
    player = game.player(game.phones[phone])
    _forget_phone(game, phone)
    _recount_arrival(game, player)
    if stamp.by != GUEST:  # or a guest with no word could lift their team's past rounds
        attendance.forget_if_never_came(game, player)


def _forget_phone(game: "Game", phone: str) -> None:
    del game.phones[phone], game.linked_at[phone]
    game.second_phones.pop(phone, None)
    game.idle_phones.discard(phone)
    for offers in game.offers.values():
        offers.pop(phone, None)


def _recount_arrival(game: "Game", player: Player) -> None:
    vouched, in_use = player.vouched, set(game.phones_of(player))
    if game.takes_attendance:  # older formats must replay as they did
        vouched |= any(game.merged[old].duplicate.vouched for old in game.merged_into(player))
        in_use -= game.idle_phones
    if not (vouched or in_use):
        player.arrived, player.has_badge = not player.listed_as, False


def _change(game: "Game", player: Player, fact: facts.PlayerChanged) -> None:
    if fact.name is not None:
        player.former_names = tuple(dict.fromkeys((*player.former_names, player.name)))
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
    for entry in duplicate.entries.values():
        put_on_sheet(game, replace(entry, player=fact.into))
    fold_extras.recount(game, kept)


def _unmerge(game: "Game", number: int) -> None:
    """The words that came with the duplicate, or were scored for it since, go back as they are."""
    holder, merge = game.player(number), game.merged.pop(number)
    into, _ = game.merges.pop(number)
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
    fold_extras.recount(game, holder, duplicate)
    for player in (holder, duplicate):
        _recount_arrival(game, player)
        attendance.forget_if_never_came(game, player)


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
        _forget_phone(game, phone)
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
    for player in game.players.values():
        if player.namesake in numbers:
            player.namesake = new or None
    game.winners_at_finish = [new if n in numbers else n for n in game.winners_at_finish]
