"""The referee's advice, and the house's own words."""

import re
from dataclasses import asdict
from typing import Any

from flask import Blueprint, request

from facilitator.angrygrams.plan.planning import clean_theme
from facilitator.event.setup import HouseWordSet, ThemeExamplesSet, WordMaskSet
from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.public.view import View
from facilitator.referee import rulings
from facilitator.referee.advice import lookup_form
from facilitator.text import within
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.fields import Body
from facilitator.web.routes import writes
from facilitator.web.state import event, game
from facilitator.web.turns import in_slices

routes = Blueprint("words_api", __name__)


@routes.get("/api/check")
def check() -> dict[str, Any]:
    access.require(Role.SCORER)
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


@routes.post("/api/rulings/accept")
@writes(Role.HOST)
def accept_rulings(body: Body) -> Decision:
    return Decision([rulings.accept_rulings(event(), body.listed("entries", int))])


@routes.post("/api/house-words")
@writes(Role.HOST)
def set_house_word(body: Body) -> Decision:
    accepted = body.optional("accepted", bool) is not False
    return Decision(
        [HouseWordSet(lookup_form(body.required("word", str), game().alphabet), accepted)]
    )


@routes.post("/api/masks")
@writes(Role.SCORER)
def set_mask(body: Body) -> Decision:
    word = lookup_form(body.required("word", str), game().alphabet)
    return Decision([WordMaskSet(word, body.required("masked", bool))])


@routes.post("/api/examples")
@writes(Role.HOST)
def set_examples(body: Body) -> Decision:
    typed = re.findall(r"[^\s,;]+", body.required("words", str))
    within(len(typed), 0, 500, _("The number of example words"))
    theme = clean_theme(body.required("theme", str))
    return Decision(
        [ThemeExamplesSet(theme, [lookup_form(word, game().alphabet) for word in typed])]
    )
