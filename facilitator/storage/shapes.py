"""Whether a value from a file is of the type that its field declares."""

from collections.abc import Callable
from types import NoneType, UnionType
from typing import Annotated, Any, get_args, get_origin

Check = Callable[[Any], bool]

LAST_MOMENT = 500 * 365 * 86400  # every system can give the date of a time from 0 to this
_LARGEST = 10**9


def is_moment(value: Any) -> bool:
    return type(value) in (float, int) and 0 <= value <= LAST_MOMENT


def is_whole(value: Any) -> bool:
    return type(value) is int and -_LARGEST <= value <= _LARGEST


_PLAIN: dict[Any, Check] = {
    float: is_moment,  # every float in a fact is a time
    int: is_whole,
    bool: lambda value: type(value) is bool,
    str: lambda value: isinstance(value, str),
    NoneType: lambda value: value is None,
    Any: lambda value: True,
}


def check_for(declared: Any) -> Check:
    if get_origin(declared) is Annotated:
        return check_for(get_args(declared)[0])
    if declared in _PLAIN:
        return _PLAIN[declared]
    parts = [check_for(part) for part in get_args(declared)]
    checks: dict[Any, Check] = {
        UnionType: lambda value: parts[1](value) or parts[0](value),  # always `X | None`
        list: lambda value: type(value) is list and all(map(parts[0], value)),
        dict: lambda value: type(value) is dict and all(map(parts[1], value.values())),
    }
    return checks[get_origin(declared)]
