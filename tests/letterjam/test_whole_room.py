import re

import pytest

from scripts.sample_phones import join
from tests.support import paper
from tests.support.jam_tables import in_play, lay_out, pass_word, seated

STEP = "POST /api/jam/session/step"
WORDS = {"length": 5, "words": ["house", "train", "garden"], "explain": True}


def room(served, with_phones, without=0, **options):
    """Gives each table's code, and the phones at it."""
    phones = {n: join(served.guest(), f"Sample {n}") for n in range(1, with_phones + 1)}
    served.host.add(*(f"Paper {n}" for n in range(without)))
    tables = served.host.do("POST /api/jam/session", length=5, **options)["tables"]
    return {t["code"]: [phones[n] for n in t["players"] if n in phones] for t in tables}


def started(served, *size, **options):
    tables = room(served, *size, **options)
    served.host.do(STEP, does="start")
    for code, phones in tables.items():
        for phone in phones:
            pass_word(phone, code)
    return tables


def wall(served):
    return served.guest().call("GET /wall?live").text


@pytest.mark.parametrize("count", [3, 6, 7, 13, 14, 25])
def test_everyone_present_is_dealt_into_even_tables(host, count):
    *here, gone = host.add(*(f"Sample {n}" for n in range(count + 1)))
    host.do(f"PATCH /api/players/{gone}", withdrawn=True)
    host.call("POST /api/guests", "Not Come")
    reply = host.call("POST /api/jam/session", length=4)
    sizes = [len(table["players"]) for table in reply.json["tables"]]
    assert reply.status == 201 and 3 <= min(sizes) >= max(sizes) - 1 <= 5
    assert sorted(n for table in reply.json["tables"] for n in table["players"]) == here


def test_the_host_adjusts_the_tables_and_phones_follow(served, host):
    (first, (phone, *_)), (second, _) = room(served, 7).items()
    assert "go to table 1" in phone.call("GET /me").text
    assert phone.call(f"POST /api/jam/tables/{first}/moves", move="deal").refusal == (
        409,
        "host_leads",
    )
    number = phone.do("POST /api/players", name="Anyone", this_phone=True)["number"]
    host.do("POST /api/jam/session/seats", player=number, table=2)
    assert phone.call(f"GET /jam/{first}").headers["Location"] == f"/jam/{second}"
    (late,) = host.add("Late")
    host.do("POST /api/jam/session/seats", player=late, table=3)
    assert host.call(STEP).refusal == (409, "too_few_players")
    host.do("POST /api/jam/session/seats", player=late, table=1)
    assert host.call(f"PATCH /api/jam/tables/{first}", on_paper=False).refusal == (409, "no_phone")
    host.do(STEP, does="start")
    assert host.call(STEP, does="start").refusal == (409, "stale_move")
    assert host.call("POST /api/jam/session", length=5).refusal == (409, "session_started")


def test_seats_follow_the_players_until_the_start(served, host):
    (code,) = room(served, 0, 5)
    served.guest().do(f"POST /api/jam/tables/{code}/seats", name="Visitor")
    (table,) = host.do("POST /api/jam/session", length=5)["tables"]
    host.do("PATCH /api/players/1", withdrawn=True)
    host.do("DELETE /api/players/2")
    host.do("POST /api/players/3/merge", into=4)
    names = host.do(f"GET /api/jam/tables/{table['code']}")["names"]
    assert sorted(names) == ["Paper 3", "Paper 4", "Visitor"]
    assert "Ask the host for a table" in join(served.guest(), "Late").call("GET /me").text
    host.do(STEP, does="start")
    host.do(STEP, does="time")  # for a room that is all on paper


def test_a_table_that_plays_on_gives_up_its_number(served, host):
    ((code, (ann, *_)),) = started(served, 3).items()
    host.do("DELETE /api/jam/session")
    assert ann.do(f"GET /api/jam/tables/{code}")["table"]["number"] == 0
    assert host.call("POST /api/jam/session", length=5).refusal == (409, "too_few_players")


