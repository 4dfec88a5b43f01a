import random
import re

import pytest

from facilitator.referee import dictionary, library, themes
from facilitator.referee.advice import advise
from facilitator.referee.safety import is_offensive, is_unfit_for_school
from facilitator.referee.table import table
from facilitator.settings.declared import CLASSIC_THEMES

ROWS = re.findall(r"\n([a-z]+)\t(\d+)", table("dictionary").text)
PLAYABLE = [word for word, size in ROWS if len(word) <= 7 and int(size) <= dictionary.STANDARD]


def about(word, theme="", examples=()):
    return advise(word, themes.understand(theme, examples))


def test_every_row_can_be_found():
    sample = [ROWS[0], ROWS[-1], *random.Random(1).sample(ROWS, 5000)]
    assert all(dictionary.size(word) == int(size) for word, size in sample)
    assert all(
        table("senses").get(line.partition("\t")[0])
        for line in table("senses").text.split("\n")[1:-1]
    )


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("WHALE COLOUR COLOR CAFE NTH HMM CWM MATHS APP WIFI OK STRAWBERRIES", "word"),
        ("BIO BIOS BOT BOTS TECH ADMIN CARB GIF INTRO BARCODE LOCKDOWN", "word"),
        ("GLEEK", "rare"),
        ("AVG DEPT DONT RECIEVE JESSICA VIII", "unknown"),
        ("LONDON NASA MPH XQZ TH A", "unknown"),
    ],
)
def test_status(words, status):
    assert {word: about(word).status for word in words.split()} == dict.fromkeys(
        words.split(), status
    )


def test_an_unknown_word_gets_near_spellings_and_a_house_word_is_real():
    assert about("WHAEL").suggestions[0] == "WHALE"
    assert advise("YEETED", themes.Theme(), {"YEETED"}).status == "word"


def test_meanings_are_short_and_follow_inflections_and_the_theme():
    assert about("KRILL").meaning == "crustacean"
    assert about("OCHRE").meaning == "pigment"
    assert [about(word).meaning for word in ("WHALE", "TEA", "THING")] == [
        "sea mammal",
        "drink",
        None,
    ]
    assert (about("GEESE").base, about("BAKING").base) == ("GOOSE", "BAKE")
    assert about("SEAL").meaning is None
    assert about("SEAL", "Things you find in the sea").meaning == "sea mammal"
    assert about("DRONE", "An insect").meaning == "insect"


@pytest.mark.parametrize(
    "word", ["PODCAST", "EMAIL", "EXAM", "NINE", "WORKER", "EMPEROR", "BOTS", "QUEEN", "CHESS"]
)
def test_a_meaning_that_would_mislead_is_left_out(word):
    assert (about(word).status, about(word).meaning) == ("word", None)


def test_no_meaning_or_suggestion_is_rude_or_long():
    for word in random.Random(2).sample(PLAYABLE, 3000):
        meaning = about(word.upper()).meaning or ""
        assert len(meaning.split()) <= 3 and not is_unfit_for_school(meaning)
    assert about("SHIT").meaning is None
    assert not any(map(is_offensive, about("FUKC").suggestions + about("SHITT").suggestions))


@pytest.mark.parametrize(
    ("theme", "hinted", "silent"),
    [
        ("Things you find in the sea", "WHALE WHALES OCTOPI SAND SCROD", "TABLE SEALED CAMEL"),
        ("yellow things", "BANANA YOLKS", "GREEN BLUE"),
        ("Things that are expensive!", "YACHT RUBIES", "CHEAP"),
        ("something you cannot touch", "LOVE GHOSTS", "BRICK"),
        ("Something you do at work", "TYPING WROTE EMAILS", "BANANA"),
        ("a bird", "WREN GEESE AVOCET", "BAT PLANE"),
        ("A musical instrument", "OBOE SHAWM", "HAMMER"),
        ("Reptiles", "GECKO COBRAS", "FROG"),
        ("birds of prey", "HAWK", "ROBIN"),
        ("fruit or vegetables", "PEAR LEEK", "HAM"),
        ("things in a tree", "", "OAK"),
        ("not yellow", "", "BANANA"),
        ("something light", "", "SUNLIGHT"),
        ("Stuff my aunt says", "", "HELLO AUNT"),
    ],
)
def test_hints(theme, hinted, silent):
    """Model-labelled."""
    expected = dict.fromkeys(hinted.split(), True) | dict.fromkeys(silent.split())
    assert {word: about(word, theme).fits for word in expected} == expected


def test_the_hosts_examples_extend_to_their_forms_and_kinds():
    fits = [
        about(word, "Gran's house", ("cat", "teapots")).fits for word in ("TEAPOT", "TABBY", "DOG")
    ]
    assert fits == [True, True, None]


def test_the_library_is_large_tagged_and_seldom_hints_at_random():
    packs = library.packs()
    assert len(packs) >= 50 and set(CLASSIC_THEMES) <= {pack.title for pack in packs}
    sample = random.Random(3).sample(PLAYABLE, 2000)
    for pack in packs:
        assert pack.tags and set(pack.tags) <= set(library.TAGS)
        assert all(library.pack_for(name) is pack for name in (pack.title, *pack.also))
        assert sum(map(themes.understand(pack.title).fits, sample)) <= 0.03 * len(sample), (
            pack.title
        )


def test_nothing_that_a_school_would_mask_is_dealt_or_offered():
    offered = {word for length in range(2, 16) for word in dictionary.common_words(length)}
    for pack in library.packs():
        offered.update(themes.long_answers(themes.understand(pack.title), 7))
    assert "whale" in offered and not list(filter(is_unfit_for_school, offered))


def test_only_whole_words_are_offensive():
    assert not any(map(is_offensive, ["Scunthorpe", "Dickens", "CLASS", "ASSESS", "SPICES", "J K"]))
    assert all(map(is_offensive, ["SHIT", "Big Wankers", "bïtches", "f.u.c.k", "shit99"]))
