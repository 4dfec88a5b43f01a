import math
import re
from itertools import combinations

import pypdfium2.raw as pdfium
import pytest
from PIL import ImageStat

from facilitator.angrygrams import lesson
from facilitator.event import Event
from facilitator.letterjam.deck import TOKENS
from facilitator.printing.details import details_of
from facilitator.printing.kit import sheets_of
from facilitator.printing.order import place_order
from printables.drawing.page import HEIGHT, Page
from printables.jam import cards, notepad, table
from printables.sheet import render
from tests.printing.shapes import boxes, overlap, within
from tests.support import paper

URL = "http://party.test:8000/jam"
ORDER = place_order(["rules"], players=20, paper="a4", url="party.test", alphabet="")
SHEETS = {
    "rules": sheets_of(ORDER, details_of(Event(), ORDER))["rules"],
    "jam-table": table.sheet(TOKENS, URL),
    "jam-notepad": notepad.sheet(11),
    "jam-cards": cards.sheet("W"),
}


def printed(sheet, size="a4"):
    return paper.pages(render(sheet, size).pdf)


def longer(words):
    if not re.search("[a-z]", words):
        return words
    extra = math.ceil(len(re.sub("<.*?>", "", words)) * 0.4)
    return words + (" and then some more" * 20)[: extra - 1] + "n"


@pytest.fixture
def translated(monkeypatch):
    text, paragraph = Page.text, Page.paragraph

    def long_text(page, x, y, words, *rest, **options):
        text(page, x, y, words if y > HEIGHT else longer(words), *rest, **options)

    def long_paragraph(page, x, y, width, markup, *rest, **options):
        return paragraph(page, x, y, width, longer(markup), *rest, **options)

    monkeypatch.setattr(Page, "text", long_text)
    monkeypatch.setattr(Page, "paragraph", long_paragraph)


@pytest.mark.parametrize("stretched", [False, True])
@pytest.mark.parametrize("name", SHEETS)
def test_text_keeps_to_its_place(name, stretched, request):
    if stretched:
        request.getfixturevalue("translated")
    pages = printed(SHEETS[name], "letter")
    for page in pages:
        left, top, right, bottom = paper.margins(page)
        assert min(left, right) >= 17 and top >= 19 and bottom >= 10
        words = boxes(page, pdfium.FPDF_PAGEOBJ_TEXT)
        assert not [pair for pair in combinations(words, 2) if overlap(*pair)]
        assert sum(box[1] < 19 for box in words) == 2, "only the footer is below the grid"
        shapes = boxes(page, pdfium.FPDF_PAGEOBJ_PATH)
        # Narrower ones are single letters, which belong to the drawings.
        phrases = [box for box in words if box[2] - box[0] > 9]
        assert not [(a, b) for a in phrases for b in shapes if overlap(a, b) and not within(a, b)]


@pytest.mark.usefixtures("translated")
def test_a_list_shrinks_as_one_even_across_pages():
    def size_of(page, words):
        chars = page.get_textpage()
        return pdfium.FPDFText_GetFontSize(chars, chars.search(words).get_next()[0])

    first, second = printed(SHEETS["jam-table"])[1:]
    sizes = {size_of(first, "Set up."), size_of(first, "Give it."), size_of(second, "Score a win.")}
    assert len(sizes) == 1 and 3.3 < sizes.pop() < 4.5


def test_the_angrygrams_rules_are_whole():
    players, crew, timing = map(paper.text, printed(SHEETS["rules"]))
    assert "one loop, sticky side out" in players and "for one loop each" in crew
    assert "0:07 Round 1 7 min" in timing and "About 59 minutes" in timing
    assert all(page.say in timing for page in lesson.pages(7))
    assert "have not scored this round and are not in the scorer's line" in players
    assert "Only active players challenge, and only active players can be challenged" in players
    assert "room to walk around" in crew and "scorer to one side" in crew


def test_what_goes_on_card_comes_before_the_rules():
    setup, opening, ending = map(paper.text, printed(SHEETS["jam-table"]))
    assert "2 players" in setup and "6 players" in setup and "Cut these tokens out" in setup
    assert "Fold" in opening and "leave a gap" in opening and "Score a win" in ending


@pytest.mark.parametrize("url", [URL, ""])
def test_the_code_and_its_invitation_need_an_address(url):
    pages = printed(table.sheet(TOKENS, url))
    codes = [list(paper.codes(paper.picture(page))) for page in pages]
    assert codes == [[], [], [url] if url else []]
    assert all((words in paper.text(pages[-1])) == bool(url) for words in ("Scan", "It checks"))


def test_red_and_green_differ_in_black_and_white():
    image = paper.picture(printed(SHEETS["jam-table"])[0], per_mm=4)

    def lightness(x, y):
        left, top = (15 + x + 3) * 4, (28.5 + y + 3) * 4
        return ImageStat.Stat(image.crop((left, top, left + 48, top + 48))).median[0]

    assert lightness(9, 177) - lightness(9, 153) > 80
