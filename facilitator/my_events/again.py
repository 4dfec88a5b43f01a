"""What an event hands on when the same players play again."""

import re
from dataclasses import asdict

from facilitator.angrygrams.plan.facts import LanguageChosen, PlanChanged
from facilitator.angrygrams.plan.planning import suited_themes
from facilitator.angrygrams.players import phones
from facilitator.angrygrams.players.facts import PlayerCarriedOver
from facilitator.angrygrams.state import ENGLISH, Game, Round
from facilitator.angrygrams.teams.facts import TeamJoined, TeamSet
from facilitator.event import Event
from facilitator.fact import Fact
from facilitator.public.view import View
from facilitator.referee.lexicon import titles, titles_by_tag
from facilitator.seasons.summary import people_of
from facilitator.settings.declared import CLASSIC_THEMES, TITLE_LIMIT
from facilitator.settings.occasions import occasion_of

_THEMES_REMEMBERED = 40


def handed_on(event_id: str, event: Event) -> list[Fact]:
    """Everyone is expected, and nobody has come yet. Those withdrawn with no word are dropped."""
    game, view, people = event.game, View(event), people_of(event_id, event.game)
    linked: dict[int, list[str]] = {}
    for phone in game.phones:
        if owner := phones.confirmed_owner(game, phone):
            linked.setdefault(owner.number, []).append(phone)
    players = [
        PlayerCarriedOver(
            number,
            p.name,
            people[number],
            view.name_waits(p) or p.hidden,
            linked.get(number, []),
            list(p.former_names),
        )
        for number, p in sorted(game.players.items())
        if p.entries or not p.withdrawn
    ]
    teams: list[Fact] = []
    for team in game.teams.values():
        members = [p.number for p in players if game.players[p.number].team == team.id]
        teams += [TeamSet(team.id, name, team.colour) for name in (*team.former_names, team.name)]
        teams.append(TeamJoined(team.id, members))
    return [*same_place(game), _plan(game), *event.setup.look_and_words(), *players, *teams]


def next_title(title: str) -> str:
    """One to offer, so that two evenings can be told apart: Week 3 is followed by Week 4."""
    counted = re.fullmatch(r"(.*?)([ #][0-9]{1,3}| \([0-9]{1,3}\))", title)
    stem, ending = counted.groups() if counted else (title, " (1)")
    ending = re.sub("[0-9]+", lambda count: str(int(count[0]) + 1), ending)
    return stem[: TITLE_LIMIT - len(ending)] + ending


def same_place(game: Game) -> list[Fact]:
    """Even an empty event, or a rehearsal, has the room's language and the printer's paper."""
    paper = PlanChanged({"paper": game.plan.paper})
    if game.language == ENGLISH:
        return [paper]
    return [LanguageChosen(*game.language), PlanChanged({"themes": game.language.classics}), paper]


def _plan(game: Game) -> PlanChanged:
    played = [past.theme for past in game.rounds]
    recent = [*game.plan.recent_themes, *played][-max(_THEMES_REMEMBERED, len(played)) :]
    stale = {theme.lower() for theme in recent}
    library = titles_by_tag(game.language.code)
    suited = suited_themes(occasion_of(game.plan), game.language, library)
    choices = [*game.plan.themes, *suited, *titles(game.language.code)]
    fresh = list({t.lower(): t for t in choices if t.lower() not in stale}.values())
    wanted = max(len(game.plan.themes), len(CLASSIC_THEMES), game.plan.rounds)
    changes = {
        "themes": fresh[:wanted],
        "recent_themes": recent,
        "registration_open": True,
        "multiplier": 1,
        "practice_seconds": 0,
        "rounds": max(1, game.plan.rounds - sum(map(_lengthened_the_plan, game.rounds))),
    }
    return PlanChanged(asdict(game.plan) | changes)


def _lengthened_the_plan(played: Round) -> bool:
    return not played.multiplier and played.made_plan is not None
