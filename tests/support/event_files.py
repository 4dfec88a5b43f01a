"""The real event files in `fixtures/`, and altering one by hand."""

import sqlite3
from contextlib import closing
from pathlib import Path

PROJECT = Path(__file__).parents[2]
FIXTURES = PROJECT / "tests/fixtures"
FORMAT_1 = FIXTURES / "format-1.angrygrams"


def alter(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement, values)
    return path
