import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from facilitator.angrygrams.players.facts import PlayerJoined
from facilitator.angrygrams.rounds.facts import RoundClosed, RoundStarted
from facilitator.angrygrams.words.facts import EntryWritten
from facilitator.event import read_event
from facilitator.event.writer import Decision
from facilitator.my_events import bin
from facilitator.my_events.serving import Serving
from facilitator.my_events.succession import Asked
from facilitator.refusal import NotSaved
from facilitator.storage import files

pytestmark = [pytest.mark.process, pytest.mark.skipif(os.name != "posix", reason="forks")]


def write(serving, *happened):
    serving.real.write(lambda: Decision(happened), "host")


def play(serving, rounds=2):
    write(serving, PlayerJoined(1, "Zebedee", None))
    for number in range(1, rounds + 1):
        write(serving, RoundStarted(f"Theme {number}", 0, 0))
        write(serving, EntryWritten(number, number, 1, "CRAB", False, False))
        write(serving, RoundClosed())


def holding_the_name(folder):
    return [
        path for path in folder.rglob("*") if path.is_file() and b"Zebedee" in path.read_bytes()
    ]


def state_of(folder):
    """What the organiser finds on starting again: each event, with its backups."""

    def gist(path):
        game = read_event(path).game
        return [(p.name, p.total, game.plan.season + p.person) for p in game.players.values()]

    with closing(Serving(folder / "party.angrygrams", resume=True)) as serving:
        served = serving.real.path
    assert [path for path in folder.rglob(".*") if path.suffix != ".lock"] in (
        [],
        [folder / ".party.angrygrams.opened"],
    )
    events = [*folder.glob("*.angrygrams"), *folder.glob(f"{bin.FOLDER}/*.angrygrams")]
    assert {*folder.rglob("*.backups")} <= {*map(files.backup_folder, events)}
    return sorted(
        (path == served, path.parent == folder, gist(path), [*map(gist, files.backups(path))])
        for path in events
    )


@pytest.mark.parametrize(
    "case", ["new", "new after opening", "erase", "bin", "season", "correction"]
)
def test_a_kill_leaves_one_whole_state_or_the_other(tmp_path, case):
    before, trials = tmp_path / "before", tmp_path / "trials"
    with closing(Serving(before / "other.angrygrams")) as serving:
        play(serving, 1)
    if case == "correction":
        shutil.copy(before / "other.angrygrams", before / "third.angrygrams")
    with closing(Serving(before / "party.angrygrams")) as serving:
        play(serving)
        if case == "new after opening":
            serving.open_event(before / "other.angrygrams")
    script = Path(__file__).with_name("killing.py")
    subprocess.run([sys.executable, script, case.split()[0], before, trials], check=True)
    steps = sorted(trials.glob("step-*"), key=lambda trial: int(trial.name[5:]))
    old, new = state_of(before), state_of(steps[-1])
    assert old != new and len(steps) > 8
    found = {trial: state_of(trial) for trial in trials.iterdir()}
    assert [trial.name for trial, state in found.items() if state not in (old, new)] == []
    assert found[steps[0]] == old
    for trial in (trial for trial, state in found.items() if case == "erase" and state == new):
        assert all("other.angrygrams" in str(path) for path in holding_the_name(trial))


@pytest.mark.parametrize("change", ["start_new_event", "erase"])
@pytest.mark.parametrize("locked", ["party.angrygrams", "backups"])
def test_a_file_that_another_program_holds_changes_nothing(tmp_path, monkeypatch, change, locked):
    """As on Windows, where a file that is open can be neither renamed nor replaced."""
    replace = Path.replace

    def refuse(source, place):
        if place.name == locked or f".{locked}" in str(source):
            raise PermissionError(13, "Access is denied", str(source), None, str(place))
        return replace(source, place)

    with closing(Serving(tmp_path / "party.angrygrams")) as serving:
        play(serving)
        new = partial(serving.start_new_event, Asked())
        act = serving.real.erase_names if change == "erase" else new
        with monkeypatch.context() as windows, pytest.raises(NotSaved, match="another program"):
            windows.setattr(Path, "replace", refuse)
            act()
        write(serving, PlayerJoined(2, "Bo", None))
    backups = [[("Zebedee", 8, "")], [("Zebedee", 4, "")]]
    assert state_of(tmp_path) == [(True, True, [("Zebedee", 8, ""), ("Bo", 0, "")], backups)]


def test_erasing_is_refused_while_a_reader_keeps_names_in_the_log(served, playing):
    playing.add("Zebedee")
    with closing(sqlite3.connect(served.event)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM facts").fetchall()
        playing.score(1, 4, "CRAB")
        refused = playing.call("POST /api/erase")
        assert refused.refusal == (503, "not_saved") and "another program" in refused.text
        assert playing.standings()[4]["name"] == "Zebedee"
        reader.rollback()
        playing.do("POST /api/erase")
        assert holding_the_name(served.event.parent) == []


def test_erasing_finds_what_a_crash_or_a_served_backup_left(tmp_path):
    path = tmp_path / "party.angrygrams"
    with closing(Serving(path)) as serving:
        play(serving)
        with closing(Serving(files.backups(path)[0])) as from_backup:
            write(from_backup, RoundStarted("Again", 0, 0), RoundClosed())
        for left in (
            ".party.angrygrams.0a1b2c3d.part",
            ".party-2026-01-01-1200.angrygrams.0a1b2c3d.part-journal",
            "party.angrygrams-wal.orphan",
            "party.angrygrams.backups/.after-round-03.angrygrams.0a1b2c3d.part",
            "party.angrygrams.backups/damaged.angrygrams",
        ):
            (tmp_path / left).write_text("Zebedee")
        serving.real.erase_names()
        assert holding_the_name(tmp_path) == []
    assert [len(read_event(saved).game.rounds) for saved in files.backups(path)] == [3, 1]


def test_only_the_latest_backups_are_kept_but_never_one_that_was_played_in(tmp_path):
    path = tmp_path / "party.angrygrams"
    with closing(Serving(path)) as serving:
        play(serving, 1)
        with closing(Serving(files.backups(path)[0])) as from_backup:
            write(from_backup, RoundStarted("Again", 0, 0), RoundClosed())
        shutil.copy(path, files.backup_folder(path) / "mine.angrygrams")
        for _ in range(8):
            write(serving, RoundStarted("More", 0, 0), RoundClosed())
    names = sorted(saved.stem.removeprefix("after-round-") for saved in files.backups(path))
    assert names == ["01", "05", "06", "07", "08", "09", "mine"]
