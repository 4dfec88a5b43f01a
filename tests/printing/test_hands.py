"""Dealt hands, read back from their PDF."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.angrygrams import dealing, letters
from facilitator.event import read_event
from facilitator.languages import languages
from facilitator.printing.kit import make_kit
from facilitator.printing.order import place_order, recommended_kit
from facilitator.referee.lexicon import lexicon
from facilitator.refusal import BadInput
from scripts import ready_made
from tests.support import paper

URL = "http://party.test:8000"


def printed(sheet, players=20, **options):
    order = place_order([sheet], players=players, paper="a4", url=URL, alphabet="", **options)
    return make_kit(order).sheets[0].pdf


def halves(pdf):
    for page in paper.pages(pdf):
        middle, found = page.get_height() / paper.MM / 2, paper.big_letters(page)
        for upper in (True, False):
            yield "".join(letter for letter, box in found if (box[1] > middle) == upper)


def everyday(code):
    return [word.upper() for length in (3, 4) for word in lexicon(code).common_words(length)]


def assert_fair(hand, words, fewest_vowels=2):
    vowels = sum(letter in "AEIOUÄÖÜ" for letter in hand)
    assert vowels >= fewest_vowels and len(hand) - vowels - hand.count("Y") >= 2, hand
    assert any(set(word) <= set(hand) and Counter(word) <= Counter(hand) for word in words), hand


@pytest.mark.parametrize("players", [21, 28])
@pytest.mark.parametrize("code", ["en", "de", "es", "fr"])
def test_the_hands_and_the_bag_are_exactly_the_deck(code, players):
    found, words = list(halves(printed("hands", players, language=code))), everyday(code)
    twice_over = {letter: 2 * n for letter, n in languages()[code].letters.items() if n}
    assert Counter("".join(found)) == twice_over
    for hand in found[:players]:
        assert len(hand) == 7
        assert_fair(hand, words)


@given(
    st.sampled_from(["en", "de", "es", "fr"]), st.integers(1, 90), st.integers(5, 7), st.integers()
)
def test_any_room_can_be_dealt(code, players, hand, seed):
    one_set, words = languages()[code].letters, everyday(code)
    deck = letters.deck(letters.sets_for(players, one_set, hand), one_set)
    dealt = dealing.deal(deck, players, hand, words, Random(seed))
    assert Counter("".join(dealt.hands) + dealt.bag) == deck
    assert [len(cards) for cards in dealt.hands] == [hand] * players
    for cards in dealt.hands:
        assert_fair(cards, words, 1 if (code, hand) == ("de", 5) else 2)


def test_a_deck_that_cannot_be_dealt_is_refused():
    with pytest.raises(BadInput, match="cannot be dealt"):
        dealing.deal(Counter("AEIOUAEIOUAEIB"), 2, 7, [], Random(1))


@pytest.mark.parametrize("url", [URL, "https://a-long-name-for-the-party.example.org:8443"])
def test_every_code_decodes_beside_a_name_and_a_team(host, url):
    host.do("PATCH /api/plan", title="The Hartwell & Daughters winter party", hand=6)
    host.add("Wolfeschlegelsteinhausen-Bergerdorff III", "María José Hernández")
    host.do("POST /api/teams/split", count=2)
    host.do("POST /api/print", sheets=["hands"], players=5, url=url)
    pdf, codes = host.call("GET /print/hands.pdf").content, {}
    for page in paper.pages(pdf):
        codes |= paper.codes(paper.picture(page, per_mm=8))
    assert set(codes) == {f"{url}/join?number={n}" for n in range(1, 6)}
    assert "Hernández" in paper.text(paper.pages(pdf)[0])
    assert list(map(len, halves(pdf)))[:6] == [6] * 5 + [0]


@pytest.mark.parametrize("sheet", ["hands", "letters"])
def test_the_same_order_prints_the_same_mixed_pages(sheet):
    assert printed(sheet) == printed(sheet)
    assert len(set(dict(paper.big_letters(paper.pages(printed(sheet))[0])))) > 7


@pytest.mark.parametrize("plan", [{}, {"language": "de"}, {"rounds": 50}, {"hand": 5}])
def test_the_recommended_kit_for_twenty_is_at_most_twenty_pages(served, host, plan):
    host.do("PATCH /api/plan", **plan)
    sheets = recommended_kit(read_event(served.event).game, phones=True)
    assert host.do("POST /api/print", sheets=sheets, players=20)["pages"] <= 20
    assert read_event(served.event).game.plan.reserved == 20


def test_paper_follows_the_plan(served, host):
    host.do("PUT /api/schedule", players=30, minutes=45, scorers=2)
    host.do("PATCH /api/plan", hand=6, rounds=3)
    made = host.do("POST /api/print", sheets=["themes", "rules", "letters"])
    assert (made["sets"], made["scorers"]) == (2, 2)
    assert len(paper.pages(host.call("GET /print/themes.pdf").content)) == 3
    rules = " ".join(map(paper.text, paper.pages(host.call("GET /print/rules.pdf").content)))
    assert "Angrygrams for 30" in rules and "until you have 6" in rules and "seven" not in rules
    assert "cards from a bag" in rules and not read_event(served.event).game.plan.dealt
    host.do("PATCH /api/plan", hand=7)
    assert "Cards in a hand" in host.call("GET /print?live").text, "the kit is out of date"


def test_two_decks_or_large_hands_are_not_made_in_silence(host):
    assert host.call("POST /api/print", sheets=["hands"], large=True).refusal[0] == 400
    assert (
        "each a whole deck"
        in host.do("POST /api/print", sheets=["hands", "letters"])["warnings"][0]
    )


def test_the_ready_made_pdf_is_current():
    def looks(pdf):
        return [(paper.text(p), paper.picture(p, per_mm=1).tobytes()) for p in paper.pages(pdf)]

    kept = looks(ready_made.PATH.read_bytes())
    assert kept == looks(ready_made.pdf()), "Run: uv run python -m scripts.ready_made"
    assert not [text for text, _ in kept if "laptop" in text.lower() or "Scan" in text]


def test_the_plan_and_the_kit_have_one_head_count(served, host):
    host.do("PUT /api/schedule", players=20, minutes=60)
    (warning,) = host.do("POST /api/print", sheets=["badges"], players=40)["warnings"]
    assert "and you have 60" in warning and "does not fit" in host.call("GET /host").text
    host.do("PUT /api/schedule", players=60, minutes=60)
    host.do("PATCH /api/plan", paper="letter")
    page = host.call("GET /print").text
    assert 'value="60"' in page and "Changed since it was made: Players, Paper." in page


def test_a_host_with_enough_letters_is_not_offered_more(served, host):
    host.do("PATCH /api/plan", dealt=False, players=30, hand=6)
    assert recommended_kit(read_event(served.event).game, phones=False) == ["badges", "rules"]
    assert "too few" in host.do("POST /api/print", sheets=["badges"], players=40)["warnings"][0]
    assert "hands" in recommended_kit(read_event(served.event).game, phones=False)
