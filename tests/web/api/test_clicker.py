from facilitator.event import read_event


def click(host, back=False):
    host.do("POST /api/step", back=back)
    return host.do("GET /api/state")["phase"]


def test_a_clicker_steps_through_the_evening_and_back(host):
    host.add("Ann", "Bo")
    host.do("POST /api/teams/split", count=2)
    host.do("PATCH /api/plan", rounds=1)
    assert host.call("POST /api/step", back=True).refusal == (409, "no_further_step")
    assert [click(host), click(host, True), click(host)] == ["draw", "lobby", "draw"]
    assert click(host) == "play"
    host.score(1, 1, "CRAB")
    host.score(1, 2, "EEL")
    for back in (False, True):
        assert host.call("POST /api/step", back=back).refusal == (409, "round_running")
    host.do("POST /api/rounds/1/clock", action="end")
    assert [click(host), click(host, True), click(host)] == ["standings", "queue", "standings"]
    assert [click(host), click(host, True), click(host)] == ["finale", "standings", "finale"]
    places = ["second place", "the winner", "the second team", "the winning team"]
    for shown in [*places, "an award", "the final scores"]:
        assert f"Reveal {shown.replace('an ', 'the ')}" in host.call("GET /scorer").text
        click(host)
        assert f"The wall shows {shown}" in host.call("GET /host").text
    assert host.call("POST /api/step").refusal == (409, "no_further_step")


def test_only_the_hosts_browser_has_the_clicker_and_the_controls(served, host):
    guest, tablet = served.guest(), served.guest()
    tablet.call(f"GET /scorer?key={read_event(served.event).setup.scorer_key}")
    for path in ("/wall", "/scorer", "/host"):
        assert "clicker.js" in host.call(f"GET {path}").text
        for other in (guest, tablet):
            page = other.call(f"GET {path}").text
            assert "clicker.js" not in page
            assert "next-step" not in page
    assert guest.call("POST /api/step").refusal == (401, "not_signed_in")
    assert tablet.call("POST /api/step").refusal == (403, "host_only")


def test_the_next_step_says_what_rolling_will_do(playing):
    def says(text):
        return text in playing.call("GET /host/controls").text

    assert not says("olling")
    playing.do("PATCH /api/plan", rolling=True)
    assert says("Round 1 closes by itself at")
    parked = playing.do("POST /api/entries", round=1, player=1, word="EEL", parked=True)
    assert says("Rolling waits for your ruling")
    playing.do(f"DELETE /api/entries/{parked['id']}")
    playing.do("POST /api/rounds/1/close")
    assert says("Round 2 starts by itself at")
    playing.do("PATCH /api/plan", rolling=False)
    assert says("Resume rolling")
    playing.do("PATCH /api/plan", rolling=True, rounds=1)
    assert says("Rolling has stopped: round 1 is the round limit.")
    assert says("Roll on to round 6")


def test_going_back_from_a_showdowns_winner_takes_the_result_back(playing):
    playing.score(1, 1, "CRAB")
    playing.score(1, 2, "TUNA")
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/finish")
    playing.do("POST /api/finale", shows="showdown")
    playing.do("POST /api/showdown", winner=2)
    assert "Won the showdown" in playing.call("GET /api/export").text
    click(playing, True)
    assert "Showdown!" in playing.call("GET /wall").text
    assert [playing.standings()[number]["rank"] for number in (1, 2)] == [1, 1]
