import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction

import pytest

from facilitator.angrygrams import tally
from facilitator.angrygrams.awards import extras, honours
from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.angrygrams.players import editing, joining
from facilitator.angrygrams.rounds import rolling
from facilitator.angrygrams.rounds import steps as rounds
from facilitator.angrygrams.standings import standings
from facilitator.angrygrams.teams import forming
from facilitator.angrygrams.teams.scores import team_standings
from facilitator.angrygrams.words import by_entry, scoring
from facilitator.refusal import Refusal
from tests.support.evening import Evening, refusal, unmasked


class PlainTally:
    """What somebody with a pencil would keep, told only of the commands that succeeded."""

    def __init__(self, evening, chance):
        self.evening, self.game, self.chance = evening, evening.game, chance
        self.times, self.words, self.given = [], {}, {}
        self.team = dict.fromkeys(self.game.players)
        self.into, self.gone = {}, set()
        self.gone_at = {}  # by closed round

    def owner(self, number):
        return self.owner(self.into[number]) if number in self.into else number

    def anyone(self):
        return self.chance.choice(list(self.team))

    def do(self, *happened):
        for fact in happened:
            self.evening.do(fact)

    def next_round(self):
        if self.game.open_round:
            self.do(rounds.close(self.game, len(self.times)))
            gone = {n for n in range(1, 11) if self.owner(n) in self.gone}
            self.gone_at[len(self.times)] = gone
        times = self.chance.randint(0, 3)
        self.do(rounds.start(self.game, 0, f"Theme {len(self.times)}", None, 0, times))
        self.times.append(times)

    def false_start(self):
        self.do(rounds.undo_start(self.game, len(self.times)))
        self.times.pop()

    def score(self):
        played, who = self.chance.randint(1, len(self.times) or 1), self.anyone()
        word, themed = "A" * self.chance.randint(2, 7), self.chance.random() < 0.5
        fact = by_entry.score(self.game, played, who, word, themed, False)
        promised = scoring.total_once(self.game, fact.player, [fact])
        self.do(fact)
        self.words[fact.id] = [who, played, len(word) * (1 + themed)]
        assert promised == self.totals()[who]

    def move(self):
        entry, played = self.chance.choice([0, *self.words]), self.chance.randint(1, 4)
        self.do(by_entry.edit(self.game, entry, None, round_number=played))
        self.words[entry][1] = played

    def void(self):
        entry = self.chance.choice([0, *self.words])
        self.do(by_entry.void(self.game, entry, None))
        del self.words[entry]

    def adjust(self):
        who = self.chance.choice([self.anyone(), self.anyone(), "Red", "Blue"])
        player, team = (None, who) if isinstance(who, str) else (who, None)
        fact = extras.adjust(self.game, player, team, self.chance.randint(-40, 20), "Because")
        self.do(fact)
        self.given[fact.id] = who, fact.points

    def undo_adjustment(self):
        given = self.chance.choice([0, *self.given])
        self.do(extras.undo_adjustment(self.game, given))
        del self.given[given]

    def change_team(self):
        who, team = self.anyone(), self.chance.choice(["Red", "Blue", "Green", None])
        self.do(*forming.assign(self.game, who, team or ""))
        self.team[who] = team

    def withdraw(self):
        self.do(
            editing.change(self.game, who := self.anyone(), name=None, hidden=None, withdrawn=True)
        )
        self.gone.add(who)

    def merge(self):
        duplicate, kept = self.anyone(), self.anyone()
        fact = editing.merge(self.game, duplicate, kept)
        if self.chance.random() < 0.5:
            self.do(fact)
            self.do(editing.unmerge(self.game, duplicate))
            return
        self.do(fact)
        self.into[duplicate], theirs = kept, self.team.pop(duplicate)
        self.team[kept] = self.team[kept] or theirs

    def totals(self):
        found = Counter(dict.fromkeys(self.team, 0))
        for who, played, points in self.words.values():
            found[self.owner(who)] += points * self.times[played - 1]
        for who, points in self.given.values():
            if not isinstance(who, str):
                found[self.owner(who)] += points
        return dict(found)

    def team_score(self, name):
        members = [n for n, team in self.team.items() if team == name]
        words = {(self.owner(who), played): points for who, played, points in self.words.values()}
        there = {
            played: [n for n in members if (n, played) in words or not self.had_left(n, played)]
            for played in range(1, len(self.times) + 1)
        }
        counting = {played: them for played, them in there.items() if self.times[played - 1]}
        score = sum(
            Fraction(sum(words.get((n, played), 0) for n in them), len(them))
            * self.times[played - 1]
            for played, them in counting.items()
            if them
        )
        staying = set(members) - self.gone
        counted = (
            set().union(*(counting if any(self.times) else there).values()) if there else staying
        )
        bonuses = sum(n for who, n in self.given.values() if self.owner(who) in members)
        own = sum(points for who, points in self.given.values() if who == name)
        return score + Fraction(bonuses, len(counted) or 1) + own

    def had_left(self, number, played):
        if played not in self.gone_at:
            return number in self.gone
        return all(n in self.gone_at[played] for n in range(1, 11) if self.owner(n) == number)


