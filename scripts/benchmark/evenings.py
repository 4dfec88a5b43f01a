"""A season of seeded evenings on the real server, checked against a pencil after every step."""

import json
import random
import shutil
from collections import Counter
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from facilitator.export import export
from facilitator.storage.files import backups
from scripts.benchmark.evening_steps import NotNow, Step, Wrong, expect
from scripts.benchmark.pencil import Night, Person
from scripts.benchmark.player_steps import PlayerSteps
from scripts.benchmark.round_steps import RoundSteps
from scripts.served import Served

SEASON = "Sample season"


def report(folder: Path) -> None:
    seeds, nights, done = 6, 4, Counter[str]()
    for seed in range(seeds):
        (place := folder / str(seed)).mkdir()
        with Served(place / "sample.angrygrams") as served:
            done += run(served, seed, nights, steps=200)
    print("| Evenings | Steps | Kinds of step | Runs of the rarest kind |\n|---|---|---|---|")
    print(f"| {seeds * nights} | {done.total():,} | {len(done)} | {min(done.values())} |")


def run(served: Served, seed: int, nights: int, steps: int) -> Counter[str]:
    """Gives how often each step happened, or raises `Wrong`."""
    season = _Season(served, random.Random(seed))
    try:
        for night in range(nights):
            season.play_night(steps, again=night % 2 == 1)
    except Wrong as wrong:
        wrong.add_note(f"Seed {seed}, step {len(season.done)}, after {season.done[-6:]}")
        raise
    done = Counter(dict.fromkeys((step.__name__ for step in season.choices()), 0))
    done.update(season.done)
    return done


class _AllSteps(PlayerSteps, RoundSteps):
    pass


class _Season:
    def __init__(self, served: Served, chance: random.Random) -> None:
        self.served, self.host, self.chance = served, served.host, chance
        self.steps = _AllSteps(served, chance)
        self.nights: list[Night] = []
        self.files: list[str] = []  # of the nights before this one
        self.done: list[str] = []

    def play_night(self, steps: int, *, again: bool) -> None:
        carried = [self._carried(p) for p in self.steps.night.entries if again and self._stays(p)]
        if self.nights:
            started = self.host.do("POST /api/events", same_players=again)
            self.files.append(Path(started["previous"]).name)
        self.steps.begin(carried)
        self.nights.append(self.steps.night)
        files = [*self.files, self.steps.served_file().name]
        self.host.do("PUT /api/season", name=SEASON, files=files, was=SEASON * bool(self.files))
        for _ in range(steps):
            self._take(self.chance.choice(self.choices()))

    def choices(self) -> list[Step]:
        looks = [self.export, self.copy, self.open_backup, self.restart, self.erase]
        return [*self.steps.choices(), *looks]

    def export(self) -> None:
        """Each format, and none of them writes to the file."""
        event = self.steps.served_file()
        before = event.read_bytes()
        kind = self.chance.choice(["json", "json", "csv", "csv", "pdf"])
        expect(self.host.call(f"GET /api/export?format={kind}").status, 200, "An export")
        expect(event.read_bytes() == before, True, "The file is as it was")

    def copy(self) -> None:
        with TemporaryDirectory() as elsewhere:
            copied = Path(shutil.copy(self.steps.served_file(), elsewhere))
            self._check_night(json.loads(export(copied, "json", "a4")[0]))

    def open_backup(self) -> None:
        """Of any night, to look at it: the host steps through its finale, and comes back."""
        tonight = self.steps.served_file()
        name = self.chance.choice([*self.files, tonight.name])
        if not (saved := backups(tonight.with_name(name))):
            raise NotNow
        before = self._table()
        self.host.do("POST /api/events/open", file=name, backup=self.chance.choice(saved).name)
        for back in [False, False, True, True] * 8 * (name != tonight.name):
            self.host.call("POST /api/step", back=back)
        self.host.do("POST /api/events/open", file=tonight.name)
        expect(self._table(), before, "The season after opening a backup")

    def restart(self) -> None:
        self.served.restart()

    def erase(self) -> None:
        if not self.files:
            raise NotNow
        before, place = self._table(), self.chance.randrange(len(self.files))
        self.host.do("POST /api/erase", file=self.files[place])
        expect(self._table(), before, "The season after erasing a night")
        erased = self.served.event.with_name(self.files[place])
        stored = b"".join(path.read_bytes() for path in (erased, *backups(erased)))
        named = [p.name for p in self.nights[place].people if p.name.encode() in stored]
        expect(named, [], "Names in an erased night")

    def _take(self, step: Step) -> None:
        self.done.append(step.__name__)
        try:
            step()
        except NotNow:
            self.done.pop()
        self._check_night(self.host.do("GET /api/standings"))
        self._check_season()

    def _check_night(self, table: dict[str, Any]) -> None:
        night = self.steps.night
        totals = [night.total(person) for person in night.ranked()]
        wanted = {
            person.number: {
                "name": person.name,
                "team": person.team,
                "total": total,
                "rank": 1 + sum(other > total for other in totals),
                "words": night.words(person),
            }
            for person, total in zip(night.ranked(), totals, strict=True)
        }
        for row in table["players"]:
            words = {e["round"]: (e["word"], e["themed"]) for e in row["entries"]}
            found = {field: row[field] for field in ("name", "team", "total", "rank")}
            expect(
                found | {"words": words}, wanted.pop(row["number"], None), f"No. {row['number']}"
            )
        expect(wanted, {}, "Players missing from the standings")
        exact = {team["name"]: night.team_score(team["name"]) for team in table["teams"]}
        for team in table["teams"]:
            score = exact[team["name"]]
            if abs(Fraction(str(team["score"])) - score) > Fraction(1, 20):
                expect(team["score"], float(score), f"The score of {team['name']}")
            expect(team["rank"], 1 + sum(s > score for s in exact.values()), "A team's rank")
        shown = {team["score"] for team in table["teams"]}
        expect(len(shown), len(set(exact.values())), "Team scores that can be told apart")

    def _check_season(self) -> None:
        points = sum(night.total(entry) for night in self.nights for entry in night.entries)
        wins = sum(night.wins() for night in self.nights)
        rows = self._table()
        found = sum(total for _, total, _, _ in rows), sum(won for *_, won in rows)
        expect(found, (points, wins), "The season's points and wins")

    def _table(self) -> list[tuple[int, int, int, int]]:
        rows = self.host.do("GET /api/season?name=Sample%20season")["players"]
        return sorted((row["rank"], row["total"], row["events"], row["wins"]) for row in rows)

    def _stays(self, person: Person) -> bool:
        return bool(self.steps.night.words(person)) or not person.left

    def _carried(self, person: Person) -> Person:
        return Person(person.name, person.number, person.team, listed=True, came=False)
