import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from facilitator.event import read_event
from facilitator.event.writer import Decision
from facilitator.fact import Fact
from facilitator.my_events.serving import Serving
from facilitator.my_events.succession import Asked
from facilitator.public.view import View
from facilitator.storage import reading
from scripts.benchmark import faults
from scripts.served import Served
from tests.support.event_files import FORMAT_1
from tests.support.waiting import until

SERVE = ("--host", "127.0.0.1", "--port", 0, "--no-browser")
WITH_A_SETTABLE_CLOCK = """
import os, time
real = time.time
time.time = lambda: real() - 3600 * os.path.exists("set-back")
from facilitator.cli import main
main()
"""


@pytest.mark.process
def test_a_kill_loses_no_word_clock_tablet_or_phone(served, host):
    host.add(*(f"Sample {n}" for n in range(37)))
    phone, tablet = served.guest(), served.guest()
    phone.do("POST /api/players", name="Ann", this_phone=True)
    tablet.do("POST /api/pair", pin=read_event(served.event).setup.pin)
    host.do("POST /api/rounds", seconds=300)
    for player in range(1, 38):
        tablet.score(1, player, "CRAB")
    before, left = host.standings(), host.do("GET /api/state")["seconds_left"]
    served.restart()
    assert host.standings() == before and sum(row["total"] for row in before.values()) == 37 * 4
    assert left - 60 < host.do("GET /api/state")["seconds_left"] <= left
    assert tablet.score(1, 38, "EEL")["total"] == 3
    assert "Ann" in phone.call("GET /me").text


@pytest.mark.process
def test_kills_and_lost_replies_lose_and_double_nothing(tmp_path):
    outcome = faults.run(tmp_path, kills=4, seed=1)
    assert outcome.acknowledged > 0 and outcome.resent > 0
    assert (outcome.lost, outcome.doubled, outcome.bad_copies) == (0, 0, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file size limit on another process")
@pytest.mark.process
def test_a_full_disk_says_not_saved_and_then_recovers(served, playing):
    server, key = psutil.Process(served.process.pid), {"Idempotency-Key": "k"}
    entry = {"round": 1, "player": 1, "word": "CRAB"}
    server.rlimit(psutil.RLIMIT_FSIZE, (1, psutil.RLIM_INFINITY))
    reply = playing.call("POST /api/entries", headers=key, **entry)
    assert reply.refusal == (503, "not_saved") and "Not saved" in reply.text
    assert playing.standings()[1]["total"] == 0
    assert "Not saved" in playing.call("GET /host").text
    server.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
    assert playing.call("POST /api/entries", headers=key, **entry).json["total"] == 4
    served.restart()
    assert playing.standings()[1]["total"] == 4


@pytest.mark.process
def test_setting_the_laptops_clock_back_changes_nothing_even_across_a_restart(tmp_path):
    with Served(tmp_path / "e", command=[sys.executable, "-c", WITH_A_SETTABLE_CLOCK]) as served:
        served.host.do("POST /api/rounds", seconds=240)
        (tmp_path / "set-back").touch()
        while "clock_offset" not in reading.read(served.event).meta:
            time.sleep(0.1)
        time.sleep(1.1)
        left = served.host.do("GET /api/state")["seconds_left"]
        served.restart()
        assert 180 < served.host.do("GET /api/state")["seconds_left"] <= left < 240


@pytest.mark.process
def test_a_rounds_backup_downloads_and_opens_elsewhere(playing, tmp_path):
    playing.score(1, 2, "SHARK", themed=True)
    playing.do("POST /api/rounds/1/close")
    (tmp_path / "elsewhere").mkdir()
    for name, query in (("a", "?name=after-round-01.angrygrams"), ("b", "")):
        copy = tmp_path / "elsewhere" / name
        copy.write_bytes(playing.call(f"GET /api/backup{query}").content)
        with Served(copy) as other:
            assert other.host.standings() == playing.standings()
    assert playing.call("GET /api/backup?name=../party.angrygrams").status == 404


def make_newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {reading.FORMAT + 1}")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Name\nAnn\n"), "not an Angrygrams event"),
        (lambda path: path.write_bytes(b""), "not an Angrygrams event"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"SHARK", b"SHARP")), "damaged"),
        (make_newer, "newer version"),
    ],
)
@pytest.mark.process
def test_a_bad_file_is_refused_untouched_with_a_pointer_to_the_backup(
    served, playing, angrygrams, spoil, cause
):
    playing.score(1, 2, "SHARK")
    playing.do("POST /api/rounds/1/close")
    served.process.terminate()
    served.process.wait()
    spoil(served.event)
    before = served.event.read_bytes()
    error = angrygrams("serve", served.event, *SERVE, fails=True)
    assert cause in error and "after-round-01.angrygrams" in error
    assert served.event.read_bytes() == before


def test_a_new_event_keeps_the_last_and_the_same_command_resumes_the_new_one(served, playing):
    playing.score(1, 1, "CRAB")
    key = {"Idempotency-Key": "once"}
    kept = playing.call("POST /api/events", headers=key).json["previous"]
    playing.add("Di")
    assert playing.call("POST /api/events", headers=key).json["previous"] == kept
    served.restart()
    assert [row["name"] for row in playing.standings().values()] == ["Di"]
    assert read_event(Path(kept)).game.players[1].total == 4


