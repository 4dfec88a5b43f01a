"""Joining, and the host's changes to players."""

from msgspec import UNSET, UnsetType

from facilitator.angrygrams.players import editing, joining, mix_ups, phones
from facilitator.angrygrams.players.facts import PlayerClaimed, PlayerJoined
from facilitator.angrygrams.state import Player
from facilitator.angrygrams.teams import forming
from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.letterjam import seating
from facilitator.public.view import View
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.routes import writes
from facilitator.web.state import Meant, event, game


@writes("POST /api/players", Role.GUEST, Meant.USUALLY_REAL, own_language=True)
def join(
    *,
    name: str,
    number: int | None = None,
    same_as: int | None = None,
    this_phone: bool = False,
    ask: bool = False,
    another: bool = False,
    keep_number: bool = False,
) -> Decision:
    access.count_as_join()
    access.require_phones()
    by_staff = access.caller().role is not Role.GUEST
    joined = joining.join(
        game(),
        name,
        number=number,
        phone=access.device() if this_phone else None,
        by_staff=by_staff,
        ask=ask,
        same_as=same_as,
        another=another,
        keep_number=by_staff and keep_number,  # its refusal could name a hidden player
        describe=_describe,
    )
    fact = joined.arrival
    known = game().player(fact.was or fact.number) if isinstance(fact, PlayerClaimed) else None
    name = known.name if known else vars(fact)["name"]
    if known and isinstance(fact, PlayerClaimed) and fact.second:
        name = View(event()).name(known)
    answer = {"number": fact.number, "name": name}
    if ask:
        answer |= {"new": not known, "note": _note(joined, known)}
    return Decision([*joined.changes, *forming.welcome(game(), fact)], answer, 201)


def _describe(player: Player) -> tuple[str, str | None]:
    view = View(event(), staff=access.caller().role is not Role.GUEST)
    latest = player.entries.get(max(player.entries, default=0))
    return view.name(player), view.word(latest) if latest and not latest.parked else None


def _note(joined: joining.Joining, known: Player | None) -> str:
    fact = joined.arrival
    if not known or isinstance(fact, PlayerJoined):
        return _("Write it on their badge.")
    if fact.returns:
        return _("They are back in the game.")
    if joined.first or known.is_awaited:
        return _("They were on the guest list.")
    return _("They were already playing.")


@writes("DELETE /api/me", Role.GUEST, Meant.USUALLY_REAL, own_language=True)
def leave() -> Decision:
    phone = access.joined_phone()
    return Decision([*seating.stand_up(event().jam, phone), *phones.leave(game(), phone)])


@writes("DELETE /api/players/<int:number>/phones/<phone>", Role.HOST, Meant.USUALLY_REAL)
def unlink(number: int, phone: str) -> Decision:
    return Decision([phones.unlink(game(), number, phone)])


@writes("POST /api/players/<int:number>/phones/<phone>/confirm", Role.SCORER, Meant.USUALLY_REAL)
def confirm_phone(number: int, phone: str) -> Decision:
    return Decision(phones.confirm(game(), number, phone))


@writes("DELETE /api/players/<int:number>/mix-up", Role.SCORER, Meant.USUALLY_REAL)
def settle_mix_up(number: int) -> Decision:
    return Decision(mix_ups.settle(game(), number))


@writes("DELETE /api/players", Role.HOST, Meant.USUALLY_REAL)
def remove_many(*, numbers: list[int]) -> Decision:
    removed = editing.remove_wordless(game(), numbers)
    return Decision(removed, {"removed": len(removed), "kept": len(set(numbers)) - len(removed)})


@writes("PATCH /api/players/<int:player>", Role.HOST, Meant.USUALLY_REAL)
def change(
    player: int,
    *,
    name: str | None = None,
    hidden: bool | None = None,
    withdrawn: bool | None = None,
    number: int | None = None,
    team: str | UnsetType | None = UNSET,
) -> Decision:
    fact = editing.change(game(), player, name=name, hidden=hidden, withdrawn=withdrawn)
    moved = forming.assign(game(), player, team or "") if team is not UNSET else []
    return Decision(
        [fact, *moved, *([] if number is None else editing.set_number(game(), player, number))]
    )


@writes("POST /api/players/<int:number>/wake", Role.SCORER, Meant.USUALLY_REAL)
def wake(number: int) -> Decision:
    return Decision(editing.wake(game(), number))


@writes("DELETE /api/players/<int:number>", Role.SCORER, Meant.USUALLY_REAL)
def remove(number: int) -> Decision:
    role, label = access.caller()
    return Decision([editing.remove(game(), number, None if role is Role.HOST else label)])


@writes("POST /api/players/<int:number>/merge", Role.HOST, Meant.USUALLY_REAL)
def merge(number: int, *, into: int) -> Decision:
    return Decision([editing.merge(game(), number, into)])


@writes("DELETE /api/players/<int:number>/merge", Role.HOST, Meant.USUALLY_REAL)
def unmerge(number: int) -> Decision:
    return Decision([editing.unmerge(game(), number)])
