"""What staff are told when two people have been on one entry."""

from typing import NamedTuple

from facilitator.angrygrams import facts, phones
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
    return [found for player in suspects if (found := _about(game, player))]


def settle(game: Game, number: int) -> list[facts.MixUpSettled]:
    player = game.player(number)
    return [facts.MixUpSettled(player.number)] if _about(game, player) else []


def _about(game: Game, player: Player) -> MixUp | None:
    strays = [
        Stray(entry, phones.confirmed_owner(game, player.disowned[entry.round].phone))
        for entry in player.strays
    ]
    namesake = game.find_player(player.namesake)
    namesake = None if namesake is player else namesake  # the host has merged the two
    return MixUp(player, strays, namesake) if strays or namesake else None
