"""An event's results as a PDF, with its certificates, and a season's table."""

from base64 import b64decode
from collections.abc import Iterator
from datetime import datetime

from facilitator.angrygrams import tally
from facilitator.angrygrams.players import names
from facilitator.angrygrams.standings import Standing
from facilitator.angrygrams.state import Adjustment, Game, Prize
from facilitator.angrygrams.teams.scores import TeamStanding
from facilitator.event import Event
from facilitator.languages import _, long_date, ngettext, speaking, voice_of
from facilitator.letterjam import results
from facilitator.letterjam.results import Result
from facilitator.printing.certificates import Certificates
from facilitator.printing.kit import unprintable_warnings
from facilitator.printing.naming import Naming, numbered, printed_team
from facilitator.public.view import View
from facilitator.seasons import public_table
from facilitator.seasons.season import Season
from printables.drawing.branding import Branding
from printables.results import jam, report, roll_call, season_table, teams
from printables.results.extras import Extra
from printables.scoresheet import Row, Word
from printables.sheet import Sheet, render


def results_pdf(event: Event, paper: str) -> tuple[bytes, list[str]]:
    """It is in the event's language, and the warnings in the caller's."""
    with event.speaking():
        pdf, unprintable = render(_results(event), paper)
    return pdf, unprintable_warnings(unprintable)


def _results(event: Event) -> Sheet:
    game, naming = event.game, Naming(event)
    view = naming.view
    everyone = view.standings()
    ranked = [row for row in everyone if view.shows_rank(row.rank)]
    date = _date(game.rounds[0].started_at) if game.rounds else ""
    date = date or next((_date(played.at) for played in event.jam.history), "")
    return report.sheet(
        event.title,
        [past.theme for past in game.rounds],
        [_row(game, naming, row) for row in ranked],
        list(Certificates(event)),
        Branding(event.title, b64decode(event.setup.logo), date),
        multipliers={past.number: past.multiplier for past in game.rounds},
        team_rows=[_team_row(game, naming, row) for row in view.team_standings()],
        handed_out=list(_handed_out(game, naming)),
        everyone=_by_name(naming, everyone) if len(ranked) < len(everyone) else [],
        jam_rows=list(_jam_rows(event, view)),
    )


def _jam_rows(event: Event, view: View) -> Iterator[jam.Row]:
    """With top ranks only, a loss is a low rank."""
    games = event.jam.history
    lost = [(None, game) for game in games if not (game.won or view.top_ranks_only)]
    for rank, game in [*results.ranked(games), *lost]:
        if (rank or 0) <= 3 or not view.top_ranks_only:
            number = event.jam.tables[game.table].number if game.table else 0
            heading = _("Table {code}", code=number) if number else ""
            words = list(map(view.masked, game.words))
            yield _jam_row(rank, heading, game, view.jam_names(game), words)


def _jam_row(
    rank: int | None, heading: str, game: Result, who: list[str], words: list[str]
) -> jam.Row:
    size = _("{players} players, {length} letters", players=len(game.words), length=game.length)
    heading = " · ".join(filter(None, [heading, size, _("overruled") if game.overruled else ""]))
    return jam.Row(rank, heading, list(filter(None, who)), words, game.score, game.each_shown)


def _by_name(naming: Naming, rows: list[Standing]) -> list[roll_call.Member]:
    members = (roll_call.Member(naming.name(p), p.number, naming.team(p)) for *__, p in rows)
    return sorted(members, key=lambda member: (names.key(member.name), member.number))


def _row(game: Game, naming: Naming, standing: Standing) -> Row:
    rank, total, player = standing
    scored = (entry for entry in player.entries.values() if not entry.parked)
    return Row(
        rank,
        naming.name(player),
        {
            entry.round: Word(naming.view.word(entry) or "", entry.themed, entry.points)
            for entry in scored
        },
        total,
        tally.running_totals(player.scores, len(game.rounds)),
        player.number,
        naming.team(player),
        naming.view.sum_of(player.adjustments),
    )


def _team_row(game: Game, naming: Naming, row: TeamStanding) -> teams.Row:
    team, members = printed_team(row.team), list(map(naming.name, row.members))
    if not naming.view.shows_team_rank(row.rank):
        return teams.Row(None, team, members, None, None)
    given = [one for one in game.adjustments.values() if one.team == row.team.id]
    return teams.Row(row.rank, team, members, naming.view.sum_of(given), row.score)


def _handed_out(game: Game, naming: Naming) -> Iterator[Extra]:
    given: list[tuple[Prize | Adjustment, int | None, str]] = [
        *((prize, None, naming.view.title(prize)) for prize in game.prizes.values()),
        *((one, one.points, naming.view.reason(one)) for one in naming.view.adjustments()),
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
    rows, latest = [], season.events[-1].players
    hidden = {names.key(player.name) for player in latest if player.hidden}
    for row in public_table.shown_rows(season):
        number, name, has_namesake = public_table.named(row, hidden)
        name = numbered(name, number, has_namesake)
        rows.append(season_table.Row(row.rank, name, number, row.events, row.wins, row.total))
    dates = dict.fromkeys(_date(event.at) for event in season.events[:1] + season.events[-1:])
    events = ngettext("{count} event", "{count} events", len(season.events))
    is_discreet = any(event.top_ranks_only for event in season.events)
    games = [
        _jam_row(rank, _date(game.result.at), game.result, _shown(game.public_names, hidden), [])
        for rank, game in season.jam
        if rank <= 3 or not is_discreet
    ]
    return season_table.sheet(season.name, f"{events} · {' – '.join(dates)}", rows, games)


def _shown(who: list[str], hidden: set[str]) -> list[str]:
    return [name for name in who if names.key(name) not in hidden]


def _date(moment: float) -> str:
    return long_date(datetime.fromtimestamp(moment).astimezone())
