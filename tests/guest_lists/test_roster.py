import csv
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from facilitator.guest_lists import roster
from facilitator.guest_lists.formats import extent
from facilitator.refusal import Refusal
from tests.support import guest_lists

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
        guest_lists.read(data, column)
    return caught.value.message


@pytest.mark.parametrize(
    "encoding",
    ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "mac_roman"],
)
def test_any_common_encoding(encoding):
    text = "Name;Ticket\r\nZoë Smith;1\r\nJürgen Müller;2\r\n"
    assert guest_lists.read(text.encode(encoding)).names == PAIR


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Дмитрий Иванов", "Ольга Петрова", "Сергей Смирнов"], "cp1251"),
        (["Anaïs Lemaître", "Irène Côté"], "cp1252"),
        (["Łukasz Wałęsa", "Grażyna Śliwa", "Józef Bąk"], "cp1250"),
        (["Jiří Dvořák", "Růžena Černá", "Tomáš Němec"], "cp1250"),
        (["Gülşen Aydın", "Oğuz Kılıç", "İpek Şen"], "cp1254"),
        (["Rūta Žukauskienė", "Kęstutis Šimkus"], "cp1257"),
    ],
)
def test_other_alphabets_in_old_encodings(names, encoding):
    assert guest_lists.read("\n".join(names).encode(encoding)).names == names


@pytest.mark.parametrize("names", ["黄 建华,刘 芳,赵 伟,黄 磊", "陈 敏,李 平,曹 丽华,郭 萍"])
def test_chinese_names_that_pass_for_korean_are_asked_about(names):
    data = "\r\n".join(["Name", *names.split(",")]).encode("gb18030")
    assert "more than one way" in complaint(data)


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
    assert guest_lists.read(text.encode()).names == PAIR


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_a_comma_or_an_odd_name_in_pasted_lines_is_kept(heading):
    names = ["Sam", "Pat O'Neil, Jr.", "Sam", "Total Recall", "Guest", 'Dwayne "Rock" J', "Nome"]
    assert guest_lists.read((heading + "\n".join(names)).encode()).names == names


def test_a_workbook_with_a_title_and_a_second_sheet():
    rows = [
        ["Winter party"],
        [],
        [None, "First name", "Surname"],
        [None, "Zoë", "Smith"],
        [],
        [7, "Jürgen", "Müller"],
    ]
    assert guest_lists.read(workbook(Notes=[["Bring tape"]], Guests=rows)).names == PAIR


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
        (b"First name,Last name,Email\n", "no names"),
        (b"%PDF-1.7", "not a workbook"),
        (b"PK\x03\x04 broken", "not a workbook"),
        (b"BEGIN:VCARD\nFN:Ann", "cards are damaged"),
        (workbook(A=[["Name"], ["Ann"]], B=[["Name"], ["Bo"]]), "“A” and “B”"),
        (b"Ann\n" * 6000, "5,000"),
        (b" " * (roster.LIMIT + 1), "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unclear_list_is_refused_with_its_cause(data, cause):
    assert cause in complaint(data)


def test_naming_the_column_settles_it():
    assert guest_lists.read(b"Wer,Anzahl\nAnn,2", "wer").names == ["Ann"]
    assert guest_lists.read(b"Smith,Ann\nJones,Bo", "2").names == ["Ann", "Bo"]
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


@seed(1)
@given(
    names,
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8-sig", "utf-16", "cp1252"]),
    st.integers(0, 2),
)
def test_what_a_spreadsheet_writes_is_read_back(names, separator, encoding, place):
    text = StringIO()
    for first, name in [("Email", "Name"), *((f"{n}@a.org", x) for n, x in enumerate(names))]:
        row = [first, first]
        row.insert(place, name)
        csv.writer(text, delimiter=separator).writerow(row)
    named = encoding if encoding == "cp1252" else None  # too few letters to guess from
    assert guest_lists.read(text.getvalue().encode(encoding), encoding=named).names == names


@seed(2)
@given(st.binary(max_size=200) | st.text('Name,;"\n\t é', max_size=40).map(str.encode))
def test_any_bytes_give_names_or_a_refusal(data):
    try:
        assert all(0 < len(name) <= 60 for name in guest_lists.read(data).names)
    except Refusal as refusal:
        assert refusal.message


@seed(3)
@given(
    st.lists(st.from_regex(r"[B-F][xzë]{2,6} [B-F][xzé]{2,6}", fullmatch=True), min_size=1),
    st.sampled_from(["{}", "{n}. {}", "{n}) {}", "{n} - {}", "• {}", "({n}) {}"]),
    st.sampled_from(["", " <g{n}@a.org>", " <g{n}@a.org>;", " (g{n}@a.org)", " - g{n}@a.org"]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_numbering_and_emails_never_reach_a_name(names, before, after, newline):
    text = newline.join((before + after).format(name, n=n) for n, name in enumerate(names, 1))
    assert guest_lists.read(text.encode()).names == names


CELLS = ["", "Name", "Vorname", "Guest", "Table 1", "RSVP", "No", "Ann Lee", "Bo", "2", "a@a.org"]


@seed(4)
@given(
    st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=6),
    st.lists(st.sampled_from(["1", "2", "Name"]), max_size=2),
)
def test_any_table_gives_names_without_emails_or_a_refusal(rows, columns):
    try:
        found = guest_lists.read("\n".join(map(",".join, rows)).encode(), columns)
    except Refusal as refusal:
        assert refusal.message
    else:
        assert all(name and "@" not in name for name in found.names)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (PAIR, "cp850"),
        (["Łukasz Wałęsa", "Małgorzata"], "cp1250"),
        (["Γιώργος Νικολάου"], "cp1253"),
        (["Ayşe Yılmaz"], "cp1254"),
    ],
)
def test_an_encoding_can_be_named(names, encoding):
    assert guest_lists.read("\n".join(names).encode(encoding), encoding=encoding).names == names


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("klingon", "no encoding"), ("hex", "no encoding"), ("utf-8", "not all")],
)
def test_a_wrong_encoding_is_refused(encoding, cause):
    with pytest.raises(Refusal, match=cause):
        guest_lists.read("José".encode("cp1252"), encoding=encoding)


