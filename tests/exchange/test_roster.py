import csv
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.exchange import roster
from facilitator.refusal import Refusal

PAIR = ["Zoë Smith", "Jürgen Müller"]


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def complaint(data, column=None):
    with pytest.raises(Refusal) as caught:
        roster.read(data, column)
    return caught.value.message


@pytest.mark.parametrize(
    "encoding",
    ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "mac_roman", "cp850"],
)
def test_any_common_encoding(encoding):
    text = "Name;Ticket\r\nZoë Smith;1\r\nJürgen Müller;2\r\n"
    assert roster.read(text.encode(encoding)).names == PAIR


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Łukasz Wałęsa", "Małgorzata"], "cp1250"),
        (["Дмитрий Иванов", "Ольга Петрова", "Сергей Смирнов"], "cp1251"),
        (["Seán O’Brien", "Émile Ångström", "François"], "cp1252"),
    ],
)
def test_other_alphabets_in_old_encodings(names, encoding):
    assert roster.read("\n".join(names).encode(encoding)).names == names


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Smith\n\n  Jürgen   Müller  ",
        "Guest list\n1. Zoë Smith\r2. Jürgen Müller\r",
        "```\nName\nZoe\u0308 Smith\nJürgen Müller\n```",
        "Guests\nWinter party, 2026\n\nEmail,Full name\nz@example.org,Zoë "
        "Smith\n,\nj@example.org,Jürgen Müller",
        "sep=;\nVorname;Name\nZoë;Smith\nJürgen;Müller\nTotal: 2;",
        "Last Name\tFirst Name\tType\nSmith\tZoë\tGuest\nMüller\tJürgen\tGuest",
        "Buyer Name,Attendee First Name,Attendee Last Name,Event "
        "Name\nPat,Zoë,Smith,X\nPat,Jürgen,Müller,X",
        "Order,Name\n# 1,Zoë Smith\n# 2,Jürgen Müller\nTotal,2",
        "1,Zoë Smith,z@example.org\n2,Jürgen Müller,j@example.org",
        'Name,Note\nZoë Smith,"two\nlines"\nName,Note\nJürgen Müller,',
    ],
)
def test_lists_as_people_save_them(text):
    assert roster.read(text.encode()).names == PAIR


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_a_comma_or_an_odd_name_in_pasted_lines_is_kept(heading):
    names = ["Sam", "Pat O'Neil, Jr.", "Sam", "Total Recall", "Guest", 'Dwayne "Rock" J', "Nome"]
    assert roster.read((heading + "\n".join(names)).encode()).names == names


def test_a_workbook_with_a_title_and_a_second_sheet():
    rows = [
        ["Winter party"],
        [],
        [None, "First name", "Surname"],
        [None, "Zoë", "Smith"],
        [],
        [7, "Jürgen", "Müller"],
    ]
    assert roster.read(workbook(Notes=[["Bring tape"]], Guests=rows)).names == PAIR


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Smith,Ann\nJones,Bo", "which column"),
        (b"Wer,Anzahl\nAnn,2\nBo,1", "which column"),
        (b"Name,Full name\nAnn,Bo", "Both “Name”"),
        (b"Name,Age\nSmith, Ann,30", "Row 2 has more values"),
        (b'Name\n"Ann\nBo\nCy', "line 2: a quotation mark"),
        (b"Name\nAnn\n" + b"x" * 61, "Row 3"),
        (b"Name\n", "no names"),
        (b"%PDF-1.7", "not a workbook"),
        (b"PK\x03\x04 broken", "not a workbook"),
        ("Zoë\n".encode() + "Jürgen".encode("cp1252"), "mixes UTF-8"),
        (workbook(A=[["Name"], ["Ann"]], B=[["Name"], ["Bo"]]), "“A” and “B”"),
        (b"Ann\n" * 6000, "5,000"),
        (b" " * (roster.LIMIT + 1), "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unclear_list_is_refused_with_its_cause(data, cause):
    assert cause in complaint(data)


def test_naming_the_column_settles_it():
    assert roster.read(b"Wer,Anzahl\nAnn,2", "wer").names == ["Ann"]
    assert roster.read(b"Smith,Ann\nJones,Bo", "2").names == ["Ann", "Bo"]
    assert "no column" in complaint(b"Name\nAnn", "9")


def test_a_workbook_is_bounded_once_unpacked():
    bomb = BytesIO()
    with ZipFile(bomb, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 60_000_000)
    assert "50 MB" in complaint(bomb.getvalue())
    book, sparse = openpyxl.Workbook(), BytesIO()
    book.active["A1"], book.active["XFD1000000"] = "Name", "stray"
    book.save(sparse)
    assert "far out" in complaint(sparse.getvalue())


names = st.lists(
    st.from_regex(r"[B-F][xyzëü]{1,6}([ ,;'\"-]{1}[B-F][xyzé]{1,6})?", fullmatch=True), min_size=1
)


@given(
    names,
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8-sig", "utf-16", "cp1252"]),
    st.integers(0, 2),
)
def test_what_a_spreadsheet_writes_is_read_back(names, separator, encoding, place):
    text = StringIO()
    for first, name in [("Email", "Name"), *(("a@example.org", name) for name in names)]:
        row = [first, first]
        row.insert(place, name)
        csv.writer(text, delimiter=separator).writerow(row)
    assert roster.read(text.getvalue().encode(encoding)).names == names


@given(st.binary(max_size=200) | st.text('Name,;"\n\t é', max_size=40).map(str.encode))
def test_any_bytes_give_names_or_a_refusal(data):
    try:
        assert all(0 < len(name) <= 60 for name in roster.read(data).names)
    except Refusal as refusal:
        assert refusal.message
