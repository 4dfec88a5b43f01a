"""Letter Jam: tables, and moves from a seat."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from random import SystemRandom
from typing import Any

from facilitator.angrygrams.players import phones
from facilitator.event.setup import new_pin
from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.letterjam import facts, play, seating, session
from facilitator.letterjam.seat_view import progress, seat_view
from facilitator.letterjam.table import Table
from facilitator.public.view import View
from facilitator.referee import dictionary, rulings
from facilitator.refusal import AgainstRules, BadInput, NotAllowed, NotFound
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.fields import needed
from facilitator.web.routes import answers, writes
from facilitator.web.state import Meant, event, game, server

_shuffler = SystemRandom()


@writes("POST /api/jam/tables", Role.GUEST, Meant.REAL, own_language=True)
def open_table(*, length: int, name: str = "") -> Decision:
    access.count_as_join()
    access.require_welcome_at_jam()
    opened = seating.open_table(event().jam, length, _shuffler)
    seated = _sit(Table(opened.table, opened.length), name)
    return Decision([opened, seated], {"code": opened.table}, 201, ("code",))


@answers("GET /api/jam/tables/<code>", Role.GUEST, Meant.REAL, own_language=True)
def look(code: str) -> dict[str, Any]:
    table = access.jam_table(code)
    place = table.seat_of(access.known_device())
    names = View(event()).seat_names(table)
    if place is None:
        return {"names": names, "table": asdict(progress(table))}
    return {"names": names, **asdict(seat_view(table, place))}


@writes("DELETE /api/jam/tables/<code>", Role.HOST, Meant.REAL)
def close_table(code: str) -> Decision:
    return Decision([facts.TableClosed(event().jam.table(code).code)])


@writes("DELETE /api/jam/tables", Role.HOST, Meant.REAL)
def close_tables(*, codes: list[str]) -> Decision:
    wanted = {code.upper() for code in codes}
    closed = [facts.TableClosed(t.code) for t in event().jam.in_play() if t.code in wanted]
    return Decision(closed, {"closed": len(closed)})


@writes("POST /api/jam/tables/<code>/seats", Role.GUEST, Meant.REAL, own_language=True)
def take_seat(code: str, *, pin: str | None = None, ask: bool = False, name: str = "") -> Decision:
    access.count_as_join()
    table = event().jam.table(code)
    if pin is None:
        return Decision([_sit(table, name)], {"code": table.code}, 201, ("code",))
    with access.guessing_pin():
        resumed = seating.resume_seat(table, pin.replace(" ", ""), access.device())
    if ask:
        name = View(event()).seat_names(table)[resumed.seat]
        yes = {"label": _("Yes, I am {name}", name=name), "fields": {"ask": False}}
        raise AgainstRules("whose_seat", _("Sit as {name}?", name=name), choices=[yes])
    return Decision([resumed], {"code": table.code}, 200, ("code",))


@writes("POST /api/jam/tables/<code>/seats/<int:place>/reseat", Role.HOST, Meant.REAL)
def offer_seat(code: str, place: int) -> Decision:
    offered = seating.offer_seat(event().jam.table(code), place, new_pin())
    return Decision([offered], {"pin": offered.pin})


@writes("DELETE /api/jam/tables/<code>/seats/<int:place>/reseat", Role.HOST, Meant.REAL)
def cancel_pin(code: str, place: int) -> Decision:
    return Decision([seating.offer_seat(event().jam.table(code), place, "")])


@writes("PATCH /api/jam/tables/<code>/seats/<int:place>", Role.HOST, Meant.REAL)
def hide_seat(code: str, place: int, *, hidden: bool, id: int | None = None) -> Decision:
    table = event().jam.table(code)
    return Decision([seating.hide_seat(table, place, id, hidden)])


@writes("DELETE /api/jam/tables/<code>/seats/<int:place>", Role.HOST, Meant.REAL)
def remove_seat(code: str, place: int, *, id: int | None = None) -> Decision:
    table = event().jam.table(code)
    gone = seating.still_there(table, place, id)
    return Decision(seating.leave(table, gone, everyday_words(table.length), _shuffler))


@answers("GET /api/jam/tables/<code>/suggestion", Role.GUEST, Meant.REAL, own_language=True)
def suggest(code: str) -> dict[str, str]:
    table, place = _my_seat(code)
    seating.require_stage(table, "words")
    hand = table.seats[place].hand
    options = [word for word in everyday_words(table.length) if dictionary.can_spell(word, hand)]
    if not options:
        raise NotFound("no_suggestion", _("There is no everyday word left in your hand."))
    return {"word": _shuffler.choice(options)}


@writes("POST /api/jam/tables/<code>/moves", Role.GUEST, Meant.REAL, own_language=True)
def make_move(
    code: str,
    *,
    move: str,
    seat: int | None = None,
    id: int | None = None,
    word: str = "",
    confirm: bool = False,
    cards: list[str] | None = None,
    wild: str = "",
    clues: int | None = None,
    card: str = "",
    letter: str = "",
    draw: bool = False,
    slot: int | None = None,
    round: int | None = None,
    stop: bool | None = None,
    real: bool | None = None,
    agree: bool = True,
) -> Decision:
    table, place = _my_seat(code)
    server().moves.spend(access.device())
    is_real, alphabet = partial(rulings.is_real, event()), game().alphabet

    words = partial(everyday_words, table.length)
    if move in ("deal", "reveal"):
        session.require_own_table(event().jam, table)
    if move == "overrule":
        session.require_no_podium(event().jam, table.code)

    def accepts(word: str) -> bool:
        return confirm or is_real(word)

    moves: dict[str, Callable[[], facts.TableFact | Sequence[facts.TableFact]]] = {
        "leave": lambda: seating.leave(table, place, words(), _shuffler, by_choice=True),
        "drop": lambda: seating.vote_to_drop(
            table, place, needed("seat", seat), agree, words(), _shuffler
        ),
        "move-up": lambda: seating.move_up(table, needed("seat", seat)),
        "remove-seat": lambda: seating.remove_seat(table, needed("seat", seat), id),
        "deal": lambda: seating.deal(table, words(), _shuffler),
        "pass-word": lambda: seating.pass_word(table, place, word, accepts, _shuffler),
        "propose": lambda: play.propose(
            table, place, needed("cards", cards), wild, accepts, alphabet
        ),
        "give-clue": lambda: play.give_clue(table, place, needed("clues", clues)),
        "note": lambda: play.note(table, place, card, letter),
        "lay-down": lambda: play.lay_down(table, place, card, letter, draw),
        "draw": lambda: play.draw_into(table, place, needed("slot", slot)),
        "guess": lambda: play.guess_drawn(table, place, card, letter, draw),
        "end-round": lambda: play.end_round(table, needed("round", round)),
        "stop": lambda: play.vote_stop(table, place, needed("stop", stop)),
        "final-word": lambda: play.lay_final(table, place, needed("cards", cards), wild, alphabet),
        "reveal": lambda: play.reveal(table, is_real),
        "overrule": lambda: play.overrule(table, needed("seat", seat), needed("real", real)),
    }
    if move not in moves:
        raise BadInput("unknown_move", _("A move is one of: {names}.", names=", ".join(moves)))
    made = moves[move]()
    return Decision(made if isinstance(made, Sequence) else [made])


def _sit(table: Table, name: str) -> facts.SeatFact:
    if player := phones.confirmed_owner(game(), access.device()):
        again = seating.sit_again(table, access.device(), player.number)
        return again or seating.sit(table, player.name, access.device(), player.number)
    return seating.sit(table, name, access.device(), None)


def _my_seat(code: str) -> tuple[Table, int]:
    device = access.known_device()
    table = access.jam_table(code)
    place = table.seat_of(device)
    if place is None:
        why = table.lost_seat(device) or _("This phone has no seat at that table.")
        raise NotAllowed("not_seated", why)
    return table, place


def everyday_words(length: int) -> list[str]:
    return [word.upper() for word in rulings.words_of(event()).common_words(length)]
