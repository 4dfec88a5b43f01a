"""The Letter Jam pages: the way in, a table, and scoring a game that was played on paper."""

from flask import redirect, request
from flask.typing import ResponseReturnValue

from facilitator.angrygrams.players import phones
from facilitator.letterjam import deck, results
from facilitator.letterjam.seat_view import progress, seat_view
from facilitator.letterjam.table import Table
from facilitator.public.view import View
from facilitator.seasons.public_table import jam_record_holders
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.routes import answers
from facilitator.web.screens.pages import home_instead, render
from facilitator.web.state import Meant, event, game, server


class Visitor:
    def __init__(self) -> None:
        player = phones.confirmed_owner(game(), access.device())
        table, seat = event().jam.last_seat(access.device()) or (None, None)
        self.joined_as = player.name if player else ""
        self.last_name = seat.name if seat else ""
        self.length = table.length if table else deck.USUAL_LENGTH
        self.is_staff = access.caller().role is not Role.GUEST
        self.welcome = self.is_staff or bool(player) or not event().setup.show.jam_players_only


class Lobby(Visitor):
    def __init__(self) -> None:
        super().__init__()
        jam, device = event().jam, access.device()
        self.mine = [progress(t) for t in jam.in_play() if t.seat_of(device) is not None]
        self.records = jam_record_holders(server().folder.jam_games(), event())


class OnPaper(Visitor):
    """The form, empty or for a correction, or else a game's result."""

    def __init__(self) -> None:
        super().__init__()
        jam, view = event().jam, View(event(), staff=self.is_staff)
        self.result = jam.result(number := request.args.get("game", 0, int))
        if self.result and self.result.table and number not in jam.typed_by:
            self.result = None  # a table on phones has its own page
        self.is_host = access.caller().role is Role.HOST
        self.can_correct = access.may_correct_jam(number)
        self.correcting = self.result if self.can_correct and "correct" in request.args else None
        code = self.result.table if self.result else request.args.get("table")
        table = access.jam_table(code) if code else None
        self.table = progress(table) if table else None
        self.names = (
            view.seat_names(table) if table else self.correcting.names if self.correcting else []
        )
        history = server().folder.jam_results()
        self.compared = results.compare(history, self.result) if self.result else None


class AtTable(Visitor):
    def __init__(self, table: Table) -> None:
        super().__init__()
        jam, device, history = event().jam, access.device(), server().folder.jam_results()
        place = table.seat_of(device)
        self.table, self.names = progress(table), View(event()).seat_names(table)
        self.me = None if place is None else seat_view(table, place)
        self.lost_seat = table.lost_seat(device)
        self.compared = results.compare(history, table.result) if self.me and table.result else None
        self.to_beat = results.to_beat(history, len(table.playing), table.length)
        self.deck_letters, self.alphabet = list(deck.DECK), game().alphabet
        self.session_stage = jam.session.stage if jam.session and jam.is_in_session(table) else ""
        played = (t for t in jam.tables.values() if t.result and t is not table)
        self.is_first_game = all(t.seat_of(device) is None for t in played)


@answers("GET /jam", Role.GUEST, Meant.REAL, own_language=True)
def lobby() -> ResponseReturnValue:
    if not event().setup.show.phones and access.caller().role is not Role.GUEST:
        return redirect("/jam/paper")
    if instead := home_instead():
        return instead
    if code := request.args.get("code"):
        return redirect(f"/jam/{access.jam_table(code).code}")
    return render("jam_lobby/page.html", Lobby())


@answers("GET /jam/paper", Role.GUEST, Meant.REAL, own_language=True)
def paper() -> ResponseReturnValue:
    instead = home_instead() if access.caller().role is Role.GUEST else None
    return instead or render("jam_lobby/paper.html", OnPaper())


@answers("GET /jam/<code>", Role.GUEST, Meant.REAL, own_language=True)
def table(code: str) -> ResponseReturnValue:
    jam, device = event().jam, access.device()
    asked = jam.tables.get(code.upper())
    if asked and asked.number and (now_at := jam.table_in_session(device)) and now_at is not asked:
        was_here = device in asked.unseated or asked.seat_of(device) is not None
        if was_here and asked.stage == "seating":  # the host has moved them
            return redirect(f"/jam/{now_at.code}")
    if asked and asked.closed and asked.unseated.get(device) == "":  # they left it themselves
        return redirect("/jam")
    return home_instead() or render("jam/page.html", AtTable(access.jam_table(code)))
