"""The host hears of words that wait on a tablet for their round."""

import re

import pytest

from facilitator.event import read_event


@pytest.fixture
def holding(served, playing):
    playing.do("PATCH /api/plan", rounds=1)
    playing.do("POST /api/rounds/1/close")
    tablet = served.guest()
    tablet.do("POST /api/pair", pin=read_event(served.event).setup.pin)
    event = re.search(r'data-event="(.*?)"', tablet.call("GET /scorer").text)[1]
    return lambda held, event=event: tablet.call(f"GET /scorer?live&held_in={event}&held={held}")


def test_the_clicker_does_not_finish_past_them(playing, holding):
    holding("2:3")
    assert playing.call("POST /api/step").refusal == (409, "no_further_step")
    holding("")
    playing.do("POST /api/step")
    holding("2:1")
    assert "go back to the game and add the round" in playing.call("GET /host").text


def test_another_events_words_and_a_revoked_tablets_are_not_awaited(playing, holding):
    holding("2:3", event="another")
    assert "held-words" not in playing.call("GET /host").text
    holding("2:3")
    assert "3 words wait for round 2." in playing.call("GET /host").text
    playing.do("DELETE /api/tablets/1")
    assert "held-words" not in playing.call("GET /host").text
