"""Letter Jam: tables, and moves from a seat."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from random import SystemRandom
from typing import Any

from flask import Blueprint

from facilitator.angrygrams.players import phones
from facilitator.event.setup import new_pin
from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.letterjam import facts, play, seating
from facilitator.letterjam.seat_view import progress, seat_view
from facilitator.letterjam.state import Table
from facilitator.public.view import View
from facilitator.referee import dictionary, rulings
from facilitator.refusal import AgainstRules, BadInput, NotAllowed, NotFound
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.api.jam_scores import require_welcome
from facilitator.web.fields import Body
from facilitator.web.routes import writes
from facilitator.web.state import event, game, server

routes = Blueprint("jam_api", __name__)
_shuffler = SystemRandom()


@routes.post("/api/jam/tables")
@writes(Role.GUEST)
def open_table(body: Body) -> Decision:
    access.count_as_join()
    require_welcome()
    opened = seating.open_table(event().jam, body.required("length", int), _shuffler)
    seated = _sit(Table(opened.table, opened.length), body)
    return Decision([opened, seated], {"code": opened.table}, 201, ("code",))


@routes.get("/api/jam/tables/<code>")
def look(code: str) -> dict[str, Any]:
    table = event().jam.table(code)
    place = table.seat_of(access.known_device())
    names = View(event()).seat_names(table)
    if place is None:
        return {"names": names, "table": asdict(progress(table))}
    return {"names": names, **asdict(seat_view(table, place))}


@routes.delete("/api/jam/tables/<code>")
@writes(Role.HOST)
def close_table(body: Body, code: str) -> Decision:
    return Decision([facts.TableClosed(event().jam.table(code).code)])


@routes.delete("/api/jam/tables")
@writes(Role.HOST)
def close_tables(body: Body) -> Decision:
    codes = {code.upper() for code in body.listed("codes", str)}
    closed = [facts.TableClosed(t.code) for t in event().jam.in_play() if t.code in codes]
    return Decision(closed, {"closed": len(closed)})


@routes.post("/api/jam/tables/<code>/seats")
@writes(Role.GUEST)
def take_seat(body: Body, code: str) -> Decision:
    access.count_as_join()
    table = event().jam.table(code)
    if not body.has("pin"):
        return Decision([_sit(table, body)], {"code": table.code}, 201, ("code",))
    with access.guessing_pin():
        resumed = seating.resume_seat(table, body.text("pin").replace(" ", ""), access.device())
    if body.flag("ask"):
        name = View(event()).seat_names(table)[resumed.seat]
        yes = {"label": _("Yes, I am {name}", name=name), "fields": {"ask": False}}
        raise AgainstRules("whose_seat", _("Sit as {name}?", name=name), choices=[yes])
    return Decision([resumed], {"code": table.code}, 200, ("code",))


@routes.post("/api/jam/tables/<code>/seats/<int:place>/reseat")
@writes(Role.HOST)
def offer_seat(body: Body, code: str, place: int) -> Decision:
    offered = seating.offer_seat(event().jam.table(code), place, new_pin())
    return Decision([offered], {"pin": offered.pin})


@routes.delete("/api/jam/tables/<code>/seats/<int:place>/reseat")
@writes(Role.HOST)
def cancel_pin(body: Body, code: str, place: int) -> Decision:
    return Decision([seating.offer_seat(event().jam.table(code), place, "")])


@routes.patch("/api/jam/tables/<code>/seats/<int:place>")
@writes(Role.HOST)
def hide_seat(body: Body, code: str, place: int) -> Decision:
    table, hidden = event().jam.table(code), body.required("hidden", bool)
    return Decision([seating.hide_seat(table, place, body.optional("id", int), hidden)])


@routes.delete("/api/jam/tables/<code>/seats/<int:place>")
@writes(Role.HOST)
def remove_seat(body: Body, code: str, place: int) -> Decision:
    return Decision([seating.remove_seat(event().jam.table(code), place, body.optional("id", int))])


@routes.get("/api/jam/tables/<code>/suggestion")
def suggest(code: str) -> dict[str, str]:
    table, place = _my_seat(code)
    seating.require_stage(table, "words")
    hand = table.seats[place].hand
    options = [word for word in _common_words(table) if dictionary.can_spell(word, hand)]
    if not options:
        raise NotFound("no_suggestion", _("There is no everyday word left in your hand."))
    return {"word": _shuffler.choice(options)}


@routes.post("/api/jam/tables/<code>/moves")
@writes(Role.GUEST)
def move(body: Body, code: str) -> Decision:
    table, place = _my_seat(code)
    server().moves.spend(access.device())
    moves = _moves(table, place, body)
    name = body.required("move", str)
    if name not in moves:
        raise BadInput("unknown_move", _("A move is one of: {names}.", names=", ".join(moves)))
    made = moves[name]()
    return Decision(made if isinstance(made, Sequence) else [made])


def _moves(
    table: Table, place: int, body: Body
) -> dict[str, Callable[[], facts.TableFact | Sequence[facts.TableFact]]]:
    def is_real(word: str) -> bool:
        return rulings.is_real(event(), word)

    def accepts(word: str) -> bool:
        return body.flag("confirm") or is_real(word)

    def number(name: str) -> int:
        return body.required(name, int)

    card, letter, wild = body.text("card"), body.text("letter"), body.text("wild")
    return {
        "leave": lambda: seating.leave(table, place),
        "move-up": lambda: seating.move_up(table, number("seat")),
        "remove-seat": lambda: seating.remove_seat(table, number("seat"), body.optional("id", int)),
        "deal": lambda: seating.deal(table, _common_words(table), _shuffler),
        "pass-word": lambda: seating.pass_word(table, place, body.text("word"), accepts, _shuffler),
        "propose": lambda: play.propose(
            table, place, body.listed("cards", str), wild, accepts, game().alphabet
        ),
        "give-clue": lambda: play.give_clue(table, place, number("clues")),
        "note": lambda: play.note(table, place, card, letter),
        "lay-down": lambda: play.lay_down(table, place, card, letter, body.flag("draw")),
        "draw": lambda: play.draw_into(table, place, number("slot")),
        "guess": lambda: play.guess_drawn(table, place, card, letter, body.flag("draw")),
        "end-round": lambda: play.end_round(table, number("round")),
        "stop": lambda: play.vote_stop(table, place, body.required("stop", bool)),
        "final-word": lambda: play.lay_final(
            table, place, body.listed("cards", str), wild, game().alphabet
        ),
        "reveal": lambda: play.reveal(table, is_real),
        "overrule": lambda: play.overrule(table, number("seat"), body.required("real", bool)),
    }


def _sit(table: Table, body: Body) -> facts.SeatFact:
    if player := phones.confirmed_owner(game(), access.device()):
        again = seating.sit_again(table, access.device(), player.number)
        return again or seating.sit(table, player.name, access.device(), player.number)
    return seating.sit(table, body.text("name"), access.device(), None)


def _my_seat(code: str) -> tuple[Table, int]:
    device = access.known_device()
    table = event().jam.table(code, device)
    place = table.seat_of(device)
    if place is None:
        why = table.lost_seat(device) or _("This phone has no seat at that table.")
        raise NotAllowed("not_seated", why)
    return table, place


def _common_words(table: Table) -> list[str]:
    return [word.upper() for word in rulings.words_of(event()).common_words(table.length)]
