from playwright.sync_api import expect

from tests.browser.screens import (
    PROJECTOR,
    TABLET,
    hurry_until,
    join,
    next_step,
    press,
    row,
    scan,
    score,
)

ROUNDS = [
    {1: ("WHALE", True), 2: ("TABLE", False), 3: ("EEL", True)},
    {1: ("AT", False), 2: ("DIAMOND", True), 3: ("YACHTS", False)},
]


def test_a_whole_event_through_every_screen(visit, console):
    console.get_by_label("Name the event").fill("Sample <b>party</b>")
    press(console, "Save name")
    console.get_by_text("Change the rounds or their length").click()
    console.get_by_label("How many").fill("2")
    press(console, "Save rounds")
    wall = visit("/wall", PROJECTOR, clock=True)
    expect(wall.locator("h1")).to_have_text("Sample <b>party</b>")
    tablet = visit(scan(console.locator("[data-key=scorer]")), TABLET)
    expect(console.locator("#room .done")).to_have_count(2)

    phones = {1: join(visit(scan(wall)), "Zoë"), 2: join(visit(scan(wall)), "Ann <Smith>")}
    press(tablet, "+ Player")
    tablet.get_by_label("Name", exact=True).fill("No Phone")
    press(tablet, "Add")
    expect(wall.locator(".arrivals bdi")).to_have_text(["Zoë", "Ann <Smith>", "No Phone"])

    totals = dict.fromkeys((1, 2, 3), 0)
    for words, theme in zip(
        ROUNDS, ["Things you find in the sea", "Something expensive"], strict=True
    ):
        next_step(console, "raw letters")
        expect(wall.locator("h1")).to_contain_text("Take cards until")
        next_step(console, "Reveal the theme")
        expect(wall.locator("[data-count]")).to_be_visible()
        expect(wall.locator(".reveal")).to_contain_text(theme)
        expect(phones[1].locator(".stage h2")).to_have_text(theme)
        for number, (word, themed) in words.items():
            score(tablet, number, word, themed)
            totals[number] += len(word) * (2 if themed else 1)
            expect(tablet.locator("#echo")).to_contain_text(
                f"Total {totals[number]}. Collect the cards."
            )
            expect(row(wall, number)).to_contain_text(word)
            shown = [str(totals[number])] * (words is ROUNDS[0])  # the last round's are secret
            expect(row(wall, number).locator(".total")).to_have_text(shown)
        next_step(console, "Everyone has scored")
        expect(wall.locator(".missed .tiles")).to_have_count(3)

    assert totals == {1: 12, 2: 19, 3: 12}
    hurry_until(wall, wall.locator(".scene.standings").is_visible)
    expect(wall.locator(".total")).to_have_count(0)
    expect(phones[2].locator("#total")).to_have_count(0)

    next_step(console, "Finish the game")
    expect(phones[2].locator(".stage")).to_contain_text("Eyes on the wall")
    next_step(console, "Reveal second place")
    expect(wall.locator(".place-2 bdi")).to_have_text(["Zoë", "No Phone"])
    expect(wall.locator(".place-1")).not_to_contain_text("Ann")
    next_step(console, "Reveal the winner")
    expect(wall.locator(".place-1")).to_contain_text("Ann <Smith>")
    for number, rank in ((1, "2nd"), (2, "1st")):
        expect(phones[number].locator("#total")).to_have_text(str(totals[number]))
        expect(phones[number].locator("#rank")).to_have_text(rank)
    next_step(console, "Reveal the award")
    expect(wall.locator(".honour")).to_contain_text("DIAMOND")
    expect(phones[2].locator(".stage")).to_contain_text("You won!")
    expect(phones[2].locator(".award").first).to_contain_text("Longest word")
    press(console, "Skip to the final scores")
    press(console.get_by_role("dialog"), "Skip to the final scores")
    expect(wall.locator(".final .first")).to_contain_text("Ann <Smith>")
