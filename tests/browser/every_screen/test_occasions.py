"""A company day, a lesson and a festival stall, each from its first question to its end."""

import random
from collections import Counter
from fractions import Fraction

from playwright.sync_api import expect

from scripts.sample_event import NAMES
from scripts.served import HOST_KEY
from tests.browser.screens import TABLET, echoes, next_step, press, tap_out, tile
from tests.support import paper
from tests.support.waiting import until

FIRST, LAST = zip(*(name.split() for name in NAMES if " " in name), strict=True)
PEOPLE = list(dict.fromkeys(f"{first} {last}" for last in LAST for first in FIRST))
WORDS = ["EEL", "CRAB", "WHALE", "OYSTER", "SEAWEED"]


def choose(console, occasion):
    press(console, occasion)
    expect(console.get_by_role("button", name=occasion, pressed=True)).to_be_visible()


def go_to(console, page):
    console.goto(f"{console.url.partition('?')[0]}?tab={page}")


def paste(console, text, count):
    go_to(console, "players")
    console.locator("#import textarea").fill(text)
    console.locator("#import-preview").get_by_role("button", name=f"Add {count}").click()
    expect(console.locator("[data-key=people] h2")).to_have_text(f"{count} players")


def test_a_company_day(console, visit, pair, host):
    sizes = {"Sales": 16, "Support": 14, "Design": 12, "Finance": 10, "Legal": 9, "Workshop": 8}
    team_of = dict(enumerate(Counter(sizes | {"Research": 7, "Board": 4}).elements(), 1))
    choose(console, "Company")
    paste(console, "Name\tTeam\n" + "\n".join(f"{PEOPLE[n]}\t{t}" for n, t in team_of.items()), 80)
    wall, tablet = visit("/wall", (1280, 720)), pair()
    chance, totals = random.Random(8), Counter()

    def play(number, times):
        tile(tablet, 1).click()
        tap_out(tablet, "CRAB")
        press(tablet, f"On theme ×2: {8 * times}")
        echoes(tablet, f"Total {totals[1] + 8 * times}.")
        totals[1] += 8 * times
        for player in range(2, 81):
            word, themed = chance.choice(WORDS), chance.random() < 0.5
            host.score(number, player, word, themed)
            totals[player] += len(word) * (1 + themed) * times
        next_step(console, f"close round {number}")

    host.do("POST /api/rounds")
    expect(tablet.locator("#round")).to_have_value("1")
    play(1, 1)
    go_to(console, "points")
    form = console.locator("[data-key=adjustments]")
    form.get_by_role("combobox").select_option(label="Board")
    form.get_by_label("Points").fill("-15")
    form.get_by_label("Reason").fill("Pulled rank")
    press(form, "Give the points")
    expect(wall.locator(".strip.adjustment")).to_contain_text("Pulled rank")
    next_step(console, "Next round")
    console.locator("#multiplier summary:not([aria-disabled])").click()
    press(console, "Triple")
    expect(wall.locator(".strip.stakes")).to_contain_text("riple")
    host.do("POST /api/rounds")
    expect(tablet.locator("#round-worth")).to_contain_text("Triple")
    play(2, 3)

    members = {team: [n for n in team_of if team_of[n] == team] for team in team_of.values()}
    scores = {
        team: Fraction(sum(totals[n] for n in numbers), len(numbers)) - 15 * (team == "Board")
        for team, numbers in members.items()
    }
    order = sorted(scores, key=scores.get, reverse=True)
    host.do("POST /api/rounds", multiplier=0)
    expect(wall.locator(".race .team bdi")).to_have_text(order)
    shown = [f"{float(scores[team]) + 1e-9:.1f}" for team in order]
    expect(wall.locator(".race .team .total")).to_have_text(shown)
    host.do("POST /api/rounds/3/undo")
    host.do("POST /api/finish")
    host.do("POST /api/finale", shows="place-1")
    expect(wall.locator(".place-1")).to_contain_text(PEOPLE[totals.most_common(1)[0][0]])
    for step in ("third", "second", "winning"):
        next_step(console, f"Reveal the {step} team")
    expect(wall.locator(".of-teams .place-1")).to_contain_text(order[0])


