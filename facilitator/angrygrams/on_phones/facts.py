"""What can happen to letters, fights and sent words. A `holder` is a player's id."""

from collections import Counter

from facilitator.angrygrams import letters
from facilitator.angrygrams.hands import (
    CHALLENGER,
    DEFENDER,
    Fight,
    Holder,
    Sent,
    Verdict,
    without,
)
from facilitator.angrygrams.state import Game, GameFact
from facilitator.fact import Stamp

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


class BagFact(GameFact):
    """It follows from some other change, and moves letters to where they now belong."""


class BagEmptied(BagFact):
    """Once no one holds a letter: the game has gone over to cards, or to another language."""

    def apply(self, game: Game, stamp: Stamp) -> None:
        game.hands.bag, game.hands.sets = Counter(), 0


class SetsAdded(BagFact):
    count: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        game.hands.bag += letters.deck(self.count, game.language.letters)
        game.hands.sets += self.count
        game.hands.language = game.language.code


class LettersDrawn(BagFact):
    numbers: list[int]
    letters: list[str]
    codes: list[str]  # empty for those who have one

    def apply(self, game: Game, stamp: Stamp) -> None:
        hands = game.hands
        for number, drawn, code in zip(self.numbers, self.letters, self.codes, strict=True):
            player = game.players[number]
            holder = hands.holders.setdefault(player.id, Holder(player))
            holder.letters += drawn
            if code:
                holder.code, hands.codes[code] = code, holder
            hands.touched.add(player.id)
        hands.bag.subtract("".join(self.letters))


class LettersReturned(BagFact):
    """To the bag, from a hand that is larger than it may be."""

    holder: int
    letters: str

    def apply(self, game: Game, stamp: Stamp) -> None:
        holder = _touch(game, self.holder)
        holder.letters = without(holder.letters, self.letters)
        game.hands.bag.update(self.letters)


class HandGivenUp(BagFact):
    holder: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        holder = _touch(game, self.holder)
        game.hands.bag.update(holder.letters + holder.handed_in)
        del game.hands.holders[self.holder], game.hands.codes[holder.code]


class LettersHandedIn(BagFact):
    """For their word in the latest round, after taking back any that were in for another."""

    holder: int
    word: str  # empty if they no longer have one
    letters: str

    def apply(self, game: Game, stamp: Stamp) -> None:
        holder = _touch(game, self.holder)
        holder.letters = without(holder.letters + holder.handed_in, self.letters)
        holder.handed_in, holder.refused = self.letters, None if self.word else holder.refused
        holder.paid_for = (len(game.rounds), self.word) if self.word else None


class LettersCollected(BagFact):
    """Before a round, all that was handed in goes back in the bag."""

    def apply(self, game: Game, stamp: Stamp) -> None:
        hands = game.hands
        for holder in hands.holders.values():
            hands.bag.update(holder.handed_in)
            holder.handed_in, holder.last_fight, holder.refused = "", None, None
            holder.left_line_at = 0
        hands.recent.clear()
        hands.wanted.clear()


class FightFact(GameFact):
    """It concerns two phones and the wall, and changes no score."""


class FightBegun(FightFact):
    id: int
    challenger: int
    defender: int
    want: str
    give: str
    next_codes: list[str]

    def apply(self, game: Game, stamp: Stamp) -> None:
        hands, since = game.hands, game.rounds[-1].clock(stamp.at)
        pair = _touch(game, self.challenger), _touch(game, self.defender)
        players = pair[0].player, pair[1].player
        fight = Fight(self.id, players, self.want, self.give, self.next_codes, since, ["", ""])
        for holder, code in zip(pair, self.next_codes, strict=True):
            holder.fight, hands.codes[code] = fight, holder
        hands.fights[self.id], hands.last_fight_id = fight, self.id
        hands.wanted[self.want] += 1


class ShapeThrown(FightFact):
    fight: int
    side: int
    shape: str

    def apply(self, game: Game, stamp: Stamp) -> None:
        fight = game.hands.fights[self.fight]
        fight.throws[self.side] = self.shape
        game.hands.touched.update((fight.players[0].id, fight.players[1].id))
        if "" in fight.throws:
            return
        challenger, defender = fight.shown = fight.throws
        fight.throws, fight.since = ["", ""], game.rounds[-1].clock(stamp.at)
        if challenger == defender:
            fight.bout += 1
            return
        fight.winner = CHALLENGER if BEATS[challenger] == defender else DEFENDER
        _count_for_awards(game, fight, fight.winner)
        if fight.winner == CHALLENGER:
            _end(game, fight, stamp, [fight.want, fight.give])


