import json

import pytest
import simple_websocket

from facilitator import text
from facilitator.event import read_event
from facilitator.refusal import Refusal


def test_an_event_through_its_phases(served, host):
    guest = served.guest()

    def state():
        return tuple(guest.do("GET /api/state")[key] for key in ("phase", "round", "theme"))

    joined = guest.call("POST /api/players", name="  Ann   Lee ")
    assert (joined.status, joined.json) == (201, {"number": 1, "name": "Ann Lee"})
    assert state() == ("lobby", 0, None)
    host.do("PATCH /api/plan", themes=["Secret sauce"])
    host.do("POST /api/draw")
    assert state() == ("draw", 1, None)
    assert "Secret" not in guest.call("GET /wall").text
    started = host.call("POST /api/rounds", seconds=60)
    assert (started.status, started.json) == (201, {"round": 1})
    assert state() == ("play", 1, "Secret sauce")
    host.do("POST /api/rounds/1/clock", action="end")
    assert state()[0] == "queue"
    assert host.score(1, 1, "whale", themed=True) == {"id": 1, "points": 10, "total": 10}
    host.do("POST /api/rounds/1/close")
    assert state()[0] == "standings"
    host.do("POST /api/rounds/1/reopen")
    assert state()[0] == "queue"
    host.do("POST /api/rounds/1/close")
    host.do("POST /api/finish")
    assert state()[0] == "finale"
    assert guest.standings()[1]["rank"] is None
    host.do("POST /api/finale", shows="place-1")
    entry = {"round": 1, "word": "WHALE", "themed": True, "points": 10}
    ann = {"number": 1, "name": "Ann Lee", "team": None, "rank": 1, "total": 10, "entries": [entry]}
    assert guest.do("GET /api/standings") == {"players": [ann], "teams": []}


def test_bad_input_is_refused_and_changes_nothing(served, playing):
    playing.score(1, 1, "SEAL")
    word = {"round": 1, "player": 2, "word": "CRAB", "themed": False}
    before = read_event(served.event)
    for call, body, expected in [
        ("POST /api/entries", word | {"player": 1}, (409, "second_word")),
        ("POST /api/entries", word | {"word": "ELEPHANT"}, (400, "word_length")),
        ("POST /api/entries", word | {"word": "R2D2"}, (400, "not_letters")),
        ("POST /api/entries", word | {"player": 10**30}, (404, "unknown_player")),
        ("POST /api/entries", word | {"round": 2}, (404, "unknown_round")),
        ("POST /api/entries", word | {"player": True}, (400, "wrong_type")),
        ("POST /api/entries", word | {"themed": "no"}, (400, "wrong_type")),
        ("POST /api/entries", word | {"event": "another"}, (409, "other_event")),
        ("POST /api/entries", "{not json", (400, "bad_json")),
        ("POST /api/entries", "[" * 60_000, (400, "bad_json")),
        ("POST /api/entries", [], (400, "bad_json")),
        ("POST /api/entries/changes", {"changes": []}, (400, "out_of_range")),
        ("POST /api/entries/changes", {"changes": [1]}, (400, "wrong_type")),
        (
            "POST /api/entries/changes",
            {"changes": [{"round": 1, "player": 2, "now": "AT"}]},
            (400, "wrong_type"),
        ),
        ("DELETE /api/players/1", {}, (409, "has_words")),
        ("POST /api/players", {}, (400, "missing_field")),
        ("POST /api/players", {"name": " \u200b\ud800"}, (400, "empty_name")),
        ("POST /api/players", {"name": "x" * 61}, (400, "long_name")),
        ("POST /api/players", {"name": "x" * 70_000}, (413, "too_large")),
        ("POST /api/players", {"name": "Di", "number": 0}, (400, "out_of_range")),
        ("POST /api/guests", "x" * (5 * 1024**2 + 1), (413, "too_large")),
        ("POST /api/rounds", {}, (409, "round_open")),
        ("POST /api/rounds", {"seconds": 4}, (400, "out_of_range")),
        ("POST /api/rounds", {"seconds": 3601}, (400, "out_of_range")),
        ("POST /api/rounds", {"theme": "x" * 121}, (400, "long_theme")),
        ("PATCH /api/plan", {"rounds": 51}, (400, "out_of_range")),
        ("POST /api/rounds/1/undo", {}, (409, "round_has_words")),
        ("POST /api/rounds/7/close", {}, (404, "unknown_round")),
        ("POST /api/finish", {}, (409, "round_open")),
        ("POST /api/nothing", {}, (404, "not_found")),
    ]:
        reply = playing.call(call, body if isinstance(body, str) else json.dumps(body))
        assert reply.refusal == expected, (call, reply.text)
    assert read_event(served.event) == before


@pytest.mark.process
def test_a_body_of_no_stated_length_is_limited_too(host):
    chunks = iter([b'{"name": "Ann"}', b" " * 70_000])
    assert host.call("POST /api/players", chunks).refusal == (413, "too_large")


def test_the_limits_on_players_and_rounds(host):
    assert (
        host.call("POST /api/guests", "\n".join(f"P{n}" for n in range(5000))).json["added"] == 5000
    )
    assert host.call("POST /api/players", name="One more").refusal == (409, "event_full")
    for _ in range(50):
        host.do("POST /api/rounds", on_paper=True)
    assert host.call("POST /api/rounds").refusal == (409, "too_many_rounds")


