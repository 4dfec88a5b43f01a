"""The file of released names. Each line is `subject: name, name`, and a subject may recur."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from scripts.released.offered import Name

PATH = Path(__file__).parents[2] / "tests/fixtures/released.txt"


def read(path: Path) -> set[Name]:
    lines = (line.split(": ") for line in path.read_text("utf-8").splitlines() if line[:1] != "#")
    return {(subject, name) for subject, names in lines for name in names.split(", ")}


def add(path: Path, names: set[Name]) -> list[str]:
    """Append the names that it lacks, and return the new lines."""
    lines = as_lines(names - read(path))
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)
    return lines


def as_lines(names: Iterable[Name]) -> list[str]:
    subjects = groupby(sorted(names), key=lambda name: name[0])
    return [f"{subject}: {', '.join(name for _, name in group)}" for subject, group in subjects]
