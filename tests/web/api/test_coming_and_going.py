"""Coming and going changes nobody else's score."""

import re
import shutil
import time
from pathlib import Path

import pytest

from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.angrygrams.rounds import rolling
from facilitator.angrygrams.rounds.facts import RoundClosed, RoundStarted
from facilitator.event.creation import as_records, create_event
from facilitator.event.writer import Writer
from facilitator.fact import Stamp
from facilitator.storage.log import Answer
from tests.support.event_files import FIXTURES
from tests.support.in_process import InProcess
from tests.support.paper import pages, text


def scores(host):
    return {team["name"]: team["score"] for team in host.do("GET /api/standings")["teams"]}


def join(served, name, **fields):
    phone = served.guest()
    return phone, phone.do("POST /api/players", name=name, this_phone=True, **fields)["number"]


def play(host, words, multiplier=1):
    number = host.do("POST /api/rounds", multiplier=multiplier)["round"]
    for player, word in words.items():
        host.score(number, player, word, themed=True)
    host.do(f"POST /api/rounds/{number}/close")


@pytest.fixture
def red_ahead(host):
    """Red (1 and 2) has 12.0, and Blue (3, 4 and 5) 10.0. No. 6, of Red, has not come."""
    names, teams = (
        ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"],
        ["Red", "Red", "Blue", "Blue", "Blue", "Red"],
    )
    host.do("POST /api/guests/names", names=names, teams=teams)
    play(host, {1: "oyster", 2: "oyster", 3: "whale", 4: "whale", 5: "whale"})
    assert scores(host) == {"Red": 12, "Blue": 10}
    return host


def test_nothing_that_a_guest_does_changes_a_finished_game(served, red_ahead):
    host = red_ahead
    wordless, _ = join(served, "Gus")
    host.do("POST /api/adjustments", player=6, points=-3, reason="Late")
    host.do("PATCH /api/players/6", withdrawn=True)
    play(host, {1: "eel", 2: "eel"})
    host.do("POST /api/finish")
    before = [host.call(f"GET /api/export?format={kind}").content for kind in ("json", "csv")]
    late, _ = join(served, "Passer-by")
    assert "Passer-by" in late.call("GET /me").text
    join(served, "Flo", number=40)
    join(served, "Ann", number=1, another=True)
    wordless.do("DELETE /api/me")
    assert [host.call(f"GET /api/export?format={k}").content for k in ("json", "csv")] == before


def test_someone_who_came_too_late_plays_if_the_game_goes_on(served, red_ahead):
    red_ahead.do("POST /api/finish")
    _, number = join(served, "Passer-by")
    assert number not in red_ahead.standings()
    red_ahead.do("DELETE /api/finish")
    assert red_ahead.standings()[number]["team"] == "Red"


def test_a_latecomer_and_a_leaver_count_in_the_rounds_that_they_were_there_for(served, red_ahead):
    host = red_ahead
    _, late = join(served, "Gus")
    host.do("PATCH /api/players/5", withdrawn=True)
    assert host.standings()[late]["team"] == "Red" and scores(host) == {"Red": 12, "Blue": 10}
    play(host, {1: "eel", 2: "eel", 3: "crab", 4: "crab"})
    assert scores(host) == {"Red": 12 + 12 / 3, "Blue": 10 + 16 / 2}


def test_someone_who_plays_only_the_practice_is_in_no_mean(host):
    host.do("POST /api/guests/names", names=["Ann", "Bo"], teams=["Red", "Red"])
    play(host, {1: "eel", 2: "eel"}, multiplier=0)
    host.do("PATCH /api/players/2", withdrawn=True)
    play(host, {1: "whale"})
    host.do("POST /api/adjustments", player=1, points=3, reason="Hat")
    assert scores(host) == {"Red": 13}


