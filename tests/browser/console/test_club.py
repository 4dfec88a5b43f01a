"""A club that comes back, with a crowd that changes."""

import json
import random
from collections import Counter

from playwright.sync_api import expect

from scripts.sample_event import NAMES
from tests.browser.screens import PROJECTOR, join, press, score
from tests.support.event_files import FORMAT_1

MEMBERS = [name for name in NAMES if name != "Sam"]
NIGHTS = [MEMBERS[:8], MEMBERS[2:6] + MEMBERS[8:12], MEMBERS[:3] + MEMBERS[10:14]]


def confirm(console, label):
    press(console.locator("#ask"), label)


def test_three_club_nights_add_up_to_the_season(console, visit, pair, host, angrygrams, tmp_path):
    chance, totals, nights, wins, themes = random.Random(3), Counter(), Counter(), Counter(), []
    tablet, wall, phone = pair(), visit("/wall", PROJECTOR), join(visit("/join"), MEMBERS[0])
    for night, crowd in enumerate(NIGHTS):
        if night:
            console.goto(console.url.partition("?")[0] + "?tab=event")
            # The same people are carried over once, and found by name the next time.
            press(console, "Play again with these players" if night == 1 else "New event")
            confirm(console, "Play again" if night == 1 else "New event")
            expect(console.get_by_role("heading", name="Get the room ready")).to_be_visible()
        if night == 1:
            expect(phone.locator(".badge h1")).to_have_text(MEMBERS[0])
        host.do("PATCH /api/plan", title=f"Club night {night + 1}")
        typed = [name.upper() if night == 2 else name for name in crowd[not night :]]
        numbers = dict(zip(crowd, [1] * (not night) + host.add(*typed), strict=True))
        if night == 1:
            host.do(f"PATCH /api/players/{numbers[MEMBERS[3]]}", name="Dima")
        tonight = Counter()
        for number in (1, 2):
            host.do("POST /api/rounds")
            themes.append(host.do("GET /api/state")["theme"])
            expect(tablet.locator("#theme")).to_have_text(themes[-1])
            for name in crowd:
                word, themed = chance.choice(["EEL", "CRAB", "OYSTER"]), chance.random() < 0.5
                if (name, number) == (crowd[0], 1):
                    score(tablet, numbers[name], word, themed)
                    expect(wall.locator(".board .chip")).to_have_count(1)
                else:
                    host.score(number, numbers[name], word, themed)
                tonight[name] += len(word) * (2 if themed else 1)
            host.do(f"POST /api/rounds/{number}/close")
        host.do("POST /api/finish")
        host.do("POST /api/finale", shows="sheet")
        totals += tonight
        nights.update(crowd)
        wins.update(name for name in crowd if tonight[name] == max(tonight.values()))
    assert len(set(themes[:4])) == 4

    console.goto(console.url.partition("?")[0] + "?tab=season")
    for box in console.locator("[name=files]").all():
        box.check()
    console.get_by_label("The season’s name").fill("Winter league")
    press(console, "Start the season")
    press(console, "Put it on the wall")
    expected = sorted(
        (
            {MEMBERS[3]: "Dima"}.get(name, name).lower(),
            1 + sum(other > total for other in totals.values()),
            nights[name],
            wins[name],
            total,
        )
        for name, total in totals.items()
    )

    def table(rows, *cells):
        expect(rows).to_have_count(len(totals))
        read = rows.evaluate_all(
            "(rows, cells) => rows.map((r) => cells.map((c) => r.querySelector(c).textContent))",
            cells,
        )
        return sorted(
            (name.lower(), *(int(n.strip("– ") or 0) for n in rest)) for name, *rest in read
        )

    columns = (f"td:nth-of-type({n})" for n in (1, 2, 3, 4))
    assert table(console.locator(".season-rows tbody tr"), "bdi", *columns) == expected
    on_wall = wall.locator(".season-table .player")
    assert table(on_wall, "bdi", ".rank", ".events", ".wins", ".total") == expected
    printed = angrygrams("season", *tmp_path.glob("*.angrygrams"), "--format", "json")
    fields = ("rank", "events", "wins", "total")
    rows = json.loads(printed)["players"]
    assert sorted((row["name"].lower(), *map(row.get, fields)) for row in rows) == expected


def test_a_file_from_another_laptop_is_opened_and_tonights_goes_in_the_bin(console, host, tmp_path):
    host.do("PATCH /api/plan", title="A mistake")
    console.goto(console.url + "?tab=events")
    console.locator("#event-file").set_input_files(FORMAT_1)
    with console.expect_navigation():
        confirm(console, "Open")
    expect(console.get_by_text("Sample Zoë").first).to_be_visible()
    console.get_by_role("link", name="Afterwards").click()
    console.get_by_role("link", name="My events").first.click()
    console.locator("summary", has_text="A mistake").click()
    press(console, "Put in the bin")
    expect(console.get_by_text("The bin: 1 event")).to_be_visible()
    assert (tmp_path / "Angrygrams bin/party.angrygrams").exists()


def test_a_typo_on_the_paper_form_is_fixed_and_the_words_are_shown(visit, host):
    phone, watching = visit("/jam/paper"), visit("/jam")
    phone.get_by_label("Word 1", exact=True).fill("garden")
    phone.get_by_label("Word 3", exact=True).fill("hosue")
    phone.get_by_label("Word 2", exact=True).fill("mouse")
    press(phone, "Check and score")
    press(phone, "Go back and fix it")
    expect(phone.get_by_label("Word 3", exact=True)).to_be_focused()
    phone.get_by_label("Word 3", exact=True).fill("house")
    press(phone, "Check and score")
    expect(phone.locator(".finals li")).to_have_text(
        ["✓ 16 points GARDEN", "✓ 15 points MOUSE", "✓ 15 points HOUSE"]
    )
    expect(watching.locator(".best b")).to_have_text(["46"])
    assert len(host.do("GET /api/jam/scores")["games"]) == 1
