from scripts.released import snapshot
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
