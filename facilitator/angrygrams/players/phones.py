"""What a phone may do for its player, and the commands that link, confirm and unlink phones.

Anyone can type a name, so a phone that joins an entry which somebody holds already is a second
phone. It can offer a word and nothing more, until staff confirm it or score its offer.
"""

from typing import NamedTuple

from facilitator.angrygrams import letters
from facilitator.angrygrams.players.facts import (
    PhoneConfirmed,
    PhoneUnlinked,
    PlayerChanged,
    PlayerRemoved,
    PlayerRenumbered,
    PlayersMerged,
    WordsDisowned,
)
from facilitator.angrygrams.state import Game, GameFact, Player
from facilitator.angrygrams.words.facts import WordOffered
from facilitator.languages import _
from facilitator.refusal import AgainstRules, NotFound


def is_confirmed(game: Game, phone: str) -> bool:
    if phone not in game.second_phones:
        return True
    return not game.on_phones and bool(_rounds_scored_from(game, phone))


def tag(phone: str) -> str:
    """A second phone shows this, so that staff confirm the one in front of them and no other."""
    return phone[:4].upper()


def confirmed_owner(game: Game, phone: str | None) -> Player | None:
    return game.phone_owner(phone) if phone and is_confirmed(game, phone) else None


def has_shown_badge(game: Game, player: Player) -> bool:
    with_badge = (phone for phone, shown in game.second_phones.items() if shown)
    return player.has_badge or any(confirmed_owner(game, phone) is player for phone in with_badge)


class Offer(NamedTuple):
    word: str
    from_second_phone: bool


def offers_in(game: Game, round_number: int) -> dict[int, Offer]:
    """By player, scored or not: the latest, but a second phone's never hides the owner's."""
    made = (
        (game.player(game.phones[phone]).number, Offer(word, not is_confirmed(game, phone)))
        for phone, word in game.offers.get(round_number, {}).items()
    )
    latest: dict[bool, dict[int, Offer]] = {True: {}, False: {}}
    for number, one in made:
        latest[one.from_second_phone][number] = one
    return {number: one for found in latest.values() for number, one in found.items() if one.word}


def offer_seen_by(game: Game, phone: str) -> str:
    """In the latest round. The player's confirmed phones share one, and any other has its own."""
    offers, player = game.offers.get(len(game.rounds), {}), game.phone_owner(phone)
    if not is_confirmed(game, phone):
        return offers.get(phone, "")
    return next((offers[p] for p in reversed(offers) if confirmed_owner(game, p) is player), "")


def offer(game: Game, phone: str, word: str) -> WordOffered:
    player = game.player(game.phones[phone])
    hand = game.hand_in(len(game.rounds))
    word = letters.playable(word, game.alphabet, hand) if word.strip() else ""
    if player.withdrawn:
        raise AgainstRules(
            "withdrawn", _("You are marked as gone. Ask the scorer to bring you back.")
        )
    current = game.open_round
    if not current:
        raise AgainstRules("round_closed", _("No round is open. Wait for the next theme."))
    if (entry := player.entries.get(current.number)) and entry not in player.strays:
        raise AgainstRules("second_word", _("You already have a word in this round."))
    return WordOffered(current.number, player.number, word, phone)


def pass_over(game: Game, round_number: int, player: Player, word: str) -> list[WordOffered]:
    """The scorer typed this word from the cards, so it confirms no phone that had guessed it."""
    return [
        WordOffered(round_number, player.number, "", phone)
        for phone, offered in game.offers.get(round_number, {}).items()
        if offered == word and game.phone_owner(phone) is player and not is_confirmed(game, phone)
    ]


def number_scored_for(game: Game, round_number: int, number: int, word: str) -> int | None:
    """The merged number that a word belongs to: the one given, or that of the phone offering it."""
    if (merged := game.merged_number(number)) or not game.merged:
        return merged
    offering = (p for p, offered in game.offers.get(round_number, {}).items() if offered == word)
    theirs = (p for p in offering if game.phone_owner(p) is game.player(number))
    return next((game.merged_number(game.phones[phone]) for phone in theirs), None)


def leave(game: Game, phone: str) -> list[GameFact]:
    """“This isn’t me”: takes back what this phone's joining did, but nothing in a finished game."""
    player, is_second = game.player(game.phones[phone]), phone in game.second_phones
    settled = game.finished and not player.after_finish
    others = [other for other in game.phones_of(player) if other != phone]
    undone: list[GameFact] = [PhoneUnlinked(phone)]
    unused = not (is_second or player.vouched or player.has_score or player.withdrawn or settled)
    has_counted = player.team and any(player.attendance.values())  # and past rounds must stand
    if unused and not (others or player.listed_as):
        if not has_counted:
            return [PlayerRemoved(player.number)]
        undone.append(PlayerChanged(player.number, None, None, withdrawn=True))
    elif unused and player.arrived_by == phone and not has_counted:
        # Whoever lost the number when this phone showed its badge gets it back.
        namesake = game.players.get(game.number_of(player.displaced) or 0)
        if namesake and not namesake.withdrawn:
            undone.append(PlayersMerged(namesake.number, player.number))
    in_use = (other for other in others if other not in game.idle_phones)
    shared = player.vouched or any(is_confirmed(game, other) for other in in_use)
    shared = shared or player.arrived_by != phone
    if rounds := _rounds_scored_from(game, phone) if shared else sorted(player.entries):
        undone.append(WordsDisowned(player.number, rounds, phone))
    if player.renumbered and player.renumbered[1] == phone and not settled:
        undone.append(PlayerRenumbered(player.number, player.renumbered[0]))
    return undone


def unlink(game: Game, number: int, phone: str) -> PhoneUnlinked:
    return PhoneUnlinked(_still_theirs(game, number, phone))


def confirm(game: Game, number: int, phone: str) -> list[GameFact]:
    """On phones it takes the hand over, since whoever has the old one could still play it."""
    if _still_theirs(game, number, phone) not in game.second_phones:
        return []
    others = [one for one in game.phones_of(game.player(number)) if one != phone]
    return [PhoneConfirmed(phone), *map(PhoneUnlinked, others if game.on_phones else ())]


def _still_theirs(game: Game, number: int, phone: str) -> str:
    if game.phone_owner(phone) is not game.player(number):
        raise NotFound("unknown_phone", _("That phone is no longer theirs."))
    return phone


def _rounds_scored_from(game: Game, phone: str) -> list[int]:
    """Letters are in plain sight, so a word that another phone offered too proves nothing."""
    player, found = game.player(game.phones[phone]), []
    for number, entry in player.entries.items():
        offers = game.offers.get(number, {})
        if offers.get(phone) == entry.word and not entry.parked:
            alike = (other for other, word in offers.items() if word == entry.word)
            if all(other == phone or game.phone_owner(other) is not player for other in alike):
                found.append(number)
    return found
