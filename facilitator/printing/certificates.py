"""Who gets a certificate, and what it says."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from facilitator import languages
from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.rounds import attendance
from facilitator.angrygrams.standings import lowest_top_rank, standings
from facilitator.angrygrams.state import Player
from facilitator.angrygrams.teams.scores import TeamStanding, team_standings
from facilitator.event import Event
from facilitator.languages import N_, _, ngettext, pgettext
from facilitator.letterjam import results, session
from facilitator.printing.naming import Naming, printed_team
from printables.results.certificate import Certificate

PLACES = {1: N_("Winner"), 2: N_("Second place"), 3: N_("Third place")}
TEAM_PLACES = {1: N_("Winning team"), 2: N_("Second-place team"), 3: N_("Third-place team")}


class Certificates:
    def __init__(self, event: Event) -> None:
        self._game, self._naming = event.game, Naming(event)
        self._view, self._jam = self._naming.view, event.jam
        # These go home with children, so none may tell a low rank.
        self._discreet = event.game.plan.certificates_for_all or self._view.top_ranks_only

    def __iter__(self) -> Iterator[Certificate]:
        yield from self._podium()
        yield from self._team_podium()
        yield from self.awards_and_prizes()
        if self._game.plan.certificates_for_all:
            yield from self._for_taking_part()

    def awards_and_prizes(self) -> Iterator[Certificate]:
        return chain(self._awards(), self._prizes(), self.letter_jam())

    def _podium(self) -> Iterator[Certificate]:
        for place in honours.podium(self._game).values():
            if not self._discreet or place[0].rank <= lowest_top_rank(standings(self._game)):
                for rank, total, player in place:
                    reason = ngettext("with {count} point", "with {count} points", total)
                    yield self._to_player(player, _(PLACES[rank]), reason)

    def _team_podium(self) -> Iterator[Certificate]:
        for rank, place in honours.team_podium(self._game).items():
            for row in place if self._view.is_top_team_rank(rank) else []:
                reason = _("with a score of {score}", score=languages.number(row.score))
                yield self._to_team(row, _(TEAM_PLACES[rank]), reason)

    def _awards(self) -> Iterator[Certificate]:
        for award in honours.awards(self._game, masked=self._view.masks):
            tells_rank = self._discreet and award.ranks
            reason = (
                pgettext("on a certificate, under the name", "for climbing the most places")
                if tells_rank
                else award.reason
            )
            word = award.entry.word if award.entry else ""
            for player in award.players:
                yield self._to_player(player, award.title, reason, word)

    def _prizes(self) -> Iterator[Certificate]:
        rows = {row.team.id: row for row in team_standings(self._game)}
        reason = pgettext("on a prize's certificate, under the name", "chosen by the host")
        for prize in self._game.prizes.values():
            if prize.team:
                yield self._to_team(rows[prize.team], self._view.title(prize), reason)
            elif player := self._game.find_player(prize.player):
                yield self._to_player(player, self._view.title(prize), reason)

    def letter_jam(self) -> Iterator[Certificate]:
        """To each player at a session's winning table or, with no session, the event's best."""
        jam = self._jam
        contests = [session.standings(one, jam) for one in jam.sessions if one.turned]
        for rank, game in chain(*contests or [results.ranked(jam.history)]):
            seats = jam.tables[game.table].playing if game.table else []
            named = zip_longest(self._view.jam_names(game), game.words, seats)
            reason = _("whose table scored {score}", score=game.score)
            for name, word, seat in named if rank == 1 else ():
                honour, shown = _("Letter Jam winner"), "" if self._view.masks(word) else word
                if player := self._game.find_player(seat.player if seat else None):
                    yield self._to_player(player, honour, reason, shown)._replace(name=name)
                elif name:
                    yield Certificate(honour, name, reason, shown)

    def _for_taking_part(self) -> Iterator[Certificate]:
        """By number, since the order of the pile would tell the ranks."""
        for __, player in sorted(self._game.players.items()):
            if best := honours.own_best(player, self._view.masks):
                yield self._to_player(
                    player,
                    _("Word maker"),
                    pgettext(
                        "on a certificate, between the name and the word", "whose best word was"
                    ),
                    best.word,
                )
            elif attendance.took_part(self._game, player):
                reason = pgettext(
                    "on a certificate, under the name", "for joining in the hunt for letters"
                )
                yield self._to_player(
                    player,
                    _("Letter hunter"),
                    reason,
                    pgettext("praise in letter tiles: capitals, 12 at most", "WELL DONE"),
                )

    def _to_player(self, player: Player, honour: str, reason: str, word: str = "") -> Certificate:
        name, team = self._naming.name(player), self._naming.team(player)
        return Certificate(honour, name, reason, word, player.number, team)

    def _to_team(self, row: TeamStanding, honour: str, reason: str) -> Certificate:
        members = [(player.number, self._naming.name(player)) for player in row.members]
        team = printed_team(row.team)
        return Certificate(honour, team.name, reason, team=team, members=members)
