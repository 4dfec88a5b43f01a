"""What a player's phone is shown: their own game whole, and the rest as the wall has it."""

from dataclasses import dataclass, replace

from facilitator.angrygrams.awards import finale
from facilitator.angrygrams.players import mix_ups, phones
from facilitator.angrygrams.standings import rank_of
from facilitator.angrygrams.state import Entry
from facilitator.event import Event
from facilitator.public import board, handouts
from facilitator.public.people import play, reason_for
from facilitator.public.view import MASK, View


@dataclass(frozen=True)
class OwnWord:
    word: str | None  # None, like the points, for a second phone while the wall keeps them back
    themed: bool
    parked: bool
    points: int | None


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
    place: int | None  # on the podium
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
    scores_out = view.shows_totals and (not game.finished or view.winner_revealed)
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
    place = rank if rank and rank <= 3 and player.total > 0 else None
    won = [
        (award.title, reason_for(view, award)) for award in view.awards() if award.player is player
    ]
    if finale.has_reached(game.finale, "awards"):
        theirs = (one for one in game.prizes.values() if handouts.is_for(game, player, one))
        prizes = (handouts.prize(view, game, one) for one in theirs)
        won += [(prize.title, prize.reason) for prize in prizes]
    team = next((lane for lane in board.lanes(view) if lane.team.id == player.team), None)
    if team and not scores_out:
        team = replace(team, rank=None, score=None, reach=0)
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
        awards=won,
        place=place,
        best=_best(rounds, view),
        joint=bool(place) and sum(p.total == player.total for p in game.players.values()) > 1,
        scores_out=scores_out,
        team=team,
        adjustments=[handouts.handout(view, game, one) for one in given if confirmed],
        resting=game.is_resting(player),
        confirmed=confirmed,
        ranked=player.is_ranked,
        lost_number=mix_ups.number_lost_by(game, player),
    )


def _best(rounds: list[OwnRound], view: View) -> OwnRound | None:
    best, most = None, 0
    for past in rounds:
        word = past.played
        if not (word and word.word and word.points) or MASK in word.word:
            continue
        if word.points > most and not view.masks(word.word):
            best, most = past, word.points
    return best


def _word(entry: Entry | None) -> OwnWord | None:
    return OwnWord(entry.word, entry.themed, entry.parked, entry.points) if entry else None


def _on_wall(view: View, entry: Entry | None) -> OwnWord | None:
    shown = play(view, entry)
    return OwnWord(shown.word, shown.themed, False, shown.points) if shown else None
