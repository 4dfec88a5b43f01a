"""Letter Jam keeps its cards, and takes its words from the event's language."""

from collections import Counter
from random import Random

import pytest

from facilitator.event import read_event
from facilitator.letterjam import deck
from facilitator.referee.lexicon import lexicon
from tests.support.jam_tables import in_play

# A word that English lacks, and what a wild typed as its first special letter stands for.
LANGUAGES = [("de", "KÖNIG", "ö", "Ö"), ("es", "SEÑOR", "ñ", "Ñ"), ("fr", "ÉCOLE", "é", "E")]


def lay_out_secrets(served, phones, moves):
    """Each player, perfectly informed, spells the word that they were passed."""
    (table,) = read_event(served.event).jam.tables.values()
    secrets = [table.seats[place - 1].secret for place in range(len(phones))]
    for phone, seat, secret in zip(phones, table.seats, secrets, strict=True):
        left, cards = list(seat.own), []
        for letter in secret:
            cards.append(next(card for card in left if table.letters[card] == letter))
            left.remove(cards[-1])
        phone.do(moves, move="final-word", cards=cards)
    return secrets


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_a_full_table_can_be_dealt_at_every_length(code):
    for length in range(deck.SHORTEST, deck.LONGEST + 1):
        words = [word.upper() for word in lexicon(code).common_words(length)]
        hands, spare = deck.deal(deck.MOST_PLAYERS, words, Random(length))
        assert Counter("".join(hands) + spare) == deck.DECK
        assert all(any(Counter(word) <= Counter(hand) for word in words) for hand in hands)


def test_a_language_with_too_few_words_is_still_dealt():
    hands, spare = deck.deal(3, ["WWY"], Random(1))
    assert [len(hand) for hand in hands] == [21] * 3 and len(spare) == 1


@pytest.mark.parametrize(("code", "word", "typed", "wild"), LANGUAGES)
def test_a_whole_game_is_played_in_the_events_language(served, host, code, word, typed, wild):
    host.do("PATCH /api/plan", language=code)
    table, phones, moves = in_play(served)
    ann, look = phones[0], f"GET /api/jam/tables/{table}"
    assert f'">{wild}</option>' in ann.call(f"GET /jam/{table}").text

    clue = {"move": "propose", "cards": ["*", "*", "*", "1.0", "*"], "wild": typed}
    assert ann.call(moves, **clue).refusal == (409, "unknown_word")
    ann.do(moves, **clue, confirm=True)
    assert ann.do(look)["proposal"].startswith(wild)
    ann.do(moves, move="give-clue", clues=0)
    for phone in phones:
        phone.do(moves, move="stop", stop=True)
    ann.do(moves, move="final-word", cards=["*", "0.0", "0.1", "0.2", "0.3"], wild=typed)
    assert ann.do(look)["final"][0]["letter"] == wild
    secrets = lay_out_secrets(served, phones, moves)
    ann.do(moves, move="reveal")
    assert ann.do(look)["result"]["real"] == [True] * 3
    assert all(secret.lower() in lexicon(code).common_words(5) for secret in secrets)

    paper = {"length": 5, "greens": 0}
    assert ann.do("POST /api/jam/scores", words=[word, secrets[0]], **paper)["won"]
    assert not ann.do("POST /api/jam/scores", words=[word, "THROUGHOUT"], **paper)["won"]


def test_without_the_dictionary_every_word_stands(served, host):
    host.do("PATCH /api/plan", language="de")
    host.do("PATCH /api/show", dictionary=False)
    table, phones, moves = in_play(served)
    ann = phones[0]
    ann.do(moves, move="propose", cards=["*", "*", "*", "1.0"], wild="Ü")
    for phone in phones:
        phone.do(moves, move="stop", stop=True)
    for place, phone in enumerate(phones):
        phone.do(moves, move="final-word", cards=[f"{place}.{slot}" for slot in range(5)])
    ann.do(moves, move="reveal")
    assert ann.do(f"GET /api/jam/tables/{table}")["result"]["real"] == [True] * 3
    assert ann.do("POST /api/jam/scores", length=3, words=["ÄÄÄ", "QQQ"], greens=0)["won"]
