"""An event's results as a PDF, with its certificates, and a season's table."""

from base64 import b64decode
from datetime import datetime

from facilitator.angrygrams import honours, tally
from facilitator.angrygrams.state import Player
from facilitator.event import Event
from facilitator.history.season import Season
from facilitator.lens import Lens
from facilitator.printing.kit import unprintable_warnings
from facilitator.text import counted
from printables import results, season_table, typed
from printables.branding import Branding
from printables.scoresheet import Row, Word
from printables.sheet import render

_PLACES = {1: "Winner", 2: "Second place", 3: "Third place"}


def results_pdf(event: Event, paper: str) -> tuple[bytes, list[str]]:
    game, lens, crowd = event.game, Lens(event, staff=True), Lens(event)
    played = len(game.rounds)

    def name(player: Player) -> str:
        # The sheet itself numbers a name that it cannot print whole.
        return (
            player.label
            if lens.shares_name(player) and typed.is_whole(player.name)
            else player.name
        )

    def words(player: Player) -> dict[int, Word]:
        scored = (entry for entry in player.entries.values() if not entry.parked)
        return {entry.round: Word(entry.word, entry.themed, entry.points) for entry in scored}

    rows = [
        Row(
            rank,
            name(p),
            words(p),
            total,
            tally.running_totals(p.entries.values(), played),
            p.number,
        )
        for rank, total, p in lens.standings()
    ]
    certificates = [
        results.Certificate(
            _PLACES[rank], name(player), f"with {counted(total, 'point')}", number=player.number
        )
        for place in honours.podium(game).values()
        for rank, total, player in place
    ]
    for award in honours.awards(game, masked=crowd.masks):
        word = award.entry.word if award.entry else ""
        certificates.append(
            results.Certificate(
                award.title, name(award.player), award.reason, word, award.player.number
            )
        )
    date = _date(game.rounds[0].started_at) if game.rounds else ""
    branding = Branding(event.title, b64decode(event.house.logo), date)
    sheet = results.sheet(
        event.title, [past.theme for past in game.rounds], rows, certificates, branding
    )
    pdf, unprintable = render(sheet, paper)
    return pdf, unprintable_warnings(unprintable)


def season_pdf(season: Season, paper: str) -> tuple[bytes, list[str]]:
    rows = []
    for row in season.rows:
        number = row.person.known_as.number
        # The sheet itself numbers a name that it cannot print whole.
        numbered = row.has_namesake and typed.is_whole(row.name)
        name = f"{row.name} (no. {number})" if numbered else row.name
        rows.append(season_table.Row(row.rank, name, number, row.events, row.wins, row.total))
    dates = dict.fromkeys(_date(event.at) for event in season.events[:1] + season.events[-1:])
    span = f"{counted(len(season.events), 'event')} · {' – '.join(dates)}"
    pdf, unprintable = render(season_table.sheet(season.name, span, rows), paper)
    return pdf, unprintable_warnings(unprintable)


def _date(moment: float) -> str:
    day = datetime.fromtimestamp(moment).astimezone()
    return f"{day.day} {day:%B} {day.year}"
