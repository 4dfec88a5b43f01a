"""What one seat may see. Pages and routes get this, never the table itself."""

from dataclasses import dataclass

from facilitator.letterjam.results import Result
from facilitator.letterjam.table import WILD, Clue, Seat, Stage, Table, Withdrawal


@dataclass(frozen=True)
class Card:
    id: str
    letter: str | None  # None when hidden from this seat
    mark: str = ""  # what its holder calls it: 1 to 7, or "+3" for the third card drawn
    note: str = ""  # this seat's own guess
    drawn: bool = False


@dataclass(frozen=True)
class Announcement:
    length: int
    helped: int
    wild: bool
    bonus: int


@dataclass(frozen=True)
class Neighbour:
    place: int
    ready: bool  # has done what this stage asks
    standing: list[Card | None]
    announcement: Announcement | None
    id: int
    withdrawn: Withdrawal | None
    dropped: bool
    drop_votes: list[int]


@dataclass(frozen=True)
class NotedClue:
    giver: int
    round: int
    cards: list[Card]


@dataclass(frozen=True)
class Progress:
    """What anybody may know about a table: no letters."""

    code: str
    length: int
    stage: Stage
    round: int
    red: int
    green: int
    clues: int
    players: int  # who are still in the game
    number: int
    on_paper: bool
    last_call: bool
    ready: bool


@dataclass(frozen=True)
class SeatView:
    table: Progress
    place: int
    seats: list[Neighbour]
    hand: str
    secret: str
    own: list[Card]
    bonus: list[Card]
    claimed: dict[str, int]  # wild and bonus cards in a final word: by which seat
    pile: int
    round_has_clue: bool
    clues: list[NotedClue]
    proposal: str
    final: list[Card]
    last_guess: tuple[int, str, str] | None  # seat, letter said, true letter
    result: Result | None
    news: list[int]  # whose clues were last announced or withdrawn
    clue_is_news: bool


def progress(table: Table) -> Progress:
    counts = (table.red, table.green, len(table.clues), len(table.playing))
    in_session = (table.number, table.on_paper, table.last_call, table.is_ready)
    return Progress(table.code, table.length, table.stage, table.round, *counts, *in_session)


def seat_view(table: Table, place: int) -> SeatView:
    me = table.seats[place]
    hidden = set() if table.stage == "revealed" else {*me.own, *me.standing}

    def card(card_id: str, wild: str = "") -> Card:
        if card_id == WILD:
            return Card(WILD, wild or None)
        drawn = card_id.startswith("d")
        mark = f"+{int(card_id[1:]) + 1}" if drawn else str(int(card_id[2:]) + 1)
        letter = None if card_id in hidden else table.letters[card_id]
        return Card(card_id, letter, mark, me.notes.get(card_id, ""), drawn)

    def noted(clue: Clue) -> NotedClue:
        # Only the giver knows what the wild stood for.
        knows_wild = clue.giver == place or table.stage == "revealed"
        cards = zip(clue.cards, clue.word, strict=True)
        return NotedClue(clue.giver, clue.round, [card(c, w * knows_wild) for c, w in cards])

    def neighbour(number: int, seat: Seat) -> Neighbour:
        standing = [card(c) if c else None for c in seat.standing if table.stage != "words"]
        ready = {"words": seat.secret, "clues": seat.wants_stop, "final": seat.final}
        announced = _announcement(table, seat.proposal) if seat.proposal else None
        done = bool(ready.get(table.stage))
        leaving = seat.dropped, sorted(seat.drop_votes)
        return Neighbour(number, done, standing, announced, seat.id, seat.withdrawn, *leaving)

    guess = table.last_guess
    shared = {WILD, *table.bonus}
    return SeatView(
        table=progress(table),
        place=place,
        seats=[neighbour(number, seat) for number, seat in enumerate(table.seats)],
        hand=me.hand if table.stage == "words" else "",
        secret=me.secret,
        own=[card(own) for own in me.own],
        bonus=[card(bonus) for bonus in table.bonus],
        claimed={c: n for n, seat in enumerate(table.seats) for c in seat.final if c in shared},
        pile=len(table.pile),
        round_has_clue=table.round_has_clue,
        clues=[noted(clue) for clue in table.clues],
        proposal=me.proposal.word if me.proposal else "",
        final=[card(laid, me.wild) for laid in me.final],
        last_guess=guess and (guess[0], guess[1], table.letters[guess[2]]),
        result=table.result,
        news=[*table.news],
        clue_is_news=table.clue_is_news,
    )


def _announcement(table: Table, clue: Clue) -> Announcement:
    helped = table.helped_by(clue.cards)
    bonus = set(clue.cards) & set(table.bonus)
    return Announcement(len(clue.cards), len(helped), WILD in clue.cards, len(bonus))
