"""The drawings on Letter Jam's rules, each from the top left corner of its frame."""

from printables.drawing.page import GREY, INK, WHITE, Page
from printables.drawing.portrait import draw_portrait
from printables.jam import cards as jam_cards
from printables.jam import tokens
from printables.jam.cards import FACE, WILD
from printables.wording import _, pgettext

_JUMBLE = "ABCDEFGHIKLMNOPRSTUWY"
_UNSEEN = "?"


def flat_card(page: Page) -> None:
    with page.moved(4, 3, scale=0.5):
        jam_cards.draw_card(page, "R", _JUMBLE)
    page.box(4, 3, 15, 30, weight=0.35)
    page.line((2, 18), (21, 18), weight=0.45, colour=INK, dashed=True)
    page.line(
        (20.5, 8.5), (22.8, 10.5), (24.5, 14), (25, 18), (24, 22), (21, 26), weight=0.5, colour=INK
    )
    page.line((21.4, 23), (21, 26), (24, 25.4), weight=0.5, colour=INK)


def tent_front(page: Page) -> None:
    with page.moved(6, 9.5, scale=0.56):
        _tent(page, "R")


def tent_back(page: Page) -> None:
    with page.moved(6, 9.5, scale=0.56):
        _tent(page, _UNSEEN)


def _tent(page: Page, letter: str) -> None:
    """At full size, from the left end of the fold."""
    page.line((FACE, 0), (37, 27), (25, 27), weight=0.75, colour=INK)
    with page.moved(0, 0):
        page.canvas.skew(0, 8)
        page.box(0, 0, FACE, FACE, fill=WHITE, weight=0.75)
        if letter == _UNSEEN:
            jam_cards.draw_back(page, _JUMBLE)
        else:
            jam_cards.draw_front(page, letter)


def clue(page: Page) -> None:
    """A clue, as seen by the player whose second card is its third letter."""
    word, other = pgettext(
        "Letter Jam example: two everyday five-letter words in capitals, which differ only in "
        "their third letter. No accents, and no J, Q, V, X or Z",
        "CHAIR CHOIR",
    ).split()
    seats: tuple[tuple[str, int, str, dict[int, int]], ...] = (
        (pgettext("a seat in a drawing", "You"), 2, _UNSEEN * 5, {1: 3}),
        (_("A team-mate"), 5, f"{word[-1]}E{word[0]}O{word[1]}", {2: 1, 4: 2, 0: 5}),
        (_("The giver"), 9, "MUTPS", {}),
    )
    for seat, (name, face, cards, marks) in enumerate(seats):
        with page.moved(4 + seat * 54, 0):
            draw_portrait(page, 0, 3, 9, face)
            page.headline(11, 9.5, name, 4.8, 38)
            for place, letter in enumerate(cards):
                with page.moved(1 + place * 10, 16.5, scale=0.25):
                    _tent(page, letter)
            for place, number in marks.items():
                _token(page, place * 10, number)
    with page.moved(167, 16.5, scale=0.25):
        page.box(0, 0, FACE, FACE, weight=0.75)
        jam_cards.draw_front(page, WILD)
    _token(page, 166.6, 4)
    page.text(136, 31.5, _("Never the giver's own cards"), 3.4, align="centre", room=48)
    page.headline(4, 44, pgettext("above what a player writes down", "You note"), 4.8, 60)
    for place, letter in enumerate((word[0], word[1], "", WILD, word[-1])):
        x = 4 + place * 13
        page.text(x + 6.5, 50, str(place + 1), 3.4, align="centre", colour=GREY, room=11)
        page.box(x, 51.5, 13, 12, weight=0.3)
        page.text(x + 6.5, 60.3, letter, 8, bold=True, align="centre", room=11)
    page.box(34, 53, 5, 5, radius=2.5, weight=0.3)
    page.text(36.5, 56.7, "2", 3.4, bold=True, align="centre", room=4)
    page.line((32, 61), (41, 61), weight=0.5, colour=INK)
    reasoning = _(
        "Token 3 is by your second card, so <b>leave a gap,</b> with a 2 in a ring. Token 4 is by "
        "the wild: write a star. If the word is {word}, your card is an {letter}. But {other} "
        "fits too, so wait for another clue.",
        word=word,
        letter=word[2],
        other=other,
    )
    page.paragraph(75, 42, 101, reasoning, 4.1, height=23)


def _token(page: Page, x: float, number: int) -> None:
    with page.moved(x, 26.5, scale=8 / tokens.SIZE):
        tokens.numbered(page, number)


def score(page: Page) -> None:
    words = pgettext(
        "Letter Jam example: four everyday words in capitals, of 5, 5, 6 and 7 letters. "
        "No accents, and no J, Q, V, X or Z",
        "BREAD CHORE PLANTS MONSTER",
    ).split()
    step = min(10.5, 73.5 / max(map(len, words)))
    total = 2 + sum(3 * 5 + len(word[5:]) for word in words)
    for row, word in enumerate(words):
        y = 4 + row * 11.8
        draw_portrait(page, 4, y - 0.3, 10, 2 + row * 3)
        for place, letter in enumerate(word):
            page.tile(18 + place * step, y, step - 1, letter, hot=place >= 5)
        points = "3 × 5" + (f" + {len(word) - 5}" if len(word) > 5 else "")
        page.headline(96, y + 6.7, points, 5.5, 30)
    for place in range(2):
        with page.moved(18 + place * 12.5, 51.5, scale=0.62):
            tokens.green(page)
    page.headline(96, 59, "1 + 1", 5.5, 30)
    page.line((126, 5), (129, 5), (129, 61), (126, 61), weight=0.5, colour=INK)
    page.headline(154, 36, str(total), 22, 44, "centre")
    page.headline(154, 44, _("for the team"), 5, 44, "centre")
