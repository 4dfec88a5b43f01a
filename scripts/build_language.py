"""Builds a language's dictionary, `words.tsv.gz`, from simplemma and pyspellchecker.

    uv run --group words python -m scripts.build_language de es fr

A row is a word, its size on SCOWL's scale, and the words that it is a form of.
"""

from collections import Counter, defaultdict

import click
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from spellchecker import SpellChecker

from facilitator import languages
from facilitator.referee import dictionary
from facilitator.settings.declared import FULL_HAND
from facilitator.text import spelled
from scripts.build_words import write_table

_LONGEST = 12  # of the frequent words kept for Letter Jam's clues
_EVERYDAY = 9000  # the most frequent forms
_FAMILIAR = 40000
_FORMS_OF_A_NAME = 2  # German capitalises both nouns and names, but a name is hardly inflected


def rows_for(language: languages.Language) -> dict[str, str]:
    alphabet = "".join(language.letters)
    lemmas = dict(DefaultDictionaryFactory().get_dictionary(language.code))
    counts = SpellChecker(language=language.code).word_frequency.dictionary
    place = {word: n for n, (word, _) in enumerate(Counter(counts).most_common())}
    forms = Counter(lemmas.values())
    sizes: dict[str, int] = {}
    bases: dict[str, set[str]] = defaultdict(set)
    for written in {*lemmas, *place}:
        word, rank = spelled(written, alphabet), place.get(written.lower(), len(place))
        longest = _LONGEST if rank < _FAMILIAR and written in lemmas else FULL_HAND
        is_abbreviation = not written[1:].islower() or set(word).isdisjoint("AEIOUYÄÖÜ")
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
