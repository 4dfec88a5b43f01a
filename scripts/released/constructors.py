"""A griffe extension, so that it sees named tuples, facts and routes as their callers do."""

from typing import Any

import griffe

_DATACLASS = griffe.ExprName("dataclasses.dataclass")


class Constructors(griffe.Extension):
    def on_class_instance(self, *, cls: griffe.Class, **details: Any) -> None:
        # Griffe works out a constructor from the fields only where it sees @dataclass.
        if any(str(base).endswith(("NamedTuple", "Fact")) for base in cls.bases):
            cls.decorators.append(griffe.Decorator(_DATACLASS, lineno=None, endlineno=None))

    def on_function_instance(self, *, func: griffe.Function, **details: Any) -> None:
        # These decorators read the body themselves, so no caller passes one.
        if any(str(one.value).startswith(("writes(", "acts(")) for one in func.decorators):
            del func.parameters["body"]
