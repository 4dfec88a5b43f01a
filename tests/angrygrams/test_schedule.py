"""The plan, against a queue that is simulated one player at a time."""

import heapq
import json
import random
from dataclasses import replace
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.angrygrams.plan import pace, schedule
from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.angrygrams.plan.schedule import Evening
from facilitator.angrygrams.rounds.facts import ClockSet, RoundClosed, RoundStarted
from facilitator.angrygrams.state import Game
from facilitator.event import read_event
from facilitator.fact import Stamp


def served_by(arrivals, scorers, each, chance):
    """When the last is done, with one line, and each taking from half to 1½ times as long."""
    free = [0.0] * scorers
    for at in sorted(arrivals):
        heapq.heapreplace(free, max(at, free[0]) + each * chance.uniform(0.5, 1.5))
    return max(free)


def simulated(evening, chance):
    """The seconds of an evening, and of one round's queue. The figures are docs/planning.md's."""
    players, scorers, length = evening.players, evening.scorers, evening.seconds
    at_once = [0] * players
    total = 120 + served_by(at_once, scorers, 1 if evening.dealt else 5, chance)
    total += 60 * evening.dealt + 180 + 180
    queues = []
    for number in range(evening.rounds):
        arrivals = [
            chance.uniform(length - 60, length)
            if chance.random() < 0.6
            else chance.uniform(60, length - 60)
            for _ in range(players)
        ]
        queues.append(max(0, served_by(arrivals, scorers, 12, chance) - length))
        total += length + queues[-1]
        total += max(60, served_by(at_once, scorers, 3, chance)) if number else 0
    return total, mean(queues)


@pytest.mark.parametrize("dealt", [True, False])
@pytest.mark.parametrize(
    ("players", "minutes", "scorers"),
    [(8, 30, 1), (20, 30, 1), (20, 60, 1), (30, 45, 1), (60, 90, 2), (150, 30, 1), (150, 30, 7)],
)
def test_the_plan_agrees_with_a_simulated_queue(players, minutes, scorers, dealt):
    evening, chance = (
        schedule.proposed(Evening(players, minutes, scorers, dealt, 1, 0)),
        random.Random(1),
    )
    totals, queues = zip(*(simulated(evening, chance) for _ in range(40)), strict=True)
    assert schedule.queue_seconds(evening) == pytest.approx(mean(queues), abs=20, rel=0.05)
    # Each wait is rounded up to a whole minute, so the plan errs on the safe side.
    spare = schedule.total_minutes(evening) - mean(totals) / 60
    assert -0.5 < spare < evening.rounds + 1


@given(st.integers(1, 600), st.integers(1, 300), st.integers(1, 12), st.booleans())
def test_a_plan_adds_up_and_its_advice_works(players, minutes, scorers, dealt):
    evening = schedule.proposed(Evening(players, minutes, scorers, dealt, 1, 0))
    plan = schedule.as_json(evening)
    assert sum(step["minutes"] for step in plan["steps"]) == plan["minutes"]
    assert plan["fits"] == (plan["minutes"] <= minutes) and plan["rounds"] >= 3
    assert plan["fits"] or plan["advice"]
    for advice in schedule.advice(evening):
        if "time for" in advice.text or "Allow" in advice.text:
            changes = dict(advice.changes)
            on_phones = changes.pop("letters", "") == "phones"
            assert schedule.fits(replace(evening, **changes, on_phones=on_phones))


def test_the_usual_evening_is_the_original_game(angrygrams):
    plan = json.loads(angrygrams("plan", "--players", 20, "--minutes", 60, "--json"))
    assert (plan["fits"], plan["rounds"], plan["seconds"], plan["advice"]) == (True, 5, 420, [])


def test_a_crowd_is_told_why_it_does_not_fit_and_what_would(angrygrams):
    said = angrygrams("plan", "--players", 150, "--minutes", 30, "--bag", "--scorers", 5)
    for part in ("does not fit", "waiting between rounds", "dealt hands", "7 scorers", "fewer"):
        assert part in said
    assert "1 to 5,000" in angrygrams("plan", "--players", 0, "--minutes", 30, fails=True)


def test_larger_rooms_need_more_scorers():
    assert [schedule.scorers_for(players) for players in (1, 20, 33, 34, 100)] == [1, 1, 1, 2, 3]


def test_the_end_follows_the_pace_so_far():
    game = Game()

    def at(moment, fact):
        fact.apply(game, Stamp(moment, "host"))

    def play(start, closes):
        at(start, RoundStarted("Sample", start, start + 300))
        at(closes, RoundClosed())

    at(0, PlanChanged({"rounds": 5, "seconds": 300, "minutes": 45}))
    assert pace.ending(game, 0) is None
    play(0, 500)
    play(600, 1100)
    end = 5 * 600 - 100 + 180  # at ten minutes a round
    assert pace.ending(game, 1100).at == pace.ending(game, 1200).at == end
    assert pace.ending(game, 1100).minutes_over == 13, "counting the door and the lesson"
    assert pace.ending(game, 1260).at == end + 60, "a long break delays it"
    at(1200, RoundStarted("Other", 1200, 1500))
    at(1300, ClockSet(1500, 1300))
    assert pace.ending(game, 1300).at == end and pace.ending(game, 1420).at == end + 120


def test_a_practice_that_is_cut_short_sets_no_pace():
    game = Game()
    for moment, fact in ((0, RoundStarted("Sample", 0, 120, 0)), (5, RoundClosed())):
        fact.apply(game, Stamp(moment, "host"))
    assert pace.ending(game, 5).at > 5 * 420 + 180


def test_a_plan_is_for_everyone_listed_and_does_not_stop_a_stall(served, host):
    host.add(*(f"Sample {n}" for n in range(25)))
    assert host.do("PUT /api/schedule", players=10, minutes=45)["fits"]
    assert "It fits in 45" in host.call("GET /host").text
    host.do("PUT /api/occasion", occasion="drop-in")
    assert read_event(served.event).game.plan.rounds == 50
