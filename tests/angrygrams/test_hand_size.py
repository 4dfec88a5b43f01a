"""Too few letters: a smaller hand, or some more written out."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.angrygrams import letters
from facilitator.event import read_event
from facilitator.settings.declared import Plan


def test_a_class_of_thirty_with_two_sets_has_two_ways_on(host):
    host.add(*(f"Sample Child {n}" for n in range(30)))
    offered = host.call("GET /host/controls").text
    assert "Play with 6 cards each" in offered and "Write 14 letters on sticky notes" in offered
    notes = re.findall(r'"tile"[^>]*>(\w)</span> × (\d+)', offered)
    assert sum(int(count) for _, count in notes) == 14
    assert 5 <= sum(int(count) for letter, count in notes if letter in "AEIOU") <= 7
    for way, back in (({"hand": 6}, {"hand": 7}), ({"extra_letters": 14}, {})):
        host.do("PATCH /api/plan", **way)
        assert "Too few letters" not in host.call("GET /host/controls").text
        host.do("PATCH /api/plan", **back)
    host.add("Sample Latecomer")
    assert "Write 7 letters" in host.call("GET /host/controls").text


@given(st.integers(29, 200), st.integers(1, 30))
def test_letters_written_twice_over_are_those_for_everyone_at_once(first, more):
    before = letters.shortage(Plan(), first, letters.SET)
    after = letters.shortage(Plan(extra_letters=before.extra_letters), first + more, letters.SET)
    assert after.to_write.total() == 7 * more
    at_once = letters.shortage(Plan(), first + more, letters.SET)
    assert before.to_write + after.to_write == at_once.to_write


@pytest.mark.parametrize("hand", [4, 8])
def test_a_hand_is_five_to_seven(host, hand):
    assert host.call("PATCH /api/plan", hand=hand).refusal == (400, "out_of_range")


def test_a_round_with_words_keeps_its_hand(served, playing):
    def tried(round, word):
        return playing.call("POST /api/entries", round=round, player=2, word=word)

    playing.do("PATCH /api/plan", hand=6)
    assert tried(1, "SEAWEED").refusal == (400, "word_length")
    entry = playing.score(1, 1, "OYSTER")["id"]
    playing.do("PATCH /api/plan", hand=5)
    served.restart()
    assert tried(1, "MINNOW").status == 201
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/rounds")
    assert "2 to 5 letters" in tried(2, "MINNOW").json["error"]["message"]
    assert playing.do(f"PATCH /api/entries/{entry}", themed=True)["points"] == 12
    phone = served.guest()
    phone.do("POST /api/players", name="Sample Di", this_phone=True)
    assert phone.call("POST /api/offers", word="MINNOW").refusal == (400, "word_length")


def test_every_screen_follows_the_hand(served, host):
    phone = served.guest()
    phone.do("POST /api/players", name="Sample Di", this_phone=True)
    host.do("PATCH /api/plan", hand=5)
    host.do("POST /api/draw")
    for screen in (host.call("GET /wall"), phone.call("GET /me"), host.call("GET /host")):
        assert re.search("until (you|they) have 5", screen.text) and "seven" not in screen.text
    host.do("POST /api/rounds", theme="Things you find in the sea")
    host.do("POST /api/rounds/1/close")
    missed = re.findall(r'class="tiles" role="img" aria-label="(\w+)"', host.call("GET /wall").text)
    assert len(missed) == 3 and set(map(len, missed)) <= {4, 5}


def test_the_paper_carries_over_to_an_empty_event(served, host):
    host.do("PATCH /api/plan", paper="letter", hand=5)
    host.do("POST /api/events")
    plan = read_event(served.event).game.plan
    assert (plan.paper, plan.hand) == ("letter", 7)
