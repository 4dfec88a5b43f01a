"""The event's own look: a logo and an accent colour."""

from base64 import b64decode
from functools import lru_cache

from flask import Response, abort

from facilitator.public import look
from facilitator.web.access import Role
from facilitator.web.routes import answers
from facilitator.web.state import Meant, event


@answers("GET /look.css", Role.GUEST, Meant.REAL)
def accent() -> Response:
    if not (chosen := event().setup.show.accent):
        return Response(mimetype="text/css")
    on_dark = look.readable_on(look.DARK_GROUND, chosen)
    on_light = look.readable_on(look.LIGHT_GROUND, chosen)
    rule = f":root{{--accent:{on_dark};--accent-on-light:{on_light};--ray:{chosen}1f}}"
    return Response(rule, mimetype="text/css")


@answers("GET /logo.png", Role.GUEST, Meant.REAL)
def picture() -> Response:
    return Response(_for_white(event().setup.logo or abort(404)), mimetype="image/png")


@lru_cache(maxsize=1)
def _for_white(stored: str) -> bytes:
    """Every screen shows the logo on white."""
    from printables.drawing import plate  # an event with no logo has no use for it

    return plate.for_white(b64decode(stored))
