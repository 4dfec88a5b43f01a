"""The event's own look, a logo and an accent colour, and the fonts."""

from base64 import b64decode, b64encode
from functools import lru_cache

import fontpkg_atkinson_hyperlegible as atkinson
import fontpkg_fira_sans_condensed as fira
import fontpkg_lilita_one as lilita
from flask import Blueprint, Response, abort, send_from_directory

from facilitator.event.setup import LogoSet
from facilitator.event.writer import Decision
from facilitator.public import colours, logo
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.fields import Body, read_bytes
from facilitator.web.routes import Reply, commit, writes
from facilitator.web.state import event, server, writer

routes = Blueprint("look", __name__)
_FONTS = {"AtkinsonHyperlegible": atkinson, "FiraSansCondensed": fira, "LilitaOne": lilita}


@routes.get("/fonts/<name>")
def font(name: str) -> Response:
    package = _FONTS.get(name.partition("-")[0]) or abort(404)
    return send_from_directory(package.ROOT / "files", name, max_age=86400)


@routes.get("/look.css")
def accent() -> Response:
    if not (chosen := event().setup.show.accent):
        return Response(mimetype="text/css")
    on_dark = colours.readable_on(colours.DARK_GROUND, chosen)
    on_light = colours.readable_on(colours.LIGHT_GROUND, chosen)
    rule = f":root{{--accent:{on_dark};--accent-on-light:{on_light};--ray:{chosen}1f}}"
    return Response(rule, mimetype="text/css")


@routes.get("/logo.png")
def picture() -> Response:
    return Response(_for_white(event().setup.logo or abort(404)), mimetype="image/png")


@lru_cache(maxsize=1)
def _for_white(stored: str) -> bytes:
    """Every screen shows the logo on white."""
    from printables.drawing import plate  # an event with no logo has no use for it

    return plate.for_white(b64decode(stored))


@routes.put("/api/logo")
def set_logo() -> Reply:
    access.require(Role.HOST)
    png = server().serving.background.in_own_process(logo.reencode, read_bytes(logo.LIMIT))
    return commit(writer(), lambda: Decision([LogoSet(b64encode(png).decode())]))


@routes.delete("/api/logo")
@writes(Role.HOST)
def remove_logo(body: Body) -> Decision:
    return Decision([LogoSet("")])
