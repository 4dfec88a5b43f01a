"""A made-up language: English, 40% longer, with an accent on every vowel.

So a word with a plain vowel has not been through the catalogue. Run as a module, it writes itself
into the folder given, for ANGRYGRAMS_LANGUAGES.
"""

import math
import re
import sys
from itertools import cycle
from pathlib import Path

from babel.messages import Catalog

from facilitator.languages import languages
from scripts import translations

CODE = "qx"
_ACCENTS = str.maketrans("aeiouyAEIOUY", "àéîöüÿÀÉÎÖÜÝ")
_NOT_WORDS = re.compile(r"(<[^>]*>|\{[\w ]+\}|&\w+;)")
_PLAIN_WORD = re.compile(r"[^\W\d_]*[aeiouy][^\W\d_]*", re.IGNORECASE)
# The same in every language.
_NAMES = re.compile(r"Angry\s*grams|Letter Jam|US Letter|JSON|\bA[14]\b|\S*party\.test\S*", re.I)


def accented(text):
    return text.translate(_ACCENTS)


def stretched(message):
    pieces = _NOT_WORDS.split(message)
    wording = {n: list(accented(pieces[n])) for n in range(0, len(pieces), 2)}
    vowels = [(n, at) for n in wording for at, char in enumerate(pieces[n]) if char in "aeiouAEIOU"]
    extra = math.ceil(0.4 * sum(map(len, wording.values())))
    for _, (n, at) in zip(range(extra), cycle(vowels), strict=False):
        wording[n][at] += wording[n][at][0].lower()
    return "".join("".join(wording.get(n, piece)) for n, piece in enumerate(pieces))


def untranslated(text, *given):
    """The words in it that are still English, apart from what was `given` to the event."""
    for known in sorted(given, key=len, reverse=True):
        text = text.replace(known, " ")
    return [word for word in _PLAIN_WORD.findall(_NAMES.sub(" ", text)) if len(word) > 1]


def write(home):
    (folder := home / CODE).mkdir(parents=True, exist_ok=True)
    english = (languages()["en"].folder / "language.toml").read_text("utf-8")
    (folder / "language.toml").write_text(english.replace("English", "Pséüdö"), "utf-8")
    packs = (
        f'["Thémé {n} öf thé nîné"]\ntags = "classic easy children"\nwords = "crwths"\n'
        for n in range(1, 10)
    )
    (folder / "themes.toml").write_text("".join(packs), "utf-8")
    catalogue = Catalog("en", fuzzy=False)
    for message in translations.source_messages():
        if message.id:
            said = (
                tuple(map(stretched, message.id)) if message.pluralizable else stretched(message.id)
            )
            catalogue.add(message.id, said, locations=message.locations, context=message.context)
    translations.save(catalogue, folder)
    return home


if __name__ == "__main__":
    write(Path(sys.argv[1]))
