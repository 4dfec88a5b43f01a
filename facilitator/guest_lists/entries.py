"""Turns a table's rows into names, and says why some are not guests."""

import re
from typing import NamedTuple

from facilitator.guest_lists import headers, numbering, vocabulary
from facilitator.guest_lists.formats import attendance, cells, logs
from facilitator.guest_lists.formats.table import Table, check_length
from facilitator.guest_lists.vocabulary import plain
from facilitator.languages import N_, _
from facilitator.text import NAME_LIMIT, fold

HEADINGS = N_("headings")
_SUMMARY = re.compile(r"(?i)\(?\d+ (rows?|records?|guests|people|attendees|participants)\b.*")
_CLASS = re.compile(r"(?<=\D) \d\d?[A-Za-z]{1,2}$")
_DECORATED = re.compile(r"#+\s.*|([*_=-])\1*\s?[^*_=]+\1+\W*|.*[:：]\W*")


class Entry(NamedTuple):
    row: int
    name: str
    reason: str  # why it is left out; empty for a guest


def too_long() -> str:
    return _("over {limit} characters", limit=NAME_LIMIT)


def list_entries(table: Table, guests: list[list[int]]) -> list[Entry]:
    """`guests` holds, for each guest in a row, the places of the parts of their name."""
    entries = [
        Entry(number, cells.name_in(next(filter(None, row))), _("above the headings"))
        for number, row in table.titles
    ]
    if not guests:
        return entries
    found: list[list[Entry]] = [[] for __ in guests]
    judge = _Judge(table, guests)
    for index in range(len(table.body)):
        for seat, entry in judge.entries_at(index):
            found[seat].append(entry)
        check_length(sum(map(len, found)))
    by_column = [entry for column in found for entry in column]
    if cells.is_group_label(table.header[guests[0][0]]):
        return entries + by_column  # a seating chart reads table by table
    return entries + sorted(by_column, key=lambda entry: entry.row)


