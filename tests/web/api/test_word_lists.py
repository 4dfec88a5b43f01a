"""A teacher's spellings as a round's theme."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.angrygrams.themes import spellings
from scripts import sample_phones
from tests.support import paper

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
PASTED = "1. because\r\n2) Friend\n• island, don't; beautiful\tI\nshit\nfriend."


def set_list(host, words=PASTED):
    return host.call(
        "POST /api/examples", theme="Week 7", words=words, on_wall=True, play_next=True
    )


def test_the_good_words_are_taken_and_each_other_is_named_with_its_reason(host):
    left_out = {one["word"]: one["reason"] for one in set_list(host).json["left_out"]}
    assert list(left_out) == ["don't", "BEAUTIFUL", "I", "SHIT"]
    assert "letters A to Z" in left_out["don't"] and "filter" in left_out["SHIT"]
    assert left_out["BEAUTIFUL"] == "It has 9 letters, and a hand has 7."
    host.do("PATCH /api/plan", hand=6)
    assert "It has 7 letters, and a hand has 6." in host.call("GET /host?tab=themes").text
    refused = set_list(host, "don't beautiful")
    assert refused.refusal == (400, "no_playable_word") and "BEAUTIFUL" in refused.text
    assert "FRIEND, ISLAND" in host.call("GET /host?tab=themes").text


@pytest.mark.parametrize(("words", "short_of"), [("jazz quiz", "JQZ"), ("tea rain lose", "")])
def test_the_host_is_told_which_letters_the_deck_lacks(host, words, short_of):
    lacking = set_list(host, words).json["short_of"]
    assert set(lacking) >= set(short_of) and bool(lacking) == bool(short_of)


def test_a_list_shows_only_in_its_rounds_and_the_results_say_who_spelt_which(served, host):
    phone = served.guest()
    phone.do("POST /api/players", name="Ann", this_phone=True)
    host.add("Bo")

    def shown():
        return [phone.call(f"GET {path}").text.count("BECAUSE") for path in ("/wall", "/me")]

    set_list(host)
    for number, words in enumerate([("FRIEND", "FRIEND"), ("ISLAND", "FRIEND")], 1):
        host.do("POST /api/draw")
        assert shown() == [0, 0]
        host.do("POST /api/rounds")
        assert shown() == [1, 1] and host.do("GET /api/state")["theme"] == "Week 7"
        assert not re.search("SHIT|BEAUTIFUL", phone.call("GET /wall").text)
        assert host.do(f"GET /api/check?word=island&round={number}")["fits"]
        assert host.do(f"GET /api/check?word=fiend&round={number}")["fits"] is False
        for player, word in enumerate(words, 1):
            host.score(number, player, word, themed=True)
        host.do(f"POST /api/rounds/{number}/close")
        host.do("POST /api/themes", action="next", theme="Week 7")
        served.restart()
    pages = paper.pages(host.call("GET /api/export?part=scores").content)
    (spelt,) = (text for text in map(paper.text, pages) if "Who spelt which" in text)
    assert "BECAUSE–FRIEND2Ann,BoISLAND1Ann" in spelt.replace(" ", "")


@pytest.mark.parametrize(
    ("text", "words", "left_out"),
    [
        (
            "Week 12 spellings\n1. said\n2. ice cream\n3. eel\n4. cod",
            "SAID EEL COD",
            ["Week spellings", "ice cream"],
        ),
        ("1. said 2. eel\ncod ray", "SAID EEL COD RAY", []),
    ],
)
def test_a_phrase_among_single_words_is_not_taken_apart(text, words, left_out):
    assert spellings.read(text, ALPHABET) == (words.split(), left_out)


@given(st.text(max_size=80))
def test_whatever_is_pasted_only_playable_words_are_kept(text):
    words, unreadable = spellings.read(text, ALPHABET)
    playable, left_out = spellings.sort_out([*unreadable, *words], ALPHABET, 7, lambda _: False)
    assert all(re.fullmatch("[A-Z]{2,7}", word) for word in playable)
    assert len(playable) + len(left_out) == len(words) + len(unreadable)
    assert all(one.reason for one in left_out)


def test_on_phones_a_listed_word_is_on_theme_however_it_is_sent(served, host):
    host.do("PATCH /api/plan", letters="phones")
    sample_phones.join(phone := served.guest(), "Ann")
    host.do("POST /api/rounds", theme="Week 7")
    word = served.game.hands.holders[served.game.player(1).id].letters[:3]
    host.do("POST /api/masks", word=word, masked=False)
    host.do("POST /api/examples", theme="Week 7", words=word, on_wall=True)
    phone.do("POST /api/offers", word=word)
    assert host.standings()[1]["total"] == 6
