"""What is worth applause: a round's highlights, the podium and the awards."""

from dataclasses import dataclass

from facilitator.angrygrams import finale
from facilitator.angrygrams.standings import Standing, standings
from facilitator.angrygrams.state import Entry, Game, Player
from facilitator.text import counted, ordinal


@dataclass(frozen=True)
class Award:
    title: str
    player: Player
    reason: str
    entry: Entry | None = None


def podium(game: Game) -> dict[int, list[Standing]]:
    """The players at each of ranks 1 to 3 that exists. Nobody places without a point."""
    places: dict[int, list[Standing]] = {}
    for row in standings(game):
        if row.rank > 3 or not row.total:
            break
        places.setdefault(row.rank, []).append(row)
    return places


def finale_steps(game: Game) -> list[str]:
    return finale.steps(player.total for player in game.players.values())


def finale_so_far(game: Game) -> list[str]:
    """The steps that the host has reached. The last is on the wall."""
    return [step for step in finale_steps(game) if finale.has_reached(game.finale_shows, step)]


def best_word(game: Game, round_number: int) -> Entry | None:
    return max(game.scored_in(round_number), key=lambda entry: entry.points, default=None)


def biggest_climber(game: Game, round_number: int) -> Award | None:
    since = [round_number - 1] if round_number > 1 else []
    return _best_climb(game, "Biggest climber", since, round_number)


def awards(game: Game) -> list[Award]:
    """Each has one winner: a tie goes to whoever got there first."""
    scored = [entry for entry in game.entries.values() if not entry.parked]
    if not scored:
        return []
    last = len(game.rounds)
    found = [
        _longest_word(game, scored),
        _most_on_theme(game, scored),
        _fastest(game, scored),
        _best_climb(game, "Best comeback", list(range(1, last)), last),
    ]
    return [award for award in found if award]


def awards_so_far(game: Game) -> list[Award]:
    """None until the finale has reached them."""
    return awards(game) if finale.has_reached(game.finale_shows, "awards") else []


def _longest_word(game: Game, scored: list[Entry]) -> Award:
    entry = max(scored, key=lambda entry: (len(entry.word), entry.themed))
    reason = f"{len(entry.word)} letters in round {entry.round}"
    return Award("Longest word", game.players[entry.player], reason, entry)


def _most_on_theme(game: Game, scored: list[Entry]) -> Award | None:
    tally: dict[int, int] = {}
    leader, most = None, 0
    for entry in (entry for entry in scored if entry.themed):
        tally[entry.player] = tally.get(entry.player, 0) + 1
        if tally[entry.player] > most:
            leader, most = game.players[entry.player], tally[entry.player]
    return Award("Most on theme", leader, f"{counted(most, 'word')} on theme") if leader else None


def _fastest(game: Game, scored: list[Entry]) -> Award | None:
    def took(entry: Entry) -> float:
        return entry.made.at - game.round(entry.round).started_at

    # A word moved from another round, or typed in afterwards, was not timed.
    timed = [e for e in scored if took(e) >= 0 and e.made.at <= game.round(e.round).deadline]
    if not timed:
        return None
    entry = min(timed, key=took)
    reason = f"{counted(max(1, round(took(entry))), 'second')} into round {entry.round}"
    return Award("Fastest word", game.players[entry.player], reason, entry)


def _best_climb(game: Game, title: str, since: list[int], until: int) -> Award | None:
    lowest: dict[int, int] = {}
    for round_number in since:
        for row in standings(game, round_number):
            # Before their first word a latecomer was absent, not behind.
            if row.total:
                lowest[row.player.number] = max(row.rank, lowest.get(row.player.number, 0))

    def climb(row: Standing) -> int:
        return lowest.get(row.player.number, 0) - row.rank

    best = max(standings(game, until), key=climb, default=None)
    if not best or climb(best) <= 0:
        return None
    reason = f"from {ordinal(lowest[best.player.number])} to {ordinal(best.rank)}"
    return Award(title, best.player, reason)
