"""Two real tablet pages make seeded slips, and must end with the sheet that their scorers meant.

The model of what they meant is one dictionary. A scorer leaves alone any place that they cannot
know the truth of, except to race the other for an empty one, and is then asked whose word stands.
"""

import random
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from facilitator.event import read_event
from scripts import browser
from scripts.benchmark.tablet import Tablet, Word
from scripts.link import Link
from scripts.served import Served

PLAYERS = range(1, 9)
MOST_ROUNDS = 12
SIZES = ((1024, 768), (390, 700))
ODDS = {
    "score": 24, "retype": 12, "move": 14, "void": 5, "park": 3, "reverse": 16, "choose_round": 8,
    "next_round": 5, "cut": 5, "mend": 5, "race": 20,
}  # fmt: skip

Place = tuple[int, int]  # round, player
Places = dict[Place, Word | None]


class Outcome(NamedTuple):
    actions: Counter[str]
    double_taps: int
    wrong: list[str]


@dataclass
class Scorer:
    tablet: Tablet
    link: Link
    round: int = 1
    cut: bool = False
    unseen: Places = field(default_factory=dict)  # changed by the other, and what it still shows
    unsent: set[Place] = field(default_factory=set)
    raced: dict[Place, Word] = field(default_factory=dict)
    written: Places = field(default_factory=dict)
    undo: Places = field(default_factory=dict)


def report(folder: Path) -> None:
    with sync_playwright() as playwright, closing(browser.launch(playwright)) as chromium:
        actions, double_taps, wrong = run(folder, chromium, actions=2000, seed=1)
    print("| Actions | Pressed twice | Wrong on the sheet |\n|---|---|---|")
    print(f"| {actions.total():,} | {double_taps} | {len(wrong)} |", *wrong, sep="\n")


def run(folder: Path, chromium: Browser, actions: int, seed: int) -> Outcome:
    chance = random.Random(seed)
    with Served(folder / "slips.angrygrams") as served, ExitStack() as stack:
        served.host.add(*(f"Sample {number}" for number in PLAYERS))
        served.host.do("POST /api/rounds")
        scorers = []
        for width, height in SIZES:
            link = stack.enter_context(Link(served.port, hangs_up=True))
            page = chromium.new_page(viewport={"width": width, "height": height})
            stack.callback(page.close)
            page.goto(f"{link.url}/scorer?key={read_event(served.event).setup.scorer_key}")
            scorers.append(Scorer(Tablet(page, chance), link))
        evening = _Evening(served, chance, *scorers)
        done = evening.play(actions)
        return Outcome(done, sum(one.tablet.double_taps for one in scorers), evening.wrong)


