from playwright.sync_api import expect

from scripts import sample_phones
from scripts.sample_event import NAMES
from tests.browser import jam_table
from tests.browser.screens import AUDIT, PROJECTOR, TABLET, follow, join, next_step, press
from tests.support.jam_tables import lay_out, pass_word


def test_fourteen_people_go_from_seating_to_the_podium(visit, console, served, host):
    walls = [visit("/wall", size) for size in (PROJECTOR, TABLET)]

    def wall_shows(selector, text):
        for wall in walls:
            expect(wall.locator(selector).first).to_contain_text(text)
            wall.evaluate("for (const a of document.getAnimations()) a.cancel()")
            assert wall.evaluate(AUDIT) == []

    phone = join(visit("/join"), NAMES[0])
    clients = {NAMES[0]: served.guest()}
    clients[NAMES[0]].cookies = {c["name"]: c["value"] for c in phone.context.cookies()}
    clients |= {name: sample_phones.join(served.guest(), name) for name in NAMES[1:10]}
    host.add(*NAMES[10:14])
    console.goto(f"{served.url}/host?tab=jam")
    console.get_by_label("Minutes, if you want a clock").fill("20")
    press(console, "Seat the room")
    wall_shows(".tables li:nth-child(3)", "On paper")
    with phone.expect_navigation():
        phone.get_by_role("link", name="Letter Jam: go to table").click()
    expect(phone.locator(".your-table")).to_contain_text("Table")

    press(console, "Teach Letter Jam")
    for heading in (
        "one team",
        "face away",
        "Spell a clue",
        "The gap",
        "a token",
        "turn them over",
    ):
        wall_shows("h1", heading)
        console.wait_for_timeout(650)
        console.locator("#next-step").click()
    next_step(console, "Start all the tables")
    expect(phone.locator(".tip")).to_be_visible()
    tables = {}
    for name, client in clients.items():
        code = client.call("GET /me").text.partition('href="/jam/')[2][:4]
        tables.setdefault(code, []).append(client)
        if name != NAMES[0]:
            pass_word(client, code)
    press(phone, "Suggest a word")
    press(phone, "Pass it left")
    (mine, (_, giver, leaver, *_)), (other, _) = tables.items()
    place = phone.locator("[data-guess]").first.get_attribute("data-guess")
    moves = f"POST /api/jam/tables/{mine}/moves"
    giver.do(moves, move="propose", cards=[place, place], confirm=True)
    giver.do(moves, move="give-clue", clues=0)
    expect(phone.locator(".news")).to_contain_text("gave a clue")
    expect(phone.locator(".notepad .clues li")).to_be_in_viewport(ratio=1)
    jam_table.guess(phone, place, "E", "Lay it down")
    expect(walls[0].locator(".laid .down")).to_have_count(1)

    gone = leaver.do(f"GET /api/jam/tables/{mine}")["place"]
    tables[mine].remove(leaver)
    for client in tables[mine][1:]:
        client.do(moves, move="drop", seat=gone)
    press(phone, "Yes")
    wall_shows(".gone", leaver.do(f"GET /api/jam/tables/{mine}")["names"][gone])
    assert not walls[0].locator(".tile").count()

    next_step(console, "Call time")
    console.locator("#ask [value=yes]").click()
    expect(phone.locator("h1")).to_contain_text("Final words")
    lay_out(served, mine, tables[mine])
    lay_out(served, other, tables[other], wild="Q")
    expect(phone.get_by_text("will turn over on the wall")).to_be_visible()
    follow(console, "Type in their words")
    for box, word in zip(
        console.locator("[name=words]").all(), ["house", "train", "plant", "zebra"], strict=True
    ):
        box.fill(word)
    press(console, "Check and score")
    expect(console.locator("#score")).to_have_text("60")
    follow(console, "Back to Letter Jam")
    for number in (1, 2, 3):
        next_step(console, f"Turn over table {number}")
        wall_shows(".jam_words h1", f"Table {number}")
    expect(phone.locator("#score")).to_have_text("66")
    next_step(console, "Show the podium")
    wall_shows(".place-1", NAMES[0])
    wall_shows(".place-2", "15 each")
    expect(walls[0].locator(".place-3")).to_have_count(0)
    next_step(console, "End Letter Jam")
    console.locator("#ask [value=yes]").click()
    wall_shows(".records", NAMES[0])
