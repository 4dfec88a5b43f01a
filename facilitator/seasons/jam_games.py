"""Finished games of Letter Jam, with who played them and where."""

from dataclasses import dataclass
from datetime import date

from facilitator.event import Event
from facilitator.letterjam.results import Result
from facilitator.public.view import View


@dataclass(frozen=True)
class JamGame:
    event_id: str
    title: str  # the event's
    names: list[str]  # for staff only
    result: Result
    removed: bool

    @property
    def id(self) -> str:
        return f"{self.event_id}-{self.result.number}"

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.result.at)


def jam_games(event_id: str, event: Event) -> list[JamGame]:
    jam, view = event.jam, View(event, staff=True)

    def names(result: Result) -> list[str]:
        return view.seat_names(jam.tables[result.table]) if result.table else result.names

    return [
        JamGame(event_id, event.title, names(result), result, removed)
        for removed, results in ((False, jam.history), (True, jam.removed))
        for result in results
    ]
