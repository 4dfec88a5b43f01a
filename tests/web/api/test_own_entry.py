"""One person, one entry, and a phone changes only its own."""

import json
import re

import pytest

from facilitator.angrygrams.players import joining
from facilitator.event import read_event
from facilitator.text import clean_name
from tests.support.evening import refusal


def join(served, name, phone=None, **fields):
    phone = phone or served.guest()
    answer = phone.do("POST /api/players", name=name, this_phone=True, ask=True, **fields)
    return phone, answer["number"]


def words(host):
    return {n: [e["word"] for e in row["entries"]] for n, row in host.standings().items()}


def offers(host):
    return json.loads(re.search(r'"offers":(\{.*?\})', host.call("GET /scorer?live").text)[1])


def page(phone):
    return phone.call("GET /me").text


@pytest.fixture
def listed(host):
    """Priya Shah (11) and Bo (12), after ten blank badges. Round 1 is open, its words hidden."""
    host.do("PATCH /api/plan", reserved=10)
    host.do("PATCH /api/show", hide_words=True)
    host.do("POST /api/guests/names", names=["Priya Shah", "Bo"], teams=["Red", "Blue"])
    host.do("POST /api/rounds")
    return host


@pytest.mark.parametrize(("first_came", "becomes"), [("name", 13), ("scorer", 13), ("blank", 4)])
def test_a_badges_owner_is_asked_and_keeps_its_number(served, listed, first_came, becomes):
    if first_came == "scorer":
        listed.add("Priya Shah")
    else:
        first, _ = join(served, "Priya Shah", number=4 if first_came == "blank" else None)
    listed.score(1, 11, "whale")
    owner, scan = served.guest(), {"name": "Priya Shah", "number": 11, "this_phone": True}
    question = owner.call("POST /api/players", **scan, ask=True).json["error"]
    assert question["code"] == "who_is_this"
    assert (
        owner.do("POST /api/players", **scan, **question["choices"][-1]["fields"])["number"] == 11
    )
    listed.score(1, 11, "crab")
    assert words(listed) == {becomes: ["WHALE"], 11: ["CRAB"], 12: []}
    assert "CRAB" in page(owner) and "WHALE" not in page(owner)
    assert first_came == "scorer" or "WHALE" in page(first)
    assert f"is now no. {becomes}" in listed.call("GET /host").text
    assert listed.do("POST /api/guests/names", names=["Priya Shah"])["added"] == 0
    assert join(served, "Priya Shah", number=11, another=True)[1] not in (11, becomes)
    assert words(listed)[11] == ["CRAB"]


def test_of_two_listed_namesakes_the_one_who_picked_wrongly_gets_the_other_entry(served, listed):
    listed.do("POST /api/guests/names", names=["Priya Shah"] * 2, teams=["Red", "Blue"])
    first, _ = join(served, "Priya Shah", same_as=11)
    listed.score(1, 11, "whale")
    assert join(served, "Priya Shah", number=11, another=True)[1] == 11
    assert words(listed) == {13: ["WHALE"], 11: [], 12: []}
    assert listed.standings()[13]["team"] == "Blue" and "Your number is 13" in page(first)


@pytest.mark.parametrize("carried_over", [False, True])
def test_after_this_isnt_me_the_real_guest_gets_their_entry_and_staff_are_told(
    served, listed, carried_over
):
    if carried_over:
        join(served, "Priya Shah")
        listed.do("POST /api/events", same_players=True)
        listed.do("POST /api/rounds")
    mistaken, _ = join(served, "Priya Shah")
    listed.score(1, 11, "whale")
    mistaken.do("DELETE /api/me")
    real, number = join(served, "Priya Shah")
    assert number == 11 and "WHALE" not in page(real)
    real.do("POST /api/offers", word="crab")
    _, own = join(served, "Tom Okafor", mistaken)
    console = listed.call("GET /host").text
    assert "WHALE</bdi> needs moving" in console and f"Move it to no. {own}" in console
    listed.do("PATCH /api/entries/1", player=own)
    assert "needs moving" not in listed.call("GET /host").text and offers(listed) == {"11": "CRAB"}


@pytest.mark.parametrize("settled_by", ["staff", "coming back"])
def test_a_word_that_was_theirs_after_all_needs_no_moving(served, listed, settled_by):
    phone, _ = join(served, "Priya Shah")
    listed.score(1, 11, "whale")
    phone.do("DELETE /api/me")
    if settled_by == "staff":
        listed.do("DELETE /api/players/11/mix-up")
    else:
        assert "WHALE" in page(join(served, "Priya Shah", phone)[0])
    assert "needs moving" not in listed.call("GET /host").text


