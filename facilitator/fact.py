"""What every line of an event's log has in common."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, dataclass_transform

GUEST = "guest"  # in a stamp, any device that is not staff


@dataclass_transform(frozen_default=True)
class Fact:
    """Something that happened. Each subclass becomes a frozen dataclass of JSON values.

    Class and field names are the file format, so they never change. Each field that can hold text
    is listed in `event/erasure.py`.
    """

    kinds: ClassVar[dict[str, type["Fact"]]] = {}

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        Fact.kinds[cls.__name__] = cls


class Stamp(NamedTuple):
    """When a fact was recorded, on the event's clock, and by which device."""

    at: float
    by: str


class UnhandledFact(LookupError):
    """Passing over a fact would quietly give wrong scores."""

    def __init__(self, fact: Fact) -> None:
        super().__init__(f"Nothing applies a {type(fact).__name__}")
