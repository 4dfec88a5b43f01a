"""What printing badges means for the game: their numbers go to nobody else."""

from facilitator.angrygrams.planning import MOST_PLAYERS
from facilitator.angrygrams.state import Game


def reserved_after(game: Game, highest_badge: int) -> int:
    """Badges made earlier may still be handed out, so a smaller kit frees no number."""
    return min(MOST_PLAYERS, max(game.plan.reserved, highest_badge))


def head_count(game: Game, asked: int | None) -> int:
    """How many to print for: never fewer than are playing."""
    return max(len(game.playing()), asked or game.plan.reserved)
