"""Letter Jam's rules, on two pages."""

from functools import partial

from printables.drawing import prose, typed
from printables.drawing.page import WIDTH, Page
from printables.jam import drawings
from printables.sheet import Drawing
from printables.wording import _

_INVITATION = 44.0


def pages(url: str) -> list[Drawing]:
    flows: list[prose.Flow] = [_opening, partial(_ending, url=url)]

    def draw(page: Page, flow: prose.Flow) -> None:
        # The steps run on from page to page, so both take the same size.
        flow(page, prose.size_to_fit(*flows, size=4.5))

    return [partial(draw, flow=flow) for flow in flows]


def _opening(page: Page, size: float) -> float:
    prose.title(page, "LETTER JAM", _("How to play"), 3)
    aim = _(
        "A game for 2 to 6, played as one team. You see everybody's letters but your own, and work "
        "yours out from the words that the others spell."
    )
    y = page.paragraph(0, 16, WIDTH, aim, size)
    folding: list[tuple[Drawing, str]] = [
        (drawings.flat_card, _("<b>Fold</b> each card back on its dashes, print outside.")),
        (drawings.tent_front, _("<b>Stand it</b> like a tent. The others see the letter.")),
        (drawings.tent_back, _("<b>You see</b> only the jumble on its back.")),
    ]
    y = prose.panels(page, y + 3, folding, 4.1, height=36, caption_at=(29, 4))
    rules = [
        _(
            "<b>Set up.</b> Put the tokens on the setup card, and the wild beside it. Shuffle the "
            "64 cards and deal them evenly. Secretly make a five-letter word (three or four "
            "letters is easier, six or seven harder), shuffle it and pass it left. Stand the "
            "cards you are given facing away from you, unseen. Shuffle all the others into a draw "
            "pile."
        ),
        _(
            "<b>Choose a clue.</b> Think of a word made of letters that you can see. Say only how "
            "long it is, how many players it helps, and whether it uses the wild or bonus "
            "letters. Agree on a giver, who takes a red token for the round's first clue, or a "
            "green for any other."
        ),
        _(
            "<b>Give it.</b> Put the numbered tokens, in order, by other players' cards, bonus "
            "letters and the wild, never by your own. A card may be used more than once, and a "
            "clue may run past eight letters. The wild is one letter all through. Everyone notes "
            "the clue."
        ),
    ]
    y = prose.steps(page, y, rules, size=size)
    with page.moved(0, y + 1):
        prose.frame(page, WIDTH, 68)
        drawings.clue(page)
    return y + 69


def _ending(page: Page, size: float, url: str) -> float:
    prose.title(page, "LETTER JAM", _("How to win"), 8)
    rules = [
        _(
            "<b>Guess.</b> When you know one of your cards, note it and lay it face down. Nobody "
            "says if you are right. You may stand a card from the draw pile in its place. Guess a "
            "drawn card aloud: if right, it is a bonus letter for everyone, spent once a clue uses "
            "it; if wrong, discard it."
        ),
        _("<b>End the round</b> when the table says so, or after a clue when no green is left."),
        _(
            "<b>End the game</b> when a round ends with no red left, or when all agree that they "
            "know their letters. Order your own cards, still unseen, into a word at least as long "
            "as the starting word. The wild and each bonus letter may replace a card or add a "
            "letter, for one player only. Reveal together: you win if every word is real. It need "
            "not be the word you were passed."
        ),
        _(
            "<b>Score a win.</b> Each player earns three times the starting length, plus one for "
            "each letter beyond it. Add one for each green left. Here, four players began with "
            "five letters each, and two greens are left:"
        ),
    ]
    y = prose.steps(page, 18, rules, first=4, size=size)
    with page.moved(0, y + 1):
        prose.frame(page, WIDTH, 66)
        drawings.score(page)
    y += 67
    if not url:
        return y
    with page.moved(0, y):
        _invitation(page, url)
    return y + _INVITATION


def _invitation(page: Page, url: str) -> None:
    page.qr(5, 10, 30, url)
    page.headline(43, 18, _("Scan to score this game, or to play on phones"), 6, 135)
    page.text(
        43, 26, _("It checks your words and compares you with the other tables."), 4, room=135
    )
    typed.draw(page, 43, 35, url.removeprefix("http://"), 5, 135)
