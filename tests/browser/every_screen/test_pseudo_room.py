"""In a longer language, the wall and the phones hold no English, and all of it fits."""

import re

import pytest
from playwright.sync_api import expect

from facilitator.angrygrams import lesson
from facilitator.letterjam import lesson as jam_lesson
from scripts import sample_phones
from scripts.sample_event import NAMES
from tests.browser import translated
from tests.browser.screens import AUDIT, HAND_TURNED, PROJECTOR, TABLET, turn_page
from tests.support import pseudo
from tests.support.club import club_night

pytestmark = pytest.mark.pseudo

PEOPLE = list(dict.fromkeys(f"{name.split()[0]} {n}" for n in (1, 2) for name in NAMES))[:30]
GIVEN = [*(name.split()[0] for name in NAMES), "MAMMOTH", "WOMBAT", "Sales", "Design", "Pizza"]
KEPT = GIVEN[:-1]
GIVEN += ["ANGRY", "GRAMS"]  # the logo
UNFOLD = """() => {
  for (const details of document.querySelectorAll("details")) details.open = true;
  for (const animation of document.getAnimations()) animation.cancel();
}"""


class Reader:
    """Gathers every fault on the way, so that one run lists them all."""

    def __init__(self, visit, served):
        self.faults, self.given = [], [*GIVEN]
        self._visit, self._served, self._walls = visit, served, []

    def open_walls(self):
        self._walls = [self._visit("/wall", s, before=HAND_TURNED) for s in (TABLET, PROJECTOR)]

    def wall(self, selector):
        for wall in self._walls:
            expect(wall.locator(selector).first).to_be_visible()
            found = wall.evaluate(AUDIT) + translated.faults(wall, *self.given, kept=KEPT)
            self.faults += [f"{selector} at {wall.viewport_size['width']}: {f}" for f in found]

    def turn(self):
        for wall in self._walls:
            turn_page(wall)

    def phone(self, page, selector, path=None):
        if path:
            page.goto(self._served.url + path)
        expect(page.locator(selector).first).to_be_visible()
        page.evaluate(UNFOLD)
        self.faults += [
            f"{selector}: {fault}" for fault in translated.faults(page, *self.given, kept=KEPT)
        ]

    def hands_of(self, page):
        """A client that acts as this phone."""
        client = self._served.guest()
        client.cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
        return client


@pytest.fixture
def read(visit, served):
    yield (reader := Reader(visit, served))
    assert not reader.faults, "\n".join(reader.faults)


def test_the_wall_through_a_game(read, served, host):
    read.open_walls()
    read.wall(".gist")
    host.add(*PEOPLE)
    read.wall(".arrivals [data-key='30']")
    host.do("POST /api/draw")
    read.wall(".scene.draw")
    host.do("POST /api/rounds", countdown=2)
    read.wall(".scene.countdown")
    read.wall(".scene.reveal")
    host.do("POST /api/rounds/1/clock", action="pause")
    read.wall(".halt")
    host.score(1, 1, "MAMMOTH", themed=True)
    read.wall("#ticker .chip")
    for number in range(2, 8):
        host.score(1, number, "MAMMOTH", themed=True)
    host.do("POST /api/rounds/1/clock", action="end")
    read.wall(".buzzer")
    host.do("POST /api/rounds/1/close")
    read.wall(".scene.story")
    for number in range(2, 6):
        host.do("POST /api/rounds", on_paper=True)
        host.score(number, 8, "WOMBAT")
    host.do("POST /api/adjustments", player=2, points=-3, reason="Pizza")
    read.wall(".strip.adjustment")
    read.turn()
    read.wall(".scene.standings")
    host.do("PATCH /api/show", hide_totals=True, hide_words=True, slide="sheet")
    read.wall(".score-sheet")
    host.do("PATCH /api/show", hide_totals=False, hide_words=False, keep_secret=False)
    read.wall(".sheet-head .extra")
    read.turn()
    read.turn()
    read.wall(".handouts")
    host.do("PATCH /api/show", slide="howto", announcement="Pizza")
    read.wall(".scene.howto")
    host.do("PATCH /api/show", slide="lesson")
    for page in lesson.pages(7)[:-1]:
        read.wall(f".of-{page.name}")
        host.do("POST /api/step")
    host.do("PATCH /api/show", slide="jam", announcement="")
    read.wall(".tables .quiet")
    for name in PEOPLE[:7]:
        served.guest().do("POST /api/jam/tables", name=name, length=5)
    host.do("POST /api/jam/scores", length=6, words=["WOMBAT", "MAMMOTH"], greens=1)
    read.wall(".best b")
    host.do("POST /api/finish")
    read.wall(".mystery")
    host.do("POST /api/finale", shows="place-1")
    read.wall(".confetti")
    host.do("POST /api/adjustments", player=8, points=-10, reason="Pizza")
    host.do("POST /api/finale", shows="showdown")
    host.do("POST /api/finale", shows="showdown")
    read.wall(".counting")
    host.do("POST /api/showdown", winner=1)
    read.wall(".won .alone")
    host.do("POST /api/finale", shows="awards")
    for place in (1, 2, 3):
        read.wall(f"[data-key=award-{place}]")
        host.do("POST /api/step")
    host.do("POST /api/finale", shows="sheet")
    read.wall(".scene.final")
    host.do("DELETE /api/finish")
    host.do(
        "POST /api/examples", theme="Pizza", words="mammoth wombat", on_wall=True, play_next=True
    )
    host.do("POST /api/rounds")
    read.wall(".word-list")


