"""Letter Jam tables, set up through the API."""

from facilitator.event import read_event


def seated(served, *names):
    phones = [served.guest() for _ in names]
    code = phones[0].do("POST /api/jam/tables", name=names[0], length=5)["code"]
    for phone, name in zip(phones[1:], names[1:], strict=True):
        phone.do(f"POST /api/jam/tables/{code}/seats", name=name)
    return code, phones


def in_play(served, names=("Ann", "Bo", "Cy")):
    code, phones = seated(served, *names)
    path = f"/api/jam/tables/{code}"
    phones[0].do(f"POST {path}/moves", move="deal")
    for phone in phones:
        phone.do(f"POST {path}/moves", move="pass-word", **phone.do(f"GET {path}/suggestion"))
    return code, phones, f"POST {path}/moves"


def pass_word(phone, code):
    path = f"/api/jam/tables/{code}"
    phone.do(f"POST {path}/moves", move="pass-word", **phone.do(f"GET {path}/suggestion"))


def lay_out(served, code, phones, wild=""):
    """Each spells the word that they were passed. The first adds any `wild`, which spoils it."""
    table, moves = read_event(served.event).jam.tables[code], f"POST /api/jam/tables/{code}/moves"
    for phone in phones if table.stage == "clues" else ():
        phone.do(moves, move="stop", stop=True)
    for phone in phones:
        place = phone.do(f"GET /api/jam/tables/{code}")["place"]
        left, cards = list(table.seats[place].own), []
        for letter in table.seats[place - 1].secret:
            left.remove(card := next(card for card in left if table.letters[card] == letter))
            cards.append(card)
        phone.do(moves, move="final-word", cards=cards + ["*"] * bool(wild), wild=wild)
        wild = ""
