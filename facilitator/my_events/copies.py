"""Which of an event's files counts, in seasons and in Letter Jam's history."""

from contextlib import closing

from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.angrygrams.players.facts import PersonMatched
from facilitator.event.writer import Writer
from facilitator.fact import Fact
from facilitator.my_events.amending import amend
from facilitator.my_events.folder import EventFolder, SavedEvent
from facilitator.seasons.summary import Summary
from facilitator.storage.log import Log


def behind_the_rest(event_id: str, *folders: EventFolder) -> int:
    """The precedence for a new copy. With no other file of its event here, it is the original."""
    return min((other.precedence - 1 for other in _copies(event_id, folders)), default=0)


def keep_spare(opened: Writer, folder: EventFolder, binned: EventFolder) -> None:
    """A copy made by hand has its original's precedence, and must not pass it by being used."""
    folder.refresh()
    spare = any(saved.spare for saved in folder.files() if saved.name == opened.path.name)
    counted = (one.precedence for one in folder.summaries() if one.id == opened.origin)
    if spare and opened.precedence in counted:
        opened.set_precedence(behind_the_rest(opened.origin, folder, binned))


def make_count(saved: SavedEvent, folder: EventFolder, binned: EventFolder) -> None:
    """It first takes over the other's place in a season, which shows nowhere until it counts."""
    if not (saved.spare and (chosen := saved.summary)):
        return
    counted = next(other for other in folder.summaries() if other.id == chosen.id)
    amend(folder, {saved.name: _place_in_season(counted, chosen)})
    first = max(other.precedence for other in _copies(chosen.id, (folder, binned))) + 1
    if saved.served:
        folder.served().set_precedence(first)
        return
    path = folder.path / saved.name
    with folder.claimed(path), closing(Log(path)) as log:
        log.set_meta("precedence", str(first))


def hand_season_on(saved: SavedEvent, folder: EventFolder) -> None:
    """Before the file that counts goes in the bin, so that the copy which counts next has it."""
    if saved.spare or saved.served or not (counted := saved.summary):
        return
    spares = {f.name: f.summary for f in folder.files() if f.spare and f.summary}
    stale = {
        name: facts
        for name, spare in spares.items()
        if spare.id == counted.id and (facts := _place_in_season(counted, spare))
    }
    amend(folder, stale)


def _copies(event_id: str, folders: tuple[EventFolder, ...]) -> list[Summary]:
    for folder in folders:
        folder.refresh()
    found = (saved.summary for folder in folders for saved in folder.files())
    return [summary for summary in found if summary and summary.id == event_id]


def _place_in_season(counted: Summary, chosen: Summary) -> list[Fact]:
    known = {(player.number, player.name): player for player in counted.players}
    matches = [
        PersonMatched(now.number, was.person, was.apart)
        for now in chosen.players
        if (was := known.get((now.number, now.name)))
        and (was.person, was.apart) != (now.person, now.apart)
    ]
    moved = [PlanChanged({"season": counted.season})] if counted.season != chosen.season else []
    return [*moved, *matches]
