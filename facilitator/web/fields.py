"""Reads a request's body, and checks its JSON against the fields that its route declares."""

import inspect
import json
import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import msgspec
from flask import request
from msgspec import UNSET, UnsetType

from facilitator.languages import N_, _
from facilitator.refusal import BadInput, TooLarge

T = TypeVar("T")

LIMIT = 64 * 1024
_KINDS = {
    "str": N_("text"),
    "int": N_("a whole number"),
    "bool": N_("true or false"),
    "array": N_("a list"),
    "object": N_("an object"),
}
_COMPLAINT = re.compile(
    r"(?:Expected `(\w+)|Object (\w+) \w+ field `(.*?)`).*?(?:`\$\.(.*)`)?", re.S
)


class Part(msgspec.Struct, forbid_unknown_fields=True):
    """The base of an object inside a request."""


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


def schema_for(route: Callable[..., object], more: dict[str, Any]) -> type[Part]:
    """Its keyword-only parameters, `event`, and `more` optional fields, given by their types.

    `null` leaves out an optional field. With `UNSET` as its default, the field's type decides.
    """
    fields: list[Any] = [("event", str | None, None)]
    fields += [(name, kind | UnsetType, UNSET) for name, kind in more.items()]
    for one in inspect.signature(route).parameters.values():
        if one.kind is not one.KEYWORD_ONLY:
            continue
        if one.default is one.empty:
            fields.append((one.name, one.annotation))
        elif one.default is UNSET:
            fields.append((one.name, one.annotation, UNSET))
        else:
            fields.append((one.name, one.annotation | None, None))
    return msgspec.defstruct(  # type: ignore[return-value]
        route.__name__, fields, bases=(Part,), kw_only=True, rename=lambda n: n.removesuffix("_")
    )


def read_fields(schema: type[Part], limit: int) -> dict[str, Any]:
    """Those that were sent."""
    try:
        sent = json.loads(read_bytes(limit).strip() or b"{}")
    except (ValueError, RecursionError):
        raise BadInput("bad_json", _("The request's body is not valid JSON.")) from None
    if not isinstance(sent, dict):
        raise BadInput("bad_json", _("The request's body must be a JSON object."))
    known = msgspec.structs.fields(schema)
    refuse_unknown(sent, {one.encode_name for one in known})  # a misspelt field is also missing
    try:
        found = msgspec.convert(sent, schema)
    except msgspec.ValidationError as error:
        raise _in_our_words(str(error)) from None
    except UnicodeEncodeError as error:  # half of a character, in the name of a part's field
        raise _unknown(error.object) from None
    values = ((one, getattr(found, one.name)) for one in known)
    return {one.name: value for one, value in values if value is not one.default}


def refuse_unknown(sent: Iterable[str], known: set[str]) -> None:
    for name in sent:
        if name not in known:
            raise _unknown(name)


def needed(name: str, value: T | None) -> T:
    """For a field that only some of a route's actions need."""
    if value is None:
        raise _missing(name)
    return value


def _in_our_words(complaint: str) -> BadInput:
    parts = _COMPLAINT.fullmatch(complaint)
    assert parts, complaint
    expected, problem, field, place = parts.groups()
    name = ".".join(filter(None, [place, field]))
    if problem:
        return _missing(name) if problem == "missing" else _unknown(name)
    message = _("“{name}” must be {kinds}.", name=name, kinds=_(_KINDS[expected]))
    return BadInput("wrong_type", message, field=name)


def _missing(name: str) -> BadInput:
    return BadInput("missing_field", _("“{name}” is missing.", name=name), field=name)


def _unknown(name: str) -> BadInput:
    message = _("This call has no field “{name}”. Nothing changed.", name=name[:60])
    return BadInput("unknown_field", message, field=name[:60])
