"""The themes to come, and the steps of an evening."""

import random

from facilitator.angrygrams.awards import finale
from facilitator.angrygrams.rounds import next_step, steps
from facilitator.angrygrams.rounds.facts import FinaleStepped, RoundClosed
from facilitator.angrygrams.state import GameFact
from facilitator.angrygrams.themes import theme_list
from facilitator.event import teaching
from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.letterjam import session
from facilitator.public.view import View
from facilitator.referee import lexicon, rulings
from facilitator.refusal import AgainstRules
from facilitator.web.access import Role
from facilitator.web.api.jam.session import take_step
from facilitator.web.fields import needed
from facilitator.web.live import tablets
from facilitator.web.routes import writes
from facilitator.web.state import Meant, event, game, now, server, writer


@writes("POST /api/themes", Role.HOST, Meant.USUALLY_REAL)
def change_themes(
    *,
    action: str,
    theme: str | None = None,
    text: str | None = None,
    tag: str | None = None,
    change: int | None = None,
) -> Decision:
    match action:
        case "queue":
            return _queue(theme_list.read_list(needed("text", text)))
        case "undo":
            return Decision([theme_list.undo(game(), change)])
        case "shuffle":
            return Decision([theme_list.shuffle(game(), random.sample)])
        case "deal":
            library = lexicon.titles_by_tag(game().language.code)
            return Decision([theme_list.deal(game(), needed("tag", tag), library, random.sample)])
        case _:
            chosen, lists = needed("theme", theme), event().setup.word_lists
            return Decision([theme_list.rearrange(game(), action, chosen, lists)])


def _queue(typed: list[str]) -> Decision:
    lists = event().setup.word_lists
    played = theme_list.already_played(game(), typed, lists)
    note = (
        _("Already played, and so left out: {themes}.", themes=", ".join(played)) if played else ""
    )
    return Decision([theme_list.queue(game(), typed, lists)], {"left_out": played, "note": note})


@writes("POST /api/draw", Role.HOST, Meant.ON_SHOW)
def call_draw(*, practice: bool = False) -> Decision:
    return Decision(teaching.draw_for_practice(game()) if practice else [steps.call_draw(game())])


@writes("POST /api/rounds", Role.HOST, Meant.ON_SHOW)
def start(
    *,
    theme: str = "",
    seconds: int | None = None,
    countdown: int = 0,
    multiplier: int | None = None,
    on_paper: bool = False,
) -> Decision:
    if on_paper and writer() is server().serving.rehearsal and not server().demo:
        raise AgainstRules(
            "rehearsing", _("End the rehearsal before typing in a real score sheet.")
        )
    chosen = theme.strip() or rulings.next_theme(event())
    started = steps.start(game(), now(), chosen, seconds, countdown, multiplier)
    closed = [RoundClosed()] if on_paper else []
    return Decision([started, *closed], {"round": len(game().rounds) + 1}, 201)


@writes("POST /api/rounds/<int:number>/clock", Role.HOST, Meant.ON_SHOW)
def set_clock(number: int, *, action: str, seconds: int | None = None) -> Decision:
    added = needed("seconds", seconds) if action == "add" else 0
    return Decision([steps.set_clock(game(), now(), number, action, added)])


@writes("POST /api/rounds/<int:number>/close", Role.HOST, Meant.ON_SHOW)
def close(number: int) -> Decision:
    return Decision([steps.close(game(), number)])


@writes("POST /api/rounds/<int:number>/reopen", Role.HOST, Meant.ON_SHOW)
def reopen(number: int) -> Decision:
    return Decision([steps.reopen(game(), number)])


@writes("POST /api/rounds/<int:number>/undo", Role.HOST, Meant.ON_SHOW)
def undo_start(number: int) -> Decision:
    return Decision([steps.undo_start(game(), number)])


@writes("POST /api/finish", Role.HOST, Meant.ON_SHOW)
def finish() -> Decision:
    return _on_the_wall(steps.finish(game()))


@writes("DELETE /api/finish", Role.HOST, Meant.ON_SHOW)
def play_on() -> Decision:
    return Decision([finale.play_on(game())])


@writes("POST /api/finale", Role.HOST, Meant.ON_SHOW)
def step_finale(*, shows: str | None = None, step: int | None = None) -> Decision:
    if shows is not None:
        return _on_the_wall(finale.reveal(game(), View(event()).finale, shows))
    return _on_the_wall(finale.go_to(game(), View(event()).finale, needed("step", step)))


@writes("POST /api/showdown", Role.HOST, Meant.ON_SHOW)
def settle_tie(*, winner: int | None = None, team: str | None = None) -> Decision:
    return _on_the_wall(*finale.settle(game(), View(event()).finale, winner, team))


@writes("DELETE /api/showdown", Role.HOST, Meant.ON_SHOW)
def undo_showdown(*, teams: bool = False) -> Decision:
    return _on_the_wall(*finale.unsettle(game(), View(event()).finale, of_teams=teams))


@writes("POST /api/step", Role.HOST, Meant.ON_SHOW)
def click(*, back: bool = False) -> Decision:
    """A presentation clicker's two keys."""
    if place := teaching.place_in_lesson(event()):
        return Decision([teaching.click(game(), place, back=back)])
    if on_stage := event().jam_on_stage:
        if not back and session.onward(on_stage, event().jam).question:
            raise AgainstRules("no_further_step", _("The clicker goes no further that way."))
        return Decision(take_step(back=back))
    facts = next_step.click(
        game(), View(event()).finale, now(), rulings.next_theme(event()), back=back
    )
    if not isinstance(last := facts[-1], FinaleStepped) or last.step is None:
        return Decision(facts)
    if not game().finished and tablets.held():
        raise AgainstRules(
            "no_further_step",
            _("A tablet has words for a round that has not started. Look at the console."),
        )
    return _on_the_wall(*facts)


def _on_the_wall(*facts: GameFact) -> Decision:
    return Decision([*facts, *event().setup.back_to_the_game()])
