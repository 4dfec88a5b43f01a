"""Each language's letters, dictionary, themes and rude words, through a real event."""

import random
import shutil
import subprocess
import sys
from urllib.parse import quote

import pytest

from facilitator.event import read_event
from facilitator.languages import languages
from facilitator.referee.lexicon import lexicon, titles
from facilitator.settings.declared import CLASSIC_THEMES
from facilitator.text import spelled

CODES = ["de", "es", "fr"]


def check(host, word):
    return host.do(f"GET /api/check?word={quote(word)}")


@pytest.mark.parametrize(
    ("code", "typed", "stored"),
    [
        ("de", "Größe", "GRÖSSE"),
        ("de", "Ba\u0308r", "BÄR"),
        ("de", "liebe", "LIEBE"),
        ("es", "año", "AÑO"),
        ("es", "camión", "CAMION"),
        ("es", "kiwi", "KIWI"),
        ("fr", "cœurs", "COEURS"),
        ("fr", "Garçon", "GARCON"),
    ],
)
def test_a_word_is_spelled_scored_and_known_in_its_language(host, served, code, typed, stored):
    host.do("PATCH /api/plan", language=code)
    host.add("Ann")
    host.do("POST /api/rounds")
    host.score(1, 1, typed)
    (entry,) = served.guest().standings()[1]["entries"]
    assert (entry["word"], entry["points"]) == (stored, len(stored))
    assert check(host, typed)["status"] == "word"


@pytest.mark.parametrize(("code", "rude"), [("de", "Arsch"), ("es", "coño"), ("fr", "putain")])
def test_local_swearing_is_masked_for_the_room(host, served, code, rude):
    host.do("PATCH /api/plan", language=code)
    host.add("Ann")
    host.do("POST /api/rounds")
    host.score(1, 1, rude)
    assert "*" in served.guest().standings()[1]["entries"][0]["word"]
    assert rude.upper() not in served.guest().call("GET /wall").text


def test_the_language_is_fixed_by_the_first_word(playing):
    assert playing.call("PATCH /api/plan", language="xx").refusal == (400, "unknown_language")
    playing.score(1, 1, "año")
    assert playing.standings()[1]["entries"][0]["word"] == "ANO"
    assert playing.call("PATCH /api/plan", language="es").refusal == (409, "language_fixed")


@pytest.mark.process
def test_replay_needs_no_language_folder(served, host, tmp_path):
    shutil.copytree(languages()["es"].folder, tmp_path / "more/gl")
    served.environment["ANGRYGRAMS_LANGUAGES"] = str(tmp_path / "more")
    served.restart()
    host.do("PATCH /api/plan", language="gl")
    host.add("Ann", "Bo")
    host.do("POST /api/rounds")
    host.score(1, 1, "año")
    del served.environment["ANGRYGRAMS_LANGUAGES"]
    served.restart()
    assert host.score(1, 2, "niño") and check(host, "niño")["status"] == "unchecked"
    assert 'data-type="Ñ"' in host.call("GET /scorer").text
    game = read_event(served.event).game
    assert [entry.word for entry in game.entries.values()] == ["AÑO", "NIÑO"]
    assert sum(game.language.letters.values()) == 98


@pytest.mark.process
def test_a_school_keeps_the_classics_in_a_language_with_no_themes(served, host, tmp_path):
    (folder := tmp_path / "more/gl").mkdir(parents=True)
    shutil.copy(languages()["es"].folder / "language.toml", folder)
    served.environment["ANGRYGRAMS_LANGUAGES"] = str(folder.parent)
    served.restart()
    host.do("PATCH /api/plan", language="gl")
    host.do("PUT /api/occasion", occasion="school")
    assert set(read_event(served.event).game.plan.themes) == set(CLASSIC_THEMES)


def test_with_the_dictionary_off_no_word_is_unknown(playing):
    assert check(playing, "kaasje")["status"] == "unknown"
    playing.do("PATCH /api/show", dictionary=False)
    advice = check(playing, "kaasje")
    assert (advice["status"], advice["suggestions"]) == ("unchecked", [])


