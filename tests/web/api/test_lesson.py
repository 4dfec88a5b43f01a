import pytest

from facilitator.angrygrams import lesson
from facilitator.event import read_event
from facilitator.languages import languages, speaking, voice_of

PAGES = lesson.pages(7)


def state(host):
    return host.do("GET /api/state")


def teach(host, presses=0):
    host.do("PATCH /api/show", slide="lesson")
    for _ in range(presses):
        host.do("POST /api/step")


def test_each_press_shows_one_idea_and_the_last_calls_the_draw(served, host):
    host.add("Ann", "Bo")
    assert "Teach the game" in host.call("GET /host").text
    teach(host)
    for number, page in enumerate(PAGES, 1):
        assert (state(host)["phase"], state(host)["lesson"]) == ("lobby", number)
        assert page.heading in host.call("GET /wall").text
        assert page.say in host.call("GET /host").text
        if number == 5:
            served.restart()
        host.do("POST /api/step")
    assert state(host) == {"phase": "draw", "round": 1, "theme": None, "seconds_left": 0}


def test_it_steps_back_and_begins_again_from_the_goal(host):
    teach(host, 2)
    host.do("POST /api/step", back=True)
    assert state(host)["lesson"] == 2
    teach(host)
    assert state(host)["lesson"] == 1
    host.do("POST /api/step", back=True)
    assert "lesson" not in state(host) and state(host)["phase"] == "lobby"


def test_the_practice_is_short_and_counts_for_nothing(host):
    host.add("Ann")
    teach(host, len(PAGES) - 1)
    assert "Practice round first" in host.call("GET /host").text
    host.do("POST /api/draw", practice=True)
    host.do("POST /api/rounds")
    assert state(host)["seconds_left"] == 120 and host.score(1, 1, "CRAB")["points"] == 0
    host.do("POST /api/rounds/1/close")
    assert "lesson" not in state(host)
    host.do("POST /api/rounds")
    assert state(host)["seconds_left"] == 420 and host.score(2, 1, "CRAB")["points"] == 4


def test_the_fight_is_played_by_people_who_are_here_and_may_be_named(host):
    host.do("POST /api/guests/names", names=["Absent Ava"])
    hidden, *_ = host.add("Hidden Hal", "Mira Patel")
    host.do(f"PATCH /api/players/{hidden}", hidden=True)
    teach(host, [page.name for page in PAGES].index("win"))
    wall = host.call("GET /wall").text
    assert "Mira Patel" in wall and "Sample Ada" in wall
    assert "Absent Ava" not in wall and "Hidden Hal" not in wall


def test_it_never_hides_a_round_or_adds_one(playing):
    playing.do("PATCH /api/plan", rounds=1)
    teach(playing)
    assert playing.call("POST /api/step").refusal == (409, "round_running")
    playing.do("POST /api/rounds/1/close")
    teach(playing, len(PAGES))
    assert state(playing)["phase"] == "standings" and "lesson" not in state(playing)


def test_a_lesson_in_a_rehearsal_ends_with_it(host):
    host.do("POST /api/rehearsal")
    teach(host, 3)
    assert state(host)["lesson"] == 4
    host.do("DELETE /api/rehearsal")
    assert "lesson" not in state(host)


@pytest.mark.parametrize("hand", [5, 6, 7])
@pytest.mark.parametrize("code", languages())
def test_the_example_can_be_played_with_the_real_deck(code, hand):
    with speaking(voice_of(code)):
        story = lesson.example(hand)
    assert len(story.challenger) == len(story.defender) == hand
    assert story.fruit[0] in story.defender and story.fruit[0] not in story.challenger
    assert (story.fruit[0] + story.challenger[:-1]).startswith(story.fruit)
    assert all(languages()[code].letters[c] for c in story.challenger + story.defender)


def test_the_practice_is_over_once_it_is_played_or_called_off(served, host):
    host.add("Ann")
    host.do("POST /api/draw", practice=True)
    assert "Round 1 of 6" in host.call("GET /wall").text
    host.do("POST /api/step", back=True)
    host.do("POST /api/rounds")
    assert state(host)["seconds_left"] == 420 and host.score(1, 1, "CRAB")["points"] == 4
    host.do("POST /api/rounds/1/close")
    host.do("POST /api/draw", practice=True)
    host.do("POST /api/rounds", on_paper=True)
    host.do("POST /api/rounds", multiplier=0)
    assert state(host)["seconds_left"] == 420
    host.do("POST /api/events", same_players=True)
    assert read_event(served.event).game.plan.rounds == 5
