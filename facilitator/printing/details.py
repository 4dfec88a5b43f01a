"""All that a kit takes from its event, so that the print page can tell when one is out of date."""

from dataclasses import dataclass, fields, replace
from itertools import count, islice

from facilitator.angrygrams import letters
from facilitator.angrygrams.plan import schedule
from facilitator.angrygrams.players.joining import is_free
from facilitator.angrygrams.state import RecordedLanguage, Team
from facilitator.event import Event
from facilitator.languages import N_, _
from facilitator.printing.order import WITH_DECK, Order
from facilitator.public.view import View

# Besides the language, which is on them all.
_ON_SHEET = {
    "hands": {"people", "teams", "title", "logo", "phones", "sets", "hand"},
    "letters": {"sets"},
    "poster": {"title", "logo"},
    "badges": {"people", "teams", "title", "logo", "phones"},
    "scoresheet": {"people", "teams", "rounds"},
    "rules": {"players", "rounds", "seconds", "phones", "hand", "scorers", "rolling_break"},
    "themes": {"themes"},
    "jam-cards": set(),
    "jam-notepad": set(),
    "jam-table": {"phones"},
    "wallsheet": {"people", "teams", "rounds", "title", "logo"},
    "copyshop": {"title"},
}
_LABELS = {
    "language": N_("Language"),
    "title": N_("Title"),
    "logo": N_("Logo"),
    "players": N_("Players"),
    "people": N_("Players"),
    "sets": N_("Players"),
    "teams": N_("Teams"),
    "rounds": N_("Rounds"),
    "seconds": N_("Rounds"),
    "rolling_break": N_("Rounds"),
    "hand": N_("Cards in a hand"),
    "scorers": N_("Scorers"),
    "themes": N_("Themes"),
    "phones": N_("Phones"),
}


@dataclass(frozen=True)
class Details:
    language: RecordedLanguage
    title: str
    logo: str  # in base 64
    players: int
    people: dict[int, str]  # those in the event, then the lowest free numbers with no name
    sets: int
    teams: dict[int, Team]  # by player
    rounds: int
    seconds: int
    themes: list[str]
    phones: bool
    hand: int
    scorers: int
    rolling_break: int | None
    dealt: bool

    @property
    def evening(self) -> schedule.Evening:
        return schedule.Evening(
            self.players, 0, self.scorers, self.dealt, self.rounds, self.seconds, self.rolling_break
        )


def details_of(event: Event, order: Order) -> Details:
    game, plan = event.game, event.game.plan
    view = View(event, paper=True)  # a hidden name is left as a line to write on
    known = {p.number: p.name if view.name(p) == p.name else "" for p in game.playing()}
    players = max(len(known), order.players or plan.players) or schedule.USUAL_PLAYERS
    evening = schedule.evening_of(replace(game, plan=replace(plan, letters="cards")), players)
    themes = [past.theme for past in game.rounds] + plan.themes or game.language.classics
    free = (number for number in count(1) if is_free(game, number))
    return Details(
        game.language,
        plan.title,
        event.setup.logo,
        players,
        dict(sorted((known | dict.fromkeys(islice(free, players - len(known)), "")).items())),
        letters.sets_for(players, game.language.letters, plan.hand),
        {p.number: team for p in game.playing() if (team := game.team_of(p))},
        plan.rounds,
        plan.seconds,
        themes[: plan.rounds],
        event.setup.show.phones,
        plan.hand,
        evening.scorers,
        evening.rolling_break,
        "hands" in order.contents if order.has(WITH_DECK) else plan.dealt,
    )


def changed_since(printed: Details, event: Event, order: Order) -> list[str]:
    """What would now come out differently on this order's sheets."""
    used = {"language"}.union(*(_ON_SHEET[name] for name in (*order.contents, *order.sheets)))
    if order.replacements:
        used.discard("sets")
    now = details_of(event, order)
    names = (field.name for field in fields(Details) if field.name in used)
    changed = (_(_LABELS[name]) for name in names if getattr(printed, name) != getattr(now, name))
    plan = event.game.plan
    more_coming = order.is_for_everyone and plan.players > printed.players
    others = [_("Players")] * more_coming + [_("Paper")] * (plan.paper != order.paper)
    return list(dict.fromkeys([*changed, *others]))
