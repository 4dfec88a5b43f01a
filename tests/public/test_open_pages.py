"""What open pages and the wall's push are given."""

import json
from dataclasses import is_dataclass
from io import BytesIO

import pytest
import simple_websocket
from flask import template_rendered
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from facilitator.laptop.network import Network
from facilitator.my_events.serving import Serving
from facilitator.public import look
from facilitator.web.app import create_app
from printables.drawing.faces import PARTS, face


def everything_in(value):
    yield value
    if isinstance(value, dict):
        inner = value.values()
    elif isinstance(value, list | tuple):
        inner = value
    else:
        inner = vars(value).values() if is_dataclass(value) and hasattr(value, "__dict__") else ()
    for one in inner:
        yield from everything_in(one)


def test_no_open_template_is_handed_the_event(tmp_path):
    serving = Serving(tmp_path / "event", "key")
    app = create_app(serving, Network("127.0.0.1", 1, None))
    guest, host, given = app.test_client(), app.test_client(), []
    host.environ_base["HTTP_AUTHORIZATION"] = "Bearer key"
    guest.post("/api/players", json={"name": "Ann", "this_phone": True})
    code = guest.post("/api/jam/tables", json={"length": 5}).json["code"]
    steps = [
        ("/api/draw", {}),
        ("/api/rounds", {}),
        ("/api/entries", {"round": 1, "player": 1, "word": "CRAB"}),
        ("/api/rounds/1/close", {}),
        ("/api/finish", {}),
        *(("/api/finale", {"step": step}) for step in (1, 2, 3)),
    ]
    with template_rendered.connected_to(lambda _, context, **rest: given.append(context), app):
        for path, body in steps:
            assert host.post(path, json=body).status_code < 300
            for page in ("/", "/wall", "/wall?page=1", "/me", "/jam", f"/jam/{code}"):
                assert guest.get(page).status_code == 200
            assert app.test_client().get("/join?number=1").status_code == 200
    values = list(everything_in(given))
    secrets = {serving.real.event.setup.pin, "Something expensive"}
    serving.close()
    assert not {type(value).__name__ for value in values} & {"Event", "Game", "View", "Player"}
    assert "CRAB" in values and not [v for v in values if isinstance(v, str) and v in secrets]


@pytest.mark.process
def test_the_push_carries_only_what_the_wall_may_show(served, playing):
    url = f"ws://127.0.0.1:{served.port}/socket.io/?EIO=4&transport=websocket"
    socket = simple_websocket.Client.connect(url)
    socket.send('40{"screen": "wall"}')
    while not socket.receive(10).startswith("40"):
        pass

    def pushed():
        while not (message := socket.receive(10)).startswith('42["word"'):
            pass
        word = json.loads(message[2:])[1]
        return word["person"]["name"], word["play"]["word"], word["play"]["points"], word["news"]

    playing.score(1, 1, "CRAB")
    assert pushed() == ("Ann", "CRAB", 4, "Takes the lead!")
    playing.do("PATCH /api/show", hide_words=True, hide_totals=True)
    playing.do("PATCH /api/players/2", hidden=True)
    playing.do("POST /api/entries", round=1, player=3, word="QAT", parked=True)
    playing.score(1, 2, "KRILL")
    assert pushed() == ("Player 2", None, None, "")
    socket.close()


def picture(kind, size=(40, 20)):
    Image.new("1" if size[0] > 5000 else "RGB", size).save(saved := BytesIO(), kind)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (b"<svg></svg>", (400, "unreadable_logo")),
        (picture("GIF"), (400, "unreadable_logo")),
        (picture("PNG")[:50], (400, "unreadable_logo")),
        (picture("PNG", (9000, 9000)), (413, "too_large")),
        (b"\0" * (5 * 1024**2 + 1), (413, "too_large")),
    ],
    ids=["svg", "gif", "cut short", "too many pixels", "too many bytes"],
)
def test_a_bad_logo_is_refused_and_the_last_one_kept(host, data, refusal):
    host.call("PUT /api/logo", picture("JPEG") + b"hidden extra")
    assert host.call("PUT /api/logo", data).refusal == refusal
    kept = host.call("GET /logo.png").content
    assert Image.open(BytesIO(kept)).size == (40, 20) and b"hidden extra" not in kept


@given(st.binary(min_size=3, max_size=3))
def test_any_accent_is_made_readable_on_both_grounds(channels):
    for ground in (look.DARK_GROUND, look.LIGHT_GROUND):
        assert look.contrast(ground, look.readable_on(ground, f"#{channels.hex()}")) >= 4.5
    assert round(look.contrast("#767676", "#ffffff"), 2) == 4.54


def test_a_thousand_players_have_a_thousand_faces():
    faces = [face(number) for number in range(1, 1001)]
    assert len({(one.colour, *one.parts, one.scowl) for one in faces}) == 1000
    used = {part for one in faces for part in (*one.parts, one.scowl, one.grin)}
    assert used == {part for part in PARTS if not part.startswith("team")}
