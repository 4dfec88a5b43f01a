"""An event's results, or a season's, as tables for a spreadsheet."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal

from facilitator.angrygrams import tally
from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.rounds import attendance
from facilitator.angrygrams.standings import Standing, standings, without
from facilitator.angrygrams.state import Adjustment, Game, Player, Round
from facilitator.angrygrams.teams.scores import team_standings
from facilitator.event import Event
from facilitator.languages import _, pgettext
from facilitator.letterjam import results
from facilitator.public import word_lists
from facilitator.public.view import View
from facilitator.seasons.season import Season

Cell = str | int | Decimal | date
Columns = dict[str, list[Cell]]  # by heading


def of_event(event: Event) -> dict[str, Columns]:
    """By title. A night of Letter Jam alone has no players' results."""
    game, absent = event.game, attendance.no_shows(event.game)
    everyone = standings(game)
    rows = without(everyone, absent) + [row for row in everyone if row.player.number in absent]
    scores = of_players(game, rows)
    scores[_("Rank")] = ["" if row.player.number in absent else row.rank for row in rows]
    others = {
        _("Teams"): _teams(game),
        _("Rounds"): _rounds(game),
        _("Awards"): _awards(event),
        _("Who spelt which"): _who_spelt(event),
        "Letter Jam": _jam(event),
    }
    used = {title: table for title, table in others.items() if any(table.values())}
    return used if event.jam.history and not game.rounds else {_("Results"): scores} | used


def of_players(game: Game, rows: list[Standing]) -> Columns:
    """A row a player. Columns for teams and the like are there only if they are used."""
    players = [row.player for row in rows]
    columns: Columns = {
        _("Rank"): [row.rank for row in rows],
        _("Number"): [player.number for player in players],
        _("Name"): [player.name for player in players],
        _("Total"): [row.total for row in rows],
    }
    for past in game.rounds:
        columns |= _round_columns(past, players)
    columns |= _player_extras(game, players)
    for heading, cells in _team_figures(game).items() if game.teams else ():
        columns[heading] = [cells.get(player.team, "") for player in players]
    return columns


def _round_columns(past: Round, players: list[Player]) -> Columns:
    entries = (player.entries.get(past.number) for player in players)
    scored = [None if entry and entry.parked else entry for entry in entries]
    answers = {True: _("yes"), False: _("no")}
    columns: Columns = {
        _("Round {round} word", round=past.number): [e.word if e else "" for e in scored],
        _("Round {round} on theme", round=past.number): [
            answers[entry.themed] if entry else "" for entry in scored
        ],
    }
    if past.multiplier != 1:
        columns[_("Round {round} multiplier", round=past.number)] = [past.multiplier] * len(players)
    columns[_("Round {round} points", round=past.number)] = [e.points if e else "" for e in scored]
    return columns


def _player_extras(game: Game, players: list[Player]) -> Columns:
    columns: Columns = {}
    if any(player.adjustments for player in players):
        columns[_("Adjustments")] = [tally.total(player.adjustments) for player in players]
        columns[_("Adjustment reasons")] = [_reasons(player.adjustments) for player in players]
    if won := [(game.find_player(p.player), p.title) for p in game.prizes.values() if p.player]:
        columns[_("Prizes")] = ["; ".join(title for to, title in won if to is p) for p in players]
    if winner := game.showdown_winner():
        columns[_("Won the showdown")] = [_("yes") if one is winner else "" for one in players]
    return columns


def _team_figures(game: Game) -> dict[str, dict[int | None, Cell]]:
    """By heading, and then by team, best first."""
    table = team_standings(game)
    figures: dict[str, dict[int | None, Cell]] = {
        _("Team"): {row.team.id: row.team.name for row in table},
        _("Team rank"): {row.team.id: row.rank for row in table},
        _("Team score"): {row.team.id: row.score for row in table},
    }
    adjustments = game.adjustments.values()
    given = {row.team.id: [a for a in adjustments if a.team == row.team.id] for row in table}
    if any(given.values()):
        figures[_("Team adjustments")] = {team: tally.total(own) for team, own in given.items()}
        figures[_("Team adjustment reasons")] = {t: _reasons(own) for t, own in given.items()}
    if won := [prize for prize in game.prizes.values() if prize.team]:
        figures[_("Team prizes")] = {
            t: "; ".join(p.title for p in won if p.team == t) for t in given
        }
    return figures


def _reasons(adjustments: Iterable[Adjustment]) -> str:
    return "; ".join(f"{one.reason} ({one.points:+})" for one in adjustments)


def _teams(game: Game) -> Columns:
    return {heading: list(cells.values()) for heading, cells in _team_figures(game).items()}


def _rounds(game: Game) -> Columns:
    return {
        _("Round"): [past.number for past in game.rounds],
        _("Theme"): [past.theme for past in game.rounds],
        _("Multiplier"): [past.multiplier for past in game.rounds],
        _("Words"): [len(game.scored_in(past.number)) for past in game.rounds],
    }


def _awards(event: Event) -> Columns:
    won = honours.awards(event.game, View(event).masks)
    return {
        _("Title"): [award.title for award in won],
        _("Names"): ["; ".join(one.label for one in award.players) for award in won],
        _("Word"): [award.entry.word if award.entry else "" for award in won],
        _("Reason"): [award.reason for award in won],
    }


def _who_spelt(event: Event) -> Columns:
    lists = word_lists.who_spelt(event)
    spellers = [players for words in lists.values() for players in words.values()]
    return {
        _("Theme"): [theme for theme, words in lists.items() for __ in words],
        _("Word"): [word for words in lists.values() for word in words],
        _("Players"): [len(players) for players in spellers],
        _("Names"): ["; ".join(one.label for one in players) for players in spellers],
    }


def _jam(event: Event) -> Columns:
    view, games = View(event, staff=True), event.jam.history
    rows = [*results.ranked(games), *((0, game) for game in games if not game.won)]
    return {
        _("Rank"): [rank or "" for rank, __ in rows],
        _("Names"): ["; ".join(filter(None, view.jam_names(game))) for __, game in rows],
        _("Words"): [" ".join(game.words) for __, game in rows],
        pgettext("column heading", "Score"): [game.score or _("Lost") for __, game in rows],
    }


def of_season(season: Season) -> dict[str, Columns]:
    """By title."""
    tables: dict[str, Columns] = {
        _("Season"): of_people(season),
        pgettext("column heading", "Events"): {
            _("Date"): [event.day for event in season.events],
            _("Title"): [event.title for event in season.events],
            _("Players"): [event.head_count for event in season.events],
        },
    }
    if games := season.jam:
        tables["Letter Jam"] = {
            _("Rank"): [rank for rank, __ in games],
            _("Names"): ["; ".join(filter(None, game.names)) for __, game in games],
            _("Date"): [game.day for __, game in games],
            pgettext("column heading", "Score"): [game.result.score or 0 for __, game in games],
        }
    return tables


def of_people(season: Season) -> Columns:
    rows = season.rows
    columns: Columns = {
        _("Rank"): [row.rank for row in rows],
        _("Name"): [row.name for row in rows],
        _("Total"): [row.total for row in rows],
        pgettext("column heading", "Events"): [row.events for row in rows],
        pgettext("column heading", "Wins"): [row.wins for row in rows],
    }
    if any(row.has_namesake for row in rows):
        columns[pgettext("column heading: which namesake", "Which")] = [row.which for row in rows]
    return columns
