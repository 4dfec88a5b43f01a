"""Who is ahead. Ties share a rank: 1, 1, 3. A showdown's winner goes first, and the others next."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, Protocol

from facilitator.angrygrams import tally
from facilitator.angrygrams.state import Game, Player


class Standing(NamedTuple):
    rank: int
    total: int
    player: Player


def standings(game: Game, after_round: int | None = None) -> list[Standing]:
    """Best first."""
    order = sorted(
        (-(p.total if after_round is None else total_by(p, after_round)), p.number, p)
        for p in game.players.values()
        if p.is_ranked
    )
    rows: list[Standing] = []
    rank, previous = 0, None
    for place, (negated, _, player) in enumerate(order, 1):
        if negated != previous:
            rank, previous = place, negated
        rows.append(Standing(rank, -negated, player))
    if after_round is None and (won := game.showdown_winner()):
        rows = [r._replace(rank=2) if r.rank == 1 and r.player is not won else r for r in rows]
        rows.sort(key=lambda row: row.rank)
    return rows


def without(rows: list[Standing], absent: Collection[int]) -> list[Standing]:
    """`absent` are numbers with no score, and so ahead only of a total below nothing."""
    return [
        row._replace(rank=row.rank - len(absent)) if row.total < 0 else row
        for row in rows
        if row.player.number not in absent
    ]


def ranks_going_back(game: Game) -> Iterator[tuple[int, dict[int, int]]]:
    """Each round, latest first, with the rank after it of each player who had a point by then."""
    # Only numbers are kept: a tuple for each player and round would set off long collections.
    totals = {number: player.total for number, player in game.players.items()}
    adjusted = {one.number: one for one in game.players.values() if one.adjustments}
    for round_number in range(len(game.rounds), 0, -1):
        totals |= {number: total_by(player, round_number) for number, player in adjusted.items()}
        # Counting up from the worst leaves each total with the best of the places that share it.
        ranks = dict(zip(sorted(totals.values()), range(len(totals), 0, -1), strict=True))
        begun = {n for n, p in adjusted.items() if p.adjustments[0].round <= round_number}
        yield round_number, {n: ranks[total] for n, total in totals.items() if total or n in begun}
        totals = {
            number: tally.total_without(totals[number], player.entries.get(round_number))
            for number, player in game.players.items()
        }


def total_by(player: Player, round_number: int) -> int:
    return tally.total(score for score in player.scores if score.round <= round_number)


def rank_of(game: Game, player: Player) -> int:
    rank = 1 + sum(one.total > player.total and one.is_ranked for one in game.players.values())
    won = game.showdown_winner() if rank == 1 else None
    return 2 if won and won is not player else rank


class _Ranked(Protocol):
    @property
    def rank(self) -> int: ...


def lowest_top_rank(rows: Sequence[_Ranked]) -> int:
    """The top third, or the podium. It leaves out two or more, so that neither is known as last.

    First place is a top rank whatever that leaves.
    """
    above_two = [row.rank for row in rows[:-2] if row.rank < rows[-2].rank] or [1]
    return min(max(3, len(rows) // 3), above_two[-1])


def lowest_listed_rank(rows: Sequence[_Ranked]) -> int:
    """For a list of everyone. If all but one share first place, no rank can be shown."""
    leaves_one = len(rows) > 2 and rows[-2].rank == 1 < rows[-1].rank
    return 0 if leaves_one else lowest_top_rank(rows)