def test_at_time_up_a_table_finishes_its_clue(served, host):
    (first, (ann, bo, *_)), (second, (cy, *_)) = started(served, 8, minutes=1).items()
    moves = f"POST /api/jam/tables/{first}/moves"
    ann.do(moves, move="propose", cards=["1.0", "2.0"], confirm=True)
    assert host.call("POST /api/step").refusal == (409, "no_further_step")
    served.let_pass(60)
    assert cy.do(f"GET /api/jam/tables/{second}")["table"]["stage"] == "final"
    assert bo.call(moves, move="propose", cards=["0.0", "2.0"], confirm=True).refusal == (
        409,
        "time_up",
    )
    ann.do(moves, move="give-clue", clues=0)
    assert ann.do(f"GET /api/jam/tables/{first}")["table"]["stage"] == "final"


def test_tables_rank_by_points_each_and_go_home_on_paper(served, host):
    (big, five), (lost, others), (on_paper, _) = started(served, 9, 4).items()
    host.do("PUT /api/season", name="Winter", files=[served.event.name])
    lay_out(served, big, five)
    lay_out(served, lost, others, wild="Q")
    assert five[0].call(f"POST /api/jam/tables/{big}/moves", move="reveal").status == 409
    game = {
        "length": 5,
        "words": ["house", "train", "plant", "zebra"],
        "greens": 6,
        "table": on_paper,
    }
    assert five[0].call("POST /api/jam/scores", **game).refusal == (403, "not_seated")
    host.do("POST /api/jam/scores", **game)
    assert host.call("POST /api/jam/scores", **game).refusal == (409, "already_scored")
    assert "ZEBRA" not in wall(served) and 'class="tile' not in wall(served)
    assert "Paper 0" not in five[0].call("GET /jam").text  # as a record, before it is turned
    host.do("POST /api/masks", word="zebra", masked=True)
    for shown in ("16.2 each", "No win", "*****", "Table 3 wins!"):  # 81 for five, and 66 for four
        host.do("POST /api/step")
        assert shown in wall(served)
    assert re.findall(r"Table \d", wall(served).partition("places")[2]) == ["Table 1", "Table 3"]
    overrule = others[0].call(
        f"POST /api/jam/tables/{lost}/moves", move="overrule", seat=0, real=True
    )
    assert overrule.refusal == (409, "host_leads")
    assert host.call("POST /api/step").refusal == (409, "no_further_step")
    served.restart()
    host.do("POST /api/step", back=True)
    assert "16.5 each" in wall(served)
    host.do("POST /api/step"), host.do(STEP, does="end")
    assert "Paper 0" in wall(served) and "4 players, 5 letters" in wall(served)  # a record

    recap, table, *certificates = map(
        paper.text, paper.pages(host.call("GET /api/export?format=pdf").content)
    )
    assert table.index("Table 3") < table.index("Table 1") < table.index("Table 2")
    assert "Letter Jam winner" in recap and "Nobody" not in recap
    assert "ZEBRA" not in "".join([recap, table, *certificates])
    assert ["Letter Jam winner" in page for page in certificates] == [True] * 4
    assert [game["score"] for game in host.do("GET /api/season")["jam"]] == [66, 81]
    assert "16.5" in paper.text(paper.pages(host.call("GET /api/season?format=pdf").content)[-1])


