"""Takes people's names out of an event file, and nothing else that is called a name."""

from facilitator.fact import Fact
from facilitator.storage.log import Log, Values

# What `Fact.personal` is to facts. A stored answer's key is "OWNER METHOD PATH KEY".
_PERSONAL_BY_ROUTE = {"POST /api/players": ("name",)}


def erase_names(log: Log) -> None:
    log.rewrite(
        lambda kind, data: _without(Fact.kinds[kind].personal, data),
        lambda key, body: _without(_PERSONAL_BY_ROUTE.get(_route(key), ()), body),
    )


def _route(key: str) -> str:
    return " ".join(key.split(" ")[1:3])


def _without(personal: tuple[str, ...], values: Values) -> Values:
    return values | {field: _stand_in(values) for field in personal if values.get(field)}


def _stand_in(values: Values) -> str:
    if "number" in values:
        return f"Player {values['number']}"
    return f"Player {values['seat'] + 1}" if "seat" in values else "A player"
