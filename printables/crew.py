"""The crew's two pages: what to bring and do, and then the run sheet and the lesson's script."""

from dataclasses import dataclass
from functools import partial

from printables.drawing import prose
from printables.drawing import rules_drawings as drawings
from printables.drawing.page import GREY, TINT, WIDTH, Page
from printables.sheet import Drawing
from printables.wording import _, ngettext, pgettext

_PLAYERS_A_ROLL = 10  # so that nobody waits long for the tape


@dataclass(frozen=True)
class Evening:
    players: int
    cards: int
    scorers: int
    rounds: int
    seconds: int
    hand: int
    tape: int  # centimetres for one loop
    dealt: bool
    phones: bool
    laptop: bool
    run_sheet: list[tuple[str, str, int]]  # each step's start, name and minutes
    script: list[str]


def pages(evening: Evening) -> list[Drawing]:
    flows = ((_duties, 4.1), (_timing_and_script, 4.3))
    return [prose.fitted(partial(flow, evening=evening), size) for flow, size in flows]


def _title(page: Page, note: str, face: int) -> None:
    prose.title(page, pgettext("heading in letter tiles: capitals, 12 at most", "CREW"), note, face)


def _props(evening: Evening) -> list[str]:
    players, in_bag = (
        evening.players,
        evening.cards - evening.players * evening.hand * evening.dealt,
    )
    props = [
        ngettext("{count} dealt hand, and scissors", "{count} dealt hands, and scissors", players)
        if evening.dealt
        else ngettext("{count} badge, cut", "{count} badges, cut", players),
        ngettext(
            "{count} letter card, cut, in a bag", "{count} letter cards, cut, in a bag", in_bag
        ),
        ngettext(
            "Masking tape: {count} roll, for one loop each",
            "Masking tape: {count} rolls, for one loop each",
            -(-players // _PLAYERS_A_ROLL),
        ),
        _("A box for the cards that are handed in"),
        _("Marker pens, for names"),
    ]
    if not evening.laptop:
        return [*props, _("Score sheet, pen, timer and themes")]
    return [
        *props,
        ngettext(
            "A scorer with a seat and a tablet",
            "{count} scorers, each with a seat and a tablet",
            evening.scorers,
        ),
        _("Laptop, charger, projector and cable"),
        _("Paper, pen and timer, in reserve"),
        *[_("The join poster, and Wi-Fi for the guests")] * evening.phones,
    ]


def _timing_and_script(page: Page, size: float, evening: Evening) -> float:
    total = sum(minutes for *__, minutes in evening.run_sheet)
    _title(page, _("About {minutes} minutes", minutes=total), 9)
    top = prose.subheading(page, 13, _("Run sheet")) - 1
    down, row, column = -(-len(evening.run_sheet) // 2), size * 1.5, WIDTH / 2 - 2
    for place, (start, what, minutes) in enumerate(evening.run_sheet):
        with page.moved(place // down * (column + 4), top + place % down * row):
            page.box(0, 0, column, row, fill=TINT if place % down % 2 else None)
            page.text(11, row * 0.72, start, size, bold=True, align="right", room=10.5)
            page.text(13.5, row * 0.72, what, size * 0.92, room=column - 28)
            length = _("{minutes} min", minutes=minutes)
            page.text(
                column - 1, row * 0.72, length, size * 0.85, align="right", colour=GREY, room=12
            )
    y = prose.subheading(page, top + down * row + 1, _("The lesson: what to say"))
    return prose.steps(page, y, evening.script, size=size)


def _duties(page: Page, size: float, evening: Evening) -> float:
    _title(page, ngettext("Angrygrams for {count}", "Angrygrams for {count}", evening.players), 6)
    y = prose.checklist(
        page,
        prose.subheading(page, 13, pgettext("heading of the crew's packing list", "Bring")),
        _props(evening),
        size,
    )
    y = _room(page, prose.subheading(page, y - 1, _("Set out the room")), size)
    length = f"{evening.seconds // 60}:{evening.seconds % 60:02}"
    host = [
        _(
            "Everyone takes cards until they have {hand}. They go on the same loop of tape.",
            hand=evening.hand,
        ),
        _("Give the theme, and start the clock at {length}. Use no theme twice.", length=length),
        _("Call “one minute”, then “time”. Fighting stops, but those in line can still score."),
        _("Close the round once the line is empty. Handed-in cards go back in the bag."),
        _(
            "After round {round}, announce third, second and first. Equal totals share a place.",
            round=evening.rounds,
        ),
    ]
    y = prose.steps(page, prose.subheading(page, y, _("The host, each round")), host, size=size)
    scorer = [
        _(
            "Check that the player's own cards spell the word: 2 to {hand} letters, one word a "
            "round.",
            hand=evening.hand,
        ),
        _("Decide whether it is a word, and whether it fits the theme. Your ruling stands."),
        _("Score a point a letter, doubled on theme. Collect the word's cards."),
    ]
    y = prose.steps(
        page, prose.subheading(page, y - 1, _("The scorer, each word")), scorer, size=size
    )
    y = prose.subheading(page, y - 1, _("If it comes up"))
    rulings = [
        _("<b>A word is refused.</b> The player keeps the cards and may try again."),
        _("<b>The same word twice.</b> It scores for every player, in every round."),
        _("<b>Someone arrives late or leaves.</b> No catch-up points; a leaver's score stands."),
    ]
    rulings += [_("<b>A dealt hand is left over.</b> Cut it up, for the bag.")] * evening.dealt
    failures = [
        _(
            "<b>The Wi-Fi drops.</b> Keep scoring. Leave the tablet's page open, and it sends "
            "later."
        ),
        _(
            "<b>The laptop dies.</b> Use the timer, and score on paper. Nothing saved is lost, "
            "and you can type the words in afterwards."
        ),
    ]
    for ruling in rulings + failures * evening.laptop:
        y = page.paragraph(0, y, WIDTH, ruling, size) + 1
    return y


def _room(page: Page, y: float, size: float) -> float:
    with page.moved(WIDTH - 80, y):
        prose.frame(page, 80, 32)
        drawings.floor_plan(page)
    advice = _(
        "<b>Clear the floor.</b> Move chairs, tables and bags to the edges, so that everyone has "
        "room to walk around.<br/><b>Seat the scorer to one side,</b> where the line stays out of "
        "the fighting."
    )
    return max(y + 32, page.paragraph(0, y, WIDTH - 85, advice, size))
