"""The plan, its themes, and the steps of an evening."""

import random

from flask import Blueprint

from facilitator.angrygrams.awards.honours import finale_steps
from facilitator.angrygrams.facts import FinaleStepped, RoundClosed
from facilitator.angrygrams.plan import language, planning
from facilitator.angrygrams.rounds import steps
from facilitator.angrygrams.themes import theme_list
from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.printing.order import clean_paper
from facilitator.referee import lexicon
from facilitator.referee.rulings import as_recorded
from facilitator.refusal import AgainstRules
from facilitator.web.access import Role
from facilitator.web.fields import Body
from facilitator.web.routes import writes
from facilitator.web.state import event, game, now, server, writer

routes = Blueprint("rounds_api", __name__)


def upcoming_theme() -> str | None:
    return theme_list.next_theme(game(), lexicon.titles(game().language.code))


def themes_by_tag() -> dict[str, list[str]]:
    return lexicon.titles_by_tag(game().language.code)


@routes.patch("/api/plan")
@writes(Role.HOST)
def change_plan(body: Body) -> Decision:
    fact = planning.change_plan(
        game(),
        title=body.optional("title", str),
        rounds=body.optional("rounds", int),
        seconds=body.optional("seconds", int),
        themes=body.listed("themes", str) if body.has("themes") else None,
        sets=body.optional("sets", int),
        reserved=body.optional("reserved", int),
        registration_open=body.optional("registration_open", bool),
        paper=clean_paper(body.text("paper")) if body.has("paper") else None,
        ask_badge=body.optional("ask_badge", bool),
        multiplier=body.optional("multiplier", int),
        break_seconds=body.optional("break_seconds", int),
        rest_after=body.optional("rest_after", int),
        switches={name: body.required(name, bool) for name in filter(body.has, planning.SWITCHES)},
    )
    if (code := body.optional("language", str)) is None:
        return Decision([fact])
    # First, so that themes sent along with it are not replaced.
    return Decision(
        [*language.choose(game(), as_recorded(code), lexicon.titles_by_tag(code)), fact]
    )


@routes.post("/api/themes")
@writes(Role.HOST)
def change_themes(body: Body) -> Decision:
    match action := body.required("action", str):
        case "queue":
            return _queue(theme_list.read_list(body.required("text", str)))
        case "undo":
            return Decision([theme_list.undo(game(), body.optional("change", int))])
        case "shuffle":
            return Decision([theme_list.shuffle(game(), random.sample)])
        case "deal":
            tag = body.required("tag", str)
            return Decision([theme_list.deal(game(), tag, themes_by_tag(), random.sample)])
        case _:
            return Decision([theme_list.rearrange(game(), action, body.required("theme", str))])


def _queue(typed: list[str]) -> Decision:
    played = theme_list.already_played(game(), typed)
    note = (
        _("Already played, and so left out: {themes}.", themes=", ".join(played)) if played else ""
    )
    return Decision([theme_list.queue(game(), typed)], {"left_out": played, "note": note})


@routes.post("/api/draw")
@writes(Role.HOST)
def call_draw(body: Body) -> Decision:
    return Decision([steps.call_draw(game())])


@routes.post("/api/rounds")
@writes(Role.HOST)
def start(body: Body) -> Decision:
    if body.flag("on_paper") and writer() is server().serving.rehearsal and not server().demo:
        raise AgainstRules(
            "rehearsing", _("End the rehearsal before typing in a real score sheet.")
        )
    started = steps.start(
        game(),
        now(),
        body.text("theme").strip() or upcoming_theme(),
        body.optional("seconds", int),
        body.optional("countdown", int) or 0,
        body.optional("multiplier", int),
    )
    closed = [RoundClosed()] if body.flag("on_paper") else []
    return Decision([started, *closed], {"round": len(game().rounds) + 1}, 201)


@routes.post("/api/rounds/<int:number>/clock")
@writes(Role.HOST)
def set_clock(body: Body, number: int) -> Decision:
    action = body.required("action", str)
    seconds = body.required("seconds", int) if action == "add" else 0
    return Decision([steps.set_clock(game(), now(), number, action, seconds)])


@routes.post("/api/rounds/<int:number>/close")
@writes(Role.HOST)
def close(body: Body, number: int) -> Decision:
    return Decision([steps.close(game(), number)])


@routes.post("/api/rounds/<int:number>/reopen")
@writes(Role.HOST)
def reopen(body: Body, number: int) -> Decision:
    return Decision([steps.reopen(game(), number)])


@routes.post("/api/rounds/<int:number>/undo")
@writes(Role.HOST)
def undo_start(body: Body, number: int) -> Decision:
    return Decision([steps.undo_start(game(), number)])


@routes.post("/api/finish")
@writes(Role.HOST)
def finish(body: Body) -> Decision:
    return _on_the_wall(steps.finish(game()))


@routes.post("/api/finale")
@writes(Role.HOST)
def step_finale(body: Body) -> Decision:
    if body.has("shows"):
        return _on_the_wall(steps.reveal(game(), body.required("shows", str)))
    last = len(finale_steps(game())) - 1
    return _on_the_wall(steps.step_finale(game(), body.required("step", int), last))


@routes.delete("/api/finish")
@writes(Role.HOST)
def take_back_finish(body: Body) -> Decision:
    return Decision([steps.step_finale(game(), None, 0)])


def _on_the_wall(step: FinaleStepped) -> Decision:
    return Decision([step, *event().setup.back_to_the_game()])
