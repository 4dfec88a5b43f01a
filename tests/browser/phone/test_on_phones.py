import pytest
from playwright.sync_api import expect

from scripts import sample_phones
from scripts.sample_phones import hand, terms
from tests.browser.screens import (
    AUDIT,
    PROJECTOR,
    assert_fits_sideways,
    assert_targets_are_large,
    join,
    next_step,
    press,
    row,
    twice,
)

SMALLEST = (320, 568)
BUZZES = "navigator.vibrate = (pattern) => { window.buzzed = pattern; };"


def letters(phone):
    return phone.locator("#letters .tile").all_inner_texts()


def spell(phone, length):
    for at in range(length):
        phone.locator("#letters .tile").nth(at).click()
    return "".join(letters(phone)[:length])


def challenge(phone, rival, shape):
    """For their first letter, offering the last."""
    press(phone, "Fight!")
    for digit in rival.inner_text("#code"):
        phone.locator(f"[data-digit='{digit}']").click()
    phone.locator("#theirs .tile").first.click()
    phone.locator("#mine .tile").last.click()
    press(phone, shape)


def says(phone, text):
    expect(phone.locator("#arena")).to_contain_text(text)
    expect(phone.locator("#arena")).to_be_visible()
    assert_targets_are_large(phone)
    assert phone.evaluate("arena.scrollHeight <= arena.clientHeight")


def test_three_phones_play_two_rounds_to_the_finale(visit, console, pair, host):
    tablet, wall = pair(), visit("/wall", PROJECTOR)
    ann = join(visit("/join"), "Ann")
    press(console, "Phones, with nothing printed")
    host.do("PATCH /api/plan", rounds=2)
    bo, cy = (join(visit("/join", SMALLEST, before=BUZZES), name) for name in ("Bo", "Cy"))
    expect(tablet.locator("#to-judge")).to_have_text("0 words to judge")
    host.do("POST /api/rounds")

    half_built, wanted = spell(bo, 2), letters(bo)[0]
    press(ann, "Who has…?")
    ann.locator("[data-find]", has_text=wanted).click()
    expect(ann.locator("#holders")).to_contain_text("Bo")
    press(ann, "Close")
    challenge(ann, bo, "rock")
    says(bo, f"They want your {wanted}")
    assert bo.evaluate("window.buzzed")
    expect(row(wall, 2)).to_contain_class("fighting")
    twice(bo, bo.get_by_role("button", name="rock"))
    says(ann, "Same sign!")
    press(ann, "paper")
    bo.reload()
    press(bo, "rock")
    says(ann, "You win!")
    says(bo, f"and give {wanted}")
    expect(wall.locator("#brawl")).to_contain_text(f"Ann took Bo’s {wanted}")
    assert wall.evaluate(AUDIT) == []
    press(bo, "Back to my letters")
    expect(bo.locator("#spelt")).to_have_text(half_built)
    assert wanted in letters(ann)

    challenge(bo, cy, "rock")
    press(cy, "paper")
    cy.locator("#theirs .tile").last.click()
    cy.locator("#mine .tile").last.click()
    says(cy, "Choose a swap")
    press(cy, "Swap")
    says(bo, "You get")

    word = spell(ann, 5)
    press(ann, "Send on theme 10 points")
    press(tablet, "Refuse")
    expect(ann.locator("#remark")).to_contain_text(f"{word} was refused")
    press(tablet, "Undo")
    tablet.locator("[data-verdict=themed]").click()
    expect(ann.locator("#remark")).to_have_text("10 points!")
    host.do("POST /api/rounds/1/clock", action="end")
    next_step(console, "Close")
    expect(console.locator("#ask")).to_contain_text("2 players have not sent a word")
    console.locator("#ask [value=yes]").click()
    expect(ann.locator(".happening")).to_contain_text("Round 1 is over")

    host.do("POST /api/rounds", multiplier=2)
    expect(ann.locator("#letters .tile")).to_have_count(7)
    spell(cy, 3)
    press(cy, "Send on theme 12 points")
    tablet.locator("[data-verdict=plain]").click(trial=True)
    tablet.keyboard.press("Shift+Enter")
    expect(cy.locator("#remark")).to_have_text("12 points!")
    assert_fits_sideways(cy)
    host.do("POST /api/rounds/2/close")
    host.do("POST /api/finish")
    host.do("POST /api/finale", shows="sheet")
    expect(cy.locator(".ending h2")).to_have_text("You won!")
    expect(ann.locator(".ending")).to_contain_text("Best fighter")
    expect(ann.locator("#play")).to_be_hidden()


@pytest.fixture
def rival(served, host):
    host.do("PATCH /api/plan", letters="phones")
    host.do("POST /api/rounds")
    return sample_phones.join(served.guest(), "Bo")


def as_client(served, page):
    client = served.guest()
    client.cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    return client


def test_a_lost_reply_and_a_second_tap_make_one_throw(visit, served, rival, link):
    ann = join(visit("/join", url=link.url), "Ann")
    rival.do("POST /api/fights", **terms(rival, as_client(served, ann)), shape="rock")
    ann.get_by_role("button", name="rock").click(trial=True)
    link.replies_pass = False
    press(ann, "rock")
    expect(ann.locator("#arena-line")).to_contain_text("did not answer")
    press(ann, "rock")
    link.mend()
    says(ann, "Same sign!")
    assert hand(as_client(served, ann))["fight"]["thrown"] is None


def test_a_phone_that_was_away_is_told_what_it_lost(visit, served, rival):
    ann = join(visit("/join"), "Ann")
    wanted = letters(ann)[0]
    ann.goto(f"{served.url}/try")
    sample_phones.fight(rival, as_client(served, ann))
    ann.goto(f"{served.url}/me")
    says(ann, f"and give {wanted}")
    press(ann, "Back to my letters")
    ann.reload()
    expect(ann.locator("#code")).to_be_visible()
    expect(ann.locator("#arena")).to_be_hidden()


def test_the_hand_follows_a_new_name_and_says_when_it_has_gone(visit, served, host, rival):
    ann = join(visit("/join"), "Ann")
    host.do("PATCH /api/players/2", name="Annabel")
    expect(ann.locator("#me")).to_have_text("Annabel")
    spell(ann, 7)
    as_client(served, ann).do("DELETE /api/me")
    expect(ann.locator(".note")).to_contain_text("no longer in the game")
    expect(join(ann, "Di").locator("#spelt .lost")).to_have_count(0)


def test_an_organiser_alone_fights_a_sample_player(console, host):
    host.do("PATCH /api/plan", letters="phones")
    press(console, "Rehearse")
    with console.expect_popup() as opened:
        console.get_by_role("link", name="Play in a window").click()
    phone = opened.value
    phone.wait_for_load_state()
    join(phone, "Ann")
    expect(phone.locator("#fight")).to_be_enabled(timeout=30_000)
    phone.evaluate("document.getElementById('find').click()")
    phone.locator("[data-find]", has_text="E").dispatch_event("click")
    expect(phone.locator("#holders [data-code]").first).to_be_attached()
