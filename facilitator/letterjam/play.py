"""Commands from the first clue to the reveal. No refusal depends on a hidden letter."""

from collections.abc import Callable, Iterator

from facilitator.languages import _
from facilitator.letterjam import facts
from facilitator.letterjam.results import LONGEST_WORD
from facilitator.letterjam.seating import require_confirmed, require_stage
from facilitator.letterjam.table import WILD, Table
from facilitator.refusal import AgainstRules, BadInput
from facilitator.text import A_TO_Z, clean_word, within


def propose(
    table: Table,
    place: int,
    cards: list[str],
    wild: str,
    accepts: Callable[[str], bool],
    alphabet: str,
) -> facts.ClueProposed:
    require_stage(table, "clues")
    if not cards:
        return facts.ClueProposed(table.code, place, [], "")
    if table.last_call:
        raise AgainstRules(
            "time_up", _("Time is up. Give a clue that is announced, or withdraw it.")
        )
    within(len(cards), 2, LONGEST_WORD, _("A clue's length"))
    for card in cards:
        if card in table.seats[place].own or table.holder(card) == place:
            raise AgainstRules("own_card", _("You cannot use your own cards in a clue."))
        if card != WILD and card not in table.bonus and table.holder(card) is None:
            raise AgainstRules("card_gone", _("One of those cards is no longer standing."))
    if not table.helped_by(cards):
        raise AgainstRules("helps_nobody", _("A clue needs at least one other player's card."))
    word = table.spell(cards, _wild_letter(cards, wild, alphabet))
    require_confirmed(word, accepts(word))
    return facts.ClueProposed(table.code, place, cards, word)


def lapsed(table: Table) -> Iterator[facts.ClueLapsed]:
    """A fact of its own, since a file from an earlier release may go on to give such a clue."""
    for place, seat in enumerate(table.seats if table.stage == "clues" else ()):
        if seat.proposal and not table.helped_by(seat.proposal.cards):
            yield facts.ClueLapsed(table.code, place)


def give_clue(table: Table, place: int, clues_seen: int) -> facts.ClueGiven:
    require_stage(table, "clues")
    if clues_seen != len(table.clues):
        raise AgainstRules("stale_move", _("Someone has just given a clue. Look at it first."))
    if not table.seats[place].proposal:
        raise AgainstRules("no_clue", _("Announce a clue first. A card in yours may have gone."))
    return facts.ClueGiven(table.code, place)


def note(table: Table, place: int, card: str, letter: str) -> facts.GuessNoted:
    require_stage(table, "clues", "final")
    seat = table.seats[place]
    if card not in seat.own and card not in seat.standing:
        raise AgainstRules("not_your_card", _("You can only note guesses for your own cards."))
    return facts.GuessNoted(table.code, place, card, letter and _letter(letter, A_TO_Z))


def lay_down(table: Table, place: int, card: str, letter: str, draw: bool) -> list[facts.TableFact]:
    require_stage(table, "clues")
    slot = _slot_of(table, place, card, draw)
    if card not in table.seats[place].own:
        raise AgainstRules("drawn_card", _("A drawn card is guessed aloud, not laid down."))
    noted = facts.GuessNoted(table.code, place, card, _letter(letter, A_TO_Z))
    return [noted, facts.CardLaidDown(table.code, place, slot, draw)]


def draw_into(table: Table, place: int, slot: int) -> facts.CardLaidDown:
    require_stage(table, "clues")
    if table.seats[place].standing[within(slot, 0, table.length - 1, _("The slot"))]:
        raise AgainstRules("stale_move", _("A card is already standing there."))
    _check_pile(table)
    return facts.CardLaidDown(table.code, place, slot, True)


def guess_drawn(
    table: Table, place: int, card: str, letter: str, draw: bool
) -> facts.DrawnCardGuessed:
    # The last clue can end the game at once, and those it helped still get their guess.
    require_stage(table, *(("clues",) if draw else ("clues", "final")))
    slot = _slot_of(table, place, card, draw)
    if card in table.seats[place].own:
        raise AgainstRules("own_card", _("Nobody confirms your own cards. Lay this one down."))
    return facts.DrawnCardGuessed(table.code, place, slot, _letter(letter, A_TO_Z), draw)


def end_round(table: Table, round_seen: int) -> facts.JamRoundEnded:
    require_stage(table, "clues")
    if round_seen != table.round:
        raise AgainstRules(
            "stale_move", _("Round {round_seen} has already ended.", round_seen=round_seen)
        )
    if not table.round_has_clue:
        raise AgainstRules("no_clue_yet", _("A round ends only after its first clue."))
    return facts.JamRoundEnded(table.code)


def vote_stop(table: Table, place: int, stop: bool) -> facts.StopVoted:
    require_stage(table, "clues")
    return facts.StopVoted(table.code, place, stop)


def lay_final(
    table: Table, place: int, cards: list[str], wild: str, alphabet: str
) -> facts.FinalWordLaid:
    require_stage(table, "final")
    seat = table.seats[place]
    if len(set(cards)) < len(cards):
        raise BadInput("card_twice", _("In the final word each card is used once."))
    if not {*seat.own, *table.bonus, WILD}.issuperset(cards):
        raise AgainstRules("not_your_card", _("Use your own cards, the wild and bonus letters."))
    if any(set(cards) & set(other.final) for other in table.seats if other is not seat):
        raise AgainstRules(
            "card_claimed", _("Another player has claimed that wild or bonus letter.")
        )
    if 0 < len(cards) < table.length:
        raise AgainstRules(
            "word_too_short", _("Your word needs at least {length} letters.", length=table.length)
        )
    return facts.FinalWordLaid(table.code, place, cards, _wild_letter(cards, wild, alphabet))


def reveal(table: Table, is_real: Callable[[str], bool]) -> facts.WordsRevealed:
    require_stage(table, "final")
    if not table.is_ready:
        raise AgainstRules("not_ready", _("Wait until everyone has laid out a word."))
    words = [table.spell(seat.final, seat.wild) for seat in table.playing]
    return facts.WordsRevealed(table.code, words, [is_real(word) for word in words])


def overrule(table: Table, seat: int, real: bool) -> facts.VerdictOverruled:
    require_stage(table, "revealed")
    if within(seat, 0, len(table.seats) - 1, _("Seat")) not in table.places:
        raise AgainstRules("stale_move", _("The seats have just changed. Look again."))
    return facts.VerdictOverruled(table.code, seat, real)


def _letter(text: str, alphabet: str) -> str:
    if len(text.strip()) != 1:
        raise BadInput("not_one_letter", _("Choose one letter."))
    return clean_word(text, 1, 1, alphabet)


def _wild_letter(cards: list[str], wild: str, alphabet: str) -> str:
    """It may stand for a letter that the deck lacks, such as Ñ."""
    return _letter(wild, alphabet) if WILD in cards else ""


def _slot_of(table: Table, place: int, card: str, draw: bool) -> int:
    if table.holder(card) != place:
        raise AgainstRules("stale_move", _("That card is not standing in front of you."))
    if draw:
        _check_pile(table)
    return table.seats[place].standing.index(card)


def _check_pile(table: Table) -> None:
    if not table.pile:
        raise AgainstRules("pile_empty", _("The draw pile is empty."))
