"""Remembers that the host opened another event, so that the same command resumes that one."""

from pathlib import Path

from facilitator.storage import files


def path_for(first: Path) -> Path:
    return first.with_name(f".{first.name}.opened")


def follow(first: Path) -> Path:
    marked = path_for(first)
    opened = first.parent / marked.read_text("utf-8") if marked.exists() else first
    return opened if opened.is_file() else first


def place(first: Path, opened: Path) -> None:
    with files.saving(first):
        if opened == first:
            path_for(first).unlink(missing_ok=True)
            return
        with files.replacing(path_for(first)) as draft:
            draft.write_text(opened.name, "utf-8")
