"""Where the app keeps its own files: beside the events."""

from pathlib import Path
from typing import BinaryIO


def kept(name: str) -> Path:
    return Path.home() / "Angrygrams" / name


def log() -> Path:
    return kept("angrygrams.log")


def open_log() -> BinaryIO:
    log().parent.mkdir(parents=True, exist_ok=True)
    return log().open("ab")
