"""Reads the names from a guest list: pasted lines, CSV, TSV, vCards or a workbook."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from facilitator.guest_lists import layout, team_column
from facilitator.guest_lists.entries import HEADINGS, Entry, list_entries, too_long
from facilitator.guest_lists.formats import (
    attendance,
    cells,
    contacts,
    decoding,
    logs,
    splitting,
    workbook,
)
from facilitator.guest_lists.formats.table import Rows, Table, arrange, header_at, tidy_rows
from facilitator.languages import _
from facilitator.refusal import BadInput, Refusal, TooLarge
from facilitator.text import NAME_LIMIT, counted

LIMIT = 5 * 1024**2
FILE_LIMIT = 10 * LIMIT  # contact cards may be mostly photos, which do not count
_SHOWN_ROWS = 4
# The code of a doubt that is only a remark: most such columns ask something else.
UNREAD_ANSWERS = "unread_answers"


class Roster(NamedTuple):
    names: list[str]
    source: str  # how it was read, for the preview


class Choices(NamedTuple):
    """What the organiser has said. The rest is guessed."""

    columns: Sequence[str] = ()  # headings or numbers
    encoding: str | None = None
    sheet: str | None = None
    join: bool | None = None  # whether the columns are parts of one name
    team_column: str | None = None  # a heading or number, or "none"


class Reading(NamedTuple):
    """All that the organiser needs to check the guess, and to correct it."""

    entries: list[Entry]
    source: str
    doubt: BadInput | None
    header: list[str]
    first_rows: list[list[str]]
    guests: list[list[int]]  # for each guest in a row, the places of their name's parts
    encoding: str | None
    sheet: str | None
    sheets: list[str]
    teams: team_column.TeamColumn
    readings: Sequence[decoding.Spelling] = ()  # if other encodings would give other names

    @property
    def team_names(self) -> list[str]:
        """One for each of the roster's names, and empty where the list gives none."""
        return [self.teams.of(entry) for entry in self.entries if not entry.reason]

    @property
    def kept(self) -> list[str]:
        """What would be stored. Until a column is chosen, that may be any cell."""
        if not self.guests:
            return [cell for row in self.first_rows for cell in row if cell]
        names = [entry.name for entry in self.entries if not entry.reason]
        return names + list(dict.fromkeys(filter(None, self.team_names)))

    def roster(self) -> Roster:
        """For when nobody is looking, so a doubt about the names is a refusal."""
        if self.doubt and self.doubt.code != UNREAD_ANSWERS:
            raise self.doubt
        names = [entry.name for entry in self.entries if not entry.reason]
        if not names:
            said = [_("That guest list has no names in it.")]
            said += [
                _("Row {row} is left out: {why}.", row=e.row, why=e.reason)
                for e in self.entries[-1:]
            ]
            raise BadInput("empty_roster", " ".join(said))
        return Roster(names, self.source)


def examine(data: bytes, choices: Choices) -> Reading:
    if len(data) > FILE_LIMIT or len(data := contacts.trimmed(data)) > LIMIT:
        raise TooLarge("too_large", _("That guest list is over the limit of 5 MB."))
    if choices.encoding or workbook.is_workbook(data):
        return _examine(data, choices)
    best, *others = decoding.guesses(data)
    reading = _examine(data, choices._replace(encoding=best.encoding))
    kept = {best: reading.kept}
    for guess in others:
        with suppress(Refusal):  # read that way, it is no guest list
            kept[guess] = _examine(data, choices._replace(encoding=guess.encoding)).kept
    found = decoding.differing(kept)
    unsure = decoding.doubt(found) if reading.guests else None
    return reading._replace(readings=found, doubt=unsure or reading.doubt)


