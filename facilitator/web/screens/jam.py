"""The Letter Jam pages: the way in, a table, and a paper game's result."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from facilitator.angrygrams.players import phones
from facilitator.letterjam import deck, results
from facilitator.letterjam.seat_view import progress, seat_view
from facilitator.public.view import View
from facilitator.web import access
from facilitator.web.screens.pages import render
from facilitator.web.screens.phone import turn_phones_away
from facilitator.web.state import event, game, server

routes = Blueprint("jam", __name__)
routes.before_request(turn_phones_away)


@routes.get("/jam")
def lobby() -> ResponseReturnValue:
    jam, device = event().jam, access.device()
    if code := request.args.get("code"):
        return redirect(url_for("jam.table", code=jam.table(code).code))
    result, history = jam.result(request.args.get("game", 0, int)), server().folder.jam_results()
    last_table, last_seat = jam.last_seat(device) or (None, None)
    return render(
        "jam_lobby",
        View(event()),
        joined_as=_joined_as(),
        welcome=not event().setup.show.jam_players_only or bool(_joined_as()),
        mine=[table.code for table in jam.in_play() if table.seat_of(device) is not None],
        best=results.best_scores(history),
        result=result,
        compared=results.compare(history, result) if result else None,
        length=last_table.length if last_table else deck.USUAL_LENGTH,
        last_name=last_seat.name if last_seat else "",
    )


@routes.get("/jam/<code>")
def table(code: str) -> str:
    device = access.device()
    found, view = event().jam.table(code, device), View(event())
    place = found.seat_of(device)
    result = found.result if place is not None else None
    history, sat = server().folder.jam_results(), event().jam.last_seat(device)
    return render(
        "jam",
        view,
        table=progress(found),
        names=view.seat_names(found),
        me=None if place is None else seat_view(found, place),
        lost_seat=found.lost_seat(device),
        joined_as=_joined_as(),
        compared=results.compare(history, result) if result else None,
        to_beat=results.to_beat(history, len(found.seats), found.length),
        last_name=sat[1].name if sat else "",
        deck_letters=list(deck.DECK),
        alphabet=game().alphabet,
    )


def _joined_as() -> str:
    player = phones.confirmed_owner(game(), access.device())
    return player.name if player else ""
