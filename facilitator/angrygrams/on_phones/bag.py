"""Keeps every letter in its right place, whatever else has just happened to the game.

Joining, leaving, merging, scoring, correcting and each new round all move letters. So that none of
those commands need know it, the writer asks here after each of them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from facilitator.angrygrams import letters
from facilitator.angrygrams.hands import Holder
from facilitator.angrygrams.on_phones import fights
from facilitator.angrygrams.on_phones.facts import (
    BagEmptied,
    FightEnded,
    FightFact,
    HandGivenUp,
    LettersCollected,
    LettersDrawn,
    LettersHandedIn,
    LettersReturned,
    SetsAdded,
    WordTakenBack,
)
from facilitator.angrygrams.rounds.facts import DrawCalled, RoundStarted
from facilitator.angrygrams.state import Game, GameFact, Player
from facilitator.angrygrams.words.facts import EntryVoided, EntryWritten
from facilitator.fact import Fact


def following(game: Game, after: Sequence[Fact], now: float, chance: Random) -> Iterator[GameFact]:
    """Each fact must be applied before the next is asked for."""
    hands = game.hands
    changes = [one for one in after if isinstance(one, GameFact) and not isinstance(one, FightFact)]
    if not (changes and (game.on_phones or hands.sets)):
        return
    is_stale = bool(hands.sets) and (not game.on_phones or hands.language != game.language.code)
    # Words come by the hundred, and change nobody's right to a hand unless they wake someone.
    only_words = all(isinstance(one, EntryWritten | EntryVoided) for one in changes)
    is_same_room = only_words and not game.plan.rest_after
    entitled = {n: h.player for n, h in hands.holders.items()} if is_same_room else _entitled(game)
    staying = {} if is_stale else entitled
    size = game.open_round.hand if game.open_round else game.plan.hand

    for sent in list(hands.waiting.values()):
        if game.players.get(sent.player.number) is not sent.player:
            yield WordTakenBack(sent.round, sent.player.id)
    is_on = fights.is_on(game, now)
    for fight in list(hands.fights.values()):
        able = (
            p.id in staying
            and fights.is_active(game, p)
            and len(hands.holders[p.id].letters) <= size
            for p in fight.players
        )
        if not (is_on and all(able)):
            yield FightEnded(fight.id)
    yield from map(HandGivenUp, [one for one in hands.holders if one not in staying])
    if is_stale:
        yield BagEmptied()
    if not game.on_phones:
        return
    if any(isinstance(one, DrawCalled | RoundStarted) for one in changes):
        yield LettersCollected()
    yield from _filled(game, list(entitled.values()), size, chance)
    yield from _paid(game) if game.open_round else _paid_late(game)


def _entitled(game: Game) -> dict[int, Player]:
    """Whoever is playing, and has a phone of their own that is in use tonight."""
    own = game.phones.keys() - game.idle_phones - game.second_phones.keys()
    numbers = {game.player(game.phones[phone]).number for phone in own}
    return {player.id: player for player in game.playing() if player.number in numbers}


def _filled(game: Game, players: list[Player], size: int, chance: Random) -> Iterator[GameFact]:
    hands, one_set = game.hands, game.language.letters
    short: dict[int, int] = {}
    for player in players:
        holder = hands.holders.get(player.id)
        over = (len(holder.letters) + len(holder.handed_in) if holder else 0) - size
        if over < 0:
            short[player.number] = -over
        elif over and holder and holder.letters:
            yield LettersReturned(player.id, holder.letters[-over:])
    # A leaver's word may be out of the bag, so the deck for the head count is not always enough.
    needed, more = sum(short.values()), letters.sets_for(len(players), one_set, size) - hands.sets
    while hands.bag.total() + max(0, more) * sum(one_set.values()) < needed:
        more = max(0, more) + 1
    if more > 0:
        yield SetsAdded(more)
    if not short:
        return
    drawn = iter(chance.sample(sorted(hands.bag.elements()), needed))
    is_new = [game.players[number].id not in hands.holders for number in short]
    codes = iter(fights.unused_codes(game, sum(is_new), chance))
    yield LettersDrawn(
        list(short),
        ["".join(next(drawn) for _ in range(count)) for count in short.values()],
        [next(codes) if new else "" for new in is_new],
    )


def _paid(game: Game) -> Iterator[GameFact]:
    """A scorer may write any word on the sheet. Its player hands in as much of it as they hold."""
    played = len(game.rounds)
    for holder in game.hands.holders.values():
        entry = holder.player.entries.get(played)
        if entry and holder.paid_for != (played, entry.word):
            yield _hand_in(holder, entry.word)
        elif not entry and holder.paid_for and holder.paid_for[0] == played:
            yield _hand_in(holder, "")


def _paid_late(game: Game) -> Iterator[GameFact]:
    """A word that still waits at the close is handed in, or a slow scorer would make it free."""
    played = len(game.rounds)
    for player_id, holder in game.hands.holders.items():
        sent = game.hands.waiting.get((played, player_id))
        if sent and holder.paid_for != (played, sent.word):
            yield _hand_in(holder, sent.word)
        elif holder.refused and holder.handed_in and played not in holder.player.entries:
            yield _hand_in(holder, "")


def _hand_in(holder: Holder, word: str) -> LettersHandedIn:
    held = Counter(word) & Counter(holder.letters + holder.handed_in)
    return LettersHandedIn(holder.player.id, word, "".join(held.elements()))
