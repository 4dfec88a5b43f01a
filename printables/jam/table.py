"""What lies on a Letter Jam table: a setup card and tokens to print on card, then the rules."""

from functools import partial

from printables.drawing.page import GREY, HEIGHT, INK, TINT, WIDTH, Page
from printables.drawing.portrait import draw_portrait
from printables.jam import rules
from printables.jam import tokens as jam_tokens
from printables.sheet import Drawing, Sheet
from printables.wording import _, ngettext

_COLUMNS, _CELL = 7, 24.0


def sheet(tokens: dict[int, tuple[int, int]], jam_url: str) -> Sheet:
    """`tokens` holds the reds and greens for each number of players. No `jam_url`, no code."""

    def draw(page: Page) -> None:
        _setup_card(page, tokens)
        page.line((0, HEIGHT / 2), (WIDTH, HEIGHT / 2), weight=0.8, colour=INK)
        reds, greens = (max(counts) for counts in zip(*tokens.values(), strict=True))
        _tokens(page, reds, greens)

    return Sheet(_("Letter Jam table"), [draw, *rules.pages(jam_url)])


def _setup_card(page: Page, tokens: dict[int, tuple[int, int]]) -> None:
    page.heading("LETTER JAM", "")
    for seat in range(4):
        draw_portrait(page, WIDTH - 11 - seat * 12.5, 0, 11, 24 + seat)
    for row, (players, (red, green)) in enumerate(tokens.items()):
        y = 16 + row * 9
        page.box(0, y, WIDTH, 9, fill=None if row % 2 else TINT)
        page.headline(2, y + 6.2, ngettext("{count} player", "{count} players", players), 5, 26)
        reds = ngettext(
            "{count} red: one for each round's first clue",
            "{count} red: one for each round's first clue",
            red,
        )
        greens = ngettext(
            "{count} green: one for each further clue",
            "{count} green: one for each further clue",
            green,
        )
        page.text(31, y + 6, reds, 3.9, room=73)
        page.text(108, y + 6, greens, 3.9, room=70)
    for place, title in enumerate((_("Red tokens"), _("Green tokens"), _("Numbered tokens"))):
        x = 0.3 + place * 61
        page.box(x, 66, 57.4, 48, radius=3, weight=0.35, dashed=True)
        page.headline(x + 28.7, 74, title, 5, 52, "centre")


def _tokens(page: Page, reds: int, greens: int) -> None:
    """Edge to edge, so that a few straight cuts part them all."""
    tokens: list[Drawing] = [
        *[jam_tokens.red] * reds,
        *[jam_tokens.green] * greens,
        *(partial(jam_tokens.numbered, number=n) for n in range(1, 9)),
    ]
    page.headline(WIDTH / 2, 142, _("Cut these tokens out"), 6, WIDTH, "centre")
    for place, draw in enumerate(tokens):
        row, column = divmod(place, _COLUMNS)
        with page.moved((WIDTH - _COLUMNS * _CELL) / 2 + column * _CELL, 150 + row * _CELL):
            page.box(0, 0, _CELL, _CELL, weight=0.2, colour=GREY)
            with page.moved(2, 2, scale=(_CELL - 4) / jam_tokens.SIZE):
                draw(page)
