import re
from collections import Counter

import pytest

from facilitator.letterjam.deck import TOKENS
from facilitator.printing.kit import make_kit
from facilitator.printing.order import place_order
from facilitator.text import A_TO_Z
from printables.sheet import chunks
from tests.support import paper

DECK = "A4 B2 C3 D3 E6 F2 G2 H3 I4 K2 L3 M2 N3 O4 P2 R4 S4 T4 U3 W2 Y2"


def printed(size="a4", players=None, **options):
    order = place_order(
        ["jam"], players=players, paper=size, url="party.test", alphabet=A_TO_Z, **options
    )
    return {sheet.name: paper.pages(sheet.pdf) for sheet in make_kit(order).sheets}


@pytest.fixture(scope="module", params=["a4", "letter"])
def four_tables(request):
    return printed(request.param, jam_tables=4)


def test_four_tables_take_36_pages(four_tables):
    counts = {name: len(pages) for name, pages in four_tables.items()}
    assert counts == {"jam-cards": 12, "jam-notepad": 12, "jam-table": 12}


def test_each_table_has_an_exact_deck_in_letters_that_fit_their_cards(four_tables):
    for pages in chunks(four_tables["jam-cards"], 3):
        cards = [card for page in pages for card in paper.big_letters(page, over=17)]
        deck = Counter(letter for letter, _ in cards)
        assert deck == {item[0]: int(item[1:]) for item in DECK.split()} and deck.total() == 64
        assert sum(paper.text(page).count("wild") for page in pages) == 1
        assert max(right - left for _, (left, _, right, _) in cards) < 27


def test_each_table_has_exact_tokens_and_is_told_how_many_to_use(four_tables):
    for page in four_tables["jam-table"][::3]:
        setup, tokens = re.split("Cut these tokens out|Letter Jam table", paper.text(page))[:2]
        assert Counter(tokens.split()) == Counter(["red"] * 6 + ["green"] * 7 + list("12345678"))
        rows = re.findall(r"(\d) players (\d) red\D+(\d) green", setup)
        assert {int(players): (int(red), int(green)) for players, red, green in rows} == TOKENS


def test_each_notepad_has_a_line_for_every_clue_of_the_longest_game(four_tables):
    lines = " ".join(str(clue + 1) for clue in range(max(map(sum, TOKENS.values()))))
    assert [paper.text(page).count(lines) for page in four_tables["jam-notepad"]] == [2] * 12


@pytest.mark.parametrize(("players", "pages"), [(2, 1), (3, 2), (5, 3)])
def test_an_odd_player_has_a_notepad_too(players, pages):
    assert len(printed(players=players)["jam-notepad"]) == pages
