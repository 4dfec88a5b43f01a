"""Erases the names in an event and its backups: in all of them, or in none.

Text stays through an erasure only if it is listed here.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

from facilitator.event.replay import CHANGES, read_event, replay
from facilitator.event.state import Event
from facilitator.fact import Fact
from facilitator.languages import _
from facilitator.refusal import NotSaved
from facilitator.settings.declared import settings_of
from facilitator.storage import erasing, moves
from facilitator.storage.background import Background
from facilitator.storage.erasing import Rules
from facilitator.storage.log import Log, Values
from facilitator.storage.reading import Record

# What takes each one's place, filled in from the rest of its fact. A list is emptied.
ERASED = {
    "PlayerJoined": {"name": "Player {number}"},
    "GuestListed": {"name": "Player {number}"},
    "PlayerCarriedOver": {"name": "Player {number}", "former_names": ""},
    "PlayerChanged": {"name": "Player {number}"},
    "TeamSet": {"name": "Team {id}"},
    "PointsAdjusted": {"reason": "(erased)"},
    "PrizeNamed": {"title": "Prize"},
    "SeatTaken": {"name": "Player {place}"},
    "PaperJamScored": {"names": ""},
    "ThemeExamplesSet": {"unreadable": ""},
}

# A kind also keeps what is listed for the family that it belongs to.
KEPT = {
    # The game: its words, letters and themes.
    "LanguageChosen": "code letters classics",
    "ThemesArranged": "action themes chosen",
    "RoundStarted": "theme",
    "WordOffered": "word phone",
    "EntryWritten": "word",
    "LettersDrawn": "letters codes",
    "LettersReturned": "letters",
    "LettersHandedIn": "word letters",
    "FightBegun": "want give next_codes",
    "ShapeThrown": "shape",
    "SwapChosen": "take give",
    "WordSent": "word",
    "WordJudged": "word refusal",
    "VerdictUndone": "word",
    "HouseWordSet": "word",
    "WordMaskSet": "word",
    "ThemeExamplesSet": "theme words",
    "PaperJamScored": "words phone table",
    "TableTurned": "code",
    "HandsDealt": "hands spare",
    "SecretWordPassed": "word shuffled",
    "PileShuffled": "pile",
    "ClueProposed": "cards word",
    "GuessNoted": "card letter",
    "DrawnCardGuessed": "letter",
    "FinalWordLaid": "cards wild",
    "WordsRevealed": "words",
    "LogoSet": "png",
    # Codes that the laptop made up.
    "PlayerJoined": "phone",
    "PlayerCarriedOver": "person phones",
    "PersonMatched": "person",
    "PlayerClaimed": "phone",
    "NamesakeSetApart": "phones",
    "PhoneUnlinked": "phone",
    "PhoneConfirmed": "phone",
    "WordsDisowned": "phone",
    "FinaleStepped": "shows",
    "PairingIssued": "pin key",
    "TabletPaired": "device",
    "NamesErased": "people",
    "TableFact": "table",
    "SeatTaken": "phone",
    "SeatOffered": "pin",
    "SeatResumed": "phone",
}


for group in CHANGES.values():  # each setting says for itself
    ERASED[group.__name__] = {name: "" for name, one in settings_of(group).items() if one.is_erased}
    KEPT[group.__name__] = " ".join(settings_of(group).keys() - ERASED[group.__name__].keys())


def erasing_rules() -> Rules:
    risky = [name for name, kind in Fact.kinds.items() if to_erase(CHANGES.get(name, kind))]
    return Rules(read_event, risky, _without_names)


@cache
def to_erase(shape: type) -> dict[str, str]:
    """The text fields of a fact, `Plan` or `Show` that do not stay, and what each becomes."""
    kept = {name for family in shape.__mro__ for name in KEPT.get(family.__name__, "").split()}
    text = (field.name for field in fields(shape) if _can_hold_text(field.type))
    return {name: ERASED.get(shape.__name__, {}).get(name, "") for name in text if name not in kept}


def _can_hold_text(declared: Any) -> bool:
    if get_origin(declared) is Annotated:
        return _can_hold_text(get_args(declared)[0])
    if parts := get_args(declared):
        return any(map(_can_hold_text, parts))
    return declared not in (int, float, bool, type(None))


def _without_names(kind: str, values: Values) -> Values:
    if kind in CHANGES:
        return values | {"changes": _erased(CHANGES[kind], values["changes"])}
    return _erased(Fact.kinds[kind], values)


def _erased(shape: type, values: Values) -> Values:
    def stand_in(name: str, pattern: str) -> Any:
        if isinstance(values[name], str):
            return pattern.format(**values, place=values.get("seat", 0) + 1)
        return type(values[name])()

    return values | {n: stand_in(n, p) for n, p in to_erase(shape).items() if values.get(n)}


def erase_names(
    path: Path, log: Log, mark: Record, background: Background, erased: Callable[[Event], None]
) -> None:
    """Each file gains `mark`. `erased` gets the event before another word can be scored."""
    rules = erasing_rules()
    try:
        backups = background.in_own_process(erasing.prepare_backups, path, rules, mark)
        log.outwait_readers(background)
        records = (r._replace(data=rules.without_names(r.kind, r.data)) for r in log.records())
        event = replay(path, chain(background.pace(records), [mark]))
        # From the last of those records on, nothing yields.
        with log.snapshot() as copy:
            erasing.erase_in(copy, rules, mark)
            log.become(copy, backups)
    except BaseException:
        moves.tidy_up(path)
        raise
    erased(event)
    try:
        background.wait_for(lambda: erasing.remove_leftovers(path))
    except OSError as error:
        raise NotSaved(
            "not_saved",
            _(
                "Not finished: the names are gone from the event, but {filename} may still hold "
                "some and could not be deleted. Close any program that has it open, and erase "
                "again.",
                filename=error.filename,
            ),
        ) from error
