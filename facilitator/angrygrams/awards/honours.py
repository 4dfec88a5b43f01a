"""What is worth applause: a round's highlights, the podium and the awards."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass

from facilitator.angrygrams.standings import Standing, ranks_going_back, standings
from facilitator.angrygrams.state import Entry, Game, Player
from facilitator.angrygrams.teams.scores import TeamStanding, team_standings
from facilitator.languages import _, ngettext, ordinal

Masked = Callable[[str], bool]  # says which words the room is not shown


@dataclass(frozen=True)
class Award:
    name: str  # which is the same in every language
    title: str
    players: list[Player]  # several only for a climb that they made alike
    reason: str
    entry: Entry | None = None
    ranks: tuple[int, ...] = ()  # those that the reason gives away


def podium(game: Game) -> dict[int, list[Standing]]:
    """The players at each of ranks 1 to 3 that exists. Nobody places without a point."""
    places: dict[int, list[Standing]] = {}
    for row in standings(game):
        if row.rank > 3 or row.total <= 0:
            break
        places.setdefault(row.rank, []).append(row)
    return places


def team_podium(game: Game) -> dict[int, list[TeamStanding]]:
    places: dict[int, list[TeamStanding]] = {}
    for row in team_standings(game):
        if row.rank <= 3 and row.exact > 0:
            places.setdefault(row.rank, []).append(row)
    return places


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


def biggest_climber(game: Game, round_number: int) -> Award | None:
    return _best_climb(game, _("Biggest climber"), round_number - 1, round_number, set())


def awards(game: Game, masked: Masked) -> list[Award]:
    """Among equals, each goes to someone who has none yet, and then to whoever got there first."""
    scored = _eligible(game.entries.values(), masked)
    honoured: set[int] = set()
    judges: list[Callable[[], Award | None]] = [
        lambda: _longest_word(game, scored),
        lambda: _most_on_theme(game, scored, honoured),
        lambda: _fastest(game, scored),
        lambda: _best_climb(game, _("Best comeback"), 1, len(game.rounds), honoured),
        lambda: _best_fighter(game, honoured),
        lambda: _most_people_met(game, honoured),
    ]
    found = []
    for judge in judges:
        if award := judge():
            found.append(award)
            honoured.update(player.number for player in award.players)
    return found


def _preferred(level: list[Player], honoured: set[int]) -> Player:
    return next((player for player in level if player.number not in honoured), level[0])


def _eligible(entries: Collection[Entry], masked: Masked) -> list[Entry]:
    """Neither a parked word nor a practice one has points."""
    hidden = set(filter(masked, {entry.word for entry in entries}))
    return [entry for entry in entries if entry.points and entry.word not in hidden]


def _longest_word(game: Game, scored: list[Entry]) -> Award | None:
    if not scored:
        return None
    most = max([len(one.word) for one in scored])
    longest = [one for one in scored if len(one.word) == most]
    entry = next((one for one in longest if one.themed), longest[0])
    if len({one.player for one in longest}) == 1:
        reason = ngettext(
            "{count} letter in round {round}",
            "{count} letters in round {round}",
            most,
            round=entry.round,
        )
    elif entry is longest[0]:
        reason = _("the first {length}-letter word", length=most)
    else:
        reason = _("the first {length}-letter word on theme", length=most)
    return Award("longest", _("Longest word"), [game.players[entry.player]], reason, entry)


def _most_on_theme(game: Game, scored: list[Entry], honoured: set[int]) -> Award | None:
    themed = [entry.player for entry in scored if entry.themed]
    if not themed:
        return None
    counts = Counter(themed)
    most = max(counts.values())
    # In the order of the word with which each got there.
    level = [game.players[n] for n in dict.fromkeys(reversed(themed)) if counts[n] == most][::-1]
    reason = ngettext("{count} word on theme", "{count} words on theme", most)
    winner = _preferred(level, honoured)
    if len(level) > 1 and winner is level[0]:
        reason = ngettext(
            "the first to {count} word on theme", "the first to {count} words on theme", most
        )
    return Award("theme", _("Most on theme"), [winner], reason)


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
    return Award("fastest", _("Fastest word"), [game.players[entry.player]], reason, entry)


def _best_fighter(game: Game, honoured: set[int]) -> Award | None:
    level, most = _with_most(game, game.hands.wins)
    if not level:
        return None
    reason = ngettext("{count} fight won", "{count} fights won", most)
    return Award("fighter", _("Best fighter"), [_preferred(level, honoured)], reason)


def _most_people_met(game: Game, honoured: set[int]) -> Award | None:
    level, most = _with_most(game, {one: len(met) for one, met in game.hands.met.items()})
    if most < 2:
        return None
    reason = _("fought {count} different people", count=most)
    return Award("met", _("Met the most people"), [_preferred(level, honoured)], reason)


def _with_most(game: Game, counts: dict[int, int]) -> tuple[list[Player], int]:
    """And their count. `counts` are by id, in the order last gained."""
    by_id = {player.id: player for player in game.players.values()} if counts else {}
    here = {one: count for one, count in counts.items() if one in by_id}
    most = max(here.values(), default=0)
    return [by_id[one] for one, count in here.items() if count == most], most


def _best_climb(game: Game, title: str, since: int, until: int, honoured: set[int]) -> Award | None:
    """From a player's lowest rank. Before their first word a latecomer was absent, not behind.

    Of equal climbs the higher counts, and those who made the very same one share the award.
    """
    reached: dict[int, int] = {}
    lowest: dict[int, int] = {}
    for round_number, ranks in ranks_going_back(game):
        if round_number == until:
            reached, lowest = ranks, dict(ranks)
            if won := game.showdown_winner():  # so that nobody else is said to have come first
                reached = ranks | {p.number: 2 for p in game.leaders() if p is not won}
        elif round_number < until:
            lowest |= {n: rank for n, rank in ranks.items() if rank > lowest.get(n, rank)}
        if round_number <= since:
            break
    merits = {n: (rank - lowest[n], n in honoured, rank) for n, rank in reached.items()}
    best = min(merits.values(), default=None)
    level = sorted(number for number, merit in merits.items() if merit == best)
    if not level or lowest[level[0]] <= reached[level[0]]:
        return None
    low, high = lowest[level[0]], reached[level[0]]
    reason = _("from {lowest} to {reached}", lowest=ordinal(low), reached=ordinal(high))
    return Award("comeback", title, [game.players[n] for n in level], reason, ranks=(low, high))
