"""A sorted, tab-separated data file, searched in place because a dict of it is far larger."""

import gzip
from bisect import bisect_right
from functools import cache
from pathlib import Path

from facilitator import languages

DATA = Path(languages.__file__).with_name("en")
_STRIDE = 1024


class Table:
    def __init__(self, path: Path) -> None:
        self.text = text = "\n" + gzip.decompress(path.read_bytes()).decode()
        self._starts = sorted({text.rfind("\n", 0, at) for at in range(1, len(text), _STRIDE)})
        self._keys = [text[start + 1 : text.index("\t", start)] for start in self._starts]

    def get(self, key: str) -> list[str] | None:
        block = self._starts[max(0, bisect_right(self._keys, key) - 1)]
        start = self.text.find(f"\n{key}\t", block, block + 2 * _STRIDE)
        if start < 0:
            return None
        return self.text[start + len(key) + 2 : self.text.index("\n", start + 1)].split("\t")


@cache
def table(name: str) -> Table:
    return Table(DATA / f"{name}.tsv.gz")


def without_comments(text: str) -> str:
    return " ".join(line for line in text.splitlines() if not line.startswith("#"))
