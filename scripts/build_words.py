"""Builds the dictionary data in facilitator/languages/en from SCOWL and WordNet.

    apt-get install scowl wordnet-base hunspell-en-gb
    uv run --group words python -m scripts.build_words

The same package versions always give the same bytes.
"""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import click

from facilitator.referee.safety import is_unfit_for_school
from facilitator.referee.table import DATA
from facilitator.text import fold
from scripts.everyday_words import EverydayWords

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
LONGEST = 15
ADDED_SIZE = 60  # a word, but not one that the app deals or offers
VOWELLESS = """brr crwth crwths cwm cwms hm hmm mm nth pfft psst sh shh tsk tsks zzz"""
ADDED = """app maths ok vlog vlogs wifi"""
PLAIN = 35  # the largest size that a meaning's words may have
BROADEST_LABEL = 150  # kinds; "structure" has more, and says little about DRAWER
ANIMAL, FOOD, PERSON = 5, 13, 18
THINGS = {ANIMAL, FOOD, 6, 8, 17, 20, 27}  # and artefact, body, object, plant, substance
UNSAFE_USAGES = {"ethnic slur", "obscenity", "disparagement"}
TOO_VAGUE = set(
    """abstraction act action activity agent artefact artifact attribute be being causation change
    cognition commodity communication condition consumer covering creation entity event goods group
    happening instrumentality matter measure object organism part placental property relation state
    thing unit vertebrate whole""".split()  # noqa: SIM905
)
ENDINGS = {
    "n": [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    "v": [("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "a": [("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
}


@dataclass
class Synset:
    topic: int  # WordNet's lexicographer file
    names: list[str]
    links: dict[str, list[str]]  # WordNet's pointer symbol: synset ids


def read_scowl(folder: Path) -> dict[str, int]:
    """Each word's smallest list size: 10 is the commonest, 80 the rarest that is kept."""
    sizes: dict[str, int] = {}
    for path in sorted(folder.glob("*-words.*")):
        size = int(path.suffix[1:])
        if size > 80 or "variant_3" in path.name:
            continue
        if "variant" in path.name:
            size = max(size, 50)  # a real spelling, but not one to suggest
        for word in path.read_text("utf-8").split():
            folded = fold(word)
            if word.islower() and re.fullmatch(f"(?=.*[aeiouy])[a-z]{{2,{LONGEST}}}", folded):
                sizes[folded] = min(size, sizes.get(folded, size))
    for word in f"{VOWELLESS} {ADDED}".split():
        sizes[word] = min(ADDED_SIZE, sizes.get(word, ADDED_SIZE))
    return sizes


class WordNet:
    def __init__(self, folder: Path, sizes: dict[str, int]) -> None:
        self.folder = folder
        self.sizes = sizes
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[str, dict[str, list[str]]] = defaultdict(dict)  # lemma, part: ids
        self.irregular: dict[tuple[str, str], list[str]] = {}
        self.uses: dict[tuple[str, str, int], int] = {}  # lemma, part, sense number: count
        self.count_kinds = cache(self._count_kinds)
        for part, name in PARTS.items():
            for row in self._rows(f"data.{name}"):
                self.synsets[part + row[0]] = _synset(row)
            for row in self._rows(f"index.{name}"):
                ids = [part + offset for offset in row[-int(row[2]) :]]
                self.senses[row[0].replace("_", " ")][part] = ids
            for row in self._rows(f"{name}.exc"):
                self.irregular[row[0], part] = row[1:]
        # WordNet files these under "container" too, which no player would.
        wheeled = self.synsets[self.senses["wheeled vehicle"]["n"][0]]
        wheeled.links["@"].remove(self.senses["container"]["n"][0])
        # Or a FACTORY would be called a "plant", as a fern is.
        self.synsets[self.senses["industrial plant"]["n"][0]].names.reverse()
        for key, number, count in self._rows("cntlist.rev"):
            lemma, place = key.split("%")
            self.uses[lemma.replace("_", " "), " nvara"[int(place[0])], int(number)] = int(count)

    def _rows(self, name: str) -> Iterator[list[str]]:
        for line in (self.folder / name).read_text("latin-1").splitlines():
            if not line.startswith(" "):
                yield line.split(" | ")[0].split()

    def bases(self, word: str) -> Iterator[str]:
        """What `word` is an inflection of, each with its part of speech: "ngoose", "vbake"."""
        for part, endings in ENDINGS.items():
            guesses = self.irregular.get((word, part)) or [
                word.removesuffix(ending) + restored
                for ending, restored in endings
                if word.endswith(ending)
                and _is_regular(word.removesuffix(ending), ending, restored)
            ]
            for base in guesses:
                if base != word and base in self.sizes and part in self.senses.get(base, {}):
                    yield part + base

    def usable_senses(self, lemma: str) -> Iterator[tuple[str, int, int]]:
        """Ids with their weights and counts of use, leaving out proper names and insults."""
        every = [self.synsets[i] for ids in self.senses[lemma].values() for i in ids]
        only_capitalised = not any(lemma in synset.names for synset in every)
        names_an_animal = any(s.topic == ANIMAL and s.names[0] == lemma for s in every)
        for part, ids in self.senses[lemma].items():
            for number, synset_id in enumerate(ids, 1):
                synset = self.synsets[synset_id]
                usages = {n for u in synset.links.get(";u", []) for n in self.synsets[u].names}
                proper = "@i" in synset.links or not (lemma in synset.names or only_capitalised)
                if proper or usages & UNSAFE_USAGES:
                    continue
                # Counts of use come from old prose. In this game people mostly mean things.
                uses = self.uses.get((lemma, part, number), 0)
                weight = uses * (2 if part == "n" else 1)
                if synset.topic in THINGS and synset.names[0] == lemma:
                    weight += {ANIMAL: 5, FOOD: 4}.get(synset.topic, 3)
                yield synset_id, 0 if synset.topic == PERSON and names_an_animal else weight, uses

    def _count_kinds(self, synset_id: str) -> int:
        return sum(1 + self.count_kinds(k) for k in self.synsets[synset_id].links.get("~", []))

    def labels(self, synset_id: str) -> list[str]:
        """A few plain ways to say a sense, best first; the reader skips the word itself.

        Only a thing or a person is explained by what it is a kind of. Elsewhere that misleads: to
        podcast is not "to circulate", and an exam is not "communicating".
        """
        synset = self.synsets[synset_id]
        above = synset.links.get("@", []) if synset.topic in {PERSON, *THINGS} else []
        is_telling = len(above) == 1 and self.count_kinds(above[0]) <= BROADEST_LABEL
        kinds = [(name, i) for i in above if is_telling for name in self.synsets[i].names]
        # A synonym of two words is mostly jargon, such as "revenue enhancement" for TAX.
        synonyms = [(name, synset_id) for name in synset.names if " " not in name]
        return list(dict.fromkeys(name for name, i in kinds + synonyms if self._says(name, i)))[:3]

    def _says(self, name: str, synset_id: str) -> bool:
        """Whether most readers would take the name in this sense, unlike "cardinal" for NINE."""
        words = name.split()
        if len(words) > 2 or name in TOO_VAGUE or is_unfit_for_school(name):
            return False
        if any(self.sizes.get(word, 99) > PLAIN for word in words):
            return False
        parts = "v" if synset_id.startswith("v") else PARTS  # only a verb is marked, by its "to"
        uses = {
            i: self.uses.get((name, part, number), 0) + 1 / number
            for part in parts
            for number, i in enumerate(self.senses[name].get(part, []), 1)
        }
        return uses[synset_id] > sum(uses.values()) * 2 / 3


def _synset(row: list[str]) -> Synset:
    end_of_names = 4 + 2 * int(row[3], 16)
    names = [re.sub(r"\(\w+\)$", "", name).replace("_", " ") for name in row[4:end_of_names:2]]
    links = defaultdict(list)
    for start in range(end_of_names + 1, end_of_names + 1 + 4 * int(row[end_of_names]), 4):
        symbol, offset, part = row[start : start + 3]
        links[symbol].append(part.replace("s", "a") + offset)
    return Synset(int(row[1]), names, dict(links))


def _is_regular(stem: str, ending: str, restored: str) -> bool:
    if ending == "s":
        return not stem.endswith("s")
    if ending == "es":
        return stem.endswith(("s", "x", "z", "ch", "sh", "o"))
    # RATING is from RATE: RAT would have doubled its last letter.
    return bool(restored) or not re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem)


def write_table(path: Path, rows: dict[str, str]) -> None:
    text = "".join(f"{key}\t{rows[key]}\n" for key in sorted(rows))
    path.write_bytes(gzip.compress(text.encode(), mtime=0))
    click.echo(f"{path.name}: {len(rows):,} rows, {path.stat().st_size / 1e6:.2f} MB")


@click.command()
@click.option("--share", type=Path, default="/usr/share", help="Where the packages are installed.")
@click.option("--out", type=Path, default=DATA, help="Where to write the data.")
def main(share: Path, out: Path) -> None:
    sizes = read_scowl(share / "dict/scowl")
    if not sizes or not all((share / part).exists() for part in ("wordnet", "hunspell/en_GB.dic")):
        raise click.ClickException("Install Debian's scowl, wordnet-base and hunspell-en-gb first.")
    net = WordNet(share / "wordnet", sizes)
    written = {name for synset in net.synsets.values() for name in synset.names}
    everyday = EverydayWords(share, sizes, written).missed()
    sizes.update(dict.fromkeys(everyday, ADDED_SIZE))
    words = {word: f"{size}\t{' '.join(net.bases(word))}" for word, size in sizes.items()}

    senses = {}
    needed: list[str] = []
    for lemma in list(net.senses):
        # GOUDA is no dictionary word but may fit a theme. A phrase is kept only if it can head one.
        playable = lemma in sizes or re.fullmatch("[a-z]{3,7}", lemma)
        kept = [s for s in net.usable_senses(lemma) if playable or net.count_kinds(s[0]) > 1]
        if kept:
            senses[lemma] = " ".join(
                f"{i}:{weight}:{uses}".removesuffix(":0") for i, weight, uses in kept
            )
            needed += [synset_id for synset_id, *_ in kept]

    synsets = {}
    while needed:
        if (synset_id := needed.pop()) not in synsets:
            synset = net.synsets[synset_id]
            parents = synset.links.get("@", [])
            columns = [synset.names[0], " ".join(parents), str(net.count_kinds(synset_id))]
            synsets[synset_id] = "\t".join([*columns, ",".join(net.labels(synset_id))])
            needed += parents

    for name, rows in {"dictionary": words, "senses": senses, "synsets": synsets}.items():
        write_table(out / f"{name}.tsv.gz", rows)
    for package, notice in {"scowl": "SCOWL", "wordnet-base": "WordNet"}.items():
        (out / f"NOTICE-{notice}.txt").write_bytes(
            (share / f"doc/{package}/copyright").read_bytes()
        )


if __name__ == "__main__":
    main()
