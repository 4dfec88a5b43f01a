"""Sentences in the language being spoken, for sheets and for all that `facilitator` says.

It is here because both packages need it, and this one imports nothing from the other.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from decimal import Decimal
from gettext import NullTranslations
from typing import NamedTuple

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Voice(NamedTuple):
    code: str
    catalogue: NullTranslations


ENGLISH = Voice("en", NullTranslations())
voice = ContextVar("voice", default=ENGLISH)


@contextmanager
def speaking(chosen: Voice) -> Iterator[None]:
    before = voice.set(chosen)
    try:
        yield
    finally:
        voice.reset(before)


def fill(text: str, values: Mapping[str, object], show: Callable[[object], str] = str) -> str:
    """A placeholder with no value stays, for a browser to fill in."""
    if not values:
        return text
    return PLACEHOLDER.sub(lambda at: show(values[at[1]]) if at[1] in values else at[0], text)


def _(message: str, /, **values: object) -> str:
    return fill(voice.get().catalogue.gettext(message), values)


def ngettext(one: str, other: str, count: int, /, **values: object) -> str:
    """The sentence may use `{count}`."""
    chosen = voice.get().catalogue.ngettext(one, other, abs(count))
    return fill(chosen, {"count": number(count)} | values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a short text that needs explaining, or that has two meanings."""
    return fill(voice.get().catalogue.pgettext(context, message), values)


def N_(message: str, /) -> str:
    """Marks a constant for the catalogue. Translate it with `_` where it is shown."""
    return message


def number(value: int | Decimal) -> str:
    signs = {",": pgettext("thousands sign", ","), ".": pgettext("decimal sign", ".")}
    return f"{Decimal(value):,f}".translate(str.maketrans(signs))


def ordinal(place: int) -> str:
    if place == 1:
        return pgettext("rank", "1st")
    match 0 if place % 100 in (11, 12, 13) else place % 10:
        case 1:
            return pgettext("rank, from 21", "{n}st", n=place)
        case 2:
            return pgettext("rank", "{n}nd", n=place)
        case 3:
            return pgettext("rank", "{n}rd", n=place)
        case _:
            return pgettext("rank", "{n}th", n=place)


def long_date(day: date) -> str:
    months = _(
        "January February March April May June July August September October November December"
    )
    return _(
        "{day} {month} {year}", day=day.day, month=months.split()[day.month - 1], year=day.year
    )


def short_date(day: date) -> str:
    month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
    return pgettext("short date", "{day} {month} {year}", day=day.day, month=month, year=day.year)
