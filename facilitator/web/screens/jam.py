"""The Letter Jam pages: the way in, a table, and a paper game's result."""

from flask import redirect, request
from flask.typing import ResponseReturnValue

from facilitator.angrygrams.players import phones
from facilitator.letterjam import deck, results
from facilitator.letterjam.seat_view import progress, seat_view
from facilitator.public.view import View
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


class Lobby(Visitor):
    def __init__(self) -> None:
        super().__init__()
        jam, device, history = event().jam, access.device(), server().folder.jam_results()
        self.welcome = not event().setup.show.jam_players_only or bool(self.joined_as)
        self.mine = [table.code for table in jam.in_play() if table.seat_of(device) is not None]
        self.best = results.best_scores(history)
        self.result = jam.result(request.args.get("game", 0, int))
        self.compared = results.compare(history, self.result) if self.result else None


class AtTable(Visitor):
    def __init__(self, code: str) -> None:
        super().__init__()
        device, history = access.device(), server().folder.jam_results()
        table = event().jam.table(code, device)
        place = table.seat_of(device)
        self.table, self.names = progress(table), View(event()).seat_names(table)
        self.me = None if place is None else seat_view(table, place)
        self.lost_seat = table.lost_seat(device)
        self.compared = results.compare(history, table.result) if self.me and table.result else None
        self.to_beat = results.to_beat(history, len(table.seats), table.length)
        self.deck_letters, self.alphabet = list(deck.DECK), game().alphabet


@answers("GET /jam", Role.GUEST, Meant.REAL, own_language=True)
def lobby() -> ResponseReturnValue:
    if instead := home_instead():
        return instead
    if code := request.args.get("code"):
        return redirect(f"/jam/{event().jam.table(code).code}")
    return render("jam_lobby/page.html", Lobby())


@answers("GET /jam/<code>", Role.GUEST, Meant.REAL, own_language=True)
def table(code: str) -> ResponseReturnValue:
    return home_instead() or render("jam/page.html", AtTable(code))
