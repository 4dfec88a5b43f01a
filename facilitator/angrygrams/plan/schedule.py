"""How long an evening takes from the door to the podium, and which rounds fit the time there is.

The figures about people are assumptions. `docs/planning.md` lists them.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any, NamedTuple

from facilitator.angrygrams.state import Game
from facilitator.languages import _, ngettext
from facilitator.settings.declared import MOST_MINUTES, MOST_SCORERS

USUAL_PLAYERS = 20
LESSON_MINUTES, FINALE_MINUTES = 3, 3
# In seconds. Whatever is "each" is shared among the scorers, who have a bag or a pile apiece.
WORD_EACH = 12
_SETTLING, _TEARING = 120, 60  # everyone at once: a name and tape; cutting up a dealt hand
_HANDING_EACH, _DRAWING_EACH, _TOPPING_UP_EACH = 1, 5, 3
_SHORTEST_GAP = 60
# On phones, a word that needs judging is one tap, and the laptop deals.
TAP, _JUDGED_SHARE = 3, 0.6
JOINING, GAP_ON_PHONES = 180, 30
# Nobody brings a word in the first minute, and this share bring theirs in the last.
RUSH_SHARE, RUSH_SECONDS = 0.6, 60
_BEARABLE_QUEUE = 180

_FEWEST_ROUNDS, _USUAL_ROUNDS, _MOST_PROPOSED = 3, 5, 8
_LENGTHS = (240, 300, 360, 420)
_MOST_LISTED = 9  # rounds, each with its own line on the run sheet


@dataclass(frozen=True)
class Evening:
    players: int
    minutes: int  # 0 for no limit
    scorers: int
    dealt: bool
    rounds: int
    seconds: int
    rolling_break: int | None = None  # in seconds, where rounds roll on whatever the queue
    on_phones: bool = False


class Step(NamedTuple):
    what: str
    minutes: int


class Advice(NamedTuple):
    text: str
    changes: dict[str, Any]  # to the plan, if it is something that the host can choose


def evening_of(game: Game, players: int | None = None) -> Evening:
    plan = game.plan
    players = players or head_count(game)
    scorers = plan.scorers or scorers_for(players, game.on_phones)
    rolling_break = plan.break_seconds if plan.rolling else None
    timing = (plan.rounds, plan.seconds, rolling_break)
    return Evening(players, plan.minutes, scorers, plan.dealt, *timing, game.on_phones)


def head_count(game: Game) -> int:
    """Until the game begins, people may still be on their way."""
    here = len(game.playing())
    return (here if game.rounds else max(here, game.plan.players)) or USUAL_PLAYERS


def scorers_for(players: int, on_phones: bool = False) -> int:
    """Enough that the last minute's rush is soon over."""
    return math.ceil(
        round(players * RUSH_SHARE * _word_seconds(on_phones)) / (RUSH_SECONDS + _BEARABLE_QUEUE)
    )


def _word_seconds(on_phones: bool) -> float:
    return TAP * _JUDGED_SHARE if on_phones else WORD_EACH


def door_seconds(evening: Evening) -> float:
    if evening.on_phones:
        return JOINING
    each = evening.players / evening.scorers
    return _SETTLING + (_TEARING + each * _HANDING_EACH if evening.dealt else each * _DRAWING_EACH)


def queue_seconds(evening: Evening) -> float:
    """From the buzzer to the last word: after the rush, or after a round of being behind."""
    each = _word_seconds(evening.on_phones)
    work = evening.players * each / evening.scorers
    rush = min(RUSH_SECONDS, evening.seconds)
    bringing = max(rush, evening.seconds - RUSH_SECONDS)
    return max(work * RUSH_SHARE - rush, work - bringing, 0) + each  # of the last to come


def gap_seconds(evening: Evening) -> float:
    """From closing one round to starting the next."""
    topping_up = evening.players * _TOPPING_UP_EACH / evening.scorers
    usual = GAP_ON_PHONES if evening.on_phones else max(_SHORTEST_GAP, topping_up)
    return evening.rolling_break or usual


def run_sheet(evening: Evening) -> list[Step]:
    """In whole minutes, each rounded up."""
    play, rounds = _minutes(evening.seconds), evening.rounds
    queue = _minutes(queue_seconds(evening))
    between = _minutes(queue_seconds(evening) + gap_seconds(evening))
    if evening.rolling_break:
        queue, between = 1, _minutes(evening.rolling_break)
    door = (
        _("Door: tape and dealt hands") if evening.dealt else _("Door: tape, and cards from a bag")
    )
    changeover = _("Finish scoring; take new cards")
    if evening.on_phones:
        door, changeover = _("Door: everyone joins"), _("Finish scoring; the standings")
    if rounds > _MOST_LISTED:
        what = _("{rounds} rounds, and the breaks between them", rounds=rounds)
        middle = [Step(what, rounds * (play + between) - between)]
    else:
        middle = []
        for number in range(1, rounds + 1):
            middle.append(Step(_("Round {round}", round=number), play))
            middle += [Step(changeover, between)] * (number < rounds)
    return [
        Step(door, _minutes(door_seconds(evening))),
        Step(_("The lesson"), LESSON_MINUTES),
        *middle,
        Step(_("Finish scoring"), queue),
        Step(_("Podium and awards"), FINALE_MINUTES),
    ]


