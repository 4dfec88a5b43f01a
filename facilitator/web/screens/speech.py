"""Which language a request is answered in, and the words that templates use to say things."""

from typing import Any

from flask import Flask, request
from markupsafe import Markup, escape

from facilitator import languages
from facilitator.languages import voice_of
from facilitator.web import access
from facilitator.web.state import real_event

# What a guest reads on their own phone. The wall is the room's, whoever opens it.
_ON_A_PHONE = ("phone", "jam", "jam_api", "jam_scores_api", "players_api", "entries_api")


def choose_voice() -> None:
    code = real_event().game.language.code
    languages.voice.set(voice_of(code))
    if request.blueprint in _ON_A_PHONE and access.caller().role is access.Role.GUEST:
        own = (tag.partition("-")[0].lower() for tag in request.accept_languages.values())
        languages.voice.set(
            voice_of(next((one for one in own if one in languages.languages()), code))
        )


def add_to_templates(app: Flask) -> None:
    """A message may hold markup, since it is ours. The values put into it are escaped."""
    app.jinja_env.globals.update(
        _=lambda message, /, **values: _marked_up(languages._(message), values),
        ngettext=lambda one, other, count, /, **values: _marked_up(
            languages.ngettext(one, other, count), values
        ),
        pgettext=lambda context, message, /, **values: _marked_up(
            languages.pgettext(context, message), values
        ),
        spoken=lambda: languages.voice.get().code,
        browser_wording=_browser_wording,
    )
    app.jinja_env.filters.update(
        number=languages.number, ordinal=languages.ordinal, day=languages.short_date
    )


def _marked_up(text: str, values: dict[str, object]) -> Markup:
    return Markup(languages.fill(text, values, escape))


def _browser_wording() -> dict[str, Any]:
    language = languages.languages().get(languages.voice.get().code)
    return language.for_browser if language else {}
