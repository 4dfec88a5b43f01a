"""What is remembered, indexed or worked out in slices must equal the plain reading."""

from collections import defaultdict

import gevent
import pytest

from facilitator.angrygrams import tally
from facilitator.angrygrams.awards import finale, honours
from facilitator.angrygrams.rounds.facts import FinaleStepped
from facilitator.public.view import View
from facilitator.referee import dictionary, rulings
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
def test_standings_that_are_read_in_slices_are_those_of_one_moment(seed, staff):
    def without_masking(rows):
        """A word is masked, or kept back, by the settings at the moment that it is listed."""
        return [row | {"entries": [e | {"word": ""} for e in row["entries"]]} for row in rows]

    evening = RandomEvent(seed, occasions=True)
    for _ in range(200):
        plain = View(evening.event, staff=staff).standings_json()
        sliced = View(evening.event, staff=staff).standings_json(interrupting(evening))
        assert sliced == plain if staff else without_masking(sliced) == without_masking(plain)
        evening.step()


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
        pace = interrupting(evening) if evening.chance.random() < 0.2 else iter
        assert rulings.split_rulings(evening.event, pace) == split


@pytest.mark.parametrize(
    ("seed", "winners", "comeback"),
    [
        (0, [5, 4, 1, 6], "from 7th to 4th"),
        (1, [5, 2, 7, 7], "from 9th to 1st"),
        (2, [1, 8, 8, 5], "from 5th to 2nd"),
        (3, [6, 5, 4, 4], "from 7th to 2nd"),
    ],
)
def test_the_awards_of_seeded_evenings(seed, winners, comeback):
    evening = after(300, seed)
    awards = honours.awards(evening.game, unmasked)
    assert [award.players[0].number for award in awards] == winners
    assert awards[-1].reason == comeback


@seeded
def test_the_remembered_awards_are_the_plain_ones(seed):
    evening = after(100, seed)
    for _ in range(200):
        view = View(evening.event)
        assert view.finale == finale.finale_of(evening.game, view.masks, view.top_ranks_only)
        evening.do(FinaleStepped(4, "awards"))
        assert View(evening.event).finale is View(evening.event).finale
        evening.step()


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
