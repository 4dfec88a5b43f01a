"""Who is this? Finds the one entry that a person at the door has, or should have."""

from typing import Any

from facilitator.angrygrams import facts, names
from facilitator.angrygrams.state import Game, Player
from facilitator.refusal import AgainstRules

_MOST_CANDIDATES = 12
_STATUS = {"playing": "is already playing", "listed": "is on the guest list", "left": "has left"}


def namesakes(game: Game, name: str) -> list[Player]:
    """Those with this name, and those who had it before a merge or came under it."""
    wanted = names.key(name)
    everyone = [*game.players.values(), *(merge.duplicate for merge in game.merged.values())]
    numbers = {
        game.player(player.number).number
        for player in everyone
        if wanted == names.key(player.name)
        or (wanted == names.key(player.listed_as or "") and not is_awaited(player))
    }
    return [game.players[number] for number in sorted(numbers)]


def is_awaited(player: Player) -> bool:
    """On the guest list, with no sign of them yet."""
    return not (player.arrived or player.entries)


def entry_for(
    game: Game, name: str, badge: int | None, *, has_phone: bool, ask: bool, by_staff: bool
) -> Player | None:
    """None for somebody new. With `ask`, an unclear case is refused with its candidates."""
    found = namesakes(game, name)
    holder = game.find_player(badge)
    if holder in found and holder:
        # Without the badge, a namesake may have got there first.
        certain = holder.number == badge and (holder.has_badge or not holder.arrived)
        if certain if ask else has_phone or not holder.arrived:
            return holder
    awaited = [player for player in found if is_awaited(player)]
    # Two on the list may already hold a printed badge each.
    undecided = len(awaited) > 1 and not (badge and not holder)
    if ask and (candidates := [p for p in found if undecided or not is_awaited(p)]):
        raise _question(name, candidates, by_staff)
    return first_awaited(game, name)


def first_awaited(game: Game, name: str) -> Player | None:
    awaited = filter(is_awaited, namesakes(game, name))
    return min(awaited, key=lambda player: player.withdrawn, default=None)


def confirmed(game: Game, name: str, number: int) -> Player:
    if (player := game.player(number)) not in namesakes(game, name):
        raise AgainstRules("other_name", f"Number {number} has another name. Try again.")
    return player


def claim(
    game: Game, player: Player, badge: int | None, phone: str | None, *, by_staff: bool
) -> facts.PlayerClaimed:
    """A blank badge gives its number. Only staff bring back someone who came and was withdrawn."""
    number = badge if badge and not game.find_player(badge) else player.number
    return facts.PlayerClaimed(
        number,
        phone,
        badge=number == badge,
        returns=player.withdrawn and (by_staff or is_awaited(player)),
        was=None if number == player.number else player.number,
    )


def _question(name: str, players: list[Player], by_staff: bool) -> AgainstRules:
    candidates = [_candidate(player, name) for player in players[:_MOST_CANDIDATES]]
    another = f"another {name.split()[0]}"
    if len(candidates) == 1:
        who = f"{name}, no. {players[0].number}, who {_STATUS[candidates[0]['status']]}"
        message = f"{'Is this' if by_staff else 'Are you'} {who}, or {another}?"
    else:
        message = f"There is more than one {name}. Which {'is this' if by_staff else 'are you'}?"
    choices = [
        {
            "label": f"No. {candidate['number']}, who {_STATUS[candidate['status']]}",
            "fields": {"same_as": candidate["number"]},
        }
        for candidate in candidates
    ]
    last = "Not sure: any of these" if all(map(is_awaited, players)) else "A" + another[1:]
    choices.append({"label": last, "fields": {"another": True}})
    return AgainstRules("who_is_this", message, candidates=candidates, choices=choices)


def _candidate(player: Player, name: str) -> dict[str, Any]:
    """Under the name as typed, since their own may be hidden from the room."""
    status = "left" if player.withdrawn else "listed" if is_awaited(player) else "playing"
    return {"number": player.number, "name": name, "status": status}
