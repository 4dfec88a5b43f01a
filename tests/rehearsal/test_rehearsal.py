"""Every writing route is tried during a rehearsal. None may confirm real work and then lose it."""

from io import BytesIO

import pytest
from PIL import Image

from facilitator.event import read_event
from facilitator.event.creation import create_event
from facilitator.event.setup import ShowChanged
from facilitator.storage import reading
from facilitator.web.routes import ROUTES
from facilitator.web.state import Meant
from tests.support.event_files import FORMAT_1
from tests.support.in_process import InProcess

STORE_NOTHING = {
    "POST /api/quit",
    "PUT /api/port",
    "POST /api/guests/table",
    "POST /api/rehearsal",
    "DELETE /api/rehearsal",
}


@pytest.fixture
def app(served):
    return served.app


def on_disk(folder):
    return {path: reading.read(path).records for path in folder.rglob("*.angrygrams")}


def real_work(served, folder):
    """Each call as (client, request, body), in an order in which all can succeed."""
    host, phone, friend = served.host, served.guest(), served.guest()
    Image.new("RGB", (9, 9)).save(logo := BytesIO(), "PNG")

    def event():
        return read_event(served.event)

    yield host, "POST /api/guests", "Bo\nCy"
    yield host, "POST /api/guests/names", {"names": ["Di", "Ed", "Flo"]}
    yield phone, "POST /api/players", {"name": "Gus", "this_phone": True}
    yield phone, "DELETE /api/me", {}
    yield phone, "POST /api/players", {"name": "Gus", "this_phone": True}
    yield served.guest(), "POST /api/players", {"name": "Gus", "same_as": 7, "this_phone": True}
    *_, device = event().game.phones
    yield host, f"POST /api/players/7/phones/{device}/confirm", {}
    yield host, f"DELETE /api/players/7/phones/{next(iter(event().game.phones))}", {}
    yield served.guest(), "POST /api/players", {"name": "Bo", "this_phone": True}
    yield host, "POST /api/players", {"name": "Bo", "number": 2, "another": True}
    yield host, "DELETE /api/players/2/mix-up", {}
    yield host, "PATCH /api/players/2", {"name": "Bob"}
    yield host, "POST /api/players/3/merge", {"into": 2}
    yield host, "DELETE /api/players/3/merge", {}
    yield host, "DELETE /api/players/4", {}
    yield host, "DELETE /api/players", {"numbers": [5]}
    yield host, "PATCH /api/plan", {"title": "For real"}
    yield host, "PUT /api/schedule", {"players": 9, "minutes": 60}
    yield host, "POST /api/teams", {"name": "Red"}
    yield host, "POST /api/teams/fill", {}
    yield host, "POST /api/teams/split", {"count": 2}
    yield host, "PATCH /api/teams/1", {"name": "Pink"}
    yield host, "DELETE /api/teams/1", {}
    yield host, "PUT /api/occasion", {"occasion": "drop-in"}
    yield host, "PATCH /api/plan", {"rolling": False, "rest_after": 1}
    yield host, "POST /api/players/1/wake", {}
    yield host, "POST /api/themes", {"action": "shuffle"}
    yield host, "PATCH /api/show", {"accent": "#1e90ff"}
    yield host, "PUT /api/logo", logo.getvalue()
    yield host, "DELETE /api/logo", {}
    yield host, "POST /api/house-words", {"word": "yeet"}
    yield host, "POST /api/masks", {"word": "yeet", "masked": True}
    yield host, "POST /api/examples", {"theme": "Pets", "words": "cat"}
    yield host, "PUT /api/address", {"address": "http://party.test:1"}
    yield served.guest(), "POST /api/pair", {"pin": event().setup.pin}
    yield host, "DELETE /api/tablets/1", {}
    yield host, "POST /api/print", {"sheets": ["badges"], "players": 9}
    yield phone, "POST /api/jam/scores", {"length": 3, "words": ["cat", "dog"], "greens": 0}
    played = host.do("GET /api/jam/scores")["games"][0]["id"]
    yield host, f"DELETE /api/jam/scores/{played}", {}
    yield host, f"PUT /api/jam/scores/{played}", {}
    for client in (friend, phone):
        yield client, "POST /api/jam/tables", {"length": 3, "name": "Hal"}
    early, __, other, code = event().jam.tables
    table = f"/api/jam/tables/{code}"
    yield friend, f"POST {table}/seats", {"name": "Ivy"}
    yield phone, f"POST {table}/moves", {"move": "move-up", "seat": 1}
    yield host, f"POST {table}/seats/0/reseat", {}
    yield host, f"DELETE {table}/seats/0/reseat", {}
    yield host, f"PATCH {table}/seats/0", {"hidden": True}
    yield host, f"DELETE {table}/seats/0", {}
    yield host, f"DELETE /api/jam/tables/{early}", {}
    yield host, "DELETE /api/jam/tables", {"codes": [other]}
    yield host, "POST /api/jam/session/seats", {"player": 2, "table": 1}
    yield host, f"PATCH /api/jam/tables/{event().jam.session.tables[0].code}", {"on_paper": True}
    yield host, "POST /api/jam/session/step", {}
    yield host, "DELETE /api/jam/session", {}
    yield host, "POST /api/events/files", FORMAT_1.read_bytes()
    (added,) = (path.name for path in folder.glob("*-copy.angrygrams"))
    yield host, "PUT /api/season", {"name": "Winter", "files": [added]}
    result = reading.read(FORMAT_1).origin + "-1"
    yield host, "POST /api/season/match", {"name": "Winter", "action": "apart", "result": result}
    (folder / "twin.angrygrams").write_bytes(FORMAT_1.read_bytes())
    yield host, "POST /api/events/count", {"file": "twin.angrygrams"}
    for call in ("POST /api/events/bin", "POST /api/events/restore", "POST /api/events/bin"):
        yield host, call, {"file": added}
    yield host, "DELETE /api/events/bin", {"file": added}
    yield host, "POST /api/erase", {}


