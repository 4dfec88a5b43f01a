"""What each version makes of another's files."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import MISSING, fields
from pathlib import Path

import pytest

from facilitator.event import read_event
from facilitator.event.creation import create_event
from facilitator.export import export
from facilitator.refusal import BadInput, NotSaved
from facilitator.storage.answers import Answer
from facilitator.storage.log import Log
from facilitator.storage.reading import FORMAT, Record
from scripts.keep_fixture import fields_today, shapes
from scripts.served import Served
from tests.support.event_files import FIXTURES, PROJECT

FORMAT_1_RELEASE = "f12ae56"


def fields_released():
    """By format. A format is settled once it has a fixture."""
    released = {}
    for fixture in FIXTURES.glob("format-*.angrygrams"):
        record = fixture.with_suffix(".json")
        released[int(fixture.stem.split("-")[1])] = json.loads(record.read_text("utf-8"))
    return released


def format_of(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


@pytest.fixture
def old_file(tmp_path):
    return Path(shutil.copy(FIXTURES / "format-1.angrygrams", tmp_path))


@pytest.fixture
def first_release(tmp_path):
    """Exports a file with the first release's own code."""
    command = ["git", "archive", FORMAT_1_RELEASE, "facilitator", "printables"]
    found = shutil.which("git") and subprocess.run(command, cwd=PROJECT, capture_output=True)
    if not found or found.returncode:
        pytest.skip("This needs the project's git history.")
    (tmp_path / "release.tar").write_bytes(found.stdout)
    shutil.unpack_archive(tmp_path / "release.tar", tmp_path / "release")

    def export_with_it(path):
        command = [sys.executable, "-X", "utf8", "-m", "facilitator", "export", path]
        done = subprocess.run(command, cwd=tmp_path / "release", capture_output=True)
        return (done.stdout + done.stderr).decode()

    return export_with_it


def test_a_new_fact_or_field_raises_the_format():
    latest, recorded = max(fields_released().items())
    assert latest < FORMAT or (latest, recorded) == (FORMAT, fields_today()), (
        "Facts or settings have changed. See “The last steps” in docs/architecture.md."
    )


def test_released_fields_remain_and_new_ones_have_defaults():
    for recorded in fields_released().values():
        for name, names in recorded.items():
            today = fields(shapes()[name])
            required = {f.name for f in today if f.default is f.default_factory is MISSING}
            assert required <= set(names) <= {f.name for f in today}, name


@pytest.mark.parametrize("kind", ["csv", "json"])
@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.angrygrams")), ids=lambda f: f.stem)
def test_a_fixture_exports_what_it_did_when_released(fixture, kind):
    released = FIXTURES / "exports" / f"{fixture.stem}.{kind}"
    assert export(fixture, kind, "a4")[0] == released.read_bytes()


@pytest.mark.process
def test_the_first_release_reads_its_file_until_a_fact_is_added(old_file, first_release):
    with Served(old_file) as served:
        refused = served.host.call("DELETE /api/entries/999", headers={"Idempotency-Key": "k"})
        assert refused.status == 404
        served.process.terminate()
        served.process.wait()
        assert format_of(old_file) == 1 and "Sample Bo" in first_release(old_file)
        served.start()
        served.host.do("PATCH /api/plan", title="Later")
    assert f"newer version of Angrygrams (format {FORMAT})" in first_release(old_file)
    assert read_event(old_file).title == "Later"


def test_the_first_release_calls_a_new_file_newer(tmp_path, first_release):
    create_event(tmp_path / "new")
    assert f"newer version of Angrygrams (format {FORMAT})" in first_release(tmp_path / "new")


def test_a_write_that_fails_does_not_raise_the_format(old_file):
    with closing(Log(old_file)) as log:
        log.append([], "taken", Answer(200, {}))
        with pytest.raises(NotSaved):
            log.append([Record(0, "host", "DrawCalled", {})], "taken", Answer(200, {}))
    assert format_of(old_file) == 1


@pytest.mark.parametrize(
    ("kind", "data", "verdict"),
    [
        ("ConfettiThrown", {}, "newer version"),
        ("DrawCalled", {"confetti": True}, "newer version"),
        ("DrawCalled", {"personal": True}, "newer version"),
        ("PlanChanged", {"changes": {"confetti": True}}, "newer version"),
        ("ShowChanged", {"changes": {"confetti": True}}, "newer version"),
        ("PlanChanged", {}, "damaged"),
        ("EntryVoided", {"id": 999}, "damaged"),
    ],
)
def test_what_this_version_does_not_know_is_newer_not_damaged(old_file, kind, data, verdict):
    with closing(Log(old_file)) as log:
        log.append([Record(0, "host", kind, data)], None, Answer(200, {}))
    with pytest.raises(BadInput) as refusal:
        read_event(old_file)
    assert verdict in refusal.value.message.replace(str(old_file.parent), "")
