"""Finds the column of a guest list that names teams, and reads each guest's team from it."""

import re
from typing import NamedTuple

from facilitator import languages
from facilitator.angrygrams.players.names import key
from facilitator.angrygrams.teams.forming import MOST_TEAMS, NAME_LIMIT
from facilitator.guest_lists import layout, vocabulary
from facilitator.guest_lists.entries import Entry
from facilitator.guest_lists.formats import cells
from facilitator.guest_lists.formats.table import Table
from facilitator.guest_lists.vocabulary import plain
from facilitator.languages import _, ngettext
from facilitator.refusal import BadInput

NONE = "none"  # in place of a heading: make no teams


class TeamColumn(NamedTuple):
    place: int | None
    label: str
    by_row: dict[int, str]  # without the rows that name no team
    guessed: bool = True
    remark: str = ""  # why a likely column was passed over

    def of(self, entry: Entry) -> str:
        return self.by_row.get(entry.row, "")

    def report(self, teams: int, crowded: bool) -> str:
        """What became of it, once the event has taken the list in."""
        if crowded:
            return _(
                "Column {label} made no teams: an event has at most {most}.",
                label=self.label,
                most=MOST_TEAMS,
            )
        return (
            ngettext(
                "{count} team from column {label}.",
                "{count} teams from column {label}.",
                teams,
                label=self.label,
            )
            if teams
            else self.remark
        )


def candidates(table: Table, chosen: str | None) -> list[int]:
    """Tables, groups and classes are often not the teams, so those count only when chosen."""
    if chosen:
        return [] if chosen.lower() == NONE else layout.places_of(table, [chosen])
    return [
        place
        for place, heading in enumerate(table.header)
        if _names_teams(heading) and cells.filled(table.body, place)
    ]


def read(table: Table, places: list[int], entries: list[Entry], *, guessed: bool) -> TeamColumn:
    """The first of `places` that can be teams. Only one that was chosen is ever refused."""
    guests, remark = {entry.row for entry in entries if not entry.reason}, ""
    for place in places:
        label = f"“{table.header[place][:60]}”" if table.header[place] else str(place + 1)
        written = zip(table.numbers, (_team_in(row[place]) for row in table.body), strict=True)
        first: dict[str, str] = {}  # spellings, so that "otters." is no second team
        by_row = {n: first.setdefault(key(team.rstrip(".")), team) for n, team in written if team}
        flaw = _flaw(label, {row: team for row, team in by_row.items() if row in guests}, guessed)
        if not flaw:
            usable = {row: team for row, team in by_row.items() if len(team) <= NAME_LIMIT}
            return TeamColumn(place, label, usable, guessed)
        if not guessed:
            raise BadInput("not_teams", flaw)
        remark = remark or flaw
    return TeamColumn(None, "", {}, guessed, remark)


def without(table: Table, places: list[int]) -> Table:
    """With those columns emptied, since a team's name can look like a person's."""
    body = [["" if at in places else cell for at, cell in enumerate(row)] for row in table.body]
    return table._replace(body=body)


def _names_teams(heading: str) -> bool:
    """As "Which team are you on?" does, and "Team captain" or "Team 2" does not."""
    rest, found = vocabulary.TEAM.subn(" ", plain(re.sub(r"\(.*\)|\[.*\]", "", heading[:120])))
    for words in (vocabulary.ABOUT_TEAM, vocabulary.NAME, vocabulary.FILLER):
        rest = words.sub(" ", rest)
    return bool(found) and not rest.strip()


def _team_in(cell: str) -> str:
    if re.fullmatch(r"[-–—_.?/ ]*", cell) or vocabulary.NO_TEAM.fullmatch(plain(cell)):
        return ""
    return cells.as_typed(cell)


def _flaw(label: str, by_row: dict[int, str], guessed: bool) -> str:
    different = set(map(key, by_row.values()))
    if len(different) > MOST_TEAMS:
        return _(
            "Column {label} cannot be teams: it has {values} different values, and an "
            "event has at most {most} teams.",
            label=label,
            values=languages.number(len(different)),
            most=MOST_TEAMS,
        )
    for row, team in by_row.items():
        if len(team) > NAME_LIMIT:
            return _(
                "Column {label} cannot be teams: row {row} has over {limit} characters.",
                label=label,
                row=row,
                limit=NAME_LIMIT,
            )
    answers = (
        vocabulary.YES.fullmatch(team) or vocabulary.NO.fullmatch(team) for team in different
    )
    if guessed and different and all(answers):
        return _("Column {label} made no teams: it holds only yes and no.", label=label)
    return ""
