"""Teams, the host's points, a school and a stall, as the wall and a phone are sent them."""

import re

import pytest

from facilitator.angrygrams.state import Adjustment, Game
from facilitator.fact import Stamp
from facilitator.public.handouts import NEWS_SECONDS, just_made


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def wall(host, page=0):
    reply = host.call(f"GET /wall?live&page={page}")
    assert reply.status == 200
    return reply.text


def listed(html):
    return re.findall(r"<bdi[^>]*>(.*?)</bdi>", html)


def own_page(phone):
    return words(phone.call("GET /me?live").text)


@pytest.fixture
def zed(served, host):
    """The phone of Zed (1), who plays with Yan (2), Bo (3) and Ann (4)."""
    phone = served.guest()
    phone.do("POST /api/players", name="Zed", this_phone=True)
    host.add("Yan", "Bo", "Ann")
    return phone


def play(host, scored, **options):
    number = host.do("POST /api/rounds", theme="Anything", **options)["round"]
    for player, word in scored.items():
        host.score(number, player, word)
    return lambda: host.do(f"POST /api/rounds/{number}/close")


def test_teams_race_and_then_have_a_podium_and_prizes(host, zed):
    for number, team in enumerate(["Owls", "Owls", "Foxes", "Foxes"], 1):
        host.do(f"PATCH /api/players/{number}", team=team)
    close = play(host, {1: "WHALE", 2: "AT", 3: "EEL"})
    assert "1 Owls 3.5 2 Foxes 1.5" in words(wall(host))
    assert wall(host).count('href="#face-team1"') == 3
    assert "Your team Owls 3.5 points 1st" in own_page(zed)
    host.do("PATCH /api/show", hide_totals=True)
    assert not re.search(r'>3\.5|class="bar"', wall(host))
    assert "3.5" not in own_page(zed)
    close()
    prize = host.do("POST /api/prizes", team="Owls", title="Loudest")
    host.do("POST /api/finish")
    host.do("POST /api/finale", shows="team-2")
    assert listed(wall(host)) == ["Foxes"]
    assert "3.5" not in own_page(zed)
    host.do("POST /api/finale", shows="team-1")
    assert "Owls 1st 3.5 points" in words(wall(host))
    assert "Loudest" not in own_page(zed)
    host.do("POST /api/finale", shows=f"prize-{prize['id']}")
    assert "Loudest Owls" in words(wall(host))
    assert "Loudest" in own_page(zed)


def test_a_penalty_shows_until_it_is_undone(host, zed):
    play(host, {1: "EEL"})()
    given = host.do("POST /api/adjustments", player=1, points=-7, reason="Biting")
    assert "Zed no. 1 −7 Biting" in words(wall(host))
    assert "Total −4" in own_page(zed)
    assert "Biting −7" in own_page(zed)
    host.do("PATCH /api/show", slide="sheet")
    assert "−7 −4" in words(wall(host))
    assert "Bonuses and penalties" in wall(host, 1)
    host.do("PATCH /api/show", hide_totals=True)
    host.do("PATCH /api/players/1", hidden=True)
    for page in (0, 1):
        assert "Penalty Biting" in words(wall(host, page))
        assert not re.search("Zed|−", wall(host, page))
    host.do(f"DELETE /api/adjustments/{given['id']}")
    assert "Biting" not in wall(host, 1) + own_page(zed)


def test_an_adjustment_is_news_for_a_while():
    given = Adjustment(1, 1, None, 5, "Helping", 0, Stamp(at=100, by="host"))
    game = Game(adjustments={1: given})
    assert just_made(game, 101) is given
    assert just_made(game, 100 + NEWS_SECONDS) is None


@pytest.mark.parametrize(
    ("multiplier", "kind", "worth"),
    [(0, "Practice round", "No points"), (3, "Triple round", "×2 ×3 = 30")],
)
def test_a_round_says_what_it_is_worth(host, zed, multiplier, kind, worth):
    host.do("PATCH /api/plan", multiplier=multiplier)
    host.do("POST /api/draw")
    assert kind in wall(host)
    play(host, {})
    host.score(1, 1, "WHALE", themed=True)
    assert kind in wall(host)
    assert ("×2 ×3 30 pts" if multiplier else "×2 0 pts") in words(wall(host))
    assert ("Takes the lead" in wall(host)) == bool(multiplier)
    assert worth in own_page(zed)


def test_without_phones_nothing_invites_one(host, zed):
    host.do("PATCH /api/show", phones=False)
    for path in ("/", "/join", "/me", "/jam"):
        assert "without phones" in zed.call(f"GET {path}").text
    shown = wall(host)
    for slide in ("howto", "jam", "game"):
        host.do("PATCH /api/show", slide=slide)
        shown += wall(host)
    play(host, {1: "EEL"})
    assert not re.search('(?i)phone|scan|class="qr"', shown + wall(host))


def test_low_ranks_cannot_be_told(host, zed):
    host.add("Cy", "Di")
    host.do("PATCH /api/show", top_ranks_only=True)
    close = play(host, {2: "SEAWEED", 5: "OYSTER", 6: "WHALE", 3: "CRAB", 1: "EEL", 4: "AT"})
    assert listed(wall(host)) == ["Yan", "Cy", "Di", "Ann", "Bo", "Zed"]
    assert wall(host).count('class="total"') == 3
    assert "6th" not in wall(host)
    assert not re.search("Total|5th", own_page(zed))
    close()
    close = play(host, {1: "OYSTER"})
    close()
    assert "Climbed the most places" in wall(host)
    host.do("POST /api/finish")
    host.do("POST /api/finale", shows="award-comeback")
    assert "5th" not in own_page(zed) + wall(host)
    assert "Best comeback" in own_page(zed)


def test_a_stall_crowns_each_round_and_lists_who_is_there(host, zed):
    host.do("PUT /api/occasion", occasion="drop-in")
    play(host, {1: "SEAWEED"})()
    play(host, {2: "EEL"})()
    play(host, {2: "CRAB", 3: "TIDE"})()
    assert listed(wall(host)) == ["Yan", "Bo", "Zed", "Yan", "Bo", "Yan"]
    assert "Round winners" in wall(host)
    assert "The next round starts in 1:" in words(wall(host))
    assert listed(wall(host, 1)) == ["Yan", "Bo"]
    assert "You are resting" in own_page(zed)
    host.do("PATCH /api/plan", rounds=3)
    assert 'data-next="limit"' in wall(host)
    host.do("POST /api/finish")
    host.do("POST /api/finale", shows="sheet")
    assert len(listed(wall(host))) == 4
