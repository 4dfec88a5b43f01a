import re
from io import BytesIO

from PIL import Image, ImageColor
from playwright.sync_api import expect

from printables.drawing import faces
from tests.browser.screens import assert_fits_sideways, assert_targets_are_large, join

HOT = "#ff6a3d"


def finish(host, steps):
    host.do("POST /api/rounds/1/close")
    host.do("POST /api/finish")
    for step in range(steps):
        host.do("POST /api/finale", step=step)


def says(phone, pattern):
    expect(phone.locator("#keepsake")).to_have_attribute("alt", re.compile(pattern))


def saved(phone):
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Save the picture").click()
    picture = Image.open(BytesIO(download.value.path().read_bytes()))
    assert (picture.format, picture.size) == ("PNG", (1080, 1350))
    return picture.convert("RGB")


def area(picture, colour):
    counts = {rgb: count for count, rgb in picture.getcolors(2**24)}
    return counts.get(ImageColor.getrgb(colour), 0)


def test_the_picture_waits_for_the_winner_then_follows_awards_and_corrections(visit, playing):
    phone = join(visit("/join"), "Di O'Hara <b>")
    entry = playing.score(1, 4, "DOLPHIN", themed=True)
    finish(playing, 1)
    expect(phone.locator(".stage")).to_contain_text("Eyes on the wall")
    expect(phone.locator("#keepsake")).to_have_count(0)
    playing.do("POST /api/finale", step=1)
    says(phone, "^Di O'Hara <b>.*Winner! Best word: DOLPHIN.*14 points in all")
    first = saved(phone)
    assert area(first, faces.face(4).colour) > 30_000 and area(first, HOT) > 30_000
    playing.do("POST /api/finale", step=2)
    says(phone, "Longest word")
    assert saved(phone).tobytes() != first.tobytes()
    playing.do(f"PATCH /api/entries/{entry['id']}", themed=False)
    says(phone, "DOLPHIN, 7 points")
    assert area(saved(phone), HOT) == 0
    assert_targets_are_large(phone)


def test_a_masked_word_is_not_the_showpiece(visit, playing):
    phone = join(visit("/join"), "Di")
    playing.score(1, 4, "SHIT", themed=True)
    finish(playing, 2)
    says(phone, r"Winner! 8 points in all\.$")
    expect(phone.locator(".ending")).not_to_contain_text("SHIT")
    assert area(saved(phone), HOT) == 0


def test_long_names_fit_beside_a_logo_for_a_player_with_no_word(visit, playing):
    logo = BytesIO()
    Image.new("RGB", (300, 100), "#0055aa").save(logo, "PNG")
    assert playing.call("PUT /api/logo", logo.getvalue()).status == 200
    playing.do("PATCH /api/plan", title="M" * 80)
    phone = join(visit("/join", (320, 568)), "W" * 60)
    playing.score(1, 1, "EEL")
    finish(playing, 2)
    says(phone, "I was there")
    expect(phone.locator(".stage h2")).to_have_text("Thanks for playing!")
    assert_fits_sideways(phone)
    picture = saved(phone)
    assert area(picture, "#0055aa") > 10_000
    for left in (0, 1030):
        margin = picture.crop((left, 0, left + 50, 1350))
        assert margin.convert("L").getextrema()[1] < 60
