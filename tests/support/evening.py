"""A game played through its commands alone."""

import json

import pytest

from facilitator.angrygrams.awards.finale import finale_of
from facilitator.angrygrams.players import joining as players
from facilitator.angrygrams.rounds import steps
from facilitator.angrygrams.rounds.facts import AttendanceStarted
from facilitator.angrygrams.state import Game
from facilitator.angrygrams.themes import theme_list
from facilitator.angrygrams.words import by_entry
from facilitator.fact import Fact, Stamp
from facilitator.refusal import Refusal


class Evening:
    def __init__(self, *names):
        self.game, self.now, self.log = Game(), 0.0, []
        self.do(AttendanceStarted())
        for name in names:
            self.join(name)

    def do(self, fact):
        self.log.append((type(fact).__name__, json.dumps(vars(fact)), self.now))
        fact.apply(self.game, Stamp(self.now, "host"))
        return fact

    def all(self, happened):
        return [self.do(fact) for fact in happened]

    def join(self, name, number=None, phone=None, by_staff=False, **answer):
        """Gives the fact of their arrival."""
        joining = players.join(
            self.game, name, number=number, phone=phone, by_staff=by_staff, **answer
        )
        return self.all(joining.changes)[-1]

    def start(self):
        self.do(
            steps.start(self.game, self.now, theme_list.next_theme(self.game, "abcdef"), None, 0)
        )

    def score(self, round, player, word, themed=False, parked=False):
        return self.do(by_entry.score(self.game, round, player, word, themed, parked))

    def play(self, *words):
        """A whole round; a word in capitals is on theme."""
        self.start()
        for player, word in enumerate(words, 1):
            self.now += 10
            if word:
                self.score(len(self.game.rounds), player, word, word.isupper())
        self.do(steps.close(self.game, len(self.game.rounds)))

    def finale(self):
        return finale_of(self.game, unmasked, top_ranks_only=False)

    def finish(self):
        """Gives the names of the finale's steps."""
        self.do(steps.finish(self.game))
        return [step.name for step in self.finale().reached + self.finale().to_come]

    def replayed(self):
        game = Game()
        for kind, data, at in self.log:
            Fact.kinds[kind](**json.loads(data)).apply(game, Stamp(at, "host"))
        return game


def unmasked(word):
    return False


def refusal(command, *args):
    with pytest.raises(Refusal) as caught:
        command(*args)
    return caught.value.code
