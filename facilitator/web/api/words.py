"""The referee's advice, and the house's own words."""

from dataclasses import asdict
from typing import Any

from flask import request

from facilitator.angrygrams.themes import spellings, theme_list
from facilitator.angrygrams.themes.theme_list import clean_theme
from facilitator.event.setup import HouseWordSet, ThemeExamplesSet, WordMaskSet
from facilitator.event.writer import Decision
from facilitator.fact import Fact
from facilitator.languages import _
from facilitator.public import word_lists
from facilitator.public.view import View
from facilitator.referee import rulings
from facilitator.referee.advice import lookup_form
from facilitator.refusal import BadInput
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
def set_examples(
    *, words: str, theme: str, on_wall: bool | None = None, play_next: bool = False
) -> Decision:
    theme, was = clean_theme(theme), event().setup.word_lists
    good, unreadable = spellings.read(words, game().alphabet)
    given = ThemeExamplesSet(theme, good, theme in was if on_wall is None else on_wall, unreadable)
    checked = word_lists.checked(event(), given)
    facts: list[Fact] = [given]
    if play_next:
        if not checked.playable:
            raise BadInput(
                "no_playable_word", f"{_('No word there can be played.')} {checked.note}"
            )
        facts.append(theme_list.rearrange(game(), "next", theme, [theme] * given.on_wall))
    left_out = [one._asdict() for one in checked.left_out]
    return Decision(
        facts, {"left_out": left_out, "short_of": checked.short_of, "note": checked.note}
    )
