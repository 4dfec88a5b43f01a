"""An event file's results in any of the formats offered."""

from pathlib import Path

from facilitator.event import read_event
from facilitator.exchange import results

FORMATS = ("csv", "json", "pdf")


def export(path: Path, kind: str, paper: str) -> tuple[bytes, list[str]]:
    """The file's bytes, and any warnings."""
    event = read_event(path)
    if kind == "pdf":
        from facilitator.printing.results import results_pdf  # keeps ReportLab out of the server

        return results_pdf(event, paper)
    return (results.as_csv if kind == "csv" else results.as_json)(event), []