@pytest.mark.parametrize("by", ["host", "leaver", "the others"])
def test_a_dropped_seat_leaves_its_cards_and_the_game_is_scored(served, host, by):
    code, (ann, bo, cy), moves = in_play(served)
    ann.do(moves, move="propose", cards=["1.0", "1.1"], confirm=True)
    if by == "host":
        host.do(f"DELETE /api/jam/tables/{code}/seats/1")
    elif by == "leaver":
        bo.do(moves, move="leave")
    else:
        ann.do(moves, move="drop", seat=1)
        assert bo.do(f"GET /api/jam/tables/{code}")["place"] == 1
        cy.do(moves, move="drop", seat=1)
    assert "seats" not in bo.do(f"GET /api/jam/tables/{code}")
    assert ann.do(f"GET /api/jam/tables/{code}")["seats"][0]["withdrawn"] == "helps_nobody"
    ann.do(moves, move="propose", cards=["1.0", "2.1"], confirm=True)
    lay_out(served, code, [ann, cy])
    ann.do(moves, move="reveal")
    (game,) = host.do("GET /api/jam/scores")["games"]
    assert (game["score"], game["names"]) == (35, ["Ann", "Cy"])
    ann.do(moves, move="overrule", seat=2, real=False)
    assert host.do("GET /api/jam/scores")["games"][0]["overruled"]
    assert all(
        "overruled" in page.text
        for page in (cy.call(f"GET /jam/{code}"), host.call("GET /host?tab=jam"))
    )


def test_the_laptop_makes_a_leavers_word_and_one_player_is_no_game(served, host):
    code, (ann, bo, cy) = seated(served, "Ann", "Bo", "Cy")
    moves = f"POST /api/jam/tables/{code}/moves"
    ann.do(moves, move="deal")
    pass_word(ann, code), pass_word(cy, code)
    bo.do(moves, move="leave")
    assert len(cy.do(f"GET /api/jam/tables/{code}")["own"]) == 5
    cy.do(moves, move="leave")
    assert "Too few players" in ann.call(f"GET /jam/{code}").text
    assert host.do("GET /api/jam/scores")["games"] == []


def test_a_paper_game_is_saved_once_and_corrected_by_whoever_entered_it(served, host):
    ann, bo = served.guest(), served.guest()
    ann.call("GET /jam/paper"), bo.call("GET /jam/paper")
    lost = WORDS | {"words": ["house", "xqzzy"], "allow": [], "greens": 1}
    ann.do("POST /api/jam/scores", **lost)
    assert bo.call("POST /api/jam/scores", **lost).refusal == (409, "already_scored")
    ann.do("POST /api/jam/scores", **WORDS, greens=1)
    (offer,) = ann.call("POST /api/jam/scores", **WORDS, greens=4).json["error"]["choices"]
    assert bo.call("POST /api/jam/scores", **WORDS, greens=4, **offer["fields"]).status == 403
    assert ann.do("POST /api/jam/scores", **WORDS, greens=4, **offer["fields"])["game"] == 2
    assert [game["score"] for game in host.do("GET /api/jam/scores")["games"]] == [50, None]
    tie = bo.do("POST /api/jam/scores", **WORDS | {"words": ["mouse", "brain", "window"]}, greens=4)
    assert "tied the record" in bo.call(f"GET /jam/paper?game={tie['game']}").text


@pytest.mark.parametrize("setting", [{"phones": False}, {"jam_players_only": True}])
def test_the_host_can_always_score_paper(served, host, setting):
    host.do("PATCH /api/show", **setting)
    assert 'id="paper"' in host.call("GET /jam/paper").text
    assert 'id="paper"' not in served.guest().call("GET /jam/paper").text
    host.do("POST /api/jam/scores", **WORDS, greens=0)


def test_an_earlier_night_is_listed_and_its_phones_are_told(served, host):
    code, (ann,) = seated(served, "Ann")
    host.do("POST /api/jam/scores", **WORDS, greens=0, names=["Zed", "Shit", ""])
    host.do("POST /api/events")
    assert f"Table {code} has closed" in ann.call(f"GET /jam/{code}").text
    listed = host.call("GET /host?tab=events").text
    assert "· 1 game of Letter Jam" in listed and "leaves the history and the records" in listed
    lobby = ann.call("GET /jam").text
    assert "Zed" in lobby and "Shit" not in lobby


def test_the_last_to_leave_lands_in_the_lobby(served):
    code, (ann,) = seated(served, "Ann")
    ann.do(f"POST /api/jam/tables/{code}/moves", move="leave")
    assert ann.call(f"GET /jam/{code}").headers["Location"] == "/jam"
