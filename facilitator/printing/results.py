"""An event's results as a PDF, whole or in parts, and a season's table."""

from base64 import b64decode
from collections.abc import Callable, Container, Iterable, Iterator
from datetime import datetime

from facilitator.angrygrams import tally
from facilitator.angrygrams.players import names
from facilitator.angrygrams.rounds import attendance
from facilitator.angrygrams.standings import Standing, without
from facilitator.angrygrams.state import Adjustment, Game, Player, Prize
from facilitator.angrygrams.teams.scores import TeamStanding
from facilitator.event import Event
from facilitator.languages import _, long_date, ngettext, speaking, voice_of
from facilitator.letterjam import results
from facilitator.letterjam.results import Result
from facilitator.printing.certificates import Certificates
from facilitator.printing.kit import unprintable_warnings
from facilitator.printing.naming import Naming, printed_team
from facilitator.printing.recap import recap_of
from facilitator.public import word_lists
from facilitator.public.view import View
from facilitator.refusal import AgainstRules
from facilitator.seasons import public_table
from facilitator.seasons.season import Season
from printables.drawing.branding import Branding
from printables.results import (
    certificate,
    jam,
    recap,
    report,
    roll_call,
    season_table,
    teams,
    word_list,
)
from printables.results.extras import Extra
from printables.scoresheet import Row, Word
from printables.sheet import Sheet, render, render_together


def results_pdf(event: Event, paper: str, part: str = "all") -> tuple[bytes, list[str]]:
    """It is in the event's language, and the warnings in the caller's."""
    with event.speaking():
        moments = [past.started_at for past in event.game.rounds] + [
            g.at for g in event.jam.history
        ]
        date = _date(moments[0]) if moments else ""
        branding = Branding(event.title, b64decode(event.setup.logo), date)
        parts: dict[str, Callable[[], Sheet]] = {
            "recap": lambda: recap.sheet(recap_of(event), branding),
            "scores": lambda: _scores(event),
            "certificates": lambda: certificate.sheet(list(Certificates(event)), branding),
        }
        made = (make() for name, make in parts.items() if part in (name, "all"))
        sheets = {sheet.title: sheet for sheet in made if sheet.pages}
        rendered = render_together(_("Angrygrams results"), sheets, paper) if sheets else None
    if not rendered:
        raise AgainstRules("no_certificates", _("Nobody has earned a certificate yet."))
    return rendered.pdf, unprintable_warnings(rendered.unprintable)


def _scores(event: Event) -> Sheet:
    game, naming = event.game, Naming(event)
    view = naming.view
    # Where low ranks are secret, so is having no word.
    absent = {} if view.top_ranks_only else attendance.no_shows(game)
    everyone = without(view.standings(), absent)
    ranked = [row for row in everyone if view.shows_rank(row.rank)]
    unranked = [row.player for row in everyone] if len(ranked) < len(everyone) else []
    settled = _("A showdown settled first place.")
    return report.sheet(
        f"{event.title} · {settled}" if game.showdown_winner() else event.title,
        [past.theme for past in game.rounds],
        [_row(game, naming, row) for row in ranked],
        multipliers={past.number: past.multiplier for past in game.rounds},
        team_rows=[_team_row(game, naming, row, absent) for row in view.team_standings()],
        handed_out=list(_handed_out(game, naming)),
        everyone=_by_name(naming, unranked),
        no_shows=_by_name(naming, absent.values()),
        word_lists={
            theme: [_spelt(naming, word, players) for word, players in words.items()]
            for theme, words in word_lists.who_spelt(event).items()
        },
        jam_rows=list(_jam_rows(event, view)),
    )


def _spelt(naming: Naming, word: str, players: list[Player]) -> word_list.Row:
    named = [] if naming.view.top_ranks_only else players
    return word_list.Row(word, len(players), list(map(naming.name, named)))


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


def _by_name(naming: Naming, players: Iterable[Player]) -> list[roll_call.Member]:
    members = map(naming.member, players)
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


def _team_row(game: Game, naming: Naming, row: TeamStanding, absent: Container[int]) -> teams.Row:
    team = printed_team(row.team)
    members = [naming.name(player) for player in row.members if player.number not in absent]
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
        number, name = public_table.named(row, hidden)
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
