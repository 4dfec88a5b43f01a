"""Commands that correct the list of players: names, numbers, merges and removals."""

from facilitator.angrygrams.players.facts import (
    NumberSet,
    PlayerChanged,
    PlayerRemoved,
    PlayersMerged,
    PlayersUnmerged,
    PlayerWoken,
)
from facilitator.angrygrams.players.joining import HIGHEST_NUMBER, check_room_for, number_taken
from facilitator.angrygrams.rounds import steps
from facilitator.angrygrams.state import Game, Player
from facilitator.languages import _
from facilitator.refusal import AgainstRules, BadInput, NotAllowed, NotFound
from facilitator.text import clean_name, within

MOST_REMOVED = 500  # at once


def set_number(game: Game, number: int, to: int) -> list[NumberSet]:
    """A number that only stands for someone, as their old one, can be given again."""
    player = game.player(number)
    if within(to, 1, HIGHEST_NUMBER, _("A player's number")) == player.number:
        return []
    if to in game.players or to in game.merged:
        raise number_taken(to, game.player(to))
    return [NumberSet(player.number, to)]


def change(
    game: Game, number: int, *, name: str | None, hidden: bool | None, withdrawn: bool | None
) -> PlayerChanged:
    cleaned = None if name is None else clean_name(name)
    return PlayerChanged(game.player(number).number, cleaned, hidden, withdrawn)


def merge(game: Game, duplicate_number: int, into_number: int) -> PlayersMerged:
    duplicate, kept = game.player(duplicate_number), game.player(into_number)
    if duplicate is kept:
        raise BadInput("same_player", _("Choose two different players to merge."))
    if any(sent.player is duplicate for sent in game.hands.waiting.values()):
        steps.check_no_word_waits(game)
    if both := clashes(duplicate, kept):
        raise AgainstRules(
            "both_scored",
            _(
                "{player} and {other} both have a word in round {both}. Void one of the two first.",
                player=duplicate.label,
                other=kept.label,
                both=both[0],
            ),
        )
    return PlayersMerged(duplicate.number, kept.number)


def clashes(duplicate: Player, kept: Player) -> list[int]:
    """The rounds in which both have a word, which one person cannot."""
    return sorted(duplicate.entries.keys() & kept.entries.keys())


def unmerge(game: Game, number: int) -> PlayersUnmerged:
    if number not in game.merged:
        raise NotFound("not_merged", _("No. {number} is not merged into anybody.", number=number))
    check_room_for(game, 1)
    return PlayersUnmerged(number)


def remove(game: Game, number: int, scorer: str | None = None) -> PlayerRemoved:
    """Takes back an addition. A `scorer` may take back only their own."""
    player = game.player(number)
    if scorer not in (None, player.added_by):
        raise NotAllowed("host_only", _("Only the host can remove a player whom another added."))
    if player.entries:
        raise AgainstRules(
            "has_words", _("{player} has a word. Void or move it first.", player=player.label)
        )
    if player.adjustments:
        raise AgainstRules(
            "has_words",
            _("{player} has points from the host. Undo them first.", player=player.label),
        )
    if scorer and (player.listed_as or game.phones_of(player)):
        raise AgainstRules(
            "has_joined", _("{player} has a phone, or is on the guest list.", player=player.label)
        )
    return PlayerRemoved(player.number)


def remove_wordless(game: Game, numbers: list[int]) -> list[PlayerRemoved]:
    """Passes over any who have scored, or gone, since the host ticked them."""
    within(len(numbers), 1, MOST_REMOVED, _("The number of players to remove"))
    found = (game.players.get(number) for number in dict.fromkeys(numbers))
    return [PlayerRemoved(player.number) for player in found if player and not player.has_score]


def wake(game: Game, number: int) -> list[PlayerWoken]:
    player = game.player(number)
    return [PlayerWoken(player.number)] if game.is_resting(player) else []
