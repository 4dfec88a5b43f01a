"""The contexts of the pages for getting ready."""

from collections import defaultdict

from flask import request

from facilitator.angrygrams import letters
from facilitator.angrygrams.plan import schedule
from facilitator.angrygrams.players import names
from facilitator.angrygrams.players.editing import MOST_REMOVED, clashes
from facilitator.angrygrams.players.phones import is_confirmed, tag
from facilitator.angrygrams.state import Player
from facilitator.angrygrams.teams.forming import COLOURS
from facilitator.angrygrams.teams.scores import team_standings
from facilitator.languages import languages
from facilitator.public import word_lists
from facilitator.referee import lexicon, rulings
from facilitator.settings.occasions import OCCASIONS, occasion_of
from facilitator.web.screens.console.lists import PAGE, Paged, matching_players
from facilitator.web.state import event, game, real_event, server
from facilitator.web.turns import in_slices


class Connected:
    def __init__(self) -> None:
        self.walls = list(server().push.on("wall").values())
        self.scorers = {one.device: one for one in server().push.on("scorer").values()}
        self.staffing = real_event().setup


class SetUp(Connected):
    def __init__(self) -> None:
        super().__init__()
        self.languages = languages().values()
        self.occasions, self.occasion = OCCASIONS, occasion_of(game().plan)
        self.evening = evening = schedule.evening_of(game())
        self.run_sheet = schedule.timed(schedule.run_sheet(evening))
        self.fits, self.takes = schedule.fits(evening), schedule.total_minutes(evening)
        self.advice, self.rounds_of = schedule.advice(evening), schedule.rounds_in_words(evening)
        self.shortage = letters.shortage(game().plan, evening.players, game().language.letters)


class Devices(Connected):
    def __init__(self) -> None:
        super().__init__()
        push = server().push
        self.phones = {one.device for one in (push.on("phone") | push.on("jam")).values()}
        owners = {owner.number: owner for owner in map(game().phone_owner, self.phones) if owner}
        self.players_online = [owner for _, owner in sorted(owners.items())]


class PlayerList(Paged[Player]):
    part = "list"

    def __init__(self, found: list[Player]) -> None:
        super().__init__(found)
        self.phones: dict[int, list[str]] = defaultdict(list)
        for phone, number in game().phones.items():
            self.phones[game().player(number).number].append(phone)
        self.online = {listener.device for listener in server().push.listeners.values()}
        self.tag = tag
        self.unconfirmed = {one for one in game().second_phones if not is_confirmed(game(), one)}


class Merging:
    part = "merge"

    def __init__(self, duplicate: Player, found: list[Player]) -> None:
        others = in_slices(player for player in found if player is not duplicate)
        self.duplicate, self.items = duplicate, names.likeliest(duplicate.name, others, PAGE)
        into = game().players.get(request.args.get("into", 0, int))
        self.into = None if into is duplicate else into
        self.clashes = clashes(duplicate, into) if into else []


class Tidying:
    part = "tidy"

    def __init__(self, found: list[Player]) -> None:
        wordless = sorted((p for p in found if not p.has_score), key=lambda p: -p.added_at)
        self.items, self.wordless = wordless[:MOST_REMOVED], len(wordless)


def players() -> PlayerList | Merging | Tidying:
    numbers = matching_players()
    found = [player for number, player in sorted(game().players.items()) if number in numbers]
    if duplicate := game().players.get(request.args.get("merge", 0, int)):
        return Merging(duplicate, found)
    return Tidying(found) if "tidy" in request.args else PlayerList(found)


class Teams:
    most = PAGE

    def __init__(self) -> None:
        self.members: dict[int | None, list[Player]] = {team: [] for team in (None, *game().teams)}
        for _, player in sorted(game().players.items()):
            self.members[player.team if game().team_of(player) else None].append(player)
        # As they were made, so that no row moves when a word is scored.
        self.rows = sorted(event().derived(team_standings), key=lambda row: row.team.id)
        self.colours = range(COLOURS // (2 if len(game().teams) <= 12 else 1))


class Themes:
    def __init__(self) -> None:
        self.library = lexicon.titles_by_tag(game().language.code)
        self.library_size = len(rulings.words_of(event()).packs())
        self.next_theme = rulings.next_theme(event())
        given = event().setup.examples.items()
        self.examples = {theme: word_lists.checked(event(), one) for theme, one in given}

    def has_hints(self, theme: str) -> bool:
        return rulings.theme_of(event(), theme).has_hints
