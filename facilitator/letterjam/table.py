"""A table as it stands, secrets and all. What a seat may see is in `seat_view`."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from facilitator.fact import UnhandledFact
from facilitator.languages import N_, _
from facilitator.letterjam import deck, facts
from facilitator.letterjam.results import Result

WILD = "*"
Stage = Literal["seating", "words", "clues", "final", "revealed"]
# Why a clue is no longer on offer: its giver's choice, or what became of one of its cards.
Withdrawal = Literal["taken_back", "laid_down", "guessed", "spent", "helps_nobody"]

_REMOVED = N_("Your seat was removed from this table.")
_DROPPED = N_("Your seat has left this game. The others play on.")
_MOVED = N_("Your seat was moved to another phone.")


@dataclass(frozen=True)
class Clue:
    giver: int
    cards: list[str]
    word: str
    round: int


@dataclass
class Seat:
    name: str
    phone: str
    player: int | None  # their Angrygrams number, if they have one
    pin: str = ""
    hand: str = ""
    secret: str = ""  # the word that this seat made for its neighbour
    own: list[str] = field(default_factory=list)
    standing: list[str | None] = field(default_factory=list)  # by slot: own, drawn or empty
    notes: dict[str, str] = field(default_factory=dict)
    proposal: Clue | None = None
    wants_stop: bool = False
    final: list[str] = field(default_factory=list)
    wild: str = ""
    hidden: bool | None = None  # None until the host has ruled on the name
    id: int = 0  # unlike its place, this stays when others leave or move
    withdrawn: Withdrawal | None = None  # until it announces again, or play moves on
    is_orphan: bool = False  # its player was removed from the event
    dropped: bool = False
    drop_votes: set[int] = field(default_factory=set)  # the places that say that it has gone


@dataclass
class Table:
    code: str
    length: int
    number: int = 0
    on_paper: bool = False
    stage: Stage = "seating"
    closed: bool = False
    seats: list[Seat] = field(default_factory=list)
    letters: dict[str, str] = field(default_factory=dict)  # by card
    pile: str = ""
    drawn: int = 0
    bonus: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    red: int = 0
    green: int = 0
    round: int = 1
    clues: list[Clue] = field(default_factory=list)
    last_guess: tuple[int, str, str] | None = None  # seat, letter said, card
    result: Result | None = None
    seats_taken: int = 0
    news: list[int] = field(default_factory=list)  # whose clues were last announced or withdrawn
    unseated: dict[str, str] = field(default_factory=dict)  # by phone: what became of its seat
    closed_by_host: bool = False
    clue_is_news: bool = False
    last_call: bool = False  # time is up, so only a clue that was announced may still be given

    @property
    def places(self) -> list[int]:
        """Of the seats that are still in the game. A result has a word for each, in this order."""
        return [place for place, seat in enumerate(self.seats) if not seat.dropped]

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.dropped]

    @property
    def is_ready(self) -> bool:
        """For its words to be turned over."""
        return bool(self.result) or (self.stage == "final" and all(s.final for s in self.playing))

    def helped_by(self, cards: list[str]) -> set[int]:
        return {place for place in self.places if set(cards) & set(self.seats[place].standing)}

    @property
    def round_has_clue(self) -> bool:
        return bool(self.clues) and self.clues[-1].round == self.round

    def seat_of(self, phone: str | None) -> int | None:
        return next((n for n in self.places if phone and self.seats[n].phone == phone), None)

    def lost_seat(self, phone: str | None) -> str:
        """What to tell a phone that had a seat here and has none now. Empty for any other."""
        why = self.unseated.get(phone) if phone and self.seat_of(phone) is None else None
        return _(why) if why else ""

    def holder(self, card: str) -> int | None:
        """The seat in front of which a card is standing."""
        return next((n for n, seat in enumerate(self.seats) if card in seat.standing), None)

    def spell(self, cards: list[str], wild: str) -> str:
        return "".join(wild if card == WILD else self.letters[card] for card in cards)

    def apply(self, fact: facts.TableFact) -> None:
        match fact:
            case facts.SeatTaken():
                self.seats_taken += 1
                self.seats.append(Seat(fact.name, fact.phone, fact.player, id=self.seats_taken))
            case facts.SeatFact():
                self._apply_to_seat(fact, self.seats[fact.seat])
            case facts.HandsDealt():
                self.stage, self.pile = "words", fact.spare
                self.red, self.green = deck.TOKENS[len(self.seats)]
                for seat, hand in zip(self.seats, fact.hands, strict=True):
                    seat.hand = hand
            case facts.PileShuffled():
                self.stage, self.pile = "clues", fact.pile
            case facts.JamRoundEnded():
                self._end_round()
            case facts.WordsRevealed():
                self.stage = "revealed"
                self.result = Result(self.length, fact.words, [*fact.real], self.green, self.code)
            case facts.PaperChosen():
                self.on_paper = fact.on_paper
            case facts.TableClosed():
                self.closed = self.closed_by_host = True
            case _:
                raise UnhandledFact(fact)
        self.stop_if_due()

    def stop_if_due(self) -> None:
        is_out_of_time = self.last_call and not any(seat.proposal for seat in self.seats)
        if self.stage == "clues" and (is_out_of_time or all(s.wants_stop for s in self.playing)):
            self.stage = "final"

    def _apply_to_seat(self, fact: facts.SeatFact, seat: Seat) -> None:
        match fact:
            case facts.SeatLeft():
                del self.seats[fact.seat]
                self.unseated[seat.phone] = "" if fact.by_choice else _REMOVED
                self.closed = not self.seats
            case facts.SeatDropped():
                seat.dropped, seat.proposal, seat.final, seat.pin = True, None, [], ""
                self.unseated[seat.phone], self.news = _DROPPED, []
                self.closed = len(self.playing) < deck.FEWEST_PLAYERS
            case facts.DropVoted():
                votes = self.seats[fact.leaver].drop_votes
                (votes.add if fact.agrees else votes.discard)(fact.seat)
            case facts.ClueLapsed():
                self._withdraw([fact.seat], "helps_nobody")
            case facts.SeatMovedUp():
                self.seats.insert(fact.seat - 1, self.seats.pop(fact.seat))
            case facts.SeatHidden():
                seat.hidden = fact.hidden
            case facts.SeatOffered():
                seat.pin = fact.pin
            case facts.SeatResumed():
                self.unseated[seat.phone] = _MOVED
                seat.phone, seat.pin = fact.phone, ""
            case facts.SecretWordPassed():
                self._pass_left(fact, seat)
            case facts.ClueProposed():
                self._propose(fact, seat)
            case facts.ClueGiven():
                self._give_clue(seat)
            case facts.GuessNoted():
                seat.notes[fact.card] = fact.letter
            case facts.CardLaidDown():
                self._replace_card(seat, fact.slot, fact.draw)
                self._drop_broken_proposals("laid_down")
            case facts.DrawnCardGuessed():
                card = seat.standing[fact.slot] or ""
                (self.bonus if self.letters[card] == fact.letter else self.discards).append(card)
                self.last_guess, self.news = (fact.seat, fact.letter, card), []
                self._replace_card(seat, fact.slot, fact.draw)
                self._drop_broken_proposals("guessed")
            case facts.StopVoted():
                seat.wants_stop = fact.stop
            case facts.FinalWordLaid():
                seat.final, seat.wild = fact.cards, fact.wild
            case facts.VerdictOverruled():
                if self.result:
                    self.result.overrule(self.places.index(fact.seat), fact.real)
            case _:
                raise UnhandledFact(fact)

    def _pass_left(self, fact: facts.SecretWordPassed, maker: Seat) -> None:
        maker.secret = fact.word
        maker.hand = "".join((Counter(maker.hand) - Counter(fact.word)).elements())
        place = (fact.seat + 1) % len(self.seats)
        cards = {f"{place}.{slot}": letter for slot, letter in enumerate(fact.shuffled)}
        self.letters |= cards
        self.seats[place].own, self.seats[place].standing = [*cards], [*cards]

    def _propose(self, fact: facts.ClueProposed, seat: Seat) -> None:
        if fact.cards:
            seat.proposal, seat.withdrawn = Clue(fact.seat, fact.cards, fact.word, 0), None
            self.news = [fact.seat]
        elif seat.proposal:
            self._withdraw([fact.seat], "taken_back")

    def _give_clue(self, giver: Seat) -> None:
        clue = giver.proposal
        assert clue, "only a proposed clue can be given"
        if self.round_has_clue:
            self.green -= 1
        else:
            self.red -= 1
        self.clues.append(Clue(clue.giver, clue.cards, clue.word, self.round))
        self.discards += [card for card in self.bonus if card in clue.cards]
        self.bonus = [card for card in self.bonus if card not in clue.cards]
        giver.proposal, self.last_guess = None, None
        self._forget_news()
        if not self.green:
            self._end_round()
        self._drop_broken_proposals("spent")
        self.clue_is_news = True
        if self.last_call:
            self.stage = "final"

    def _end_round(self) -> None:
        self._forget_news()
        if self.red:
            self.round += 1
        else:
            self.stage = "final"

    def _replace_card(self, seat: Seat, slot: int, draw: bool) -> None:
        seat.standing[slot] = None
        if draw:
            seat.standing[slot] = card = f"d{self.drawn}"
            self.letters[card], self.pile = self.pile[0], self.pile[1:]
            self.drawn += 1

    def _drop_broken_proposals(self, why: Withdrawal) -> None:
        usable = {WILD, *self.bonus, *(card for seat in self.seats for card in seat.standing)}
        clues = (seat.proposal for seat in self.seats if seat.proposal)
        if broken := [clue.giver for clue in clues if not usable.issuperset(clue.cards)]:
            self._withdraw(broken, why)

    def _withdraw(self, places: list[int], why: Withdrawal) -> None:
        self.news = places
        for place in places:
            self.seats[place].proposal, self.seats[place].withdrawn = None, why

    def _forget_news(self) -> None:
        self.news, self.clue_is_news = [], False
        for seat in self.seats:
            seat.withdrawn = None
