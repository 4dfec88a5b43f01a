import os
import sys
from contextvars import copy_context

import pytest
from hypothesis import settings

from facilitator import cli
from scripts.served import Served
from tests.support import pseudo
from tests.support.forked import Forked
from tests.support.in_process import InProcess

pytest.register_assert_rewrite("tests.browser.screens", "tests.browser.translated")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    in_browser = "browser" in item.path.relative_to(item.config.rootpath).parts
    if in_browser or item.get_closest_marker("pseudo"):
        item.add_marker("process")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def quick_unless_marked(request, monkeypatch):
    if not request.node.get_closest_marker("process"):
        monkeypatch.setattr(Served, "start", lambda _: pytest.fail("Mark this test `process`"))


@pytest.fixture(scope="session")
def pseudo_home(tmp_path_factory):
    return pseudo.write(tmp_path_factory.mktemp("languages"))


@pytest.fixture
def served(tmp_path, request):
    """On Flask's test client or, for a test marked `process`, the real server."""
    event = tmp_path / "party.angrygrams"
    if not request.node.get_closest_marker("process"):
        with InProcess(event) as server:
            yield server
        return
    server = Forked(event)
    if in_pseudo := request.node.get_closest_marker("pseudo"):
        server.environment["ANGRYGRAMS_LANGUAGES"] = str(request.getfixturevalue("pseudo_home"))
    with server:
        if in_pseudo:
            server.host.do("PATCH /api/plan", language=pseudo.CODE)
        yield server
    assert "Traceback" not in server.output.read_text("utf-8")


@pytest.fixture
def host(served):
    return served.host


@pytest.fixture
def playing(host):
    """Ann (1), Bo (2) and Cy (3), in round 1."""
    host.add("Ann", "Bo", "Cy")
    host.do("POST /api/rounds", theme="Things you find in the sea")
    return host


@pytest.fixture
def angrygrams(tmp_path, monkeypatch, capsysbinary):
    """Runs the command, and gives what it said."""

    def run(*arguments, fails=False):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["angrygrams", *map(str, arguments)])
        capsysbinary.readouterr()
        try:
            status = copy_context().run(cli.main)
        except SystemExit as stopped:
            status = stopped.code
        said, error = (text.decode() for text in capsysbinary.readouterr())
        if fails:
            assert status and error.count("\n") == 1, error
            return error
        assert not status, error
        return said + error

    return run
