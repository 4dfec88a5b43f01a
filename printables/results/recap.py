"""The evening on one page, to post or email."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from printables.drawing import typed
from printables.drawing.branding import Branding, draw_logo
from printables.drawing.page import GREY, HEIGHT, INK, TINT, WHITE, WIDTH, Page
from printables.drawing.portrait import draw_emblem, draw_portrait
from printables.results import teams
from printables.results.roll_call import Member
from printables.sheet import Sheet
from printables.wording import _, ngettext

_TOP, _HEADING, _GAP = 58.0, 10.0, 3.0
_MOST_STRETCH = 1.3
_MOST_FACES = 9


class Place(NamedTuple):
    title: str
    score: str
    to: list[Member]  # a team has no number


class BestWord(NamedTuple):
    word: str
    themed: bool
    points: int | None  # a word of Letter Jam has none
    by: list[str]
    theme: str


class Recap(NamedTuple):
    figures: list[tuple[str, str]]  # each with what it counts
    podium: list[Place]  # best first, as the next two are
    teams: list[Place]
    words: list[BestWord]
    honours: list[tuple[str, list[str]]]  # each award's title, and to whom it went


class _Part(NamedTuple):
    heading: str
    height: float
    draw: Callable[[Page, float], None]  # is given the height that it has


def sheet(recap: Recap, branding: Branding) -> Sheet:
    return Sheet(_("Recap"), [partial(_draw, recap=recap, branding=branding)], footer="none")


def _draw(page: Page, recap: Recap, branding: Branding) -> None:
    room = WIDTH - 54 if branding.logo else WIDTH
    page.tiles(0.3, 0.3, 7, "ANGRYGRAMS", hot=5)
    typed.draw_block(
        page, (room / 2, 17.5), branding.title, 12, (room, 15), display=True, flush_left=True
    )
    page.text(0, 30, branding.date, 4.4, room=room)
    if branding.logo:
        draw_logo(page, branding.logo, (WIDTH - 48, 0, 48, 28), "right")
    _figures(page, recap.figures)

    parts = _parts(recap)
    if not parts:
        page.text(0, _TOP + 9, _("Nobody has won yet."), 4.5, colour=GREY, room=WIDTH)
        return
    free = HEIGHT - _TOP - sum(_GAP + _HEADING * bool(part.heading) for part in parts)
    stretch, y = min(_MOST_STRETCH, free / sum(part.height for part in parts)), _TOP
    for heading, height, draw in parts:
        if heading:
            page.headline(0, y + 6, heading, 5.5, WIDTH)
            page.line((0, y + 8), (WIDTH, y + 8), weight=0.5, colour=INK)
            y += _HEADING
        with page.moved(0, y):
            draw(page, height * stretch)
        y += height * stretch + _GAP


def _parts(recap: Recap) -> list[_Part]:
    honour_rows = (len(recap.honours) + 2) // 3
    parts = [
        _Part("", 42 * bool(recap.podium), partial(_winners, places=recap.podium[:1])),
        _Part("", 19 * bool(recap.podium[1:]), partial(_places, places=recap.podium[1:])),
        _Part(_("Teams"), 19 * bool(recap.teams), partial(_places, places=recap.teams)),
        _Part(_("The best words"), 9.5 * len(recap.words), partial(_words, words=recap.words)),
        _Part(_("Awards"), 12 * honour_rows, partial(_honours, honours=recap.honours)),
    ]
    return [part for part in parts if part.height]


def _figures(page: Page, figures: Sequence[tuple[str, str]]) -> None:
    page.box(0, 35, WIDTH, 20, radius=4, fill=TINT)
    width = WIDTH / len(figures)
    for place, (figure, counted) in enumerate(figures):
        middle = (place + 0.5) * width
        page.headline(middle, 45.5, figure, 10, width - 4, "centre")
        page.text(middle, 51.5, counted, 3.7, align="centre", room=width - 4)


def _winners(page: Page, height: float, places: Sequence[Place]) -> None:
    title, score, to = places[0]
    page.box(0, 1.5, WIDTH, height - 1.5, radius=5, fill=INK, weight=0.7)
    page.box(0, 0, WIDTH, height - 1.5, radius=5, fill=WHITE, weight=0.7)
    side = height - 9 if any(one.number for one in to) else 0  # names typed on paper have no face
    _faces(page, (5, 3.5), side, to)
    left, room = side + 12, WIDTH - side - 17
    page.headline(left, height * 0.24, title, 7, room * 0.62)
    page.headline(WIDTH - 5, height * 0.24, score, 7, room * 0.35, "right")
    _names(page, (left, height * 0.3, room, height * 0.6), to, 15)


def _places(page: Page, height: float, places: Sequence[Place]) -> None:
    width, side = WIDTH / len(places), min(height - 2, 18)
    for column, (title, score, to) in enumerate(places):
        x = column * width
        _faces(page, (x + 0.5, (height - side) / 2), side, to)
        left, room = x + side + 3.5, width - side - 6
        page.text(left, 4, f"{title} · {score}", 3.6, room=room)
        _names(page, (left, 5, room, height - 6), to, 6)


def _faces(page: Page, corner: tuple[float, float], side: float, to: Sequence[Member]) -> None:
    """A square of them."""
    shown = to[:_MOST_FACES]
    across = 1 if len(shown) == 1 else 2 if len(shown) <= 4 else 3
    step = side / across
    top = corner[1] + (side - step * -(-len(shown) // across)) / 2
    for place, (__, number, team) in enumerate(shown):
        x, y = corner[0] + place % across * step, top + place // across * step
        if number:
            draw_portrait(page, x, y, step * 0.95, number, grin=True, team=team and team.colour)
        elif team:
            draw_emblem(page, x, y, step * 0.95, team.colour)


def _names(
    page: Page, box: tuple[float, float, float, float], to: Sequence[Member], size: float
) -> None:
    left, top, room, depth = box
    names = [typed.identified(page, one.name, one.number) for one in to]
    if len(names) > 1:
        teams.draw_members(page, box, names, size * 0.9, in_middle=True)
    else:
        centre = (left + room / 2, top + depth / 2)
        typed.draw_block(page, centre, names[0], size, (room, depth), display=True, flush_left=True)


def _words(page: Page, height: float, words: Sequence[BestWord]) -> None:
    row = height / len(words)
    tile = min(8.5, row - 1.3)
    for place, (word, themed, points, by, theme) in enumerate(words):
        middle = (place + 0.5) * row
        page.tiles(0.3, middle - tile / 2, tile, word, hot=len(word) * themed, room=66)
        others = f" +{len(by) - 2}" if by[2:] else ""
        typed.draw(page, 70, middle + (0 if themed else 1.4), ", ".join(by[:2]) + others, 4, 84)
        if themed:
            typed.draw(page, 70, middle + 3.3, theme, 2.7, 84)
        if points is not None:
            worth = ngettext("{count} point", "{count} points", points)
            page.headline(WIDTH, middle + 1.8, worth, 5, 24, "right")


def _honours(page: Page, height: float, honours: Sequence[tuple[str, list[str]]]) -> None:
    width, row = WIDTH / 3, height / ((len(honours) + 2) // 3)
    for place, (title, to) in enumerate(honours):
        x, y = place % 3 * width, place // 3 * row
        typed.draw(page, x, y + 3.8, title, 4, width - 4, display=True)
        teams.draw_members(page, (x, y + 4.4, width - 4, row - 4.6), to, 3.8)
