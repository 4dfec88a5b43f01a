"""Commands for a word on phones: sending it, taking it back, and the scorer's verdict."""

import math
from collections.abc import Callable

from facilitator.angrygrams import letters
from facilitator.angrygrams.hands import Holder, Sent, spells
from facilitator.angrygrams.on_phones import fights
from facilitator.angrygrams.on_phones.facts import (
    VerdictUndone,
    WordJudged,
    WordSent,
    WordTakenBack,
)
from facilitator.angrygrams.state import Entry, Game, GameFact
from facilitator.angrygrams.words.facts import EntryVoided, EntryWritten
from facilitator.languages import _, ngettext
from facilitator.refusal import AgainstRules, BadInput

REJOIN_SECONDS = 10
VERDICTS = ("plain", "themed", "refuse")

# What is wrong with a word at first sight: "unknown", "masked", or nothing.
Doubt = Callable[[str], str]


def in_hand(game: Game, me: Holder, typed: str) -> str:
    word = letters.playable(typed, game.alphabet, letters.WORD_LENGTHS[-1])
    if not spells(me.letters, word):
        raise AgainstRules("letters_missing", _("Your letters do not spell that word."))
    return word


def seconds_to_wait(me: Holder, now: float) -> float:
    return max(0, me.left_line_at + REJOIN_SECONDS - now)


def send(
    game: Game, me: Holder, typed: str, themed: bool, now: float, doubt: Doubt, listed: list[str]
) -> list[GameFact]:
    """An empty word takes back the one that waits. One on the round's word list is on theme."""
    current, player = game.open_round, me.player
    if not current or current.countdown(now):
        raise AgainstRules("round_closed", _("No round is open. Wait for the next theme."))
    if current.number in player.entries:
        raise AgainstRules("second_word", _("You already have a word in this round."))
    if not typed.strip():
        is_waiting = (current.number, player.id) in game.hands.waiting
        return [WordTakenBack(current.number, player.id)] if is_waiting else []
    fights.require_free(game, me)
    word = in_hand(game, me, typed)
    if wait := math.ceil(seconds_to_wait(me, now)):
        message = ngettext(
            "You can send a word again in {count} second.",
            "You can send a word again in {count} seconds.",
            wait,
        )
        raise AgainstRules("too_soon", message)
    is_listed = word in listed
    needs_ruling = not is_listed and (themed or bool(doubt(word)))
    ruling = _allowed(game, current.number, word) if needs_ruling else None
    if needs_ruling and not ruling:
        return [WordSent(player.id, word, themed)]
    entry_id = game.last_entry_id + 1
    doubled = is_listed or bool(themed and ruling and ruling.themed)
    return [
        WordSent(player.id, word, themed, entry_id, needs_ruling),
        EntryWritten(entry_id, current.number, player.number, word, doubled, False),
    ]


def groups(game: Game) -> dict[tuple[int, str], list[Sent]]:
    """By round and word, the longest wait first."""
    found: dict[tuple[int, str], list[Sent]] = {}
    for sent in game.hands.waiting.values():
        found.setdefault((sent.round, sent.word), []).append(sent)
    return found


def judge(game: Game, round_number: int, word: str, verdict: str, doubt: Doubt) -> list[GameFact]:
    if verdict not in VERDICTS:
        message = _("The verdict is one of: {names}.", names=", ".join(VERDICTS))
        raise BadInput("unknown_choice", message)
    if not (group := groups(game).get((round_number, word))):
        message = _("That word is no longer waiting. It was judged, or taken back.")
        raise AgainstRules("not_waiting", message)
    if verdict == "refuse":
        return [WordJudged(round_number, word, doubt(word) or "scorer")]
    entries = (
        EntryWritten(n, round_number, sent.player.number, word, verdict == "themed", False)
        for n, sent in enumerate(group, game.last_entry_id + 1)
    )
    return [WordJudged(round_number, word, ""), *entries]


def undo(game: Game, round_number: int, word: str) -> list[GameFact]:
    """The word waits again, for each of its players who has not since moved on."""
    if game.finished:
        raise AgainstRules(
            "finished", _("The game has finished. Change a score on the score sheet.")
        )
    verdict = game.hands.verdicts.get((round_number, word))
    back, voided = [], []
    for sent in verdict.sent if verdict else ():
        entry = sent.player.entries.get(round_number)
        if game.players.get(sent.player.number) is not sent.player:
            continue
        if verdict and not verdict.refusal and entry and entry.word == word:
            voided.append(EntryVoided(entry.id))
        elif entry or not (verdict and verdict.refusal and _could_send_again(game, sent)):
            continue
        back.append(sent.player.id)
    if not back:
        message = _("That cannot be undone: the player has moved on. Use the score sheet.")
        raise AgainstRules("nothing_to_undo", message)
    return [*voided, VerdictUndone(round_number, word, back)]


def _could_send_again(game: Game, sent: Sent) -> bool:
    """If they are in a fight, it ends."""
    if (sent.round, sent.player.id) in game.hands.waiting:
        return False
    holder = game.hands.holders.get(sent.player.id)
    return game.round(sent.round).closed or bool(holder and spells(holder.letters, sent.word))


def _allowed(game: Game, round_number: int, word: str) -> Entry | None:
    """The scorer's latest ruling on it."""
    same = (entry for entry in reversed(game.scored_in(round_number)) if entry.word == word)
    return next(filter(game.was_judged, same), None)