def test_a_paper_sheet_typed_in_afterwards_counts_a_player_from_their_first_word(host):
    host.do("POST /api/guests/names", names=["Ann", "Bo"], teams=["Red", "Red"])
    for _ in range(2):
        host.do("POST /api/rounds", on_paper=True)
    for played, player in [(1, 1), (1, 2), (2, 1)]:
        host.score(played, player, "crab")
    assert scores(host) == {"Red": 4 + 4 / 2}


def test_rounds_of_an_older_format_keep_their_reckoning(tmp_path):
    """Blue's Sample Cy, and a latecomer, in a file from 1.1."""
    with InProcess(Path(shutil.copy(FIXTURES / "format-3.angrygrams", tmp_path))) as served:
        assert (before := scores(served.host)) == {"Red": 15, "Blue": 0}
        served.host.do("PATCH /api/show", phones=True)
        join(served, "Passer-by")
        assert scores(served.host) == before
        served.restart()
        assert scores(served.host) == before


def test_teams_that_would_look_level_get_more_decimals_everywhere(served, host):
    names, teams = [f"Sample {n}" for n in range(16)], ["Red"] * 8 + ["Blue"] * 7 + ["Gold"]
    host.do("PATCH /api/plan", everyone_present=True)
    host.do("POST /api/guests/names", names=names, teams=teams)
    play(host, {16: "at"})
    for player, points in [(1, 83), (9, 73)]:
        host.do("POST /api/adjustments", player=player, points=points, reason="Quiz")
    assert scores(host) == {"Blue": 10.43, "Red": 10.38, "Gold": 4.0}
    phone, _ = join(served, "Sample 0")
    assert "10.38" in phone.call("GET /me").text
    shown = [host.call(f"GET {page}").text for page in ("/host?tab=teams", "/wall?page=1")]
    shown.append(host.call("GET /api/export?format=csv").text)
    shown.append(" ".join(map(text, pages(host.call("GET /api/export?format=pdf").content))))
    host.do("POST /api/finish")
    host.do("POST /api/finale", shows="team-1")
    for place in (*shown, host.call("GET /wall").text):
        assert (
            "10.43" in place
            and "10.38" in place
            and not re.search(r"[>, ]4\.00[<,\s]", re.sub("<svg.*?</svg>", "", place))
        )


@pytest.mark.parametrize("route", ["entries", "changes", "offer"])
def test_a_word_scored_for_a_merged_number_goes_back_with_it(served, playing, route):
    phone, number = join(served, "Robert")
    playing.do(f"POST /api/players/{number}/merge", into=2)
    if route == "entries":
        playing.score(1, number, "crab")
    else:
        phone.do("POST /api/offers", word="crab" if route == "offer" else "")
        change = {"round": 1, "player": 2 if route == "offer" else number, "now": {"word": "crab"}}
        playing.do("POST /api/entries/changes", changes=[change])
    playing.do("PATCH /api/entries/1", word="crabs")
    playing.do("POST /api/adjustments", player=number, points=3, reason="Hat")
    playing.do(f"DELETE /api/players/{number}/merge")
    assert [playing.standings()[n]["total"] for n in (2, number)] == [0, 8]


@pytest.mark.parametrize(("undone", "totals"), [(False, [0, 4]), (True, [3, 0])])
def test_a_word_replaced_under_a_merged_number_is_that_numbers_until_undone(
    playing, undone, totals
):
    playing.score(1, 2, "eel")
    playing.do("POST /api/players/3/merge", into=2)
    for was, now in [("EEL", "CRAB"), ("CRAB", "EEL")][: 1 + undone]:
        change = {"round": 1, "player": 3, "was": {"word": was}, "now": {"word": now}}
        playing.do("POST /api/entries/changes", changes=[change])
    playing.do("DELETE /api/players/3/merge")
    assert [playing.standings()[n]["total"] for n in (2, 3)] == totals


