"""The kinds of setting, and the values that each accepts."""

import re
from dataclasses import dataclass, field
from typing import Any, ClassVar

from facilitator.languages import _
from facilitator.refusal import BadInput
from facilitator.text import clean_line, within


@dataclass(frozen=True)
class Setting:
    """By itself, one that takes any value of its type."""

    label: str
    note: str = field(default="", kw_only=True)  # shown beside the label
    listed: int = field(default=0, kw_only=True)  # its place in Set up's list, if it is there

    can_be_sent: ClassVar[bool] = True
    is_erased: ClassVar[bool] = False  # along with the players' names

    def clean(self, setting_name: str, value: Any) -> Any:
        """What to store for a value that was sent. A bad one is refused."""
        return value

    def can_be_read(self, value: Any) -> bool:
        """From a file, which is otherwise refused as damaged."""
        return True


class Switch(Setting):
    pass


class Internal(Setting):
    """Set as part of some other command, and never directly."""

    can_be_sent = False


@dataclass(frozen=True)
class Number(Setting):
    low: int
    high: int

    def clean(self, setting_name: str, value: int) -> int:
        return within(value, self.low, self.high, _(self.label))

    def can_be_read(self, value: int) -> bool:
        return 0 <= value <= self.high


@dataclass(frozen=True)
class Choice(Setting):
    options: dict[str, str]  # labels, by value

    def clean(self, setting_name: str, value: str) -> str:
        if value not in self.options:
            names = ", ".join(self.options)
            message = _("The {name} is one of: {names}.", name=setting_name, names=names)
            raise BadInput("unknown_choice", message)
        return value

    def can_be_read(self, value: str) -> bool:
        return value in self.options


class Paper(Choice):
    def clean(self, setting_name: str, value: str) -> str:
        if value not in self.options:
            raise BadInput("unknown_paper", _("The paper is a4 or letter."))
        return value


@dataclass(frozen=True)
class Line(Setting):
    """Free text, which may name somebody. Add its name to `_FIELDS` in `text.py`."""

    longest: int
    may_be_empty: bool = False

    is_erased = True

    def clean(self, setting_name: str, value: str) -> str:
        return clean_line(value, setting_name, self.longest, may_be_empty=self.may_be_empty)


class Colour(Setting):
    def clean(self, setting_name: str, value: str) -> str:
        if not self.can_be_read(value.lower()):
            message = _("A colour looks like #1e90ff, or is empty for the usual one.")
            raise BadInput("bad_colour", message)
        return value.lower()

    def can_be_read(self, value: str) -> bool:
        return bool(re.fullmatch("(#[0-9a-f]{6})?", value))
