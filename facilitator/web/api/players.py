"""Joining, and the host's changes to players."""

from flask import Blueprint

from facilitator.angrygrams.facts import PlayerClaimed, PlayerJoined
from facilitator.angrygrams.players import editing, mix_ups, phones
from facilitator.angrygrams.players import joining as players
from facilitator.angrygrams.state import Player
from facilitator.angrygrams.teams import forming
from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.letterjam import seating
from facilitator.public.view import View
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.fields import Body
from facilitator.web.routes import writes
from facilitator.web.state import event, game

routes = Blueprint("players_api", __name__)


@routes.post("/api/players")
@writes(Role.GUEST)
def join(body: Body) -> Decision:
    access.count_as_join()
    access.require_phones()
    by_staff = access.caller().role is not Role.GUEST
    joining = players.join(
        game(),
        body.required("name", str),
        number=body.optional("number", int),
        phone=access.device() if body.flag("this_phone") else None,
        by_staff=by_staff,
        ask=body.flag("ask"),
        same_as=body.optional("same_as", int),
        another=body.flag("another"),
        keep_number=by_staff and body.flag("keep_number"),  # its refusal could name a hidden player
        describe=_describe,
    )
    fact = joining.arrival
    known = game().player(fact.was or fact.number) if isinstance(fact, PlayerClaimed) else None
    name = known.name if known else vars(fact)["name"]
    if known and isinstance(fact, PlayerClaimed) and fact.second:
        name = View(event()).name(known)
    answer = {"number": fact.number, "name": name}
    if body.flag("ask"):
        answer |= {"new": not known, "note": _note(joining, known)}
    return Decision([*joining.changes, *forming.welcome(game(), fact)], answer, 201)


def _describe(player: Player) -> tuple[str, str | None]:
    view = View(event(), staff=access.caller().role is not Role.GUEST)
    latest = player.entries.get(max(player.entries, default=0))
    return view.name(player), view.word(latest) if latest and not latest.parked else None


def _note(joining: players.Joining, known: Player | None) -> str:
    fact = joining.arrival
    if not known or isinstance(fact, PlayerJoined):
        return _("Write it on their badge.")
    if fact.returns:
        return _("They are back in the game.")
    if joining.first or known.is_awaited:
        return _("They were on the guest list.")
    return _("They were already playing.")


@routes.delete("/api/me")
@writes(Role.GUEST)
def leave(body: Body) -> Decision:
    phone = access.joined_phone()
    return Decision([*seating.stand_up(event().jam, phone), *phones.leave(game(), phone)])


@routes.delete("/api/players/<int:number>/phones/<phone>")
@writes(Role.HOST)
def unlink(body: Body, number: int, phone: str) -> Decision:
    return Decision([phones.unlink(game(), number, phone)])


@routes.post("/api/players/<int:number>/phones/<phone>/confirm")
@writes(Role.SCORER)
def confirm_phone(body: Body, number: int, phone: str) -> Decision:
    return Decision(phones.confirm(game(), number, phone))


@routes.delete("/api/players/<int:number>/mix-up")
@writes(Role.SCORER)
def settle_mix_up(body: Body, number: int) -> Decision:
    return Decision(mix_ups.settle(game(), number))


@routes.delete("/api/players")
@writes(Role.HOST)
def remove_many(body: Body) -> Decision:
    numbers = body.listed("numbers", int)
    removed = editing.remove_wordless(game(), numbers)
    return Decision(removed, {"removed": len(removed), "kept": len(set(numbers)) - len(removed)})


@routes.patch("/api/players/<int:number>")
@writes(Role.HOST)
def change(body: Body, number: int) -> Decision:
    fact = editing.change(
        game(),
        number,
        name=body.optional("name", str),
        hidden=body.optional("hidden", bool),
        withdrawn=body.optional("withdrawn", bool),
    )
    moved = forming.assign(game(), number, body.text("team")) if body.has("team") else []
    to = body.optional("number", int)
    return Decision([fact, *moved, *([] if to is None else editing.set_number(game(), number, to))])


@routes.post("/api/players/<int:number>/wake")
@writes(Role.SCORER)
def wake(body: Body, number: int) -> Decision:
    return Decision(editing.wake(game(), number))


@routes.delete("/api/players/<int:number>")
@writes(Role.SCORER)
def remove(body: Body, number: int) -> Decision:
    role, label = access.caller()
    return Decision([editing.remove(game(), number, None if role is Role.HOST else label)])


@routes.post("/api/players/<int:number>/merge")
@writes(Role.HOST)
def merge(body: Body, number: int) -> Decision:
    return Decision([editing.merge(game(), number, body.required("into", int))])


@routes.delete("/api/players/<int:number>/merge")
@writes(Role.HOST)
def unmerge(body: Body, number: int) -> Decision:
    return Decision([editing.unmerge(game(), number)])