def test_a_lesson_on_one_laptop(console, visit, host):
    choose(console, "School")
    expect(console.locator(".qr:visible")).to_have_count(1)  # to pair a tablet
    host.do("PATCH /api/plan", rounds=1)
    paste(console, "\n".join(PEOPLE[:30]), 30)
    wall, desk = visit("/wall", (1280, 720)), visit(f"/scorer?key={HOST_KEY}", TABLET)
    expect(wall.locator(".arrivals .player")).to_have_count(30)
    expect(wall.locator(".qr")).to_have_count(0)
    next_step(desk, "Draw letters")
    next_step(desk, "Reveal the theme")
    expect(desk.locator("#waiting")).to_have_text("30 still to score")
    tile(desk, 1).click()
    tap_out(desk, "IDIOT")
    press(desk, "5 points")
    press(desk, "Refuse it")
    tile(desk, 1).click()
    tap_out(desk, "DOLP")
    press(desk, "Pause")
    expect(wall.locator(".timer.paused")).to_be_visible()
    tap_out(desk, "HIN")
    press(desk, "On theme ×2: 14")
    echoes(desk, "Total 14.")
    for child in range(2, 30):
        host.score(1, child, WORDS[child % 5])
    host.do("POST /api/rounds/1/clock", action="end")
    guests_wall = visit("/wall")
    guests_wall.keyboard.press("PageDown")
    expect(desk.locator("#next-step")).to_have_text("Close round 1")
    desk.keyboard.press("PageDown")
    next_step(desk, "Finish the game")
    expect(wall.locator(".places")).to_be_visible()
    host.do("POST /api/finale", shows="sheet")
    expect(wall.locator(".final .player").first).to_contain_text(PEOPLE[0])
    ranks = {rank.strip() for rank in wall.locator(".final .rank").all_inner_texts()}
    assert ranks == {"1", "2", "8", ""} and not wall.locator(".qr").count()
    pages = list(map(paper.text, paper.pages(host.call("GET /api/export?format=pdf").content)))
    certificates = [text.replace(" ", "") for text in pages if "awarded to" in text]
    for child, word in ((n, WORDS[n % 5] if n < 30 else "") for n in range(2, 31)):
        name = PEOPLE[child - 1].replace(" ", "")
        assert any(name in text and word in text for text in certificates), name


def test_a_stall_rolls_through_144_visitors(console, visit, pair, served, host):
    def wait_for_round(number):
        until(lambda: host.do("GET /api/state")["round"] >= number)

    choose(console, "Drop-in")
    host.do("PATCH /api/plan", rounds=18, break_seconds=1)
    wall, tablet = visit("/wall", (1280, 720)), pair()
    host.do("POST /api/rounds")
    for number in range(1, 19):
        wait_for_round(number)
        host.add(*(f"{name} {number}" for name in PEOPLE[:8]))
        here = range(max(1, 8 * number - 19), 8 * number + 1)
        for player in here:
            host.score(number, player, "SEAWEED" if player == here[-1] else "EEL")
        if number == 9:
            host.do(f"PATCH /api/entries/{host.score(9, 1, 'CRAB')['id']}", parked=True)
        if number == 18:
            break
        if number in (8, 9, 17):
            host.do(f"POST /api/rounds/{number}/clock", action="end")
        if number == 9:
            expect(wall.locator(".next-up[data-next=parked]")).to_be_visible()
            served.restart()
            assert host.do("GET /api/state")["round"] == 9
            press(console, "4 points")
        elif number not in (8, 17):  # the host hurries the others along
            host.do(f"POST /api/rounds/{number}/close")
            host.do("POST /api/rounds")

    # The twenty of this round, and those who have missed only one.
    expect(tablet.locator(".player:visible")).to_have_count(36)
    expect(wall.locator(".status")).to_contain_text("20 of 36 scored")
    expect(console.locator("[data-key=deck]")).to_contain_text("36 players need 252")
    tablet.locator("#search").fill("12")
    tile(tablet, 12).click()
    expect(wall.locator(".status")).to_contain_text("20 of 37 scored")
    host.do("POST /api/rounds/18/clock", action="end")
    expect(wall.locator(".round-winners")).to_contain_text(f"{PEOPLE[7]} 18")
    expect(wall.locator(".best-words")).to_contain_text("SEAWEED")
    expect(wall.locator(".next-up[data-next=limit]")).to_be_visible()
    expect(console.locator("#rolling")).to_contain_text("round 18 is the round limit")
    assert len(host.standings()) == 144
