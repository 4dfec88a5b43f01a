"""What the server does unasked is worded in the event's language."""

import pytest

from facilitator.storage import files
from tests.support.jam_tables import in_play
from tests.support.waiting import until

pytestmark = pytest.mark.process


def test_a_backup_that_fails_after_a_rolled_round(served, host):
    files.backup_folder(served.event).touch()
    host.do("PATCH /api/plan", language="de", rolling=True, break_seconds=1, rounds=1)
    host.do("POST /api/rounds")
    host.do("POST /api/rounds/1/clock", action="add", seconds=-3600)
    until(lambda: "backup-trouble" in host.call("GET /host").text)
    assert "ihr Backup ist fehlgeschlagen" in host.call("GET /host").text


def test_the_earlier_events_that_are_read_on_starting(served, host):
    __, phones, moves = in_play(served, ["Sam", "Sam"])
    for phone in phones:
        phone.do(moves, move="stop", stop=True)
    for place, phone in enumerate(phones):
        phone.do(moves, move="final-word", cards=[f"{place}.{slot}" for slot in range(5)])
    phones[0].do(moves, move="reveal")
    host.do("POST /api/events")
    host.do("PATCH /api/plan", language="de")
    served.restart()
    (game,) = host.do("GET /api/jam/scores")["games"]
    assert game["names"] == ["Sam (Platz 1)", "Sam (Platz 2)"]
