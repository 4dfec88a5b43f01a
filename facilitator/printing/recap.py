"""What the one-page recap says."""

from collections.abc import Iterator

from facilitator import languages
from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.rounds import attendance
from facilitator.angrygrams.state import Entry
from facilitator.event import Event
from facilitator.languages import _, ngettext
from facilitator.printing.certificates import PLACES, TEAM_PLACES, Certificates
from facilitator.printing.naming import Naming, printed_team
from printables.results.recap import BestWord, Place, Recap
from printables.results.roll_call import Member

_WORDS, _HONOURS = 5, 9


def recap_of(event: Event) -> Recap:
    naming, certificates = Naming(event), Certificates(event)
    won: dict[str, list[str]] = {}
    for one in certificates.awards_and_prizes():
        won.setdefault(one.honour, []).append(one.name)
    podium, teams = list(_podium(event, naming)), list(_teams(event, naming))
    at_jam = list(certificates.letter_jam())
    if at_jam and not podium:  # Letter Jam was the whole event
        del won[at_jam[0].honour]
        podium = [
            Place(at_jam[0].honour, "", [Member(one.name, one.number, None) for one in at_jam])
        ]
    crowded = bool(teams) and len(won) > 3
    best = honours.best_words(event.game, _WORDS - 2 * crowded, naming.view.masks)
    # Where low ranks are secret, a short word beside a name would tell one.
    shown = [one for one in best if naming.view.shows_record(event.game.players[one.player])]
    words = [_best_word(event, naming, entry) for entry in shown]
    if not event.game.rounds:
        words = [BestWord(one.word, False, None, [one.name], "") for one in at_jam if one.word][:6]
    return Recap(list(_figures(event)), podium, teams, words, list(won.items())[:_HONOURS])


def _figures(event: Event) -> Iterator[tuple[str, str]]:
    game, jam_games = event.game, len(event.jam.history)
    words = [entry for entry in game.entries.values() if not entry.parked]
    players = sum(attendance.took_part(game, player) for player in game.players.values())
    rounds, themed = len(game.rounds), sum(entry.themed for entry in words)
    fights = sum(game.hands.wins.values())
    figures = [
        (players, ngettext("player", "players", players)),
        (rounds, ngettext("round", "rounds", rounds)),
        (len(words), ngettext("word", "words", len(words))),
        (themed, _("on theme")),
        (fights, ngettext("fight", "fights", fights)),
        (jam_games, ngettext("game of Letter Jam", "games of Letter Jam", jam_games)),
    ]
    for count, counted in [one for one in figures if one[0]] or figures[:1]:
        yield str(count), counted


def _podium(event: Event, naming: Naming) -> Iterator[Place]:
    game = event.game
    for rank, level in honours.podium(game).items():
        if naming.view.is_top_rank(rank):
            title = _(PLACES[rank])
            if rank == 1 and not game.finished:
                title = _("In the lead")
            elif rank == 1 and len(level) > 1:
                title = _("Joint winners")
            elif rank == 1 and game.showdown_winner():
                title = _("Winner, after a showdown")
            score = ngettext("{count} point", "{count} points", level[0].total)
            yield Place(title, score, [naming.member(row.player) for row in level])


def _teams(event: Event, naming: Naming) -> Iterator[Place]:
    for rank, level in honours.team_podium(event.game).items():
        if naming.view.is_top_team_rank(rank):
            is_open = rank == 1 and not event.game.finished
            title = _("In the lead") if is_open else _(TEAM_PLACES[rank])
            to = [Member(row.team.name, 0, printed_team(row.team)) for row in level]
            yield Place(title, languages.number(level[0].score), to)


def _best_word(event: Event, naming: Naming, best: Entry) -> BestWord:
    game = event.game
    alike = (
        e for e in game.scored_in(best.round) if (e.word, e.points) == (best.word, best.points)
    )
    players = filter(naming.view.shows_record, (game.players[entry.player] for entry in alike))
    by = list(map(naming.name, players))
    return BestWord(best.word, best.themed, best.points, by, game.round(best.round).theme)
