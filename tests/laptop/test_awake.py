"""Staying awake, and a port that is busy on one address only."""

import socket
import threading
from contextlib import contextmanager

import gevent.socket
import pytest
import wakepy

from facilitator.event import Event
from facilitator.laptop import addresses, awake
from facilitator.refusal import BadInput
from facilitator.web.server import listening
from tests.support.forked import Forked
from tests.support.waiting import until

NOTICE = "cannot keep this laptop awake"


@pytest.mark.process
def test_the_host_is_told_during_a_game_that_the_laptop_may_sleep(tmp_path):
    served = Forked(tmp_path / "party.angrygrams")
    served.environment["WAKEPY_FORCE_FAILURE"] = "1"
    with served:
        assert NOTICE not in served.host.call("GET /host").text
        served.host.add("Ann")
        served.host.do("POST /api/rounds", theme="The sea")
        until(lambda: NOTICE in served.host.call("GET /host").text)


@pytest.mark.parametrize("reason", ["a wall", "a round"])
def test_it_stays_awake_only_while_there_is_reason_to(monkeypatch, reason):
    held, released = threading.Event(), threading.Event()

    @contextmanager
    def presenting(on_fail):
        assert threading.current_thread() is not threading.main_thread()
        held.set()
        yield
        released.set()

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    laptop, event = awake.Awake(), Event()
    laptop.follow(event, 0, has_wall=False)
    assert not held.wait(0.05)
    if reason == "a round":
        monkeypatch.setattr(event.game, "phase", lambda now: "play")
    laptop.follow(event, 0, has_wall=reason == "a wall")
    assert held.wait(5) and not released.is_set()
    monkeypatch.setattr(awake, "_ABANDONED_SECONDS", 0)
    laptop.follow(event, 0, has_wall=False)
    assert released.wait(5) and not laptop.failed


def test_a_port_taken_on_loopback_alone_is_busy(monkeypatch):
    class Lenient(gevent.socket.socket):
        """As on Windows and macOS, binding to everything succeeds beside 127.0.0.1."""

        def bind(self, address):
            super().bind(("127.0.0.1", 0) if address[0] == "0.0.0.0" else address)

    monkeypatch.setattr(gevent.socket, "socket", Lenient)
    monkeypatch.setattr(addresses, "interfaces", list)
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(BadInput, match="is busy") as refused:
            listening.listen("0.0.0.0", port)
    assert refused.value.code == "cannot_listen"
    listening.listen("0.0.0.0", port).close()
