"""Seasons against a plain tally, over seeded clubs."""

import random
from collections import defaultdict
from dataclasses import replace
from itertools import count

import pytest

from facilitator.event import Event
from facilitator.refusal import AgainstRules
from facilitator.seasons import links, matching
from facilitator.seasons.season import season_of
from facilitator.seasons.summary import Appearance, summarise


def event(night, *players):
    """Each player is a name and a total, and perhaps a token. They are numbered in order."""
    best = max((total for _, total, *_ in players), default=0)
    appearances = [
        Appearance(
            n,
            name,
            False,
            *token or [f"{night}-{n}"],
            False,
            total,
            total != 0,
            0 < best == total,
            (),
        )
        for n, (name, total, *token) in enumerate(players, 1)
    ]
    played = {"season": "Club", "rounds": 1, "finished": True, "players": appearances}
    return replace(
        summarise(str(night), Event()), title=f"Night {night}", at=night * 86400, **played
    )


def lines(*events):
    return [(r.rank, r.name, r.total, r.events, r.wins) for r in season_of("", events).rows]


def amended(season, amendments):
    def anew(summary):
        said = {fact.number: fact for fact in amendments.get(summary.id, [])}
        players = [
            replace(p, person=said[p.number].person, apart=said[p.number].apart)
            if p.number in said
            else p
            for p in summary.players
        ]
        return replace(summary, players=players)

    return season_of("", map(anew, season.events))


def results(season):
    return {frozenset(visit.place for visit in row.person.counted) for row in season.rows}


@pytest.mark.parametrize("seed", range(40))
def test_a_changing_crowd_agrees_with_a_tally(seed):
    chance = random.Random(seed)
    events, tally, tokens = [], defaultdict(lambda: [0, 0, 0]), {}
    for night in range(1, chance.randint(2, 8)):
        crowd = chance.sample(range(15), chance.randint(0, 12))
        totals = [chance.choice([0, -3, 4, 8, 12]) for _ in crowd]
        players = []
        for who, total in zip(crowd, totals, strict=True):
            if who not in tokens or chance.random() < 0.5:
                tokens[who] = f"{night}-{who}"
            name = chance.choice(["Zoë O'Neil {}", "ZOE ONEIL {}", "zoe-oneil {}"]).format(who)
            players.append((name, total, tokens[who]))
            if total:
                tally[who][0] += total
                tally[who][1] += 1
                tally[who][2] += 0 < total == max(totals)
        events.append(event(night, *players))
    table = lines(*chance.sample(events, len(events)))
    assert table == lines(*events)
    assert {int(name.split()[-1]): figures for _, name, *figures in table} == tally
    assert [row[0] for row in table] == [1 + sum(o[2] > row[2] for o in table) for row in table]
    assert table == sorted(table, key=lambda row: row[0])


@pytest.mark.parametrize("seed", range(60))
def test_a_correction_moves_one_result_and_can_be_changed_back(seed):
    chance, fresh = random.Random(seed), map("fresh{}".format, count())
    names = ["Sam", "Sam", "Sam", "Sammy", "Bo", "Robert", "Player 2"]

    def player(night, number):
        token = chance.choice([f"{night}-{number}", f"carried-{number}"])
        return chance.choice(names), chance.choice([0, 3, 5, 9]), token

    events = [event(night, *(player(night, n) for n in range(5))) for night in range(1, 6)]
    season = season_of("", events)
    for _ in range(12):
        before = results(season)
        assert all(len({night for night, _ in group}) == len(group) for group in before)
        assert sum(r.total for r in season.rows) == sum(p.total for e in events for p in e.players)
        place, other = chance.sample(sorted(set().union(*before)), 2)
        old, new = (next(group for group in before if at in group) for at in (place, other))
        assert results(amended(season, matching.confirm(season, place))) == before
        if chance.random() < 0.4 or old == new:
            new, amendments = frozenset(), matching.set_apart(season, place, next(fresh))
        elif place[0] in {night for night, _ in new}:
            with pytest.raises(AgainstRules, match="also played"):
                matching.same_as(season, place, other)
            continue
        else:
            amendments = matching.same_as(season, place, other)
        season, rest = amended(season, amendments), old - {place}
        assert results(season) == (before - {old, new} | {rest, new | {place}}) - {frozenset()}
        if rest:
            assert results(amended(season, matching.same_as(season, place, min(rest)))) == before


def test_erasing_changes_no_match_among_namesakes_renamed_people_and_corrections():
    for seed in range(150):
        chance = random.Random(seed)

        def player(night, number, chance=chance):
            token = chance.choice([f"{night}-{number}", f"{night}-{number}", f"carried-{number}"])
            return (
                chance.choice(["Sam", "Sam", "Sammy", "Bo", "Cy"]),
                chance.choice([0, 3, 9]),
                token,
            )

        season = season_of("", [event(n, *(player(n, p) for p in range(4))) for n in range(1, 7)])
        for night in chance.sample(range(6), 6):
            place = chance.choice(chance.choice(season.rows).person.counted).place
            if chance.random() < 0.3:
                season = amended(season, matching.set_apart(season, place, f"fresh{night}"))
            events, before = list(season.events), results(season)
            kept = links.people_to_keep(events[night], events, iter)
            nameless = [replace(p, name=f"Player {p.number}") for p in events[night].players]
            events[night] = replace(events[night], players=nameless, people=kept)
            season = season_of("", events)
            assert results(season) == before, seed


def test_a_carried_player_keeps_their_results_under_their_latest_real_name():
    assert lines(
        event(1, ("Ann", 4, "a"), ("Player 2", 2)),
        event(2, ("Ann Lee", 4, "a"), ("Player 2", 2)),
        event(3, ("Player 1", 4, "a"), ("Never came", 0)),
    ) == [(1, "Ann Lee", 12, 3, 3), (2, "Player 2", 2, 1, 0), (2, "Player 2", 2, 1, 0)]


def test_namesakes_go_by_number_and_are_flagged_until_confirmed():
    first = event(1, ("Sam", 9), ("Sam", 2), ("Bo", 1))
    season = season_of("", [first, event(2, ("Bo", 1), ("Sam", 3))])
    assert [(row.total, row.doubtful) for row in season.rows] == [(9, False), (5, True), (2, False)]
    season = amended(season, matching.confirm(season, ("2", 2)))
    assert not any(row.doubtful for row in season.rows)


def test_a_name_finds_its_owner_again_once_a_correction_is_undone():
    season = season_of("", [event(1, ("Sam", 1)), event(2, ("Sam", 2))])
    season = amended(season, matching.set_apart(season, ("2", 1), "fresh"))
    season = amended(season, matching.same_as(season, ("1", 1), ("2", 1)))
    assert lines(*season.events, event(3, ("Sam", 4))) == [(1, "Sam", 7, 3, 3)]


def test_of_unmarked_copies_the_one_with_more_scoring_counts():
    backup, whole = (
        replace(event(1, ("Ann", 4)), version=9),
        replace(event(1, ("Ann", 9)), scoring=2),
    )
    assert lines(backup, whole) == lines(whole, backup, whole) == [(1, "Ann", 9, 1, 1)]
