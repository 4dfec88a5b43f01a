"""Commands from opening a table to the first clue: seats, the deal and the secret words."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from random import Random

from facilitator.languages import N_, _
from facilitator.letterjam import deck, facts
from facilitator.letterjam.state import Jam
from facilitator.letterjam.table import Stage, Table
from facilitator.refusal import AgainstRules, BadInput, NotAllowed
from facilitator.text import A_TO_Z, clean_name, clean_word, within

MOST_TABLES = 200
CODE_LENGTH = 4
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so that a code is never a word
_STAGES: dict[Stage, str] = {
    "seating": N_("Not now: people are still sitting down."),
    "words": N_("Not now: the secret words are being made."),
    "clues": N_("Not now: the clues are being given."),
    "final": N_("Not now: the final words are being made."),
    "revealed": N_("Not now: the game is over."),
}


def require_stage(table: Table, *stages: Stage) -> None:
    if table.stage not in stages:
        raise AgainstRules("wrong_stage", _(_STAGES[table.stage]))


def require_confirmed(word: str, accepted: bool) -> None:
    if not accepted:
        raise AgainstRules(
            "unknown_word", _("{word} is not in the dictionary. Use it anyway?", word=word)
        )


def require_welcome(players_only: bool, is_player: bool) -> None:
    if players_only and not is_player:
        raise NotAllowed(
            "players_only", _("The host has kept this for players. Join the game first.")
        )


def open_table(
    jam: Jam, length: int, shuffler: Random, number: int = 0, taken: Collection[str] = ()
) -> facts.TableOpened:
    """`taken` are the codes of tables that are being opened with it."""
    within(length, deck.SHORTEST, deck.LONGEST, _("The word length"))
    if len(jam.in_play()) + len(taken) >= MOST_TABLES:
        raise AgainstRules(
            "too_many_tables", _("Too many tables are open. The host can close some.")
        )
    while (code := "".join(shuffler.choices(_CODE_LETTERS, k=CODE_LENGTH))) in {
        *jam.tables,
        *taken,
    }:
        pass
    return facts.TableOpened(code, length, number)


def sit(table: Table, name: str, phone: str, player: int | None) -> facts.SeatTaken:
    name = clean_name(name)
    require_stage(table, "seating")
    _check_not_seated(table, phone)
    if len(table.seats) == deck.MOST_PLAYERS:
        raise AgainstRules("table_full", _("This table has six players. Open another one."))
    return facts.SeatTaken(table.code, len(table.seats), name, phone, player)


def sit_again(table: Table, phone: str, player: int) -> facts.SeatResumed | None:
    """Before the deal there is nothing to keep secret, so a player's new phone gets their seat."""
    for place, seat in enumerate(table.seats):
        if seat.player == player and table.stage == "seating" and table.seat_of(phone) is None:
            return facts.SeatResumed(table.code, place, phone)
    return None


def stand_up(jam: Jam, phone: str) -> list[facts.SeatLeft]:
    """From every table that has not dealt."""
    places = ((table, table.seat_of(phone)) for table in jam.in_play() if table.stage == "seating")
    return [facts.SeatLeft(table.code, place) for table, place in places if place is not None]


def leave(
    table: Table, seat: int, words: Sequence[str], shuffler: Random, *, by_choice: bool = False
) -> list[facts.TableFact]:
    """After the deal its cards stay, and a secret word that it owes is made from `words`."""
    if table.stage == "seating":
        return [facts.SeatLeft(table.code, seat, by_choice)]
    require_stage(table, "words", "clues", "final")
    leaver = table.seats[seat]
    if leaver.dropped:
        return []
    owed = []
    if not leaver.secret:
        hand = Counter(leaver.hand)
        word = shuffler.choice(
            [w for w in words if Counter(w) <= hand] or [leaver.hand[: table.length]]
        )
        owed = pass_word(table, seat, word, lambda word: True, shuffler)
    return [*owed, facts.SeatDropped(table.code, seat)]


def vote_to_drop(
    table: Table, place: int, leaver: int, agrees: bool, words: Sequence[str], shuffler: Random
) -> list[facts.TableFact]:
    """It takes all the others."""
    require_stage(table, "words", "clues", "final")
    votes = table.seats[within(leaver, 0, len(table.seats) - 1, _("The seat"))].drop_votes
    if agrees and votes | {place, leaver} >= set(table.places) and place != leaver:
        return leave(table, leaver, words, shuffler)
    return [facts.DropVoted(table.code, place, leaver, agrees)]


def remove_seat(table: Table, seat: int, seat_id: int | None) -> facts.SeatLeft:
    require_stage(table, "seating")
    return facts.SeatLeft(table.code, still_there(table, seat, seat_id))


def hide_seat(table: Table, seat: int, seat_id: int | None, hidden: bool) -> facts.SeatHidden:
    return facts.SeatHidden(table.code, still_there(table, seat, seat_id), hidden)


def still_there(table: Table, seat: int, seat_id: int | None) -> int:
    """Two phones may remove one absentee at once, and the next seat then has that place."""
    if seat_id is not None and dict(enumerate(s.id for s in table.seats)).get(seat) != seat_id:
        raise AgainstRules("stale_move", _("The seats have just changed. Look again."))
    return within(seat, 0, len(table.seats) - 1, _("The seat"))


def move_up(table: Table, seat: int) -> facts.SeatMovedUp:
    require_stage(table, "seating")
    return facts.SeatMovedUp(table.code, within(seat, 1, len(table.seats) - 1, _("The seat")))


def offer_seat(table: Table, seat: int, pin: str) -> facts.SeatOffered:
    return facts.SeatOffered(table.code, within(seat, 0, len(table.seats) - 1, _("The seat")), pin)


def resume_seat(table: Table, pin: str, phone: str) -> facts.SeatResumed:
    _check_not_seated(table, phone)
    for place, seat in enumerate(table.seats):
        if seat.pin and seat.pin == pin and not seat.dropped:
            return facts.SeatResumed(table.code, place, phone)
    raise NotAllowed("wrong_pin", _("That PIN opens no seat here. Ask the host for a new one."))


def deal(table: Table, words: Sequence[str], shuffler: Random) -> facts.HandsDealt:
    require_stage(table, "seating")
    if len(table.seats) < deck.FEWEST_PLAYERS:
        raise AgainstRules("too_few_players", _("Letter Jam needs at least two players."))
    return facts.HandsDealt(table.code, *deck.deal(len(table.seats), words, shuffler))


def pass_word(
    table: Table, place: int, word: str, accepts: Callable[[str], bool], shuffler: Random
) -> list[facts.TableFact]:
    require_stage(table, "words")
    seat = table.seats[place]
    if seat.secret:
        raise AgainstRules("word_passed", _("You have already passed your word."))
    word = clean_word(word, table.length, table.length, A_TO_Z)
    if not Counter(word) <= Counter(seat.hand):
        raise BadInput("not_in_hand", _("Your cards do not spell {word}.", word=word))
    require_confirmed(word, accepts(word))
    passed = facts.SecretWordPassed(table.code, place, word, deck.out_of_order(word, shuffler))
    if any(not other.secret for other in table.seats if other is not seat):
        return [passed]
    unused = Counter(table.pile + "".join(other.hand for other in table.seats)) - Counter(word)
    pile = deck.shuffled("".join(unused.elements()), shuffler)
    return [passed, facts.PileShuffled(table.code, pile)]


def _check_not_seated(table: Table, phone: str) -> None:
    if table.seat_of(phone) is not None:
        raise AgainstRules("already_seated", _("This phone already has a seat at this table."))
