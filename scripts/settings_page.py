"""Writes `docs/settings.md` from the settings' declarations.

uv run python -m scripts.settings_page
"""

import json
from pathlib import Path

from facilitator.settings.declared import Plan, Show, settings_of
from facilitator.settings.kinds import Choice, Colour, Line, Number, Setting, Switch
from facilitator.settings.occasions import OCCASIONS

PAGE = Path(__file__).parent.parent / "docs/settings.md"
_OPENING = """# Settings

The console has a control for most of these, and [the API](api.md#running-the-event-host) takes them
by name. Choosing an [occasion](running-an-event.md#occasions) sets those in the last column.
This page is made from `facilitator/settings/`.
"""


def text() -> str:
    return "\n".join(
        [
            _OPENING,
            _table(Plan, "How the game is played", "PATCH /api/plan"),
            _table(Show, "What the room sees", "PATCH /api/show"),
        ]
    )


def _table(group: type[Plan | Show], title: str, call: str) -> str:
    lines = [f"## {title}\n\nChange these with `{call}`.\n"]
    lines += ["| Name | Means | Takes | At first | Occasions |", "|---|---|---|---|---|"]
    for name, setting in settings_of(group).items():
        if not setting.can_be_sent:
            continue
        first = getattr(group(), name)
        shown = "The classics" if name == "themes" else f"`{json.dumps(first)}`"
        # An occasion means the plan's setting where both groups have the name.
        set_by = (
            f"{occasion.label}: `{json.dumps(occasion.settings[name])}`"
            for occasion in OCCASIONS.values()
            if name in occasion.settings and (group is Plan or not hasattr(Plan, name))
        )
        means = setting.label
        if setting.note:  # a sentence, or else the label of its box on the console
            means += f". {setting.note[:-1]}" if setting.note[-1] == "." else f": “{setting.note}”"
        lines.append(
            f"| `{name}` | {means} | {_takes(setting, first)} | {shown} | {', '.join(set_by)} |"
        )
    return "\n".join(lines) + "\n"


def _takes(setting: Setting, first: object) -> str:
    match setting:
        case Switch():
            return "`true` or `false`"
        case Number():
            return f"{setting.low} to {setting.high:,}"
        case Choice():
            return ", ".join(f"`{value}`" for value in setting.options)
        case Line():
            return f"Up to {setting.longest} characters"
        case Colour():
            return "Such as `#1e90ff`, or empty"
        case _:
            return "A list of text" if isinstance(first, list) else "Text"


if __name__ == "__main__":
    PAGE.write_text(text(), "utf-8")
