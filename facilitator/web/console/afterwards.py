"""The values of the pages for when the game is over."""

from typing import Any

from facilitator.storage import files
from facilitator.web.site import site


def results() -> dict[str, Any]:
    return {"backups": files.backups(site().venue.ledger.path)}
