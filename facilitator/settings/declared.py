"""The settings. Their names are part of the file format, so none is ever renamed.

Text that a screen shows is marked `N_`. The rest is only for the table in `docs/settings.md`.
"""

from dataclasses import dataclass, field, fields
from typing import Annotated, Any

from facilitator.languages import N_
from facilitator.settings.kinds import (
    Choice,
    Colour,
    Internal,
    Line,
    Number,
    Paper,
    Setting,
    Switch,
)

TITLE_LIMIT = 80
MOST_ROUNDS = 50
MOST_PLAYERS = 5000
MOST_SCORERS = 200
MOST_MINUTES = 24 * 60
LONGEST_ROUND = 3600  # seconds
SMALLEST_HAND, FULL_HAND = 5, 7
MULTIPLIERS = range(4)  # from a practice to a triple round
PAPERS = {"a4": "A4", "letter": "US Letter"}
CLASSIC_THEMES = (
    "Things you find in the sea",
    "Something expensive",
    "Something yellow",
    "Something hot",
    "Something you find in a bookshop",
    "Something you do at work",
    "Something you eat",
    "Something you can't touch",
    "Something heavy",
)
_SLIDES = {
    "game": N_("The game"),
    "lesson": N_("The lesson"),
    "howto": N_("How to play"),
    "sheet": N_("Score sheet"),
    "jam": "Letter Jam",
    "jam_lesson": N_("Letter Jam’s lesson"),
    "season": N_("Season"),
}
_LETTERS = {"cards": N_("Printed cards"), "phones": N_("Phones, with nothing printed")}
_SCHEMES = {"dark": N_("Dark"), "light": N_("Light, for a weak projector")}


@dataclass
class Plan:
    """How the game is played. The rules read these, and `PATCH /api/plan` changes them."""

    title: Annotated[str, Line(N_("Name the event"), TITLE_LIMIT)] = ""
    letters: Annotated[str, Choice(N_("Cards or phones?"), _LETTERS)] = "cards"
    rounds: Annotated[int, Number(N_("Rounds"), 1, MOST_ROUNDS)] = 5
    seconds: Annotated[int, Number(N_("A round's length in seconds"), 5, LONGEST_ROUND)] = 420
    multiplier: Annotated[
        int, Number(N_("A round's multiplier"), 0, MULTIPLIERS[-1], note="For the next round.")
    ] = 1
    practice_seconds: Annotated[
        int,
        Number(
            N_("A practice’s length in seconds"),
            0,
            LONGEST_ROUND,
            note="For the next round; 0 for as long as any.",
        ),
    ] = 0
    players: Annotated[
        int, Number(N_("People"), 0, MOST_PLAYERS, note="How many are expected; 0 if not known.")
    ] = 0
    minutes: Annotated[
        int,
        Number(N_("Minutes"), 0, MOST_MINUTES, note="From the door to the podium; 0 for no limit."),
    ] = 0
    scorers: Annotated[
        int, Number(N_("Scorers"), 0, MOST_SCORERS, note="0 for as many as are needed.")
    ] = 0
    dealt: Annotated[
        bool, Switch(N_("Hands are printed already dealt"), note="As last printed.")
    ] = True
    hand: Annotated[
        int,
        Number(N_("Cards in a hand"), SMALLEST_HAND, FULL_HAND, note="Also the longest word."),
    ] = FULL_HAND
    themes: Annotated[list[str], Setting("Themes to come")] = field(
        default_factory=lambda: list(CLASSIC_THEMES)
    )
    sets: Annotated[int, Number(N_("Letter sets"), 1, 400, note="In the printed deck.")] = 2
    extra_letters: Annotated[
        int,
        Number(
            N_("Extra letters"), 0, FULL_HAND * MOST_PLAYERS, note="Added to those sets by hand."
        ),
    ] = 0
    reserved: Annotated[
        int,
        Number(
            N_("Badge numbers"), 0, MOST_PLAYERS, note=N_("Keep numbers for badges, from 1 up to")
        ),
    ] = 0
    paper: Annotated[str, Paper(N_("Paper"), PAPERS, note="As last chosen for printing.")] = "a4"
    registration_open: Annotated[
        bool,
        Switch(
            N_("Registration is open"),
            note=N_("When it is off, only you and the scorers can add people."),
        ),
    ] = True
    ask_badge: Annotated[
        bool,
        Switch(
            N_("Ask for a badge number"), note=N_("On the join page, for badges that have no code.")
        ),
    ] = False
    teams: Annotated[bool, Switch(N_("Teams"), note=N_("Adds a Teams page."), listed=1)] = False
    everyone_present: Annotated[
        bool,
        Switch(
            N_("Everyone on the list is here"),
            note=N_("Nobody needs to sign in to count."),
            listed=3,
        ),
    ] = False
    certificates_for_all: Annotated[
        bool,
        Switch(
            N_("A certificate for everyone"), note=N_("Each has the player’s best word."), listed=6
        ),
    ] = False
    rolling: Annotated[
        bool,
        Switch(
            N_("Rounds roll on by themselves"),
            note=N_("After the first, with a break between them."),
            listed=7,
        ),
    ] = False
    break_seconds: Annotated[int, Number(N_("The break in seconds"), 1, 3600)] = 90
    rest_after: Annotated[
        int,
        Number(
            N_("The rounds missed"),
            0,
            MOST_ROUNDS,
            note=N_("A player rests after missing this many rounds (0 for never)"),
            listed=10,
        ),
    ] = 0
    occasion: Annotated[str, Internal("Empty until the host has said")] = ""
    season: Annotated[str, Internal("The season that this event counts towards")] = ""
    recent_themes: Annotated[list[str], Internal("From earlier events, and so not dealt")] = field(
        default_factory=list
    )

    def seconds_at(self, multiplier: int) -> int:
        """A round's length. A practice is never longer than a round that counts."""
        practice = 0 if multiplier else self.practice_seconds
        return min(practice or self.seconds, self.seconds)