class _Evening:
    """Each action returns whether it was possible."""

    def __init__(self, served: Served, chance: random.Random, me: Scorer, other: Scorer) -> None:
        self._served, self._chance = served, chance
        self._me, self._other = me, other
        self._meant: Places = {}
        self._rounds = 1
        self.wrong: list[str] = []

    def play(self, actions: int) -> Counter[str]:
        done: Counter[str] = Counter()
        while done.total() < actions and not self.wrong:
            (name,) = self._chance.choices(list(ODDS), list(ODDS.values()))
            if getattr(self, name)():
                done[name] += 1
                if self._chance.random() < 0.25:
                    self._take_turns()
        for _ in range(2):
            self.mend()
            self._take_turns()
        return done

    def score(self) -> bool:
        return self._write(self._place(filled=False))

    def retype(self) -> bool:
        return self._write(self._place(filled=True))

    def move(self) -> bool:
        source, target = self._place(filled=True), self._place(filled=None, anywhere=True)
        if not source or not target or source == target:
            return False
        self._me.tablet.move(source[1], *target)
        moved = self._meant[source]
        return self._intend({source: None, target: moved}, self._meant.get(target) and moved)

    def void(self) -> bool:
        if not (place := self._place(filled=True)):
            return False
        self._me.tablet.void(place[1])
        return self._intend({place: None})

    def park(self) -> bool:
        place = self._place(filled=True)
        if not place or not (played := self._meant[place]) or played.parked:
            return False
        self._me.tablet.park(place[1])
        return self._intend({place: played._replace(parked=True)})

    def reverse(self) -> bool:
        if not self._me.undo or not all(map(self._is_known, self._me.undo)):
            return False
        self._me.tablet.reverse()
        return self._intend(self._me.undo)

    def race(self) -> bool:
        me, place = self._me, self._place(filled=False)
        if not me.cut or self._other.cut or not place or place in me.unsent:
            return False
        self._take_turns()
        self._go_to(me.round)
        self._write(place)
        self._take_turns()
        for _ in range(self._chance.randint(1, 2)):  # a second is a retype
            earlier, me.raced[place] = me.raced.get(place), self._word()
            me.tablet.score(place[1], me.raced[place])
        if self._chance.random() < 0.3:
            me.tablet.reverse()
            del me.raced[place]
            me.raced |= {place: earlier} if earlier else {}
        me.unsent.add(place)
        me.undo = {}
        return True

    def choose_round(self) -> bool:
        self._go_to(self._chance.randint(1, self._rounds))
        return True

    def next_round(self) -> bool:
        if self._me.cut or self._other.cut or self._rounds == MOST_ROUNDS:
            return False
        self._served.host.do(f"POST /api/rounds/{self._rounds}/close")
        self._served.host.do("POST /api/rounds")
        self._rounds += 1
        for _ in range(2):
            self._me.round += self._me.round == self._rounds - 1
            self._look()
            self._me, self._other = self._other, self._me
        return True

    def cut(self) -> bool:
        if self._me.cut:
            return False
        self._me.tablet.finish_sending()
        self._me.cut, self._me.link.replies_pass = True, False
        self._me.link.requests_pass = self._chance.random() < 0.4  # so only the replies are lost
        return True

    def mend(self) -> bool:
        me = self._me
        if not me.cut:
            return False
        me.link.mend()
        me.cut = False
        me.tablet.finish_sending()
        me.tablet.catch_up(read_event(self._served.event).version, me.round)
        while me.raced:
            place, played = me.raced.popitem()
            self._intend({place: played}, played)
        me.unsent.clear()
        self._look()
        return True

    def _go_to(self, round_number: int) -> None:
        self._me.round = round_number
        self._me.tablet.choose_round(round_number)
        self._look()

    def _write(self, place: Place | None) -> bool:
        if not place:
            return False
        played, there = self._word(), self._meant.get(place)
        self._me.tablet.score(place[1], played)
        asked = there and there != self._me.written.get(place)
        return self._intend({place: played}, played if asked else None)

    def _intend(self, places: Places, asked_about: Word | None = None) -> bool:
        me = self._me
        if asked_about:
            replace = self._chance.random() < 0.7
            me.tablet.answer(f" {asked_about.word} ", replace=replace)
            if not replace:
                me.undo = {}
                return True
        me.undo = {place: self._meant.get(place) for place in places}
        if places.keys() & self._other.undo.keys():
            self._other.undo = {}  # it would be asked about, as any stale command is
        self._other.unseen = me.undo | self._other.unseen
        me.unseen = {place: shown for place, shown in me.unseen.items() if place not in places}
        me.unsent |= set(places) if me.cut else set()
        me.written |= places
        self._meant |= places
        return True

    def _word(self) -> Word:
        word = "".join(self._chance.choices(ascii_uppercase, k=self._chance.randint(4, 7)))
        return Word(word, self._chance.random() < 0.4, False)

    def _is_known(self, place: Place) -> bool:
        return place not in self._me.unseen and place not in self._other.unsent

    def _place(self, *, filled: bool | None, anywhere: bool = False) -> Place | None:
        me = self._me
        far = anywhere and self._chance.random() < 0.3
        # A round that a tablet has not shown cannot tell it at once what is in the way.
        rounds = {me.round, *(r for r, _ in me.written if far and not me.cut)}
        places = [
            place
            for place in product(sorted(rounds), PLAYERS)
            if self._is_known(place) and filled in (None, bool(self._meant.get(place)))
        ]
        return self._chance.choice(places) if places else None

    def _take_turns(self) -> None:
        if not self._me.cut:
            self._me.tablet.finish_sending()
        self._me, self._other = self._other, self._me
        self._look()

    def _look(self) -> None:
        """With a link, the scorer reads their round. It and the file must hold what was meant."""
        me = self._me
        if me.cut:
            return
        me.tablet.finish_sending()
        event = read_event(self._served.event)
        me.tablet.catch_up(event.version, me.round)
        pending = self._other.unsent
        me.unseen = {p: was for p, was in me.unseen.items() if p[0] != me.round or p in pending}
        entries = event.game.entries.values()
        stored = {(e.round, e.player): Word(e.word, e.themed, e.parked) for e in entries}
        shown = dict(zip(product([me.round], PLAYERS), me.tablet.words_shown(), strict=True))
        for place in sorted({*stored, *self._meant, *shown} - pending):
            meant = self._meant.get(place)
            word = meant.word if meant else ""
            if stored.get(place) != meant or shown.get(place, word) != word:
                self.wrong.append(f"{place}: {meant} is {stored.get(place)}, {shown.get(place)}")
        self.wrong += [f"Nobody had this conflict: {asked}" for asked in me.tablet.questions()]
