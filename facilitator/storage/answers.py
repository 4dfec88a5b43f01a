"""The first answer to each idempotency key: how it is stored, and what erasing leaves of it."""

import json
import re
from hashlib import sha256
from typing import Any, NamedTuple

_HARMLESS = " harmless"  # stored among the body's fields, none of which has a space
_SEALED = re.compile("#[0-9a-f]{32}")


class Answer(NamedTuple):
    status: int
    body: dict[str, Any]
    harmless: tuple[str, ...] = ()  # the fields whose text names nobody. Any other text is erased

    def as_stored(self) -> tuple[int, str]:
        marks = {_HARMLESS: self.harmless} if self.harmless else {}
        return self.status, json.dumps(self.body | marks)

    def erased(self) -> "Answer | None":
        """A refusal changed nothing, so it can be forgotten whole."""
        if self.status >= 400:
            return None
        body = {name: v if name in self.harmless else _blank(v) for name, v in self.body.items()}
        return self._replace(body=body)


def from_stored(status: int, text: str) -> Answer:
    body = json.loads(text)
    marks = body.pop(_HARMLESS, ())
    return Answer(status, body, tuple(marks) if isinstance(marks, list) else ())


def sealed(key: str) -> str:
    """A key is three words of ours, and then the sender's own text, which could be a name."""
    *ours, chosen = key.split(" ", 3)
    if _SEALED.fullmatch(chosen):
        return key
    return " ".join([*ours, f"#{sha256(chosen.encode()).hexdigest()[:32]}"])


def _blank(value: Any) -> Any:
    if isinstance(value, list):
        return [item for item in value if not isinstance(item, str | list | dict)]
    return type(value)() if isinstance(value, str | dict) else value
