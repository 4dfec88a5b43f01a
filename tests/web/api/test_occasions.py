import pytest

from facilitator.event import read_event
from facilitator.referee import library
from facilitator.settings.declared import CLASSIC_THEMES, Plan, Show


def test_an_occasion_only_sets_settings_and_another_takes_them_back(served, host):
    host.do("PATCH /api/plan", seconds=120)
    host.do("POST /api/themes", action="queue", text="Our school")
    host.do("PUT /api/occasion", occasion="school")
    event = read_event(served.event)
    ours, *dealt = event.game.plan.themes
    assert (event.game.plan.rounds, event.game.plan.seconds, ours) == (3, 120, "Our school")
    assert dealt and all("children" in library.pack_for(theme).tags for theme in dealt)
    assert served.guest().call("POST /api/players", name="Ann").refusal == (403, "no_phones")
    host.do("PATCH /api/show", phones=True)
    served.guest().add("Ann")
    for occasion in ("drop-in", "company", "club", "party"):
        host.do("PUT /api/occasion", occasion=occasion)
    event = read_event(served.event)
    themes = event.game.plan.themes
    assert event.setup.show == Show() and set(themes) == {"Our school", *CLASSIC_THEMES}
    assert event.game.plan == Plan(seconds=120, occasion="party", themes=themes)
    assert host.call("PUT /api/occasion", occasion="wake").refusal == (400, "unknown_choice")


@pytest.mark.parametrize(("first", "then"), [("de", "de"), ("en", "de")])
def test_the_clubs_season_is_taken_back_in_another_language(served, host, first, then):
    host.do("PATCH /api/plan", language=first)
    host.do("PUT /api/occasion", occasion="club")
    season = read_event(served.event).game.plan.season
    assert season and (season == "Club season") == (first == "en")
    host.do("PATCH /api/plan", language=then)
    host.do("PUT /api/occasion", occasion="party")
    assert read_event(served.event).game.plan.season == ""


def test_teams_and_points_through_the_api(served, playing):
    host, guest = playing, served.guest()
    for number, team in ((1, "Rde"), (1, "Red"), (2, "red"), (3, "Blue")):
        host.do(f"PATCH /api/players/{number}", team=team)
    host.do("POST /api/rounds/1/close")
    host.do("POST /api/rounds", multiplier=3)
    assert host.score(2, 1, "CRAB", True) == {"id": 1, "points": 24, "total": 24}
    penalty = host.do("POST /api/adjustments", player=2, points=-5, reason="Shoving")["id"]
    host.do("POST /api/adjustments", team="blue", points=10, reason="Singing")
    served.restart()

    def teams(client):
        return [
            (t["name"], t["rank"], t["score"]) for t in client.do("GET /api/standings")["teams"]
        ]

    assert teams(guest) == [("Blue", 1, 10), ("Red", 2, 9.5)]
    assert (host.standings()[2]["team"], host.standings()[2]["total"]) == ("Red", -5)
    host.do(f"DELETE /api/adjustments/{penalty}")
    host.do("PATCH /api/show", hide_totals=True)
    assert teams(guest) == [("Red", None, None), ("Blue", None, None)]
    assert teams(host) == [("Red", 1, 12), ("Blue", 2, 10)]
    (late,) = guest.add("Di")
    assert host.standings()[late]["team"] == "Blue"
    for fields, refused in [
        ({"player": 1, "points": 1000}, (400, "out_of_range")),
        ({"player": 1, "points": -1000}, (400, "out_of_range")),
        ({"player": 1, "team": "Red", "points": 1}, (400, "missing_field")),
        ({"team": "Green", "points": 1}, (404, "unknown_team")),
        ({"player": 1, "points": 1, "reason": " "}, (400, "empty_reason")),
    ]:
        assert host.call("POST /api/adjustments", **{"reason": "Why"} | fields).refusal == refused
    assert host.call(f"DELETE /api/adjustments/{penalty}").refusal == (404, "unknown_adjustment")
    host.do("POST /api/events", same_players=True)
    assert (
        teams(host) == [("Red", 1, 0), ("Blue", 1, 0)] and host.standings()[late]["team"] == "Blue"
    )


def test_a_school_wall_names_the_teams_but_not_the_last_one_nor_a_hateful_word(served, host):
    host.do("PUT /api/occasion", occasion="school")
    for number, team in zip(host.add("Ann", "Bo", "Cy"), ("Red", "Blue", "Green"), strict=True):
        host.do(f"PATCH /api/players/{number}", team=team)
    second = served.guest().call("GET /wall?page=1").text
    assert ">Blue</bdi></h1>" in second and "Bo</bdi>" in second and "Ann" not in second
    host.do("POST /api/rounds")
    host.score(1, 3, "NAZIS")
    host.score(1, 2, "EEL")
    teams = served.guest().do("GET /api/standings")["teams"]
    assert [(t["name"], t["score"]) for t in teams] == [("Green", 5), ("Red", None), ("Blue", None)]
    assert "NAZIS" not in served.guest().call("GET /wall").text
