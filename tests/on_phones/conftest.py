import pytest

from scripts import sample_phones


@pytest.fixture
def wait(served):
    """Lets seconds pass, and the laptop do what is then due."""
    return served.let_pass


@pytest.fixture
def phones(served, host):
    """Ann (1), Bo (2) and Cy (3), in round 1."""
    host.do("PATCH /api/plan", letters="phones")
    joined = [sample_phones.join(served.guest(), name) for name in ("Ann", "Bo", "Cy")]
    host.do("POST /api/rounds", theme="Things you find in the sea")
    return joined
