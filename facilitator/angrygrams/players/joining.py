"""Commands that give people an entry and a number."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import NamedTuple

from facilitator import languages
from facilitator.angrygrams.players import arrivals
from facilitator.angrygrams.players.facts import (
    GuestListed,
    NamesakeSetApart,
    PlayerClaimed,
    PlayerJoined,
    PlayersMerged,
)
from facilitator.angrygrams.state import Game, GameFact, Player
from facilitator.languages import _
from facilitator.refusal import AgainstRules
from facilitator.settings.declared import MOST_PLAYERS
from facilitator.text import clean_name, within

HIGHEST_NUMBER = 2 * MOST_PLAYERS


class Joining(NamedTuple):
    arrival: PlayerJoined | PlayerClaimed
    first: Sequence[GameFact] = ()  # what makes room for it

    @property
    def changes(self) -> list[GameFact]:
        return [*self.first, self.arrival]


def join(
    game: Game,
    name: str,
    *,
    number: int | None,
    phone: str | None,
    by_staff: bool,
    ask: bool = False,
    same_as: int | None = None,
    another: bool = False,
    keep_number: bool = False,
    describe: arrivals.Describe = lambda player: (player.name, None),
) -> Joining:
    """Find this person's entry, or make one. `same_as` and `another` answer what `ask` asked.

    Someone whose badge is another's gets a free number, or with `keep_number` is refused.
    """
    name = clean_name(name)
    if number is not None:
        within(number, 1, HIGHEST_NUMBER, _("A player's number"))
    if known := game.phone_owner(phone):
        # The phone may only have scanned a friend's badge.
        number = number if same_as == known.number else None
    elif same_as is not None:
        known = arrivals.confirmed(game, name, same_as)
        if not (by_staff or known.is_awaited or number == known.number):
            number = None  # a wrong pick must not renumber someone who is playing
    elif another:
        taken = arrivals.on_anothers_badge(game, name, number)
        if taken and number and (by_staff or not game.finished):
            return _give_badge_back(game, taken, number, phone)
        known = arrivals.first_awaited(game, name)
    elif ask:
        known = arrivals.entry_if_clear(game, name, number, by_staff, describe)
    else:
        known = arrivals.entry_for(game, name, number, has_phone=bool(phone))
    holder = game.find_player(number)
    if keep_number and holder and holder is not known and same_as is None:
        raise number_taken(number, holder)
    if known:
        return Joining(arrivals.claim(game, known, number, phone, by_staff=by_staff))
    if not (game.plan.registration_open or by_staff):
        raise AgainstRules(
            "registration_closed", _("Joining is closed. Ask the scorer to add you.")
        )
    check_room_for(game, 1)
    if number is not None and is_free(game, number):
        return Joining(PlayerJoined(number, name, phone, badge=True))
    return Joining(PlayerJoined(next(_free_numbers(game)), name, phone))


def _give_badge_back(game: Game, other: Player, badge: int, phone: str | None) -> Joining:
    """The other person keeps their words, under a listed namesake's entry if one is yet to come."""
    check_room_for(game, 1)
    to = next(_free_numbers(game)) if other.number == badge else other.number
    carried = [one for one in game.phones_of(other) if one in game.idle_phones]
    first: list[GameFact] = [NamesakeSetApart(badge, to, carried)]
    listed = arrivals.first_awaited(game, other.name)
    if listed and not (listed.withdrawn or listed.entries or game.phones_of(listed)):
        first.append(PlayersMerged(to, listed.number))
    return Joining(PlayerClaimed(badge, phone, badge=True), first)


def number_taken(number: int | None, holder: Player) -> AgainstRules:
    message = _("No. {number} is already {name}’s.", number=number, name=holder.name)
    return AgainstRules("number_taken", message)


def is_free(game: Game, number: int) -> bool:
    return number not in game.players and number not in game.old_numbers


def blank_badges(game: Game) -> list[int]:
    """The reserved numbers that nobody has taken."""
    return [number for number in range(1, game.plan.reserved + 1) if is_free(game, number)]


def list_guests(game: Game, newcomers: list[str], *, on_badges: bool = False) -> list[GuestListed]:
    check_room_for(game, len(newcomers))
    numbers = chain(blank_badges(game) if on_badges else (), _free_numbers(game))
    return list(map(GuestListed, numbers, newcomers))


def _free_numbers(game: Game) -> Iterator[int]:
    return (number for number in count(game.plan.reserved + 1) if is_free(game, number))


def check_room_for(game: Game, newcomers: int) -> None:
    if len(game.players) + newcomers > MOST_PLAYERS:
        raise AgainstRules(
            "event_full",
            _("An event holds at most {most} players.", most=languages.number(MOST_PLAYERS)),
        )
