"""The host's bonuses, penalties and prizes, as the room may see them."""

from dataclasses import dataclass

from facilitator.angrygrams.state import Adjustment, Game, Player, Prize
from facilitator.languages import _
from facilitator.public.people import Honour, Person, TeamTag, recipient
from facilitator.public.view import View

NEWS_SECONDS = 20


@dataclass(frozen=True)
class Handout:
    id: int
    to: Person | TeamTag
    bonus: bool
    points: int | None  # None while totals are secret
    reason: str  # empty if it is withheld


def handout(view: View, game: Game, given: Adjustment) -> Handout:
    points = given.points if view.shows_totals else None
    to = _recipient(view, game, given)
    return Handout(given.id, to, given.points > 0, points, view.reason(given))


def just_made(game: Game, now: float) -> Adjustment | None:
    if game.finished:  # a penalty has no place under the podium
        return None
    latest = next(reversed(game.adjustments.values()), None)
    return latest if latest and now < latest.made.at + NEWS_SECONDS else None


def prize(view: View, game: Game, given: Prize) -> Honour:
    reason = _("A prize for the whole team") if given.team else _("A prize from the host")
    return Honour(view.title(given), [_recipient(view, game, given)], reason)


def is_for(game: Game, player: Player, given: Adjustment | Prize) -> bool:
    """For them, or for their team."""
    return given.team == player.team if given.team else game.find_player(given.player) is player


def _recipient(view: View, game: Game, given: Adjustment | Prize) -> Person | TeamTag:
    return recipient(view, game.teams[given.team] if given.team else game.player(given.player or 0))
