"""At a release, adds today's names to the snapshot: `uv run python -m scripts.released`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.released import snapshot
from scripts.released.offered import offered

with TemporaryDirectory() as scratch:
    names = offered(Path(scratch))

subjects = {subject for subject, _ in names}
routes = [(s, method) for s, method in names if s.startswith("route /api/") and s.count(" ") == 1]
if missed := sorted(
    f"{s} {method}" for s, method in routes if f"{s} {method} status" not in subjects
):
    sys.exit(f"Nothing was added. First make scripts/released/tour.py call: {', '.join(missed)}")
print("\n".join(snapshot.add(snapshot.PATH, names)) or "There are no new names.")
