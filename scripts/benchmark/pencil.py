"""An evening as somebody with a pencil would keep it. It shares no code with the game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeVar

from scripts.served import Client

T = TypeVar("T")
AFTER_PODIUM = "after the podium"  # the pencil does not judge the awards
_FINALE = (
    "drumroll",
    *("place-3", "place-2", "showdown", "place-1"),
    *("team-3", "team-2", "team-showdown", "team-1"),
    AFTER_PODIUM,
)
SHOWDOWNS = {"showdown": "place-1", "team-showdown": "team-1"}


def _ranks(scores: Mapping[T, int | Fraction], showdown: list[T]) -> dict[T, int]:
    """`showdown` is who took part, the winner first. It holds while they alone share the lead."""
    ranks = {one: 1 + sum(s > score for s in scores.values()) for one, score in scores.items()}
    level = [one for one, rank in ranks.items() if rank == 1 and scores[one] > 0]
    if showdown and showdown[0] in level and all(one in showdown for one in level):
        ranks |= {one: 2 for one in level if one != showdown[0]}
    return ranks


@dataclass(eq=False)
class Person:
    name: str
    number: int
    team: str | None
    listed: bool = False
    walked_up: bool = False  # and joined by phone
    came: bool = True
    left: bool = False
    too_late: bool = False  # came by themselves, after the finish
    phone: Client | None = None
    part_of: "Person | None" = None  # by a merge
    words: dict[int, tuple[str, bool]] = field(default_factory=dict)  # and whether on theme
    bonuses: dict[int, int] = field(default_factory=dict)  # points, by the id that undoes them
    at_close: dict[int, str] = field(default_factory=dict)  # "here", "gone" or "not yet"

    @property
    def entry(self) -> "Person":
        return self.part_of or self

    @property
    def whereabouts(self) -> str:
        return "gone" if self.entry.left else "here" if self.entry.came else "not yet"


@dataclass
class Night:
    people: list[Person] = field(default_factory=list)
    multipliers: list[int] = field(default_factory=list)
    team_bonuses: dict[str, int] = field(default_factory=dict)
    is_open: bool = False
    closed: int = 0  # the latest round that has ever been
    planned: int = 0  # rounds
    title: str = "Angrygrams"
    keep_secret: bool = True
    word_lists: dict[str, list[str]] = field(default_factory=dict)  # those on the wall, by theme
    themes: dict[int, str] = field(default_factory=dict)  # of the rounds that played a list
    finale: str | None = None  # the step that the host last took
    showdown: list[Person] = field(default_factory=list)  # the winner first
    team_showdown: list[str] = field(default_factory=list)

    @property
    def finished(self) -> bool:
        return self.finale is not None

    @property
    def entries(self) -> list[Person]:
        return [person for person in self.people if not person.part_of]

    @property
    def rounds(self) -> range:
        return range(1, len(self.multipliers) + 1)

    def parts(self, entry: Person) -> list[Person]:
        return [person for person in self.people if person is entry or person.part_of is entry]

    def words(self, entry: Person) -> dict[int, tuple[str, bool]]:
        return {n: word for part in self.parts(entry) for n, word in part.words.items()}

    def bonuses(self, entry: Person) -> list[int]:
        return [points for part in self.parts(entry) for points in part.bonuses.values()]

    def points(self, entry: Person, played: int) -> int:
        word, themed = self.words(entry).get(played, ("", False))
        return len(word) * (2 if themed else 1) * self.multipliers[played - 1]

    def total(self, entry: Person) -> int:
        return sum(self.points(entry, n) for n in self.words(entry)) + sum(self.bonuses(entry))

    def ranked(self) -> list[Person]:
        def has_score(entry: Person) -> bool:
            return bool(self.words(entry) or self.bonuses(entry))

        return [p for p in self.entries if has_score(p) or not (p.left or p.too_late)]

    def no_shows(self) -> list[Person]:
        """Until somebody has a word, they may only be late."""
        absent = [p for p in self.ranked() if not (p.came or self.words(p) or self.bonuses(p))]
        return absent if any(person.words for person in self.people) else []

    def ranks(self) -> dict[Person, int]:
        rivals = [person.entry for person in self.showdown] if self.finished else []
        return _ranks({entry: self.total(entry) for entry in self.ranked()}, rivals)

    def team_ranks(self, teams: Iterable[str]) -> dict[str, int]:
        rivals = self.team_showdown if self.finished else []
        return _ranks({team: self.team_score(team) for team in teams}, rivals)

    def leaders(self) -> list[Person]:
        """By their totals alone."""
        totals = {entry: self.total(entry) for entry in self.entries}
        return [entry for entry, total in totals.items() if total == max(totals.values()) > 0]

    def winners(self) -> list[Person]:
        ranks = self.ranks() if self.finished else {}
        return [entry for entry in self.leaders() if ranks.get(entry) == 1]

    @property
    def teams(self) -> list[str]:
        """Those that could have a score."""
        return sorted({*self.team_bonuses, *(p.team for p in self.entries if p.team)})

    def leading_teams(self) -> list[str]:
        scores = {team: self.team_score(team) for team in self.teams}
        return [team for team, score in scores.items() if score == max(scores.values()) > 0]

    def podium(self) -> dict[str, list[Person | str]]:
        """The finale's steps up to the awards, in order, and whom each names."""
        steps: dict[str, list[Person | str]] = {"drumroll": []}
        for entry, rank in self.ranks().items():
            if rank <= 3 and self.total(entry) > 0:
                steps.setdefault(f"place-{rank}", []).append(entry)
        for team, rank in self.team_ranks(self.teams).items():
            if rank <= 3 and self.team_score(team) > 0:
                steps.setdefault(f"team-{rank}", []).append(team)
        if self.finale in SHOWDOWNS and len(level := steps.get(SHOWDOWNS[self.finale], [])) > 1:
            steps[self.finale] = level
        return {step: steps[step] for step in _FINALE if step in steps}

    def shown_and_to_come(self) -> tuple[dict[str, list[Person | str]], list[str]]:
        """If a late change has done away with the host's step, the one before it is showing."""
        if self.finale is None:
            return {}, []
        podium, passed = self.podium(), _FINALE[: _FINALE.index(self.finale) + 1]
        shown = {step: named for step, named in podium.items() if step in passed}
        return shown, [step for step in podium if step not in passed]

    def is_secret(self) -> bool:
        """From the last round until the podium is out, once there is a score to keep."""
        if self.finished:
            return self.keep_secret and bool(self.shown_and_to_come()[1])
        closed = self.multipliers[:-1] if self.is_open else self.multipliers
        return self.keep_secret and len(self.rounds) >= self.planned and any(closed)

    def list_on_wall(self) -> list[str]:
        theme = self.themes.get(len(self.rounds), "") if self.is_open else ""
        return self.word_lists.get(theme, [])

    def who_spelt(self) -> dict[tuple[str, str], set[Person]]:
        """By theme and word, over all the rounds of each list as it now stands."""
        spelt: dict[tuple[str, str], set[Person]] = {}
        for played, theme in self.themes.items():
            for word in self.word_lists.get(theme, []):
                had_it = (p for p in self.people if p.words.get(played, ("",))[0] == word)
                spelt.setdefault((theme, word), set()).update(p.entry for p in had_it)
        return spelt

    def start_round(self, multiplier: int) -> None:
        """A practice is extra to the plan, and any round undoes a showdown."""
        self.multipliers.append(multiplier)
        self.planned = max(self.planned + (not multiplier), len(self.rounds))
        self.is_open, self.showdown, self.team_showdown = True, [], []

    def play_on(self) -> None:
        self.finale = None
        for person in self.people:
            person.too_late = False

    def rename_team(self, old: str, new: str) -> None:
        self.team_bonuses[new] = self.team_bonuses.pop(old, 0)
        self.team_showdown = [new if team == old else team for team in self.team_showdown]
        for member in self.people:
            member.team = new if member.team == old else member.team

    def close_round(self) -> None:
        self.is_open = False
        for person in self.people:
            if self.rounds[-1] > self.closed:
                person.at_close[self.rounds[-1]] = person.whereabouts
        self.closed = self.rounds[-1]

    def was_there(self, entry: Person, played: int) -> bool:
        words = self.words(entry)
        found = {part.at_close.get(played, "not yet") for part in self.parts(entry)}
        if played > self.closed:
            found = {entry.whereabouts}
        had_played = any(earlier < played for earlier in words)
        return played in words or "here" in found or (had_played and "gone" not in found)

    def team_score(self, team: str) -> Fraction:
        members = [entry for entry in self.entries if entry.team == team]
        counting = [n for n in self.rounds if self.multipliers[n - 1]] or self.rounds
        score, counted = Fraction(self.team_bonuses.get(team, 0)), set()
        for played in counting:
            there = [entry for entry in members if self.was_there(entry, played)]
            score += Fraction(sum(self.points(entry, played) for entry in there), len(there) or 1)
            counted |= set(there)
        if not counting:
            counted = {entry for entry in members if entry.whereabouts == "here"}
        shared = sum(sum(self.bonuses(entry)) for entry in members)
        return score + Fraction(shared, len(counted) or 1)
