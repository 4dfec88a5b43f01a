"""An event file's results, or a season's table, in any of the formats offered."""

from pathlib import Path

from facilitator.event import read_event
from facilitator.export import tables
from facilitator.seasons.season import Season

FORMATS = ("csv", "json", "pdf")


def export(path: Path, kind: str, paper: str) -> tuple[bytes, list[str]]:
    """The file's bytes, and any warnings."""
    event = read_event(path)
    if kind == "pdf":
        from facilitator.printing.results import results_pdf  # keeps ReportLab out of the server

        return results_pdf(event, paper)
    return (tables.as_csv if kind == "csv" else tables.as_json)(event), []


def export_season(season: Season, kind: str, paper: str) -> tuple[bytes, list[str]]:
    """A PDF is in the language of the latest event."""
    if kind == "pdf":
        from facilitator.printing.results import season_pdf

        return season_pdf(season, paper)
    return (tables.season_csv if kind == "csv" else tables.season_json)(season), []
