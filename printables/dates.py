"""Dates in the language being spoken."""

from datetime import date

from printables.wording import _, pgettext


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