def test_the_wall_with_teams_rolling_rounds_and_a_season(read, served, host):
    club_night(served.event.with_name("one.angrygrams"), dict.fromkeys(PEOPLE, "MAMMOTH"))
    host.do("PUT /api/season", name="Pizza", files=["one.angrygrams"])
    for number in host.add(*PEOPLE):
        host.do(f"PATCH /api/players/{number}", team=("Sales", "Design")[number % 2])
    read.open_walls()
    read.wall(".arrivals")
    host.do("PATCH /api/plan", multiplier=3)
    host.do("POST /api/draw")
    read.wall(".draw ~ .stakes")
    host.do("PATCH /api/show", round_winners=True)
    host.do("POST /api/rounds")
    for number in range(1, 8):
        host.score(1, number, "MAMMOTH", themed=True)
    read.wall(".race .first")
    host.do("POST /api/rounds/1/clock", action="end")
    read.wall(".time-up .status .stakes")
    host.do("PATCH /api/plan", rolling=True, multiplier=2)
    host.do("POST /api/rounds/1/close")
    host.do("POST /api/adjustments", team="Sales", points=5, reason="Pizza")
    read.wall(".strips-3 .round-winners")
    read.turn()
    read.wall(".standings .race")
    host.do("PATCH /api/plan", rolling=False)
    host.do("PATCH /api/show", slide="season")
    read.wall(".season-head")
    host.do("POST /api/finish")
    host.do("POST /api/finale", shows="team-1")
    read.wall(".of-teams .place-1 .names")


def test_a_phone_through_a_game(read, visit, host):
    host.add(*PEOPLE[:3])
    phone = visit("/")
    read.phone(phone, "a[href='/join']")
    for path in ("/host", "/scorer", "/nowhere", "/join?number=1", "/join?number=9"):
        read.phone(phone, ".masthead", path)
    me = read.hands_of(phone)
    me.do("POST /api/players", name=PEOPLE[3], this_phone=True)
    read.phone(phone, "[data-key=take]", "/me?badge=9")
    host.do("PATCH /api/players/4", team="Sales", hidden=True)
    host.do("PATCH /api/plan", multiplier=3)
    host.do("POST /api/draw")
    read.phone(phone, "[data-key=stakes]", "/me?badge=1")
    host.do("POST /api/rounds")
    read.phone(phone, "[data-key=offer]")
    me.do("POST /api/offers", word="MAMMOTH")
    read.phone(phone, "[data-key=offered]")
    host.score(1, 1, "MAMMOTH", themed=True)
    host.score(1, 4, "WOMBAT", themed=True)
    host.do("POST /api/rounds/1/close")
    host.do("POST /api/adjustments", player=4, points=-3, reason="Pizza")
    read.phone(phone, ".adjustment")
    phone.locator(".not-me").click()
    read.phone(phone, "#ask")
    host.do("POST /api/prizes", player=4, title="Pizza")
    host.do("POST /api/finish")
    read.phone(phone, ".stage", "/me")
    host.do("POST /api/finale", shows="sheet")
    read.phone(phone, "#keepsake")
    assert not pseudo.untranslated(phone.get_attribute("#keepsake", "alt"), *GIVEN)


