"""Makes the sheets of an order."""

import math
from base64 import b64decode
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from random import Random

from facilitator.angrygrams import dealing, lesson
from facilitator.angrygrams import letters as deck
from facilitator.angrygrams.plan import planning, schedule
from facilitator.angrygrams.players.joining import blank_badges
from facilitator.angrygrams.state import Game
from facilitator.event import Event, read_event
from facilitator.fact import Stamp
from facilitator.languages import _, ngettext
from facilitator.laptop import addresses
from facilitator.letterjam import deck as jam_deck
from facilitator.printing import shop
from facilitator.printing.details import Details, details_of
from facilitator.printing.naming import printed_team
from facilitator.printing.order import WITH_BADGES, WITH_DECK, Kit, Order, Printed
from facilitator.referee import lexicon, rulings
from printables import (
    badges,
    copyshop,
    crew,
    hands,
    letters,
    poster,
    rules,
    scoresheet,
    themes,
    wallsheet,
)
from printables.drawing.branding import Branding
from printables.jam import cards as jam_cards
from printables.jam import notepad, table
from printables.sheet import Sheet, render_together

_BY_NUMBER = {*WITH_BADGES, "scoresheet", "wallsheet"}
_SEED = 1  # so that a page which is printed again has the same cards


def make_kit(order: Order, on_page: Callable[[int], None] = lambda total: None) -> Kit:
    """`on_page` is called after each page, with the number of pages in the whole kit.

    The sheets are in the event's language, and the warnings in the caller's.
    """
    event = read_event(order.event) if order.event else Event()
    game = event.game
    if order.language:
        _change_language(game, order.language)
    details = details_of(event, order)
    players, people, sets = details.players, details.people, details.sets
    cards = len(order.replacements) or deck.deck(sets, game.language.letters).total()
    with event.speaking():
        files = _files(order, sheets_of(order, details), _branding(details))
        printed, unprintable = _render(files, order.paper, on_page)
    warnings = unprintable_warnings(unprintable) + _warnings(order, game, people)
    warnings += _against_the_plan(order, game, details)
    return Kit(players, sets, cards, details.scorers, max(people), printed, warnings, order.paper)


def _change_language(game: Game, code: str) -> None:
    """As the console would, but only in this copy of the event."""
    for fact in planning.choose_language(
        game, rulings.as_recorded(code), lexicon.titles_by_tag(code)
    ):
        fact.apply(game, Stamp(0, "print"))


def _render(
    files: dict[str, dict[str, Sheet]], paper: str, on_page: Callable[[int], None]
) -> tuple[list[Printed], list[str]]:
    counts = {name: sum(len(one.pages) for one in parts.values()) for name, parts in files.items()}
    printed, unprintable = [], []
    for name, parts in files.items():
        title = next(iter(parts.values())).title
        rendered = render_together(title, parts, paper, lambda: on_page(sum(counts.values())))
        printed.append(Printed(name, counts[name], rendered.pdf))
        unprintable += rendered.unprintable
    return printed, unprintable


def _warnings(order: Order, game: Game, people: dict[int, str]) -> list[str]:
    warnings = []
    if addresses.is_loopback(order.url) and order.carries_address:
        warnings.append(
            _(
                "{url} is a loopback address: it opens only on the laptop itself, so no phone "
                "can use these QR codes. Give the laptop's address on the Wi-Fi.",
                url=order.url,
            )
        )
    if "poster" in order.contents and not order.phones:
        warnings.append(_("This event has phones turned off, so nobody can join from the poster."))
    if WITH_DECK.issubset(order.contents):
        warnings.append(_("The dealt hands and the letter cards are each a whole deck. Print one."))
    left_out = sum(number not in people for number in blank_badges(game))
    if left_out and order.has(_BY_NUMBER):
        warnings.append(
            ngettext(
                "This kit leaves out {count} number reserved for badges made earlier. "
                "If those badges are handed out, make it for {players} players.",
                "This kit leaves out {count} numbers reserved for badges made earlier. "
                "If those badges are handed out, make it for {players} players.",
                left_out,
                players=len(people) + left_out,
            )
        )
    return warnings


def _against_the_plan(order: Order, game: Game, details: Details) -> list[str]:
    warnings, plan = [], game.plan
    evening = replace(details.evening, minutes=plan.minutes)
    if order.is_for_everyone and not schedule.fits(evening):
        warnings.append(
            _(
                "With {players} players it takes about {total} minutes, and you have {minutes}. "
                "Plan again under Set up.",
                players=details.players,
                total=schedule.total_minutes(evening),
                minutes=plan.minutes,
            )
        )
    is_short = deck.shortage(plan, details.players, details.language.letters)
    if is_short and order.is_for_everyone and not (plan.dealt or order.has(WITH_DECK)):
        warnings.append(_("This kit has no letters, and your own are too few for so many players."))
    return warnings