@pytest.mark.parametrize("seed", range(25))
def test_every_total_agrees_with_a_plain_tally(seed):
    evening, chance = Evening(*"ABCDEFGHIJ"), random.Random(seed)
    plain, game = PlainTally(evening, chance), evening.game
    steps = "next_round false_start move void adjust adjust undo_adjustment withdraw merge"
    for step in chance.choices([*steps.split(), *["score", "change_team"] * 4], k=150):
        with suppress(Refusal):
            getattr(plain, step)()
        assert {number: player.total for number, player in game.players.items()} == plain.totals()
        scores = {row.team.name: row.exact for row in team_standings(game)}
        assert scores == {name: plain.team_score(name) for name in scores}
        assert set(plain.team.values()) - {None} <= set(scores)
        for row in team_standings(game):
            assert row.rank == 1 + sum(score > row.exact for score in scores.values())
        for player in game.players.values():
            assert tally.running_totals(player.scores, len(game.rounds))[-1] == player.total
    assert standings(game, len(game.rounds)) == standings(game)
    assert all(award.entry.multiplier for award in honours.awards(game, unmasked) if award.entry)
    assert evening.replayed() == game


@pytest.mark.parametrize(
    ("exact", "shown"), [("1/4", 0.3), ("-1/4", -0.3), ("37/3", 12.3), ("-1/30", 0)]
)
def test_a_teams_score_is_shown_to_one_decimal(exact, shown):
    assert str(tally.told_apart([Fraction(exact)])[Fraction(exact)]) == str(float(shown))


def test_guests_who_never_came_count_for_nothing_and_a_latecomer_joins_the_smallest():
    evening = Evening("Ann", "Bo", "Cy")
    game = evening.game
    for guest in joining.list_guests(game, ["Di", "Ed"]):
        evening.do(guest)
    for fact in forming.from_list(game, {1: "Red", 4: "red", 5: "RED", 2: "Blue", 3: "Blue"}, []):
        evening.do(fact)
    evening.play("crab", "eel", "")
    evening.play("", "", "")
    assert [(row.team.name, row.score) for row in team_standings(game)] == [
        ("Red", 4),
        ("Blue", 1.5),
    ]
    for fact in forming.welcome(game, evening.join("Flo")):
        evening.do(fact)
    assert game.team_of(game.players[6]).name == "Red"
    evening.do(PlanChanged({"everyone_present": True}))
    assert [row.score for row in team_standings(game)] == [4, 1.5]
    evening.play("crab", "", "")
    assert [row.score for row in team_standings(game)] == [4 + 4 / 4, 1.5]


@pytest.mark.parametrize("count", [2, 7, 20])
def test_a_split_is_even_among_those_here_and_overall(count):
    evening = Evening(*(f"Player {n}" for n in range(23)))
    game = evening.game
    for fact in (
        *joining.list_guests(game, list("ABCDE")),
        *forming.split(game, 9, random.shuffle),
    ):
        evening.do(fact)
    for fact in forming.split(game, count, random.Random(1).shuffle):
        evening.do(fact)
    here = [len(row.members) for row in team_standings(game)]
    overall = Counter(player.team for player in game.players.values())
    assert len(here) == len({team.colour for team in game.teams.values()}) == count
    assert max(here) - min(here) <= 1 and max(overall.values()) - min(overall.values()) <= 1


def test_nobody_places_below_zero_but_a_comeback_may_start_there():
    evening = Evening("Ann", "Bo", "Cy")
    game = evening.game
    evening.play("eel", "at", "")
    for player, points in ((1, -10), (3, -2)):
        evening.do(extras.adjust(game, player, None, points, "Shoving"))
    evening.play("DOLPHIN", "", "")
    assert [row.total for row in standings(game)] == [7, 2, -2]
    assert evening.finish()[:4] == ["drumroll", "place-2", "place-1", "award-longest"]
    assert honours.awards(game, unmasked)[-1].reason == "from 3rd to 1st"
    assert refusal(editing.remove, game, 3) == "has_words"


def test_somebody_who_misses_two_rounds_rests_until_woken_or_scoring():
    evening = Evening("Ann", "Bo", "Cy")
    game = evening.game
    evening.do(PlanChanged({"rest_after": 2}))

    def playing():
        return [player.name for player in game.playing()]

    evening.play("eel", "eel", "")
    evening.start()
    evening.join("Di")
    evening.do(rounds.close(game, 2))
    assert playing() == ["Ann", "Bo", "Di"]
    evening.play("eel", "", "")
    assert playing() == ["Ann", "Di"]
    evening.do(*editing.wake(game, 3))
    evening.play("", "eel", "")
    assert playing() == ["Ann", "Bo", "Cy"]


def test_rounds_roll_but_wait_for_the_host_a_pause_and_a_parked_word():
    evening = Evening("Ann")
    game = evening.game
    evening.do(PlanChanged({"rolling": True, "rounds": 2, "seconds": 60, "break_seconds": 30}))

    def due_at(moment):
        evening.now = moment
        return rolling.due(evening.replayed(), moment)

    assert due_at(1000) is None
    evening.start()
    assert (due_at(1069), due_at(1070)) == (None, "close")
    parked = evening.score(1, 1, "eel", parked=True)
    assert due_at(2000) is None and rolling.outlook(game).next == "parked"
    evening.do(by_entry.void(game, parked.id, None))
    evening.do(rounds.close(game, 1))
    assert (due_at(2029), due_at(2030)) == (None, "start")
    evening.start()
    evening.do(rounds.set_clock(game, 2030, 2, "pause", 0))
    assert due_at(9000) is None
    evening.do(rounds.close(game, 2))
    evening.do(rounds.reopen(game, 2))
    assert (due_at(9001), due_at(9010)) == (None, "close")
    evening.do(rounds.close(game, 2))
    assert due_at(99000) is None and rolling.outlook(game).next == "limit"


def test_a_practice_is_extra_to_the_planned_rounds():
    evening = Evening("Ann")
    evening.do(rounds.start(evening.game, 0, "Warm-up", None, 0, 0))
    assert evening.game.plan.rounds == 6
    evening.do(rounds.undo_start(evening.game, 1))
    assert (evening.game.plan.rounds, evening.game.plan.multiplier) == (5, 0)
