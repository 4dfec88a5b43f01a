"""Players' faces as SVG. Each page holds the parts once, and a face refers to them."""

from functools import cache, lru_cache

from markupsafe import Markup

from printables.drawing import faces

_FILLS: dict[str | None, str] = {
    None: 'fill="none"',
    "tile": 'fill="currentColor"',
    "shade": f'fill="{faces.PAINTS["ink"]}" fill-opacity="{faces.SHADE}"',
    **{name: f'fill="{colour}"' for name, colour in faces.PAINTS.items()},
}


@cache
def face_parts() -> Markup:
    pen = f'stroke="{faces.PAINTS["ink"]}" stroke-linecap="round" stroke-linejoin="round"'
    groups = (
        f'<g id="face-{name}" {pen}>{"".join(map(_path, shapes))}</g>'
        for name, shapes in faces.PARTS.items()
    )
    return Markup(f'<svg id="face-parts" aria-hidden="true"><defs>{"".join(groups)}</defs></svg>')


@lru_cache(maxsize=2048)
def face(number: int, happy: bool = False, team: int | None = None) -> Markup:
    """`static/shared/face.js` makes the same from `printables.drawing.faces.face`."""
    look = faces.face(number, team)
    parts = [*look.parts, look.grin if happy else look.scowl, look.emblem]
    uses = "".join(f'<use href="#face-{part}"/>' for part in parts if part)
    return Markup(
        '<svg class="face" viewBox="0 0 100 100" aria-hidden="true">'
        f'<g color="{look.colour}" transform="rotate({look.tilt} 50 50)">{uses}</g></svg>'
    )


@cache
def team_mark(team: int) -> Markup:
    """A team's emblem on its colour, the size of a face."""
    return Markup(
        '<svg class="face" viewBox="0 0 100 100" aria-hidden="true">'
        f'<use href="#face-tile" color="{faces.team_colour(team)}"/>'
        f'<use href="#face-team{team}" transform="translate(-87.7 -88) scale(1.7)"/></svg>'
    )


def _path(shape: faces.Shape) -> str:
    steps = "".join(
        f"{'C' if len(step) > 2 else 'L' if place else 'M'}{' '.join(f'{n:g}' for n in step)}"
        for place, step in enumerate(shape.steps)
    )
    closed = "Z" if shape.fill else ""
    return f'<path d="{steps}{closed}" {_FILLS[shape.fill]} stroke-width="{shape.line:g}"/>'
