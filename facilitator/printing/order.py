"""What the organiser asks to have printed, checked, and the kit that comes back.

Nothing here imports ReportLab, which the server itself never loads.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from facilitator.angrygrams import letters
from facilitator.angrygrams.plan import schedule
from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.angrygrams.plan.planning import change_plan
from facilitator.angrygrams.state import Game
from facilitator.languages import N_, _
from facilitator.laptop import addresses
from facilitator.printing.replacements import parse_replacements
from facilitator.refusal import BadInput
from facilitator.settings.declared import FULL_HAND, MOST_PLAYERS, clean_for_plan
from facilitator.text import within

MOST_JAM_TABLES = 50
WIFI_NAME_LIMIT, WIFI_PASSWORD_LIMIT = 32, 64  # Wi-Fi's own
SHEETS = {
    "hands": N_("Cut each page in half. Cut out the last pages, for the bag."),
    "letters": N_("Use card or heavy paper. Cut along the lines, several pages at once."),
    "poster": N_("Put it up by the door. It should scan from about 2 m."),
    "badges": N_("Cut along the lines, and give one to each player."),
    "scoresheet": N_("Keep it with the scorer in case the laptop dies."),
    "rules": N_("Put up the first page, and give the others to the crew."),
    "themes": N_("Keep them face down until each round starts."),
    "jam-cards": N_("Use card. Cut along the solid lines and fold along the dashed one."),
    "jam-notepad": N_("Cut each page in half. Each player needs one half for each game."),
    "jam-table": N_("Cut out the setup card and tokens, and keep the rules whole."),
    "wallsheet": N_(
        "Print it on A1, or trim and tape the tiled pages. Fill it in with a marker pen."
    ),
    "copyshop": N_("The whole kit in one file, with a cover that tells a shop what to do."),
}
SHEET_NAMES = {
    "hands": N_("Dealt hands, with badges"),
    "letters": N_("Letter cards"),
    "poster": N_("Join poster"),
    "badges": N_("Badges"),
    "scoresheet": N_("Score sheet"),
    "rules": N_("Rules"),
    "themes": N_("Themes"),
    "jam-cards": N_("Letter Jam cards"),
    "jam-notepad": N_("Letter Jam notepad"),
    "jam-table": N_("Letter Jam tokens and rules"),
    "wallsheet": N_("Wall sheet"),
    "copyshop": N_("All in one, for a copy shop"),
}
GROUPS = {"angrygrams": list(SHEETS)[1:7], "jam": list(SHEETS)[7:10]}
WITH_BADGES, WITH_DECK = {"hands", "badges"}, {"hands", "letters"}
WITH_ADDRESS = {*WITH_BADGES, "poster", "jam-table"}
_ROUNDS_ON_A_SCORE_SHEET = 5
HOW_TO_PRINT = N_(
    "Print single-sided at actual size (100%), never “fit to page”: check the 50 mm ruler."
)


@dataclass(frozen=True)
class Order:
    sheets: list[str]
    players: int | None  # None takes the event's, or a usual number
    paper: str
    url: str
    event: Path | None
    large: bool
    replacements: str  # these letters in place of the deck
    wifi_name: str
    wifi_password: str = field(repr=False)
    codes: bool  # on badges and Letter Jam's rules
    jam_tables: int | None
    tiled: bool  # the wall sheet is on office pages
    phones: bool  # the event's setting
    language: str  # in place of the event's
    laptop: bool = True  # will be there on the day

    @property
    def contents(self) -> list[str]:
        """The sheets themselves, whether in files of their own or in the shop's."""
        named = [name for name in self.sheets if name != "copyshop"]
        if named or self.replacements:
            return named or ["letters"]
        return usual_kit(self.phones) + (GROUPS["jam"] if self.jam_tables else [])

    def has(self, any_of: set[str]) -> bool:
        return not any_of.isdisjoint(self.contents)

    @property
    def is_for_everyone(self) -> bool:
        """So its head count is the evening's."""
        return self.has(WITH_BADGES | WITH_DECK) and not self.replacements

    @property
    def carries_address(self) -> bool:
        return self.has(WITH_ADDRESS if self.codes else {"poster"})


@dataclass(frozen=True)
class Printed:
    name: str
    pages: int
    pdf: bytes = field(repr=False)


@dataclass(frozen=True)
class Kit:
    players: int
    sets: int
    cards: int
    scorers: int
    highest_badge: int
    sheets: list[Printed]
    warnings: list[str]
    paper: str

    @property
    def pages(self) -> int:
        """The shop's file counts only when it is alone, since it holds the others again."""
        apart = [sheet for sheet in self.sheets if sheet.name != "copyshop"]
        return sum(sheet.pages for sheet in apart or self.sheets)


