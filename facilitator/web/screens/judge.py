"""The tablet's page in a game on phones, where the scorer judges words and types none."""

from typing import NamedTuple

from flask import redirect
from flask.typing import ResponseReturnValue

from facilitator.angrygrams import tally
from facilitator.angrygrams.hands import Sent
from facilitator.angrygrams.on_phones import line
from facilitator.angrygrams.players import phones
from facilitator.angrygrams.state import Entry, Player, Round
from facilitator.public.view import View
from facilitator.referee import rulings
from facilitator.referee.advice import Advice
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.routes import answers
from facilitator.web.screens.console.controls import beside_the_desk
from facilitator.web.screens.pages import render
from facilitator.web.state import Meant, event, game, server
from facilitator.web.turns import in_slices


class Case(NamedTuple):
    """A word, with everyone who is waiting with it."""

    round: Round
    word: str
    players: list[Player]
    claims_theme: bool
    advice: Advice
    ruling: Entry | None  # under this theme, earlier
    masked: bool
    points: tuple[int, int]  # plain, and on theme


class Judged(NamedTuple):
    round: int
    word: str
    players: list[Player]
    entry: Entry | None  # none if it was refused


class Bench:
    def __init__(self) -> None:
        self.device, self.hosting = access.caller().label, access.caller().role is Role.HOST
        groups = line.groups(game())
        mine = server().desks.share(access.device(), list(groups))
        self.cases, self.to_judge = [_case(groups[key]) for key in mine], len(groups)
        self.judged = _last_judged(self.device)
        self.new_phones = [
            (game().player(game().phones[phone]), phone, phones.tag(phone))
            for phone in game().second_phones
        ]


@answers("GET /judge", Role.SCORER, Meant.ON_SHOW)
def page() -> ResponseReturnValue:
    if not game().on_phones:
        return redirect("/scorer")
    bench = Bench()
    return render("judge/page.html", bench, *beside_the_desk(bench.hosting))


def _case(group: list[Sent]) -> Case:
    word, played = group[0].word, game().round(group[0].round)
    return Case(
        played,
        word,
        [sent.player for sent in group],
        any(sent.themed for sent in group),
        rulings.advice(event(), word, played.theme),
        rulings.earlier_ruling(event(), played.theme, word, in_slices),
        View(event()).masks(word),
        (
            tally.points(word, False, False, played.multiplier),
            tally.points(word, True, False, played.multiplier),
        ),
    )


def _last_judged(device: str) -> Judged | None:
    for (played, word), verdict in reversed(game().hands.verdicts.items()):
        players = [sent.player for sent in verdict.sent]
        entries = (player.entries.get(played) for player in players)
        entry = next((one for one in entries if one and one.word == word), None)
        if verdict.by == device and (entry or verdict.refusal):
            return Judged(played, word, players, None if verdict.refusal else entry)
    return None