def sample_work(host):
    """Each call on the rehearsal as (request, body, the code of its refusal, if it has one)."""
    sample = host.call("GET /wall").text.partition('data-event="')[2].partition('"')[0]
    host.do("POST /api/players", event=sample, name="Sample")
    word = {"round": 1, "player": 1, "word": "cat"}
    yield "POST /api/draw", {}, None
    yield "POST /api/rounds/1/undo", {}, None
    yield "POST /api/step", {}, None
    yield "POST /api/rounds", {}, None
    yield "POST /api/rounds/1/clock", {"action": "pause"}, None
    yield "POST /api/entries", word, None
    yield "POST /api/entries", word, "second_word"
    yield "PATCH /api/entries/1", {"themed": True}, None
    yield "POST /api/rulings/accept", {"entries": [1]}, None
    yield "DELETE /api/entries/1", {}, None
    change = {"round": 1, "player": 1, "now": {"word": "dog"}}
    yield "POST /api/entries/changes", {"changes": [change]}, None
    yield "POST /api/verdicts", {"round": 1, "word": "cat", "verdict": "plain"}, "not_waiting"
    yield "DELETE /api/verdicts", {"round": 1, "word": "cat"}, "nothing_to_undo"
    yield "POST /api/adjustments", {"player": 1, "points": 1, "reason": "Kind"}, None
    yield "POST /api/prizes", {"player": 1, "title": "Hat"}, None
    yield "DELETE /api/adjustments/1", {}, None
    yield "DELETE /api/prizes/2", {}, None
    yield "POST /api/finish", {}, "round_open"
    for step in ("close", "reopen", "close"):
        yield f"POST /api/rounds/1/{step}", {}, None
    yield "POST /api/finish", {}, None
    yield "POST /api/finale", {"step": 1}, None
    yield "POST /api/showdown", {"winner": 1}, "no_tie"
    yield "DELETE /api/showdown", {}, "no_showdown"
    yield "DELETE /api/finish", {}, None