def timed(steps: list[Step]) -> list[tuple[str, Step]]:
    """Each with its start, in hours and minutes after the door opens."""
    starts = accumulate((step.minutes for step in steps), initial=0)
    return [(f"{at // 60}:{at % 60:02}", step) for step, at in zip(steps, starts, strict=False)]


def total_minutes(evening: Evening) -> int:
    return sum(step.minutes for step in run_sheet(evening))


def fits(evening: Evening) -> bool:
    return not evening.minutes or total_minutes(evening) <= evening.minutes


def proposed(evening: Evening) -> Evening:
    """With the best rounds that fit, or else the shortest game worth playing."""
    return _best(evening, _FEWEST_ROUNDS) or replace(
        evening, rounds=_FEWEST_ROUNDS, seconds=_LENGTHS[0]
    )


def advice(evening: Evening) -> list[Advice]:
    if not fits(evening):
        return list(_ways_to_fit(evening))
    enough = scorers_for(evening.players, evening.on_phones)
    if evening.scorers >= enough or evening.rolling_break:
        return []
    text = _(
        "People will wait {minutes} min in line after each round. {scorers} scorers would cut that "
        "to {shorter} min.",
        minutes=_minutes(queue_seconds(evening)),
        scorers=enough,
        shorter=_minutes(queue_seconds(replace(evening, scorers=enough))),
    )
    return [Advice(text, {"scorers": enough})]


def as_json(evening: Evening) -> dict[str, Any]:
    return {
        "fits": fits(evening),
        "rounds": evening.rounds,
        "seconds": evening.seconds,
        "minutes": total_minutes(evening),
        "steps": [step._asdict() for step in run_sheet(evening)],
        "advice": [one.text for one in advice(evening)],
    }


def rounds_in_words(evening: Evening) -> str:
    length = f"{evening.seconds // 60}:{evening.seconds % 60:02}".removesuffix(":00")
    return ngettext(
        "{count} round of {length} min",
        "{count} rounds of {length} min",
        evening.rounds,
        length=length,
    )


def _ways_to_fit(evening: Evening) -> Iterator[Advice]:
    total, playing = total_minutes(evening), evening.rounds * _minutes(evening.seconds)
    door = _minutes(door_seconds(evening))
    why = _(
        "Play takes {playing} min, the door {door} min, and waiting between rounds {waiting} min.",
        playing=playing,
        door=door,
        waiting=total - playing - door - LESSON_MINUTES - FINALE_MINUTES,
    )
    yield Advice(why, {})
    if better := _best(evening, _FEWEST_ROUNDS):
        yield _way(_("Change the rounds: there is time for {rounds}."), better)
    else:
        yield from _more_hands(evening)
        if not evening.on_phones and (
            phones := _best(replace(evening, on_phones=True), _FEWEST_ROUNDS)
        ):
            text, changes = _way(_("Play on phones: there is then time for {rounds}."), phones)
            yield Advice(text, changes | {"letters": "phones"})
        if fewer := _best(evening, 1):
            yield _way(_("Play fewer rounds: there is time for {rounds}."), fewer)
    if total <= MOST_MINUTES:
        yield Advice(_("Allow {minutes} minutes.", minutes=total), {"minutes": total})


def _more_hands(evening: Evening) -> Iterator[Advice]:
    """More scorers, and hands that are dealt already: whichever of them it takes."""
    dealt, from_bag = replace(evening, dealt=True), replace(evening, dealt=False)
    saved = _minutes(door_seconds(from_bag)) - _minutes(door_seconds(dealt))
    if saved and not evening.dealt and (alone := _best(dealt, _FEWEST_ROUNDS)):
        yield _way(_("Print dealt hands: there is then time for {rounds}."), alone)
    elif saved > 0 and evening.dealt:
        text = _("This counts on dealt hands. A bag would take {minutes} min more.", minutes=saved)
        yield Advice(text, {})
    elif saved > 0:
        text = _("Print dealt hands: they save {minutes} min at the door.", minutes=saved)
        yield Advice(text, {"dealt": True})
    # With more than a scorer for every ten people, it is no longer a party.
    for scorers in range(evening.scorers + 1, min(MOST_SCORERS, evening.players // 10 + 1) + 1):
        if staffed := _best(replace(evening, scorers=scorers), _FEWEST_ROUNDS):
            text = _("Have {scorers} scorers: there is then time for {rounds}.", scorers=scorers)
            yield _way(text, staffed)
            return


def _way(text: str, evening: Evening) -> Advice:
    changes = {name: getattr(evening, name) for name in ("scorers", "dealt", "rounds", "seconds")}
    return Advice(text.replace("{rounds}", rounds_in_words(evening)), changes)


def _best(evening: Evening, fewest: int) -> Evening | None:
    """First the usual number of rounds, then the usual length, and then more rounds."""
    choices = [
        replace(evening, rounds=rounds, seconds=seconds)
        for rounds in range(fewest, _MOST_PROPOSED + 1)
        for seconds in _LENGTHS
    ]
    choices.sort(key=lambda one: (min(one.rounds, _USUAL_ROUNDS), one.seconds, one.rounds))
    return next(filter(fits, reversed(choices)), None)


def _minutes(seconds: float) -> int:
    return math.ceil(round(seconds) / 60)
