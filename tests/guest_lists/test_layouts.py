"""Guest lists in the shapes that ticket sites, forms, registers and chats give them.

The samples are model-written.
"""

import pytest

from facilitator.guest_lists import roster
from facilitator.refusal import Refusal
from tests.support import guest_lists

A, B, C = ALL = ["Ines Carvalho", "Kofi Mensah", "Wen Halloran"]


def table(header, row, *more):
    """`row` once for each of ALL, with {first}, {last}, {name}, {email} and {n} filled in."""
    rows = [
        row.format(name=name, first=name.split()[0], last=name.split()[1], n=n, email=f"g{n}@a.org")
        for n, name in enumerate(ALL, 1)
    ]
    return "\n".join([header, *rows, *more])


def card(*lines):
    return "\r\n".join(["BEGIN:VCARD", *lines, "END:VCARD", ""])


READ_AS_ALL = {
    "eventbrite": table(
        "Order #,Order Date,First Name,Last Name,Email,Quantity,Ticket Type,Attendee Status",
        "10{n},2026-10-01 10:00,{first},{last},{email},1,General Admission,Attending",
        "104,2026-10-01 10:00,Bo,Gone,b@a.org,1,General Admission,Not Attending",
    ),
    "unassigned tickets": table(
        "Attendee first name,Attendee last name,Buyer first name,Buyer last name,Buyer email",
        "{first},{last},Pat,Payer,pat@a.org",
        "Info Requested,Info Requested,Pat,Payer,pat@a.org",
    ),
    "meetup": table(
        "Name\tUser ID\tTitle\tEvent Host\tRSVP\tGuests\tRSVPed on\tJoined Group on",
        "{name}\tuser {n}\t\tNo\tYes\t\tNovember 1, 2026\tMay 2, 2020",
        "Bo Gone\tuser 9\t\tNo\tNo\t\tNovember 1, 2026\tMay 2, 2020",
    ),
    "humanitix": table(
        "Event,Order id,First name,Last name,Buyer first name,Buyer last name,Email,Status",
        "Word Night,X{n}K,{first},{last},Pat,Payer,pat@a.org,complete",
        "Word Night,X9K,Bo,Gone,Pat,Payer,pat@a.org,cancelled",
    ),
    "doodle": table(
        'Poll "Word night",,\nhttps://doodle.example/p,,\n,November 2026,\n,Fri 6,Sat 7',
        "{name},OK,",
        "Count,3,0",
    ),
    "form with a question": table(
        "Timestamp,What should we call you?,Can you attend?",
        '1/1/2026 9:00,{name},"Yes, I\'ll be there"',
        '1/1/2026 9:00,Bo Gone,"Sorry, can\'t make it"',
    ),
    "form sent twice": table("Email Address,Your name", "{email},{name}", f"G1@a.org,{A}"),
    "badge question": table("Name as you want it on your badge,Team name", "{name},Red Foxes"),
    "badge beside name": table("First name,Last name,Badge name", "{first},{last},Ace {n}"),
    "emergency contact": table("Name,Emergency contact name", "{name},Pat Payer"),
    "photo consent": table("Name,Photo consent,Bringing a guest?", "{name},Declined,No"),
    "not checked in": table("Name,Checked in,Payment status", "{name},No,Pending"),
    "all only invited": table("Name,Status", "{name},Invited"),
    "refund flag": table("Name,Refunded", "{name},no", "Bo Gone,yes"),
    "register": table(
        "Class 7B register,,,,\nAutumn term,,,,\nNo.,Surname,Forename,Mon,Tue",
        "{n},{last},{first},/,/",
    ),
    "register with parents": table("Pupil,Parent name,Form", "{name},Pat {last},7B"),
    "middle name": table("First Name,Middle Name,Last Name", "{first},Jo,{last}"),
    "camel case": table("FirstName,LastName,EmailAddress", "{first},{last},{email}"),
    "french": table("Nom;Prénom;Présence", "{last};{first};Oui", "Gone;Bo;Non"),
    "french whole": table("Horodateur,Nom et prénom,Ville", "1/1/26,{name},Saint Malo"),
    "helloasso": table(
        "Nom participant;Prénom participant;Nom payeur;Prénom payeur;Statut de la commande",
        "{last};{first};Payer;Pat;Validé",
        "Gone;Bo;Payer;Pat;Remboursé",
    ),
    "italian": table("Cognome;Nome;Tavolo", "{last};{first};{n}"),
    "italian whole": table("Informazioni cronologiche,Nome e cognome", "1/1/26,{name}"),
    "portuguese": table("Nome,Sobrenome,E-mail", "{first},{last},{email}"),
    "portuguese question": table("Carimbo de data/hora,Qual é o seu nome?", "1/1/26,{name}"),
    "polish": table("Lp.;Imię;Nazwisko", "{n}.;{first};{last}"),
    "polish whole": table("Imię i nazwisko", "{name}"),
    "swedish": table("Förnamn;Efternamn;Kommer", "{first};{last};Ja", "Bo;Gone;Nej"),
    "russian": table("№;Фамилия;Имя", "{n};{last};{first}"),
    "russian whole": table("ФИО;Телефон", "{name};+7 900 000 00 0{n}"),
    "turkish": table("Adı Soyadı;Sınıf", "{name};7B"),
    "unknown language": table("Aeg,Osaleja,Postkast", "1.1.26,{name},{email}"),
    "unknown with a choice": table("Vārds uzvārds;Biļete;Skaits", "{name};Pilna Cena;1"),
    "one buyer repeated": table("Name,Issued to,Price", "Pat Payer,{name},5"),
    "buyer and unknown": table("Buyer name,Who is it for?", "Pat Payer,{name}"),
    "no header": table("", "{n}\t{name}\t{email}\tGuest"),
    "no header but a ticket type": table("", "{name},Guest,{email}"),
    "name and email": table("", "{name} - {email}"),
    "email in brackets": table("Name", "{name} ({email})"),
    "phone numbers": table("", "{name} +44 7700 90012{n}"),
    "recipients": f'To: "{A}" <a@a.org>, {B} <b@a.org>, x@a.org, {C} <c@a.org>',
    "one line": f"{A}, {B} and {C}",
    "semicolons": f"{A}; {B}; {C};",
    "chat": table("Friday at Jo's, 7pm\nWho's in?", "{n}- {name}", "4-", "Waitlist:", "1. Bo Gone"),
    "chat without dots": table("Word night!", "{n} {name}", "4"),
    "chat with keycaps": table("🎉 Sign up 🎉", "{n}\ufe0f\u20e3 {name}"),
    "tight numbers": table("", "{n}.{name}"),
    "checklist": table("# Party", "- [x] {name}"),
    "markdown": table("| Name | Table |\n|---|---|", "| {name} | {n} |"),
    "sections": f"Bride's side:\n{A}\n{B}\n\nGroom's side:\n{C}\n\nCan't come\nBo Gone",
    "remark": f"{A} +1\n{B}\nBo Gone (can't come)\n{C}\nTBC",
    "tables in lines": f"Table 1: {A}, {B}\nTable 2: {C}",
    "tables in french": f"Table n°1\n{A}\n{B}\nTable 2 - Les amis\n{C}",
    "seating chart": f"Seating plan,,\nSeat,Top table,Table 2\n1,{A},{C}\n2,{B},",
    "table beside name": table("", "Table {n},{name}"),
    "plus one": f"Name,Plus one,Meal\n{A},{B},Fish\n{C},,Fish",
    "plus one or not": table("Name,Plus one", "{name},No"),
    "pairs": f"Team,Player 1,Player 2\nOwls,{A},{B}\nElks,{C},",
    "couple with one email": table("Name,Email", "{name},home@a.org"),
    "guest count": table("Household,Name,Guests", "The {last}s,{name},2"),
    "cards": card("VERSION:4.0", f"FN:{A}")
    + card("VERSION:3.0", "N:Mensah;Kofi;;;")
    + card("VERSION:2.1", "FN;ENCODING=QUOTED-PRINTABLE:Wen=20Hallo=", "ran", "TEL;CELL:1"),
    "call log": table(
        "Name,Event,At", "{name},Joined,7:0{n}", f"{A},Left,7:10", f"{A},Joined,7:12"
    ),
    "untimed call log": table("Full Name,User Action", "{name},Joined before", f"{B},Left"),
    "german call log": table("Name;Aktion", "{name};Beigetreten", f"{A};Verlassen"),
    "rejoining only": table("", "19:0{n},{name},joined", f"19:30,{A},rejoined"),
    "uneven numbers": f"1. {A}\n2 {B}\n3) {C}",
    "a bare first number": f"Quiz on Friday\n1 {A}\n2. {B}\n3. {C}\n4",
    "no first number": f"{A}\n2. {B}\n3 {C}",
    "skipped and repeated numbers": f"7.- {A}\n9{B}\nNo. 9 — {C}",
    "numbers before commas": f"1. {A}\n2, {B}\n3, {C}",
    "numbers before tabs": f"1) {A}\n2\t{B}\n3.\t{C}",
    "uneven numbers in a line": f"1. {A} 2 {B} 3) {C}",
    "lower-case headings": table("guest_name,rsvp", "{name},accepted", "Bo Gone,declined"),
    "title over unknown headings": table("Guests\nAeg,Osaleja,Arv", "1.1.26,{name},2"),
    "cannot go": table("Name,Status", "{name},Going", "Bo Gone,Can't Go"),
    "display name": table("username,fullname,displayname", "u{n},{name},{first}"),
    "parts after a dash": table("Name - First Name,Name - Last Name", "{first},{last}"),
    "parts in brackets": table("Name (First),Name (Last)", "{first},{last}"),
    "section and footer": table("Name,Email\nFamily,", "{name},{email}", "Exported by Pat,"),
    "ticks": table("Smith Family Reunion", "{name} ✅", "Bo Gone ❌"),
    "german title": table("Gästeliste Sommerfest", "{name}"),
}