def usual_kit(phones: bool) -> list[str]:
    return [name for name in GROUPS["angrygrams"] if phones or name != "poster"]


def recommended_kit(game: Game, phones: bool) -> list[str]:
    """For a room with a projector. The score sheet is only a reserve, so it must not run long."""
    if game.on_phones:
        return ["poster"]
    plan, players = game.plan, schedule.head_count(game)
    has_letters = not (plan.dealt or letters.shortage(plan, players, game.language.letters))
    is_short = plan.rounds <= _ROUNDS_ON_A_SCORE_SHEET and plan.hand == FULL_HAND
    first = "badges" if has_letters else "hands"
    return [first, *["poster"] * phones, *["scoresheet"] * is_short, "rules"]


def place_order(
    sheets: Iterable[str],
    *,
    players: int | None,
    paper: str,
    url: str,
    alphabet: str,
    event: Path | None = None,
    large: bool = False,
    replacements: str = "",
    wifi_name: str = "",
    wifi_password: str = "",
    codes: bool = True,
    jam_tables: int | None = None,
    tiled: bool = False,
    phones: bool = True,
    language: str = "",
) -> Order:
    groups = GROUPS | {"angrygrams": usual_kit(phones)}
    asked = list(sheets) or ["letters" if replacements.strip() else "angrygrams"]
    names = [name for wanted in asked for name in groups.get(wanted, [wanted])]
    if replacements.strip() and ("hands" in names or set(names) >= set(groups["angrygrams"])):
        # The whole kit is only the form's default.
        names = ["letters", *(name for name in names if name == "copyshop")]
    elif jam_tables and names != ["copyshop"] and not set(names) & set(GROUPS["jam"]):
        names += GROUPS["jam"]
    if large and "hands" in names and "letters" not in names:
        message = _(
            "Dealt hands come in one size. For large cards, choose letter cards and badges."
        )
        raise BadInput("bad_letters", message)
    if jam_tables is not None:
        within(jam_tables, 1, MOST_JAM_TABLES, _("The number of Letter Jam tables"))
    if unknown := [name for name in names if name not in SHEETS]:
        choices = ", ".join([*SHEETS, *GROUPS])
        raise BadInput(
            "unknown_sheet",
            _(
                "There is no sheet {name}. Choose from: {choices}.",
                name=repr(unknown[0]),
                choices=choices,
            ),
        )
    if (
        len(wifi_name.encode(errors="replace")) > WIFI_NAME_LIMIT
        or len(wifi_password) > WIFI_PASSWORD_LIMIT
    ):
        raise BadInput("bad_wifi", _("A Wi-Fi name has at most 32 characters, and a password 64."))
    if not wifi_name.strip():
        if wifi_password.strip():
            raise BadInput("bad_wifi", _("Type the Wi-Fi's name as well as its password."))
        wifi_name = wifi_password = ""
    if not (wifi_name + wifi_password).isprintable():
        raise BadInput("bad_wifi", _("Give the Wi-Fi's name and password as plain text."))
    return Order(
        list(dict.fromkeys(names)),
        None if players is None else within(players, 1, MOST_PLAYERS, _("The number of players")),
        clean_for_plan("paper", paper),
        addresses.clean_url(url),
        event,
        large,
        parse_replacements(replacements, alphabet) if replacements.strip() else "",
        wifi_name,
        wifi_password,
        codes and phones,
        jam_tables,
        tiled,
        phones,
        language,
    )


def note_in_plan(game: Game, order: Order, kit: Kit) -> PlanChanged:
    """What the event must know once this is printed: badges reserve their numbers."""
    noted: dict[str, object] = {"paper": order.paper}
    if order.has(WITH_BADGES):
        # Badges made earlier may still be handed out, so a smaller kit frees no number.
        noted["reserved"] = min(MOST_PLAYERS, max(game.plan.reserved, kit.highest_badge))
        if order.phones:
            noted["ask_badge"] = not order.codes
    if order.is_for_everyone:
        noted["players"] = kit.players
    if order.has(WITH_DECK) and not order.replacements:
        noted |= {"sets": kit.sets, "extra_letters": 0, "dealt": "hands" in order.contents}
    return change_plan(game, **noted)


def head_count(game: Game, asked: int | None) -> int:
    """How many to print for: never fewer than are playing."""
    return max(len(game.playing()), asked or game.plan.players or game.plan.reserved)
