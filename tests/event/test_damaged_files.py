"""A file that was altered, checksums and all, is refused or works. It never breaks a page."""

import json
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from facilitator.event import read_event
from facilitator.export import export
from facilitator.refusal import BadInput
from facilitator.storage.reading import checksum
from tests.support.event_files import FIXTURES, alter

EVENTS = sorted(FIXTURES.glob("*.angrygrams"))
ODD = [None, True, -1, 0, 7, 10**8, 10**30, 1.5, -1e12, 1e18, float("nan"), float("inf")]
ODD += ["", "odd", "\ud800", [], [None], ["odd"], [7], {}, {"odd": []}]
TABS = "setup players teams themes devices game words points wall jam event season events"
PAGES = ["/wall", "/scorer", "/print", "/jam", "/join", "/look.css", "/logo.png"]
PAGES += ["/api/standings", "/api/state", *(f"/host?tab={tab}" for tab in TABS.split())]


def places(values, above=()):
    for name, value in values.items() if isinstance(values, dict) else enumerate(values[:1]):
        yield (*above, name)
        if isinstance(value, dict | list):
            yield from places(value, (*above, name))


def fields_in_fixtures():
    """Where each field of each kind of fact last appears, and what it holds there."""
    found = {}
    for fixture in EVENTS:
        with closing(sqlite3.connect(f"{fixture.as_uri()}?immutable=1", uri=True)) as db:
            for seq, kind, data in db.execute("SELECT seq, kind, data FROM facts"):
                found |= {
                    (kind, at): (fixture, seq, kind, data, at) for at in places(json.loads(data))
                }
    return list(found.values())


def mutant(path, field, value):
    """Gives what the field held."""
    fixture, seq, kind, data, (*above, last) = field
    values = holder = json.loads(data)
    for name in above:
        holder = holder[name]
    was, holder[last] = holder[last], value
    text = json.dumps(values)
    change = "UPDATE facts SET data = ?, checksum = ? WHERE seq = ?"
    alter(shutil.copy(fixture, path), change, text, checksum(kind, text), seq)
    return was


def is_refused(path):
    try:
        read_event(path)
    except BadInput:
        return True
    return False


def test_a_wrong_type_or_an_absurd_time_in_any_field_is_damage(tmp_path):
    chance, path = random.Random(21), tmp_path / "odd"
    for field in fields_in_fixtures():
        value = chance.choice([*(v for v in ODD if v is not None), 1e18, -1e12])
        was = mutant(path, field, value)
        may_fit = type(was) in (type(value), type(None)) or (type(was), type(value)) == (float, int)
        absurd = isinstance(value, int | float) and not abs(value) < 1e11
        if not is_refused(path):
            assert may_fit and not absurd, (field, value)
            export(path, "json", "a4")


def test_no_altered_file_breaks_a_page(served, host, tmp_path_factory):
    chance, path = random.Random(21), tmp_path_factory.mktemp("odd") / "odd"
    opened, fields = 0, fields_in_fixtures()
    while opened < 8:
        mutant(path, chance.choice(fields), chance.choice(ODD))
        reply = host.call("POST /api/events/files", path.read_bytes())
        if reply.status != 201:
            assert reply.refusal == (400, "unreadable_event")
            continue
        host.do("POST /api/events/open", file=reply.json["file"])
        assert [page for page in PAGES if host.call(f"GET {page}").status >= 500] == []
        opened += 1


@pytest.mark.parametrize("table", ["facts", "meta", "answers"])
def test_a_bad_stamp_setting_or_answer_is_refused_and_listed_as_damaged(host, tmp_path, table):
    changes = {
        "facts": [
            *(("UPDATE facts SET at = ?", at) for at in ("noon", 1e18, -1e12, float("inf"))),
            ("UPDATE facts SET by = ? WHERE seq = 2", b"host"),
        ],
        "meta": [
            *(("REPLACE INTO meta VALUES ('clock_offset', ?)", v) for v in ("soon", "nan", "1e18")),
            *(("REPLACE INTO meta VALUES ('origin', ?)", v) for v in (b"id", "")),
            ("REPLACE INTO meta VALUES ('precedence', ?)", "first"),
        ],
        "answers": [
            *(("INSERT INTO answers VALUES ('k', 200, ?)", body) for body in ("{", "[]", b"{}")),
            ("INSERT INTO answers VALUES ('k', ?, '{}')", "fine"),
        ],
    }[table]
    for number, change in enumerate(changes):
        path = alter(Path(shutil.copy(EVENTS[0], tmp_path / f"{number}.angrygrams")), *change)
        refused = host.call("POST /api/events/files", path.read_bytes())
        assert refused.refusal == (400, "unreadable_event"), change
    found = [row["problem"] for row in host.do("GET /api/events")["events"] if not row["open"]]
    assert found == ["damaged"] * len(changes)
    assert host.call("GET /host?tab=events").text.count("Damaged, or not") == len(changes)
