"""Letter Jam's finished games: scoring one from paper, and the history of the whole folder."""

from dataclasses import replace
from typing import Any

from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.letterjam import facts, results, session
from facilitator.my_events.amending import amend
from facilitator.referee import rulings
from facilitator.referee.advice import lookup_form
from facilitator.refusal import AgainstRules, NotAllowed, NotFound
from facilitator.seasons.summary import JamGame
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.routes import acts, answers, writes
from facilitator.web.state import Meant, event, game, server


@writes("POST /api/jam/scores", Role.GUEST, Meant.REAL, own_language=True)
def score_paper(
    *,
    length: int,
    greens: int,
    words: list[str],
    explain: bool = False,
    allow: list[str] | None = None,
    names: list[str] | None = None,
    table: str = "",
    replaces: int = 0,
) -> Decision:
    access.count_as_join()
    at_table = _paper_table(table, replaces, length, len(words))
    alphabet = game().alphabet
    words = results.clean_paper_words(words, alphabet)
    allowed = {lookup_form(word, alphabet) for word in allow or []}
    fact = results.score_paper(
        length,
        words,
        results.verdicts(words, allowed, lambda word: rulings.is_real(event(), word)),
        greens,
        names or [],
    )
    fact = replace(fact, phone=access.known_device() or "", table=at_table, replaces=replaces)
    result = results.Result(fact.length, fact.words, fact.real, fact.greens)
    answer: dict[str, Any] = {"won": result.won, "score": result.score}
    if explain:
        _require_new(fact)
        if allow is None:
            results.require_known(fact)
        answer["game"] = replaces or event().jam.next_number
    return Decision([fact], answer, 201)


def _paper_table(code: str, replaces: int, length: int, players: int) -> str:
    """The session's table that this game is of, if any. Refuses a caller who may not score it."""
    jam = event().jam
    if replaces:
        if not access.may_correct_jam(replaces):
            raise NotAllowed(
                "not_yours", _("Only the host, or whoever entered it, can correct that game.")
            )
        code = next(game.table or "" for game in jam.history if game.number == replaces)
    if not code:
        access.require_welcome_at_jam()
        return ""
    table = jam.table(code)
    if not access.caller().role and table.seat_of(access.known_device()) is None:
        raise NotAllowed("not_seated", _("This phone has no seat at that table."))
    if not access.caller().role:
        session.require_no_podium(jam, table.code)
    session.require_paper_game(jam, table, length, players, again=bool(replaces))
    return table.code


def _require_new(game: facts.PaperJamScored) -> None:
    """Two tables of a session may well end with the same words, but each is scored only once."""
    if not game.table and (same := results.same_game(event().jam.history, game)):
        correct = {"label": _("Correct it"), "fields": {"replaces": same.number}}
        offer = (
            {"choices": [correct]}
            if access.may_correct_jam(same.number) and not game.replaces
            else {}
        )
        raise AgainstRules("already_scored", _("That game is already saved."), **offer)


@answers("GET /api/jam/scores", Role.GUEST, Meant.REAL, own_language=True)
def history() -> dict[str, Any]:
    with event().speaking():  # what is read is kept for every screen
        server().folder.refresh()
    staff = access.caller().role is not Role.GUEST
    games = reversed(server().folder.jam_games())
    return {"games": [_as_json(played, staff) for played in games if not played.removed]}


@acts("DELETE /api/jam/scores/<game_id>")
def remove(game_id: str) -> None:
    _strike_out(game_id, removed=True)


@acts("PUT /api/jam/scores/<game_id>")
def put_back(game_id: str) -> None:
    _strike_out(game_id, removed=False)


def _strike_out(game_id: str, *, removed: bool) -> None:
    server().folder.refresh()
    wanted = (game_id, not removed)
    found = next(
        (one for one in server().folder.jam_games() if (one.id, one.removed) == wanted), None
    )
    if not found:
        raise NotFound(
            "unknown_game", _("There is no such game, or someone has just done the same.")
        )
    # A spare copy of the event may hold it too, and would bring it back if it came to count.
    holders = [
        saved.name
        for saved in server().folder.files()
        for played in (saved.summary.jam if saved.summary else ())
        if (played.id, played.removed) == wanted and played.result.at == found.result.at
    ]
    amend(
        server().folder,
        dict.fromkeys(holders, (facts.ResultRemoved(found.result.number, removed),)),
    )


def _as_json(played: JamGame, staff: bool) -> dict[str, Any]:
    result = played.result
    shown = {
        "id": played.id,
        "date": played.day.isoformat(),
        "players": len(result.words),
        "length": result.length,
        "won": result.won,
        "score": result.score,
        "overruled": bool(result.overruled),
    }
    return shown | {"names": played.names, "words": result.words} if staff else shown
