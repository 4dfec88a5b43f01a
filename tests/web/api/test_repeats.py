"""Idempotency keys on the routes that work on whole files."""

import json
import sys
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest

from facilitator.event import read_event
from scripts.served import HOST_KEY, Served
from tests.support.waiting import until

DIES_AFTER_THE_SWAP = """
import os
from facilitator.cli import main
from facilitator.my_events.serving import Serving

swap = Serving.start_new_event
Serving.start_new_event = lambda *given, **named: (swap(*given, **named), os._exit(1))
main()
"""


def send(client, request, key, body=None, **fields):
    reply = client.call(request, body, {"Idempotency-Key": key}, **fields)
    return reply.status, reply.json


def offers(host, sheet):
    return host.call(f"GET /print/{sheet}.pdf").status == 200


def renderers(served):
    children = psutil.Process(served.process.pid).children()
    return [child for child in children if "facilitator.web.server.jobs" in child.cmdline()]


def test_a_repeated_print_leaves_the_later_kit_on_offer(served, host):
    first = send(host, "POST /api/print", "a", sheets=["rules"])
    host.do("POST /api/print", sheets=["themes"])
    assert first[0] == 201 and send(host, "POST /api/print", "a", sheets=["rules"]) == first
    assert offers(host, "themes") and not offers(host, "rules")
    served.restart()
    assert send(host, "POST /api/print", "a", sheets=["rules"]) == first
    assert not offers(host, "rules")


@pytest.mark.process
def test_repeats_wait_for_a_print_that_is_still_rendering(served, host):
    def begin():
        connection = HTTPConnection("127.0.0.1", served.port)
        headers = {"Authorization": f"Bearer {HOST_KEY}", "Idempotency-Key": "a"}
        connection.request("POST", "/api/print", '{"sheets": ["badges"]}', headers)
        return connection

    def finish(connection):
        with closing(connection):
            response = connection.getresponse()
            return response.status, json.load(response)

    facts = read_event(served.event).version
    waiting = [begin()]
    started = until(lambda: renderers(served))
    started[0].suspend()
    try:
        waiting += [begin() for _ in range(4)]  # more than may render at once
        host.do("GET /api/state")  # by its answer, the server has taken them up
        assert renderers(served) == started
    finally:
        started[0].resume()
    first, *repeats = map(finish, waiting)
    assert first[0] == 201 and repeats == [first] * 4
    assert read_event(served.event).version == facts + 1 and offers(host, "badges")


def test_a_print_refused_as_bad_input_leaves_its_key_free(host):
    assert send(host, "POST /api/print", "a", sheets=["stickers"])[0] == 400
    assert send(host, "POST /api/print", "a", sheets=["rules"])[0] == 201


@pytest.mark.process
@pytest.mark.process
def test_a_new_event_is_not_repeated_after_later_ones(served, host):
    first, second = (send(host, "POST /api/events", key) for key in "ab")
    host.do("POST /api/events")
    host.add("Ann")
    served.restart()
    assert [send(host, "POST /api/events", key) for key in "ab"] == [first, second]
    assert first != second and host.standings()[1]["name"] == "Ann"


@pytest.mark.process
def test_a_new_event_is_not_repeated_after_a_death_before_its_answer(tmp_path):
    event = tmp_path / "party.angrygrams"
    dying = Served(event, command=[sys.executable, "-c", DIES_AFTER_THE_SWAP])
    with dying, pytest.raises(ConnectionError):
        send(dying.host, "POST /api/events", "a")
    (kept,) = tmp_path.glob("party-*.angrygrams")
    with Served(event) as served:
        assert send(served.host, "POST /api/events", "a") == (201, {"previous": str(kept)})
    assert list(tmp_path.glob("party-*.angrygrams")) == [kept]


def test_a_refused_new_event_stays_refused(served, host):
    host.do("POST /api/rehearsal")
    refused = send(host, "POST /api/events", "a")
    assert refused[1]["error"]["code"] == "rehearsing"
    served.restart()
    host.do("POST /api/events")
    host.add("Ann")
    assert send(host, "POST /api/events", "a") == refused and len(host.standings()) == 1


def test_a_refused_rehearsal_stays_refused(playing):
    refused = send(playing, "POST /api/rehearsal", "a")
    playing.do("POST /api/rounds/1/close")
    assert refused[0] == 409 and send(playing, "POST /api/rehearsal", "a") == refused
    assert playing.standings()[1]["name"] == "Ann"


def test_a_rehearsal_is_neither_begun_nor_ended_twice(host):
    def rehearsing():
        return "Rehearsal" in host.call("GET /wall").text

    send(host, "POST /api/rehearsal", "a")
    send(host, "DELETE /api/rehearsal", "a")
    assert send(host, "POST /api/rehearsal", "a") == (201, {}) and not rehearsing()
    host.do("POST /api/rehearsal")
    assert send(host, "DELETE /api/rehearsal", "a") == (200, {}) and rehearsing()


def test_a_repeated_erasure_spares_later_names(served, host):
    first = send(host, "POST /api/erase", "a")
    host.add("Ann")
    served.restart()
    assert send(host, "POST /api/erase", "a") == first and first[0] == 200
    assert host.standings()[1]["name"] == "Ann"


def test_a_repeated_guest_list_stays_out_of_a_rehearsal(host):
    first = send(host, "POST /api/guests", "a", "Ann\nBo")
    assert send(host, "POST /api/guests", "a", "Ann\nBo") == first
    host.do("POST /api/rehearsal")
    assert send(host, "POST /api/guests", "a", "Ann\nBo") == first
    assert "Ann" not in [row["name"] for row in host.standings().values()]


def test_a_browser_pairs_once(served):
    tablet, pin = served.guest(), read_event(served.event).setup.pin
    for _ in range(2):
        assert send(tablet, "POST /api/pair", "a", pin=pin) == (200, {})
    assert len(read_event(served.event).setup.tablets) == 1