@pytest.mark.parametrize("layout", READ_AS_ALL)
def test_a_layout_gives_its_guests_and_nothing_else(layout):
    assert guest_lists.read(READ_AS_ALL[layout].encode()).names == ALL


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("姓,名,メール\n山田,太郎,a@a.org\n佐藤,花子,b@a.org", ["山田 太郎", "佐藤 花子"]),
        ("タイムスタンプ,お名前,出欠\n1/1/26,山田太郎,出席\n1/1/26,佐藤花子,欠席", ["山田太郎"]),
        ("氏名,フリガナ,会社名\n山田太郎,ヤマダタロウ,青空商事", ["山田太郎"]),
        ("Nombre;Primer apellido;Segundo apellido\nAna María;Gil;Ruiz", ["Ana María Gil Ruiz"]),
        ("Nombre;Apellido 1;Apellido 2\nAna;Gil;Ruiz", ["Ana Gil Ruiz"]),
        ("Name\nMensah, Kofi\nCarvalho, Ines", ["Mensah, Kofi", "Carvalho, Ines"]),
        ('"Student (Last, First)",ID\n"Mensah, Kofi",1', ["Mensah, Kofi"]),
        ("Mensah, Kofi <k@a.org>; Gil, Ana <a@a.org>", ["Mensah, Kofi", "Gil, Ana"]),
        ("Name,Email\nSam,a@a.org\nSam,b@a.org\nSam,", ["Sam"] * 3),
        ("Name,Email,Status\nSam,a@a.org,Refunded\nSam,a@a.org,Paid", ["Sam"]),
        (f"{A}, {B}, {C}\nBo Gil, Cy Dee\nEd", [*ALL, "Bo Gil", "Cy Dee", "Ed"]),
        ("Name,Status\nAnn,Non-member\nBo,No reply\nCy,No thanks", ["Ann", "Bo"]),
        ("1. Ann\n2. Bo\n50 Cent", ["Ann", "Bo", "50 Cent"]),
        ("1 Ann\n2. 50 Cent\n3 Bo", ["Ann", "50 Cent", "Bo"]),
        ("Name,Status\nSam,Joined\nSam,Joined", ["Sam", "Sam"]),
        (
            "Name,Action\n50 Cent,Joined\n50 Cent,Left\nBo,Joined\nCy,Joined\nDi,Joined",
            ["50 Cent", "Bo", "Cy", "Di"],
        ),
        ("Name,Hand\nSam,Left\nSam,Left\nBo,Right", ["Sam", "Sam", "Bo"]),
        ("Ann, Bo, Cy", ["Ann", "Bo", "Cy"]),
    ],
)
def test_names_in_other_forms(text, names):
    assert guest_lists.read(text.encode()).names == names


