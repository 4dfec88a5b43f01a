"""The event's settings, its occasion, its language and its logo."""

import random
from base64 import b64encode
from typing import Any, get_type_hints

from facilitator.angrygrams.plan import planning, schedule
from facilitator.event.setup import LESSONS, LogoSet, ShowChanged
from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.public import look
from facilitator.referee import lexicon, rulings
from facilitator.refusal import AgainstRules
from facilitator.seasons import season as seasons
from facilitator.settings import occasions
from facilitator.settings.declared import Plan, Show, cleaned, settings_of
from facilitator.web.access import Role
from facilitator.web.fields import read_bytes
from facilitator.web.routes import Reply, answers, commit, writes
from facilitator.web.state import Meant, event, game, meaning, server


def _fields_of(group: type[Plan | Show]) -> dict[str, Any]:
    types = get_type_hints(group)
    return {name: types[name] for name, one in settings_of(group).items() if one.can_be_sent}


@writes("PATCH /api/plan", Role.HOST, Meant.USUALLY_REAL, more_fields=_fields_of(Plan))
def change_plan(*, language: str | None = None, **sent: Any) -> Decision:
    changed = planning.change_plan(game(), **sent)
    if language is None:
        return Decision([changed])
    chosen, library = rulings.as_recorded(language), lexicon.titles_by_tag(language)
    # The language is first, so that themes sent along with it are not replaced.
    return Decision([*planning.choose_language(game(), chosen, library), changed])


@writes("PUT /api/schedule", Role.HOST, Meant.USUALLY_REAL)
def plan_rounds(*, players: int, minutes: int, scorers: int = 1, dealt: bool = True) -> Decision:
    evening = planning.plan_rounds(game(), players, minutes, scorers, dealt)
    return Decision([planning.follow(game(), evening)], schedule.as_json(evening))


@answers("PATCH /api/show", Role.HOST, Meant.REAL, more_fields=_fields_of(Show))
def change_show(**sent: Any) -> Reply:
    def decide() -> Decision:
        if sent.get("phones") is False and game().on_phones:
            message = _("This game is played on phones. Choose printed cards first.")
            raise AgainstRules("on_phones", message)
        if sent.get("season"):
            seasons.existing(server().folder.summaries(), sent["season"])
        return Decision([ShowChanged(cleaned(Show, sent))])

    # The lesson leads into a game, so one that is tried in a rehearsal ends with it.
    starts_lesson = sent in [{"slide": slide} for slide in LESSONS]
    with meaning(Meant.ON_SHOW if starts_lesson else Meant.REAL):
        return commit(decide)


@answers("PUT /api/occasion", Role.HOST, Meant.USUALLY_REAL)
def choose_occasion(*, occasion: str, season: str | None = None) -> Reply:
    def decide() -> Decision:
        served = server().serving.real.origin
        earlier = [one for one in server().folder.summaries() if one.id != served]
        latest = next(iter(seasons.season_names(earlier)), "")
        plan, show = occasions.changes(occasion, game().plan, event().setup.show, latest)
        if season is not None:
            plan["season"] = seasons.clean_name(season)
        library = lexicon.titles_by_tag(game().language.code)
        return Decision(
            [*planning.choose_occasion(game(), plan, library, random.sample), ShowChanged(show)]
        )

    server().folder.refresh()  # which yields, so it comes before the decision
    return commit(decide)


@answers("PUT /api/logo", Role.HOST, Meant.REAL, upload=True)
def set_logo() -> Reply:
    png = server().background.in_own_process(look.reencode, read_bytes(look.LIMIT))
    return commit(lambda: Decision([LogoSet(b64encode(png).decode())]))


@writes("DELETE /api/logo", Role.HOST, Meant.REAL)
def remove_logo() -> Decision:
    return Decision([LogoSet("")])
