"""An evening as somebody with a pencil would keep it. It shares no code with the game."""

from dataclasses import dataclass, field
from fractions import Fraction

from scripts.served import Client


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
    bonuses: list[int] = field(default_factory=list)
    at_close: dict[int, str] = field(default_factory=dict)  # "here", "gone" or "not yet"

    @property
    def whereabouts(self) -> str:
        holder = self.part_of or self
        return "gone" if holder.left else "here" if holder.came else "not yet"


@dataclass
class Night:
    people: list[Person] = field(default_factory=list)
    multipliers: list[int] = field(default_factory=list)
    team_bonuses: dict[str, int] = field(default_factory=dict)
    is_open: bool = False
    closed: int = 0  # the latest round that has ever been
    finished: bool = False

    @property
    def entries(self) -> list[Person]:
        return [person for person in self.people if not person.part_of]

    @property
    def rounds(self) -> range:
        return range(1, len(self.multipliers) + 1)

    def parts(self, entry: Person) -> list[Person]:
        return [person for person in self.people if entry in (person, person.part_of)]

    def words(self, entry: Person) -> dict[int, tuple[str, bool]]:
        return {n: word for part in self.parts(entry) for n, word in part.words.items()}

    def bonuses(self, entry: Person) -> list[int]:
        return [points for part in self.parts(entry) for points in part.bonuses]

    def points(self, entry: Person, played: int) -> int:
        word, themed = self.words(entry).get(played, ("", False))
        return len(word) * (2 if themed else 1) * self.multipliers[played - 1]

    def total(self, entry: Person) -> int:
        return sum(self.points(entry, n) for n in self.rounds) + sum(self.bonuses(entry))

    def ranked(self) -> list[Person]:
        def has_score(entry: Person) -> bool:
            return bool(self.words(entry) or self.bonuses(entry))

        return [p for p in self.entries if has_score(p) or not (p.left or p.too_late)]

    def wins(self) -> int:
        totals = [self.total(entry) for entry in self.entries]
        return totals.count(max(totals)) if self.finished and max(totals) > 0 else 0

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
