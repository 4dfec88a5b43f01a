"""An event's results as a PDF, with its certificates, and a season's table."""

from base64 import b64decode
from collections.abc import Iterator
from datetime import datetime

from facilitator.angrygrams import tally
from facilitator.angrygrams.records import Adjustment, Prize
from facilitator.angrygrams.standings import Standing, standings
from facilitator.angrygrams.state import Game
from facilitator.angrygrams.teams import TeamStanding, team_standings
from facilitator.event import Event
from facilitator.history.season import Season
from facilitator.languages import voice_of
from facilitator.printing.certificates import Certificates
from facilitator.printing.kit import unprintable_warnings
from facilitator.printing.naming import Naming, printed_team
from printables import results, season_table, teams, typed
from printables.branding import Branding
from printables.dates import long_date
from printables.extras import Extra
from printables.scoresheet import Row, Word
from printables.sheet import Sheet, render
from printables.wording import _, ngettext, speaking


def results_pdf(event: Event, paper: str) -> tuple[bytes, list[str]]:
    """It is in the event's language, and the warnings in the caller's."""
    with speaking(voice_of(event.game.language.code)):
        pdf, unprintable = render(_results(event), paper)
    return pdf, unprintable_warnings(unprintable)


def _results(event: Event) -> Sheet:
    game, naming = event.game, Naming(event)
    date = _date(game.rounds[0].started_at) if game.rounds else ""
    return results.sheet(
        event.title,
        [past.theme for past in game.rounds],
        [_row(game, naming, row) for row in standings(game)],
        list(Certificates(event)),
        Branding(event.title, b64decode(event.house.logo), date),
        multipliers={past.number: past.multiplier for past in game.rounds},
        team_rows=[_team_row(game, naming, row) for row in team_standings(game)],
        handed_out=list(_handed_out(game, naming)),
    )


def _row(game: Game, naming: Naming, standing: Standing) -> Row:
    rank, total, player = standing
    scored = (entry for entry in player.entries.values() if not entry.parked)
    return Row(
        rank,
        naming.name(player),
        {entry.round: Word(entry.word, entry.themed, entry.points) for entry in scored},
        total,
        tally.running_totals(player.scores, len(game.rounds)),
        player.number,
        naming.team(player),
        tally.total(player.adjustments) if player.adjustments else None,
    )


def _team_row(game: Game, naming: Naming, row: TeamStanding) -> teams.Row:
    bonus = tally.total(one for one in game.adjustments.values() if one.team == row.team.id)
    members = list(map(naming.name, row.members))
    return teams.Row(row.rank, printed_team(row.team), members, bonus, row.score)


def _handed_out(game: Game, naming: Naming) -> Iterator[Extra]:
    given: list[tuple[Prize | Adjustment, int | None, str]] = [
        *((prize, None, prize.title) for prize in game.prizes.values()),
        *((one, one.points, one.reason) for one in game.adjustments.values()),
    ]
    for one, points, reason in given:
        if one.team:
            team = printed_team(game.teams[one.team])
            yield Extra(team.name, 0, team, points, reason)
        elif player := game.find_player(one.player):
            yield Extra(naming.name(player), player.number, naming.team(player), points, reason)


def season_pdf(season: Season, paper: str) -> tuple[bytes, list[str]]:
    with speaking(voice_of(season.events[-1].language)):
        pdf, unprintable = render(_season(season), paper)
    return pdf, unprintable_warnings(unprintable)


def _season(season: Season) -> Sheet:
    rows = []
    for row in season.rows:
        number = row.person.known_as.number
        # The sheet itself numbers a name that it cannot print whole.
        numbered = row.has_namesake and typed.is_whole(row.name)
        name = _("{name} (no. {number})", name=row.name, number=number) if numbered else row.name
        rows.append(season_table.Row(row.rank, name, number, row.events, row.wins, row.total))
    dates = dict.fromkeys(_date(event.at) for event in season.events[:1] + season.events[-1:])
    events = ngettext("{count} event", "{count} events", len(season.events))
    return season_table.sheet(season.name, f"{events} · {' – '.join(dates)}", rows)


def _date(moment: float) -> str:
    return long_date(datetime.fromtimestamp(moment).astimezone())
