"""Letter Jam for the whole room, which the host seats, starts and ends."""

from functools import partial

from facilitator.angrygrams.players import phones
from facilitator.angrygrams.state import Player
from facilitator.event.setup import ShowChanged
from facilitator.event.writer import CHANCE, Decision
from facilitator.fact import Fact
from facilitator.languages import _
from facilitator.letterjam import facts, session
from facilitator.letterjam.table import Table
from facilitator.referee import rulings
from facilitator.refusal import AgainstRules
from facilitator.web.access import Role
from facilitator.web.api.jam.tables import everyday_words
from facilitator.web.routes import writes
from facilitator.web.state import Meant, event, game, server


@writes("POST /api/jam/session", Role.HOST, Meant.REAL)
def seat_room(*, length: int, minutes: int = 0, players: list[int] | None = None) -> Decision:
    if server().serving.rehearsal:
        raise AgainstRules("rehearsing", _("End the rehearsal before seating the room."))
    jam, seats = event().jam, _seats()
    busy = {number for number, (table, __) in seats.items() if not jam.is_in_session(table)}
    wanted = (
        map(game().player, players)
        if players is not None
        else filter(game().has_come, game().playing())
    )
    guests = {one.number: _guest(one) for one in wanted if one.number not in busy}
    sitting = (
        seat for table in (jam.session.tables if jam.session else ()) for seat in table.seats
    )
    visitors = [
        session.Guest(None, one.name, one.phone, one.hidden)
        for one in sitting
        if one.player is None
    ]
    made = session.seat_room(jam, [*guests.values(), *visitors], length, minutes, CHANCE)
    taken = [fact for fact in made if isinstance(fact, facts.SeatTaken)]
    tables = [
        {
            "number": t.number,
            "code": t.table,
            "players": [s.player for s in taken if s.table == t.table and s.player],
        }
        for t in made
        if isinstance(t, facts.TableOpened)
    ]
    return Decision([*made, ShowChanged({"slide": "jam"})], {"tables": tables}, 201, ("code",))


@writes("POST /api/jam/session/seats", Role.HOST, Meant.REAL)
def move(*, player: int, table: int) -> Decision:
    guest = _guest(game().player(player))
    return Decision(
        session.move(event().jam, guest, _seats().get(guest.number or 0), table, CHANCE)
    )


@writes("PATCH /api/jam/tables/<code>", Role.HOST, Meant.REAL)
def choose_paper(code: str, *, on_paper: bool) -> Decision:
    def phone_of(number: int) -> str:
        return _guest(game().player(number)).phone

    return Decision(session.choose_paper(event().jam, event().jam.table(code), on_paper, phone_of))


@writes("POST /api/jam/session/step", Role.HOST, Meant.REAL)
def step(*, does: str | None = None, back: bool = False) -> Decision:
    coming = session.onward(session.under_way(event().jam), event().jam)
    if does not in (None, coming.does):
        raise AgainstRules("stale_move", _("The tables have just changed. Look again."))
    return Decision(take_step(back=back))


@writes("DELETE /api/jam/session", Role.HOST, Meant.REAL)
def end() -> Decision:
    return Decision(session.end(event().jam))


def take_step(*, back: bool) -> list[Fact]:
    """On the wall, whatever slide was there."""
    jam, is_real = event().jam, partial(rulings.is_real, event())
    words = everyday_words(session.under_way(jam).length)
    made = [session.back(jam)] if back else session.take(jam, words, is_real, CHANCE)
    return [*made, *[ShowChanged({"slide": "jam"})] * (event().setup.show.slide != "jam")]


def _guest(player: Player) -> session.Guest:
    """With the phone that they used last, if it is in use tonight."""
    in_use = (one for one in reversed(game().phones_of(player)) if one not in game().idle_phones)
    theirs = (
        one for one in in_use if event().setup.show.phones and phones.is_confirmed(game(), one)
    )
    return session.Guest(player.number, player.name, next(theirs, ""))


def _seats() -> dict[int, tuple[Table, int]]:
    """Where each player is sitting."""
    return {
        player.number: (table, place)
        for table in event().jam.in_play()
        for place in table.places
        if (player := game().find_player(table.seats[place].player))
    }
