"""Letter Jam's notepad: half a page for each player, whose top folds up as a screen."""

from printables.drawing.page import GREY, HEIGHT, INK, TINT, WIDTH, Page
from printables.drawing.portrait import draw_portrait
from printables.sheet import Sheet
from printables.wording import _, pgettext

PER_PAGE = 2
_GUTTER = 5.0
_WIDE = HEIGHT / PER_PAGE - _GUTTER
_TOP, _BOTTOM = 45.0, 133.0


def sheet(clues: int) -> Sheet:
    """One page, with its two notepads on their sides. `clues` is the most that a game can have."""

    def draw(page: Page) -> None:
        for foot in (_WIDE, HEIGHT):
            with page.moved(0, foot, turn=90):
                _screen(page)
                _clue_rows(page, clues)
                _ending(page)
        page.line((0, HEIGHT / 2), (WIDTH, HEIGHT / 2), weight=0.8, colour=INK)

    return Sheet(_("Letter Jam notepad"), [draw])


def _screen(page: Page) -> None:
    page.tiles(0.3, 0.3, 6.5, "LETTER JAM")
    draw_portrait(page, 73, 0, 7, 3)
    page.headline(_WIDE, 5.6, _("Notepad"), 5.5, 32, "right")
    page.paragraph(
        0,
        9.5,
        _WIDE,
        _(
            "Write each clue along a row. Where a token is on one of <b>your own cards</b>, write "
            "that card's number in a ring. Write <b>*</b> for the wild: it is the same letter all "
            "through a clue. When you have worked a card out, put its letter in its box below."
        ),
        3.7,
        height=21,
    )
    page.text(
        _WIDE / 2,
        35,
        _("Fold up along this line to hide your notes"),
        3.2,
        align="centre",
        colour=GREY,
        room=_WIDE,
    )
    page.line((0, 37), (_WIDE, 37), dashed=True)


def _ending(page: Page) -> None:
    page.headline(0, 141, _("My cards, from my left"), 4.4, 70)
    for card in range(7):
        page.tile(0.2 + card * 10.3, 144, 9.6, "")
        page.text(1.2 + card * 10.3, 146.8, str(card + 1), 2.2, colour=GREY, room=7)
    page.headline(0, 164, _("My final word"), 4.4, 70)
    for place in range(9):
        page.box(0.2 + place * 8, 167, 7.4, 11, radius=1.4, weight=0.3)
    page.box(74, 137, _WIDE - 74, 42, radius=3, fill=TINT)
    page.headline(76, 142.5, _("Team score, if all are words"), 3.4, 37)
    sums = (_("3 × length × players"), _("+ extra letters"), _("+ greens left"), _("= total"))
    for row, label in enumerate(sums):
        page.text(76, 150 + row * 8.3, label, 3, bold=row == 3, room=27)
        page.line((104, 151 + row * 8.3), (113, 151 + row * 8.3), colour=INK)


def _clue_rows(page: Page, clues: int) -> None:
    height = (_BOTTOM - _TOP) / clues
    for row in range(clues):
        y = _TOP + row * height
        page.box(0, y, _WIDE, height, fill=TINT if row % 2 else None)
        page.text(4.5, y + height / 2 + 1.2, str(row + 1), 3.4, align="centre", colour=GREY, room=7)
    for row in range(clues + 1):
        page.line((0, _TOP + row * height), (_WIDE, _TOP + row * height))
    columns = [
        (pgettext("column heading", "Clue"), 9.0),
        *((str(n), 8.0) for n in range(1, 9)),
        (pgettext("column heading: a clue's letters from the ninth", "9 and on"), 17.0),
        (pgettext("column heading", "Guess"), 25.0),
    ]
    x = 0.0
    for title, width in columns:
        page.headline(x + width / 2, _TOP - 2.2, title, 3.6, width - 1, "centre")
        page.line((x, _TOP), (x, _BOTTOM))
        x += width
    page.line((x, _TOP), (x, _BOTTOM))
