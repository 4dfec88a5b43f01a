"""The tablets' one way of writing: a change to the sheet, whole or not at all."""

from flask import Blueprint

from facilitator.angrygrams.facts import EntryWritten
from facilitator.angrygrams.words import corrections, scoring
from facilitator.angrygrams.words.corrections import Change, Word
from facilitator.event.writer import Decision
from facilitator.refusal import AgainstRules
from facilitator.web.access import Role
from facilitator.web.fields import Body
from facilitator.web.routes import writes
from facilitator.web.state import event, game

routes = Blueprint("sheet_api", __name__)


@routes.post("/api/entries/changes")
@writes(Role.SCORER)
def change_sheet(body: Body) -> Decision:
    changes = [_change(part) for part in body.parts("changes")]
    try:
        facts = corrections.change_sheet(game(), changes, restoring=body.flag("restore"))
    except AgainstRules as refusal:
        refusal.details["version"] = event().version
        raise
    passed_over = corrections.offers_passed_over(game(), changes)
    players = (corrections.number_meant(game(), change) for change in changes)
    answer = {
        "ids": [fact.id for fact in facts if isinstance(fact, EntryWritten)],
        "totals": [scoring.total_once(game(), player, facts) for player in players],
        "version": event().version + len(passed_over) + len(facts),
        "finale": game().finale_step is not None,
    }
    return Decision([*passed_over, *facts], answer)


def _change(part: Body) -> Change:
    return Change(
        part.required("round", int),
        part.required("player", int),
        _word(part.part("was")),
        _word(part.part("now")),
        part.optional("theme", str),
        part.optional("name", str),
        part.optional("player_id", int),
        part.flag("typed"),
    )


def _word(part: Body | None) -> Word | None:
    if part is None:
        return None
    return Word(part.required("word", str), part.flag("themed"), part.flag("parked"))
