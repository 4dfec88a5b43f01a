"""The baseline: bare Flask on the same server, committing one row with the same durability."""

import sqlite3
import sys

from flask import Flask, request

from facilitator.web.server import listening

COMMAND = (sys.executable, "-m", "scripts.benchmark.floor")


def _serve(path: str, port: int) -> None:
    db = sqlite3.connect(path)
    db.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
        "CREATE TABLE IF NOT EXISTS rows (body TEXT);"
    )
    app = Flask(__name__)

    @app.post("/api/entries/changes")
    def commit_one_row() -> dict[str, list[int | None]]:
        with db:
            row = db.execute("INSERT INTO rows VALUES (?)", (str(request.get_json(force=True)),))
        return {"ids": [row.lastrowid]}

    listening.start(app, listening.listen("127.0.0.1", port)).serve_forever()


if __name__ == "__main__":
    # It takes the command line of `angrygrams serve`, so that one class can start either.
    _serve(sys.argv[2], int(sys.argv[sys.argv.index("--port") + 1]))
