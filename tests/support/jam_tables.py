"""Letter Jam tables, set up through the API."""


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
