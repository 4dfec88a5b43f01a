"""Each translation is there, is of today's English, and has its blanks and markup."""

import re
from collections import Counter

import pytest
from babel.messages import Catalog

from facilitator.languages import languages
from scripts import translations

CODES = [code for code in languages() if code != "en"]
REMEDY = "Run python -m scripts.translations, translate what it adds, and run it again"


@pytest.fixture(scope="module")
def source():
    return translations.source_messages()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def skeleton(text):
    """A stray quote or bracket would break the attribute or page that the text goes into."""
    return Counter(re.findall(r"\{[^{}]*\}|<[^<>]*>|[{}<>\"]", text))


def problems(catalogue, source):
    have, wanted = ({(m.context, m.id): m for m in one if m.id} for one in (catalogue, source))
    found = [f"missing: {key}" for key in wanted.keys() - have.keys()]
    found += [f"stale: {key}" for key in have.keys() - wanted.keys()]
    for key, message in have.items():
        english, said = forms(message.id), forms(message.string or "")
        if message.fuzzy or not all(said):
            found.append(f"untranslated: {key}")
        # A singular may say "one" in words.
        elif skeleton(said[-1]) != skeleton(english[-1]) or any(
            skeleton(form) not in map(skeleton, english) for form in said
        ):
            found.append(f"placeholders or markup differ: {key}")
    return found


@pytest.mark.parametrize("code", CODES)
def test_a_language_is_whole_and_compiled(code, source):
    catalogue = translations.read(language := languages()[code])
    assert problems(catalogue, source) == [], REMEDY
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    for name, data in translations.compiled(catalogue).items():
        assert (language.folder / name).read_bytes() == data, f"{name} is out of date. {REMEDY}"


@pytest.mark.parametrize(
    ("translated", "problem"),
    [
        ({}, "missing"),
        ({"<b>{name}</b> wins": ""}, "untranslated"),
        ({"<b>{name}</b> wins": "<b>{name}</b> gewinnt", "Gone": "Weg"}, "stale"),
        ({"<b>{name}</b> wins": "<b>{Name}</b> gewinnt"}, "placeholders"),
        ({"<b>{name}</b> wins": "<b>{name} gewinnt"}, "placeholders"),
        ({"<b>{name}</b> wins": '"<b>{name}</b>" gewinnt'}, "placeholders"),
    ],
)
def test_each_kind_of_fault_is_caught(translated, problem):
    source, catalogue = Catalog(), Catalog("de")
    source.add("<b>{name}</b> wins")
    for english, german in translated.items():
        catalogue.add(english, german)
    (found,) = problems(catalogue, source)
    assert found.startswith(problem)
