"""What a player's phone is shown: their own game whole, and the rest as the wall has it."""

from dataclasses import dataclass, replace

from facilitator.angrygrams import tally
from facilitator.angrygrams.awards.finale import SHOWDOWNS
from facilitator.angrygrams.players import mix_ups, phones
from facilitator.angrygrams.standings import rank_of
from facilitator.angrygrams.state import Entry
from facilitator.event import Event
from facilitator.public import board, finale, handouts
from facilitator.public.people import play
from facilitator.public.view import MASK, View


@dataclass(frozen=True)
class OwnWord:
    word: str | None  # None, like the points, for a second phone while the wall keeps them back
    themed: bool
    parked: bool
    points: int | None
    factors: str


@dataclass(frozen=True)
class OwnRound:
    number: int
    theme: str
    closed: bool
    played: OwnWord | None
    multiplier: int


@dataclass(frozen=True)
class OwnGame:
    number: int
    name: str
    name_on_wall: str
    withdrawn: bool
    total: int | None  # None, like the rank, until the room may know
    rank: int | None
    rounds: list[OwnRound]  # those whose theme is revealed
    offer: str
    awards: list[tuple[str, str]]  # title and reason
    place: int | None  # on the podium, once the wall has shown it
    in_showdown: bool
    best: OwnRound | None  # the round of their best word that the room may see
    joint: bool  # their place is shared
    scores_out: bool  # for the room, though their own may be one that is never shown
    team: board.Lane | None
    adjustments: list[handouts.Handout]  # theirs and their team's
    resting: bool
    ranked: bool
    lost_number: int | None  # to a namesake who came with its badge
    confirmed: bool  # or else this phone is shown only what the wall is


def own_game(event: Event, phone: str, now: float) -> OwnGame:
    game, view = event.game, View(event)
    player, confirmed = game.player(game.phones[phone]), phones.is_confirmed(game, phone)
    entries = {n: entry for n, entry in player.entries.items() if entry not in player.strays}
    scores_out = view.shows_totals and (not game.finished or view.finale.podium_is_out)
    has_wall_record = view.shows_record(player)
    rounds = [
        OwnRound(
            past.number,
            past.theme,
            past.closed,
            _word(entries.get(past.number))
            if confirmed
            else _on_wall(view, entries.get(past.number)),
            past.multiplier,
        )
        for past in game.rounds
        if not past.countdown(now) and (confirmed or not past.closed or has_wall_record)
    ]
    rank = rank_of(game, player) if scores_out and player.is_ranked else None
    rank = rank if rank and view.is_top_rank(rank) else None
    own_team = game.team_of(player)
    theirs = [s for s in view.finale.reached if any(to is player or to is own_team for to in s.to)]
    placed = next((step for step in theirs if step.name.startswith("place-")), None)
    won = filter(None, (finale.honour(view, game, step) for step in theirs))
    team = next((lane for lane in board.lanes(view) if lane.team.id == player.team), None)
    if team and not scores_out:
        shown = (int(s.name[-1]) for s in theirs if s.is_of_teams and s.name not in SHOWDOWNS)
        team = replace(team, rank=next(shown, None), score=None, reach=0)
    given = [one for one in game.adjustments.values() if handouts.is_for(game, player, one)]
    return OwnGame(
        number=player.number,
        name=player.name if confirmed else view.name(player),
        name_on_wall=view.name(player),
        withdrawn=player.withdrawn,
        total=player.total if rank else None,
        rank=rank,
        rounds=rounds,
        offer=phones.offer_seen_by(game, phone),
        awards=[(one.title, one.reason) for one in won],
        place=int(placed.name[-1]) if placed else None,
        in_showdown=any(step.name in SHOWDOWNS for step in theirs),
        best=_best(rounds, view),
        joint=bool(placed and len(placed.to) > 1),
        scores_out=scores_out,
        team=team,
        adjustments=[handouts.handout(view, game, one) for one in given if confirmed],
        resting=game.is_resting(player),
        confirmed=confirmed,
        ranked=player.is_ranked,
        lost_number=mix_ups.number_lost_by(game, player),
    )


def _best(rounds: list[OwnRound], view: View) -> OwnRound | None:
    """As `honours.own_best` chooses, among the words that this phone is shown."""
    best, most = None, (0, 0)
    for past in rounds:
        word = past.played
        if not (word and word.word and word.points) or MASK in word.word:
            continue
        if (merit := (word.points, len(word.word))) > most and not view.masks(word.word):
            best, most = past, merit
    return best


def _word(entry: Entry | None) -> OwnWord | None:
    if not entry:
        return None
    factors = tally.factors(entry.themed, entry.multiplier)
    return OwnWord(entry.word, entry.themed, entry.parked, entry.points, factors)


def _on_wall(view: View, entry: Entry | None) -> OwnWord | None:
    shown = play(view, entry)
    return OwnWord(shown.word, shown.themed, False, shown.points, shown.factors) if shown else None