class SwapChosen(FightFact):
    """By a defender who won."""

    fight: int
    take: str
    give: str

    def apply(self, game: Game, stamp: Stamp) -> None:
        _end(game, game.hands.fights[self.fight], stamp, [self.give, self.take])


class FightEnded(FightFact):
    """With no swap: the winner declined, time ran out, or one of them can no longer fight."""

    fight: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        _end(game, game.hands.fights[self.fight], stamp, None)


class LineFact(GameFact):
    """About the words that wait for a scorer."""


class WordSent(LineFact):
    holder: int
    word: str
    themed: bool
    entry: int | None = None  # which it is at once, if there is nothing to judge
    follows_verdict: bool = False

    def apply(self, game: Game, stamp: Stamp) -> None:
        hands, holder, played = game.hands, _touch(game, self.holder), len(game.rounds)
        sent, holder.refused = Sent(holder.player, played, self.word, self.themed, stamp.at), None
        if self.entry is None:
            hands.waiting[played, self.holder] = sent
            return
        hands.unjudged.add(self.entry)
        if self.follows_verdict and (verdict := hands.verdicts.get((played, self.word))):
            verdict.sent.append(sent)


class WordTakenBack(LineFact):
    round: int
    holder: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        _leave_line(game, game.hands.waiting[self.round, self.holder], stamp, "")


class WordJudged(LineFact):
    """For everyone who is waiting with it. Unless it is refused, their entries follow."""

    round: int
    word: str
    refusal: str

    def apply(self, game: Game, stamp: Stamp) -> None:
        hands, judged = game.hands, (self.round, self.word)
        group = [sent for sent in hands.waiting.values() if (sent.round, sent.word) == judged]
        hands.verdicts.pop(judged, None)  # which keeps the latest last
        hands.verdicts[judged] = Verdict(group, self.refusal, stamp.by)
        for sent in group if self.refusal else ():
            _leave_line(game, sent, stamp, self.refusal)


class VerdictUndone(LineFact):
    """These get their old places in the line back."""

    round: int
    word: str
    holders: list[int]

    def apply(self, game: Game, stamp: Stamp) -> None:
        hands = game.hands
        for sent in hands.verdicts.pop((self.round, self.word)).sent:
            if sent.player.id in self.holders:
                hands.waiting[self.round, sent.player.id] = sent
                hands.touched.add(sent.player.id)
                if holder := hands.holders.get(sent.player.id):
                    holder.refused = None
        hands.waiting = dict(sorted(hands.waiting.items(), key=lambda item: item[1].at))


def _touch(game: Game, player_id: int) -> Holder:
    game.hands.touched.add(player_id)
    return game.hands.holders[player_id]


def _end(game: Game, fight: Fight, stamp: Stamp, got: list[str] | None) -> None:
    hands = game.hands
    del hands.fights[fight.id]
    fight.got, fight.ended_at = got, stamp.at
    for side, player in enumerate(fight.players):
        holder = _touch(game, player.id)
        del hands.codes[holder.code]
        holder.code, holder.fight, holder.last_fight = fight.next_codes[side], None, fight
        if got:
            at = holder.letters.index(got[1 - side])
            holder.letters = holder.letters[:at] + got[side] + holder.letters[at + 1 :]
    if fight.winner is not None:
        hands.recent.append(fight)


def _count_for_awards(game: Game, fight: Fight, winner: int) -> None:
    if not game.rounds[-1].multiplier:
        return
    hands, (one, other) = game.hands, (fight.players[winner].id, fight.players[1 - winner].id)
    hands.wins[one] = hands.wins.pop(one, 0) + 1
    for player, rival in ((one, other), (other, one)):
        if rival not in hands.met.get(player, ()):
            hands.met[player] = hands.met.pop(player, set())
            hands.met[player].add(rival)


def _leave_line(game: Game, sent: Sent, stamp: Stamp, refusal: str) -> None:
    del game.hands.waiting[sent.round, sent.player.id]
    if holder := game.hands.holders.get(sent.player.id):
        _touch(game, sent.player.id).refused = (sent.word, refusal) if refusal else None
        if sent.round == len(game.rounds):
            holder.left_line_at = stamp.at
