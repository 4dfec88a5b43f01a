"""An event on disk: one SQLite file holding an append-only log. All SQL lives here."""
