"""Reads a request's body within its limit, and its JSON fields with their types checked."""

import json
from typing import Any, TypeVar

from flask import request

from facilitator.languages import N_, _
from facilitator.refusal import BadInput, TooLarge

LIMIT = 64 * 1024
T = TypeVar("T", str, int, bool)
_KINDS = {str: N_("text"), int: N_("a whole number"), bool: N_("true or false")}


def read_bytes(limit: int) -> bytes:
    data = b""
    if (request.content_length or 0) <= limit:
        # A chunked request declares no length.
        try:
            while len(data) <= limit and (chunk := request.stream.read(limit + 1 - len(data))):
                data += chunk
        except OSError:
            raise BadInput(
                "bad_json", _("Only part of that arrived, so nothing changed. Try again.")
            ) from None
        if len(data) <= limit:
            return data
    size = f"{limit // 1024**2} MB" if limit >= 1024**2 else f"{limit // 1024} KB"
    raise TooLarge("too_large", _("That is over the limit of {size}.", size=size))


class Body:
    def __init__(self, fields: dict[str, Any] | None = None, *, limit: int = LIMIT) -> None:
        """The request's, unless given the `fields` of an object inside it."""
        self._fields = fields or {}
        if fields is not None:
            return
        try:
            self._fields = json.loads(read_bytes(limit).strip() or b"{}")
        except (ValueError, RecursionError):
            raise BadInput("bad_json", _("The request's body is not valid JSON.")) from None
        if not isinstance(self._fields, dict):
            raise BadInput("bad_json", _("The request's body must be a JSON object."))

    def has(self, name: str) -> bool:
        return name in self._fields

    def optional(self, name: str, kind: type[T]) -> T | None:
        value = self._fields.get(name)
        if value is not None and type(value) is not kind:
            raise BadInput(
                "wrong_type", _("“{name}” must be {kinds}.", name=name, kinds=_(_KINDS[kind]))
            )
        return value

    def required(self, name: str, kind: type[T]) -> T:
        value = self.optional(name, kind)
        if value is None:
            raise BadInput(
                "missing_field",
                _("“{name}” is missing. It must be {kinds}.", name=name, kinds=_(_KINDS[kind])),
            )
        return value

    def flag(self, name: str) -> bool:
        return bool(self.optional(name, bool))

    def text(self, name: str) -> str:
        return self.optional(name, str) or ""

    def listed(self, name: str, kind: type[T]) -> list[T]:
        values = self._fields.get(name)
        if not isinstance(values, list) or any(type(value) is not kind for value in values):
            raise BadInput(
                "wrong_type",
                _("“{name}” must be a list, each item {kinds}.", name=name, kinds=_(_KINDS[kind])),
            )
        return values

    def part(self, name: str) -> "Body | None":
        value = self._fields.get(name)
        if value is not None and not isinstance(value, dict):
            raise BadInput("wrong_type", _("“{name}” must be an object.", name=name))
        return None if value is None else Body(value)

    def parts(self, name: str) -> "list[Body]":
        values = self._fields.get(name)
        if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
            raise BadInput("wrong_type", _("“{name}” must be a list of objects.", name=name))
        return [Body(value) for value in values]