@pytest.mark.process
def test_a_repeated_key_gets_the_first_answer_even_after_a_restart(served, playing):
    def send(key, word):
        reply = playing.call(
            "POST /api/entries", None, {"Idempotency-Key": key}, round=1, player=1, word=word
        )
        return reply.status, reply.json

    first, refused = send("a", "SEAL"), send("b", "SHARK")
    playing.do("DELETE /api/entries/1")
    served.restart()
    assert (send("a", "SEAL"), send("b", "SHARK")) == (first, refused)
    assert (first[0], refused[0]) == (201, 409) and playing.standings()[1]["entries"] == []


def test_undoing_a_false_start_goes_back_to_the_standings(playing):
    playing.score(1, 1, "CRAB")
    playing.do("POST /api/rounds/1/close")
    before = playing.do("GET /api/state"), playing.standings()
    playing.do("POST /api/rounds")
    playing.do("POST /api/rounds/2/undo")
    assert (playing.do("GET /api/state"), playing.standings()) == before
    assert before[0]["seconds_left"] == 0


def test_edits_moves_and_merges_are_shown_to_the_host_and_stale_ones_refused(served, playing):
    tablet = served.guest()
    tablet.do("POST /api/pair", pin=read_event(served.event).setup.pin)
    playing.score(1, 1, "CRAB")
    playing.score(1, 3, "EEL")
    assert tablet.do("PATCH /api/entries/1", word="CRABS", player=2, revision=1)["total"] == 5
    assert playing.call("PATCH /api/entries/1", themed=True, revision=1).refusal == (
        409,
        "entry_changed",
    )
    assert playing.call("POST /api/players/2/merge", into=3).refusal == (409, "both_scored")
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/rounds")
    playing.do("PATCH /api/entries/2", round=2)
    playing.do("POST /api/players/2/merge", into=3)
    assert {n: row["total"] for n, row in playing.standings().items()} == {3: 8, 1: 0}
    assert (
        playing.call("POST /api/entries", round=2, player=2, word="AT").refusal[1] == "second_word"
    )
    log = playing.call("GET /host?tab=words").text
    assert (
        "tablet 1</b>" in log
        and 'changed <bdi translate="no">CRAB' in log
        and "merged no. 2" in log
    )


def test_a_parked_word_is_private_and_blocks_the_finish(served, playing):
    playing.do("POST /api/entries", round=1, player=1, word="QAT", parked=True)
    playing.do("POST /api/rounds/1/close")
    assert (
        "QAT" not in served.guest().call("GET /api/standings").text + playing.call("GET /wall").text
    )
    assert playing.call("POST /api/finish").refusal == (409, "word_parked")
    assert playing.do("PATCH /api/entries/1", parked=False)["total"] == 3
    playing.do("POST /api/finish")


def test_closed_registration_still_admits_listed_guests_and_walk_ups(served, host):
    host.call("POST /api/guests", "Zoë".encode())
    host.do("PATCH /api/plan", registration_open=False)
    assert served.guest().call("POST /api/players", name="Al").refusal == (
        409,
        "registration_closed",
    )
    assert served.guest().do("POST /api/players", name="zoe") == {"number": 1, "name": "Zoë"}
    assert host.add("Al") == [2]


def test_rulings_are_remembered_for_every_form_of_a_word(playing):
    playing.score(1, 1, "SAND", themed=True)
    assert playing.do("GET /api/check?word=sands&round=1")["ruling"] == {
        "word": "SAND",
        "themed": True,
    }
    assert "Ruled both ways" not in playing.call("GET /host").text
    playing.score(1, 2, "SANDS")
    assert "Ruled both ways" in playing.call("GET /host").text
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/rounds", theme="Gran's house")
    playing.do("POST /api/examples", theme="Gran's house", words="doily, sand")
    playing.do("POST /api/house-words", word="yeet")
    advice = playing.do("GET /api/check?word=sands&round=2")
    assert (advice["ruling"], advice["fits"]) == (None, True)
    assert playing.do("GET /api/check?word=yeet")["status"] == "word"


@pytest.mark.parametrize("hello", ["", '{"screen": "wall"}'])
@pytest.mark.process
def test_socket_io_says_changed(served, playing, hello):
    url = f"ws://127.0.0.1:{served.port}/socket.io/?EIO=4&transport=websocket"
    socket = simple_websocket.Client.connect(url)
    socket.send(f"40{hello}")
    while not socket.receive(10).startswith("40"):
        pass
    playing.score(1, 1, "CRAB")
    wanted = ["changed", {"version": read_event(served.event).version}]
    assert any(json.loads(socket.receive(10)[2:] or "0") == wanted for _ in range(4))
    socket.close()


def test_overlong_text_is_refused_before_it_is_normalised_or_cached(monkeypatch):
    cached = text.fold.cache_info().currsize
    with pytest.raises(Refusal):
        text.clean_word("not a word", 2, 30, text.A_TO_Z)
    monkeypatch.delattr(text, "unicodedata")
    accents = "a" + "\u0316\u0301" * 16_000
    for clean in (text.clean_name, lambda typed: text.clean_word(typed, 2, 7, text.A_TO_Z)):
        with pytest.raises(Refusal, match="32,001"):
            clean(accents)
    assert text.fold.cache_info().currsize == cached


def test_a_refusal_names_the_very_thing_that_is_wrong(host):
    def said(call, **body):
        return host.call(call, **body).json["error"]["message"]

    paper = {"length": 5, "greens": 0, "words": ["house", "pi4no"]}
    assert said("POST /api/jam/scores", **paper).startswith("“pi4no”: ")
    assert said("PUT /api/address", address="  ") == "The address is empty."
    assert "name as well" in said("POST /api/print", wifi_name=" ", wifi_password="secret")
    blank = {"sheets": ["poster"], "wifi_name": " ", "wifi_password": " "}
    assert host.do("POST /api/print", **blank)["pages"] == 1
