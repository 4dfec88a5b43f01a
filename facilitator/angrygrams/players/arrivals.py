"""Who is this? Finds the one entry that a person at the door has, or should have."""

from collections.abc import Callable

from facilitator.angrygrams.players import names, phones
from facilitator.angrygrams.players.facts import PlayerClaimed
from facilitator.angrygrams.state import Game, Player
from facilitator.languages import _
from facilitator.refusal import AgainstRules

_MOST_CANDIDATES = 12

# A player's name and latest word, if any, as whoever is asking may see them.
Describe = Callable[[Player], tuple[str, str | None]]


def namesakes(game: Game, name: str) -> list[Player]:
    """Those with this name, and those who had it before a merge or came under it."""
    wanted = names.key(name)
    everyone = [*game.players.values(), *(merge.duplicate for merge in game.merged.values())]
    numbers = {
        game.player(player.number).number
        for player in everyone
        if wanted == names.key(player.name)
        or (wanted == names.key(player.listed_as or "") and not player.is_awaited)
    }
    return [game.players[number] for number in sorted(numbers)]


def on_anothers_badge(game: Game, name: str, badge: int | None) -> Player | None:
    """Whoever took this listed guest's entry without its badge, and may be a namesake."""
    holder = game.find_player(badge)
    if not (holder and holder.arrived and holder.listed_under == badge):
        return None
    has_it = holder.number == badge and phones.has_shown_badge(game, holder)
    return holder if not has_it and holder in namesakes(game, name) else None


def entry_for(game: Game, name: str, badge: int | None, *, has_phone: bool) -> Player | None:
    """For when nobody can be asked. None for somebody new."""
    holder = game.find_player(badge)
    if holder and holder in namesakes(game, name) and (has_phone or not holder.arrived):
        return holder
    return first_awaited(game, name)


def entry_if_clear(
    game: Game, name: str, badge: int | None, by_staff: bool, describe: Describe
) -> Player | None:
    """None for somebody new. An unclear case is refused, with its candidates."""
    found, holder = namesakes(game, name), game.find_player(badge)
    # Had the holder come without this badge, they might be a namesake who got there first.
    if taken := on_anothers_badge(game, name, badge):
        raise _was_that_you(taken, by_staff, describe)
    if (
        holder
        and holder in found
        and holder.number == badge
        and (not holder.arrived or phones.has_shown_badge(game, holder))
    ):
        return holder
    # Two on the list may already hold a printed badge each.
    undecided = sum(player.is_awaited for player in found) > 1 and not (badge and not holder)
    possible = [player for player in found if undecided or not player.is_awaited]
    if candidates := possible if found else _alike(game, name):
        raise _question(name, candidates[:_MOST_CANDIDATES], by_staff, describe)
    return first_awaited(game, name)


def first_awaited(game: Game, name: str) -> Player | None:
    awaited = (player for player in namesakes(game, name) if player.is_awaited)
    return min(awaited, key=lambda player: player.withdrawn, default=None)


def confirmed(game: Game, name: str, number: int) -> Player:
    if (player := game.player(number)) not in namesakes(game, name) + _alike(game, name):
        raise AgainstRules("other_name", _("The list of players has just changed. Try again."))
    return player


def claim(
    game: Game, player: Player, badge: int | None, phone: str | None, *, by_staff: bool
) -> PlayerClaimed:
    """A blank badge gives its number. Only staff bring back someone who came and was withdrawn."""
    if phone in game.phones:
        own = phones.is_confirmed(game, phone or "")
        second = phone in game.second_phones
    else:
        own = player.is_awaited
        second = not own or bool(game.phones_of(player))  # one may be carried over
    may_change = by_staff or (own and (player.after_finish or not game.finished))
    number = badge if badge and may_change and not game.find_player(badge) else player.number
    was = None if number == player.number else player.number
    return PlayerClaimed(
        number,
        phone,
        badge=number == badge,
        returns=player.withdrawn and (by_staff or (may_change and player.is_awaited)),
        was=was,
        frees=bool(was and player.renumbered and not by_staff),
        second=second and not by_staff,
    )


def _alike(game: Game, name: str) -> list[Player]:
    """In a hurry, a guest types only a first name, or misspells it."""
    alike = (p for p in game.players.values() if not p.hidden and names.resembles(name, p.name))
    return sorted(alike, key=lambda player: player.is_awaited, reverse=True)


def _question(name: str, players: list[Player], by_staff: bool, describe: Describe) -> AgainstRules:
    candidates, choices, labels = [], [], []
    same_name = all(names.key(describe(player)[0]) == names.key(name) for player in players)
    for player in players:
        shown, word = describe(player)
        status = _status(player)
        candidates.append({"number": player.number, "name": shown, "status": status})
        in_full = _("{name}, no. {number}", name=shown, number=player.number)
        who = _("No. {number}", number=player.number) if same_name else in_full
        labels.append(_described(in_full, status, None))
        choices.append(
            {"label": _described(who, status, word), "fields": {"same_as": player.number}}
        )
    first = str(candidates[0]["name"])
    values = {"who": labels[0], "name": first.split()[0]}
    if len(players) > 1 and by_staff:
        message = _(
            "There is more than one {name}. Which is this?", name=first if same_name else name
        )
    elif len(players) > 1:
        message = _(
            "There is more than one {name}. Which are you?", name=first if same_name else name
        )
    elif by_staff:
        message = (
            _("Is this {who}, or another {name}?", **values)
            if same_name
            else _("Is this {who}, or someone else?", **values)
        )
    else:
        message = (
            _("Are you {who}, or another {name}?", **values)
            if same_name
            else _("Are you {who}, or someone else?", **values)
        )
    last = _("Another {name}", **values) if same_name else _("Someone else")
    if same_name and all(player.is_awaited for player in players):
        last = _("Not sure: any of these")
    choices.append({"label": last, "fields": {"another": True}})
    return AgainstRules("who_is_this", message, candidates=candidates, choices=choices)


def _was_that_you(player: Player, by_staff: bool, describe: Describe) -> AgainstRules:
    """The badge's owner has this very name and number, so asking for those would mislead them."""
    shown, word = describe(player)
    said = _("Somebody has already joined as {name}, without this badge.", name=shown)
    if by_staff:
        asked, same, other = _("Is this the same person?"), _("The same person"), _("Someone else")
    else:
        asked, same, other = (
            _("Was that you?"),
            _("Yes, that was me"),
            _("No, that was someone else"),
        )
    played = _("They played {word}.", word=word) if word else ""
    return AgainstRules(
        "who_is_this",
        " ".join(filter(None, [said, played, asked])),
        candidates=[{"number": player.number, "name": shown, "status": _status(player)}],
        choices=[
            {"label": same, "fields": {"same_as": player.number}},
            {"label": other, "fields": {"another": True}},
        ],
    )


def _status(player: Player) -> str:
    return "left" if player.withdrawn else "listed" if player.is_awaited else "playing"


def _described(who: str, status: str, word: str | None) -> str:
    if status == "left":
        return _("{who}, who has left", who=who)
    if status == "listed":
        return _("{who}, who is on the guest list", who=who)
    if word:
        return _("{who}, who played {word}", who=who, word=word)
    return _("{who}, who is already playing", who=who)
