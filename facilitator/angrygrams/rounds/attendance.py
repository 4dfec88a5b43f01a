"""Who was there for which round, so that coming and going changes no team's past rounds."""

from collections import defaultdict

from facilitator.angrygrams.state import Game, Player


def took_part(game: Game, player: Player) -> bool:
    """Formats 1 to 3 counted such a player in every round, and anyone else in none."""
    here = game.has_come(player) and not (player.withdrawn or player.after_finish)
    return bool(player.entries) or here


def no_shows(game: Game) -> dict[int, Player]:
    """By number. Until somebody has a word, the rest may only be late."""
    listed = (player for player in game.players.values() if player.is_ranked and game.entries)
    return {one.number: one for one in listed if not (one.has_score or game.has_come(one))}


def start(game: Game) -> None:
    """Rounds that are closed already keep the reckoning that they had."""
    closed = [played.number for played in game.rounds if played.closed]
    for player in game.players.values():
        player.attendance = dict.fromkeys(closed, took_part(game, player))
    for played in game.rounds:
        played.attendance_taken = played.closed
    game.takes_attendance, game.last_id_before_attendance = True, game.last_id


def take(game: Game) -> None:
    """As the open round first closes, so that reopening it counts nobody who came in the break.

    A merged entry is marked too, in case the merge is undone.
    """
    if not game.takes_attendance or game.rounds[-1].attendance_taken:
        return
    number, game.rounds[-1].attendance_taken = len(game.rounds), True
    merged = [(merge.duplicate, game.player(old)) for old, merge in game.merged.items()]
    for marked, player in [*((one, one) for one in game.players.values()), *merged]:
        if (there := _is_there(game, player)) is not None:
            marked.attendance[number] = there


def forget_if_never_came(game: Game, player: Player) -> None:
    """Once staff have taken back the only sign of a listed guest."""
    if not (game.has_come(player) or game.finished):
        player.attendance = {n: there for n, there in player.attendance.items() if not there}


def rounds_missed(game: Game) -> dict[int, set[int]]:
    """By player. A word shows that they had come, however late it was typed in."""
    played = set(range(1, len(game.rounds) + 1))
    if not game.takes_attendance:
        return {n: set() if took_part(game, p) else played for n, p in game.players.items()}
    duplicates = defaultdict(list)
    for old, merge in game.merged.items():
        duplicates[game.player(old).number].append(merge.duplicate.attendance)
    current, missed = game.open_round, {}

    def was_there(player: Player, number: int) -> bool:
        if current and number == current.number and not current.attendance_taken:
            marks = [_is_there(game, player)]
        else:
            marks = [one.get(number) for one in (player.attendance, *duplicates[player.number])]
        return any(marks) or (False not in marks and min(player.entries, default=number) < number)

    for number, player in game.players.items():
        wordless = played.difference(player.entries)
        missed[number] = {n for n in wordless if not was_there(player, n)}
    return missed


def _is_there(game: Game, player: Player) -> bool | None:
    """None for a listed guest of whom only a word would be a sign."""
    if player.withdrawn or game.is_resting(player):
        return False
    return player.arrived or game.plan.everyone_present or None
