import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from facilitator.event import read_event
from facilitator.storage import files
from tests.support.event_files import FIXTURES


def listed(host, where="events"):
    return {row["file"]: row for row in host.do("GET /api/events")[where]}


def names(host):
    return {number: row["name"] for number, row in host.standings().items()}


def old_event(folder):
    return Path(shutil.copy(FIXTURES / "format-1.angrygrams", folder / "last year.angrygrams"))


def test_the_folder_is_listed_and_bad_files_are_named_and_left_alone(served, playing, tmp_path):
    playing.score(1, 2, "CRAB")
    old = old_event(tmp_path)
    (tmp_path / "cut.angrygrams").write_bytes(old.read_bytes()[:5000])
    (tmp_path / "notes.txt").write_text("Not an event")
    with closing(sqlite3.connect(shutil.copy(old, tmp_path / "later.angrygrams"))) as db:
        db.execute("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in tmp_path.glob("[lc]*")}
    rows = listed(playing)
    assert {file: row["problem"] for file, row in rows.items()} == {
        "party.angrygrams": None,
        old.name: None,
        "cut.angrygrams": "damaged",
        "later.angrygrams": "newer",
    }
    assert (rows[old.name]["winners"], rows[old.name]["players"]) == (["Sample Zoë"], 3)
    assert rows["party.angrygrams"]["open"] and rows["party.angrygrams"]["winners"] == []
    for call in ("POST /api/events/open", "POST /api/erase"):
        for file in ("cut.angrygrams", "later.angrygrams"):
            assert playing.call(call, file=file).refusal == (400, "unreadable_event")
        for file in ("notes.txt", f"../{tmp_path.name}/{old.name}", ""):
            assert playing.call(call, file=file).refusal == (404, "unknown_event")
    assert "Sample Zoë" in playing.call("GET /api/export?file=last%20year.angrygrams").text
    assert {path: path.read_bytes() for path in tmp_path.glob("[lc]*")} == before
    assert served.guest().call("GET /api/events").status == 401


def test_an_opened_event_keeps_tonights_tablets_and_is_resumed(served, playing, tmp_path):
    old, tablet = old_event(tmp_path), served.guest()
    stranger = served.guest(read_event(old).setup.scorer_key)
    tablet.do("POST /api/pair", pin=read_event(served.event).setup.pin)
    playing.do("POST /api/events/open", file=old.name)
    tablet.add("Di")
    assert stranger.call("GET /api/state").status == 401
    served.restart()
    assert {"Sample Zoë", "Di"} < {*names(playing).values()}
    assert playing.do("POST /api/events")["previous"] == str(old)
    served.restart()
    assert names(playing) == {} and len(listed(playing)) == 3
    playing.do("POST /api/events/open", file="party.angrygrams")
    served.restart()
    assert tablet.score(1, 1, "CRAB")["total"] == read_event(served.event).game.players[1].total


def test_playing_again_keeps_the_crowd_and_the_house_but_not_the_themes(served, host):
    phone = served.guest()
    host.do("PATCH /api/plan", title="Club", rounds=2, seconds=60, reserved=10)
    host.do("PATCH /api/show", accent="#1e90ff", announcement="Pizza", hide_words=True)
    host.do("POST /api/house-words", word="yeet")
    phone.do("POST /api/players", name="Ann", number=7, this_phone=True)
    served.guest().add("Fuck")
    host.do(f"PATCH /api/players/{host.add('Joker')[0]}", withdrawn=True)
    played = set()
    for night in range(6):
        for number in (1, 2):
            host.do("POST /api/rounds")
            played.add(host.do("GET /api/state")["theme"])
            host.score(number, 7, "CRAB")
            host.do(f"POST /api/rounds/{number}/close")
        host.do("POST /api/events", same_players=True)
        assert len(played) == 2 * (night + 1)
    event = read_event(served.event)
    plan, show = event.game.plan, event.setup.show
    assert names(served.guest()) == {7: "Ann", 11: "Player 11"}
    assert (plan.title, plan.rounds, plan.seconds, plan.reserved) == ("Club", 2, 60, 10)
    assert (show.accent, show.announcement, show.hide_words) == ("#1e90ff", "", True)
    assert event.setup.words == {"YEET"} and not event.game.rounds
    assert "Ann" in phone.call("GET /me").text


def test_a_backup_or_a_file_from_elsewhere_opens_as_a_copy(served, playing, tmp_path):
    playing.score(1, 1, "CRAB")
    playing.do("POST /api/rounds/1/close")
    playing.score(1, 2, "EEL")
    playing.do("POST /api/events/open", file="party.angrygrams", backup="after-round-01.angrygrams")
    assert [row["total"] for row in playing.standings().values()] == [4, 0, 0]
    assert [row["open"] for row in listed(playing).values() if row["spare"]] == [True]
    assert playing.do("POST /api/erase")["still_named"] == ["party.angrygrams"]
    assert read_event(served.event).game.players[2].total == 3
    data = (FIXTURES / "format-1.angrygrams").read_bytes()
    first, again = (playing.call("POST /api/events/files", data).json for _ in range(2))
    assert first == again and first["winners"] == ["Sample Zoë"]
    for bad in (b"", b"Name,Email", data[:5000]):
        refused = playing.call("POST /api/events/files", bad)
        assert refused.refusal == (400, "unreadable_event") and ".part" not in refused.text
    assert len(listed(playing)) == 3 and not files.drafts_in(tmp_path)


def test_a_folder_named_like_a_backup_is_refused(served, host):
    (files.backup_folder(served.event) / "unzipped.angrygrams").mkdir(parents=True)
    refused = host.call(
        "POST /api/events/open", file="party.angrygrams", backup="unzipped.angrygrams"
    )
    assert refused.refusal == (400, "unreadable_event")


def test_the_bin_takes_an_event_with_its_backups_and_gives_it_back(served, playing, tmp_path):
    playing.do("POST /api/rounds/1/close")
    was = listed(playing)["party.angrygrams"]
    assert playing.call("POST /api/events/bin", file=was["file"]).refusal == (409, "event_open")
    kept = Path(playing.do("POST /api/events")["previous"])
    stale = playing.call("POST /api/erase", file=was["file"], id=was["id"])
    assert stale.refusal == (404, "unknown_event")
    playing.do("POST /api/events/bin", file=kept.name)
    assert [*listed(playing, "bin")] == [kept.name] and kept.name not in listed(playing)
    playing.do("POST /api/events/restore", file=kept.name)
    assert len(read_event(kept).game.players) == 3 and len(files.backups(kept)) == 1
    playing.do("POST /api/events/bin", file=kept.name)
    playing.do("DELETE /api/events/bin", file=kept.name)
    assert not [
        path for path in tmp_path.rglob("*") if path.is_file() and b"Ann" in path.read_bytes()
    ]


def test_the_last_partys_names_are_neither_served_nor_called_erased(served, playing, tmp_path):
    playing.add("Zebedee")
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/print", sheets=["badges"])
    kept = Path(playing.do("POST /api/events")["previous"])
    assert playing.call("GET /print/badges.pdf").status == 404
    said = playing.do("POST /api/erase")
    assert said["still_named"] == [kept.name] and kept.name in said["note"]
    assert playing.do("POST /api/erase", file=kept.name)["still_named"] == []
    assert not [p for p in tmp_path.rglob("*") if p.is_file() and b"Zebedee" in p.read_bytes()]
    assert len(read_event(files.backups(kept)[0]).game.players) == 4


def test_letter_jams_history_spans_the_folder_and_a_result_can_be_removed(served, host):
    guest = served.guest()

    def scores():
        return [game["score"] for game in guest.do("GET /api/jam/scores")["games"]]

    def paper(*words, **more):
        return guest.do("POST /api/jam/scores", length=5, words=words, greens=2, **more)

    paper("house", "garden", names=["Zebedee", ""])
    paper("hosue", "garden")
    paper("a" * 20, "b" * 20, allow=["a" * 20, "b" * 20])
    kept = Path(host.do("POST /api/events")["previous"])
    paper("house", "mouse")
    twice = guest.call(
        "POST /api/jam/scores", length=5, words=["mouse", "house"], greens=2, explain=True
    )
    assert twice.refusal == (409, "already_scored")
    assert scores() == [32, 62, None, 33]
    *_, joke, _, first = host.do("GET /api/jam/scores")["games"]
    assert (first["names"], first["words"]) == (["Zebedee", ""], ["HOUSE", "GARDEN"])
    assert "Zebedee" not in guest.call("GET /api/jam/scores").text
    code = guest.do("POST /api/jam/tables", length=5, name="Ann")["code"]
    served.guest().do(f"POST /api/jam/tables/{code}/seats", name="Bo")
    assert "62 to beat" in guest.call(f"GET /jam/{code}").text
    assert guest.call(f"DELETE /api/jam/scores/{joke['id']}").status == 401
    host.do(f"DELETE /api/jam/scores/{joke['id']}")
    assert host.call(f"DELETE /api/jam/scores/{joke['id']}").refusal == (404, "unknown_game")
    host.do("PATCH /api/show", slide="jam")
    served.restart()
    assert scores() == [32, None, 33] and "33 to beat" in guest.call(f"GET /jam/{code}").text
    assert "<b>33</b>" in (wall := guest.call("GET /wall").text) and "<b>62</b>" not in wall
    host.do(f"PUT /api/jam/scores/{joke['id']}")
    host.do("POST /api/erase", file=kept.name)
    assert scores() == [32, 62, None, 33] and b"Zebedee" not in kept.read_bytes()
