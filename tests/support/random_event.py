"""A seeded event in which anything may happen next."""

import random
from contextlib import suppress

from facilitator.angrygrams.awards import extras, finale
from facilitator.angrygrams.players import editing, joining
from facilitator.angrygrams.players.facts import PlayerChanged, PlayerJoined
from facilitator.angrygrams.rounds import steps
from facilitator.angrygrams.rounds.facts import AttendanceStarted, FinaleStepped
from facilitator.angrygrams.teams import forming
from facilitator.angrygrams.words import by_entry, scoring
from facilitator.event import Event
from facilitator.event.setup import ShowChanged, WordMaskSet
from facilitator.fact import Stamp
from facilitator.refusal import Refusal

NAMES = ["Ann", "Zoë", 'Bo "B"', "Dick"]
WORDS = ["AT", "CRAB", "CRABS", "SHIT", "GOOSE", "GEESE", "OYSTER", "SEAWEED"]


class RandomEvent:
    def __init__(self, seed, *, occasions=False):
        self.occasions = occasions
        self.event, self.chance, self.now = Event(), random.Random(seed), 0.0
        self.game = self.event.game
        self.do(AttendanceStarted())
        for number in range(1, 9):
            self.do(PlayerJoined(number, self.chance.choice(NAMES), None))
        self.do(steps.start(self.game, self.now, "First", None, 0))

    def do(self, *happened):
        for fact in happened:
            self.event.apply(fact, Stamp(self.now, "host"))

    def step(self):
        self.now += self.chance.randint(0, 40)
        with suppress(Refusal):
            self.do(*self.chance.choice(self._choices())())

    def _choices(self):
        game, chance = self.game, self.chance
        player, other = chance.randint(1, 10), chance.randint(1, 10)
        played, word = chance.randint(1, len(game.rounds) or 1), chance.choice(WORDS)
        entry = chance.randint(1, game.last_entry_id or 1)
        yes, rarely = chance.random() < 0.5, chance.random() < 0.1
        switch = chance.choice(["hide_words", "hide_totals", "family_safe"])
        name, hidden = chance.choice(NAMES), chance.choice([None, True, False])

        def bring_back():
            if not (gone := game.voided.get(max(game.voided, default=0))):
                return []
            change = scoring.Change(gone.round, gone.player, None, scoring.word_of(gone))
            return scoring.change_sheet(game, [change], restoring=True)

        return [
            *[lambda: [by_entry.score(game, played, player, word, yes, rarely)]] * 12,
            lambda: [by_entry.edit(game, entry, None, word=word, themed=yes, parked=rarely)],
            lambda: [by_entry.edit(game, entry, None, round_number=played, player_number=player)],
            lambda: [by_entry.void(game, entry, None)],
            bring_back,
            lambda: (
                joining.join(game, name, number=player, phone=None, by_staff=True).changes * rarely
            ),
            lambda: [editing.merge(game, player, other)] * rarely,
            lambda: [PlayerChanged(game.player(player).number, name, hidden, yes)],
            lambda: [steps.start(game, self.now, f"Theme {self.now}", None, 0)],
            lambda: [steps.close(game, len(game.rounds))],
            lambda: [(steps.reopen if yes else steps.undo_start)(game, len(game.rounds))],
            lambda: [steps.finish(game), FinaleStepped(9, "sheet")] * rarely,
            lambda: [finale.play_on(game)],
            lambda: [ShowChanged({switch: yes})],
            lambda: [WordMaskSet(word, yes)],
            *[
                lambda: [ShowChanged({"top_ranks_only": yes})],
                lambda: forming.assign(game, player, chance.choice(["Red", "Blue", ""])),
                lambda: [extras.adjust(game, player, None, chance.randint(-9, 9), "Because")],
            ]
            * self.occasions,
        ]