def test_a_game_on_phones(read, visit, pair, served, host):
    host.do("PATCH /api/plan", letters="phones", multiplier=2)
    read.open_walls()
    read.wall(".gist")
    phone, tablet = visit("/join", (320, 568)), pair()
    me = sample_phones.join(read.hands_of(phone), PEOPLE[0])
    other = sample_phones.join(served.guest(), PEOPLE[1])
    host.do("PATCH /api/show", slide="lesson")
    for page in lesson.pages(7, on_phones=True):
        read.wall(f".of-{page.name}")
        host.do("POST /api/step")
    read.wall(".scene.draw")
    host.do("POST /api/rounds")
    read.phone(phone, "#fight:enabled", "/me")
    for tap, shown in [
        ("#find", ".alphabet"),
        ("[data-find] >> nth=0", "#found"),
        ("#type-code", "#typed"),
    ]:
        phone.click(tap)
        read.phone(phone, shown)
    other.do("POST /api/fights", **sample_phones.terms(other, me), shape="rock")
    read.phone(phone, "[data-stage=throw]")
    me.do("POST /api/fights/throw", shape="paper")
    read.phone(phone, "[data-stage=swap]")
    me.do("POST /api/fights/swap")
    read.phone(phone, "[data-stage=over]")
    read.wall("#brawl .face")
    read.given.append(word := sample_phones.send(me, 7))
    served.guest().do("POST /api/players", name=PEOPLE[1], same_as=2, this_phone=True)
    read.given += re.findall(r"<b>(\w{4})</b>", host.call("GET /judge").text)
    read.phone(tablet, ".docket .note")
    host.do("POST /api/verdicts", round=1, word=word, verdict="refuse")
    read.phone(phone, "#remark.bad")


def test_the_wall_through_letter_jam_for_a_room(read, host):
    host.add(*PEOPLE)
    read.open_walls()
    tables = host.do("POST /api/jam/session", length=6, minutes=5)["tables"]
    read.wall(".two-rows")
    host.do("PATCH /api/show", slide="jam_lesson")
    for page in jam_lesson.pages():
        read.wall(f".of-{page.name}")
        host.do("POST /api/step")
    host.do("POST /api/step")
    read.wall(".jam-clock")
    for greens, table in zip((3, 2, 2, 2, 3), tables, strict=True):
        words = ["MAMMOTH", "WOMBAT"] * 3
        host.do("POST /api/jam/scores", length=6, words=words, greens=greens, table=table["code"])
    host.do("POST /api/step")
    read.wall(".turned")
    for _ in tables:
        host.do("POST /api/step")
    read.wall(".placed")


def test_a_phone_through_letter_jam(read, visit, served):
    phone = visit("/jam")
    read.phone(phone, ".records")
    read.phone(phone, "#paper", "/jam/paper")
    me, other = read.hands_of(phone), served.guest()
    code = other.do("POST /api/jam/tables", name=PEOPLE[0], length=7)["code"]
    table = f"/api/jam/tables/{code}"

    def move(who, name, **fields):
        who.do(f"POST {table}/moves", move=name, confirm=True, wild="Q", **fields)

    read.phone(phone, "[data-key=sit]", f"/jam/{code}")
    me.do(f"POST {table}/seats", name=PEOPLE[1])
    read.phone(phone, "#code")
    move(me, "deal")
    read.phone(phone, "#suggest")
    for who, shown in ((me, "[data-key=passed]"), (other, ".others")):
        read.given.append(word := who.do(f"GET {table}")["hand"][:7])
        move(who, "pass-word", word=word)
        read.phone(phone, shown)
    phone.locator("[data-card='*']").click()
    read.phone(phone, "#wild-letter")
    phone.locator("#backspace").click()
    phone.locator("[data-guess='1.0']").click()
    read.phone(phone, "#guess")
    phone.keyboard.press("Escape")
    move(me, "lay-down", card="1.0", letter="E", draw=True)
    drawn = other.do(f"GET {table}")["seats"][1]["standing"][0]["letter"]
    move(me, "guess", card="d0", letter=drawn)
    read.phone(phone, "[data-key=guess]")
    move(other, "propose", cards=["1.1", "d0", "*"])
    read.phone(phone, ".offer")
    move(me, "lay-down", card="1.1", letter="E")
    read.phone(phone, ".unsaid")
    move(me, "propose", cards=["0.1", "0.2", "*"])
    read.given.append(me.do(f"GET {table}")["proposal"])
    read.phone(phone, "#my-clue")
    move(me, "give-clue", clues=0)
    read.phone(phone, ".clues .tile")
    move(me, "stop", stop=True)
    read.phone(phone, "[data-key=stopping]")
    move(other, "stop", stop=True)
    move(other, "final-word", cards=[*(f"0.{n}" for n in range(7)), "*"])
    read.phone(phone, "[data-key=claimed]")
    move(me, "final-word", cards=[f"1.{n}" for n in range(7)])
    read.phone(phone, "[data-key=laid]")
    move(me, "reveal")
    read.given += me.do(f"GET {table}")["result"]["words"]
    read.phone(phone, ".verdict")
    for seat in (0, 1):
        move(me, "overrule", seat=seat, real=True)
    read.phone(phone, "#score")
    paper = me.do("POST /api/jam/scores", length=7, words=["MAMMOTH"] * 2, greens=1, explain=True)
    read.phone(phone, "#score", f"/jam/paper?game={paper['game']}")
