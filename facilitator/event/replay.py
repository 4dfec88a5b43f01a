"""Rebuilds an event from its file, checking each fact on the way."""

import pkgutil
import re
from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from facilitator import angrygrams
from facilitator.angrygrams.awards import finale
from facilitator.angrygrams.on_phones.facts import BEATS
from facilitator.angrygrams.teams import forming
from facilitator.event.state import Event
from facilitator.fact import Fact, Stamp
from facilitator.refusal import Refusal
from facilitator.settings.declared import (
    FULL_HAND,
    MULTIPLIERS,
    SMALLEST_HAND,
    Plan,
    Show,
    settings_of,
)
from facilitator.storage import reading, shapes

for subject in pkgutil.iter_modules(angrygrams.__path__, "facilitator.angrygrams."):
    if subject.ispkg:
        import_module(f"{subject.name}.facts")  # which adds them to `Fact.kinds`

CHANGES: dict[str, type] = {"PlanChanged": Plan, "ShowChanged": Show}  # whose fields they carry
# Values of the right type that a screen could still not draw.
_LIMITS: dict[str, shapes.Check] = {
    **{
        f"{group.__name__}.{name}": setting.can_be_read
        for group in CHANGES.values()
        for name, setting in settings_of(group).items()
    },
    "Plan.hand": range(SMALLEST_HAND, FULL_HAND + 1).__contains__,
    "ShapeThrown.shape": BEATS.__contains__,
    "SetsAdded.count": range(1000).__contains__,
    "RoundStarted.multiplier": MULTIPLIERS.__contains__,
    "TeamSet.colour": range(forming.COLOURS).__contains__,
    "FinaleStepped.shows": lambda name: name is None or finale.is_step(name),
    "LanguageChosen.letters": bool,
    "LogoSet.png": lambda png: len(png) % 4 == 0 and bool(re.fullmatch("[A-Za-z0-9+/]*=?=?", png)),
}


class _Unknown(Exception):
    """A kind of fact, or a field, that only a later version has."""


def check(kind: str, data: dict[str, Any]) -> None:
    """Raises unless the fact is one that this version could have written."""
    if kind not in Fact.kinds:
        raise _Unknown(kind)
    _check_fields(Fact.kinds[kind], data)
    if kind in CHANGES:
        _check_fields(CHANGES[kind], data["changes"])


def _check_fields(shape: type, values: dict[str, Any]) -> None:
    checks = _checks_for(shape)
    for name, value in values.items():
        if name not in checks:
            raise _Unknown(name)
        if not checks[name](value):
            raise ValueError(f"{shape.__name__}.{name} cannot be {value!r}")


@cache
def _checks_for(shape: type) -> dict[str, shapes.Check]:
    def checking(name: str, declared: Any) -> shapes.Check:
        typed, limit = shapes.check_for(declared), _LIMITS.get(f"{shape.__name__}.{name}")
        return (lambda value: typed(value) and limit(value)) if limit else typed

    return {known.name: checking(known.name, known.type) for known in fields(shape)}


def replay(path: Path, records: Iterable[reading.Record]) -> Event:
    event = Event()
    for at, by, kind, data in records:
        try:
            check(kind, data)
            event.apply(Fact.kinds[kind](**data), Stamp(at, by))
        except _Unknown:
            problem = "is from a newer version of Angrygrams; upgrade to open it"
            raise reading.unreadable(path, problem, newer=True) from None
        except (TypeError, ValueError, LookupError, AssertionError, Refusal) as error:
            raise reading.unreadable(path, f"is damaged at fact {event.version + 1}") from error
    game = event.game
    named = {given.team for extras in (game.adjustments, game.prizes) for given in extras.values()}
    if named - {None, *game.teams}:
        raise reading.unreadable(path, "is damaged: it gives points or a prize to no known team")
    return event


def read_event(path: Path) -> Event:
    """A snapshot, which can be taken while the event is being served."""
    return replay(path, reading.read(path).records)
