import re

from facilitator.event import read_event
from facilitator.web.screens.console.page import PAGES


def current_page(host, path):
    return re.search(r"aria-current=page>(.*?)<", host.call(f"GET {path}").text)[1]


def test_every_page_is_marked_in_the_navigation_and_has_the_big_button(playing):
    for page in PAGES:
        assert 'id="next-step"' in playing.call(f"GET {page.path}").text, page.name
        assert current_page(playing, page.path) == page.label
    assert playing.call("GET /host?tab=print").headers["Location"] == "/print"


def test_the_console_opens_on_set_up_and_then_on_the_game(host):
    assert current_page(host, "/host") == current_page(host, "/host?tab=nonsense") == "Set up"
    host.do("POST /api/draw")
    assert current_page(host, "/host") == "Game"


def test_the_controls_are_for_the_host_alone(served):
    assert served.guest().call("GET /host/controls").status == 401


def test_a_false_start_is_offered_only_when_it_would_be_allowed(playing):
    assert "false start" in playing.call("GET /host").text
    playing.score(1, 1, "CRAB")
    playing.do("PATCH /api/players/1", withdrawn=True)
    assert "false start" not in playing.call("GET /host").text
    assert playing.call("POST /api/rounds/1/undo").refusal == (409, "round_has_words")


def test_a_dismissed_note_returns_when_the_word_is_ruled_on_again(served, playing):
    def noted():
        return "Ruled both ways" in playing.call("GET /host").text

    seen = [playing.score(1, 1, "SAND", themed=True)["id"], playing.score(1, 2, "SANDS")["id"]]
    playing.do("POST /api/rulings/accept", entries=seen)
    served.restart()
    third = playing.score(1, 3, "CRAB")["id"]
    assert not noted()
    playing.do(f"PATCH /api/entries/{third}", word="SAND")
    playing.do("POST /api/rulings/accept", entries=seen)
    assert noted()
    playing.do("POST /api/rulings/accept", entries=[*seen, third])
    assert not noted()
    playing.do(f"PATCH /api/entries/{third}", themed=True)
    assert noted()
    assert playing.call("POST /api/rulings/accept", entries=[99]).refusal == (404, "unknown_entry")


def test_a_pasted_list_says_what_it_left_out_and_add_still_goes_last(served, playing):
    played = playing.do("GET /api/state")["theme"]
    answer = playing.do("POST /api/themes", action="queue", text=f"- Knots\n- {played}")
    assert answer["left_out"] == [played]
    playing.do("POST /api/themes", action="add", theme="Last")
    playing.do("POST /api/themes", action="next", theme="First")
    themes = read_event(served.event).game.plan.themes
    assert (themes[:2], themes[-1]) == (["First", "Knots"], "Last")