@pytest.mark.parametrize(
    ("code", "inflected"),
    [
        ("de", "häuser liefst größere kindern gelacht"),
        ("es", "comimos niñas tuvieron canciones"),
        ("fr", "chevaux mangions belles yeux"),
    ],
)
def test_inflected_forms_are_known_and_scrambles_are_not(code, inflected):
    words, alphabet, chance = lexicon(code), "".join(languages()[code].letters), random.Random(1)
    forms = [spelled(form, alphabet).lower() for form in inflected.split()]
    assert [form for form in forms if len(form) <= 7 and words.status(form) != "word"] == []
    scrambles = ["".join(chance.sample(word, 7)) for word in words.common_words(7)[:1000]]
    assert sum(words.status(word) == "word" for word in scrambles) < 0.01 * len(scrambles)


@pytest.mark.parametrize(
    ("code", "strays", "shared"),
    [
        ("de", "about the you ewg aufl inkl cdu", "hand kind also team disco selfie"),
        ("es", "the cities etc", "pan come chat web zoo control"),
        ("fr", "about books kids", "table chat pain turbo"),
    ],
)
def test_english_and_abbreviations_are_unknown_but_shared_words_stay(code, strays, shared):
    known = [word for word in f"{strays} {shared}".split() if lexicon(code).status(word) == "word"]
    assert known == shared.split()


@pytest.mark.parametrize("code", CODES)
def test_a_language_has_its_keys_and_thirty_themes_that_can_be_played(code):
    language, words = languages()[code], lexicon(code)
    assert sorted("".join(language.keys)) == sorted(language.letters)
    assert sum(language.letters.values()) == {"de": 100, "es": 98, "fr": 100}[code]
    assert (len(titles(code, "classic")), len(set(titles(code)))) == (9, 30)
    for pack in words.packs():
        assert len([word for word in pack.words if len(word) <= 7]) >= 20, pack.title
        assert set("".join(pack.words).upper()) <= set(language.letters), pack.title
        assert not any(map(words.is_offensive, pack.words)), pack.title


def test_an_english_event_reads_no_other_language(tmp_path):
    script = """if True:
        import sys
        from facilitator.cli import main
        sys.addaudithook(lambda what, details: what == "open" and print(details[0]))
        main()"""
    command = [sys.executable, "-c", script, "check", "whale"]
    opened = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert any(path.endswith(".gz") for path in opened)
    assert [
        p
        for p in opened
        if "languages" in p and "/en/" not in p and p.endswith((".gz", ".mo", ".txt"))
    ] == []


@pytest.mark.parametrize(
    ("code", "rude", "innocent"),
    [
        ("de", "Huren Votze Inzest cunt abgefuckt", "dick Ass Vögel Fanny FCK Ani Poppe"),
        ("es", "zorras penes folla incesto nigga", "negro rape pollo zorros viola Kike fagot"),
        ("fr", "putes chie branle nazis faggot", "retard tard puis baisers tringle Fanny Viola"),
    ],
)
def test_a_rude_word_is_caught_in_any_form_and_in_english(code, rude, innocent):
    caught = filter(lexicon(code).is_offensive, f"{rude} {innocent}".split())
    assert list(caught) == rude.split()


@pytest.mark.parametrize(
    ("code", "theme", "answer", "modern"),
    [
        ("de", "tiere", "katze", "emoji"),
        ("es", "Animales", "gato", "dame"),
        ("fr", "ANIMAUX", "chat", "wifi"),
    ],
)
def test_a_short_theme_finds_its_pack_and_newer_words_are_known(code, theme, answer, modern):
    words = lexicon(code)
    assert words.fits(words.understand(theme), answer)
    assert words.status(modern) == "word"
    assert answer in words.common_words(len(answer))


def test_an_umlaut_written_out_is_offered_back(host):
    host.do("PATCH /api/plan", language="de")
    assert check(host, "baer")["suggestions"][0] == "BÄR"


def test_with_the_dictionary_off_no_word_was_missed(served, playing):
    playing.score(1, 1, "kaasje")
    playing.do("POST /api/rounds/1/close")
    assert "Words nobody found" in playing.call("GET /wall").text
    playing.do("PATCH /api/show", dictionary=False)
    assert "Words nobody found" not in playing.call("GET /wall").text
