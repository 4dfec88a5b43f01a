"""An event file's results, or a season's table, in any of the formats offered."""

from pathlib import Path

from facilitator.angrygrams.standings import standings
from facilitator.event import read_event
from facilitator.export import as_json, tables
from facilitator.export.spreadsheets import as_csv, as_workbook
from facilitator.languages import _, speaking, voice_of
from facilitator.refusal import BadInput
from facilitator.seasons.season import Season

FORMATS = ("csv", "json", "pdf", "xlsx")
PARTS = ("all", "recap", "scores", "certificates")


def usual_format(part: str) -> str:
    return "csv" if part == "all" else "pdf"


def export(path: Path, kind: str, paper: str, part: str = "all") -> tuple[bytes, list[str]]:
    """The file's bytes, and any warnings. Programs read CSV and JSON, so those are in English."""
    if part not in (PARTS if kind == "pdf" else ("all", "scores")):
        message = _("The part is all, recap, scores or certificates. Only a PDF has them all.")
        raise BadInput("unknown_part", message)
    event = read_event(path)
    if kind == "pdf":
        from facilitator.printing.results import results_pdf  # keeps ReportLab out of the server

        return results_pdf(event, paper, part)
    if kind == "xlsx":
        with event.speaking():
            return as_workbook(tables.of_event(event)), []
    with speaking(voice_of("en")):
        if kind == "csv":
            return as_csv(tables.of_players(event.game, standings(event.game))), []
        return as_json.of_event(event), []


def export_season(season: Season, kind: str, paper: str) -> tuple[bytes, list[str]]:
    """A PDF or a workbook is in the language of the latest event."""
    if kind == "pdf":
        from facilitator.printing.results import season_pdf

        return season_pdf(season, paper)
    if kind == "xlsx":
        with speaking(voice_of(season.events[-1].language)):
            return as_workbook(tables.of_season(season)), []
    with speaking(voice_of("en")):
        return as_csv(tables.of_people(season)) if kind == "csv" else as_json.of_season(season), []