@pytest.mark.parametrize(
    "names",
    [
        ["Anna List", "50 Cent", "007", "R2-D2", "🦊", "No", "Count Basie", "X"],
        ["Ann Lee", "Nimi", "Ime", "Player 2", "Mary-Jo de la Vega y del Río", "ann van der berg"],
        ["Ann", "Ad", "Bo"],
        ["Player 1", "Player 2", "Player 3"],
        ["Guest 1", "Guest 2", "Ann"],
        ["Hugo Bord", "Lea Mesa", "Max Frei", "Jo Rowe"],
    ],
)
def test_odd_names_are_still_names(names):
    assert guest_lists.read("\n".join(names).encode()).names == names


@pytest.mark.parametrize(
    "text",
    [
        table("Eesnimi,Perenimi,Arv", "{first},{last},1"),
        table("Eesnimi,Surname", "{first},{last}"),
        table("Osaleja,Maksja,Arv", "{name},Pat {last},1"),
        table("Osaleja,Toit", "{name},kala"),
        table("", "{last}, {first}"),
        f"Your name,Guest's name\n{A},{B}\n{C},",
        f"Name,Guest\n{A},{B}\n{C},",
        f"Table 1,{A},{B}\nTable 2,{C},",
        table("Name,Seat for", "Pat Payer,{name}"),
        "Product,Count\nApples,2\nPears,1",
    ],
)
def test_doubt_is_a_refusal_that_lists_the_columns(text):
    with pytest.raises(Refusal, match="The columns are 1 “") as caught:
        guest_lists.read(text.encode())
    assert caught.value.code == "ambiguous_roster"
    assert len(roster.examine(text.encode(), roster.Choices()).first_rows) > 1


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (table("Eesnimi,Perenimi,Arv", "{first},{last},1"), ["1", "2"]),
        (table("Perenimi,Eesnimi", "{last},{first}"), ["eesnimi", "perenimi"]),
        (table("Surname,Forename,Table", "{last},{first},2"), ["1", "2"]),
        (table("Osaleja,Toit", "{name},kala"), ["1"]),
        (table("", "{last}, {first}"), ["2", "1"]),
        (f"Your name,Guest's name\n{A},{B}\n{C},", ["1", "2"]),
        (f"Table 1,{A},{B}\nTable 2,{C},", ["2", "3"]),
    ],
)
def test_chosen_columns_give_the_names_without_the_heading(text, columns):
    assert guest_lists.read(text.encode(), columns).names == ALL