class _Judge:
    """Goes down the rows in order, since titles and repeats depend on what came before."""

    def __init__(self, table: Table, guests: list[list[int]]) -> None:
        self.table, self.guests = table, guests
        self.absences = attendance.absences(table, guests)
        self.spare = headers.spare_parts(table.header, guests[0])
        firsts = cells.filled(table.body, guests[0][0])
        self.is_numbered = cells.mostly(cells.NUMBERING.match, firsts[:40]) or any(
            re.match(r"1[.)]", cell) for cell in firsts[:8]
        )
        counted = list(filter(re.compile(r"\d+ \D").match, firsts))
        counts_up = [cell.split()[0] for cell in counted[:2]] == ["1", "2"]
        self.has_bare_numbers = counts_up or len(set(counted)) > max(1, len(firsts) / 2)
        # A register copied from a PDF has the class after each name.
        self.has_classes = self.has_bare_numbers and cells.mostly(_CLASS.search, counted)
        self.after_numbers = numbering.names_after_numbers([r[guests[0][0]] for r in table.body])
        self.is_log = logs.is_call_log(table)
        self.seen: dict[tuple[str, frozenset[str]], int] = {}
        self.at_top = not any(table.header)
        self.section = ""  # the reason for all under a title such as "Waiting list"

    def entries_at(self, index: int) -> list[tuple[int, Entry]]:
        number, row = self.table.numbers[index], self.table.body[index]
        if self._is_header(row):
            self.section = "" if self._is_alike(row) else _("in another table")
            return [(0, Entry(number, next(filter(None, row)), _(HEADINGS)))]
        found = []
        for seat, parts in enumerate(self.guests):
            written = " ".join(row[place] for place in parts if row[place])
            if not written and seat == 0:
                parts = self.spare
                written = " ".join(row[place] for place in parts if row[place])
            if not written and (seat or any(row[p] for other in self.guests for p in other)):
                continue
            name = " ".join(filter(None, (self._name_in(index, place) for place in parts)))
            name, said_no = attendance.without_answer(name)
            reason = self._why_no_guest(index, written, name) or self._absence(index, seat, name)
            reason = reason or (_("not coming") if said_no else "")
            if not reason and len(name) > NAME_LIMIT:
                reason = too_long()
            reason = reason or self._repeat(number, row, name)
            self.at_top = self.at_top and bool(reason)
            found.append((seat, Entry(number, name, reason)))
        return found

    def _name_in(self, index: int, place: int) -> str:
        is_counted = place == self.guests[0][0] and index in self.after_numbers
        name = cells.name_in(
            self.after_numbers[index] if is_counted else self.table.body[index][place]
        )
        if self.has_bare_numbers and not is_counted:
            name = re.sub(r"^\d+( |$)", "", name)
        if self.has_classes:
            name = _CLASS.sub("", name)
        return cells.as_typed(name)

    def _is_header(self, row: list[str]) -> bool:
        if row == self.table.header:
            return True
        if sum(map(bool, row)) < 2 or any(cells.is_value(cell) for cell in row if cell):
            return False
        first = next(filter(None, row))
        meant = headers.meaning(first)
        return bool(meant and meant.preference <= headers.ANYONE and "name" in fold(first))

    def _is_alike(self, header: list[str]) -> bool:
        """Whether a later table keeps its names where the first does."""
        return all(fold(header[p]) == fold(self.table.header[p]) for p in self.guests[0])

    def _why_no_guest(self, index: int, written: str, name: str) -> str:
        row = self.table.body[index]
        total = rf"{vocabulary.TOTAL.pattern}(?: guests| attendees| people)?(?: \d.*)?"
        if re.fullmatch(total, plain(written.partition(":")[0])) or _SUMMARY.fullmatch(written):
            return _("a total")
        if cells.is_value(name) and re.fullmatch(total, plain(row[0])):
            return _("a total")
        if not name.strip("_.… "):
            if cells.EMAIL.search(written):
                return _("an email with no name")
            return _("an empty slot") if written else _("no name")
        if re.fullmatch(f"(?:{vocabulary.NOBODY.pattern} ?)+", plain(name)):
            return _("a placeholder")
        if re.fullmatch(r"[-=_*~:?]+|```\w*|https?:\S+|[1-9][\d\s/.:,-]*", written):
            return _("not a name")
        if vocabulary.PAGE.fullmatch(plain(written)):
            return _("a page number")
        if self._is_title(index, written, name):
            words = plain(name)
            is_declined = vocabulary.DECLINED.search(words) or vocabulary.RESERVES.match(words)
            self.section = _("under “{title}”", title=name.rstrip(":")[:40]) if is_declined else ""
            return _("a title")
        return ""

    def _is_title(self, index: int, written: str, name: str) -> bool:
        body, words = self.table.body, plain(name)
        if cells.is_group_label(name):
            return True
        if sum(map(bool, body[index])) > 1:
            return False  # a row with details is somebody's
        if index + 1 < len(body) and len(body[index]) > 1 and self._is_header(body[index + 1]):
            return index > 0 and body[index + 1] != self.table.header
        if cells.NUMBERING.match(written) or attendance.without_answer(written)[0] != written:
            return False
        if _DECORATED.fullmatch(written) or vocabulary.FOOTER.match(words):
            return True
        sections = vocabulary.DECLINED, vocabulary.RESERVES, vocabulary.SECTION
        if any(section.fullmatch(words) for section in sections):
            return True
        if cells.is_sentence(re.split(r" [-–(]", name)[0]):
            return True
        if not self.at_top:
            return False
        # "List" and "Night" are surnames too.
        has_title_word = vocabulary.TITLE.search(words) or vocabulary.NAME.search(words)
        is_surname = re.fullmatch(r"(?!guest|the|word|quiz|game)\w+ (list|night|game)", words)
        is_title = has_title_word and not (is_surname and cells.is_full_name(name))
        is_above_count = self.is_numbered and index not in self.after_numbers
        return bool(is_above_count or is_title or re.search(r"\b20\d\d\b|\d[:/]\d", name))

    def _absence(self, index: int, seat: int, name: str) -> str:
        remark = re.search(r"(?: [-–] |\()(.+)", name)
        if "❌" in name or (remark and vocabulary.DECLINED.search(plain(remark[1]))):
            return _("not coming")
        return self.section or self.absences[seat].get(index, "")

    def _repeat(self, number: int, row: list[str], name: str) -> str:
        """Two names on one email are two guests, and so are two Sams with no email."""
        emails = cells.emails_in(row)
        if not (emails or self.is_log):
            return ""
        if (key := (fold(name), emails)) in self.seen:
            if emails:
                return _("same name and email as row {row}", row=self.seen[key])
            return _("same name as row {row}", row=self.seen[key])
        self.seen[key] = number
        return ""
