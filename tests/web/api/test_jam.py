import json
import re
import sqlite3
from contextlib import closing

from facilitator.event import read_event
from facilitator.storage.reading import checksum
from tests.support.jam_tables import in_play, seated


def test_nothing_sent_depends_on_letters_hidden_from_its_reader(served, host):
    """Ann's letters, the pile and a clue's wild are rewritten in the file; only Bo may notice."""
    code, (ann, bo, cy), moves = in_play(served)
    clue = {"move": "propose", "cards": ["0.0", "0.1", "*"], "wild": "A", "confirm": True}
    bo.do(moves, **clue)
    bo.do(moves, move="give-clue", clues=0)
    bo.do(moves, **clue)
    ann.do(moves, move="lay-down", card="0.4", letter="E", draw=True)
    cy.do(moves, **clue | {"cards": ["0.2", "0.3", "*"]})
    ann.do(moves, move="lay-down", card="0.3", letter="E")
    host.do("PATCH /api/show", slide="jam")
    visitor = served.guest()
    paths = [f"/jam/{code}", f"/api/jam/tables/{code}", "/jam", "/wall", "/api/standings"]

    def seen_by(reader, extra=()):
        return [reader.call(f"GET {path}").text for path in (*paths, *extra)]

    def everyone():
        return (
            seen_by(ann),
            seen_by(visitor),
            seen_by(host, ["/host?tab=jam", "/api/export?format=json"]),
        )

    before, bo_before = everyone(), seen_by(bo)
    served.kill()
    with closing(sqlite3.connect(served.event)) as db, db:
        for seq, kind, text in db.execute("SELECT seq, kind, data FROM facts").fetchall():
            data = json.loads(text)
            if kind == "SecretWordPassed" and data["seat"] == 2:
                data |= {"word": "ZZZZZ", "shuffled": "ZZZZZ"}
            elif kind == "PileShuffled":
                data["pile"] = "Z" * len(data["pile"])
            elif kind == "ClueProposed":
                data["word"] = "ZZZ"
            text = json.dumps(data)
            db.execute(
                "UPDATE facts SET data = ?, checksum = ? WHERE seq = ?",
                (text, checksum(kind, text), seq),
            )
    served.start()
    assert everyone() == before
    assert seen_by(bo) != bo_before


def test_illegal_and_stale_moves_are_refused(served):
    code, (ann, bo, cy), moves = in_play(served)
    for phone in (ann, bo):
        phone.do(moves, move="propose", cards=["2.0", "2.1"], confirm=True)
    ann.do(moves, move="give-clue", clues=0)
    cy.do(moves, move="end-round", round=1)
    before = read_event(served.event)
    for phone, move, expected in [
        (bo, {"move": "give-clue", "clues": 0}, (409, "stale_move")),
        (bo, {"move": "end-round", "round": 1}, (409, "stale_move")),
        (bo, {"move": "propose", "cards": ["1.0", "2.0"]}, (409, "own_card")),
        (bo, {"move": "propose", "cards": ["2.0", "*"] * 5, "wild": "Q"}, (409, "unknown_word")),
        (bo, {"move": "propose", "cards": ["2.0", "*"], "wild": "AB"}, (400, "not_one_letter")),
        (bo, {"move": "lay-down", "card": "0.0", "letter": "A"}, (409, "stale_move")),
        (bo, {"move": "reveal"}, (409, "wrong_stage")),
        (bo, {"move": "cheat"}, (400, "unknown_move")),
        (served.guest(), {"move": "stop", "stop": True}, (403, "not_seated")),
    ]:
        assert phone.call(moves, **move).refusal == expected
    assert served.guest().call(f"POST /api/jam/tables/{code}/seats", name="Late").status == 409
    assert read_event(served.event) == before


def test_the_host_moves_a_seat_to_another_phone(served, host):
    code, (ann, *_), moves = in_play(served)
    path, spare = f"/api/jam/tables/{code}", served.guest()
    view = ann.do(f"GET {path}")
    pin = host.do(f"POST {path}/seats/0/reseat")["pin"]
    assert spare.call(f"POST {path}/seats", pin="").refusal == (403, "wrong_pin")
    spare.do(f"POST {path}/seats", pin=pin)
    assert spare.do(f"GET {path}") == view
    assert ann.call(moves, move="stop", stop=True).status == 403
    assert served.guest().call(f"POST {path}/seats", pin=pin).status == 403


