"""What each answer to "What is the occasion?" sets. All are ordinary settings."""

from dataclasses import asdict
from typing import Any, NamedTuple

from facilitator.languages import N_, _
from facilitator.refusal import BadInput
from facilitator.settings.declared import Plan, Show


class Occasion(NamedTuple):
    label: str
    note: str
    settings: dict[str, Any]  # of `Plan` or `Show`
    theme_tag: str = ""  # in the library; empty for the classic themes


OCCASIONS = {
    "party": Occasion(N_("Party"), N_("The original game: everyone for themselves."), {}),
    "company": Occasion(
        N_("Company"),
        N_(
            'Teams race on the wall. <a href="/host?tab=teams">Make the teams</a>, or import a '
            "list that has a Team column."
        ),
        {"teams": True},
    ),
    "school": Occasion(
        N_("School"),
        N_(
            "No phones, children’s themes, a stricter word filter, no bottom ranks and a "
            'certificate each. <a href="/host?tab=players#import">Paste the class list</a>.'
        ),
        {
            "rounds": 3,
            "seconds": 300,
            "everyone_present": True,
            "certificates_for_all": True,
            "phones": False,
            "strict_words": True,
            "top_ranks_only": True,
        },
        "children",
    ),
    "club": Occasion(
        N_("Club"),
        N_(
            'Tonight counts towards <a href="/host?tab=season">a season</a>. Next time, play again '
            "with the same players."
        ),
        {"season": N_("Club season")},
    ),
    "drop-in": Occasion(
        N_("Drop-in"),
        N_(
            "Once you start the first round, the rest roll on by themselves. Each crowns a winner, "
            "and visitors who have gone rest."
        ),
        {"rounds": 50, "seconds": 300, "rolling": True, "rest_after": 2, "round_winners": True},
    ),
}


def occasion_of(plan: Plan) -> Occasion:
    return OCCASIONS.get(plan.occasion, OCCASIONS["party"])


def changes(
    occasion: str, plan: Plan, show: Show, season: str
) -> tuple[dict[str, Any], dict[str, Any]]:
    """To the plan, and to the show. A club goes on with `season`, if there is one.

    What the last occasion set is taken back, but a setting that the host has changed stays theirs.
    """
    if occasion not in OCCASIONS:
        message = _("The occasion is one of: {names}.", names=", ".join(OCCASIONS))
        raise BadInput("unknown_choice", message)
    now, usual = asdict(show) | asdict(plan), asdict(Show()) | asdict(Plan())
    was, wanted = occasion_of(plan).settings, OCCASIONS[occasion].settings
    before, after = usual | was, usual | wanted
    found = {
        name: _translated(after[name])
        for name in (*was, *wanted)
        if now[name] in (before[name], _translated(before[name]))
    }
    if wanted.get("rolling") and plan.minutes:  # rounds planned for one sitting would stop a stall
        found |= {"rounds": after["rounds"], "minutes": 0}
    if season and ("season" in found or ("season" in was and now["season"] == season)):
        found["season"] = after["season"] and season
    for_plan = {name: found.pop(name) for name in list(found) if hasattr(plan, name)}
    return for_plan | {"occasion": occasion}, found


def _translated(value: Any) -> Any:
    return _(value) if value and isinstance(value, str) else value
