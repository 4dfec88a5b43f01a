"""Builds a language's dictionary, `words.tsv.gz`, from simplemma and pyspellchecker.

    uv run --group words python -m scripts.build_language de es fr

A row is a word, its size on SCOWL's scale, and the words that it is a form of.
Both sources hold English words and abbreviations, which are left out. wordfreq only helps to tell
a borrowed word from a stray one: it adds none.
"""

import re
from collections import Counter, defaultdict

import click
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from spellchecker import SpellChecker
from wordfreq import zipf_frequency

from facilitator import languages
from facilitator.referee import dictionary
from facilitator.settings.declared import FULL_HAND
from facilitator.text import spelled
from scripts.build_words import write_table

_LONGEST = 12  # of the frequent words kept for Letter Jam's clues
_EVERYDAY = 9000  # the most frequent forms
_FAMILIAR = 40000
_FORMS_OF_A_NAME = 2  # German capitalises both nouns and names, but a name is hardly inflected
_VOWELS = "AEIOUYÄÖÜ"
_UNHEARD = 50  # pyspellchecker's count for a word that it took from a list, not from subtitles
_INITIALS = 3  # letters
# A loan that is at least this common may be that much commoner in English. Both are on the Zipf
# scale, where 3 is once in a million words and each step is ten times as often.
_LOANS = {0.0: 0.3, 2.8: 1.7}
_LOANS_IF_FULLY_LISTED = {2.8: 0.3, 3.4: 0.5}
# pyspellchecker's German is a whole spelling list: it lacks few loans, and has abbreviations.
_FULLY_LISTED = {"de"}


def _stray_english(code: str, lemmas: dict[str, str], counts: dict[str, int]) -> set[str]:
    """Spellings in our English list that nothing shows to be the language's own as well."""
    english = {written for written in lemmas if dictionary.status(written.lower()) != "unknown"}
    native = {lemmas[written] for written in lemmas.keys() - english if written.lower() in counts}
    return {
        written
        for written in english
        if written.lower() not in counts
        and lemmas[written] not in native
        and not _is_borrowed(written, code)
    }


def _is_borrowed(written: str, code: str) -> bool:
    """Used too often, beside its use in English, to be only quoted from English."""
    here = zipf_frequency(written, code)
    lead = round(zipf_frequency(written, "en") - here, 2)
    loans = _LOANS_IF_FULLY_LISTED if code in _FULLY_LISTED else _LOANS
    return any(here >= least and lead <= most for least, most in loans.items())


def _abbreviations(code: str, lemmas: dict[str, str], counts: dict[str, int]) -> set[str]:
    """Those written like words. Most begin or end with consonants that no sure word does."""
    forms = Counter(lemmas.values())
    sure = (written for written in lemmas if len(written) > 4 and written.lower() in counts)
    usual = {edge for written in sure for edge in _edges(written)}
    found = set()
    for written in {*lemmas, *counts}:
        if len(written) > FULL_HAND or counts.get(written.lower(), 0) > _UNHEARD:
            continue
        is_odd = not usual.issuperset(_edges(written))
        if lemma := lemmas.get(written):
            is_cut = len(lemma) - len(written) >= _INITIALS  # ETC, from "etcétera"
            is_bare = len(written) <= 4 and forms[lemma] <= _FORMS_OF_A_NAME
            if is_odd and (is_cut or (is_bare and code in _FULLY_LISTED)):
                found.add(written)
        elif code in _FULLY_LISTED and (is_odd or len(written) <= _INITIALS):
            found.add(written)
    return found


def _edges(written: str) -> tuple[str, str]:
    """The consonants before the first vowel and after the last: "STR-" and "-MPF"."""
    runs = re.split(f"[{_VOWELS}]", spelled(written, _VOWELS))
    return f"{runs[0]}-", f"-{runs[-1]}"


def rows_for(language: languages.Language) -> dict[str, str]:
    alphabet = "".join(language.letters)
    lemmas = dict(DefaultDictionaryFactory().get_dictionary(language.code))
    counts = SpellChecker(language=language.code).word_frequency.dictionary
    place = {word: n for n, (word, _) in enumerate(Counter(counts).most_common())}
    forms = Counter(lemmas.values())
    sizes: dict[str, int] = {}
    bases: dict[str, set[str]] = defaultdict(set)
    strays = _stray_english(language.code, lemmas, counts)
    for written in {*lemmas, *place} - strays - _abbreviations(language.code, lemmas, counts):
        word, rank = spelled(written, alphabet), place.get(written.lower(), len(place))
        longest = _LONGEST if rank < _FAMILIAR and written in lemmas else FULL_HAND
        is_abbreviation = not written[1:].islower() or set(word).isdisjoint(_VOWELS)
        if not (2 <= len(word) <= longest and set(word) <= set(alphabet)) or is_abbreviation:
            continue
        lemma, size = lemmas.get(written, written), dictionary.STANDARD
        if rank < _FAMILIAR and written in lemmas:
            is_base = lemma.lower() == written.lower()
            plain = is_base and forms[lemma] > _FORMS_OF_A_NAME - lemma.islower()
            size = dictionary.COMMON if plain and rank < _EVERYDAY else dictionary.FAMILIAR
        sizes[word] = min(size, sizes.get(word, size))
        if written in lemmas and lemma.isalpha():
            bases[word].add(spelled(lemma, alphabet).lower())
    # A word that is its own base lists itself only beside others, to show that it has two readings.
    listed = {
        word: "" if of == {word.lower()} else " ".join(sorted(of)) for word, of in bases.items()
    }
    return {word.lower(): f"{size}\t{listed.get(word, '')}" for word, size in sizes.items()}


@click.command()
@click.argument("codes", nargs=-1, required=True)
def main(codes: tuple[str, ...]) -> None:
    for language in map(languages.named, codes):
        write_table(language.folder / "words.tsv.gz", rows_for(language))


if __name__ == "__main__":
    main()
