"""What every page shares: sign-in by link, and the values and filters that templates use."""

from collections.abc import Callable
from functools import lru_cache, wraps
from itertools import groupby
from typing import Any

import qrcode
from flask import Flask, redirect, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from facilitator import addresses
from facilitator.angrygrams import tally
from facilitator.lens import Lens
from facilitator.text import counted, ordinal
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.site import event, now, site

View = Callable[..., ResponseReturnValue]


def staff_page(role: Role) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def route(**path_values: Any) -> ResponseReturnValue:
            if "key" in request.args:
                access.sign_in(request.args["key"])
                return redirect(request.path)
            access.require(role)
            return view(**path_values)

        return route

    return decorate


def render(screen: str, lens: Lens, **values: Any) -> str:
    """A whole page, or with `?live` only the part that the browser patches in."""
    live_part = [f"parts/{screen}/live.html"] if "live" in request.args else []
    current, moment = event(), now()
    return render_template(
        [*live_part, f"{screen}.html"],
        event=current,
        event_id=site().venue.ledger.id,
        game=current.game,
        show=current.house.show,
        lens=lens,
        now=moment,
        state=lens.state_json(moment),
        current=current.game.open_round,
        rehearsing=site().venue.rehearsal is not None,
        url=site().url,
        **values,
    )


def add_filters(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(
        qr=_qr_svg,
        counted=counted,
        ordinal=ordinal,
        minutes=lambda seconds: f"{seconds // 60}:{seconds % 60:02}",
        bare=lambda url: url.removeprefix("http://"),
    )
    app.jinja_env.globals["on_theme"] = f"×{tally.ON_THEME}"
    app.jinja_env.tests["loopback"] = addresses.is_loopback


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
