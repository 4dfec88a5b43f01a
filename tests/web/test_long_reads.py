"""What is kept, indexed or worked out in slices must equal the plain reading."""

import json
from collections import defaultdict

import gevent
import pytest

from facilitator.angrygrams import facts, tally
from facilitator.angrygrams.awards import finale, honours
from facilitator.angrygrams.state import Game
from facilitator.event import Event
from facilitator.public.view import View
from facilitator.referee import dictionary, rulings
from facilitator.web.awards import Awards
from facilitator.web.standings_text import StandingsText
from facilitator.web.turns import Turns
from tests.support.evening import unmasked
from tests.support.random_event import RandomEvent

seeded = pytest.mark.parametrize("seed", range(8))


def after(steps, seed):
    evening = RandomEvent(seed)
    for _ in range(steps):
        evening.step()
    return evening


def interrupting(evening):
    def pace(items):
        for item in items:
            yield item
            if evening.chance.random() < 0.1:
                evening.step()

    return pace


@seeded
@pytest.mark.parametrize("staff", [False, True])
def test_the_kept_standings_are_the_plain_ones_at_the_moment_of_asking(seed, staff):
    evening, text = RandomEvent(seed, occasions=True), StandingsText(staff=staff)
    for _ in range(300):
        view = View(evening.event, staff=staff)
        plain = {"players": view.standings_json(), "teams": view.teams_json()}
        pieces = text.pieces(evening.event, interrupting(evening))
        assert json.loads(b"".join(pieces)) == plain
        if evening.chance.random() < 0.7:
            evening.step()


def test_the_kept_standings_follow_a_change_of_event():
    text = StandingsText(staff=True)
    for name in ("Ann", "Bo"):
        evening = RandomEvent(0)
        evening.do(*(facts.PlayerJoined(number, name, None) for number in range(1, 251)))
        players = json.loads(b"".join(text.pieces(evening.event)))["players"]
        assert [row["name"] for row in players] == [name] * 250


@seeded
def test_short_cuts_through_the_sheet_agree_with_reading_all_of_it(seed):
    evening = RandomEvent(seed)
    game = evening.game
    for _ in range(300):
        evening.step()
        entries, groups = list(game.entries.values()), defaultdict(list)
        assert list(game.entries) == sorted(game.entries)
        assert game.parked() == [entry for entry in entries if entry.parked]
        for number, player in game.players.items():
            assert player.total == tally.total(e for e in entries if e.player == number)
        for played in game.rounds:
            scored = [e for e in entries if e.round == played.number and not e.parked]
            assert game.scored_in(played.number) == scored
        for entry in (entry for entry in entries if not entry.parked):
            groups[entry.round, dictionary.root(entry.word.lower())].append(entry)
        split = [group for group in groups.values() if len({e.themed for e in group}) == 2]
        assert rulings.split_rulings(evening.event) == split
        if evening.chance.random() < 0.2:
            rulings.splits_under(evening.event, "First", interrupting(evening))


@pytest.mark.parametrize(
    ("seed", "winners", "comeback"),
    [
        (0, [5, 4, 1, 6], "from 7th to 4th"),
        (1, [5, 2, 7, 7], "from 9th to 1st"),
        (2, [1, 8, 8, 5], "from 5th to 2nd"),
        (3, [6, 5, 4, 4], "from 7th to 2nd"),
    ],
)
def test_the_awards_of_a_copy_ignore_what_happens_meanwhile(seed, winners, comeback):
    evening = after(300, seed)
    awards = honours.awards(evening.game.copy_of_sheet(), unmasked, interrupting(evening))
    assert [award.player.number for award in awards] == winners
    assert awards[-1].reason == comeback


@seeded
def test_the_kept_awards_are_the_plain_ones(seed):
    evening, awards = after(100, seed), Awards()
    for _ in range(200):
        evening.step()
        plain = honours.awards(evening.game, masked=View(Event(evening.game)).masks)
        expected = plain if finale.has_reached(evening.game.finale_shows, "awards") else []
        assert awards.so_far(lambda: Event(evening.game)) == expected
        evening.do(facts.FinaleStepped(4, "awards"))


@pytest.fixture
def slow_awards(monkeypatch):
    """Each working-out waits once, and is counted."""
    workings, plain = [], honours.awards

    def slowly(game, masked, pace):
        workings.append(game)
        gevent.sleep(0.01)
        return plain(game, masked)

    monkeypatch.setattr(honours, "awards", slowly)
    return workings


def test_askers_share_one_working_out_and_see_a_name_hidden_during_it(slow_awards):
    evening, awards = after(300, 0), Awards()
    evening.do(facts.FinaleStepped(4, "awards"))
    askers = [gevent.spawn(awards.so_far, lambda: Event(evening.game)) for _ in range(5)]
    gevent.sleep(0)
    evening.do(facts.PlayerChanged(5, "Renamed", True, None), facts.FinaleStepped(5, "sheet"))
    winners = [asker.get()[0].player for asker in askers]
    assert [(winner.name, winner.hidden) for winner in winners] == [("Renamed", True)] * 5
    assert awards.so_far(lambda: Event(evening.game)) and len(slow_awards) == 1


def test_awards_are_never_those_of_an_event_that_was_replaced_meanwhile(slow_awards):
    evening = after(300, 0)
    evening.do(facts.FinaleStepped(4, "awards"))
    served = [evening.game]
    asker = gevent.spawn(Awards().so_far, lambda: Event(served[-1]))
    gevent.sleep(0)
    served.append(Game())
    assert asker.get() == [] and len(slow_awards) == 1


def test_turns_do_not_overlap_and_outlast_a_failure():
    turns, seen = Turns(rest_per_work=1), []

    def read(name):
        with pytest.raises(LookupError), turns.take():
            seen.append(name)
            gevent.sleep(0.001)
            seen.append(name)
            raise LookupError

    gevent.joinall([gevent.spawn(read, name) for name in "abc"], timeout=30, raise_error=True)
    assert "".join(seen) == "aabbcc"
