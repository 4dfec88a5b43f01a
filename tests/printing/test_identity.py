from base64 import b64encode
from datetime import date
from io import BytesIO
from itertools import accumulate

import pytest
from PIL import Image, ImageDraw

from facilitator.event import read_event
from facilitator.printing.results import results_pdf
from printables import badges, poster, scoresheet, themes, wallsheet
from printables.drawing import typed
from printables.drawing.branding import Branding
from printables.drawing.page import Page
from printables.results import certificate, recap, report
from printables.results.certificate import Certificate
from printables.results.roll_call import Member
from printables.sheet import render, render_together
from tests.support import paper

ODD = "\U0010fffd"  # in no font, whatever the machine has
URL = "http://party.test/join"
NAMES = [f"Zoë {ODD}", "Maria Fernanda Oliveira", ODD, "Дмитрий", "Christopher Martin", ""]


def logo(colour="navy"):
    picture = Image.new("RGBA", (300, 150))
    ImageDraw.Draw(picture).ellipse((0, 0, 299, 149), outline=colour, width=25)
    picture.save(png := BytesIO(), "PNG")
    return png.getvalue()


BRANDING = Branding("Northwind winter party", logo(), "25 December 2026")


def sheets(branding=BRANDING):
    people = [(n, NAMES[(n - 1) % 6]) for n in range(1, 21)]
    rows = []
    for n, name in people:
        words = {r: scoresheet.Word("ANCHOR", r == 2, 14 - n // 2 + n * r % 5) for r in range(1, 6)}
        running = [0, *accumulate(word.points for word in words.values())]
        rows.append(scoresheet.Row(n, name or "Bo", words, running[-1], running, n))
    rows.sort(key=lambda row: -row.total)
    award = Certificate("Longest word", NAMES[0], "7 letters in round 2", "ANCHORS", 1)
    extras = {"multipliers": {}, "team_rows": [], "handed_out": [], "everyone": []}
    extras |= {"no_shows": [], "word_lists": {}, "jam_rows": []}
    winner = [recap.Place("Winner", "60 points", [Member(NAMES[0], 1, None)])]
    best = [recap.BestWord("ANCHORS", True, 14, NAMES[:2], "The sea")]
    made = [badges.Badge(n * 10, name, URL if n % 8 < 4 else "") for n, name in people]
    return {
        "badges": badges.sheet(made, branding),
        "poster": poster.sheet(URL, "Guest", "secret", branding),
        "results": report.sheet(branding.title, ["The sea"] * 5, rows, **extras),
        "certificates": certificate.sheet([award], branding),
        "recap": recap.sheet(recap.Recap([("20", "players")], winner, [], best, []), branding),
        "scores": scoresheet.sheet([scoresheet.Row(*person) for person in people], 5),
        "wall": wallsheet.sheet([scoresheet.Row(*p) for p in people], 5, branding=branding),
        "themes": themes.sheet(["Something heavy"]),
    }


def read(sheet):
    return paper.pages(render(sheet, "a4").pdf)


@pytest.mark.parametrize("name", ["badges", "poster", "certificates", "recap", "wall"])
def test_the_event_is_named_and_its_logo_embedded_once(name):
    pdf = render(sheets()[name], "a4").pdf
    assert pdf.count(b"/Subtype /Image") == 2 and b"/SMask" in pdf, "the picture and its mask"
    assert BRANDING.title in paper.text(paper.pages(pdf)[-1])


def test_a_white_logo_shows_on_white_paper():
    (page,) = read(poster.sheet(URL, branding=Branding(logo=logo("white"))))
    assert paper.picture(page).crop((660, 130, 770, 190)).getextrema()[0] < 50


def test_the_posters_quiet_zone_is_clear():
    for page in read(sheets()["poster"]):
        zone = paper.picture(page).crop((0, 181, 840, 1025))
        assert len(paper.codes(zone)) == 1
        zone.paste(255, (98, 100, 742, 744))
        assert zone.getextrema()[0] == 255


def test_a_badge_without_an_address_has_no_code():
    (page,) = read(badges.sheet([badges.Badge(80, "Ann", "")]))
    assert "80 Ann" in paper.text(page) and "Scan" not in paper.text(page)
    assert not paper.codes(paper.picture(page))


@pytest.mark.parametrize(
    ("text", "kept"),
    [("Zoe\u0308", "Zoë"), (f"Дима {ODD} K", "Дима K"), (f"{ODD}\u200d{ODD}\ufe0f", "")],
)
def test_what_can_be_drawn_is_kept(text, kept):
    assert typed.drawable(text) == kept and typed.is_whole(text) == (ODD not in text)


def test_results_print_the_rest_of_a_name_and_say_so():
    made = sheets(Branding(f"Xmas {ODD}"))
    parts = {name: made[name] for name in ("results", "certificates")}
    pdf, unprintable = render_together("Results", parts, "a4")
    pages = [paper.text(page) for page in paper.pages(pdf)]
    assert set(unprintable) == {f"Xmas {ODD}", NAMES[0], ODD}
    assert all("Zoë (no. 1)" in text for text in pages) and "Xmas" in pages[-1]
    assert ["left out" in text for text in pages] == [True, False, False]
    assert pages[1].count("Zoë") == 1 and "Everyone else" in pages[1]


def test_an_events_certificates_have_its_date_and_logo(served, playing):
    playing.score(1, 1, "whale")
    event = read_event(served.event)
    event.setup.logo = b64encode(logo()).decode()
    pdf, warnings = results_pdf(event, "a4")
    first, *_, last = map(paper.text, paper.pages(pdf))
    day = date.fromtimestamp(event.game.rounds[0].started_at)
    assert f"{day.day} {day:%B %Y}" in last and b"/Subtype /Image" in pdf
    assert not warnings and "left out" not in first


@pytest.mark.parametrize(
    "name", ["badges", "poster", "results", "certificates", "recap", "scores", "themes"]
)
def test_longer_fixed_text_keeps_the_margins(name, monkeypatch):
    text, tiles = Page.text, Page.tiles

    def longer(words):
        return words + words[: round(len(words) * 0.4)]

    def long_text(page, x, y, words, size, **options):
        if y < 245:  # above the footer
            assert "room" in options, words
            words = longer(words)
        text(page, x, y, words, size, **options)

    def long_tiles(page, x, y, size, word, **options):
        tiles(page, x, y, size, longer(word), **options)

    monkeypatch.setattr(Page, "text", long_text)
    monkeypatch.setattr(Page, "tiles", long_tiles)
    assert all(min(paper.margins(page)) >= 14 for page in read(sheets()[name]))
