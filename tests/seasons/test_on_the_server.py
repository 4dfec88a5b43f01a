"""Seasons on the real server, over a folder of event files."""

import csv
import json
import re
import shutil
from html import unescape
from urllib.parse import quote

import pytest

from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.event import read_event
from facilitator.event.creation import create_event
from facilitator.storage import files
from tests.support import paper
from tests.support.club import club_night

NAME = "Tea & Tiles"
FILES = ["one.angrygrams", "two.angrygrams"]


@pytest.fixture
def club(served):
    folder = served.event.parent
    club_night(folder / FILES[0], {"Ann": "WHALE", "Bo": "EEL", "=1+1": "OX"})
    club_night(folder / FILES[1], {"Bob": "DOLPHIN", "ann": "COD"})
    served.host.do("PUT /api/season", name=NAME, files=[*FILES, served.event.name])
    return served.host


def table(host, name=NAME):
    players = host.do(f"GET /api/season?name={quote(name)}")["players"]
    return [tuple(player.values()) for player in players]


def on_wall(served):
    rows = re.findall(
        r'<li class="player.*?</li>', served.guest().call("GET /wall").text, re.DOTALL
    )
    return [" ".join(unescape(re.sub(r"<small>.*?</small>|<.*?>", " ", r)).split()) for r in rows]


def test_the_console_and_the_command_agree_in_every_format(club, served, angrygrams, tmp_path):
    expected = [("Ann", 1, 8, 2, 1), ("Bob", 2, 7, 1, 1), ("Bo", 3, 3, 1, 0), ("=1+1", 4, 2, 1, 0)]
    assert table(club) == expected
    shutil.copy(tmp_path / FILES[0], tmp_path / "copy.angrygrams")
    assert table(club) == expected
    assert "counted once" in angrygrams("season", *FILES, "copy.angrygrams", "--out", "s.json")
    written = json.loads((tmp_path / "s.json").read_bytes())
    assert (written["name"], [tuple(p.values()) for p in written["players"]]) == (NAME, expected)
    sheet = club.call("GET /api/season?format=csv").content.decode("utf-8-sig")
    assert list(csv.reader(sheet.splitlines()))[-1] == ["4", "'=1+1", "2", "1", "0"]
    (page,) = paper.pages(club.call("GET /api/season?format=pdf").content)
    assert NAME in paper.text(page)
    assert "1 Ann 2 1 8 2 Bob 1 1 7" in paper.text(page)
    assert "own file" in angrygrams("season", *FILES, "--out", FILES[1], fails=True)
    assert "no event file" in angrygrams("season", FILES[0], "lost.angrygrams", fails=True)
    assert served.guest().call("GET /api/season").status == 401


def test_hundreds_of_people_print_on_several_pages(angrygrams, tmp_path):
    names = [f"Maria Fernanda de la Cruz {number:03}" for number in range(300)]
    club_night(tmp_path / "big", dict.fromkeys([*names, "Zed 🎉"], "EEL"))
    create_event(tmp_path / "empty", facts=[PlanChanged({"title": "Unplayed"})])
    assert "No font" in angrygrams("season", "big", "empty", "--out", "season.pdf")
    pages = paper.pages((tmp_path / "season.pdf").read_bytes())
    assert re.findall(r"Maria \D+\d{3}", " ".join(map(paper.text, pages))) == names
    assert min(paper.margins(pages[0])) >= 10


def test_events_move_between_seasons_which_can_be_renamed_and_removed(club, tmp_path):
    def put(**fields):
        return club.call("PUT /api/season", **fields)

    (tmp_path / "torn.angrygrams").write_bytes(b"torn")
    assert put(name=NAME, was="", files=FILES).refusal == (409, "season_exists")
    assert put(name="B", files=[]).refusal == (400, "no_events")
    assert put(name="B", was="Gone", files=FILES).refusal == (404, "unknown_season")
    assert put(name="B", files=[FILES[0], "../x"]).refusal == (404, "unknown_event")
    assert put(name="B", files=[FILES[0], "torn.angrygrams"]).refusal == (400, "unreadable_event")
    assert len(table(club)) == 4
    club.do("PUT /api/season", name="B", files=FILES[1:])
    assert (len(table(club)), len(table(club, "B"))) == (3, 2)
    club.do("PATCH /api/show", slide="season", season="B")
    club.do("PUT /api/season", name="Spring", was="B", files=FILES[1:])
    assert "Spring" in club.call("GET /wall").text
    club.do("PUT /api/season", name="Spring", files=[])
    assert club.call("GET /api/season?name=Spring").refusal == (404, "unknown_season")
    assert club.call("PATCH /api/show", season="Spring").refusal == (404, "unknown_season")


