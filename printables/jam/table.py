"""What lies on a Letter Jam table: setup cards and tokens to print on card, then the rules."""

from collections.abc import Callable
from functools import partial

from printables.drawing.page import GREY, Page
from printables.drawing.portrait import draw_portrait
from printables.jam import rules
from printables.jam import tokens as jam_tokens
from printables.jam.tokens import GREEN_RADIUS, RED_RADIUS, SIZE
from printables.sheet import Sheet, card_pages
from printables.wording import _, ngettext, pgettext


def sheet(tokens: dict[int, tuple[int, int]], jam_url: str) -> Sheet:
    """`tokens` holds the reds and greens for each number of players. No `jam_url`, no code."""
    reds, greens = (max(counts) for counts in zip(*tokens.values(), strict=True))
    cards: list[Callable[[Page], None]] = [
        *(
            partial(_setup_card, players=n, red=red, green=green)
            for n, (red, green) in tokens.items()
        ),
        partial(_token_card, title=_("Red tokens"), tokens=[jam_tokens.red] * reds),
        partial(_token_card, title=_("Green tokens"), tokens=[jam_tokens.green] * greens),
        partial(
            _token_card,
            title=_("Numbered tokens"),
            tokens=[partial(jam_tokens.numbered, number=n) for n in range(1, 9)],
        ),
    ]
    pages = card_pages(cards, 2, 2, lambda page, draw: draw(page))
    return Sheet(_("Letter Jam table"), [*pages, *rules.pages(jam_url)])


def _setup_card(page: Page, players: int, red: int, green: int) -> None:
    page.headline(5, 12.5, ngettext("{count} player", "{count} players", players), 8.5, 35)
    page.text(5, 18, "Letter Jam", 3.4, colour=GREY, room=35)
    for seat in range(players):
        draw_portrait(page, 85 - (seat + 1) * 7.3, 6, 7, players * 6 + seat)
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
    for top, count, radius, name, label in (
        (27, red, RED_RADIUS, pgettext("on a token", "red"), reds),
        (75, green, GREEN_RADIUS, pgettext("on a token", "green"), greens),
    ):
        page.headline(5, top - 1.5, label, 4.3, 80)
        for spot in range(count):
            x, y = 5 + spot % 4 * 20.6, top + 1 + spot // 4 * 20.6
            page.box(x, y, SIZE, SIZE, radius=radius, weight=0.35, dashed=True)
            page.text(x + SIZE / 2, y + 10, name, 3.6, align="centre", colour=GREY, room=14)


def _token_card(page: Page, title: str, tokens: list[Callable[[Page], None]]) -> None:
    page.headline(45, 12.5, title, 7, 80, "centre")
    page.text(45, 19, _("Cut these tokens out"), 3.6, align="centre", colour=GREY, room=80)
    for place, draw in enumerate(tokens):
        with page.moved(9 + place % 3 * 27, 27 + place // 3 * 30):
            draw(page)
