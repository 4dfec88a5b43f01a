"""What every line of an event's log has in common."""

from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, dataclass_transform

GUEST = "guest"  # in a stamp, any device that is not staff


@dataclass_transform(frozen_default=True)
class Fact:
    """Something that happened. Each subclass becomes a frozen dataclass of JSON values.

    Class and field names are the file format, so they never change.
    """

    kinds: ClassVar[dict[str, type["Fact"]]] = {}
    personal: ClassVar[tuple[str, ...]] = ()  # the fields that hold a person's name, for erasing

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        Fact.kinds[cls.__name__] = cls

    def names_someone(self) -> bool:
        values = vars(self)
        return any(values[f] and values[f] != stand_in(values, f) for f in self.personal)


def stand_in(values: dict[str, Any], field: str) -> str | list[str]:
    """What a personal field holds once names are erased."""
    if isinstance(values[field], list):
        return []
    if "number" in values:
        return f"Player {values['number']}"
    return f"Player {values['seat'] + 1}" if "seat" in values else "A player"


class Stamp(NamedTuple):
    """When a fact was recorded, on the event's clock, and by which device."""

    at: float
    by: str


class UnhandledFact(LookupError):
    """Passing over a fact would quietly give wrong scores."""

    def __init__(self, fact: Fact) -> None:
        super().__init__(f"Nothing applies a {type(fact).__name__}")
