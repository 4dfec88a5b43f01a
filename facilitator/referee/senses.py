"""WordNet's senses of a word, and what each is a kind of."""

from functools import lru_cache
from typing import NamedTuple

from facilitator.referee import dictionary
from facilitator.referee.table import table


class Sense(NamedTuple):
    id: str  # starts with its part of speech: n, v, a or r
    lemma: str
    weight: float  # how likely it is to be the one meant
    place: int  # among the lemma's senses in this part of speech, from 1
    uses: int  # how often WordNet's sample of prose has it


class Synset(NamedTuple):
    name: str
    parents: list[str]
    kinds: int  # how many senses lie below it
    labels: list[str]


def of_lemma(lemma: str, parts: str = "nvar") -> list[Sense]:
    row = table("senses").get(lemma)
    found: list[Sense] = []
    for listed in row[0].split() if row else []:
        sense_id, weight, *uses = listed.split(":")
        if sense_id[0] in parts:
            follows = found and found[-1].id[0] == sense_id[0]
            place = found[-1].place + 1 if follows else 1
            found.append(Sense(sense_id, lemma, int(weight), place, int(uses[0]) if uses else 0))
    return found


def of_word(word: str) -> list[Sense]:
    """Its own senses and those of its bases, the likeliest first."""
    inherited = [
        # ROSE is a flower before it is the past of RISE.
        sense._replace(weight=sense.weight / (1 if part == "n" else 4))
        for base, part in dictionary.bases(word)
        for sense in of_lemma(base, part)
    ]
    return sorted(of_lemma(word) + inherited, key=lambda sense: (-sense.weight, sense.place))


def synset(sense_id: str) -> Synset:
    row = table("synsets").get(sense_id)
    assert row, "every sense in the data has a synset"
    return Synset(row[0], row[1].split(), int(row[2]), row[3].split(",") if row[3] else [])


@lru_cache(maxsize=4096)
def lineage(sense_id: str) -> tuple[str, ...]:
    """The sense, then everything that it is a kind of, nearest first."""
    above = (ancestor for parent in synset(sense_id).parents for ancestor in lineage(parent))
    return (sense_id, *dict.fromkeys(above))


def named(reference: str) -> str:
    """The id of a pack's reference to a noun: "fish" is its first sense, "fish.2" its second."""
    lemma, _, place = reference.partition(".")
    return of_lemma(lemma, "n")[int(place or 1) - 1].id
