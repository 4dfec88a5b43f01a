"""What each game's lesson is made of: one idea a page, and what the host says about it."""

from typing import NamedTuple


class Page(NamedTuple):
    name: str  # of its picture
    heading: str
    line: str
    say: str