@pytest.mark.parametrize(
    "field",
    [
        b"TEL;X-CUSTOM(CHARSET=UTF-8,ENCODING=QUOTED-PRINTABLE,=48=75=74):1",
        b"EMAIL;X-CUSTOM(CHARSET=UTF-8,ENCODING=QUOTED-PRINTABLE,=48=75=74):z@a.org",
        b"PROFILE:VCard\r\nPROFILE:other",
        b"PHOTO;ENCODING=BASE64;JPEG:/9j/4\r\nAAQ\r\n\r\n",
        b"PHOTO:\xff\xd8\x00\x01\x02",
        b"NOTE:caf\xe9\r\nand a second line",
        b"NOTE;CHARSET=none;ENCODING=QUOTED-PRINTABLE:=FF=",
        b"N;CHARSET=none;ENCODING=QUOTED-PRINTABLE:=FF",
        b"AGENT:\r\nBEGIN:VCARD\r\nFN:Her Assistant\r\nEND:VCARD",
    ],
)
def test_no_other_field_refuses_or_changes_contact_cards(field):
    cards = card("VERSION:2.1", "?", "FN:Zoë Smith", "?") + card("FN:", "N:Mensah;Kofi")
    assert guest_lists.read(cards.encode().replace(b"?", field)).names == ["Zoë Smith", B]


def test_a_damaged_name_says_which_card_it_is_on():
    cards = card(f"FN:{A}") + card("FN;ENCODING=QUOTED-PRINTABLE:=FF")
    with pytest.raises(Refusal, match="card 2"):
        guest_lists.read(cards.encode())


def test_columns_are_joined_or_kept_apart_on_request():
    assert guest_lists.read(b"Ann,Bo\nCy,Di", ["1", "2"], join=False).names == [
        "Ann",
        "Bo",
        "Cy",
        "Di",
    ]
    assert guest_lists.read(b"Ana Luz,Gil Ruiz", ["1", "2"], join=True).names == [
        "Ana Luz Gil Ruiz"
    ]


def test_each_row_left_out_has_its_number_and_reason():
    text = "Party\nName,Email,RSVP\nAnn,a@a.org,Yes\nBo,b@a.org,No\nAnn,a@a.org,Yes\n,c@a.org,Yes"
    assert roster.examine(text.encode(), roster.Choices()).entries == [
        (1, "Party", "above the headings"),
        (3, "Ann", ""),
        (4, "Bo", "RSVP: No"),
        (5, "Ann", "same name and email as row 3"),
        (6, "", "no name"),
    ]
