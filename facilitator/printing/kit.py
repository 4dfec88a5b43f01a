"""Makes the sheets of an order."""

from collections import Counter
from collections.abc import Callable
from itertools import count, islice

from facilitator import addresses
from facilitator.angrygrams import letters as deck
from facilitator.angrygrams.players import is_free
from facilitator.angrygrams.state import CLASSIC_THEMES, Game
from facilitator.event import read_event
from facilitator.letterjam import deck as jam_deck
from facilitator.printing.order import USUAL_PLAYERS, WITH_ADDRESS, Kit, Order, Printed, scorers_for
from printables import (
    badges,
    jam_cards,
    jam_notepad,
    jam_table,
    letters,
    poster,
    rules,
    scoresheet,
    themes,
)
from printables.sheet import Sheet, render


def make_kit(order: Order, on_page: Callable[[int], None] = lambda total: None) -> Kit:
    """`on_page` is called after each page, with the number of pages in the whole kit."""
    game = read_event(order.event).game if order.event else Game()
    players = max(len(game.playing()), order.players or 0) or USUAL_PLAYERS
    people = _people(game, players)
    sets = deck.sets_for(players)
    cards = order.replacements or "".join(deck.deck(sets).elements())
    sheets = _sheets(order, game, people, cards)
    total = sum(len(sheet.pages) for sheet in sheets.values())
    printed, unprintable = [], []
    for name, sheet in sheets.items():
        rendered = render(sheet, order.paper, lambda: on_page(total))
        printed.append(Printed(name, len(sheet.pages), rendered.pdf))
        unprintable += rendered.unprintable
    warnings = unprintable_warnings(unprintable)
    if addresses.is_loopback(order.url) and WITH_ADDRESS & sheets.keys():
        warnings.append(
            f"{order.url} is a loopback address: it opens only on the laptop itself, so no phone "
            "can use these QR codes. Give the laptop's address on the Wi-Fi."
        )
    return Kit(players, sets, len(cards), scorers_for(players), max(people), printed, warnings)


def unprintable_warnings(texts: list[str]) -> list[str]:
    return [
        f"No font on this machine can print “{text}”, so a line was left to write it on."
        for text in dict.fromkeys(texts)
    ]


def _people(game: Game, players: int) -> dict[int, str]:
    """Those already in the event, then the lowest free numbers with no name."""
    known = {player.number: player.name for player in game.playing()}
    free = (number for number in count(1) if is_free(game, number))
    return dict(sorted((known | dict.fromkeys(islice(free, players - len(known)), "")).items()))


def _sheets(order: Order, game: Game, people: dict[int, str], cards: str) -> dict[str, Sheet]:
    plan, players, url = game.plan, len(people), order.url
    deck_size = deck.sets_for(players) * deck.SET_SIZE
    planned = [past.theme for past in game.rounds] + plan.themes
    every = {
        "letters": letters.sheet(cards, large=order.large),
        "poster": poster.sheet(f"{url}/join", order.wifi_name, order.wifi_password),
        "badges": badges.sheet(
            [badges.Badge(n, name, f"{url}/join?number={n}") for n, name in people.items()]
        ),
        "scoresheet": scoresheet.sheet([scoresheet.Row(*p) for p in people.items()], plan.rounds),
        "rules": rules.sheet(
            rules.Counts(players, deck_size, scorers_for(players), plan.rounds, plan.seconds)
        ),
        "themes": themes.sheet(planned or list(CLASSIC_THEMES)),
        "jam-cards": jam_cards.sheet("".join(Counter(jam_deck.DECK).elements())),
        "jam-notepad": jam_notepad.sheet(order.players or jam_deck.MOST_PLAYERS),
        "jam-table": jam_table.sheet(jam_deck.TOKENS, f"{url}/jam"),
    }
    return {name: every[name] for name in order.sheets}
