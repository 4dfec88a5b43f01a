"""The referee's advice, and the house's own words."""

import re
from dataclasses import asdict
from typing import Any

from flask import request

from facilitator.angrygrams.themes.theme_list import clean_theme
from facilitator.event.setup import HouseWordSet, ThemeExamplesSet, WordMaskSet
from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.public.view import View
from facilitator.referee import rulings
from facilitator.referee.advice import LONGEST_LOOKUP, lookup_form
from facilitator.text import clean_words, within
from facilitator.web.access import Role
from facilitator.web.routes import answers, writes
from facilitator.web.state import Meant, event, game
from facilitator.web.turns import in_slices


@answers("GET /api/check", Role.SCORER, Meant.ON_SHOW)
def check() -> dict[str, Any]:
    word = lookup_form(request.args.get("word", ""), game().alphabet)
    number = request.args.get("round", type=int)
    theme = game().round(number).theme if number else ""
    advice = rulings.advice(event(), word, theme)
    ruled = rulings.earlier_ruling(event(), theme, word, in_slices)
    masks = View(event()).masks
    return asdict(advice) | {
        "suggestions": [near for near in advice.suggestions if not masks(near)],
        "ruling": ruled and {"word": ruled.word, "themed": ruled.themed},
        "masked": masks(word),
    }


@writes("POST /api/rulings/accept", Role.HOST, Meant.ON_SHOW)
def accept_rulings(*, entries: list[int]) -> Decision:
    return Decision([rulings.accept_rulings(event(), entries)])


@writes("POST /api/house-words", Role.HOST, Meant.REAL)
def set_house_word(*, word: str, accepted: bool = True) -> Decision:
    return Decision([HouseWordSet(lookup_form(word, game().alphabet), accepted)])


@writes("POST /api/masks", Role.SCORER, Meant.REAL)
def set_mask(*, word: str, masked: bool) -> Decision:
    return Decision([WordMaskSet(lookup_form(word, game().alphabet), masked)])


@writes("POST /api/examples", Role.HOST, Meant.REAL)
def set_examples(*, words: str, theme: str) -> Decision:
    typed = re.findall(r"[^\s,;]+", words)
    within(len(typed), 0, 500, _("The number of example words"))
    examples = clean_words(typed, 1, LONGEST_LOOKUP, game().alphabet)
    return Decision([ThemeExamplesSet(clean_theme(theme), examples)])
