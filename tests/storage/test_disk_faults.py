"""The event's file is moved, deleted or replaced while served, or its folder cannot be written."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from facilitator.angrygrams.players.facts import PlayerJoined
from facilitator.event import read_event
from facilitator.event.creation import create_event
from facilitator.event.writer import Decision
from facilitator.my_events.serving import Serving
from facilitator.refusal import NotSaved
from facilitator.storage import files, reading
from scripts.served import Served
from tests.support.waiting import until

pytestmark = [
    pytest.mark.process,
    pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's files and privileges"),
]

SERVE = ("--host", "127.0.0.1", "--port", "0", "--no-browser")
KEY = {"Idempotency-Key": "k"}
CRAB = {"round": 1, "player": 1, "word": "CRAB"}
EEL = {"round": 1, "player": 2, "word": "EEL"}
# Root gives up its right to ignore permissions (PR_CAPBSET_DROP, CAP_DAC_OVERRIDE).
UNPRIVILEGED = """
import ctypes, os, sys
assert os.getuid() or ctypes.CDLL(None).prctl(24, 1, 0, 0, 0) == 0
os.execv(sys.executable, [sys.executable, *sys.argv[1:]])
"""
COMMAND = [sys.executable, "-c", UNPRIVILEGED, "-m", "facilitator"]
# So that only a word, or stopping, can be what notices.
UNTENDED = """
from facilitator.my_events.serving import Serving
Serving.tend = lambda serving: None
from facilitator.cli import main
main()
"""


@pytest.fixture
def serve(tmp_path):
    """A server bound by permissions, in a folder of its own, on which Ann has scored CRAB."""
    (tmp_path / "events").mkdir()
    (tmp_path / "home").mkdir()
    started = []

    def start(tended=True):
        command = COMMAND if tended else [*COMMAND[:3], "-c", UNTENDED]
        served = Served(tmp_path / "events/party.angrygrams", command=command)
        served.output = tmp_path / "output"
        served.environment["HOME"] = str(tmp_path / "home")
        served.start()
        started.append(served)
        served.host.add("Ann", "Bo")
        served.host.do("POST /api/rounds")
        assert served.host.call("POST /api/entries", headers=KEY, **CRAB).status == 201
        return served

    yield start
    for served in started:
        served.kill()
        assert "Traceback" not in served.output.read_text("utf-8")


def console(served):
    return served.host.call("GET /host").text


def totals(path):
    return [player.total for player in read_event(path).game.players.values()]


def stop(served):
    served.process.terminate()
    return served.process.wait(), served.output.read_text("utf-8")


def swap_folder_for_a_copy(event):
    shutil.copytree(event.parent.rename(event.parent.with_name("moved")), event.parent)


MISHAPS = {
    "deleted": Path.unlink,
    "moved": lambda event: event.rename(event.with_name("moved")),
    "log deleted": lambda event: files.write_ahead_log(event).unlink(),
    "log emptied": lambda event: files.write_ahead_log(event).write_bytes(b""),
    "folder deleted": lambda event: shutil.rmtree(event.parent),
    "folder moved": lambda event: event.parent.rename(event.parent.with_name("moved")),
    "folder swapped for a copy": swap_folder_for_a_copy,
    "emptied": lambda event: event.write_bytes(b""),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_the_event_is_written_back_before_a_word_is_confirmed(serve, angrygrams, mishap):
    served = serve(tended=False)
    host, meta = served.host, reading.read(served.event).meta
    MISHAPS[mishap](served.event)
    host.do("POST /api/entries", **EEL)
    assert totals(served.event) == [4, 3] and reading.read(served.event).meta == meta
    assert served.event.stat().st_mode & 0o077 == 0
    host.do("POST /api/rounds/1/close")
    assert ("written back" in console(served)) == (mishap != "log emptied")  # the file had it all
    assert "EEL" in host.call("GET /api/export").text
    assert totals(files.backups(served.event)[0]) == [4, 3]
    assert "already being served" in angrygrams("serve", served.event, *SERVE, fails=True)
    served.restart()
    assert host.call("POST /api/entries", headers=KEY, **CRAB).status == 201
    assert [row["total"] for row in host.standings().values()] == [4, 3]


@pytest.mark.parametrize("put", [shutil.copyfile, shutil.move])
def test_a_strangers_file_is_moved_aside_unharmed(serve, tmp_path, put):
    served = serve(tended=False)
    create_event(tmp_path / "other")
    before = (tmp_path / "other").read_bytes()
    put(tmp_path / "other", served.event)
    served.host.do("POST /api/entries", **EEL)
    aside = served.event.with_name("party-found.angrygrams")
    assert str(aside) in console(served)
    stop(served)
    assert aside.read_bytes() == before and totals(aside) == []
    assert totals(served.event) == [4, 3]


@pytest.mark.parametrize("is_event", [True, False])
def test_a_strangers_file_that_cannot_be_moved_is_unharmed_too(serve, tmp_path, is_event):
    served = serve(tended=False)
    create_event(tmp_path / "other")
    stranger = (tmp_path / "other").read_bytes() if is_event else b"Shopping list"
    served.event.write_bytes(stranger)
    served.event.parent.chmod(0o500)
    assert served.host.call("POST /api/entries", **EEL).refusal == (503, "not_saved")
    assert stop(served)[0] == 1 and served.event.read_bytes() == stranger


def test_an_empty_log_that_is_swapped_is_noticed(serve, tmp_path):
    served = serve(tended=False)
    stop(served)
    served.start()
    (tmp_path / "empty").touch()
    (tmp_path / "empty").replace(files.write_ahead_log(served.event))
    served.host.do("POST /api/entries", **EEL)
    served.kill()
    assert totals(served.event) == [4, 3]


def test_a_strangers_log_goes_aside_with_it(serve):
    served = serve(tended=False)
    swap_folder_for_a_copy(served.event)
    served.host.do("POST /api/entries", **EEL)
    assert totals(served.event.with_name("party-found.angrygrams")) == [4, 0]


def test_a_new_date_on_the_file_is_no_alarm(serve):
    served = serve()
    os.utime(served.event, (0, 0))
    served.host.do("POST /api/entries", **EEL)
    assert "written back" not in console(served)


def test_it_is_noticed_with_no_word_even_in_a_rehearsal(serve):
    served = serve()
    served.host.do("POST /api/rounds/1/close")
    served.host.do("POST /api/rehearsal")
    served.event.unlink()
    until(lambda: "written back" in console(served))
    served.kill()
    assert totals(served.event) == [4, 0]


def test_it_is_noticed_on_stopping(serve):
    served = serve(tended=False)
    shutil.rmtree(served.event.parent)
    status, said = stop(served)
    assert status == 0 and "written back" in said and "Everything is saved" in said
    assert totals(served.event) == [4, 0]


def test_a_file_that_goes_in_the_middle_of_a_write_is_not_confirmed(tmp_path):
    path, ann = tmp_path / "e", Decision([PlayerJoined(1, "Ann", None)])
    with closing(Serving(path)) as serving:
        with pytest.raises(NotSaved):
            serving.real.write(lambda: (path.rename(tmp_path / "away"), ann)[1], "host", "k")
        (tmp_path / "away").rename(path)
        assert serving.real.event.game.players == {}
        serving.real.write(lambda: ann, "host", "k")
    assert [r.kind for r in reading.read(path).records].count("PlayerJoined") == 1


def test_words_are_refused_until_the_event_can_be_written_back(serve):
    served = serve(tended=False)
    host, folder = served.host, served.event.parent
    served.event.unlink()
    folder.chmod(0o500)
    assert host.call("POST /api/entries", **EEL).refusal == (503, "not_saved")
    assert host.call("POST /api/entries", headers=KEY, **CRAB).refusal == (503, "not_saved")
    guest = served.guest().call("POST /api/players", name="Cy")
    assert guest.refusal == (503, "not_saved") and str(folder) not in guest.text
    assert f"{folder} is read-only" in console(served) and host.standings()[2]["total"] == 0
    assert b"CRAB" in host.call("GET /api/backup").content
    folder.chmod(0o700)
    host.do("POST /api/entries", **EEL)
    assert "read-only" not in console(served) and totals(served.event) == [4, 3]


def test_stopping_admits_that_the_event_is_not_at_its_path_and_rescues_it(serve, tmp_path):
    served = serve(tended=False)
    served.event.unlink()
    served.event.parent.chmod(0o500)
    status, said = stop(served)
    rescued = tmp_path / "home/party-rescued.angrygrams"
    assert status == 1 and "Everything is saved" not in said and str(rescued) in said
    assert totals(rescued) == [4, 0]


def test_quit_is_refused_until_the_event_is_back_at_its_path(serve):
    served = serve(tended=False)
    served.event.unlink()
    served.event.parent.chmod(0o500)
    assert served.host.call("POST /api/quit").refusal == (503, "not_saved")
    served.event.parent.chmod(0o700)
    served.host.do("POST /api/quit")
    assert served.process.wait(30) == 0 and totals(served.event) == [4, 0]


def test_a_second_server_in_the_events_place_is_left_alone(serve):
    first = serve(tended=False)
    shutil.rmtree(first.event.parent)
    first.event.parent.mkdir()
    with Served(first.event) as second:
        assert first.host.call("POST /api/entries", **EEL).refusal == (503, "not_saved")
        assert second.host.add("Di") == [1]
    first.host.do("POST /api/entries", **EEL)
    assert totals(first.event) == [4, 3]
    assert read_event(first.event.with_name("party-found.angrygrams")).game.players[1].name == "Di"


def test_a_failed_backup_is_shown_until_one_works(serve):
    served = serve()
    folder = served.event.parent
    folder.chmod(0o500)
    served.host.do("POST /api/rounds/1/close")
    served.host.do("POST /api/entries", **EEL)
    assert "backup failed" in console(served) and f"{folder} is read-only" in console(served)
    assert f"{folder} is read-only" in served.host.call("POST /api/events").text
    folder.chmod(0o700)
    until(lambda: "backup failed" not in console(served))
    assert totals(files.backup_folder(served.event) / "after-round-01.angrygrams") == [4, 3]


@pytest.mark.parametrize(
    ("name", "locked"),
    [("party.angrygrams", "."), ("party.angrygrams", "party.angrygrams"), ("a", "."), ("b/c", ".")],
)
def test_starting_names_what_is_read_only(serve, name, locked):
    served = serve()
    served.kill()
    folder = served.event.parent
    (folder / locked).chmod(0o500)
    command = [*COMMAND, "serve", folder / name, *SERVE]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and f"{folder / locked} is read-only" in done.stderr


def test_a_full_disk_is_named(tmp_path):
    with pytest.raises(NotSaved, match="disk is full"), files.saving():
        Path("/dev/full").write_bytes(b"x")
    with closing(sqlite3.connect(tmp_path / "small")) as db:
        db.execute("PRAGMA max_page_count = 1")
        with pytest.raises(NotSaved, match="disk is full"), files.saving():
            db.execute("CREATE TABLE more (room)")
