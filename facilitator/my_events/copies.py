"""Which of an event's files counts, in seasons and in Letter Jam's history."""

from contextlib import closing

from facilitator.angrygrams.facts import PersonMatched, PlanChanged
from facilitator.event.writer import Ledger
from facilitator.fact import Fact
from facilitator.my_events.amending import amend
from facilitator.my_events.folder import Filed, Shelf
from facilitator.seasons.summary import Summary
from facilitator.storage.log import Log


def behind_the_rest(event_id: str, *shelves: Shelf) -> int:
    """The precedence for a new copy. With no other file of its event here, it is the original."""
    return min((other.precedence - 1 for other in _copies(event_id, shelves)), default=0)


def keep_spare(opened: Ledger, shelf: Shelf, binned: Shelf) -> None:
    """A copy made by hand has its original's precedence, and must not pass it by being used."""
    shelf.refresh()
    spare = any(filed.spare for filed in shelf.files() if filed.name == opened.path.name)
    counted = (one.precedence for one in shelf.summaries() if one.id == opened.origin)
    if spare and opened.precedence in counted:
        opened.set_precedence(behind_the_rest(opened.origin, shelf, binned))


def make_count(filed: Filed, shelf: Shelf, binned: Shelf) -> None:
    """It first takes over the other's place in a season, which shows nowhere until it counts."""
    if not (filed.spare and (chosen := filed.summary)):
        return
    counted = next(other for other in shelf.summaries() if other.id == chosen.id)
    amend(shelf, {filed.name: _place_in_season(counted, chosen)})
    first = max(other.precedence for other in _copies(chosen.id, (shelf, binned))) + 1
    if filed.served:
        shelf.served().set_precedence(first)
        return
    path = shelf.folder / filed.name
    with shelf.claimed(path), closing(Log(path)) as log:
        log.set_meta("precedence", str(first))


def hand_season_on(filed: Filed, shelf: Shelf) -> None:
    """Before the file that counts goes in the bin, so that the copy which counts next has it."""
    if filed.spare or filed.served or not (counted := filed.summary):
        return
    spares = {f.name: f.summary for f in shelf.files() if f.spare and f.summary}
    stale = {
        name: facts
        for name, spare in spares.items()
        if spare.id == counted.id and (facts := _place_in_season(counted, spare))
    }
    amend(shelf, stale)


def _copies(event_id: str, shelves: tuple[Shelf, ...]) -> list[Summary]:
    for shelf in shelves:
        shelf.refresh()
    found = (filed.summary for shelf in shelves for filed in shelf.files())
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
