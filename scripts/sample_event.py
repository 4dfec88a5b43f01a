"""A seeded event of twenty sample players, for pictures and tests."""

import random

from scripts.served import Client

NAMES = [
    "Amara Okafor", "Ben", "Chloé Lefèvre", "Sam", "Dmitri Volkov", "Elena Rossi", "Farid Haddad",
    "Christopher Martin", "Hiro Tanaka", "Isla MacDonald", "Jürgen Müller", "Kofi Mensah",
    "Maria Fernanda", "Mateo", "Noor Al-Sayed", "Christopher Moore", "Priya", "Quinn", "Sam", "Zoë",
]  # fmt: skip
_ON_THEME = {
    "Things you find in the sea": "WHALE CORAL OYSTER SEAWEED EEL SHARK KRILL DOLPHIN CRAB TIDE",
    "Something expensive": "YACHT GOLD DIAMOND CAVIAR RUBY VILLA MANSION SILK JET PEARL",
    "Something yellow": "BANANA LEMON SUN CUSTARD YOLK CORN CANARY BUTTER SAND HONEY",
    "Something hot": "LAVA OVEN FURNACE CURRY TEA SAUNA EMBER DESERT FIRE STEAM",
    "Something heavy": "ANVIL PIANO MAMMOTH LEAD TRUCK BOULDER SAFE RHINO TON ANCHOR",
}
_OFF_THEME = "TABLE RAIN NOTE GARDEN IDEA TRAIN DOOR SINGER QUIET LION PAINTER ROAD"
THEMES = list(_ON_THEME)


def score_round(host: Client, number: int, players: range) -> None:
    chance = random.Random(number)
    on_theme = _ON_THEME[THEMES[(number - 1) % len(THEMES)]]
    for player in chance.sample(players, len(players)):
        themed = chance.random() < 0.45
        word = chance.choice((on_theme if themed else _OFF_THEME).split())
        host.score(number, player, word, themed)


def play_round(host: Client, players: range) -> None:
    played = host.do("GET /api/state")["round"]
    number = host.do("POST /api/rounds", theme=THEMES[played % len(THEMES)])["round"]
    score_round(host, number, players)
    host.do(f"POST /api/rounds/{number}/close")
