"""Words: offered by a phone, and judged, scored, edited or voided by staff."""

from typing import Any

from facilitator.angrygrams.hands import Holder
from facilitator.angrygrams.on_phones import line
from facilitator.angrygrams.players import phones
from facilitator.angrygrams.state import GameFact
from facilitator.angrygrams.words import by_entry, scoring
from facilitator.angrygrams.words.facts import EntryWritten
from facilitator.event.writer import Decision
from facilitator.public import word_lists
from facilitator.public.hand import doubt_about
from facilitator.referee.advice import lookup_form
from facilitator.refusal import AgainstRules
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.api.fights import move
from facilitator.web.fields import Part
from facilitator.web.routes import Reply, answers, commit, writes
from facilitator.web.state import Meant, event, game, now, server


class SentWord(Part):
    word: str
    themed: bool | None = None
    parked: bool | None = None


class SentChange(Part):
    round: int
    player: int
    was: SentWord | None = None
    now: SentWord | None = None
    theme: str | None = None
    name: str | None = None
    player_id: int | None = None
    typed: bool = False


@writes("POST /api/entries/changes", Role.SCORER, Meant.ON_SHOW)
def change_sheet(*, changes: list[SentChange], restore: bool = False) -> Decision:
    """The tablets' one way of writing."""
    asked = list(map(_change, changes))
    try:
        facts = scoring.change_sheet(game(), asked, restoring=restore)
    except AgainstRules as refusal:
        refusal.details["version"] = event().version
        raise
    passed_over = scoring.offers_passed_over(game(), asked)
    players = (scoring.number_meant(game(), change) for change in asked)
    answer = {
        "ids": [fact.id for fact in facts if isinstance(fact, EntryWritten)],
        "totals": [scoring.total_once(game(), player, facts) for player in players],
        "version": event().version + len(passed_over) + len(facts),
        "finale": game().finished,
    }
    return Decision([*passed_over, *facts], answer)


@writes("POST /api/entries", Role.SCORER, Meant.ON_SHOW)
def score(
    *, round: int, player: int, word: str, themed: bool = False, parked: bool = False
) -> Decision:
    return _written(by_entry.score(game(), round, player, word, themed, parked), 201)


@writes("PATCH /api/entries/<int:entry_id>", Role.SCORER, Meant.ON_SHOW)
def edit(
    entry_id: int,
    *,
    revision: int | None = None,
    round: int | None = None,
    player: int | None = None,
    word: str | None = None,
    themed: bool | None = None,
    parked: bool | None = None,
) -> Decision:
    fact = by_entry.edit(game(), entry_id, revision, round, player, word, themed, parked)
    return _written(fact, 200)


@writes("DELETE /api/entries/<int:entry_id>", Role.SCORER, Meant.ON_SHOW)
def void(entry_id: int, *, revision: int | None = None) -> Decision:
    return Decision([by_entry.void(game(), entry_id, revision)])


@answers("POST /api/offers", Role.GUEST, Meant.USUALLY_REAL, own_language=True)
def offer(*, word: str, themed: bool = False) -> Reply:
    """With cards the scorer sees the word, and judges the theme unasked."""
    if game().on_phones:
        return move(lambda me: _send(me, word, themed))

    def decide() -> Decision:
        server().moves.spend(phone := access.joined_phone())
        return Decision([phones.offer(game(), phone, word)])

    return commit(decide)


def _send(me: Holder, word: str, themed: bool) -> list[GameFact]:
    listed = word_lists.on_show(event(), now())
    return line.send(game(), me, word, themed, now(), doubt_about(event()), listed)


@answers("GET /api/verdicts", Role.SCORER, Meant.ON_SHOW)
def waiting() -> dict[str, Any]:
    """The caller's share, which no other scorer is given."""
    groups = line.groups(game())
    mine = server().desks.share(access.desk(), list(groups))
    words = [
        {
            "round": played,
            "word": word,
            "themed": any(sent.themed for sent in groups[played, word]),
            "players": [sent.player.number for sent in groups[played, word]],
        }
        for played, word in mine
    ]
    return {"words": words, "waiting": len(groups)}


@writes("POST /api/verdicts", Role.SCORER, Meant.ON_SHOW)
def judge(*, round: int, word: str, verdict: str) -> Decision:
    facts = line.judge(game(), round, _as_sent(word), verdict, doubt_about(event()))
    desk = access.desk()
    return Decision(facts, then=lambda: server().desks.note_verdict(desk))


@writes("DELETE /api/verdicts", Role.SCORER, Meant.ON_SHOW)
def undo_verdict(*, round: int, word: str) -> Decision:
    desk, word = access.desk(), _as_sent(word)
    facts = line.undo(game(), round, word)
    return Decision(facts, then=lambda: server().desks.give(desk, (round, word)))


def _as_sent(word: str) -> str:
    return lookup_form(word, game().alphabet)


def _change(sent: SentChange) -> scoring.Change:
    was, becomes = (
        scoring.Word(one.word, bool(one.themed), bool(one.parked)) if one else None
        for one in (sent.was, sent.now)
    )
    return scoring.Change(
        sent.round, sent.player, was, becomes, sent.theme, sent.name, sent.player_id, sent.typed
    )


def _written(fact: scoring.SheetFact, status: int) -> Decision:
    assert isinstance(fact, EntryWritten)
    points, total = scoring.points_of(game(), fact), scoring.total_once(game(), fact.player, [fact])
    return Decision([fact], {"id": fact.id, "points": points, "total": total}, status)
