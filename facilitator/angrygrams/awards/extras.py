"""Commands for what the host hands out: bonuses, penalties and prizes."""

from facilitator import languages
from facilitator.angrygrams.awards.facts import ExtraUndone, PointsAdjusted, PrizeNamed
from facilitator.angrygrams.state import Game
from facilitator.angrygrams.teams import forming
from facilitator.languages import _
from facilitator.refusal import AgainstRules, BadInput, NotFound
from facilitator.text import clean_line, within

MOST_POINTS = 999
MOST_ADJUSTMENTS = 2000
MOST_PRIZES = 30
REASON_LIMIT = 80
PRIZE_LIMIT = 60


def adjust(
    game: Game, player: int | None, team: str | None, points: int, reason: str
) -> PointsAdjusted:
    within(points, -MOST_POINTS, MOST_POINTS, _("The points"))
    reason = clean_line(reason, "reason", REASON_LIMIT)
    if len(game.adjustments) >= MOST_ADJUSTMENTS:
        most = languages.number(MOST_ADJUSTMENTS)
        raise AgainstRules(
            "too_many_extras", _("An event has at most {most} bonuses and penalties.", most=most)
        )
    return PointsAdjusted(game.last_id + 1, *_recipient(game, player, team), points, reason)


def name_prize(game: Game, player: int | None, team: str | None, title: str) -> PrizeNamed:
    title = clean_line(title, "title", PRIZE_LIMIT)
    if len(game.prizes) >= MOST_PRIZES:
        raise AgainstRules(
            "too_many_extras", _("An event has at most {most} prizes.", most=MOST_PRIZES)
        )
    return PrizeNamed(game.last_id + 1, *_recipient(game, player, team), title)


def undo_adjustment(game: Game, adjustment: int) -> ExtraUndone:
    if adjustment not in game.adjustments:
        raise NotFound(
            "unknown_adjustment", _("That bonus or penalty is gone. Someone may have undone it.")
        )
    return ExtraUndone(adjustment)


def undo_prize(game: Game, prize: int) -> ExtraUndone:
    if prize not in game.prizes:
        raise NotFound("unknown_prize", _("That prize is gone. Someone may have removed it."))
    return ExtraUndone(prize)


def _recipient(game: Game, player: int | None, team: str | None) -> tuple[int | None, int | None]:
    if player is not None and not team:
        # A merged number is kept, so that the points go back if the merge is undone.
        return game.merged_number(player) or game.player(player).number, None
    if team and player is None:
        return None, forming.named(game, team).id
    raise BadInput("missing_field", _("Say who it is for: either a player or a team."))