def test_a_correction_lasts_and_can_be_changed_back(club, served):
    def match(**fields):
        return club.call("POST /api/season/match", **fields)

    events, before = club.do("GET /api/season")["events"], table(club)
    one, two = (event["id"] for event in events if event["title"] in ("one", "two"))
    clash = match(action="same", result=f"{one}-2", **{"as": f"{two}-2"})
    assert clash.refusal == (409, "both_played")
    assert match(action="apart", result=f"{one}-9").refusal == (404, "unknown_player")
    assert match(action="same", result=f"{two}-1", **{"as": f"{one}-2"}).status == 200
    served.restart()
    assert table(club)[0] == ("Bob", 1, 10, 2, 1)
    assert match(action="apart", result=f"{two}-1").status == 200
    assert table(club) == before


def test_the_wall_gives_away_no_secret_of_the_served_event(club, served):
    club.add("Bo", "Ann")
    club.do("POST /api/rounds", theme="Something heavy")
    club.score(1, 1, "MAMMOTH")
    club.do("POST /api/rounds/1/close")
    club.do("PATCH /api/show", slide="season")
    assert on_wall(served)[0] == "1 Bo 2 10"
    club.do("PATCH /api/show", hide_totals=True)
    club.do("PATCH /api/players/2", hidden=True)
    earlier = ["1 Player 2 2 1 8", "2 Bob 1 1 7", "3 Bo 1 3", "4 =1+1 1 2"]
    assert on_wall(served) == earlier
    club.do("PATCH /api/show", hide_totals=False)
    club.do("POST /api/finish")
    club.do("PATCH /api/show", slide="season")
    assert on_wall(served) == earlier
    club.do("POST /api/finale", step=1)
    club.do("PATCH /api/show", slide="season")
    assert on_wall(served)[0] == "1 Bo 2 1 10"


def test_an_unfinished_event_gives_no_win_anywhere(playing, served, angrygrams):
    playing.score(1, 2, "CRAB")
    playing.do("PUT /api/season", name=NAME, files=[served.event.name])
    kept = playing.do("POST /api/events")["previous"]
    playing.do("PATCH /api/show", slide="season")
    assert table(playing) == [("Bo", 1, 4, 1, 0)] and on_wall(served) == ["1 Bo 1 4"]
    assert [row["winners"] for row in playing.do("GET /api/events")["events"]] == [[], []]
    assert "won by" not in playing.call("GET /host?tab=events").text
    assert "not finished" in playing.call("GET /host?tab=season").text
    printed = angrygrams("season", kept)
    assert '1,"Bo",4,1,0' in printed and "is not finished" in printed


def test_a_new_club_night_goes_on_with_the_folders_season(club, served):
    def season():
        return read_event(served.event).game.plan.season

    club.do("POST /api/events")
    for occasion, expected in (("club", NAME), ("party", ""), ("club", NAME)):
        club.do("PUT /api/occasion", occasion=occasion)
        assert season() == expected
    assert "Which season?" not in club.call("GET /host").text
    club.do("PUT /api/season", name="Juniors", files=FILES[:1])
    assert "Which season?" in club.call("GET /host").text
    club.do("PUT /api/occasion", occasion="club", season="Juniors")
    assert season() == "Juniors"


def test_a_season_with_one_file_in_use_is_not_saved_at_all(club, tmp_path):
    before = table(club)
    with files.lock(tmp_path / FILES[1]):
        refused = club.call("PUT /api/season", name="New", was=NAME, files=FILES)
    assert refused.refusal == (409, "already_served")
    assert table(club) == before and not files.drafts_in(tmp_path)


@pytest.mark.parametrize("change", ["swap numbers", "merge", "give the number to a newcomer"])
def test_an_erased_nights_points_stay_with_the_person(club, change):
    club.add("Ann", "Bo")
    club.do("POST /api/rounds")
    club.score(1, 1, "OX")
    for file in FILES:
        club.do("POST /api/erase", file=file)
    before = table(club)
    assert before[0] == ("Ann", 1, 10, 3, 1)
    if change == "swap numbers":
        for number, to in [(1, 9), (2, 1), (9, 2)]:
            club.do(f"PATCH /api/players/{number}", number=to)
    elif change == "merge":
        club.do("POST /api/players/1/merge", into=club.add("Ann")[0])
    else:
        club.do("DELETE /api/players/2")
        club.score(1, club.add("Dmitri")[0], "OX")
        assert ("Dmitri", 4, 2, 1, 0) in table(club)
    assert table(club)[:2] == before[:2]


def test_a_hidden_name_stays_hidden_once_its_night_is_erased(club, served):
    club.do("POST /api/events/open", file=FILES[1])
    club.do("PATCH /api/players/2", hidden=True)
    club.do("POST /api/events")
    club.do("PATCH /api/show", slide="season")
    club.do("POST /api/erase", file=FILES[1])
    assert table(club)[0][0] == "Ann" and "Player 1" in on_wall(served)[0]
