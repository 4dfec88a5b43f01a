"""Letter Jam's notepad: a sheet a player, whose top folds up as a screen."""

from printables.drawing import prose
from printables.drawing.page import GREY, INK, TINT, WIDTH, Page
from printables.sheet import Sheet
from printables.wording import _, pgettext

_CLUES = 15
_TOP, _ROW = 58.0, 8.0


def sheet(players: int) -> Sheet:
    return Sheet(_("Letter Jam notepad"), [_draw] * players)


def _draw(page: Page) -> None:
    prose.title(page, "LETTER JAM", _("Notepad"), 3)
    page.paragraph(
        0,
        17,
        WIDTH,
        _(
            "Write each clue along a row. Where a token is on one of <b>your own cards</b>, write "
            "that card's number in a ring. Write <b>*</b> for the wild: it is the same letter all "
            "through a clue. When you have worked a card out, put its letter in its box below."
        ),
        4.2,
        height=22,
    )
    page.text(
        WIDTH / 2,
        44,
        _("Fold up along this line to hide your notes"),
        3.2,
        align="centre",
        colour=GREY,
        room=WIDTH,
    )
    page.line((0, 46), (WIDTH, 46), dashed=True)
    _clue_rows(page)
    page.headline(0, 186, _("My cards, from my left"), 5, 110)
    for card in range(7):
        page.tile(0.3 + card * 16, 189, 14, "")
        page.text(2 + card * 16, 192.8, str(card + 1), 2.8, colour=GREY, room=10)
    page.headline(0, 215, _("My final word"), 5, 110)
    for place in range(9):
        page.box(0.2 + place * 12.3, 218, 11, 14, radius=1.8, weight=0.3)
    page.box(117, 182, 63, 57, radius=3, fill=TINT)
    page.headline(120, 189, _("Team score, if all are words"), 4.4, 57)
    sums = (_("3 × length × players"), _("+ extra letters"), _("+ greens left"), _("= total"))
    for row, label in enumerate(sums):
        page.text(120, 200 + row * 11, label, 3.8, bold=row == 3, room=38)
        page.line((160, 201 + row * 11), (177, 201 + row * 11), colour=INK)


def _clue_rows(page: Page) -> None:
    bottom = _TOP + _CLUES * _ROW
    for row in range(_CLUES):
        y = _TOP + row * _ROW
        page.box(0, y, WIDTH, _ROW, fill=TINT if row % 2 else None)
        page.text(5, y + 5.3, str(row + 1), 3.4, align="centre", colour=GREY, room=8)
    for row in range(_CLUES + 1):
        page.line((0, _TOP + row * _ROW), (WIDTH, _TOP + row * _ROW))
    columns = [
        (pgettext("column heading", "Clue"), 10.0),
        *((str(n), 12.0) for n in range(1, 9)),
        (pgettext("column heading: a clue's letters from the ninth", "9 and on"), 30.0),
        (pgettext("column heading", "Guess"), 44.0),
    ]
    x = 0.0
    for title, width in columns:
        page.headline(x + width / 2, _TOP - 2.2, title, 4.2, width - 1, "centre")
        page.line((x, _TOP), (x, bottom))
        x += width
    page.line((x, _TOP), (x, bottom))
