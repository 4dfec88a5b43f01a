import csv
import json
import socket
from io import StringIO

import pytest

from facilitator.event import read_event
from scripts.served import HOST_KEY, Served
from tests.support import paper

URL = ("--url", "http://party.test:8000")


@pytest.mark.process
def test_starting_prints_the_addresses_and_a_code_and_then_resumes(served, playing):
    served.restart()
    first, _, second = served.output.read_text("utf-8").partition("Ctrl+C")
    for part in ("/wall", "/scorer", "/join", f"/host?key={HOST_KEY}", "█"):
        assert part in first
    assert "Resuming Angrygrams (3 players, 1 round)" in second


@pytest.mark.process
def test_an_event_is_served_only_once(served, angrygrams, tmp_path):
    again = ("serve", served.event, "--host", "127.0.0.1", "--port", 0, "--no-browser")
    assert "already being served" in angrygrams(*again, fails=True)
    (tmp_path / "guests.txt").write_text("Ann")
    assert "already being served" in angrygrams("import", served.event, "guests.txt", fails=True)


def test_a_busy_port_is_named(angrygrams):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        error = angrygrams("serve", "e", "--host", "127.0.0.1", "--port", port, fails=True)
    assert f"Port {port} is busy" in error


@pytest.mark.process
def test_a_demo_leaves_no_event_behind(tmp_path):
    with Served(tmp_path / "real.angrygrams", "--demo") as demo:
        assert "Demo." in demo.host.call("GET /host").text
        assert demo.host.call("DELETE /api/rehearsal").refusal == (409, "demo")
        demo.process.terminate()
        demo.process.wait()
    assert not demo.event.exists()


def test_print_writes_the_kit_and_says_how_to_use_it(angrygrams, tmp_path):
    said = angrygrams("print", *URL)
    written = {pdf.stem for pdf in (tmp_path / "kit").iterdir()}
    assert written == {"letters", "poster", "badges", "scoresheet", "rules", "themes"}
    assert "13 pages" in said and "196 cards" in said and "actual size" in said
    assert "Warning" not in said
    angrygrams("print", "jam", "--out", "jam", *URL)
    assert len(list((tmp_path / "jam").iterdir())) == 3


def test_badges_with_no_code_tell_their_event(angrygrams, tmp_path):
    (tmp_path / "guests.txt").write_text("Ann")
    angrygrams("import", "e", "guests.txt")
    said = angrygrams("print", "badges", "--no-codes", "--event", "e", "--players", 8)
    plan = read_event(tmp_path / "e").game.plan
    assert (plan.reserved, plan.ask_badge) == (8, True) and "QR" not in said


def test_print_shows_progress_and_warns_of_loopback(angrygrams):
    said = angrygrams("print", "letters", "poster", "--players", 600, "--url", "localhost:8000")
    assert "Drawing page 50 of" in said and "loopback" in said


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "0"], "from 1 to 5,000"),
        (["--players", "5001"], "from 1 to 5,000"),
        (["--players", "many"], "'many'"),
        (["--jam-tables", "0"], "from 1 to 50"),
        (["stickers"], "no sheet 'stickers'"),
        (["--paper", "a3"], "'a3'"),
        (["--url", "not an address"], "not an address"),
        (["--event", "missing"], "no event file"),
        (["--out", "file/kit"], "Cannot write"),
    ],
)
def test_a_bad_print_leaves_nothing(angrygrams, tmp_path, arguments, cause):
    (tmp_path / "file").touch()
    assert cause in angrygrams("print", *arguments, fails=True)
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_import_previews_then_adds_once_and_stores_only_names(angrygrams, tmp_path):
    text = "Name;Email\nZoë;zoe@example.org\nJürgen;j@example.org\n"
    (tmp_path / "a.csv").write_bytes(text.encode("cp1252"))
    (tmp_path / "b.csv").write_bytes(text.replace(";", ",").encode("utf-8-sig"))
    assert "Would add 2" in angrygrams("import", "e", "a.csv", "--preview")
    assert "No such file" in angrygrams("import", "e", "missing.csv", fails=True)
    assert not (tmp_path / "e").exists()
    said = angrygrams("import", "e", "a.csv")
    assert "Added 2" in said and "cp1252 was a guess" in said
    assert "Added 0" in angrygrams("import", "e", "b.csv")
    players = json.loads(angrygrams("export", "e", "--format", "json"))["players"]
    assert [player["name"] for player in players] == ["Zoë", "Jürgen"]
    assert b"example.org" not in (tmp_path / "e").read_bytes()
    angrygrams("print", "badges", "--event", "e", *URL)
    assert "Jürgen" in paper.text(paper.pages(tmp_path / "kit/badges.pdf")[0])


