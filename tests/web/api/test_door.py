"""A crowd at the door, and a prankster in it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from facilitator.event import read_event


def test_an_unclear_case_is_asked_about_only_with_ask(served, host):
    host.do("POST /api/players", name="Sam Jones", number=2)
    reply = served.guest().call("POST /api/players", name="Sam Jones", this_phone=True, ask=True)
    assert reply.refusal == (409, "who_is_this")
    assert reply.json["error"]["message"] == (
        "Are you Sam Jones, no. 2, who is already playing, or another Sam?"
    )
    assert [one["number"] for one in reply.json["error"]["candidates"]] == [2]
    assert served.guest().do("POST /api/players", name="Sam Jones") == {
        "number": 1,
        "name": "Sam Jones",
    }
    assert served.guest().call("POST /api/players", name="Al", same_as=2).status == 409


@pytest.mark.process
def test_200_people_behind_one_address_all_get_in(served, host):
    def join(number):
        return served.guest().call("POST /api/players", name=f"Sample {number}", this_phone=True)

    with ThreadPoolExecutor(20) as pool:
        assert [reply.status for reply in pool.map(join, range(200))] == [201] * 200
    assert len(host.standings()) == 200


def test_one_address_is_still_bounded_and_told_how_long_to_wait(served):
    replies = [served.guest().call("POST /api/players", name="") for _ in range(501)]
    assert [reply.status for reply in replies[-2:]] == [400, 429]
    assert 1 <= int(replies[-1].headers["Retry-After"]) <= 60


def test_wrong_pins_stop_a_device_long_before_its_neighbours(served):
    pin, clumsy = read_event(served.event).setup.pin, served.guest()
    assert [clumsy.call("POST /api/pair", pin="x").status for _ in range(9)][4:] == [401] + [
        429
    ] * 4
    assert served.guest().call("POST /api/pair", pin=pin).status == 200
    guesses = [served.guest().call("POST /api/pair", pin="x").status for _ in range(26)]
    assert guesses == [401] * 25 + [429]


def test_names_that_staff_have_seen_are_shown(served, host):
    host.add("Dick Marlow")
    host.call("POST /api/guests", "Ada Van Dyke")
    served.guest().do("POST /api/players", name="Dick Head")
    shown = [row["name"] for row in served.guest().standings().values()]
    assert shown == ["Dick Marlow", "Ada Van Dyke", "Player 3"]


def test_removing_frees_numbers_phones_and_seats_but_spares_those_with_words(served, playing):
    prankster = served.guest()
    prankster.do("POST /api/players", name="Prankster", number=7, this_phone=True)
    code = prankster.do("POST /api/jam/tables", length=5)["code"]
    playing.score(1, 1, "CRAB")
    playing.do(f"DELETE /api/entries/{playing.score(1, 7, 'EEL')['id']}")
    assert playing.do("DELETE /api/players", numbers=[1, 7]) == {"removed": 1, "kept": 1}
    assert served.guest().do("POST /api/players", name="Di", number=7)["number"] == 7
    assert prankster.call("POST /api/offers", word="at").refusal == (401, "not_joined")
    assert prankster.do(f"GET /api/jam/tables/{code}")["names"] == ["Player 1"]
    assert 'for <bdi translate="no">a removed player' in playing.call("GET /host?tab=words").text


def test_a_switch_keeps_tables_and_paper_scores_for_players(served, host):
    stranger, player = served.guest(), served.guest()
    player.do("POST /api/players", name="Ann", this_phone=True)
    host.do("PATCH /api/show", jam_players_only=True)
    paper = {"length": 5, "words": ["house", "train"], "greens": 0}
    assert stranger.call("POST /api/jam/scores", **paper).refusal == (403, "players_only")
    assert stranger.call("POST /api/jam/tables", name="X", length=5).status == 403
    code = player.do("POST /api/jam/tables", length=5)["code"]
    stranger.do(f"POST /api/jam/tables/{code}/seats", name="Friend")
    host.do("PATCH /api/players/1", withdrawn=True)
    assert player.call("POST /api/jam/scores", **paper).status == 403


def test_two_phones_removing_one_absentee_remove_one_seat(served):
    phones = [served.guest() for _ in range(4)]
    path = "/api/jam/tables/" + phones[0].do("POST /api/jam/tables", name="A", length=5)["code"]
    for phone, name in zip(phones[1:], "BCD", strict=True):
        phone.do(f"POST {path}/seats", name=name)
    move = {"move": "remove-seat", "seat": 1, "id": phones[0].do(f"GET {path}")["seats"][1]["id"]}
    phones[0].do(f"POST {path}/moves", **move)
    assert phones[3].call(f"POST {path}/moves", **move).refusal == (409, "stale_move")
    assert phones[0].do(f"GET {path}")["names"] == ["A", "C", "D"]


def test_a_players_seat_follows_their_new_phone_and_goes_with_this_isnt_me(served):
    opener, old, new = (served.guest() for _ in range(3))
    path = "/api/jam/tables/" + opener.do("POST /api/jam/tables", name="A", length=5)["code"]
    for phone in (old, new):
        phone.do("POST /api/players", name="Jo", number=7, this_phone=True)
    old.do(f"POST {path}/seats")
    assert new.call(f"POST {path}/seats").refusal == (400, "empty_name")  # it may be anyone's
    *_, second = read_event(served.event).game.phones
    served.host.do(f"POST /api/players/7/phones/{second}/confirm")
    new.do(f"POST {path}/seats")
    assert new.do(f"GET {path}")["names"] == ["A", "Jo"] and "place" not in old.do(f"GET {path}")
    new.do("DELETE /api/me")
    assert opener.do(f"GET {path}")["names"] == ["A"]