def unprintable_warnings(texts: list[str]) -> list[str]:
    return [
        _(
            "No font on this machine can print all of “{text}”, so what it lacks was left out.",
            text=text,
        )
        for text in dict.fromkeys(texts)
    ]


def _files(
    order: Order, sheets: dict[str, Sheet], branding: Branding
) -> dict[str, dict[str, Sheet]]:
    """The sheets in each file, by bookmark. A shop makes its own copies; other files hold them."""
    tables = order.jam_tables or 1
    seats = jam_deck.MOST_PLAYERS
    pads = seats * tables if order.jam_tables else min(seats, order.players or seats)
    pad_pages = math.ceil(pads / notepad.PER_PAGE)
    copies = {"jam-cards": tables, "jam-table": tables, "jam-notepad": pad_pages}
    return {
        name: copyshop.sheets(shop.jobs(order, sheets, copies), branding)
        if name == "copyshop"
        else {"": replace(sheets[name], pages=sheets[name].pages * copies.get(name, 1))}
        for name in order.sheets
    }


def sheets_of(order: Order, details: Details) -> dict[str, Sheet]:
    people, rounds, url, branding = details.people, details.rounds, order.url, _branding(details)
    whole_deck = deck.deck(details.sets, details.language.letters)
    cards = order.replacements or dealing.mixed(whole_deck, Random(_SEED))
    teams = {number: printed_team(team) for number, team in details.teams.items()}
    rows = [scoresheet.Row(number, name, team=teams.get(number)) for number, name in people.items()]
    named = [
        badges.Badge(number, name, f"{url}/join?number={number}" if order.codes else "")
        for number, name in people.items()
    ]
    every = {
        "letters": letters.sheet(cards, large=order.large),
        "poster": poster.sheet(f"{url}/join", order.wifi_name, order.wifi_password, branding),
        "badges": badges.sheet(named, branding, teams),
        "scoresheet": scoresheet.sheet(rows, rounds),
        "rules": rules.sheet(_for_the_crew(order, details, whole_deck.total())),
        "themes": themes.sheet(details.themes),
        "jam-cards": jam_cards.sheet("".join(Counter(jam_deck.DECK).elements())),
        "jam-notepad": notepad.sheet(max(map(sum, jam_deck.TOKENS.values()))),
        "jam-table": table.sheet(jam_deck.TOKENS, f"{url}/jam" if order.codes else ""),
        "wallsheet": wallsheet.sheet(rows, rounds, tiled=order.tiled, branding=branding),
    }
    if "hands" in order.contents:  # the only sheet that takes work before it is drawn
        dealt = _deal(whole_deck, details)
        pairs = list(zip(named, dealt.hands, strict=True))
        every["hands"] = hands.sheet(pairs, dealt.bag, branding, teams)
    return {name: every[name] for name in order.contents}


def _branding(details: Details) -> Branding:
    return Branding(details.title, b64decode(details.logo))


def _deal(whole_deck: Counter[str], details: Details) -> dealing.Deal:
    known, chance = lexicon.lexicon(details.language.code), Random(_SEED)
    words = (word.upper() for n in dealing.WORD_LENGTHS for word in known.common_words(n))
    dealt = dealing.deal(whole_deck, details.players, details.hand, words, chance)
    rude = known.unfit_for_school()

    def decent(hand: str) -> str:
        """A page must not happen to spell something rude at a child."""
        runs = (hand[start:end].lower() for start, end in combinations(range(len(hand) + 1), 2))
        return hand if rude.isdisjoint(runs) else decent(dealing.mixed(Counter(hand), chance))

    return dealt._replace(hands=list(map(decent, dealt.hands)))


def _for_the_crew(order: Order, details: Details, cards: int) -> crew.Evening:
    steps = schedule.timed(schedule.run_sheet(details.evening))
    return crew.Evening(
        players=details.players,
        cards=cards,
        scorers=details.scorers,
        rounds=details.rounds,
        seconds=details.seconds,
        hand=details.hand,
        tape=deck.tape_centimetres(details.hand),
        dealt=details.dealt,
        phones=order.phones,
        laptop=order.laptop,
        run_sheet=[(start, *step) for start, step in steps],
        script=[page.say for page in lesson.pages(details.hand)],
    )
