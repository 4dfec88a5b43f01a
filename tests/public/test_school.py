"""Nothing that a school shows or prints has a masked word, a hidden name or a low rank in it."""

import re

import pytest

from facilitator.web.screens.faces import face
from tests.support import paper

NAMES = ["George Price", "Zara Khan", "Yusuf Demir", "Maya Cohen", "Ben Okoro", "Leo Last"]
LOW = [4, 5, 6]


@pytest.fixture
def school(host):
    """George leads with a masked word, Zara's name is hidden, and Leo has only a penalty."""
    host.do("PUT /api/occasion", occasion="school")
    host.add(*NAMES)
    for number, team in enumerate(["Owls", "Owls", "Foxes", "Newts", "Foxes", "Newts"], 1):
        host.do(f"PATCH /api/players/{number}", team=team)
    host.do("PATCH /api/players/2", hidden=True)
    host.do("POST /api/rounds", theme="Anything")
    for number, word in enumerate(["WANKER", "WHALE", "CRAB", "EEL", "OX"], 1):
        host.score(1, number, word)
    host.do("POST /api/adjustments", player=3, points=1, reason="Helped Zara Khan!")
    host.do("POST /api/adjustments", player=6, points=-9, reason="Biting")
    host.do("POST /api/prizes", player=4, title="Biggest wanker")
    return host


def wall(host, page=0):
    return host.call(f"GET /wall?live&page={page}").text


def row(html, number):
    """A player's row, without what is theirs alone: the name, the number and the face."""
    found = re.search(rf'(?s)<li class="player[^"]*"\s+data-key="{number}">.*?</li>', html)[0]
    return re.sub(r"(?s)<svg.*?</svg>|<bdi.*?</bdi>|\d+", "", found)


def finish(host, shows):
    host.do("POST /api/rounds/1/close")
    host.do("POST /api/finish")
    host.do("POST /api/finale", shows=shows)


def printed(host, path="/api/export"):
    return list(map(paper.text, paper.pages(host.call(f"GET {path}?format=pdf").content)))


def test_the_low_rows_are_all_alike_once_a_round_is_over(served, school):
    assert "EEL" in row(wall(school), 4) and "+" not in row(wall(school), 4)
    assert "Biting" not in wall(school) and "+2" not in wall(school)
    school.do("POST /api/rounds/1/close")
    between = wall(school, 1)
    school.do("POST /api/finish")
    school.do("POST /api/finale", shows="sheet")
    for html in (between, wall(school)):
        assert len({row(html, number) for number in LOW}) == 1
        assert "scored" in row(html, 6) and str(face(6, True, 2)) in html
    public = served.guest().standings()
    assert [public[number]["entries"] for number in LOW] == [[], [], []]
    assert public[3]["entries"][0]["points"] == 4


def test_the_open_standings_have_no_points_below_the_top(served, school):
    assert served.guest().standings()[4]["entries"][0]["points"] is None
    school.do("POST /api/adjustments", player=4, points=20, reason="Tidying")
    assert served.guest().standings()[4]["entries"][0]["points"] == 3


def test_the_sheet_slide_has_only_the_top_and_no_penalty(school):
    school.do("POST /api/rounds/1/close")
    school.do("PATCH /api/show", slide="sheet")
    shown = wall(school) + wall(school, 1)
    assert "Yusuf" in shown and "Bonuses and penalties" in shown
    assert not re.search("Maya|Ben|Leo|Biting|Zara|EEL", shown)


def test_the_last_team_is_not_on_the_podium(school):
    school.do("POST /api/adjustments", team="Newts", points=4, reason="Singing")
    finish(school, "team-1")
    assert re.findall("<bdi[^>]*>(.*?)</bdi>", wall(school)) == ["Owls"]
    assert not any("place team" in page for page in printed(school))


@pytest.mark.parametrize(
    ("words", "ranks"),
    [
        (["WHALE", "CRAB", "EEL"], [1, 2, None, None]),
        (["EEL", "COD", "RAY"], [None, None, None, None]),
    ],
)
def test_nobody_is_the_only_one_without_a_rank(served, playing, words, ranks):
    playing.add("Di")
    playing.do("PATCH /api/show", top_ranks_only=True)
    for number, word in enumerate(words, 1):
        playing.score(1, number, word)
    assert [one["rank"] for one in served.guest().standings().values()] == ranks
    finish(playing, "place-1")
    assert "Ann" in wall(playing)


def test_a_masked_word_is_neither_crowned_nor_a_best_word(playing):
    playing.do("PATCH /api/show", round_winners=True)
    playing.score(1, 1, "WANKER")
    playing.score(1, 2, "EEL")
    playing.do("POST /api/rounds/1/close")
    assert re.findall("<bdi[^>]*>(.*?)</bdi>", wall(playing)) == ["Bo", "Bo"]
    playing.do("POST /api/rounds", theme="More")
    playing.score(2, 1, "OX")
    playing.do("POST /api/rounds/2/close")
    playing.do("POST /api/finish")
    playing.do("POST /api/finale", shows="sheet")
    assert "OX" in row(wall(playing), 1) and "**" not in wall(playing)


@pytest.mark.parametrize(
    ("reason", "is_shown"),
    [
        ("Being a sh1t", False),
        ("Cy’s friend", False),
        ("Said moist", False),
        ("Cycling", True),
        ("Young’s friend", False),
        ("So young", True),
    ],
)
def test_reasons_and_prizes_are_filtered(served, playing, reason, is_shown):
    phone = served.guest()
    phone.do("POST /api/players", name="Di", this_phone=True)
    playing.do("PATCH /api/players/3", name="Cy Young", hidden=True)
    playing.do("POST /api/masks", word="moist", masked=True)
    playing.do("POST /api/adjustments", player=4, points=2, reason=reason)
    playing.do("POST /api/prizes", player=4, title=reason)
    seen = [wall(playing)]
    finish(playing, "awards")
    seen += [wall(playing), phone.call("GET /me").text]
    assert [reason in text for text in seen] == [is_shown] * 3
    assert ("is hidden" in playing.call("GET /host?tab=points").text) != is_shown


def test_paper_follows_the_room_and_the_data_stays_whole(school):
    school.do("PATCH /api/show", hide_totals=True, hide_words=True)
    recap, sheet, everyone, teams, extras, chart, *certificates = pages = printed(school)
    assert not re.search("(?i)wanker|Zara|Biting|-9", "".join(pages).replace(" ", ""))
    assert "1 George Price Owls ****** 6" in sheet and "Player 2 Owls WHALE 5" in sheet
    assert not re.search("Maya|Ben|Leo", sheet + chart + recap.partition("Awards")[0])
    assert "Leo" not in extras
    assert re.findall("Ben|George|Leo|Maya|Yusuf", everyone) == sorted(
        name.split()[0] for name in NAMES if name != "Zara Khan"
    )
    assert re.findall(r"-?\d+\.\d", teams) == ["5.5"]
    assert any("Leo Last" in page for page in certificates)
    for kind in ("csv", "json"):
        whole = school.call(f"GET /api/export?format={kind}").text
        assert all(part in whole for part in ("WANKER", "Zara Khan", "Biting", "Biggest wanker"))


def test_a_season_shows_only_its_own_top_ranks(served, school):
    finish(school, "sheet")
    school.do("PUT /api/season", name="Autumn", files=[served.event.name])
    school.do("PATCH /api/show", slide="season")
    for shown in (wall(school), *printed(school, "/api/season")):
        assert "George" in shown and "Player 2" in shown
        assert not re.search("Zara|Maya|Ben|Leo", shown)
    assert len(school.do("GET /api/season")["players"]) == 6
