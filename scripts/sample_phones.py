"""Sample players' moves in a game on phones, for the tests and the benchmark."""

from typing import Any

from scripts.served import Client


def join(phone: Client, name: str) -> Client:
    phone.do("POST /api/players", name=name, this_phone=True)
    return phone


def hand(phone: Client) -> Any:
    return phone.do("GET /api/hand")


def terms(challenger: Client, defender: Client) -> dict[str, str]:
    """A challenge for the defender's first letter, offering the challenger's last."""
    theirs = hand(defender)
    give = hand(challenger)["letters"][-1]
    return {"code": theirs["code"], "want": theirs["letters"][0], "give": give}


def fight(challenger: Client, defender: Client, answer: str = "scissors") -> Any:
    """The challenger throws rock. Gives the defender's hand afterwards."""
    challenger.do("POST /api/fights", **terms(challenger, defender), shape="rock")
    return defender.do("POST /api/fights/throw", shape=answer)


def send(phone: Client, length: int = 3) -> str:
    """Claims the theme for the first few letters, so that they wait for a scorer."""
    word = "".join(hand(phone)["letters"][:length])
    phone.do("POST /api/offers", word=word, themed=True)
    return word
