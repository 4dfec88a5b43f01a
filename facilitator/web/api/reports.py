"""What screens and scripts read: the state, the standings, and whether a write arrived."""

from typing import Any

import msgspec
from flask import Response, request

from facilitator.public.view import View
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.routes import answers, scoped_key
from facilitator.web.state import Meant, event, now, server
from facilitator.web.turns import in_slices


@answers("GET /api/state", Role.GUEST, Meant.ON_SHOW)
def state() -> dict[str, Any]:
    return View(event()).state_json(now())


@answers("GET /api/standings", Role.GUEST, Meant.ON_SHOW)
def standings() -> Response:
    with server().standings_turns.take():
        view = View(event(), staff=access.caller().role is not Role.GUEST)
        teams, players = view.teams_json(), view.standings_json(in_slices)
        # Ten times as fast as Flask's own, which would hold up a word in a large room.
        text = msgspec.json.encode({"players": players, "teams": teams})
    return Response(text, mimetype="application/json")


@answers("GET /api/answers", Role.GUEST, Meant.REAL)
def has_answered() -> dict[str, bool]:
    """Lets a screen that heard nothing find out, without doing the thing now."""
    key = scoped_key(request.args.get("call", ""), request.args.get("key", ""))
    serving = server().serving
    return {"answered": serving.real.has_answered(key) or serving.on_show.has_answered(key)}
