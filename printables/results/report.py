"""The scores in full: the score sheet, teams, extras and a chart of totals by round."""

from collections.abc import Mapping
from functools import partial

from printables import scoresheet
from printables.drawing import typed
from printables.drawing.page import WIDTH, Page
from printables.results import chart, extras, jam, roll_call, teams, word_list
from printables.scoresheet import Row
from printables.sheet import Drawing, Sheet
from printables.wording import _, pgettext


def sheet(
    title: str,
    themes: list[str],
    rows: list[Row],
    *,
    multipliers: Mapping[int, int],
    team_rows: list[teams.Row],
    handed_out: list[extras.Extra],
    everyone: list[roll_call.Member],
    no_shows: list[roll_call.Member],
    word_lists: Mapping[str, list[word_list.Row]],
    jam_rows: list[jam.Row],
) -> Sheet:
    """`rows` are best first, labelled by rank. Give `everyone` if they are only the top ranks."""
    pages = scoresheet.pages(
        rows,
        len(themes),
        pgettext("heading in letter tiles: capitals, 12 at most", "RESULTS"),
        _("Rank"),
        title,
        multipliers=multipliers,
    )
    if everyone:
        pages = (pages if rows else []) + roll_call.pages(title, everyone)
    if jam_rows and not themes:  # Letter Jam was the whole event
        pages = []
    pages += roll_call.no_show_pages(no_shows) + jam.pages(jam_rows)
    texts = [title, *themes, *(row.name for row in rows), *(row.team.name for row in team_rows)]
    texts += [extra.reason for extra in handed_out] + [one.name for one in everyone + no_shows]
    texts += [name for row in jam_rows for name in row.names]
    if not all(map(typed.is_whole, texts)):
        pages[0] = partial(with_warning, draw=pages[0])
    pages += teams.pages(team_rows) + extras.pages(handed_out)
    for theme, words in word_lists.items():
        pages += word_list.pages(theme, words)
    if themes and rows:
        charted = rows[: chart.LEADERS] if everyone else rows  # the rest are not "everyone else"
        pages.append(partial(chart.draw, themes=themes, rows=charted, multipliers=multipliers))
    return Sheet(_("Score sheet"), pages, footer="page")


def with_warning(page: Page, draw: Drawing) -> None:
    """On the page itself, since a download has nowhere else to say it."""
    draw(page)
    note = _(
        "Some characters, such as emoji, could not be printed and were left out. "
        "A name that lost any has the player's number."
    )
    page.text(0, 24.2, note, 3.1, room=WIDTH)
