"""What a phone may see of a game on phones: its own code, and no throw until both are made."""

from typing import Any

from facilitator.angrygrams.hands import CHALLENGER, Fight, Holder
from facilitator.angrygrams.on_phones import fights, line
from facilitator.angrygrams.state import Game, Player
from facilitator.event import Event
from facilitator.public.view import View
from facilitator.referee import rulings
from printables.drawing.faces import face

Values = dict[str, Any]
_MOST_HOLDERS = 12


def own_hand(event: Event, phone: str, now: float) -> Values:
    game, view = event.game, View(event)
    is_second = phone in game.second_phones
    me = None if is_second else game.hands.holders.get(game.player(game.phones[phone]).id)
    if not me:
        status = "unconfirmed" if is_second else "out"
        empty: Values = {"letters": [], "code": None, "status": status, "fight": None}
        return empty | {"version": event.version}
    current = game.open_round
    return seen_across_the_room(view, me.player, me) | {
        "code": me.code,
        "status": _status(game, me, now),
        "fight": me.fight and _fight(game, view, me, me.fight, now),
        "last_fight": me.last_fight and _fight(game, view, me, me.last_fight, now),
        "paused": bool(current and current.paused_at is not None),
        "sent": _sent(game, me),
        "refused": me.refused and {"word": me.refused[0], "reason": me.refused[1]},
        "wait": round(line.seconds_to_wait(me, now), 1),
        "version": event.version,
    }


def seen_across_the_room(view: View, player: Player, holder: Holder | None) -> Values:
    return {
        "number": player.number,
        "name": view.name(player),
        "face": face(player.number, view.team_colour(player)),
        "letters": list(holder.letters if holder else ""),
    }


def holders_of(game: Game, me: Holder, letter: str) -> tuple[list[Holder], int]:
    """A few who have it and can be fought, and how many there are.

    Each player's list starts at the next number, or the whole room would go after the same few.
    """
    found = [
        other
        for other in game.hands.holders.values()
        if letter in list(other.letters)
        and other is not me
        and fights.is_active(game, other.player)
        and not fights.has_just_fought(game, me, other)
    ]
    found.sort(key=lambda other: (other.player.number < me.player.number, other.player.number))
    return found[:_MOST_HOLDERS], len(found)


def doubt_about(event: Event) -> line.Doubt:
    def doubt(word: str) -> str:
        if View(event).masks(word):
            return "masked"
        return "" if rulings.is_real(event, word) else "unknown"

    return doubt


def _status(game: Game, me: Holder, now: float) -> str:
    if _sent(game, me):
        return "scored" if len(game.rounds) in me.player.entries else "queued"
    if not game.open_round or game.open_round.countdown(now):
        return "ready"
    return "fighting" if me.fight else "active"


def _sent(game: Game, me: Holder) -> Values | None:
    """Their word in the latest round, until the next draw. It has no points until it is judged."""
    if game.drawing:
        return None
    if entry := me.player.entries.get(len(game.rounds)):
        points = None if entry.parked else entry.points
        return {"word": entry.word, "themed": entry.themed, "points": points}
    waiting = game.hands.waiting.get((len(game.rounds), me.player.id))
    return waiting and {"word": waiting.word, "themed": waiting.themed, "points": None}


def _fight(game: Game, view: View, me: Holder, fight: Fight, now: float) -> Values:
    side = fights.side_of(fight, me)
    rival, ended = fight.players[1 - side], fight.ended_at
    return {
        "id": fight.id,
        "role": "challenger" if side == CHALLENGER else "defender",
        "rival": seen_across_the_room(view, rival, game.hands.holders.get(rival.id)),
        "want": fight.want,
        "give": fight.give,
        "stage": "over" if ended else "throw" if fight.winner is None else "swap",
        "bout": fight.bout,
        "thrown": fight.throws[side] or None,
        "shown": fight.shown and {"mine": fight.shown[side], "theirs": fight.shown[1 - side]},
        "won": None if fight.winner is None else fight.winner == side,
        "swap": fight.got and {"got": fight.got[side], "gave": fight.got[1 - side]},
        "seconds_left": 0 if ended else round(fights.seconds_left(game, fight, now), 1),
        "seconds_ago": ended and round(now - ended, 1),
    }
