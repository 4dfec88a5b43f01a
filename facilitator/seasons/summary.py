"""An event in brief: all that lists and seasons need, and small enough to keep for a folderful."""

from dataclasses import dataclass
from datetime import date
from heapq import nlargest

from facilitator.angrygrams.state import Game, Player
from facilitator.event import Event
from facilitator.letterjam.results import Result, records
from facilitator.public.view import View


@dataclass(frozen=True)
class JamGame:
    event_id: str
    title: str  # the event's
    names: list[str]  # for staff only
    public_names: list[str]
    result: Result
    removed: bool

    @property
    def id(self) -> str:
        return f"{self.event_id}-{self.result.number}"

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.result.at)


def jam_records(games: list[JamGame]) -> list[JamGame]:
    by_result = {id(game.result): game for game in games if not game.removed}
    return [by_result[id(one)] for one in records([game.result for game in by_result.values()])]


def jam_games(event_id: str, event: Event) -> list[JamGame]:
    jam, staff, room = event.jam, View(event, staff=True), View(event, paper=True)
    return [
        JamGame(
            event_id, event.title, staff.jam_names(result), room.jam_names(result), result, removed
        )
        for removed, results in ((False, jam.history), (True, jam.removed))
        for result in results
    ]


@dataclass(frozen=True, slots=True)
class Appearance:
    """One player at one event."""

    number: int
    name: str
    hidden: bool  # from the room
    person: str  # the same for a player who was carried over, or matched by the host
    apart: bool  # the host says that their namesakes in other events are other people
    total: int
    played: bool
    won: bool
    merged: tuple[str, ...]  # the `person` that each entry merged into theirs had


@dataclass(frozen=True)
class Summary:
    id: str  # which a backup or a copy shares
    version: int
    title: str
    at: float  # the first round's start, or else when the event was made
    season: str
    rounds: int
    finished: bool
    players: list[Appearance]
    jam: list[JamGame]
    jam_tables: frozenset[str]  # their codes
    erased: bool
    language: str
    top_ranks_only: bool
    people: list[list[str]]  # whom its erased names had matched
    scoring: int  # rises with each score or correction, but not when an event is looked at
    precedence: int
    original: bool  # the file has the name that it was given, as a copy made by hand has not

    @property
    def weight(self) -> tuple[int, ...]:
        """Of one event's files the heaviest counts. Copies made by hand share a precedence."""
        return self.precedence, self.original, self.scoring, self.finished, self.version

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.at)

    @property
    def jam_games(self) -> list[JamGame]:
        return [game for game in self.jam if not game.removed]

    @property
    def winners(self) -> list[Appearance]:
        return [player for player in self.players if player.won]

    @property
    def head_count(self) -> int:
        """Those who played, or before the first word those expected."""
        return sum(player.played for player in self.players) or len(self.players)

    @property
    def leaders(self) -> list[tuple[int, Appearance]]:
        """The first few, each after their rank."""

        def merit(player: Appearance) -> tuple[int, bool]:
            return player.total, player.won  # which a showdown may have decided

        best = nlargest(5, (player for player in self.players if player.played), key=merit)
        return [(1 + sum(merit(other) > merit(one) for other in best), one) for one in best]


def summarise(event_id: str, event: Event, precedence: int = 0, original: bool = False) -> Summary:
    game, view = event.game, View(event)
    winners = {player.number for player in game.winners() if game.finished}
    people = people_of(event_id, game)
    players = [
        Appearance(
            player.number,
            player.name,
            bool(player.hidden) or view.name_waits(player),
            people[player.number],
            player.apart,
            player.total,
            _has_played(player),
            player.number in winners,
            tuple(_own(event_id, game.merged[old].duplicate) for old in game.merged_into(player)),
        )
        for player in game.players.values()
        if player.is_ranked
    ]
    return Summary(
        event_id,
        event.version,
        event.title,
        game.rounds[0].started_at if game.rounds else event.made_at,
        game.plan.season,
        len(game.rounds),
        game.finished,
        players,
        jam_games(event_id, event),
        frozenset(event.jam.tables),
        event.setup.erased,
        game.language.code,
        event.setup.show.top_ranks_only,
        event.setup.people,
        game.last_entry_id + len(game.corrections) + game.last_id + event.jam.next_number,
        precedence,
        original,
    )


def people_of(event_id: str, game: Game) -> dict[int, str]:
    """Who each player is across events. A merge keeps the link that either entry had."""
    merged = {
        game.player(number).number: merge.duplicate.person
        for number, merge in game.merged.items()
        if merge.duplicate.person
    }
    return {
        number: player.person or merged.get(number) or _own(event_id, player)
        for number, player in game.players.items()
    }


def _own(event_id: str, player: Player) -> str:
    return player.person or f"{event_id}-{player.mark or player.number}"


def _has_played(player: Player) -> bool:
    return any(not entry.parked for entry in player.entries.values())