def test_tables_are_separate_seat_six_and_keep_registered_names(served):
    first, _ = seated(served, *"ABCDEF")
    assert (
        served.guest().call(f"POST /api/jam/tables/{first}/seats", name="G").refusal[1]
        == "table_full"
    )
    second, (opener,) = seated(served, "Shit")
    player = served.guest()
    player.do("POST /api/players", name="Zoë", this_phone=True)
    player.do(f"POST /api/jam/tables/{second.lower()}/seats")
    opener.do(f"POST /api/jam/tables/{second}/moves", move="move-up", seat=1)
    assert player.do(f"GET /api/jam/tables/{second}")["names"] == ["Zoë", "Player 2"]


def test_a_paper_game_is_checked_scored_and_exported(served, host):
    guest, words = served.guest(), ["house", "train", "garden", "painter"]
    won = guest.call("POST /api/jam/scores", length=5, words=words, greens=2)
    assert (won.status, won.json) == (201, {"won": True, "score": 65})
    lost = guest.do("POST /api/jam/scores", length=5, words=["house", "xqzzy"], greens=0)
    assert lost == {"won": False, "score": None}
    for bad in (
        {"greens": 8},
        {"length": 8},
        {"length": 6},
        {"words": ["house"]},
        {"words": "house"},
    ):
        assert (
            guest.call(
                "POST /api/jam/scores", **{"length": 5, "words": words, "greens": 2} | bad
            ).status
            == 400
        )
    assert [game["score"] for game in host.do("GET /api/export?format=json")["jam"]] == [65, None]
    host.do("PATCH /api/show", slide="jam")
    wall = guest.call("GET /wall").text
    assert "<b>65</b>" in wall and not re.search("HOUSE|PAINTER", wall)


def test_a_withdrawn_clue_says_why(served):
    code, (ann, bo, cy), moves = in_play(served)

    def announce(phone, *cards):
        phone.do(moves, move="propose", cards=cards, confirm=True)

    def assert_told(why, sentence):
        assert cy.do(f"GET /api/jam/tables/{code}")["seats"][0]["withdrawn"] == why
        assert all(sentence in phone.call(f"GET /jam/{code}").text for phone in (ann, bo, cy))

    announce(ann, "1.0", "2.0")
    announce(ann)
    assert_told("taken_back", "took it back")
    announce(ann, "1.0", "2.0")
    bo.do(moves, move="lay-down", card="1.0", letter="E", draw=True)
    announce(ann)  # Withdraw, pressed a moment too late
    assert_told("laid_down", "was laid down")
    announce(ann, "d0", "2.0")
    bo.do(moves, move="guess", card="d0", letter="Z", draw=True)
    assert_told("guessed", "was guessed wrong")
    drawn = ann.do(f"GET /api/jam/tables/{code}")["seats"][1]["standing"][0]["letter"]
    bo.do(moves, move="guess", card="d1", letter=drawn)
    for phone in (ann, bo):
        announce(phone, "d1", "2.0")
    bo.do(moves, move="give-clue", clues=0)
    served.restart()
    assert_told("spent", "spent its bonus letter")
    bo.do(moves, move="end-round", round=1)
    assert "withdrawn" not in ann.call(f"GET /jam/{code}").text


def test_a_phone_is_told_what_became_of_its_seat_or_table(served, host):
    code, (ann, bo, cy) = seated(served, "Ann", "Bo", "Cy")
    path, page = f"/api/jam/tables/{code}", f"GET /jam/{code}"
    host.do(f"DELETE {path}/seats/2")
    served.guest().do(f"POST {path}/seats", pin=host.do(f"POST {path}/seats/1/reseat")["pin"])
    assert "moved to another phone" in bo.call(page).text
    assert "seat was removed" in cy.call(page).text
    assert "Your seat was" not in served.guest().call(page).text
    cy.do(f"POST {path}/seats", name="Cy")
    assert "Your seat was" not in cy.call(page).text
    host.do(f"DELETE {path}")
    assert f"The host closed table {code}." in ann.call(page).text
    assert ann.call(f"GET {path}").refusal == (404, "unknown_table")

    code, (alone,) = seated(served, "Di")
    host.do(f"DELETE /api/jam/tables/{code}/seats/0")
    assert "seat was removed" in alone.call(f"GET /jam/{code}").text


def test_a_disguised_name_is_held_back(served):
    code, (ann, *_) = seated(served, "A. S. Smith", "sh1t", "Big f.u.c.k Dave")
    assert ann.do(f"GET /api/jam/tables/{code}")["names"] == ["A. S. Smith", "Player 2", "Player 3"]
