"""How many everyday words, English words and scrambles each dictionary knows, and how quickly."""

import os
import random
import shutil
import subprocess
import time
from pathlib import Path

import click
from wordfreq import top_n_list

from facilitator.languages import languages
from facilitator.referee.lexicon import lexicon, titles
from facilitator.text import spelled
from scripts.benchmark.room import p95

_JUDGES = {"en": "en_US", "de": "de_DE", "es": "es_ES", "fr": "fr_FR"}
_PACKAGES = "hunspell hunspell-en-us hunspell-de-de hunspell-es hunspell-fr-classical"
_LOOK_UPS = 2000


def report(folder: Path) -> None:
    if not shutil.which("hunspell"):
        raise click.ClickException(f"This part needs a spelling checker: apt install {_PACKAGES}")
    print("| Language | Everyday words known | English known | Scrambles known | A look-up, p95 |")
    print("|---|---|---|---|---|")
    english = _everyday("en")
    for code in _JUDGES:
        everyday, chance = _everyday(code), random.Random(1)
        long = [word for word in everyday if len(word) > 4]
        scrambles = ["".join(chance.sample(word, len(word))) for word in long]
        scrambles = sorted(set(scrambles) - set(everyday))
        asked = chance.sample(everyday, _LOOK_UPS) + chance.sample(scrambles, _LOOK_UPS)
        times = [_look_up(code, word) for word in asked]
        foreign = sorted(set(english) - {word.lower() for word in _accepted(code, english)})
        shares = [_known(code, of) if of else "" for of in (everyday, foreign, scrambles)]
        print(f"| {languages()[code].name} | {' | '.join(shares)} | {p95(times):.1f} ms |")


def _everyday(code: str) -> list[str]:
    """The most frequent words that a spelling checker accepts, as they would be played."""
    frequent = [word for word in top_n_list(code, 40_000) if word.isalpha()]
    alphabet = "".join(languages()[code].letters)
    played = {spelled(word, alphabet) for word in _accepted(code, frequent)}
    return sorted(w.lower() for w in played if 3 <= len(w) <= 7 and set(w) <= set(alphabet))


def _accepted(code: str, words: list[str]) -> list[str]:
    return subprocess.run(
        ["hunspell", "-G", "-i", "utf-8", "-d", _JUDGES[code]],
        input="\n".join(words + [word.capitalize() for word in words if code == "de"]),
        capture_output=True,
        check=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
    ).stdout.split()


def _known(code: str, words: list[str]) -> str:
    known = sum(lexicon(code).status(word) != "unknown" for word in words)
    return f"{known / len(words):.1%} of {len(words):,}"


def _look_up(code: str, word: str) -> float:
    started = time.perf_counter()
    lexicon(code).advise(word.upper(), lexicon(code).understand(titles(code)[0]))
    return time.perf_counter() - started
