"""The rules of Angrygrams: a page for the players and a page for the crew."""

from dataclasses import dataclass
from functools import partial

from printables.drawing import prose
from printables.drawing import rules_drawings as drawings
from printables.drawing.page import WIDTH, Page
from printables.sheet import Drawing, Sheet
from printables.wording import _, ngettext, pgettext


@dataclass(frozen=True)
class Counts:
    players: int
    cards: int
    scorers: int
    rounds: int
    seconds: int
    phones: bool = True


def sheet(counts: Counts) -> Sheet:
    return Sheet(
        _("Angrygrams rules"),
        [
            partial(_fitted, flow=_for_players, size=4.6),
            partial(_fitted, flow=partial(_for_crew, counts=counts), size=4.1),
        ],
    )


def _fitted(page: Page, flow: prose.Flow, size: float) -> None:
    flow(page, prose.size_to_fit(flow, size=size))


def _for_players(page: Page, size: float) -> float:
    prose.title(page, "ANGRYGRAMS", _("How to play"), 2, hot=5)
    draw = [_("<b>Draw.</b> Top up to seven cards from the bag, and tape them on:")]
    y = prose.steps(page, 17, draw, size=size)
    taping: list[tuple[Drawing, str]] = [
        (drawings.tape_loop, _("Roll some tape into a loop, <b>sticky side out.</b>")),
        (drawings.taped_card, _("Press the loop onto the back of a card.")),
        (drawings.worn_cards, _("Wear all seven <b>in plain sight.</b>")),
    ]
    y = prose.panels(page, y, taping, 4.1, height=26, caption_at=(26, 3.5))
    opening = [
        _("<b>Hear the theme.</b> The clock starts. Pick a word, and see who has its letters."),
        _(
            "<b>Fight for letters</b> at rock, paper, scissors. You are an <b>active player</b> "
            "if you have not scored this round and are not in the scorer's queue. Only active "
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
            "<b>Score a point a letter, doubled on theme.</b> A word has two to seven letters. The "
            "scorer decides what is a word and what fits. If the theme is fruit:"
        ),
    ]
    y = prose.steps(page, y, closing, first=4, size=size)
    _examples(page, y)
    ending = [
        _(
            "<b>When time is up, stop fighting.</b> Those in the queue still score. Keep your "
            "unused cards for the next round. The highest total after the last round wins; ties "
            "share it."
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
                "rock. On a draw, go again."
            ),
        ),
        (
            drawings.swap,
            _(
                "<b>Win:</b> take that letter and give any one of yours.<br/><b>Lose:</b> they "
                "pick both letters, or refuse the swap."
            ),
        ),
    ]
    return prose.panels(page, y, captioned, 4.2, height=68, caption_at=(3.5, 43))


def _for_crew(page: Page, size: float, counts: Counts) -> float:
    note = ngettext("Angrygrams for {count}", "Angrygrams for {count}", counts.players)
    prose.title(page, pgettext("heading in letter tiles: capitals, 12 at most", "CREW"), note, 6)
    rolls = -(-counts.players // 8)
    props = [
        ngettext(
            "{count} letter card, cut, in a bag",
            "{count} letter cards, cut, in a bag",
            counts.cards,
        ),
        ngettext(
            "Masking tape: {count} roll, to share", "Masking tape: {count} rolls, to share", rolls
        ),
        ngettext(
            "{count} badge, and marker pens", "{count} badges, and marker pens", counts.players
        ),
        _("The join poster, and the theme cards") if counts.phones else _("The theme cards"),
        ngettext(
            "A scorer with a seat and a tablet",
            "{count} scorers, each with a seat and a tablet",
            counts.scorers,
        ),
        _("A box for the cards that are handed in"),
        _("Laptop, charger, projector and cable"),
        _("Score sheet, pen and timer, in reserve"),
    ]
    y = prose.checklist(
        page,
        prose.subheading(page, 13, pgettext("heading of the crew's packing list", "Bring")),
        props,
        size,
    )
    y = _room(page, prose.subheading(page, y - 1, _("Set out the room")), size)
    length = f"{counts.seconds // 60}:{counts.seconds % 60:02}"
    host = [
        _("Call the draw: everyone tops up to seven cards. Show them the loop of tape."),
        _("Give the theme, and start the clock at {length}. Use no theme twice.", length=length),
        _("Call “one minute”, then “time”. Fighting stops, but those in the queue still score."),
        _("Close the round once the queue is empty. Handed-in cards go back in the bag."),
        _(
            "After round {round}, announce third, second and first. Equal totals share a place.",
            round=counts.rounds,
        ),
    ]
    y = prose.steps(page, prose.subheading(page, y, _("The host, each round")), host, size=size)
    scorer = [
        _(
            "Check that the player's own cards spell the word: two to seven letters, one word a "
            "round."
        ),
        _("Decide whether it is a word, and whether it fits the theme. Your ruling stands."),
        _("Score a point a letter, doubled on theme. Collect the word's cards."),
    ]
    y = prose.steps(
        page, prose.subheading(page, y - 1, _("The scorer, each word")), scorer, size=size
    )
    y = prose.subheading(page, y - 1, _("If it comes up"))
    for ruling in (
        _("<b>A word is refused.</b> The player keeps the cards and may try again."),
        _("<b>The same word twice.</b> It scores for every player, in every round."),
        _("<b>Someone arrives late or leaves.</b> No catch-up points; a leaver's score stands."),
        _(
            "<b>The Wi-Fi drops.</b> Keep scoring. Leave the tablet's page open, and it sends "
            "later."
        ),
        _(
            "<b>The laptop dies.</b> Use the timer and the score sheet. Nothing saved is lost, "
            "and you can type the sheet in afterwards."
        ),
    ):
        y = page.paragraph(0, y, WIDTH, ruling, size) + 1
    return y


def _room(page: Page, y: float, size: float) -> float:
    with page.moved(WIDTH - 80, y):
        prose.frame(page, 80, 32)
        drawings.floor_plan(page)
    advice = _(
        "<b>Clear the floor.</b> Move chairs, tables and bags to the edges, so that everyone has "
        "room to mill about.<br/><b>Seat the scorer to one side,</b> where the queue stays out of "
        "the fighting."
    )
    return max(y + 32, page.paragraph(0, y, WIDTH - 85, advice, size))
