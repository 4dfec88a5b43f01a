import socket
import subprocess
import sys

import pytest

from facilitator.launcher import problems
from scripts.app.laptop import Laptop
from tests.support.event_files import PROJECT

pytestmark = pytest.mark.process


@pytest.fixture
def laptop(tmp_path):
    with Laptop(tmp_path, [sys.executable, "-m", "facilitator.launcher"]) as laptop:
        laptop.environment["PYTHONPATH"] = str(PROJECT)
        yield laptop


def test_two_clicks_at_once_open_one_server_twice(laptop):
    clicks = [laptop.launch(), laptop.launch()]
    assert [click.wait(60) for click in clicks] == [0, 0]
    first, second = laptop.opened()
    assert first == second and first.startswith(f"http://127.0.0.1:{laptop.usual_port}/host?key=")
    assert laptop.log().count(" serves ") == 1
    assert first.partition("key=")[2] not in laptop.log()


def test_a_moved_port_outlasts_a_crash_and_a_new_event(laptop):
    with socket.create_server(("127.0.0.1", laptop.usual_port)):
        host = laptop.double_click()
    host.do("POST /api/events")
    host.add("Ann")
    laptop.kill()
    again = laptop.double_click()
    assert again.port == host.port != laptop.usual_port
    assert again.standings()[1]["name"] == "Ann"
    laptop.quit(again)


def test_the_host_hears_of_a_moved_port_and_can_go_back(laptop):
    with socket.create_server(("127.0.0.1", laptop.usual_port)):
        host = laptop.double_click()
    assert "The address has changed" in host.call("GET /host").text
    assert host.do("PUT /api/port", back=True) == {"port": laptop.usual_port}
    assert host.call("PUT /api/port", back=False).refusal == (409, "port_settled")
    laptop.quit(host)
    again = laptop.double_click()
    assert again.port == laptop.usual_port
    assert "The address has changed" not in again.call("GET /host").text


def test_a_damaged_event_is_explained_once_in_words(laptop):
    laptop.folder.mkdir()
    (laptop.folder / "event.angrygrams").write_text("not an event")
    assert laptop.launch().wait(60)
    assert len(laptop.opened()) == 1
    for told in (laptop.problem(), laptop.log()):
        assert "left untouched" in told and "empty event" in told and "Traceback" not in told


def test_a_folder_that_cannot_be_made_is_explained_without_a_log(laptop):
    laptop.folder.write_text("in the way")
    assert laptop.launch().wait(60)
    assert str(laptop.folder) in laptop.problem() and "angrygrams.log" not in laptop.problem()


def test_with_arguments_it_is_the_command(laptop):
    done = subprocess.run([*laptop.app, "--help"], env=laptop.environment, capture_output=True)
    assert done.returncode == 0 and b"Usage: angrygrams" in done.stdout
    assert laptop.launch("nonsense").wait(60) == 2
    assert "No such command" in laptop.problem()


def test_a_handle_that_does_not_append_overwrites_nothing_in_the_log(tmp_path):
    with (log := tmp_path / "log").open("wb") as inherited:
        with log.open("ab") as other:
            problems.note(other, "From a command")
        problems.note(inherited, "Stopped")
    assert [line[20:] for line in log.read_text().splitlines()] == ["From a command", "Stopped"]
