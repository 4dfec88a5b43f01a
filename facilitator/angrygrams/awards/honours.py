"""What is worth applause: a round's highlights, the podium and the awards."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass

from facilitator.angrygrams.awards import finale
from facilitator.angrygrams.standings import Standing, ranks_going_back, standings
from facilitator.angrygrams.state import Entry, Game, Player
from facilitator.angrygrams.teams.scores import TeamStanding, team_standings
from facilitator.languages import _, ngettext, ordinal

Masked = Callable[[str], bool]  # says which words the room is not shown


@dataclass(frozen=True)
class Award:
    title: str
    player: Player
    reason: str
    entry: Entry | None = None
    level: int = 1  # how many players did as well, counting this one, who was the first
    ranks: tuple[int, ...] = ()  # those that the reason gives away


def podium(game: Game) -> dict[int, list[Standing]]:
    """The players at each of ranks 1 to 3 that exists. Nobody places without a point."""
    places: dict[int, list[Standing]] = {}
    for row in standings(game):
        if row.rank > 3 or row.total <= 0:
            break
        places.setdefault(row.rank, []).append(row)
    return places


def finale_steps(game: Game) -> list[str]:
    totals = (player.total for player in game.players.values())
    return finale.steps(totals, (row.exact for row in team_standings(game)), bool(game.prizes))


def team_podium(game: Game) -> dict[int, list[TeamStanding]]:
    places: dict[int, list[TeamStanding]] = {}
    for row in team_standings(game):
        if row.rank <= 3 and row.exact > 0:
            places.setdefault(row.rank, []).append(row)
    return places


def finale_so_far(game: Game) -> list[str]:
    """The steps that the host has reached. The last is on the wall."""
    return [step for step in finale_steps(game) if finale.has_reached(game.finale, step)]


def best_word(game: Game, round_number: int, masked: Masked) -> Entry | None:
    return max(
        _eligible(game.scored_in(round_number), masked),
        key=lambda entry: entry.points,
        default=None,
    )


def round_winners(game: Game, round_number: int, masked: Masked) -> list[Entry]:
    """The words that scored most. A practice has no winner."""
    scored = _eligible(game.scored_in(round_number), masked)
    most = max((entry.points for entry in scored), default=0)
    return [entry for entry in scored if entry.points == most]


def best_words(game: Game, most: int, masked: Masked) -> list[Entry]:
    """Of the whole event, each word once. A tie goes to the earlier."""
    found: dict[str, Entry] = {}
    for entry in sorted(game.entries.values(), key=lambda entry: -entry.points):
        if len(found) == most:
            break
        if _eligible([entry], masked):
            found.setdefault(entry.word, entry)
    return list(found.values())


def own_best(player: Player, masked: Masked) -> Entry | None:
    """Even a practice word is better than none."""
    shown = (e for e in player.entries.values() if not (e.parked or masked(e.word)))
    return max(shown, key=lambda entry: (entry.points, len(entry.word)), default=None)


def level_with(game: Game, best: Entry, masked: Masked) -> int:
    """How many words of its round scored as much, counting this one."""
    return sum(e.points == best.points for e in _eligible(game.scored_in(best.round), masked))


def biggest_climber(game: Game, round_number: int) -> Award | None:
    return _best_climb(game, _("Biggest climber"), round_number - 1, round_number)


def awards(game: Game, masked: Masked) -> list[Award]:
    """Each has one winner: a tie goes to whoever got there first."""
    scored = _eligible(game.entries.values(), masked)
    found = [
        _longest_word(game, scored),
        _most_on_theme(game, scored),
        _fastest(game, scored),
        _best_climb(game, _("Best comeback"), 1, len(game.rounds)),
        _best_fighter(game),
        _most_people_met(game),
    ]
    return [award for award in found if award]


def _eligible(entries: Collection[Entry], masked: Masked) -> list[Entry]:
    """Neither a parked word nor a practice one has points."""
    hidden = set(filter(masked, {entry.word for entry in entries}))
    return [entry for entry in entries if entry.points and entry.word not in hidden]


def _longest_word(game: Game, scored: list[Entry]) -> Award | None:
    if not scored:
        return None
    most = max([len(one.word) for one in scored])
    longest = [one for one in scored if len(one.word) == most]
    best = [one for one in longest if one.themed] or longest
    entry, level = best[0], len({one.player for one in best})
    reason = ngettext(
        "{count} letter in round {round}",
        "{count} letters in round {round}",
        len(entry.word),
        round=entry.round,
    )
    return Award(_("Longest word"), game.players[entry.player], reason, entry, level)


def _most_on_theme(game: Game, scored: list[Entry]) -> Award | None:
    themed = [entry.player for entry in scored if entry.themed]
    if not themed:
        return None
    counts = Counter(themed)
    most = max(counts.values())
    # Latest first, by the word with which each got there.
    level = [player for player in dict.fromkeys(reversed(themed)) if counts[player] == most]
    reason = ngettext("{count} word on theme", "{count} words on theme", most)
    return Award(_("Most on theme"), game.players[level[-1]], reason, level=len(level))


def _fastest(game: Game, scored: list[Entry]) -> Award | None:
    def took(entry: Entry) -> float:
        return game.round(entry.round).played_by(entry.made.at)

    firsts: dict[int, Entry] = {}
    for one in scored:
        if one.round not in firsts:
            played = game.rounds[one.round - 1]
            # A word moved from another round, or typed in afterwards, was not timed.
            if played.started_at <= one.made.at <= played.deadline:
                firsts[one.round] = one
    entry = min(firsts.values(), key=took, default=None)
    if not entry:
        return None
    reason = ngettext(
        "{count} second into round {round}",
        "{count} seconds into round {round}",
        max(1, round(took(entry))),
        round=entry.round,
    )
    return Award(_("Fastest word"), game.players[entry.player], reason, entry)


def _best_fighter(game: Game) -> Award | None:
    if not (best := _first_to_most(game, game.hands.wins)):
        return None
    player, most, level = best
    reason = ngettext("{count} fight won", "{count} fights won", most)
    return Award(_("Best fighter"), player, reason, level=level)


def _most_people_met(game: Game) -> Award | None:
    if not (best := _first_to_most(game, {n: len(met) for n, met in game.hands.met.items()})):
        return None
    player, most, level = best
    reason = ngettext("fought {count} person", "fought {count} different people", most)
    return Award(_("Met the most people"), player, reason, level=level)


def _first_to_most(game: Game, counts: dict[int, int]) -> tuple[Player, int, int] | None:
    """With their count, and how many have it. `counts` are by id, in the order last gained."""
    by_id = {player.id: player for player in game.players.values()} if counts else {}
    here = {one: count for one, count in counts.items() if one in by_id}
    most = max(here.values(), default=0)
    level = [one for one, count in here.items() if count == most]
    return (by_id[level[0]], most, len(level)) if level else None


def _best_climb(game: Game, title: str, since: int, until: int) -> Award | None:
    """From a player's lowest rank. Before their first word a latecomer was absent, not behind."""
    reached: dict[int, int] = {}
    lowest: dict[int, int] = {}
    for round_number, ranks in ranks_going_back(game):
        if round_number == until:
            reached, lowest = ranks, dict(ranks)
        elif round_number < until:
            lowest |= {n: rank for n, rank in ranks.items() if rank > lowest.get(n, rank)}
        if round_number <= since:
            break
    best = min(reached, key=lambda n: (reached[n] - lowest[n], reached[n], n), default=None)
    if best is None or lowest[best] == reached[best]:
        return None
    reason = _(
        "from {lowest} to {reached}", lowest=ordinal(lowest[best]), reached=ordinal(reached[best])
    )
    return Award(title, game.players[best], reason, ranks=(lowest[best], reached[best]))
