"""An event's results as a PDF, with its certificates."""

from facilitator.angrygrams import honours, tally
from facilitator.angrygrams.state import Player
from facilitator.event import Event
from facilitator.lens import Lens
from facilitator.printing.kit import unprintable_warnings
from facilitator.text import counted
from printables import results
from printables.scoresheet import Row, Word
from printables.sheet import render

_PLACES = {1: "Winner", 2: "Second place", 3: "Third place"}


def results_pdf(event: Event, paper: str) -> tuple[bytes, list[str]]:
    game, lens, crowd = event.game, Lens(event, staff=True), Lens(event)
    played = len(game.rounds)

    def name(player: Player) -> str:
        return player.label if lens.shares_name(player) else player.name

    def words(player: Player) -> dict[int, Word]:
        scored = (entry for entry in player.entries.values() if not entry.parked)
        return {entry.round: Word(entry.word, entry.themed, entry.points) for entry in scored}

    rows = [
        Row(rank, name(p), words(p), total, tally.running_totals(p.entries.values(), played))
        for rank, total, p in lens.standings()
    ]
    certificates = [
        results.Certificate(_PLACES[rank], name(player), f"with {counted(total, 'point')}")
        for place in honours.podium(game).values()
        for rank, total, player in place
    ]
    for award in honours.awards(game, masked=crowd.masks):
        word = award.entry.word if award.entry else ""
        certificates.append(
            results.Certificate(award.title, name(award.player), award.reason, word)
        )
    sheet = results.sheet(event.title, [past.theme for past in game.rounds], rows, certificates)
    pdf, unprintable = render(sheet, paper)
    return pdf, unprintable_warnings(unprintable)
