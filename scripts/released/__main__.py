"""At a release, adds today's names to the snapshot: `uv run python -m scripts.released`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.released import snapshot
from scripts.released.offered import not_toured, offered

with TemporaryDirectory() as scratch:
    names = offered(Path(scratch))

if missed := not_toured(names):
    sys.exit(f"Nothing was added. First make scripts/released/tour.py call: {', '.join(missed)}")
print("\n".join(snapshot.add(snapshot.PATH, names)) or "There are no new names.")
