import re

from facilitator.event import read_event
from scripts.served import HOST_KEY

OPEN_WRITES = {
    "POST /api/players",
    "POST /api/pair",
    "POST /api/jam/scores",
    "POST /api/jam/tables",
    "POST /api/jam/tables/1/seats",
    "POST /api/jam/tables/1/moves",
}
SCORER_WRITES = {
    "POST /api/entries",
    "POST /api/entries/changes",
    "PATCH /api/entries/1",
    "DELETE /api/entries/1",
    "POST /api/masks",
    "POST /api/verdicts",
    "DELETE /api/verdicts",
    "POST /api/players/1/wake",
    "POST /api/players/1/phones/1/confirm",
    "DELETE /api/players/1/mix-up",
}
PHONE_WRITES = {
    "DELETE /api/me": {},
    "POST /api/offers": {"word": "cat"},
    "POST /api/fights": {"code": "1234", "want": "A", "give": "B"},
    "POST /api/fights/throw": {"shape": "rock"},
    "POST /api/fights/swap": {},
}
STAFF_READS = [
    "/host",
    "/print",
    "/print/x",
    "/api/export",
    "/api/backup",
    "/scorer",
    "/api/check?word=at",
    "/api/verdicts",
    "/judge",
]


def every_write(app):
    return {
        f"{method} {re.sub('<[^>]+>', '1', rule.rule)}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"GET", "HEAD", "OPTIONS"}
    }


def paired(served):
    tablet = served.guest()
    tablet.do("POST /api/pair", pin=read_event(served.event).setup.pin)
    return tablet


def test_every_write_is_closed_to_those_without_the_role(served, playing):
    tablet = paired(served)
    before = read_event(served.event)
    writes = every_write(served.app) - OPEN_WRITES
    assert len(writes) > 25
    for call in writes:
        assert served.guest().call(call, **PHONE_WRITES.get(call, {})).status == 401, call
        assert served.guest("wrong").call(call).status == 401, call
        if call not in SCORER_WRITES | PHONE_WRITES.keys():
            assert tablet.call(call).status == 403, call
    assert [served.guest().call(f"GET {path}").status for path in STAFF_READS] == [401] * 9
    assert [tablet.call(f"GET {path}").status for path in STAFF_READS] == [403] * 5 + [200] * 3 + [
        302
    ]
    assert read_event(served.event) == before


def test_a_key_in_the_link_signs_the_browser_in(served):
    browser = served.guest()
    assert browser.call("GET /host?key=wrong").status == 401
    reply = browser.call(f"GET /host?key={HOST_KEY}")
    assert (reply.status, reply.headers["Location"]) == (302, "/host")
    assert "HttpOnly" in reply.headers["Set-Cookie"]
    assert browser.call("GET /print").status == 200
    foreign = browser.call("POST /api/draw", headers={"Origin": "http://elsewhere.test"})
    assert foreign.refusal == (403, "wrong_origin")
    assert (
        browser.call("POST /api/draw", headers={"Origin": f"http://127.0.0.1:{served.port}"}).status
        == 200
    )


def test_a_revoked_tablet_cannot_score_or_pair_again(served, playing):
    old_pin = read_event(served.event).setup.pin
    lost, kept = paired(served), paired(served)
    playing.do("DELETE /api/tablets/1")
    assert lost.call("POST /api/entries", round=1, player=1, word="AT").status == 401
    assert lost.call("POST /api/pair", pin=old_pin).status == 401
    assert kept.score(1, 1, "AT")["points"] == 2


def test_guessing_pins_and_flooding_joins_are_slowed(served, host):
    guest = served.guest()
    assert [guest.call("POST /api/pair", pin="x").status for _ in range(6)] == [401] * 5 + [429]
    assert guest.call("POST /api/pair", pin=read_event(served.event).setup.pin).status == 429
    assert guest.call(f"GET /host?key={HOST_KEY}").status == 302, "a guest cannot lock the host out"
    other = served.guest()
    assert [other.call("POST /api/players", name="A").status for _ in range(61)] == [201] * 60 + [
        429
    ]
    assert host.add("Staff are not limited") == [61]


def test_open_pages_hold_no_secret_and_a_strict_policy(served, playing):
    setup = read_event(served.event).setup
    for path in ("/", "/wall", "/join?live", "/jam", "/scorer", "/host", "/api/state", "/missing"):
        reply = served.guest().call(f"GET {path}")
        assert reply.status < 500
        for secret in (HOST_KEY, setup.scorer_key, setup.pin, "Something expensive"):
            assert secret not in reply.text
        policy = reply.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