@pytest.mark.parametrize("guest", ["Jon Smyth", "John Smith"])
@pytest.mark.parametrize("team", ["Sails", "Sales"])
def test_a_renamed_guest_or_team_is_already_here(host, guest, team):
    host.call("POST /api/guests", "Name,Team\nJon Smyth,Sails\nAnn Lee,Legal\nBo Ito,Sails")
    host.do("PATCH /api/players/1", name="John Smith")
    host.do("PATCH /api/teams/1", name="Sales")
    for _ in ("tonight", "next time"):
        listed = f"Name,Team\n{guest},{team}\nAnn Lee,Legal\nBo Ito,{team}"
        answer = host.call("POST /api/guests", listed).json
        assert (answer["added"], answer["already_here"], answer["moved"]) == (0, 3, 0)
        assert sorted(scores(host)) == ["Legal", "Sales"]
        host.do("POST /api/events", same_players=True)


def test_a_name_that_went_to_another_guest_still_counts_both(host):
    host.do("POST /api/guests/names", names=["Ann", "Bo"])
    host.do("PATCH /api/players/2", name="Cy")
    host.do("PATCH /api/players/1", name="Bo")
    for names, added in [(["Bo", "Ann"], 0), (["Bo", "Cy"], 0), (["Ann", "Bo", "Cy"], 1)]:
        assert host.do("POST /api/guests/names?preview", names=names)["added"] == added


def test_an_opened_stall_waits_for_the_host(served, host):
    host.do("PUT /api/occasion", occasion="drop-in")
    host.do("POST /api/rounds", on_paper=True)
    old = Path(host.do("POST /api/events")["previous"]).name
    host.do("POST /api/events/open", file=old)
    host.do("PATCH /api/plan", break_seconds=1)
    host.do("POST /api/erase")  # which builds the event afresh
    assert "Its rounds wait until you resume them" in host.call("GET /host").text
    served.restart()
    assert "Its rounds wait until you resume them" in host.call("GET /host").text
    assert "next-up" not in host.call("GET /wall").text
    host.do("PATCH /api/plan", rolling=True)
    assert "Its rounds wait" not in host.call("GET /host").text


@pytest.mark.parametrize(("minutes_ago", "step"), [(5, "start"), (7 * 24 * 60, None)])
def test_a_stall_rolls_on_after_a_restart_but_not_a_week_later(tmp_path, minutes_ago, step):
    path, then = tmp_path / "stall.angrygrams", time.time() - 60 * minutes_ago
    create_event(path)
    played = [
        PlanChanged({"rolling": True}),
        RoundStarted("Something hot", then - 300, then),
        RoundClosed(),
    ]
    first = Writer(path)
    first.log.append(as_records(played, Stamp(then, "host")), None, Answer(200, {}))
    first.close()
    again = Writer(path)
    assert rolling.due(again.event.game, again.clock.now()) == step
    again.close()


@pytest.mark.parametrize("name", ["Flo", "Gus"])
def test_this_isnt_me_leaves_closed_rounds_alone(served, red_ahead, name):
    phone, _ = join(served, name)
    play(red_ahead, {1: "oyster", 2: "oyster", 3: "whale", 4: "whale", 5: "whale"})
    before = scores(red_ahead)
    assert before != {"Red": 24, "Blue": 20}
    phone.do("DELETE /api/me")
    assert scores(red_ahead) == before
    play(red_ahead, {1: "oyster", 2: "oyster", 3: "whale", 4: "whale", 5: "whale"})
    assert scores(red_ahead) == {"Red": before["Red"] + 12, "Blue": before["Blue"] + 10}


def test_reopening_a_round_counts_nobody_who_came_in_the_break(served, red_ahead):
    join(served, "Flo")
    for action in ("reopen", "close"):
        red_ahead.do(f"POST /api/rounds/1/{action}")
        assert scores(red_ahead) == {"Red": 12, "Blue": 10}


def test_a_latecomers_bonus_stays_with_the_team_when_they_leave(served, red_ahead):
    join(served, "Flo")
    red_ahead.do("POST /api/adjustments", player=6, points=4, reason="Hat")
    red_ahead.do("PATCH /api/players/6", withdrawn=True)
    play(red_ahead, {})
    assert scores(red_ahead) == {"Red": 14, "Blue": 10}
