import os
import subprocess

import pytest
from hypothesis import settings

from scripts.served import ANGRYGRAMS
from tests.support import pseudo
from tests.support.forked import Forked

pytest.register_assert_rewrite("tests.browser.screens", "tests.browser.translated")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def pseudo_home(tmp_path_factory):
    return pseudo.write(tmp_path_factory.mktemp("languages"))


@pytest.fixture
def served(tmp_path, request):
    server = Forked(tmp_path / "party.angrygrams")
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
def angrygrams(tmp_path):
    def run(*arguments, fails=False):
        done = subprocess.run(
            [*ANGRYGRAMS, *map(str, arguments)],
            capture_output=True,
            cwd=tmp_path,
            timeout=120,
            env=os.environ | {"PYTHONUTF8": "1"},
        )
        error = done.stderr.decode()
        if fails:
            assert done.returncode and error.count("\n") == 1, error
            return error
        assert done.returncode == 0, error
        return done.stdout.decode() + error

    return run
