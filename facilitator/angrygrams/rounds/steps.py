"""Commands that move the evening on: draw, start, the clock, close and finish."""

from facilitator.angrygrams.rounds.facts import (
    ClockSet,
    DrawCalled,
    FinaleStepped,
    RoundClosed,
    RoundReopened,
    RoundStarted,
    StartUndone,
)
from facilitator.angrygrams.state import Game, Round
from facilitator.angrygrams.themes.theme_list import clean_theme
from facilitator.languages import _, ngettext
from facilitator.refusal import AgainstRules, BadInput
from facilitator.settings.declared import LONGEST_ROUND, MOST_ROUNDS, clean_for_plan
from facilitator.text import within


def call_draw(game: Game) -> DrawCalled:
    _check_round_can_follow(game)
    return DrawCalled()


def start(
    game: Game,
    now: float,
    theme: str | None,
    seconds: int | None,
    countdown: int,
    multiplier: int | None = None,
) -> RoundStarted:
    length = None if seconds is None else clean_for_plan("seconds", seconds)
    begins = now + within(countdown, 0, 10, _("The countdown"))
    theme = clean_theme(theme or "")
    times = game.plan.multiplier if multiplier is None else clean_for_plan("multiplier", multiplier)
    _check_round_can_follow(game)
    return RoundStarted(theme, begins, begins + (length or game.plan.seconds_at(times)), times)


def set_clock(game: Game, now: float, number: int, action: str, seconds: int) -> ClockSet:
    current = _require_open(game, number)
    now += current.countdown(now)
    left = current.seconds_left(now)
    paused = current.paused_at is not None
    match action:
        case "pause":
            paused = True
        case "resume":
            paused = False
        case "add":
            added = within(seconds, -LONGEST_ROUND, LONGEST_ROUND, _("Seconds to add"))
            left = min(LONGEST_ROUND, max(0, left + added))
        case "end":
            left = 0
        case _:
            raise BadInput("unknown_action", _("The clock can pause, resume, add or end."))
    return ClockSet(now + left, now if paused and left else None)


def close(game: Game, number: int) -> RoundClosed:
    _require_open(game, number)
    return RoundClosed()


def reopen(game: Game, number: int) -> RoundReopened:
    _check_not_finished(game)
    if game.round(number) is not game.rounds[-1]:
        raise AgainstRules(
            "not_latest_round",
            _(
                "Only the latest round reopens. A scorer can still enter words for round {number}.",
                number=number,
            ),
        )
    if game.open_round:
        raise AgainstRules("round_open", _("Round {number} is still open.", number=number))
    return RoundReopened()


def can_undo_start(game: Game) -> bool:
    current = game.open_round
    return not _words_in(game, current.number) if current else game.drawing


def undo_start(game: Game, number: int) -> StartUndone:
    if not (game.drawing and number == len(game.rounds) + 1):
        _require_open(game, number)
        if words := _words_in(game, number):
            raise AgainstRules(
                "round_has_words",
                ngettext(
                    "Round {number} already has {count} word. Void or move each one before "
                    "undoing its start.",
                    "Round {number} already has {count} words. Void or move each one before "
                    "undoing its start.",
                    words,
                    number=number,
                ),
            )
    return StartUndone()


def finish(game: Game) -> FinaleStepped:
    _check_between_rounds(game)
    if not game.rounds:
        raise AgainstRules("no_rounds", _("Play a round before finishing."))
    if parked := game.parked():
        raise AgainstRules(
            "word_parked",
            _("{word} is still undecided. Decide on it before finishing.", word=parked[0].word),
        )
    check_no_word_waits(game)
    return FinaleStepped(0, "drumroll")


def check_no_word_waits(game: Game) -> None:
    if sent := next(iter(game.hands.waiting.values()), None):
        message = _("{word} is still waiting for the scorer. Judge it first.", word=sent.word)
        raise AgainstRules("word_waiting", message)


def _words_in(game: Game, number: int) -> int:
    waiting = sum(sent.round == number for sent in game.hands.waiting.values())
    return waiting + sum(number in player.entries for player in game.players.values())


def _require_open(game: Game, number: int) -> Round:
    wanted = game.round(number)
    if wanted.closed:
        raise AgainstRules("round_closed", _("Round {number} is already closed.", number=number))
    return wanted


def _check_not_finished(game: Game) -> None:
    if game.finished:
        raise AgainstRules("finished", _("The game has finished. Go back to it to play on."))


def _check_between_rounds(game: Game) -> None:
    _check_not_finished(game)
    if current := game.open_round:
        raise AgainstRules(
            "round_open", _("Round {number} is still open. Close it first.", number=current.number)
        )


def _check_round_can_follow(game: Game) -> None:
    _check_between_rounds(game)
    if len(game.rounds) >= MOST_ROUNDS:
        raise AgainstRules(
            "too_many_rounds", _("An event has at most {most} rounds.", most=MOST_ROUNDS)
        )
