"""The rules of Angrygrams: a page for the players and a page for the crew."""

from dataclasses import dataclass
from functools import partial

from printables import prose
from printables.page import INK, TINT, WHITE, WIDTH, Page
from printables.sheet import Sheet


@dataclass(frozen=True)
class Counts:
    players: int
    cards: int
    scorers: int
    rounds: int
    seconds: int


def sheet(counts: Counts) -> Sheet:
    return Sheet("Angrygrams rules", [_for_players, partial(_for_crew, counts=counts)])


def _for_players(page: Page) -> None:
    page.heading("ANGRYGRAMS", "How to play", hot=5)
    opening = [
        "<b>Draw.</b> Top up to seven cards from the bag, and tape them on in plain sight.",
        "<b>Hear the theme.</b> The clock starts. Pick a word, and see who has its letters.",
        "<b>Fight for letters</b> at rock, paper, scissors:",
    ]
    y = prose.steps(page, 19, opening, size=4.9)
    y = _combat(page, y + 1)
    closing = [
        "<b>Take one word to the scorer,</b> at any time in the round, and hand in its cards. "
        "Nobody may challenge you in the queue. If the word is refused, keep the cards and try "
        "again.",
        "<b>Score a point a letter, doubled on theme.</b> A word has two to seven letters. The "
        "scorer decides what is a word and what fits. If the theme is fruit:",
    ]
    y = prose.steps(page, y + 5, closing, first=4, size=4.9)
    for row, (word, hot, score) in enumerate(
        [("TABLE", 0, "5 points"), ("MANGO", 5, "×2 = 10 points")]
    ):
        page.tiles(10.7, y + row * 12.5, 10.5, word, hot=hot)
        page.text(72, y + row * 12.5 + 7, score, 6, bold=True)
    ending = [
        "<b>When time is up, stop fighting.</b> Those in the queue still score. Keep your unused "
        "cards for the next round. The highest total after the last round wins, and ties share it."
    ]
    prose.steps(page, y + 28, ending, first=6, size=4.9)


def _combat(page: Page, top: float) -> float:
    captions = [
        "<b>Challenge</b> someone for one of their letters, but not the person you have just "
        "fought.",
        "<b>“One, two, show.”</b> Rock beats scissors, scissors beat paper, paper beats rock. "
        "On a draw, go again.",
        "<b>Win:</b> take that letter and give any one of yours.<br/><b>Lose:</b> they pick both "
        "letters, or refuse the swap.",
    ]
    for place, (draw, caption) in enumerate(
        zip((_challenge, _throws, _swap), captions, strict=True)
    ):
        with page.moved(place * 61.5, top):
            page.box(0, 0, 57, 84, radius=3, fill=TINT)
            draw(page)
            page.paragraph(4, 53, 50, caption, 4.3)
    return top + 84


def _challenge(page: Page) -> None:
    for x, letter in ((14, "T"), (43, "W")):
        page.box(x - 5, 12, 10, 10, radius=5, fill=INK)
        page.box(x - 8.5, 23.5, 17, 24, radius=5, fill=INK)
        page.tile(x - 5.5, 29, 11, letter, hot=letter == "W")
    page.line((21, 28), (32, 31), weight=2.4, colour=INK)
    page.text(4, 8.5, "“Your W!”", 4.6, bold=True)


def _throws(page: Page) -> None:
    """A fist, a flat hand and two fingers, each drawn from the lengths of its four fingers."""
    hands = {"rock": (3, 3.6, 3.4, 2.6), "paper": (11, 13, 12, 9), "scissors": (12, 13, 3.2, 2.6)}
    for place, (name, fingers) in enumerate(hands.items()):
        with page.moved(5.5 + place * 17.6, 26):
            for finger, length in enumerate(fingers):
                spread = {0: 13, 1: -7}.get(finger, 0) if name == "scissors" else 0
                with page.moved(finger * 3 + 1.5, 3, turn=spread):
                    page.box(-1.5, -length - 3, 3, length + 5, radius=1.5, fill=WHITE, weight=0.5)
            page.box(0, 1, 12, 11, radius=3.4, fill=WHITE, weight=0.5)
            with page.moved(1.6, 8.5, turn=28 if name == "paper" else -55):
                page.box(-1.5, -8, 3, 9, radius=1.5, fill=WHITE, weight=0.5)
            page.text(6, 19, name, 3.6, bold=True, align="centre")


def _swap(page: Page) -> None:
    page.tile(4.5, 20, 15, "T")
    page.tile(37.5, 20, 15, "W", hot=True)
    for y, tail, head in ((13, 13, 44), (42, 44, 13)):
        barb = head - 4 if head > tail else head + 4
        page.line((tail, y), (head, y), weight=1, colour=INK)
        page.line((barb, y - 3), (head, y), (barb, y + 3), weight=1, colour=INK)


def _for_crew(page: Page, counts: Counts) -> None:
    page.heading("CREW", f"Angrygrams for {counts.players:,}")
    scorers = "A scorer" if counts.scorers == 1 else f"{counts.scorers} scorers, each"
    props = [
        f"{counts.cards:,} letter cards, cut, in a bag",
        f"Masking tape: {-(-counts.players // 8)} rolls, to share",
        f"{counts.players:,} badges, and marker pens",
        "The join poster, and the theme cards",
        f"{scorers} with a seat and a tablet",
        "A box for the cards that are handed in",
        "Laptop, charger, projector and cable",
        "Score sheet, pen and timer, in reserve",
    ]
    y = prose.checklist(page, prose.subheading(page, 13, "Bring"), props)
    length = f"{counts.seconds // 60}:{counts.seconds % 60:02}"
    host = [
        "Call the draw: everyone tops up to seven cards and wears them in plain sight.",
        f"Give the theme, and start the clock at {length}. Use no theme twice.",
        "Call “one minute”, then “time”. Fighting stops, but those in the queue still score.",
        "Close the round once the queue is empty. Handed-in cards go back in the bag.",
        f"After round {counts.rounds}, announce third, second and first. Equal totals share a "
        "place.",
    ]
    y = prose.steps(page, prose.subheading(page, y, "The host, each round"), host)
    scorer = [
        "Check that the player's own cards spell the word: two to seven letters, one word a round.",
        "Decide whether it is a word, and whether it fits the theme. Your ruling stands.",
        "Score a point a letter, doubled on theme. Collect the word's cards.",
    ]
    y = prose.steps(page, prose.subheading(page, y - 1, "The scorer, each word"), scorer)
    y = prose.subheading(page, y - 1, "If it comes up")
    for ruling in (
        "<b>A word is refused.</b> The player keeps the cards and may try again.",
        "<b>The same word twice.</b> It scores for every player, in every round.",
        "<b>Someone arrives late or leaves.</b> No catch-up points; a leaver's score stands.",
        "<b>The Wi-Fi drops.</b> Keep scoring. Leave the tablet's page open, and it sends later.",
        "<b>The laptop dies.</b> Use the timer and the score sheet. Nothing saved is lost, and you "
        "can type the sheet in afterwards.",
    ):
        y = page.paragraph(0, y, WIDTH, ruling, 4.3) + 1.8
