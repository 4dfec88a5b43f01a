"""The console's page for seasons: a table, one person's results, or the choice of events."""

from typing import Any

from flask import request

from facilitator.angrygrams.players import names
from facilitator.seasons import season
from facilitator.seasons.people import Visit
from facilitator.web.api.seasons import counting_files, named
from facilitator.web.state import real_event, server


def values() -> dict[str, Any]:
    server().folder.refresh()
    events, served = server().folder.summaries(), server().serving.real.origin
    name = season.usual_name(events, served, request.args.get("season", ""))
    chosen = named(name) if name and "new" not in request.args else None
    rows, wanted, show = (
        chosen.rows if chosen else [],
        request.args.get("result"),
        real_event().setup.show,
    )
    opened = next((r for r in rows if wanted and wanted in map(_result, r.person.counted)), None)
    others = [row for row in rows if opened and row is not opened]
    return {
        "season": chosen,
        "seasons": season.season_names(events),
        "choices": sorted(counting_files().items(), key=lambda file: -file[1].at),
        "served_id": served,
        "on_wall": show.slide == "season"
        and season.usual_name(events, served, show.season) == name,
        "opened": opened,
        "others": sorted(others, key=lambda row: names.key(row.name)),
        "result_id": _result,
    }


def _result(visit: Visit) -> str:
    return f"{visit.event.id}-{visit.player.number}"
