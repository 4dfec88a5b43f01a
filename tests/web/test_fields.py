"""A request has the fields that its route declares, and no others."""

import json
import re

import pytest

from facilitator.event import read_event
from facilitator.refusal import NotSaved
from facilitator.storage.log import Log
from facilitator.web.routes import ROUTES
from tests.support.club import club_night

WORD = {"round": 1, "player": 1, "word": "WHALE"}


def writes(served):
    """Of a server, since the routes are known once an app has been made."""
    found = (route for route in ROUTES.values() if not route.call.startswith("GET"))
    return [(re.sub("<.*?>", "1", route.call), route) for route in found]


def test_every_write_refuses_a_field_that_it_does_not_know(served, playing):
    before = read_event(served.event)
    for call, route in writes(served):
        replies = [playing.call(f"{call}?colour_of=1")]
        replies += [] if route.upload else [playing.call(call, colour_of=1)]
        for reply in replies:
            assert reply.refusal == (400, "unknown_field"), call
            assert "“colour_of”" in reply.json["error"]["message"]
    assert len(writes(served)) > 70 and read_event(served.event) == before


def test_every_write_knows_event_and_keeps_out_of_another(served, playing):
    before = read_event(served.event)
    for call, route in writes(served):
        reply = (
            playing.call(f"{call}?event=x", "Di") if route.upload else playing.call(call, event="x")
        )
        assert reply.status >= 400 or call in ("POST /api/quit", "POST /api/guests/table"), call
        assert reply.status < 400 or reply.refusal[1] != "unknown_field", call
    assert read_event(served.event) == before


def test_a_slip_in_erasing_leaves_tonights_names(served, playing, tmp_path):
    club_night(tmp_path / "last-week.angrygrams", {"Di": "EEL"})
    (other,) = (one for one in playing.do("GET /api/events")["events"] if not one["open"])
    for call, body, code in [
        ("POST /api/erase", {"name": "last-week"}, "unknown_field"),
        ("POST /api/erase?file=last-week.angrygrams", {}, "unknown_field"),
        ("POST /api/erase", {"file": None}, "wrong_type"),
        ("POST /api/erase", {"file": ""}, "unknown_event"),
        ("POST /api/erase", {"id": other["id"]}, "unknown_event"),
    ]:
        assert playing.call(call, json.dumps(body)).refusal[1] == code, body
    assert playing.standings()[1]["name"] == "Ann"


@pytest.mark.parametrize(
    ("path", "body", "code", "field"),
    [
        ("", WORD | {"themd": True}, "unknown_field", "themd"),
        ("", {"round": 1, "player": 1, "wrod": "AT"}, "unknown_field", "wrod"),
        ("", WORD | {"\ud800`\n": 1}, "unknown_field", "\ud800`\n"),
        ("", {"round": 1, "player": 1}, "missing_field", "word"),
        ("", WORD | {"round": 1.0}, "wrong_type", "round"),
        ("", WORD | {"round": None}, "wrong_type", "round"),
        ("/changes", {"changes": {}}, "wrong_type", "changes"),
        ("/changes", {"changes": [WORD]}, "unknown_field", "changes[0].word"),
        ("/changes", {"changes": [{"round": 1}]}, "missing_field", "changes[0].player"),
        ("/changes", {"changes": [{"round": 1, "player": 1, "\ud800": 1}]}, "unknown_field", None),
        (
            "/changes",
            {"changes": [{"round": 1, "player": 1, "now": {"word": "AT", "themd": True}}]},
            "unknown_field",
            "changes[0].now.themd",
        ),
    ],
)
def test_a_refusal_names_the_field(playing, path, body, code, field):
    error = playing.call(f"POST /api/entries{path}", json.dumps(body)).json["error"]
    assert error["code"] == code and field in (None, error["field"])
    assert playing.standings()[1]["entries"] == []


def test_null_leaves_out_an_optional_field(playing):
    assert playing.do("POST /api/entries", **WORD, themed=None, event=None)["points"] == 5
    playing.do("PATCH /api/players/1", team="Red")
    playing.do("PATCH /api/players/1", name=None, team=None)
    assert (playing.standings()[1]["name"], playing.standings()[1]["team"]) == ("Ann", None)


def test_an_address_that_cannot_be_saved_is_not_used(served, host, monkeypatch):
    def fail(*given):
        raise NotSaved("not_saved", "Full")

    with monkeypatch.context() as full_disk:
        full_disk.setattr(Log, "append", fail)
        assert host.call("PUT /api/address", address="http://other.test:1").status == 503
    assert served.url in host.call("GET /host?tab=devices").text
