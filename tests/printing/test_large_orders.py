"""The shop's file, the wall sheet, and Letter Jam by tables."""

import re

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter
from pytest import approx

from facilitator.printing.kit import make_kit
from facilitator.printing.order import GROUPS, place_order
from facilitator.text import A_TO_Z
from printables import wallsheet
from printables.scoresheet import Row
from printables.sheet import render
from tests.support import paper

URL = "http://party.test:8000"
FOOTERS = {
    "Letter cards": "Angrygrams letters",
    "Join poster": "Angrygrams poster",
    "Badges": "Angrygrams badges",
    "Score sheet": "Angrygrams score sheet",
    "Rules": "Angrygrams rules",
    "Themes": "Angrygrams themes",
    "Letter Jam cards": "Letter Jam cards",
    "Letter Jam notepad": "Letter Jam notepad",
    "Letter Jam tokens": "Letter Jam table",
    "Letter Jam rules": "Letter Jam table",
    "Wall sheet": "Angrygrams wall sheet",
}


def kit(*sheets, players=20, size="a4", **options):
    made = make_kit(
        place_order(sheets, players=players, paper=size, url=URL, alphabet=A_TO_Z, **options)
    )
    return {sheet.name: sheet.pdf for sheet in made.sheets}


def millimetres(page):
    return [side / paper.MM for side in page.get_size()]


@pytest.mark.parametrize(("size", "name"), [("a4", "A4"), ("letter", "US Letter")])
def test_the_cover_and_bookmarks_match_the_real_pages(size, name):
    pdf = kit("angrygrams", "wallsheet", "copyshop", size=size, jam_tables=3)["copyshop"]
    document = pypdfium2.PdfDocument(pdf)
    cover, *texts = map(paper.text, document)
    marks = {mark.get_title(): mark.get_dest().get_index() + 1 for mark in document.get_toc()}
    assert "actual size, single-sided" in cover and marks.keys() > FOOTERS.keys()
    covered, copies = [], {}
    for job, footer in FOOTERS.items():
        row = rf"(\d+)(?:–(\d+))? {job} ({name}|A1) (?:card|paper).*? (?:Colour|white) (\d+) \w"
        first, last, stock, copies[job] = re.search(row, cover).groups()
        numbers = range(int(first), int(last or first) + 1)
        assert marks[job] == numbers[0]
        for number in numbers:
            assert f"{footer} · page {number} of {len(document)}" in texts[number - 2]
            assert (millimetres(document[number - 1])[0] > 800) == (stock == "A1")
        covered += numbers
    assert sorted(covered) == list(range(2, len(document) + 1))
    assert [copies[f"Letter Jam {part}"] for part in ("cards", "notepad")] == ["3", "9"]


def test_the_shops_file_alone_holds_the_kit_and_every_code_scans():
    (pdf,) = kit("copyshop", jam_tables=1).values()
    found = set()
    for page in paper.pages(pdf):
        if re.search("Angrygrams (badges|poster)|Letter Jam table", paper.text(page)):
            found |= paper.codes(paper.picture(page, per_mm=6)).keys()
    badges = {f"{URL}/join?number={number}" for number in range(1, 21)}
    assert found == {f"{URL}/join", f"{URL}/jam", *badges}


def test_the_wall_sheet_is_a1_with_names_and_grows_by_sheets():
    rows = [Row(number, f"Sample Player {number}") for number in range(1, 26)]
    pages = paper.pages(render(wallsheet.sheet(rows, 7), "letter").pdf)
    assert [millimetres(page) for page in pages] == [approx([841, 594], abs=0.1)] * 4
    assert "Sample Player 25" in paper.text(pages[1]) and "Round 7" in paper.text(pages[2])
    assert min(paper.margins(pages[0])) >= 10


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_trimmed_tiles_join_up_into_the_whole_wall_sheet(size):
    def middle(image, width, height):
        left, top = round((image.width - width) / 2), round((image.height - height) / 2)
        return image.crop((left, top, left + width, top + height))

    def ink(image):
        return image.point(lambda grey: 255 * (grey < 90))

    rows = [Row(number, "Christopher Featherstonehaugh") for number in range(1, 21)]
    tiles = paper.pages(render(wallsheet.sheet(rows, 5, tiled=True), size).pdf)
    joined = Image.new("L", (4 * 720, 2 * 960))
    for place, tile in enumerate(tiles):
        assert f"row {place // 4 + 1} of 2, column {place % 4 + 1} of 4" in paper.text(tile)
        assert min(paper.margins(tile)) >= 10
        joined.paste(middle(paper.picture(tile), 720, 960), (place % 4 * 720, place // 4 * 960))
    (large,) = paper.pages(render(wallsheet.sheet(rows, 5), size).pdf)
    whole = middle(paper.picture(large, per_mm=4 / 1.12), *joined.size)
    for one, other in ((joined, whole), (whole, joined)):
        nearby = other.filter(ImageFilter.MinFilter(5)).point(lambda grey: 255 * (grey < 200))
        assert ImageChops.subtract(ink(one), nearby).getbbox() is None


def test_letter_jam_is_printed_by_tables_not_by_guests():
    def pages(**options):
        return [len(paper.pages(pdf)) for pdf in kit("jam", players=80, **options).values()]

    cards, notepads, table = pages()
    assert notepads == 3 and pages(jam_tables=3) == [3 * cards, 9, 3 * table]


def test_badges_with_no_code_carry_no_address():
    made = make_kit(
        place_order(
            ["badges", "jam"], players=8, paper="a4", url="localhost", alphabet=A_TO_Z, codes=False
        )
    )
    pages = [page for sheet in made.sheets for page in paper.pages(sheet.pdf)]
    assert not made.warnings and not any("localhost" in paper.text(page) for page in pages)
    assert not any(paper.codes(paper.picture(page)) for page in (pages[0], *pages[-2:]))


def test_only_these_letters_is_just_those_cards():
    (pdf,) = kit(*GROUPS["angrygrams"], replacements="three E and a Q").values()
    assert [len(paper.big_letters(page)) for page in paper.pages(pdf)] == [4]
