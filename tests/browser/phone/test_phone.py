from playwright.sync_api import expect

from tests.browser.screens import assert_fits_sideways, join, press, tile


def test_reloading_or_scanning_again_is_the_same_player(visit, served, host):
    phone = join(visit("/join"), "W" * 60)
    assert_fits_sideways(phone)
    phone.reload()
    served.restart()
    phone.goto(f"{served.url}/join")
    expect(phone.locator(".badge .tile")).to_have_text("1")
    assert len(host.standings()) == 1


def test_a_badge_gives_its_number_or_says_which_to_write(visit, host):
    host.do("PATCH /api/plan", reserved=10)
    expect(join(visit("/join?number=7"), "Ann").locator(".badge .tile")).to_have_text("7")
    second = join(visit("/join?number=7"), "Bo")
    expect(second.locator(".note")).to_contain_text("Write 11 on your badge")


def test_a_listed_guest_claims_their_badge_in_one_tap(visit, host):
    host.call("POST /api/guests", "Sam\nSam")
    phone = visit("/join?number=2")
    press(phone, "I am Sam")
    expect(phone.locator(".badge .tile")).to_have_text("2")
    assert len(host.standings()) == 2


def test_a_word_typed_in_the_queue_is_scored_in_two_taps(visit, pair, playing):
    phone, tablet = join(visit("/join"), "Di"), pair()
    phone.get_by_label("In line?").fill("kri")
    playing.score(1, 1, "EEL")
    expect(phone.locator("#total")).to_have_text("0")
    playing.do("PATCH /api/show", announcement="Pizza is here")
    expect(phone.get_by_text("Pizza is here")).to_be_visible()
    phone.keyboard.type("ll\n")
    expect(tile(tablet, 4)).to_contain_text("KRILL?")
    tile(tablet, 4).click()
    press(tablet, "On theme ×2: 10")
    expect(phone.locator("#total")).to_have_text("10")
    playing.score(1, 2, "DOLPHIN", themed=True)
    expect(phone.locator("#rank")).to_have_text("2nd")
