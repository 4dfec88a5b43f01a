"""Commands about people: joining, guest lists, corrections and merges."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import NamedTuple

from facilitator.angrygrams import arrivals, facts
from facilitator.angrygrams.planning import MOST_PLAYERS
from facilitator.angrygrams.state import Game, Player
from facilitator.refusal import AgainstRules, BadInput, NotAllowed, NotFound
from facilitator.text import clean_name, within
from printables import wording
from printables.wording import _

HIGHEST_NUMBER = 2 * MOST_PLAYERS
MOST_REMOVED = 500  # at once


class Joining(NamedTuple):
    arrival: facts.PlayerJoined | facts.PlayerClaimed
    first: Sequence[facts.PeopleFact] = ()  # what makes room for it

    @property
    def changes(self) -> list[facts.PeopleFact]:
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
        raise _number_taken(number, holder)
    if known:
        return Joining(arrivals.claim(game, known, number, phone, by_staff=by_staff))
    if not (game.plan.registration_open or by_staff):
        raise AgainstRules(
            "registration_closed", _("Joining is closed. Ask the scorer to add you.")
        )
    _check_room_for(game, 1)
    if number is not None and is_free(game, number):
        return Joining(facts.PlayerJoined(number, name, phone, badge=True))
    return Joining(facts.PlayerJoined(next(_free_numbers(game)), name, phone))


def _give_badge_back(game: Game, other: Player, badge: int, phone: str | None) -> Joining:
    """The other person keeps their words, under a listed namesake's entry if one is yet to come."""
    _check_room_for(game, 1)
    to = next(_free_numbers(game)) if other.number == badge else other.number
    carried = [one for one in game.phones_of(other) if one in game.idle_phones]
    first: list[facts.PeopleFact] = [facts.NamesakeSetApart(badge, to, carried)]
    listed = arrivals.first_awaited(game, other.name)
    if listed and not (listed.withdrawn or listed.entries or game.phones_of(listed)):
        first.append(facts.PlayersMerged(to, listed.number))
    return Joining(facts.PlayerClaimed(badge, phone, badge=True), first)


def set_number(game: Game, number: int, to: int) -> list[facts.NumberSet]:
    """A number that only stands for someone, as their old one, can be given again."""
    player = game.player(number)
    if within(to, 1, HIGHEST_NUMBER, _("A player's number")) == player.number:
        return []
    if to in game.players or to in game.merged:
        raise _number_taken(to, game.player(to))
    return [facts.NumberSet(player.number, to)]


def _number_taken(number: int | None, holder: Player) -> AgainstRules:
    message = _("No. {number} is already {name}’s.", number=number, name=holder.name)
    return AgainstRules("number_taken", message)


def is_free(game: Game, number: int) -> bool:
    return number not in game.players and number not in game.merges


def blank_badges(game: Game) -> list[int]:
    """The reserved numbers that nobody has taken."""
    return [number for number in range(1, game.plan.reserved + 1) if is_free(game, number)]


def list_guests(
    game: Game, newcomers: list[str], *, on_badges: bool = False
) -> list[facts.GuestListed]:
    _check_room_for(game, len(newcomers))
    numbers = chain(blank_badges(game) if on_badges else (), _free_numbers(game))
    return list(map(facts.GuestListed, numbers, newcomers))


def change(
    game: Game, number: int, *, name: str | None, hidden: bool | None, withdrawn: bool | None
) -> facts.PlayerChanged:
    cleaned = None if name is None else clean_name(name)
    return facts.PlayerChanged(game.player(number).number, cleaned, hidden, withdrawn)


def merge(game: Game, duplicate_number: int, into_number: int) -> facts.PlayersMerged:
    duplicate, kept = game.player(duplicate_number), game.player(into_number)
    if duplicate is kept:
        raise BadInput("same_player", _("Choose two different players to merge."))
    if both := clashes(duplicate, kept):
        raise AgainstRules(
            "both_scored",
            _(
                "{player} and {player_2} both have a word in round {both}. Void one of the two "
                "first.",
                player=duplicate.label,
                player_2=kept.label,
                both=both[0],
            ),
        )
    return facts.PlayersMerged(duplicate.number, kept.number)


def clashes(duplicate: Player, kept: Player) -> list[int]:
    """The rounds in which both have a word, which one person cannot."""
    return sorted(duplicate.entries.keys() & kept.entries.keys())


def unmerge(game: Game, number: int) -> facts.PlayersUnmerged:
    if number not in game.merged:
        raise NotFound("not_merged", _("No. {number} is not merged into anybody.", number=number))
    _check_room_for(game, 1)
    return facts.PlayersUnmerged(number)


def remove(game: Game, number: int, scorer: str | None = None) -> facts.PlayerRemoved:
    """Takes back an addition. A `scorer` may take back only their own."""
    player = game.player(number)
    if scorer not in (None, player.added_by):
        raise NotAllowed("host_only", _("Only the host can remove a player whom another added."))
    if player.entries:
        raise AgainstRules(
            "has_words", _("{player} has a word. Void or move it first.", player=player.label)
        )
    if player.adjustments:
        raise AgainstRules(
            "has_words",
            _("{player} has points from the host. Undo them first.", player=player.label),
        )
    if scorer and (player.listed_as or game.phones_of(player)):
        raise AgainstRules(
            "has_joined", _("{player} has a phone, or is on the guest list.", player=player.label)
        )
    return facts.PlayerRemoved(player.number)


def remove_wordless(game: Game, numbers: list[int]) -> list[facts.PlayerRemoved]:
    """Passes over any who have scored, or gone, since the host ticked them."""
    within(len(numbers), 1, MOST_REMOVED, _("The number of players to remove"))
    found = (game.players.get(number) for number in dict.fromkeys(numbers))
    return [
        facts.PlayerRemoved(player.number) for player in found if player and not player.has_score
    ]


def wake(game: Game, number: int) -> list[facts.PlayerWoken]:
    player = game.player(number)
    return [facts.PlayerWoken(player.number)] if game.is_resting(player) else []


def _free_numbers(game: Game) -> Iterator[int]:
    return (number for number in count(game.plan.reserved + 1) if is_free(game, number))


def _check_room_for(game: Game, newcomers: int) -> None:
    if len(game.players) + newcomers > MOST_PLAYERS:
        raise AgainstRules(
            "event_full",
            _(
                "An event holds at most {most_players} players.",
                most_players=wording.number(MOST_PLAYERS),
            ),
        )
