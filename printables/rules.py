"""The rules of Angrygrams: a page for the players, and then the crew's."""

from functools import partial

from printables import crew
from printables.drawing import prose
from printables.drawing import rules_drawings as drawings
from printables.drawing.page import Page
from printables.sheet import Drawing, Sheet
from printables.wording import _, ngettext, pgettext


def sheet(evening: crew.Evening) -> Sheet:
    for_players = prose.fitted(partial(_for_players, evening=evening), 4.6)
    return Sheet(_("Angrygrams rules"), [for_players, *crew.pages(evening)])


def _for_players(page: Page, size: float, evening: crew.Evening) -> float:
    hand = evening.hand
    prose.title(page, "ANGRYGRAMS", _("How to play"), 2, hot=5)
    goal = _("<b>Most points wins.</b> Take cards until you have {hand}, and wear them:", hand=hand)
    y = prose.steps(page, 17, [goal], size=size)
    taping: list[tuple[Drawing, str]] = [
        (
            drawings.tape_loop,
            _(
                "Join {length} cm of tape into <b>one loop, sticky side out.</b>",
                length=evening.tape,
            ),
        ),
        (drawings.worn_loop, _("Stick it <b>across your chest.</b> You do this only once.")),
        (
            partial(drawings.worn_loop, cards="RETALOB"[:hand]),
            _("Stick <b>all {hand} cards</b> on it, for everyone to see.", hand=hand),
        ),
    ]
    y = prose.panels(page, y, taping, 4.1, height=44, caption_at=(3.5, 31))
    opening = [
        _("<b>Hear the theme.</b> The clock starts. Pick a word, and see who has its letters."),
        _(
            "<b>Fight for letters</b> at rock, paper, scissors. You are an <b>active player</b> "
            "if you have not scored this round and are not in the scorer's line. Only active "
            "players challenge, and only active players can be challenged."
        ),
    ]
    y = _combat(page, prose.steps(page, y, opening, first=2, size=size))
    closing = [
        _(
            "<b>Take one word to the scorer,</b> at any time in the round, and hand in its cards. "
            "If the word is refused, keep the cards: you are active again, and may retry."
        )
        + " "
        + pgettext(
            "rules: how this language's words are spelled in cards", "Accents do not count."
        ),
        _(
            "<b>Score a point a letter, doubled on theme.</b> A word has 2 to {hand} letters. The "
            "scorer decides what is a word and what fits. If the theme is fruit:",
            hand=hand,
        ),
    ]
    y = prose.steps(page, y, closing, first=4, size=size)
    _examples(page, y)
    ending = [
        _(
            "<b>When time is up, stop fighting.</b> Already in line? You can still score. Keep "
            "your unused cards for the next round. The highest total after the last round wins; "
            "ties share it."
        )
    ]
    return prose.steps(page, y + 13, ending, first=6, size=size)


def _examples(page: Page, y: float) -> None:
    plain = pgettext("rules example: a word that is no fruit, of 5 capitals, no accents", "TABLE")
    fruit = pgettext("rules example: a fruit, of 5 capitals, no accents", "MANGO")
    for x, word, themed in ((10.7, plain, False), (92, fruit, True)):
        page.tiles(x, y, 9, word, hot=len(word) * themed, room=50)
        points = ngettext("{count} point", "{count} points", len(word) * (1 + themed))
        score, room = (f"×2 = {points}", 36) if themed else (points, 26)
        page.headline(x + 52, y + 6.2, score, 5.5, room)


def _combat(page: Page, y: float) -> float:
    captioned: list[tuple[Drawing, str]] = [
        (
            drawings.challenge,
            _(
                "<b>Challenge</b> an active player for one of their letters, but not the person "
                "you have just fought."
            ),
        ),
        (
            drawings.throws,
            _(
                "<b>“One, two, show.”</b> Rock beats scissors, scissors beat paper, paper beats "
                "rock. Same sign? Go again."
            ),
        ),
        (
            drawings.swap,
            _(
                "<b>If you win,</b> take it and give any one of yours.<br/><b>If you lose,</b> "
                "they choose the swap, or no swap."
            ),
        ),
    ]
    return prose.panels(page, y, captioned, 4.2, height=68, caption_at=(3.5, 43))
