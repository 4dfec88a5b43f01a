"""Commands about people: joining, guest lists, corrections and merges."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from facilitator.angrygrams import facts
from facilitator.angrygrams.planning import MOST_PLAYERS
from facilitator.angrygrams.state import Game, Player
from facilitator.refusal import AgainstRules, BadInput, NotAllowed
from facilitator.text import clean_name, fold, within

HIGHEST_NUMBER = 2 * MOST_PLAYERS


def join(
    game: Game, name: str, *, number: int | None, phone: str | None, by_staff: bool
) -> facts.PlayerJoined | facts.PlayerClaimed:
    """Find the entry that is waiting for this person, or make one."""
    name = clean_name(name)
    if number is not None:
        within(number, 1, HIGHEST_NUMBER, "A player's number")
    if waiting := game.phone_owner(phone) or _entry_waiting_for(game, name, number, phone):
        return facts.PlayerClaimed(waiting.number, phone)
    if not (game.plan.registration_open or by_staff):
        raise AgainstRules("registration_closed", "Joining is closed. Ask the scorer to add you.")
    _check_room_for(game, 1)
    if number is None or not is_free(game, number):
        number = next(_free_numbers(game))
    return facts.PlayerJoined(number, name, phone)


def is_free(game: Game, number: int) -> bool:
    return number not in game.players and number not in game.merges


def list_guests(game: Game, names: list[str]) -> list[facts.GuestListed]:
    """Add those not yet here. Names are counted, so two Sams in one list stay two."""
    present = Counter(fold(player.listed_as or player.name) for player in game.players.values())
    newcomers = []
    for name in map(clean_name, names):
        if present[fold(name)]:
            present[fold(name)] -= 1
        else:
            newcomers.append(name)
    _check_room_for(game, len(newcomers))
    return list(map(facts.GuestListed, _free_numbers(game), newcomers))


def change(
    game: Game, number: int, *, name: str | None, hidden: bool | None, withdrawn: bool | None
) -> facts.PlayerChanged:
    cleaned = None if name is None else clean_name(name)
    return facts.PlayerChanged(game.player(number).number, cleaned, hidden, withdrawn)


def merge(game: Game, duplicate_number: int, into_number: int) -> facts.PlayersMerged:
    duplicate, kept = game.player(duplicate_number), game.player(into_number)
    if duplicate is kept:
        raise BadInput("same_player", "Choose two different players to merge.")
    if both := sorted(duplicate.entries.keys() & kept.entries.keys()):
        raise AgainstRules(
            "both_scored",
            f"{duplicate.label} and {kept.label} both have a word in round {both[0]}. "
            "Void one of the two first.",
        )
    return facts.PlayersMerged(duplicate.number, kept.number)


def remove(game: Game, number: int, scorer: str | None = None) -> facts.PlayerRemoved:
    """Takes back an addition. A `scorer` may take back only their own."""
    player = game.player(number)
    if scorer not in (None, player.added_by):
        raise NotAllowed("host_only", "Only the host can remove a player whom another added.")
    if player.entries:
        raise AgainstRules("has_words", f"{player.label} has a word. Void or move it first.")
    if player.listed_as or any(game.player(n) is player for n in game.phones.values()):
        raise AgainstRules("has_joined", f"{player.label} has a phone, or is on the guest list.")
    return facts.PlayerRemoved(player.number)


def _entry_waiting_for(
    game: Game, name: str, number: int | None, phone: str | None
) -> Player | None:
    folded = fold(name)
    badge = game.players.get(number or 0)
    if badge and fold(badge.name) == folded:
        # Someone whom the scorer added may bring a phone later.
        has_phone = any(game.player(n) is badge for n in game.phones.values())
        if not badge.arrived or (phone and not has_phone):
            return badge
    expected = (player for player in game.players.values() if not player.arrived)
    return next((guest for guest in expected if fold(guest.name) == folded), None)


def _free_numbers(game: Game) -> Iterator[int]:
    return (number for number in count(game.plan.reserved + 1) if is_free(game, number))


def _check_room_for(game: Game, newcomers: int) -> None:
    if len(game.players) + newcomers > MOST_PLAYERS:
        raise AgainstRules("event_full", f"An event holds at most {MOST_PLAYERS:,} players.")