def test_every_write_is_real_refused_or_said_to_be_the_rehearsals(served, host, app, tmp_path):
    host.add("Ann")
    served.guest().do("POST /api/jam/tables", length=5, name="Early")
    host.do("POST /api/rounds")
    host.do("POST /api/rounds/1/close")
    host.do("POST /api/jam/session", length=5, players=[1, *host.add("Jo", "Kit")])
    host.do("DELETE /api/players", numbers=[2, 3])
    host.do("POST /api/rehearsal")
    routes, tried = app.url_map.bind(""), set()

    def call(client, request, body):
        method, path = request.split()
        tried.add((method, routes.match(path, method, return_rule=True)[0].rule))
        return (
            client.call(request, **body) if isinstance(body, dict) else client.call(request, body)
        )

    for client, request, body in real_work(served, tmp_path):
        before = on_disk(tmp_path)
        reply = call(client, request, body)
        assert reply.status < 300 and "rehearsal" not in reply.json, (request, reply.text)
        assert on_disk(tmp_path) != before, request
    kept = on_disk(tmp_path)

    for request, body in [
        ("POST /api/events", {}),
        ("POST /api/jam/session", {"length": 5}),
        ("POST /api/events/open", {"file": "party.angrygrams"}),
        ("POST /api/rounds", {"theme": "On paper", "on_paper": True}),
    ]:
        assert call(host, request, body).refusal == (409, "rehearsing")
    for request, body in [
        ("POST /api/offers", {"word": "cat"}),
        ("POST /api/fights", {"code": "1234", "want": "A", "give": "B"}),
        ("POST /api/fights/throw", {"shape": "rock"}),
        ("POST /api/fights/swap", {}),
    ]:
        assert call(served.guest(), request, body).status == 401

    for request, body, refused in sample_work(host):
        assert ROUTES[routes.match(*request.split()[::-1])[0]].meant is Meant.ON_SHOW
        reply = call(host, request, body)
        if refused:
            assert reply.refusal == (409, refused), request
        else:
            assert reply.status < 300 and reply.json["rehearsal"] is True, (request, reply.text)
    writing = [
        (m, r) for r in app.url_map.iter_rules() for m in r.methods - {"GET", "HEAD", "OPTIONS"}
    ]
    untried = {f"{m} {r.rule}" for m, r in writing if (m, r.rule) not in tried}
    assert untried == STORE_NOTHING, "Add a call of each new route to real_work or sample_work"
    host.do("DELETE /api/rehearsal")
    assert on_disk(tmp_path) == kept


def test_a_word_goes_to_the_event_that_it_names(served, playing):
    real = reading.read(served.event).meta["id"]
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/rehearsal")
    sample = playing.call("GET /wall").text.partition('data-event="')[2].partition('"')[0]
    late = playing.do("POST /api/entries", event=real, round=1, player=1, word="crab")
    assert late["total"] == read_event(served.event).game.players[1].total == 4
    assert playing.do("POST /api/players", event=sample, name="Walk-up")["rehearsal"]
    playing.do("DELETE /api/rehearsal")
    assert playing.call("POST /api/finish", event=sample).refusal == (409, "other_event")
    assert len(playing.standings()) == 3


def test_a_phone_fights_in_the_rehearsal_only_if_it_names_it(served, host):
    host.do("POST /api/rehearsal", letters="phones")
    sample = host.call("GET /wall").text.partition('data-event="')[2].partition('"')[0]
    ann, bo = served.guest(), served.guest()
    for phone, name in ((ann, "Ann"), (bo, "Bo")):
        phone.do("POST /api/players", name=name, this_phone=True, event=sample)
    host.do("POST /api/rounds")
    mine, theirs = (phone.do(f"GET /api/hand?event={sample}") for phone in (ann, bo))
    terms = {"code": theirs["code"], "want": theirs["letters"][0], "give": mine["letters"][0]}
    (seen,) = ann.do(f"GET /api/hand/holders?letter={terms['want']}&event={sample}")["players"]
    assert "code" not in seen  # only a sample player's is shown
    assert ann.call("POST /api/fights", **terms).refusal == (401, "not_joined")
    assert ann.do("POST /api/fights", **terms, event=sample)["rehearsal"]
    assert not read_event(served.event).game.players


def test_a_backup_is_the_real_event_and_the_rehearsal_wears_its_look(served, host, tmp_path):
    host.add("Ann")
    host.do("POST /api/rehearsal")
    host.do("PATCH /api/show", scheme="light")
    assert "wall light" in host.call("GET /wall").text
    (copy := tmp_path / "copy").write_bytes(host.call("GET /api/backup").content)
    assert read_event(copy) == read_event(served.event)


def test_a_file_with_no_pin_gets_one(tmp_path):
    create_event(tmp_path / "sample.angrygrams", facts=[ShowChanged({})])
    with InProcess(tmp_path / "sample.angrygrams") as served:
        assert served.guest().call("POST /api/pair", pin="").status == 401
        served.guest().do("POST /api/pair", pin=read_event(served.event).setup.pin)
