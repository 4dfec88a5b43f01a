"""Letter Jam's finished games: scoring one from paper, and the history of the whole folder."""

from typing import Any

from flask import Blueprint

from facilitator.angrygrams.players import phones
from facilitator.event.writer import Decision
from facilitator.languages import _, speaking, voice_of
from facilitator.letterjam import facts, results, seating
from facilitator.my_events.amending import amend
from facilitator.referee import rulings
from facilitator.referee.advice import lookup_form
from facilitator.refusal import NotFound
from facilitator.seasons.jam_games import JamGame
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.fields import Body
from facilitator.web.routes import acts, writes
from facilitator.web.state import event, game, server

routes = Blueprint("jam_scores_api", __name__)


@routes.post("/api/jam/scores")
@writes(Role.GUEST)
def score_paper(body: Body) -> Decision:
    access.count_as_join()
    require_welcome()
    alphabet = game().alphabet
    words = results.clean_paper_words(body.listed("words", str), alphabet)
    allowed = (
        {lookup_form(w, alphabet) for w in body.listed("allow", str)}
        if body.has("allow")
        else set()
    )
    fact = results.score_paper(
        body.required("length", int),
        words,
        results.verdicts(words, allowed, lambda word: rulings.is_real(event(), word)),
        body.required("greens", int),
        body.listed("names", str) if body.has("names") else [],
    )
    result = results.Result(fact.length, fact.words, fact.real, fact.greens)
    answer: dict[str, Any] = {"won": result.won, "score": result.score}
    if body.flag("explain"):
        results.require_new(event().jam.history, fact)
        if not body.has("allow"):
            results.require_known(fact)
        answer["game"] = event().jam.next_number
    return Decision([fact], answer, 201)


@routes.get("/api/jam/scores")
def history() -> dict[str, Any]:
    # What the shelf reads is kept for every screen, so it is not in this phone's language.
    with speaking(voice_of(game().language.code)):
        server().folder.refresh()
    staff = access.caller().role is not Role.GUEST
    games = reversed(server().folder.jam_games())
    return {"games": [_as_json(played, staff) for played in games if not played.removed]}


@routes.delete("/api/jam/scores/<game_id>")
@acts(200)
def remove(body: Body, game_id: str) -> None:
    _strike_out(game_id, removed=True)


@routes.put("/api/jam/scores/<game_id>")
@acts(200)
def put_back(body: Body, game_id: str) -> None:
    _strike_out(game_id, removed=False)


def require_welcome() -> None:
    access.require_phones()
    player = phones.confirmed_owner(game(), access.known_device())
    known = access.caller().role is not Role.GUEST or bool(player and not player.withdrawn)
    seating.require_welcome(event().setup.show.jam_players_only, known)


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
    }
    return shown | {"names": played.names, "words": result.words} if staff else shown