@dataclass(frozen=True)
class Show:
    """What the room sees and may do, in either game. `PATCH /api/show` changes these."""

    slide: Annotated[str, Choice(N_("On the wall"), _SLIDES)] = "game"
    lesson_page: Annotated[int, Internal("Counted from 0")] = 0
    season: Annotated[
        str, Setting("The season on its slide", note="Empty for this event’s, or else the latest.")
    ] = ""
    announcement: Annotated[str, Line(N_("Announcement"), 200, may_be_empty=True)] = ""
    scheme: Annotated[str, Choice("The wall’s colours", _SCHEMES)] = "dark"
    accent: Annotated[
        str,
        Colour(
            N_("Accent colour"), note=N_("Made lighter or darker where it would be hard to read.")
        ),
    ] = ""
    sound: Annotated[
        bool,
        Switch(N_("Sound"), note=N_("For the start, one minute, time’s up, words and the winner.")),
    ] = True
    hide_words: Annotated[
        bool, Switch(N_("Hide words"), note=N_("Until the round closes, so that nobody copies."))
    ] = False
    hide_totals: Annotated[
        bool, Switch(N_("Hide totals"), note=N_("Until the finale reveals the winner."))
    ] = False
    keep_secret: Annotated[
        bool,
        Switch(
            N_("Keep the winner secret"),
            note=N_("Totals are hidden from the last round until the finale reveals them."),
        ),
    ] = True
    family_safe: Annotated[
        bool,
        Switch(
            N_("Family-safe"),
            note=N_("Rude words still score but are masked, and rude names wait for you."),
        ),
    ] = True
    jam_players_only: Annotated[
        bool,
        Switch(
            N_("Players only"),
            note=N_(
                "People who have not joined the game can sit down, but cannot open tables or post "
                "paper scores."
            ),
        ),
    ] = False
    phones: Annotated[
        bool,
        Switch(
            N_("Phones"),
            note=N_(
                "When it is off there are no join codes, and only you and the scorers add people."
            ),
            listed=2,
        ),
    ] = True
    strict_words: Annotated[
        bool,
        Switch(
            N_("Stricter word filter"),
            note=N_("Masks insults and more, and warns the scorer first."),
            listed=4,
        ),
    ] = False
    top_ranks_only: Annotated[
        bool,
        Switch(
            N_("Top ranks only"),
            note=N_("The rest are on the wall by name, with no rank or total."),
            listed=5,
        ),
    ] = False
    round_winners: Annotated[
        bool,
        Switch(
            N_("Each round crowns a winner"),
            note=N_("The wall also shows the day’s best words."),
            listed=8,
        ),
    ] = False
    dictionary: Annotated[
        bool,
        Switch(
            N_("Dictionary"),
            note=N_("Turn it off to play in another language: no word is then called unknown."),
            listed=9,
        ),
    ] = True
    address: Annotated[str, Internal("For QR codes: a URL, a name of the laptop’s, or empty")] = ""


def settings_of(group: type[Plan | Show]) -> dict[str, Setting]:
    return {one.name: vars(one.type)["__metadata__"][0] for one in fields(group)}


def cleaned(group: type[Plan | Show], sent: dict[str, Any]) -> dict[str, Any]:
    return {name: settings_of(group)[name].clean(name, value) for name, value in sent.items()}


def clean_for_plan(name: str, value: Any) -> Any:
    """For a value that stands in for a setting, such as one round's own length."""
    return cleaned(Plan, {name: value})[name]
