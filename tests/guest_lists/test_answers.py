"""Who is coming, and what is no part of a name. The samples are model-written."""

import pytest

from facilitator.guest_lists import roster
from tests.support import guest_lists

QUESTIONS = ["Will you be joining us?", "Can you make it?", "Are you in?", "Bist du dabei?", ""]
# Lines, and then names, are separated by " / ".
READINGS = [
    ("Name,RSVP,Partner,Partner RSVP / Ida,Yes,Tom,No / Max,No,Sue,Yes", "Ida / Sue"),
    ("Name,RSVP,Partner,Partner RSVP / Ida,Yes,Tom,Declined / Max,No,Sue,", "Ida"),
    ("Name,RSVP,Partner,RSVP / Ida,Yes,Tom,No / Max,No,Sue,Yes", "Ida / Sue"),
    ("Guest 1,Guest 2,RSVP 1,RSVP 2 / Ida,Tom,Yes,No / Max,Sue,No,Yes", "Ida / Sue"),
    ("Nombre,Asiste / Ida,Sí / Max,No", "Ida"),
    ("Nombre,Confirmado / Ida,No / Max,Sí", "Max"),
    ("Name,Partner RSVP / Ida,Declined / Max,Yes", "Ida / Max"),
    *((f"Name,{question} / Ida,Yes / Max,No", "Ida") for question in QUESTIONS),
    ("Ida Roy,yes / Max Orr,no", "Ida Roy"),
    ("Name,Vegetarian? / Ida,Yes / Max,No", "Ida / Max"),
    ("Name,Are you in a team? / Ida,Yes / Max,No", "Ida / Max"),
    ("Name,Will you be joining us for dinner? / Ida,Yes / Max,No", "Ida / Max"),
    ("Register / No  Name  Class / 1 Ida Roy 4C / 2 Max Orr 4A / Page 1 of 1", "Ida Roy / Max Orr"),
    ("1. Ida 2. Max 3. Sue", "Ida / Max / Sue"),
    ("Quiz night / 1) Ida 2) Max", "Ida / Max"),
    ("🔟 Ida / 1️⃣1️⃣ Max", "Ida / Max"),
    ("@Ida Roy / 2. @Max / @Sue @Tom", "Ida Roy / Max / Sue / Tom"),
    ("Ida - yes / Max - no / Sue: Yes please! / Tom (no) / Sam (N)", "Ida / Sue / Sam (N)"),
    ("Name,Email,RSVP,Plus one / Ida,i@a.org,Yes,Tom / Max,i@a.org,Yes, / Ida,i@a.org,No,", "Max"),
    ("Name,Email,RSVP / Ida,i@a.org,Yes / Ida,i@a.org,No / Ida,i@a.org,Yes", "Ida"),
    ("Name,Email,Status / Ida,i@a.org,Attending / Ida,i@a.org,Refunded", "Ida"),
    ("Name,RSVP / Sam,Yes / Sam,No", "Sam"),
    ("Ida / Reserves / Max / Page 1 of 2 / Sue", "Ida"),
    ("Name,Plus one / Ida,Tom / Max,just me", "Ida / Tom / Max"),
    ("Nom,Présence / Ida,Oui / Zoé,Excusée", "Ida"),
    (
        "[02/03/2026, 09:00:01] Ida Roy: Me! / and cake / [02/03/2026, 09:01:00] Max: yes: 7pm / "
        "[02/03/2026, 09:02:00] Ida Roy: ok / [02/03/2026, 09:03:00] Sue: I can't come",
        "Max / Ida Roy",
    ),
    ("3/2/26, 9:00 AM - Ida added Max / 3/2/26, 9:01 AM - Max: in", "Max"),
]


@pytest.mark.parametrize(("lines", "names"), READINGS)
def test_only_the_names_of_those_coming_are_read(lines, names):
    assert guest_lists.read(lines.replace(" / ", "\n").encode()).names == names.split(" / ")


def test_an_unknown_question_gets_a_remark_and_drops_nobody():
    reading = roster.examine(b"Name,Up for it?\nIda,Yes\nMax,No", roster.Choices())
    assert "Up for it?" in reading.doubt.message
    assert reading.roster().names == ["Ida", "Max"]
    assert not roster.examine(b"Name,Vegetarian?\nIda,Yes\nMax,No", roster.Choices()).doubt


def test_no_encoding_is_reported_for_ascii():
    assert guest_lists.read(b"Ida\nMax").source.endswith("(plain text)")
