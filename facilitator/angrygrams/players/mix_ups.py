"""What staff are told when two people have been on one entry."""

from typing import NamedTuple

from facilitator.angrygrams.players import phones
from facilitator.angrygrams.players.facts import MixUpSettled
from facilitator.angrygrams.state import Entry, Game, Player


class Stray(NamedTuple):
    """A word whose player has said "This isn't me"."""

    entry: Entry
    played_by: Player | None  # whom their phone has joined as since


class MixUp(NamedTuple):
    player: Player
    strays: list[Stray]
    namesake: Player | None  # who had this player's number until they came with the badge


def unsettled(game: Game) -> list[MixUp]:
    suspects = (player for player in game.players.values() if player.disowned or player.namesake)
    found = filter(None, (_about(game, player) for player in suspects))
    return sorted(found, key=lambda one: not one.strays)  # a wrong score comes first


def number_lost_by(game: Game, player: Player) -> int | None:
    return next((one.player.number for one in unsettled(game) if one.namesake is player), None)


def settle(game: Game, number: int) -> list[MixUpSettled]:
    player = game.player(number)
    return [MixUpSettled(player.number)] if _about(game, player) else []


def _about(game: Game, player: Player) -> MixUp | None:
    strays = [
        Stray(entry, phones.confirmed_owner(game, player.disowned[entry.round].phone))
        for entry in player.strays
    ]
    namesake = game.find_player(player.namesake)
    namesake = None if namesake is player else namesake  # the host has merged the two
    return MixUp(player, strays, namesake) if strays or namesake else None
