"""Commands for a fight: the challenge, the throws, the swap, and what happens when nobody moves."""

from random import Random

from facilitator.angrygrams.hands import CHALLENGER, DEFENDER, Fight, Holder
from facilitator.angrygrams.on_phones.facts import (
    BEATS,
    FightBegun,
    FightEnded,
    FightFact,
    ShapeThrown,
    SwapChosen,
)
from facilitator.angrygrams.state import Game, Player
from facilitator.languages import _
from facilitator.refusal import AgainstRules, BadInput, NotAllowed, NotFound
from facilitator.text import spelled

THROW_SECONDS, SWAP_SECONDS = 15, 20
CODE_LENGTH = 4
_CODES = range(10 ** (CODE_LENGTH - 1), 10**CODE_LENGTH)


def holder_of(game: Game, phone: str) -> Holder:
    require_phones(game)
    if phone in game.second_phones:
        message = _("Show this phone to the scorer, who can confirm that it is yours.")
        raise NotAllowed("not_confirmed", message)
    if not (holder := game.hands.holders.get(game.player(game.phones[phone]).id)):
        raise AgainstRules("no_hand", _("You have no letters just now. Ask the scorer."))
    return holder


def require_phones(game: Game) -> None:
    if not game.on_phones:
        raise AgainstRules("on_cards", _("This game is played with printed cards."))


def is_on(game: Game, now: float) -> bool:
    """From the theme to the buzzer, even in a pause."""
    current = game.open_round
    return bool(current and current.seconds_left(now) and not current.countdown(now))


def is_active(game: Game, player: Player) -> bool:
    """They have no word in this round, and none that waits."""
    played = len(game.rounds)
    return played not in player.entries and (played, player.id) not in game.hands.waiting


def side_of(fight: Fight, holder: Holder) -> int:
    return CHALLENGER if fight.players[CHALLENGER] is holder.player else DEFENDER


def seconds_left(game: Game, fight: Fight, now: float) -> float:
    allowed = THROW_SECONDS if fight.winner is None else SWAP_SECONDS
    return max(0, fight.since + allowed - game.rounds[-1].clock(now))


def unused_codes(game: Game, count: int, chance: Random) -> list[str]:
    found: dict[str, None] = {}
    while len(found) < count:
        if (code := str(chance.choice(_CODES))) not in game.hands.codes:
            found[code] = None
    return list(found)


def rival(game: Game, me: Holder, code: str, now: float) -> Holder:
    """Whoever shows this code, if they may be challenged."""
    _require_play(game, now)
    require_free(game, me)
    other = game.hands.codes.get(code := code.strip())
    if not other or other.code != code:
        raise NotFound("unknown_code", _("Nobody has that code. It changes after each fight."))
    if other is me:
        raise AgainstRules("own_code", _("That is your own code. Type someone else’s."))
    if other.fight:
        raise AgainstRules("in_a_fight", _("They are in a fight. Wait for their new code."))
    if not is_active(game, other.player):
        raise AgainstRules("not_active", _("They have sent their word, so they are safe."))
    if has_just_fought(game, me, other):
        raise AgainstRules("just_fought", _("You have just fought them. Find someone else first."))
    return other


def has_just_fought(game: Game, me: Holder, other: Holder) -> bool:
    """Which does not count if nobody else is left."""
    if not (me.last_fight and any(player is other.player for player in me.last_fight.players)):
        return False
    others = (one for one in game.hands.holders.values() if one is not me and one is not other)
    return any(is_active(game, one.player) for one in others)


def require_free(game: Game, me: Holder) -> None:
    if me.fight:
        raise AgainstRules("in_a_fight", _("Finish your fight first."))
    if not is_active(game, me.player):
        raise AgainstRules("not_active", _("You have sent your word for this round."))


def challenge(
    game: Game, me: Holder, other: Holder, want: str, give: str, shape: str | None, chance: Random
) -> list[FightFact]:
    """`other` is from `rival`. The challenger may throw at once."""
    want, give = _traded(game, other, want, me, give)
    fight_id, codes = game.hands.last_fight_id + 1, unused_codes(game, 2, chance)
    begun = FightBegun(fight_id, me.player.id, other.player.id, want, give, codes)
    return [begun] if shape is None else [begun, ShapeThrown(fight_id, CHALLENGER, _known(shape))]


def throw(
    game: Game, me: Holder, shape: str, now: float, seen: tuple[int | None, int | None]
) -> ShapeThrown:
    """`seen` is the fight and the bout on the phone, so that a late tap is not the next throw."""
    shape, fight = _known(shape), _fight_of(game, me, now, seen[0])
    side = side_of(fight, me)
    if fight.winner is not None or fight.throws[side] or seen[1] not in (None, fight.bout):
        raise AgainstRules("already_thrown", _("You have already thrown."))
    return ShapeThrown(fight.id, side, shape)


def swap(
    game: Game, me: Holder, letters: tuple[str, str] | None, now: float, seen: int | None
) -> FightFact:
    """`letters` are the one to take and the one to give, or None for no swap."""
    fight = _fight_of(game, me, now, seen)
    if fight.winner != side_of(fight, me):
        raise AgainstRules("not_your_swap", _("Only a defender who has won chooses the swap."))
    if letters is None:
        return FightEnded(fight.id)
    loser = game.hands.holders[fight.players[CHALLENGER].id]
    return SwapChosen(fight.id, *_traded(game, loser, letters[0], me, letters[1]))


def overdue(game: Game, now: float, chance: Random) -> list[FightFact]:
    """So that a locked phone dodges nothing, and keeps nobody waiting."""
    fights = game.hands.fights.values()
    if not is_on(game, now):
        return [FightEnded(fight.id) for fight in fights]
    found: list[FightFact] = []
    for fight in [one for one in fights if not seconds_left(game, one, now)]:
        if fight.winner is not None:
            found.append(FightEnded(fight.id))
            continue
        silent = (side for side, shape in enumerate(fight.throws) if not shape)
        found += [ShapeThrown(fight.id, side, chance.choice(list(BEATS))) for side in silent]
    return found


def _require_play(game: Game, now: float) -> None:
    if not is_on(game, now):
        raise AgainstRules("not_playing", _("You can fight only while the clock is running."))
    if game.rounds[-1].paused_at is not None:
        raise AgainstRules("paused", _("The game is paused."))


def _fight_of(game: Game, me: Holder, now: float, seen: int | None) -> Fight:
    if not me.fight or seen not in (None, me.fight.id):
        raise AgainstRules("no_fight", _("That fight is over."))
    _require_play(game, now)
    return me.fight


def _known(shape: str) -> str:
    if shape not in BEATS:
        raise BadInput("unknown_choice", _("The shape is one of: {names}.", names=", ".join(BEATS)))
    return shape


def _traded(game: Game, other: Holder, take: str, me: Holder, give: str) -> tuple[str, str]:
    take, give = (spelled(letter.strip()[:4], game.alphabet) for letter in (take, give))
    if take not in list(other.letters):
        raise AgainstRules("letters_missing", _("They do not have that letter."))
    if give not in list(me.letters):
        raise AgainstRules("letters_missing", _("You do not have that letter."))
    return take, give
