import griffe
import pytest

from scripts.released import snapshot
from scripts.released.constructors import Constructors
from scripts.released.offered import not_toured, offered


def test_every_released_name_is_still_offered_and_every_route_toured(tmp_path):
    names = offered(tmp_path)
    gone = snapshot.as_lines(snapshot.read(snapshot.PATH) - names)
    assert not gone, "Released, but no longer offered:\n" + "\n".join(gone)
    assert not_toured(names) == [], "Make scripts/released/tour.py call these"


def test_a_release_adds_to_the_snapshot_and_removes_nothing(tmp_path):
    path, before = tmp_path / "released.txt", "# A note\ncommand serve: --gone, --port\n"
    path.write_text(before)
    for _ in range(2):
        snapshot.add(path, {("command serve", "--port"), ("command serve", "--new")})
        assert path.read_text() == before + "command serve: --new\n"


@pytest.mark.parametrize("base", ["NamedTuple", "GameFact"])
def test_griffe_sees_a_newly_required_field_but_passes_a_constants_new_value(base):
    def version(constant, more_fields):
        code = f"FORMAT = {constant}\nclass Scored({base}):\n    word: str\n    {more_fields}\n"
        extensions = griffe.load_extensions(Constructors)
        with griffe.temporary_visited_package(
            "sample", {"__init__.py": code}, extensions=extensions
        ) as package:
            return package

    released = version(1, "")
    assert list(griffe.find_breaking_changes(released, version(2, "points: int = 0"))) == []
    (breakage,) = griffe.find_breaking_changes(released, version(1, "points: int"))
    assert breakage.kind is griffe.BreakageKind.PARAMETER_ADDED_REQUIRED
