"""A correction is one command, and Undo reverses exactly what the message beside it names."""

from playwright.sync_api import expect

from facilitator.event import read_event
from tests.browser.screens import echoes, move, press, score, settled, tile, words_of


def sheet(host):
    return {n: [e["word"] for e in row["entries"]] for n, row in host.standings().items()}


def test_undoing_a_move_that_replaced_brings_both_words_back(pair, served, playing):
    tablet = pair()
    score(tablet, 1, "CRAB")
    score(tablet, 3, "SQUID")
    settled(tablet)
    made = {entry.id: entry.made for entry in read_event(served.event).game.entries.values()}
    move(tablet, 1, 3)
    press(tablet, "Replace with CRAB (4)")
    echoes(tablet, "Cy (no. 3): CRAB, 4 points. Total 4. Moved from Ann (no. 1). Was SQUID (5).")
    assert sheet(playing) == {1: [], 2: [], 3: ["CRAB"]}
    press(tablet, "Undo")
    echoes(tablet, "Ann (no. 1): CRAB, 4 points. Total 4. Cy (no. 3) has SQUID again.")
    assert sheet(playing) == {1: ["CRAB"], 2: [], 3: ["SQUID"]}
    assert {e.id: e.made for e in read_event(served.event).game.entries.values()} == made
    press(tablet, "Redo")
    echoes(tablet, "Redone. Cy (no. 3): CRAB, 4 points. Total 4.")
    assert sheet(playing) == {1: [], 2: [], 3: ["CRAB"]}


def test_a_place_emptied_offline_can_be_filled_again(pair, playing, link):
    tablet = pair(url=link.url)
    score(tablet, 1, "YOLK")
    echoes(tablet, "Total 4.")
    link.cut()
    move(tablet, 1, 2)
    expect(tile(tablet, 2)).to_contain_text("YOLK")
    expect(tile(tablet, 1)).not_to_contain_text("YOLK")
    score(tablet, 1, "CHEESE")
    link.mend()
    settled(tablet)
    expect(tablet.locator("#tray")).to_be_empty()
    assert sheet(playing) == {1: ["CHEESE"], 2: ["YOLK"], 3: []}


def test_undoing_a_move_names_the_player_who_has_the_word_again(pair, playing):
    playing.score(1, 1, "GOLD")
    tablet = pair()
    move(tablet, 1, 2)
    echoes(tablet, "Bo (no. 2): GOLD, 4 points. Total 4.")
    press(tablet, "Undo")
    echoes(tablet, "Undone. Ann (no. 1): GOLD, 4 points. Total 4.")


def test_undo_beside_a_new_player_removes_the_player(pair, playing):
    tablet = pair()
    score(tablet, 1, "WHALE")
    press(tablet, "+ Player")
    tablet.get_by_label("Name", exact=True).fill("Wally")
    press(tablet, "Add")
    echoes(tablet, "Wally is number 4")
    press(tablet, "Undo")
    expect(tile(tablet, 4)).to_have_count(0)
    assert sheet(playing) == {1: ["WHALE"], 2: [], 3: []}
    press(tablet, "Redo")
    expect(tile(tablet, 4)).to_contain_text("Wally")


def test_the_undo_key_takes_back_typing_and_not_a_score(pair, playing):
    tablet = pair()
    tablet.keyboard.type("1\ncrab\n2")
    for typing in ("", "2\nsqu"):
        tablet.keyboard.type(typing)
        tablet.keyboard.press("Control+z")
    tablet.keyboard.type("eel\n")
    echoes(tablet, "Bo (no. 2): EEL, 3 points. Total 3.")
    assert sheet(playing) == {1: ["CRAB"], 2: ["EEL"], 3: []}
    tablet.keyboard.press("Control+z")
    echoes(tablet, "EEL, taken back. Saved.")
    tablet.keyboard.press("Control+Shift+z")
    echoes(tablet, "Redone. Bo (no. 2): EEL, 3 points. Total 3.")


def test_a_move_to_nobody_asks_who_and_keeps_its_round(pair, playing):
    playing.score(1, 1, "CRAB", themed=True)
    tablet = pair()
    move(tablet, 1, 99)
    expect(tablet.locator(".refused")).to_contain_text("There is no player 99")
    playing.do("POST /api/rounds/1/close")
    playing.do("POST /api/rounds", theme="Something hot")
    expect(tablet.locator("h1")).to_have_text("Something hot")
    press(tablet, "Enter it again")
    expect(tablet.locator("#more-title")).to_have_text("Whose word is CRAB?")
    tablet.keyboard.type("3")
    expect(tablet.locator("#more-name")).to_have_text("Cy")
    press(tablet, "Score it")
    echoes(tablet, "Round 1 · Cy (no. 3): CRAB, 8 points (×2). Total 8.")
    assert (words_of(playing, 1), words_of(playing, 3)) == ([], [(1, "CRAB", 8)])


def test_a_void_and_a_parking_are_undone(pair, console, playing):
    playing.score(1, 1, "CRAB", themed=True)
    tablet = pair()
    tile(tablet, 1).click()
    press(tablet, "Decide later")
    expect(console.get_by_text("Your ruling: CRAB")).to_be_visible()
    press(tablet, "Undo")
    echoes(tablet, "Total 8.")
    tile(tablet, 1).click()
    press(tablet, "More…")
    press(tablet, "Void it")
    echoes(tablet, "CRAB, taken back. Saved.")
    press(tablet, "Undo")
    echoes(tablet, "CRAB, 8 points (×2). Total 8.")
    assert words_of(playing, 1) == [(1, "CRAB", 8)]


def test_the_host_brings_a_refused_word_back(console, playing):
    playing.do("POST /api/entries", round=1, player=1, word="QAT", parked=True)
    console.goto(console.url + "?tab=words")
    press(console, "Refuse")
    press(console, "Bring back QAT")
    press(console, "3 points")
    expect(console.get_by_text("Your ruling")).to_have_count(0)
    assert words_of(playing, 1) == [(1, "QAT", 3)]


def test_undoing_a_word_that_lost_a_race_leaves_the_winner_alone(pair, playing, link):
    tablet = pair(url=link.url)
    link.cut()
    playing.score(1, 1, "SUN")
    score(tablet, 1, "SUN")
    press(tablet, "Undo")
    link.mend()
    settled(tablet)
    expect(tablet.locator("#tray")).to_be_empty()
    assert words_of(playing, 1) == [(1, "SUN", 3)]
