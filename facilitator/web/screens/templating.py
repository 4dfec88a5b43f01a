"""The functions, filters and limits that every template can use."""

import re
from functools import lru_cache
from itertools import groupby
from types import SimpleNamespace
from typing import Any

import qrcode
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

from facilitator import languages, text
from facilitator.angrygrams import lesson, letters, tally
from facilitator.angrygrams.awards import extras
from facilitator.angrygrams.players import joining
from facilitator.angrygrams.teams import forming
from facilitator.angrygrams.themes import theme_list
from facilitator.languages import _, ngettext, pgettext
from facilitator.laptop import addresses
from facilitator.letterjam import deck, seating, session
from facilitator.letterjam import lesson as jam_lesson
from facilitator.my_events import again
from facilitator.printing import order
from facilitator.seasons import season
from facilitator.settings.declared import MOST_PLAYERS, MOST_ROUNDS, TITLE_LIMIT
from facilitator.web.screens import assets
from facilitator.web.screens.faces import face, face_parts, team_mark
from facilitator.web.state import real_event

_KEPT = '<bdi translate="no">'  # a name or a word, which a browser's own translation would rewrite
# The rules' own, so that a form can stop a wrong value before it is sent.
_LIMITS = SimpleNamespace(
    name=text.NAME_LIMIT,
    title=TITLE_LIMIT,
    theme=theme_list.THEME_LIMIT,
    team_name=forming.NAME_LIMIT,
    season_name=season.NAME_LIMIT,
    reason=extras.REASON_LIMIT,
    prize=extras.PRIZE_LIMIT,
    wifi_name=order.WIFI_NAME_LIMIT,
    wifi_password=order.WIFI_PASSWORD_LIMIT,
    most_players=MOST_PLAYERS,
    highest_number=joining.HIGHEST_NUMBER,
    most_rounds=MOST_ROUNDS,
    shortest_word=letters.SHORTEST_WORD,
    fewest_teams=forming.FEWEST_TEAMS,
    most_teams=forming.MOST_TEAMS,
    most_points=extras.MOST_POINTS,
    jam_lengths=range(deck.SHORTEST, deck.LONGEST + 1),
    fewest_seats=deck.FEWEST_PLAYERS,
    most_seats=deck.MOST_PLAYERS,
    most_greens=max(green for red, green in deck.TOKENS.values()),
    jam_minutes=session.MOST_MINUTES,
    table_code=seating.CODE_LENGTH,
)


def prepare(jinja: Environment) -> None:
    jinja.undefined = StrictUndefined
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.tests["loopback"] = addresses.is_loopback
    jinja.filters.update(
        qr=_qr_svg,
        kept=Markup(f"{_KEPT}{{}}</bdi>").format,
        next_title=again.next_title,
        backup_name=_backup_name,
        minutes=lambda seconds: f"{seconds // 60}:{seconds % 60:02}",
        bare=lambda url: url.removeprefix("http://"),
        number=languages.number,
        each=lambda game: languages.number(game.each_shown),
        ordinal=languages.ordinal,
        day=languages.short_date,
    )
    jinja.globals.update(
        _=lambda message, /, **values: _filled(_(message), values),
        ngettext=lambda one, other, n, /, **values: _filled(ngettext(one, other, n), values),
        pgettext=lambda context, message, /, **values: _filled(pgettext(context, message), values),
        spoken=lambda: languages.voice.get().code,
        browser_wording=_browser_wording,
        on_theme=f"×{tally.ON_THEME}",
        example=lesson.example,
        jam_example=jam_lesson.example,
        tape_centimetres=letters.tape_centimetres,
        word_points=tally.points,
        asset=assets.address,
        imported_by=assets.imported_by,
        accent=lambda: real_event().setup.show.accent,
        face=face,
        face_parts=face_parts,
        team_mark=team_mark,
        limits=_LIMITS,
    )


def _filled(message: str, values: dict[str, object]) -> Markup:
    """A message may hold markup, since it is ours. The values put into it are escaped."""
    return Markup(languages.fill(message.replace("<bdi>", _KEPT), values, escape))


def _browser_wording() -> dict[str, Any]:
    language = languages.languages().get(languages.voice.get().code)
    return language.for_browser if language else {}


def _backup_name(stem: str) -> str:
    if made := re.fullmatch(r"after-round-0?(\d+)(-\d+)?", stem):
        return _("After round {round}", round=made[1]) + (made[2] or "")
    return _("On quitting") if stem.startswith("on-quitting") else stem


@lru_cache(maxsize=64)
def _qr_svg(text: str, label: str) -> Markup:
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M)
    code.add_data(text)
    rows = code.get_matrix()
    path = ""
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            width = len(list(run))
            path += f"M{x} {y}h{width}v1h-{width}z" if dark else ""
            x += width
    return Markup(
        '<svg class="qr" viewBox="0 0 {0} {0}" role="img" aria-label="{1}">'
        '<rect width="{0}" height="{0}" fill="#fff"/><path d="{2}" fill="#000"/></svg>'
    ).format(len(rows), label, path)
