"""The rules' limits, for forms that stop a wrong value before it is sent."""

from types import SimpleNamespace

from facilitator import text
from facilitator.angrygrams import letters
from facilitator.angrygrams.awards import extras
from facilitator.angrygrams.plan import planning
from facilitator.angrygrams.players import joining
from facilitator.angrygrams.teams import forming
from facilitator.event import setup as setup
from facilitator.letterjam import deck, seating
from facilitator.printing import order
from facilitator.seasons import season

LIMITS = SimpleNamespace(
    name=text.NAME_LIMIT,
    title=planning.TITLE_LIMIT,
    theme=planning.THEME_LIMIT,
    announcement=setup.ANNOUNCEMENT_LIMIT,
    team_name=forming.NAME_LIMIT,
    season_name=season.NAME_LIMIT,
    reason=extras.REASON_LIMIT,
    prize=extras.PRIZE_LIMIT,
    wifi_name=order.WIFI_NAME_LIMIT,
    wifi_password=order.WIFI_PASSWORD_LIMIT,
    most_players=planning.MOST_PLAYERS,
    highest_number=joining.HIGHEST_NUMBER,
    most_rounds=planning.MOST_ROUNDS,
    shortest_round=planning.SHORTEST_ROUND,
    longest_round=planning.LONGEST_ROUND,
    longest_break=planning.LONGEST_BREAK,
    shortest_word=letters.SHORTEST_WORD,
    fewest_teams=forming.FEWEST_TEAMS,
    most_teams=forming.MOST_TEAMS,
    most_points=extras.MOST_POINTS,
    jam_lengths=range(deck.SHORTEST, deck.LONGEST + 1),
    fewest_seats=deck.FEWEST_PLAYERS,
    most_seats=deck.MOST_PLAYERS,
    most_greens=max(green for red, green in deck.TOKENS.values()),
    table_code=seating.CODE_LENGTH,
)
