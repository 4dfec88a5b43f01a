import re
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from facilitator.printing.kit import make_kit
from facilitator.printing.order import SHEETS, place_order
from facilitator.printing.replacements import parse_replacements
from facilitator.refusal import BadInput
from facilitator.text import A_TO_Z
from printables import badges
from printables.sheet import render
from tests.support import paper

URL = "http://party.test:8000"
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
ONE_SET = "A9 B2 C2 D4 E12 F2 G3 H2 I9 J1 K1 L4 M2 N6 O8 P2 Q1 R6 S4 T6 U4 V2 W2 X1 Y2 Z1"


def printed(sheet, players=20, size="a4", **options):
    order = place_order([sheet], players=players, paper=size, url=URL, alphabet=A_TO_Z, **options)
    return make_kit(order).sheets[0].pdf


def cards(pdf):
    return Counter(letter for page in paper.pages(pdf) for letter, _ in paper.big_letters(page))


def counts(listing, times=1):
    return {item[0]: int(item[1:]) * times for item in listing.split()}


@pytest.mark.parametrize(("players", "sets", "total"), [(20, 2, 196), (29, 3, 294)])
def test_the_deck_is_whole_sets(players, sets, total):
    deck = cards(printed("letters", players))
    assert deck == counts(ONE_SET, sets) and deck.total() == total


@pytest.mark.parametrize("size", PAPERS)
@pytest.mark.parametrize("sheet", SHEETS)
def test_every_page_keeps_its_margins_and_says_what_it_is(sheet, size):
    pdf = printed(sheet, size=size, tiled=True)
    pages = paper.pages(pdf)
    assert b"/PrintScaling /None" in pdf and b"/Subtype /Image" not in pdf
    assert all(b"+" in font for font in re.findall(rb"/BaseFont /(\S+)", pdf)), "fonts are embedded"
    for number, page in enumerate(pages, 1):
        assert [side / paper.MM for side in page.get_size()] == approx(PAPERS[size], abs=0.1)
        assert min(paper.margins(page)) >= 10
        assert f"page {number} of {len(pages)}" in paper.text(page)


