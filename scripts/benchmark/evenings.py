"""A season of seeded evenings on the real server, checked against a pencil after every step."""

import random
import shutil
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from facilitator.export import export
from facilitator.storage.files import backups
from scripts.benchmark import evening_checks as checks
from scripts.benchmark.evening_steps import NotNow, Step, Wrong, expect
from scripts.benchmark.finale_steps import FinaleSteps
from scripts.benchmark.pencil import Night, Person
from scripts.served import Served

SEASON = "Sample season"
_SEASON_TABLE = "GET /api/season?name=Sample%20season"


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
    done = Counter(
        dict.fromkeys((step.__name__ for step in [*season.choices(), *season.ending()]), 0)
    )
    done.update(season.done)
    return done


class _Season:
    def __init__(self, served: Served, chance: random.Random) -> None:
        self.served, self.host, self.chance = served, served.host, chance
        self.steps = FinaleSteps(served, chance)
        self.nights: list[Night] = []
        self.files: list[str] = []  # of the nights before this one
        self.done: list[str] = []

    def play_night(self, steps: int, *, again: bool) -> None:
        """The last third is mostly its finale, which chance alone would seldom reach."""
        self.steps.begin(self._next_night(again=again) if self.nights else Night())
        self.nights.append(self.steps.night)
        files = [*self.files, self.steps.served_file().name]
        self.host.do("PUT /api/season", name=SEASON, files=files, was=SEASON * bool(self.files))
        for step in range(steps):
            choices = self.choices() if step < steps * 2 // 3 else self.ending()
            self._take(self.chance.choice(choices))

    def choices(self) -> list[Step]:
        looks = [self.export, self.copy, self.open_backup, self.restart, self.erase, self.look]
        return [*self.steps.choices(), *looks]

    def ending(self) -> list[Step]:
        return [*self.steps.ending(), self.export, self.workbooks, self.restart]

    def look(self) -> None:
        """At the wall, and at a phone, which is often a leader's."""
        night = self.steps.night
        checks.wall(night, self.served.guest().call("GET /wall").text)
        leading = [person for person in night.leaders() if person.phone]
        if owners := self.chance.choice([leading, []]) or [p for p in night.people if p.phone]:
            checks.phone(night, self.chance.choice(owners))

    def export(self) -> None:
        """Each format, and none of them writes to the file."""
        event = self.steps.served_file()
        before = event.read_bytes()
        kind = self.chance.choice(["json", "json", "csv", "csv", "pdf"])
        reply = self.host.call(f"GET /api/export?format={kind}")
        expect(reply.status, 200, "An export")
        expect(event.read_bytes() == before, True, "The file is as it was")
        if kind == "json":
            checks.json_export(self.steps.night, reply.content)
        elif kind == "csv":
            checks.csv_export(self.steps.night, reply.content)

    def workbooks(self) -> None:
        checks.workbook(self.steps.night, self.host.call("GET /api/export?format=xlsx").content)
        season = checks.sheets(self.host.call(f"{_SEASON_TABLE}&format=xlsx").content)["Season"]
        found = sorted((row["Rank"], row["Total"], row["Events"], row["Wins"]) for row in season)
        expect(found, self._table(), "The season's workbook")

    def copy(self) -> None:
        with TemporaryDirectory() as elsewhere:
            copied = Path(shutil.copy(self.steps.served_file(), elsewhere))
            checks.json_export(self.steps.night, export(copied, "json", "a4")[0])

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

    def _next_night(self, *, again: bool) -> Night:
        """Playing again keeps the players, the settings and, unless it is given one, the title."""
        last, night = self.steps.night, Night()
        if again:
            carried = [self._carried(person) for person in last.entries if self._stays(person)]
            night = Night(carried, title=last.title, keep_secret=last.keep_secret)
            night.word_lists = dict(last.word_lists)
        title = f"Sample week {len(self.nights) + 1}" if self.chance.random() < 0.7 else None
        started = self.host.do("POST /api/events", same_players=again, title=title)
        self.files.append(Path(started["previous"]).name)
        night.title = title or night.title
        checks.json_export(night, self.host.call("GET /api/export?format=json").content)
        return night

    def _take(self, step: Step) -> None:
        self.done.append(step.__name__)
        try:
            step()
        except NotNow:
            self.done.pop()
        night, table = self.steps.night, self.host.do("GET /api/standings")
        checks.standings(night, table)
        checks.guests_standings(night, self.served.guest().do("GET /api/standings"), table)
        if night.finished or night.list_on_wall():
            self.look()
        self._check_season()

    def _check_season(self) -> None:
        """Tonight's winners by name, and the rest in sum, since an erased night has no names."""
        rows, winners = self.host.do(_SEASON_TABLE)["players"], self.steps.night.winners()
        points = sum(night.total(entry) for night in self.nights for entry in night.entries)
        expect(sum(row["total"] for row in rows), points, "The season's points")
        wins = sum(len(night.winners()) for night in self.nights)
        expect(sum(row["wins"] for row in rows), wins, "The season's wins")
        credited = {row["name"] for row in rows if row["wins"]}
        expect({p.name for p in winners} - credited, set(), "Winners with no win in the season")

    def _table(self) -> list[tuple[int, int, int, int]]:
        rows = self.host.do(_SEASON_TABLE)["players"]
        return sorted((row["rank"], row["total"], row["events"], row["wins"]) for row in rows)

    def _stays(self, person: Person) -> bool:
        return bool(self.steps.night.words(person)) or not person.left

    def _carried(self, person: Person) -> Person:
        return Person(person.name, person.number, person.team, listed=True, came=False)