def test_a_second_phone_sees_what_the_wall_does_and_can_only_offer_a_word(served, listed):
    owner, _ = join(served, "Priya Shah")
    owner.do("POST /api/offers", word="whale")
    listed.do("PATCH /api/players/11", hidden=True)
    other = served.guest()
    answer = other.do("POST /api/players", name="Priya Shah", same_as=11, this_phone=True)
    assert answer == {"number": 11, "name": "Player 11"}
    assert [join(served, "X", other, same_as=11, number=n)[1] for n in range(1, 11)] == [11] * 10
    assert "WHALE" not in page(other) and "Priya" not in page(other)
    for word in ("", "prank", "whale"):
        other.do("POST /api/offers", word=word)
        assert offers(listed) == {"11": "WHALE"}
    listed.score(1, 11, "whale")  # which the owner offered too, so it proves nothing
    assert "WHALE" in page(owner) and "WHALE" not in page(other)
    listed.do("DELETE /api/entries/1")
    other.do("DELETE /api/me")
    assert offers(listed) == {"11": "WHALE"} and "needs moving" not in listed.call("GET /host").text


@pytest.mark.parametrize("confirmed_by", ["its offer", "staff"])
def test_a_new_phone_becomes_theirs(served, listed, confirmed_by):
    listed.add("Priya Shah")
    phone, _ = join(served, "Priya Shah", same_as=11)
    phone.do("POST /api/offers", word="whale")
    assert offers(listed) == {"11": "WHALE"} and "only what the wall shows" in page(phone)
    if confirmed_by == "staff":
        console = listed.call("GET /host?tab=players").text
        listed.do(re.search(r"POST /api/players/11/phones/\w+/confirm", console)[0])
    listed.score(1, 11, "whale" if confirmed_by == "its offer" else "whales")
    assert "WHALE" in page(phone) and "only what the wall shows" not in page(phone)
    assert join(served, "Priya Shah", phone, same_as=11, number=3)[1] == 3


def test_a_phone_cannot_use_up_the_blank_badges(served, listed):
    phone, number = join(served, "Priya Shah")
    for badge in range(1, 11):
        number = join(served, "Priya Shah", phone, same_as=number, number=badge)[1]
    assert (number, joining.blank_badges(read_event(served.event).game)) == (10, [*range(1, 10)])
    phone.do("DELETE /api/me")
    assert sorted(words(listed)) == [11, 12]


def test_the_host_sets_a_number_and_can_swap_two(served, listed):
    phone, _ = join(served, "Priya Shah")
    listed.score(1, 11, "whale")
    listed.do("POST /api/adjustments", player=11, points=2, reason="Hat")
    assert listed.call("PATCH /api/players/11", number=12).refusal == (409, "number_taken")
    assert listed.call("PATCH /api/players/11", number=0).refusal == (400, "out_of_range")
    for old, new in [(11, 99), (12, 11), (99, 12)]:
        listed.do(f"PATCH /api/players/{old}", number=new)
    rows = {n: (row["name"], row["total"]) for n, row in listed.standings().items()}
    assert rows == {12: ("Priya Shah", 7), 11: ("Bo", 0)} and "Your number is 12" in page(phone)


@pytest.mark.parametrize(
    "name", ["\u2800", "\u115f\u1160", "\uffa0 \u2800", "\u2800\u0301", "\ufffc"]
)
def test_a_name_needs_something_visible(name):
    assert refusal(clean_name, name) == "empty_name"
    assert clean_name("Ann\u2800Lee\u2800") == "Ann Lee"


@pytest.mark.parametrize("has_phone", [True, False])
def test_this_isnt_me_gives_a_number_back_to_the_namesake_who_lost_it(served, listed, has_phone):
    first = join(served, "Priya Shah")[0] if has_phone else listed.add("Priya Shah")
    listed.score(1, 11, "whale")
    stranger, _ = join(served, "Priya Shah", number=11, another=True)
    stranger.do("DELETE /api/me")
    assert words(listed) == {11: ["WHALE"], 12: []}
    assert not has_phone or "Your number is 11" in page(first)
    assert "is now no." not in listed.call("GET /host").text


@pytest.mark.parametrize("typed", [True, False])
def test_a_word_typed_from_the_cards_confirms_no_phone_that_guessed_it(served, listed, typed):
    join(served, "Bo")
    second, _ = join(served, "Bo", same_as=12)
    second.do("POST /api/offers", word="whale")
    change = {"round": 1, "player": 12, "now": {"word": "whale"}, "typed": typed}
    listed.do("POST /api/entries/changes", changes=[change])
    assert join(served, "Bo", second, same_as=12, number=4)[1] == (12 if typed else 4)


def test_the_question_about_a_hidden_name_does_not_call_anyone_player(served, listed):
    join(served, "Bo")
    listed.do("PATCH /api/players/12", hidden=True)
    asked = served.guest().call("POST /api/players", name="Bo", ask=True).json["error"]
    assert asked["message"].endswith("or someone else?")
    assert asked["choices"][-1]["label"] == "Someone else"