@pytest.mark.parametrize("size", PAPERS)
@pytest.mark.parametrize(
    ("sheet", "large", "card"),
    [
        ("hands", False, (45, 60)),
        ("letters", False, (45, 60)),
        ("letters", True, (90, 120)),
        ("jam-cards", False, (30, 60)),
    ],
)
def test_cards_are_the_same_size_on_either_paper_and_clear_of_the_footer(sheet, large, card, size):
    pages = paper.pages(printed(sheet, size=size, large=large))
    upright, level = paper.cut_lines(pages[0])
    assert [b - a for a, b in pairwise(upright)] == approx([card[0]] * (180 // card[0]), abs=0.05)
    assert [b - a for a, b in pairwise(level)] == approx([card[1]] * (240 // card[1]), abs=0.05)
    assert paper.cut_lines(pages[-1]) == (upright, level), "a part-filled page cuts the same"
    words = pages[0].get_textpage()
    footer_top = words.get_charbox(words.search("page").get_next()[0])[3] / paper.MM
    assert level[0] - footer_top > 3


def test_capitals_are_30_mm_high_and_a_w_fits_its_card():
    (page,) = paper.pages(printed("letters", replacements="H W"))
    boxes = dict(paper.big_letters(page))
    assert boxes["H"][3] - boxes["H"][1] == approx(30, abs=0.2)
    assert boxes["W"][2] - boxes["W"][0] < 43


def test_letter_jam_cards_have_identical_backs():
    pdf = printed("jam-cards")
    backs = []
    for page, count in zip(paper.pages(pdf), (24, 24, 17), strict=True):
        image = paper.picture(page, per_mm=4)
        for place in range(count):
            left, top = 60 + place % 6 * 120, 114 + place // 6 * 240
            backs.append(image.crop((left + 6, top + 6, left + 114, top + 114)))
    # The renderer's pixels do not fall on exact millimetres, so compare each place across pages.
    assert all(back.tobytes() == backs[n % 24].tobytes() for n, back in enumerate(backs))
    assert pdf.count(b"/Subtype /Form") == 1, "and every place uses the one drawing"
    assert 0.4 < sum(backs[0].histogram()[:128]) / (108 * 108) < 0.9


def test_every_code_scans_at_its_stated_size():
    (poster,) = paper.pages(printed("poster"))
    assert paper.codes(paper.picture(poster)) == {f"{URL}/join": approx(160 * 4, abs=6)}
    found = {}
    for page in paper.pages(printed("badges")):
        found |= paper.codes(paper.picture(page, per_mm=6))
    assert set(found) == {f"{URL}/join?number={n}" for n in range(1, 21)}
    assert min(found.values()) >= 25 * 6
    assert list(paper.codes(paper.picture(paper.pages(printed("jam-table"))[-1]))) == [f"{URL}/jam"]


def test_the_wifi_code_comes_first_and_is_escaped():
    pdf = printed("poster", wifi_name='Café;"5G"', wifi_password=r"a:b,c\d")
    assert [list(paper.codes(paper.picture(page))) for page in paper.pages(pdf)] == [
        [r"WIFI:T:WPA;S:Café\;\"5G\";P:a\:b\,c\\d;;"],
        [f"{URL}/join"],
    ]


def test_names_are_printed_as_typed_and_never_as_boxes():
    names = [
        "S&P",
        "Ann <Smith>",
        "Дмитрий",
        "Zoe\u0308",
        "<img src='x'/>",
        "W" * 60,
        "No \U0010fffd",
    ]
    sheet = badges.sheet([badges.Badge(n, name, URL) for n, name in enumerate(names, 1)])
    pdf, unprintable = render(sheet, "a4")
    (page,) = paper.pages(pdf)
    for name in ("S&P", "Ann <Smith>", "Дмитрий", "Zoë", "<img src='x'/>", "W" * 60):
        assert name in paper.text(page)
    assert unprintable == [names[-1]] and "No" in paper.text(page).split()
    assert min(paper.margins(page)) >= 14


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        ("three E and a Q", "EEEQ"),
        ("3E 1Q", "EEEQ"),
        ("E x3, q", "EEEQ"),
        ("EEEQ", "EEEQ"),
        ("two A's, an S and 2 x", "AASXX"),
        ("A Q", "AQ"),
        ("2 Es", "EE"),
    ],
)
def test_replacement_cards(typed, letters):
    assert parse_replacements(typed, A_TO_Z) == letters


@pytest.mark.parametrize("typed", ["three", "3", "0 E", "lots of E", "9999 E", "É", "E3"])
def test_an_unclear_request_for_cards_is_refused(typed):
    with pytest.raises(BadInput):
        parse_replacements(typed, A_TO_Z)


@given(
    st.dictionaries(st.sampled_from("AESXQZ"), st.integers(1, 30), min_size=1),
    st.sampled_from([", ", " and "]),
)
def test_any_counted_list_of_letters_is_read(wanted, joiner):
    typed = joiner.join(f"{count} {letter}" for letter, count in wanted.items())
    assert Counter(parse_replacements(typed, A_TO_Z)) == wanted


@pytest.mark.parametrize(
    ("typed", "letters"),
    [("3 Ñ", "ÑÑÑ"), ("EÄÄ", "ÄÄE"), ("two Ö", "ÖÖ"), ("a ü, ñ x2", "ÑÑÜ"), ("2A\u0308", "ÄÄ")],
)
def test_replacement_cards_with_marks(typed, letters):
    assert parse_replacements(typed, "AÄEÑÖÜ") == letters


@pytest.mark.parametrize("letter", "Ñß")
def test_a_letter_of_another_alphabet_is_refused_by_name(letter):
    with pytest.raises(BadInput, match=f"no {letter} in"):
        parse_replacements(f"3E 1{letter}", "AÄESS")
