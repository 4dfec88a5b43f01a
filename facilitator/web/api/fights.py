"""A phone's part in a game on phones: its hand, finding a letter, and fighting for it."""

from collections.abc import Callable, Sequence
from typing import Any

from flask import request

from facilitator.angrygrams.hands import Holder
from facilitator.angrygrams.on_phones import fights, line
from facilitator.event.writer import CHANCE, Decision
from facilitator.fact import Fact
from facilitator.public import hand
from facilitator.public.view import View
from facilitator.referee import rulings
from facilitator.refusal import NotFound
from facilitator.text import spelled
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.fields import needed
from facilitator.web.routes import Reply, answers, commit
from facilitator.web.state import Meant, event, game, now, server, writer

Answer = dict[str, Any]
_A_PHONE = (Role.GUEST, Meant.USUALLY_REAL)


@answers("GET /api/hand", *_A_PHONE, own_language=True)
def own_hand() -> Answer:
    phone = access.joined_phone()
    fights.require_phones(game())
    return hand.own_hand(event(), phone, now())


@answers("GET /api/hand/check", *_A_PHONE, own_language=True)
def check() -> Answer:
    word = line.in_hand(game(), _me(), request.args.get("word", ""))
    return {"word": word, "known": rulings.is_real(event(), word)}


@answers("GET /api/hand/holders", *_A_PHONE, own_language=True)
def holders() -> Answer:
    letter = spelled(request.args.get("letter", "")[:4], game().alphabet)
    found, count = hand.holders_of(game(), _me(), letter)
    # A sample player has no phone to walk up to, and no legs to walk up to the organiser's.
    is_sample = access.caller().label == access.SAMPLE_CREW
    in_rehearsal = writer() is server().serving.rehearsal

    def seen(other: Holder) -> Answer:
        open_code = in_rehearsal and (is_sample or other.player.added_by == access.SAMPLE_CREW)
        shown = hand.seen_across_the_room(View(event()), other.player, other)
        return shown | {"fighting": bool(other.fight)} | ({"code": other.code} if open_code else {})

    return {"players": list(map(seen, found)), "count": count}


@answers("GET /api/fights/rival", *_A_PHONE, own_language=True)
def rival() -> Answer:
    other = _rival(_me(), request.args.get("code", ""))
    return hand.seen_across_the_room(View(event()), other.player, other)


@answers("POST /api/fights", *_A_PHONE, own_language=True)
def challenge(*, code: str | int, want: str, give: str, shape: str | None = None) -> Reply:
    return move(
        lambda me: fights.challenge(game(), me, _rival(me, str(code)), want, give, shape, CHANCE),
        201,
    )


@answers("POST /api/fights/throw", *_A_PHONE, own_language=True)
def throw(*, shape: str, fight: int | None = None, bout: int | None = None) -> Reply:
    return move(lambda me: [fights.throw(game(), me, shape, now(), (fight, bout))])


@answers("POST /api/fights/swap", *_A_PHONE, own_language=True)
def swap(*, take: str | None = None, give: str | None = None, fight: int | None = None) -> Reply:
    declines = take is None and give is None
    letters = None if declines else (needed("take", take), needed("give", give))
    return move(lambda me: [fights.swap(game(), me, letters, now(), fight)])


def move(decide: Callable[[Holder], Sequence[Fact]], status: int = 200) -> Reply:
    """The answer is the hand as it now is, which is not stored. That saves a phone a round trip."""
    phone = access.joined_phone()
    answer, outcome = commit(lambda: Decision(decide(_me()), None, status))
    return answer | hand.own_hand(event(), phone, now()), outcome


def _me() -> Holder:
    phone = access.joined_phone()
    server().moves.spend(phone)
    return fights.holder_of(game(), phone)


def _rival(me: Holder, code: str) -> Holder:
    server().wrong_codes.check(guesser := access.joined_phone())
    try:
        return fights.rival(game(), me, code, now())
    except NotFound:
        server().wrong_codes.count(guesser)
        raise