def _examine(data: bytes, choices: Choices) -> Reading:
    """Text comes with its encoding."""
    columns = [column.strip() for column in choices.columns if column.strip()]
    sheets: dict[str, Rows] = {}
    encoding = sheet = doubt = None
    if workbook.is_workbook(data):
        for name, grid in workbook.read_sheets(data).items():
            if rows := tidy_rows(enumerate(grid, 1)):
                sheets[name] = rows
        sheet, doubt = _choose_sheet(sheets, choices.sheet, columns)
        rows, origin = sheets.get(sheet, []), f"sheet “{sheet}”"
    else:
        assert choices.encoding
        text, encoding = decoding.decode(data, choices.encoding), choices.encoding
        if contacts.is_vcard(text):
            rows = tidy_rows(contacts.read_cards(text))
        elif logs.is_chat(text):
            rows = tidy_rows(logs.read_senders(text))
        else:
            rows = splitting.split(text, columns)
        origin = "plain text" if text.isascii() else encoding
    if not rows:
        raise BadInput("empty_roster", _("That guest list has no names in it."))

    table = arrange(rows, columns)
    places = layout.places_of(table, columns)
    chosen_teams = (choices.team_column or "").strip()
    team_places = team_column.candidates(table, chosen_teams)
    try:
        places = places or _guess(table, team_places)
    except BadInput as unsure:
        advice = " ".join([unsure.message, _("Choose one or more."), layout.describe(table)])
        doubt = doubt or BadInput(unsure.code, advice)
    guests = layout.guests_in_a_row(table, places, choices.join) if places else []
    entries = list_entries(table, guests)
    if columns:
        entries = _without_heading(table, entries)
    team_places = [place for place in team_places if chosen_teams or place not in places]
    return Reading(
        entries=entries,
        source=f"{_how_it_was_read(table, guests, entries)} ({origin})",
        doubt=doubt or _flaw(table, entries) or _unread_answers(table, guests),
        header=table.header,
        first_rows=table.body[:_SHOWN_ROWS],
        guests=guests,
        encoding=encoding,
        sheet=sheet,
        sheets=list(sheets),
        teams=team_column.read(table, team_places, entries, guessed=not chosen_teams),
    )


def _guess(table: Table, team_places: list[int]) -> list[int]:
    try:
        return layout.guess(table)
    except BadInput:
        if not team_places:
            raise
        return layout.guess(team_column.without(table, team_places))


def _choose_sheet(
    sheets: dict[str, Rows], wanted: str | None, columns: list[str]
) -> tuple[str, BadInput | None]:
    if wanted:
        if wanted not in sheets:
            raise BadInput(
                "unknown_choice",
                _(
                    "That workbook has no sheet “{wanted}”. It has {listed}.",
                    wanted=wanted,
                    listed=_listed(list(sheets)),
                ),
            )
        return wanted, None
    headed = [name for name, rows in sheets.items() if header_at(rows, columns) is not None]
    options = headed or list(sheets) or [""]
    if len(options) == 1:
        return options[0], None
    return options[0], BadInput(
        "ambiguous_roster",
        _(
            "The sheets {listed} could each be the guest list. Choose a sheet.",
            listed=_listed(options),
        ),
    )


def _without_heading(table: Table, entries: list[Entry]) -> list[Entry]:
    """In a table of words alone, a heading shows only by being unlike the full names below it."""
    if any(table.header) or len(table.header) == 1 or len(entries) < 3:
        return entries
    first, *rest = entries
    if cells.is_full_name(first.name) or not all(cells.is_full_name(e.name) for e in rest[:20]):
        return entries
    return [first._replace(reason=first.reason or _(HEADINGS)), *rest]


def _flaw(table: Table, entries: list[Entry]) -> BadInput | None:
    overflowing = set(table.overflowing)
    for row, name, reason in entries:
        if row in overflowing and not reason:
            return BadInput(
                "ambiguous_roster",
                _(
                    "Row {row} has more values than the header has columns. If a name holds a "
                    "comma, put it in quotation marks.",
                    row=row,
                ),
            )
        if reason == too_long():
            return BadInput(
                "long_name",
                _(
                    "Row {row}: “{name}…” is over {limit} characters. Shorten it.",
                    row=row,
                    name=name[:30],
                    limit=NAME_LIMIT,
                ),
            )
    return None


def _unread_answers(table: Table, guests: list[list[int]]) -> BadInput | None:
    places = attendance.unread_answers(table, guests)
    if not places:
        return None
    labels = _listed(
        [table.header[place][:60] or _("Column {number}", number=place + 1) for place in places[:3]]
    )
    return BadInput(
        "unread_answers",
        _(
            "Nobody was left out for a no under {labels}. A column headed “RSVP” would count.",
            labels=labels,
        ),
    )


def _how_it_was_read(table: Table, guests: list[list[int]], entries: list[Entry]) -> str:
    """For the command line, so always in English."""
    labels = [f"“{name}”" if name else f"{at}" for at, name in enumerate(table.header, 1)]
    used = ", then ".join(" and ".join(labels[place] for place in parts) for parts in guests)
    how = "one name a line" if table.header == [""] else f"column {used or 'not chosen'}"
    if left_out := sum(bool(entry.reason) for entry in entries):
        return f"{how}, leaving out {counted(left_out, 'row')}"
    return how


def _listed(names: list[str]) -> str:
    return _(" and ").join(f"“{name}”" for name in names)
