"""A griffe extension, so that it compares the constructors of named tuples and facts too."""

from typing import Any

import griffe

_DATACLASS = griffe.ExprName("dataclasses.dataclass")


class Constructors(griffe.Extension):
    def on_class_instance(self, *, cls: griffe.Class, **details: Any) -> None:
        # Griffe works out a constructor from the fields only where it sees @dataclass.
        if any(str(base).endswith(("NamedTuple", "Fact")) for base in cls.bases):
            cls.decorators.append(griffe.Decorator(_DATACLASS, lineno=None, endlineno=None))
