"""What every page shares: sign-in by link, and the values and filters that templates use."""

import re
from collections.abc import Callable
from functools import lru_cache, wraps
from itertools import groupby
from typing import Any

import qrcode
from flask import Flask, redirect, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from markupsafe import Markup

from facilitator.angrygrams import tally
from facilitator.languages import _
from facilitator.laptop import addresses
from facilitator.public.room import room
from facilitator.public.view import View
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.screens.faces import face, face_parts, team_mark
from facilitator.web.screens.limits import LIMITS
from facilitator.web.state import event, now, server, writer

Route = Callable[..., ResponseReturnValue]
_CLICKER_SCREENS = ("console", "print", "scorer", "wall")


def staff_page(role: Role) -> Callable[[Route], Route]:
    def decorate(view: Route) -> Route:
        @wraps(view)
        def route(**path_values: Any) -> ResponseReturnValue:
            if "key" in request.args:
                access.sign_in(request.args["key"])
                return redirect(request.path)
            access.require(role)
            return view(**path_values)

        return route

    return decorate


def render(screen: str, view: View, **values: Any) -> str:
    """A whole page, or with `?live` only the part that the browser patches in.

    Only a staff page gets the event itself, with its PIN and its themes to come.
    """
    live_part = [f"{screen}/live.html"] if "live" in request.args else []
    current, moment = event(), now()
    if view.staff:
        values |= {"game": current.game, "view": view, "current": current.game.open_round}
    return render_template(
        [*live_part, f"{screen}/page.html", f"{screen}.html"],
        event_id=writer().id,
        room=room(current, moment),
        show=current.setup.show,
        state=view.state_json(moment),
        rehearsing=server().serving.rehearsal is not None,
        clicker=screen in _CLICKER_SCREENS and access.caller().role is Role.HOST,
        demo=server().demo,
        url=server().url,
        **values,
    )


def add_filters(app: Flask) -> None:
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(
        qr=_qr_svg,
        backup_name=_backup_name,
        minutes=lambda seconds: f"{seconds // 60}:{seconds % 60:02}",
        bare=lambda url: url.removeprefix("http://"),
    )
    app.jinja_env.globals.update(
        on_theme=f"×{tally.ON_THEME}",
        face=face,
        face_parts=face_parts,
        team_mark=team_mark,
        limits=LIMITS,
    )
    app.jinja_env.tests["loopback"] = addresses.is_loopback


def _backup_name(stem: str) -> str:
    if made := re.fullmatch(r"after-round-0?(\d+)(-\d+)?", stem):
        return _("After round {round}", round=made[1]) + (made[2] or "")
    return _("On quitting") if stem.startswith("on-quitting") else stem


@lru_cache(maxsize=64)
def _qr_svg(text: str, label: str) -> Markup:
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M)
    code.add_data(text)
    rows = code.get_matrix()
    path = ""
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            width = len(list(run))
            path += f"M{x} {y}h{width}v1h-{width}z" if dark else ""
            x += width
    return Markup(
        '<svg class="qr" viewBox="0 0 {0} {0}" role="img" aria-label="{1}">'
        '<rect width="{0}" height="{0}" fill="#fff"/><path d="{2}" fill="#000"/></svg>'
    ).format(len(rows), label, path)