def test_import_adds_nobody_when_two_readings_are_close(angrygrams, tmp_path):
    (tmp_path / "a.csv").write_bytes("Seán O’Brien\nÉmile Ångström\nFrançois".encode("cp1252"))
    refusal = angrygrams("import", "e", "a.csv", fails=True)
    assert "--encoding cp1252 for “" in refusal and "Ångström" in refusal and "Ĺngström" in refusal
    assert not (tmp_path / "e").exists()
    assert "Added 3" in angrygrams("import", "e", "a.csv", "--encoding", "cp1252")


def test_import_asks_for_columns_and_says_what_it_left_out(angrygrams, tmp_path):
    text = "Eesnimi;Perenimi;RSVP\nAyşe;Yılmaz;Yes\nBo;Gone;No\nKofi;Mensah;Yes\n"
    (tmp_path / "a.csv").write_bytes(text.encode("cp1254"))
    refusal = angrygrams("import", "e", "a.csv", fails=True)
    assert "1 “Eesnimi”, 2 “Perenimi”, 3 “RSVP”" in refusal and "--column" in refusal
    assert not (tmp_path / "e").exists()
    said = angrygrams("import", "e", "a.csv", "--column", 1, "--column", 2, "--encoding", "cp1254")
    assert "Left out row 3, “Bo Gone”: RSVP: No." in said
    players = json.loads(angrygrams("export", "e", "--format", "json"))["players"]
    assert [player["name"] for player in players] == ["Ayşe Yılmaz", "Kofi Mensah"]


def test_exports_match_the_live_event_and_keep_text_as_text(served, playing, angrygrams):
    playing.add("=1+1", "007", "Zoë;=2")
    playing.score(1, 4, "whale", themed=True)
    exported = json.loads(angrygrams("export", served.event, "--format", "json"))
    assert exported["players"] == playing.do("GET /api/standings")["players"]
    text = angrygrams("export", served.event)
    assert text.startswith("\ufeff") and '"Zoë;=2"' in text
    rows = list(csv.reader(StringIO(text)))
    assert rows[1] == ["1", "4", "'=1+1", "10", "WHALE", "yes", "10"]
    assert rows[5][2] == "'007"
    assert "own file" in angrygrams("export", served.event, "--out", served.event, fails=True)


def test_three_tied_winners_get_three_certificates(served, host, angrygrams, tmp_path):
    host.add("Ann", "Bo", "Cy", "Di")
    for number, last in enumerate(
        [("ANCHORS", True), ("ANCHORS", True), ("ANCHORS", False), ("CRAB", False)], 1
    ):
        host.do("POST /api/rounds", on_paper=True)
        host.score(number, 4, *last)
        for player in (1, 2, 3) if number < 4 else ():
            host.score(number, player, "ANCHORS", themed=True)
    ranks = [(row["rank"], row["total"]) for row in host.standings().values()]
    assert ranks == [(1, 42), (1, 42), (1, 42), (4, 39)]
    angrygrams("export", served.event, "--out", "results.pdf", "--paper", "letter")
    pages = paper.pages(tmp_path / "results.pdf")
    recap, sheet, chart, *certificates = map(paper.text, pages)
    assert "In the lead 42 points Ann, Bo, Cy" in recap
    assert sheet.count("ANCHORS") == 12 and "totals by round" in chart
    winners = [text for text in certificates if "Winner" in text]
    assert [text.split("awarded to ")[1].split()[0] for text in winners] == ["Ann", "Bo", "Cy"]
    assert not any("place" in text for text in certificates)
    assert any("Longest word" in text for text in certificates)
    assert all(min(paper.margins(page)) >= 10 for page in pages)


def test_check(angrygrams):
    found = json.loads(angrygrams("check", "krill", "tabel", "--theme", "the sea", "--json"))
    assert [(w["word"], w["status"], w["meaning"], w["fits"]) for w in found] == [
        ("KRILL", "word", "crustacean", True),
        ("TABEL", "unknown", None, None),
    ]
    assert "try TABLE" in angrygrams("check", "tabel")
    assert "A to Z" in angrygrams("check", "r2d2", fails=True)