@pytest.mark.process
def test_a_new_events_key_is_in_its_file_from_the_start_and_outlives_later_events(tmp_path):
    path, keys = tmp_path / "e.angrygrams", [f"staff POST /api/events {key}" for key in "ab"]
    with closing(Serving(path)) as serving:
        serving.real.write(lambda: Decision([]), "host", "staff POST /api/players a")
        kept = [serving.start_new_event(Asked(key, "staff POST /api/events ")) for key in keys]
        latest = serving.real.id
        assert serving.start_new_event(Asked(keys[0])) == kept[0]
        assert not serving.real.has_answered("staff POST /api/players a")
    with Served(path) as served:
        for key, previous in zip("ab", kept, strict=True):
            reply = served.host.call("POST /api/events", headers={"Idempotency-Key": key})
            assert (reply.status, reply.json) == (201, {"previous": str(previous)})
    assert reading.read(path).meta["id"] == latest


@pytest.mark.process
def test_erasing_leaves_no_name_in_any_file(served, host, tmp_path):
    key = {"Idempotency-Key": "k"}
    host.call("POST /api/players", headers=key, name="Zebedee")
    host.do("PATCH /api/players/1", name="Zebedee Quux")
    host.call("POST /api/guests", "Xanthippe")
    served.guest().do("POST /api/jam/tables", name="Ygraine", length=5)
    host.do("POST /api/rounds")
    host.score(1, 1, "CRAB")
    assert (
        "Zebedee" in host.call("POST /api/entries", headers=key, round=1, player=1, word="EEL").text
    )
    host.do("POST /api/rounds/1/close")
    host.do("POST /api/erase")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert any("after-round" in path.name for path in files)
    for name in (b"Zebedee", b"Xanthippe", b"Ygraine"):
        assert [path.name for path in files if name in path.read_bytes()] == []
    host.score(1, 2, "EEL")
    served.restart()
    assert [(row["name"], row["total"]) for row in host.standings().values()] == [
        ("Player 1", 4),
        ("Player 2", 3),
    ]


@pytest.mark.process
def test_a_format_1_file_opens_whole(tmp_path):
    """The fixture was written by the first release, and must never be regenerated."""
    event = read_event(FORMAT_1)
    rows = [(row["name"], row["rank"], row["total"]) for row in View(event).standings_json()]
    assert rows == [("Sample Zoë", 1, 24), ("Sample Bo", 2, 10), ("Sample Guest", 3, 4)]
    assert [result.score for result in event.jam.history] == [22, 65]
    assert event.setup.words == {"YEET"} and list(event.setup.tablets.values()) == [2]
    with Served(Path(shutil.copy(FORMAT_1, tmp_path))) as served:
        assert served.host.do("GET /api/state")["phase"] == "finale"
        assert "Sample Zoë" in served.host.call("GET /wall").text


def test_the_fixtures_use_every_kind_of_fact():
    used = {
        r.kind for path in FORMAT_1.parent.glob("*.angrygrams") for r in reading.read(path).records
    }
    kinds = {name for name, kind in Fact.kinds.items() if not kind.__subclasses__()}
    assert used == kinds, "Play an event that has the new facts, and run scripts.keep_fixture on it"


@pytest.mark.process
def test_a_new_event_is_not_mixed_with_a_crashed_one_of_the_same_name(served, playing):
    served.kill()
    served.event.unlink()
    served.start()
    assert playing.standings() == {} and playing.add("Di") == [1]


def words_in_a_copy(served, tmp_path):
    (tmp_path / "copies").mkdir(exist_ok=True)
    return len(read_event(Path(shutil.copy(served.event, tmp_path / "copies"))).game.entries)


@pytest.mark.process
def test_a_copy_of_the_file_alone_has_every_confirmed_word_even_after_a_kill(
    served, playing, tmp_path
):
    for count, player in enumerate(playing.add(*(f"Sample {n}" for n in range(20))), 1):
        playing.score(1, player, "CRAB")
        assert words_in_a_copy(served, tmp_path) == count
    playing.score(1, 1, "EEL")
    served.kill()
    assert words_in_a_copy(served, tmp_path) == 21


@pytest.mark.process
def test_the_file_catches_up_once_a_reader_has_gone(served, playing, tmp_path):
    playing.score(1, 1, "CRAB")
    with reading.opened(served.event) as reader:
        reader.execute("SELECT * FROM meta").fetchall()
        playing.score(1, 2, "SHARK")
    until(lambda: b"SHARK" in served.event.read_bytes())
    served.kill()
    assert words_in_a_copy(served, tmp_path) == 2


def test_a_format_2_file_opens_whole():
    game = read_event(FORMAT_1.with_stem("format-2")).game
    totals = {player.name: player.total for player in game.players.values()}
    assert totals == {"Sample Ann": 4, "Sample Bo": 10, "Sample Cy": 10, "Sample Guest": 0}
    assert (game.finale, len(game.late_changes)) == ("place-2", 1)


def test_a_format_3_file_opens_whole():
    event = read_event(FORMAT_1.with_stem("format-3"))
    totals = {player.name: player.total for player in event.game.players.values()}
    assert totals == {"Sample Ann": 8, "Sample Bo": 22, "Sample Cy": -2}
    assert [(team["name"], team["score"]) for team in View(event).teams_json()] == [
        ("Red", 15),
        ("Blue", 0),
    ]
    assert event.game.plan.season == "Sample season" and event.game.players[2].apart
    assert [result.score for result in event.jam.history] == [32]


def test_a_format_3_file_in_spanish_opens_whole():
    event = read_event(FORMAT_1.with_stem("spanish-format-3"))
    game = event.game
    assert [(e.word, e.points) for e in game.entries.values()] == [("AÑO", 3), ("PULPO", 10)]
    assert (game.language.code, game.language.letters["Ñ"]) == ("es", 1)
    assert game.rounds[0].theme == game.language.classics[0] and not event.setup.show.dictionary
