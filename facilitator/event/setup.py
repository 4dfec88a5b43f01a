"""What belongs to the room and not to either game: the wall's settings, tablets and house words."""

import secrets
from dataclasses import asdict, dataclass, field, replace
from typing import Any
from zlib import crc32

from facilitator.fact import Fact, UnhandledFact
from facilitator.settings.declared import Show

LESSONS = {"lesson": "game", "jam_lesson": "jam"}  # and the slide that follows each


class SetupFact(Fact):
    pass


class ShowChanged(SetupFact):
    """New values for some fields of `Show`."""

    changes: dict[str, Any]


class LogoSet(SetupFact):
    png: str  # in base 64; empty removes it


class PairingIssued(SetupFact):
    pin: str
    key: str


class TabletPaired(SetupFact):
    number: int
    device: str


class TabletRevoked(SetupFact):
    number: int


class HouseWordSet(SetupFact):
    word: str
    accepted: bool


class WordMaskSet(SetupFact):
    word: str
    masked: bool


class ThemeExamplesSet(SetupFact):
    theme: str
    words: list[str]
    on_wall: bool = False  # and on phones, in the theme's rounds
    unreadable: list[str] = field(default_factory=list)  # typed with them, but not words


class NamesErased(SetupFact):
    """Each list holds the marks by which one person is known in this event and in others."""

    people: list[list[str]]


def new_pin() -> str:
    return f"{secrets.randbelow(10**6):06}"


def new_pairing() -> PairingIssued:
    return PairingIssued(new_pin(), secrets.token_urlsafe(12))


@dataclass
class Setup:
    show: Show = field(default_factory=Show)
    pin: str = ""
    scorer_key: str = ""
    tablets: dict[str, int] = field(default_factory=dict)  # number by device
    last_tablet: int = 0
    words: set[str] = field(default_factory=set)
    masks: dict[str, bool] = field(default_factory=dict)
    examples: dict[str, ThemeExamplesSet] = field(default_factory=dict)  # by theme
    logo: str = ""
    logo_id: str = ""
    erased: bool = False
    people: list[list[str]] = field(default_factory=list)  # from every `NamesErased`

    @property
    def word_lists(self) -> dict[str, list[str]]:
        """By theme, the examples that the room is shown."""
        return {one.theme: one.words for one in self.examples.values() if one.on_wall and one.words}

    def apply(self, fact: SetupFact) -> None:
        match fact:
            case ShowChanged():
                from_the_start: dict[str, Any] = (
                    {"lesson_page": 0} if "slide" in fact.changes else {}
                )
                self.show = replace(self.show, **from_the_start | fact.changes)
            case LogoSet():
                self.logo = fact.png
                self.logo_id = fact.png and f"{crc32(fact.png.encode()):x}"
            case PairingIssued():
                self.pin, self.scorer_key = fact.pin, fact.key
            case TabletPaired():
                self.tablets[fact.device] = fact.number
                self.last_tablet = max(self.last_tablet, fact.number)
            case TabletRevoked():
                self.tablets = {t: n for t, n in self.tablets.items() if n != fact.number}
            case HouseWordSet():
                (self.words.add if fact.accepted else self.words.discard)(fact.word)
            case WordMaskSet():
                self.masks[fact.word] = fact.masked
            case ThemeExamplesSet():
                self.examples[fact.theme] = fact
            case NamesErased():
                self.erased, self.people = True, [*self.people, *fact.people]
            case _:
                raise UnhandledFact(fact)

    def back_to_the_game(self) -> list[SetupFact]:
        """The finale must not play out behind a slide."""
        return [] if self.show.slide == "game" else [ShowChanged({"slide": "game"})]

    def staffing(self) -> list[SetupFact]:
        """The facts that let the same tablets go on working in another event."""
        paired = [TabletPaired(number, device) for device, number in self.tablets.items()]
        kept = {"address": self.show.address, "scheme": self.show.scheme}
        return [PairingIssued(self.pin, self.scorer_key), *paired, ShowChanged(kept)]

    def taken_over_by(self, other: "Setup") -> list[SetupFact]:
        """The facts that let the other's tablets work here, and shut out those from before."""
        ours, theirs = ((h.pin, h.scorer_key, h.tablets, h.show.address) for h in (self, other))
        if ours == theirs:
            return []
        return [*map(TabletRevoked, self.tablets.values()), *other.staffing()]

    def look_and_words(self) -> list[SetupFact]:
        """The facts that give another event this one's look, settings and house words."""
        passing = ("address", "slide", "announcement")
        return [
            ShowChanged({k: v for k, v in asdict(self.show).items() if k not in passing}),
            LogoSet(self.logo),
            *(HouseWordSet(word, True) for word in sorted(self.words)),
            *(WordMaskSet(word, masked) for word, masked in self.masks.items()),
            *self.examples.values(),
        ]
