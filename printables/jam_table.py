"""What lies on a Letter Jam table: setup cards, tokens and the rules card."""

from collections.abc import Callable
from functools import partial

from reportlab.lib.colors import HexColor

from printables import prose, typed
from printables.page import GREY, INK, WHITE, WIDTH, Page
from printables.sheet import Sheet, card_pages

_RED, _GREEN = HexColor("#c8281e"), HexColor("#bfe8c0")
_TOKEN = 18.0


def sheet(tokens: dict[int, tuple[int, int]], jam_url: str) -> Sheet:
    """`tokens` holds the reds and greens for each number of players."""
    reds, greens = (max(counts) for counts in zip(*tokens.values(), strict=True))
    cards: list[Callable[[Page], None]] = [
        *(
            partial(_setup_card, players=n, red=red, green=green)
            for n, (red, green) in tokens.items()
        ),
        partial(_token_card, draw=_red, faces=["red"] * reds),
        partial(_token_card, draw=_green, faces=["green"] * greens),
        partial(_token_card, draw=_numbered, faces=list("12345678")),
    ]
    pages = card_pages(cards, 2, 2, lambda page, draw: draw(page))
    return Sheet("Letter Jam table", [*pages, partial(_rules, url=jam_url)])


def _setup_card(page: Page, players: int, red: int, green: int) -> None:
    page.tile(5, 5, 12, str(players), hot=True)
    page.text(20, 13.3, "players", 7, bold=True)
    page.text(85, 13, "Letter Jam", 3.6, align="right", colour=GREY)
    for top, count, radius, label in (
        (26, red, _TOKEN / 2, f"{red} red: one for each round's first clue"),
        (74, green, 1.5, f"{green} green: one for each further clue"),
    ):
        page.text(5, top - 2, label, 3.8, bold=True)
        for spot in range(count):
            x, y = 5 + spot % 4 * 20.6, top + 1 + spot // 4 * 20.6
            page.box(x, y, _TOKEN, _TOKEN, radius=radius, weight=0.35, dashed=True)


def _token_card(page: Page, draw: Callable[[Page, str], None], faces: list[str]) -> None:
    page.text(45, 13, "Cut these tokens out", 3.8, align="centre", colour=GREY)
    for place, face in enumerate(faces):
        with page.moved(9 + place % 3 * 27, 24 + place // 3 * 30):
            draw(page, face)


def _red(page: Page, face: str) -> None:
    page.box(0, 0, _TOKEN, _TOKEN, radius=_TOKEN / 2, fill=_RED, weight=0.4)
    page.text(_TOKEN / 2, 10.7, face, 5, bold=True, align="centre", colour=WHITE)


def _green(page: Page, face: str) -> None:
    page.box(0, 0, _TOKEN, _TOKEN, radius=1.5, fill=_GREEN, weight=0.4)
    page.text(_TOKEN / 2, 10.5, face, 5, bold=True, align="centre", colour=INK)


def _numbered(page: Page, face: str) -> None:
    page.tile(0, 0, _TOKEN, face)


def _rules(page: Page, url: str) -> None:
    page.heading("LETTER JAM", "How to play")
    y = page.paragraph(
        0,
        16,
        WIDTH,
        "A game for 2 to 6, played as one team. You see everybody's letters but your own, and work "
        "yours out from the words that the others spell.",
        4.4,
    )
    rules = [
        "<b>Set up.</b> Put the tokens on the setup card, and the wild beside it. Shuffle the 64 "
        "cards and deal them evenly. Secretly make a five-letter word (three or four letters is "
        "easier, six or seven harder), shuffle it and pass it left. Stand the cards you are "
        "given facing away from you, unseen. Shuffle all the others into a draw pile.",
        "<b>Choose a clue.</b> Think of a word made of letters that you can see. Say only how "
        "long it is, how many players it helps, and whether it uses the wild or bonus letters. "
        "Agree on a giver, who takes a red token for the round's first clue, or a green for any "
        "other.",
        "<b>Give it.</b> Put the numbered tokens, in order, by other players' cards, bonus "
        "letters and the wild, never by your own. A card may be used more than once, and a clue "
        "may run past eight letters. The wild is one letter all through. Everyone notes the clue.",
        "<b>Guess.</b> When you know one of your cards, note it and lay it face down. Nobody "
        "says if you are right. You may stand a card from the draw pile in its place. Guess a "
        "drawn card aloud: if right, it is a bonus letter for everyone, spent once a clue uses "
        "it; if wrong, discard it.",
        "<b>End the round</b> when the table says so, or after a clue when no green is left.",
        "<b>End the game</b> when a round ends with no red left, or when all agree that they know "
        "their letters. Order your own cards, still unseen, into a word at least as long as the "
        "starting word. The wild and each bonus letter may replace a card or add a letter, for one "
        "player only. Reveal together: you win if every word is real. It need not be the word you "
        "were passed.",
        "<b>Score a win.</b> Each player earns three times the starting length, plus one for each "
        "letter beyond it. Add one for each green left. Four players who start with five letters "
        "and end with 5, 5, 6 and 7, with two greens left, score 60 + 3 + 2 = 65.",
    ]
    prose.steps(page, y + 5, rules, size=4.55)
    page.qr(5, 205, 30, url)
    page.text(43, 214, "Scan to score this game, or to play on phones", 5, bold=True)
    page.text(43, 221, "It checks your words and compares you with the other tables.", 4)
    typed.draw(page, 43, 230, url.removeprefix("http://"), 5, 135)