def test_other_readings_are_offered_only_where_the_names_differ():
    def readings(text):
        return roster.examine(text.encode("cp1250"), roster.Choices()).readings

    best, *others = readings("Name\nAnn Lee\nPaweł Wałach")
    assert best.names == ["Paweł Wałach"] and len(others) == 2
    assert not readings("Name,Town\nAnn Lee,Łódź\nBo Gil,Wrocław")


def test_a_lone_western_name_stays_western():
    assert guest_lists.read("José".encode("cp1252")).names == ["José"]


def test_naming_the_sheet_settles_it():
    book = workbook(A=[["Name"], ["Ann"]], B=[["Name"], ["Bo"]])
    assert guest_lists.read(book, sheet="B").names == ["Bo"]
    with pytest.raises(Refusal, match="no sheet “C”"):
        guest_lists.read(book, sheet="C")


def ods(*rows):
    """Each row is how often it repeats, the empty cells that start it, and its text."""
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = ""
    for copies, gap, text in rows:
        content += f'<table:table-row table:number-rows-repeated="{copies}">'
        if gap:
            content += f'<table:table-cell table:number-columns-repeated="{gap}"/>'
        if text:
            content += '<table:table-cell office:value-type="string">'
            content += f"<text:p>{text}</text:p></table:table-cell>"
        content += "</table:table-row>"
    saved = BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {names}><office:body><office:spreadsheet>"
            f'<table:table table:name="Guests">{content}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return saved.getvalue()


def sparse_sheets():
    book, saved = openpyxl.Workbook(), BytesIO()
    for _ in range(8):
        sheet = book.create_sheet()
        sheet["A1"] = "Name"
        sheet.cell(4_000, 400, "stray")
    book.save(saved)
    return saved.getvalue()


def test_the_empty_rows_that_end_an_ods_cost_nothing():
    assert guest_lists.read(ods((1, 0, "Name"), (1, 0, "Ann"), (1_048_000, 1024, ""))).names == [
        "Ann"
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (ods((1, 0, "Name"), (29_998, 1, ""), (1, 999, "stray")), "far out"),
        (ods((100_000, 0, "x" * 30_000)), "50 MB"),
        (sparse_sheets(), "far out"),
    ],
    ids=["far cell", "repeated text", "many sheets"],
)
def test_a_small_workbook_that_would_fill_the_memory_is_never_opened(data, cause):
    with pytest.raises(Refusal, match=cause):
        extent.check_archive(ZipFile(BytesIO(data)))
    assert cause in complaint(data)
