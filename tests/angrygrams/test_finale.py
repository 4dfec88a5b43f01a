"""The finale's steps, its showdown, and awards among equals."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.angrygrams.awards import extras, finale, honours
from facilitator.angrygrams.players import editing
from facilitator.angrygrams.players.facts import PlayerChanged
from facilitator.angrygrams.standings import rank_of, standings
from facilitator.angrygrams.teams import forming
from facilitator.angrygrams.teams.scores import team_standings
from facilitator.refusal import Refusal
from tests.support.evening import Evening, refusal, unmasked


@pytest.fixture
def tied():
    """Ann, Bo and Cy have 4 points, and Di has 3."""
    evening = Evening("Ann", "Bo", "Cy", "Di")
    evening.play("crab", "tuna", "reef", "eel")
    evening.finish()
    return evening


def settle(evening, winner=None, team=None):
    evening.all(finale.settle(evening.game, evening.finale(), winner, team))


def ranks(game):
    return {row.player.name: row.rank for row in standings(game)}


def test_a_showdown_changes_ranks_and_no_total_and_can_be_undone(tied):
    assert ranks(tied.game) == {"Ann": 1, "Bo": 1, "Cy": 1, "Di": 4}
    assert refusal(settle, tied, 4) == "not_tied"
    settle(tied, 2)
    for game in (tied.game, tied.replayed()):
        assert [row[:2] for row in standings(game)] == [(1, 4), (2, 4), (2, 4), (4, 3)]
        assert [player.name for player in game.winners()] == ["Bo"]
    tied.all(finale.unsettle(tied.game, tied.finale(), of_teams=False))
    assert len(tied.game.winners()) == 3


@pytest.mark.parametrize(
    ("player", "points", "winners"),
    [
        (4, 1, ["Ann", "Bo", "Cy", "Di"]),  # who took no part in it
        (1, 1, ["Ann"]),
        (2, -1, ["Ann", "Cy"]),
        (3, -1, ["Bo"]),
    ],
)
def test_a_showdown_holds_only_among_those_who_played_it(tied, player, points, winners):
    settle(tied, 2)
    tied.do(extras.adjust(tied.game, player, None, points, "Late"))
    assert [one.name for one in tied.game.winners()] == winners


def test_teams_have_a_showdown_of_their_own(tied):
    for player, team in enumerate(["Owls", "Foxes", "Newts", "Newts"], 1):
        tied.all(forming.assign(tied.game, player, team))
    assert refusal(settle, tied, None, "Newts") == "not_tied"
    settle(tied, team="Foxes")
    placed = [(row.rank, row.team.name) for row in team_standings(tied.game)]
    assert placed == [(1, "Foxes"), (2, "Owls"), (3, "Newts")]
    assert len(tied.game.winners()) == 3


def test_a_team_showdown_needs_points_to_stand(tied):
    for player, team in ((1, "Owls"), (2, "Foxes")):
        tied.all(forming.assign(tied.game, player, team))
    settle(tied, team="Foxes")
    for player in (1, 2):
        tied.do(extras.adjust(tied.game, player, None, -4, "Cheating"))
    assert [row.rank for row in team_standings(tied.game)] == [1, 1]


def test_a_leaver_with_no_score_is_not_ahead_of_a_negative_total():
    evening = Evening("Ann", "Bo", "Cy")
    evening.do(PlayerChanged(2, "Bo", None, True))
    evening.play("crab")
    evening.do(extras.adjust(evening.game, 3, None, -2, "Shoving"))
    assert rank_of(evening.game, evening.game.player(3)) == ranks(evening.game)["Cy"] == 2


MOVES = st.tuples(st.sampled_from(["settle", "adjust", "merge", "step"]), *[st.integers(1, 5)] * 2)


@given(st.lists(MOVES, max_size=12))
def test_whatever_follows_a_showdown_the_winners_have_the_most_points(moves):
    evening = Evening("Ann", "Bo", "Cy", "Di", "Ed")
    evening.play("crab", "tuna", "reef", "eel")
    evening.finish()
    game = evening.game
    for move, one, other in moves:
        with suppress(Refusal):
            if move == "settle":
                settle(evening, one)
            elif move == "adjust":
                evening.do(extras.adjust(game, one, None, other - 3, "Late"))
            elif move == "merge":
                evening.do(editing.merge(game, one, other))
            else:
                evening.do(finale.go_to(game, evening.finale(), one))
        rows = standings(game)
        assert {player.total for player in game.winners()} <= {max(row.total for row in rows)}
        first = [row.player for row in rows if row.rank == 1 and row.total > 0]
        assert first == game.winners()
        assert [rank_of(game, row.player) for row in rows] == [row.rank for row in rows]
        assert ranks(evening.replayed()) == ranks(game)
        assert evening.finale().reached[0].name == "drumroll"


def test_among_equals_an_award_goes_to_someone_with_none():
    evening = Evening("Ann", "Bo", "Cy", "Di", "Ed")
    evening.play("SEAWEED", "OYSTERS", "whale", "at", "ox")
    evening.play("", "", "", "lobster", "dolphin")
    won = {
        award.name: ([player.name for player in award.players], award.reason)
        for award in honours.awards(evening.game, unmasked)
    }
    assert won["longest"] == (["Ann"], "the first 7-letter word")
    assert won["theme"] == (["Bo"], "1 word on theme")
    assert won["comeback"] == (["Di", "Ed"], "from 4th to 3rd")
