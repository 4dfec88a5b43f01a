"""What every line of an event's log has in common."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, dataclass_transform


@dataclass_transform(frozen_default=True)
class Fact:
    """Something that happened. Each subclass becomes a frozen dataclass of JSON values.

    Class and field names are the file format, so they never change. A person's name is only ever
    kept in a field called `name`, which is how erasing finds it.
    """

    kinds: ClassVar[dict[str, type["Fact"]]] = {}

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        Fact.kinds[cls.__name__] = cls


class Stamp(NamedTuple):
    """When a fact was recorded, on the event's clock, and by which device."""

    at: float
    by: str
