"""A five-way tie, a showdown, teams and prizes, as the wall, console and a phone tell them."""

import re

from playwright.sync_api import expect

from tests.browser.screens import AUDIT, PROJECTOR, join, next_step, press

TIED = [
    "María José Hernández",
    "Christopher Montgomery-Smythe",
    "Nguyễn Thị Phương Thảo",
    "Tom Ng",
    "Oluwaseun Adebayo-Williams",
]
SIZE = "(name) => parseFloat(getComputedStyle(name).fontSize)"


def test_the_host_conducts_and_nothing_is_shown_early(visit, served, host, console):
    phone = join(visit("/join"), TIED[0])
    own_page = served.guest()  # as the phone would be sent it, with no waiting
    own_page.cookies = {one["name"]: one["value"] for one in phone.context.cookies()}
    host.add(*TIED[1:], "Lee Chan")
    for number, team in enumerate(["Owls"] * 3 + ["Foxes"] * 3, 1):
        host.do(f"PATCH /api/players/{number}", team=team)
    host.do("PATCH /api/plan", rounds=1)
    host.do("POST /api/rounds")
    for number, word in enumerate(["SEAWEED", "OYSTERS", "LOBSTER", "DOLPHIN", "OCTOPUS"], 1):
        host.score(1, number, word, themed=True)
    host.score(1, 6, "EEL")
    host.do("POST /api/prizes", player=1, title="Best hat")
    host.do("POST /api/prizes", team="Foxes", title="Loudest")
    host.do("POST /api/rounds/1/close")
    wall = visit("/wall", PROJECTOR)
    console.goto(f"{served.url}/host?tab=game")
    picture = console.frame_locator("iframe")
    untold = ["Longest word", "Fastest word", "Best hat", "Loudest"]

    def shows(heading, *names):
        """On the wall and in the console's picture of it, and of what is to come, nothing."""
        for screen in (wall, picture):
            expect(screen.locator("h1")).to_have_text(heading)
            expect(screen.locator(".names bdi, .star bdi")).to_have_text(list(names))
        assert wall.evaluate(AUDIT) == []
        if heading in untold:
            untold.remove(heading)
        sent = wall.content() + own_page.call("GET /me").text
        assert [secret for secret in untold if secret in sent] == []

    def step(label, to, heading, *names):
        expect(console.locator("#coming")).to_contain_text(to)
        next_step(console, label)
        shows(heading, *names)
        expect(console.locator("#showing")).to_contain_text(to)

    assert {row["rank"] for row in served.guest().standings().values()} == {None}
    next_step(console, "Finish the game")
    shows("And the results are…")
    expect(wall.locator(".mystery")).to_have_count(3)
    expect(phone.locator(".stage")).to_contain_text("The results are coming")
    step("Reveal the shared win", TIED[4], "A shared win!", *TIED)
    expect(phone.locator(".stage")).to_contain_text("You share the win!")

    press(console, "Settle the tie with a showdown")
    shows("Showdown!", *TIED)
    expect(phone.locator(".stage")).to_contain_text("Go to the stage")
    next_step(console, "Count: one, two, show")
    expect(wall.locator(".counting")).to_contain_text(re.compile(r"One\s+Two\s+Show!"))
    press(console, f"{TIED[1]} (no. 2)")
    shows("Won in a showdown!", TIED[0], *TIED[2:], TIED[1])
    expect(phone.locator(".stage")).to_contain_text("You took 2nd place!")
    *others, winner = (name.evaluate(SIZE) for name in wall.locator(".names bdi").all())
    assert winner >= max(others)
    served.restart()
    wall.reload()
    shows("Won in a showdown!", TIED[0], *TIED[2:], TIED[1])
    assert {row["rank"] for row in served.guest().do("GET /api/standings")["teams"]} == {None}

    step("Reveal the second team", "Foxes", "And now the teams…", "Foxes")
    step("Reveal the winning team", "Owls", "We have a winning team!", "Foxes", "Owls")
    step("Reveal the award", TIED[0], "Longest word", TIED[0])
    expect(phone.locator(".award")).to_have_text(re.compile("the first 7-letter word"))
    step("Reveal the award", TIED[1], "Most on theme", TIED[1])
    step("Reveal the award", TIED[0], "Fastest word", TIED[0])
    step("Reveal the prize", TIED[0], "Best hat", TIED[0])
    expect(phone.locator(".award")).to_contain_text(["Longest", "Fastest", "Best hat"])
    step("Reveal the prize", "Foxes", "Loudest", "Foxes")
    next_step(console, "Reveal the final scores")
    expect(wall.locator(".final .player:not(.team) .rank")).to_have_text(list("122226"))
    expect(phone.locator("#rank")).to_have_text("2nd")
    expect(phone.locator("#total")).to_have_text("14")
