"""All that can happen in one evening. Each step tells the real server, and then the pencil."""

import random
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from facilitator.event import read_event
from scripts import sample_phones
from scripts.benchmark.pencil import Night, Person
from scripts.served import Client, Served

T = TypeVar("T")
WORDS = ("AT", "EEL", "CRAB", "WHALE", "OYSTER", "SEAWEED")
BADGES = 60  # blank ones; listed guests are numbered after them
_FIRST_NAMES = ("Ada", "Bruno", "Chen", "Dagný", "Emeka", "Farah")


class NotNow(Exception):
    """The evening has nobody for this step to happen to."""


class Wrong(AssertionError):
    pass


def expect(found: object, wanted: object, what: str) -> None:
    if found != wanted:
        raise Wrong(f"{what}:\n  found  {found}\n  wanted {wanted}")


class Steps:
    def __init__(self, served: Served, chance: random.Random) -> None:
        self.served, self.host, self.chance = served, served.host, chance
        self.night, self._serials = Night(), count(1)
        self.guest_list: list[tuple[Person, str, str]] = []  # with name and team, as imported
        self.blanks: list[int] = []

    def begin(self, carried: list[Person]) -> None:
        self.night, self.guest_list = Night(carried), []
        taken = {person.number for person in carried}
        self.blanks = [number for number in range(BADGES, 0, -1) if number not in taken]
        self.host.do("PATCH /api/plan", reserved=BADGES)
        self.host.do("PATCH /api/show", hide_words=True)
        self.import_list()

    def choices(self) -> list[Callable[[], None]]:
        door = [self.walk_up, self.listed_guest_comes, self.namesake_comes_first, self.wrong_name]
        return [
            *[self.score] * 8,
            *[self.next_step] * 3,
            *[*door, self.pretend, self.leave_or_return, self.merge_or_undo] * 2,
            self.import_list,
            self.import_again,
            self.staff_add,
            self.new_phone,
            self.think_again,
            self.correct,
            self.rename,
            self.set_number,
            self.change_team,
            self.bonus,
            self.step_back,
            self.teach,
            self.plan_again,
            self.smaller_hand,
            self.round_on_phones,
            self.letter_jam,
        ]

    # The door

    def import_list(self) -> None:
        self._while_playing()
        teams = sorted({p.team for p in self.night.entries if p.team}) or ["Red", "Blue", "Green"]
        rows = [(self._new_name(), self.chance.choice(teams)) for _ in range(4)]
        expect(self._import(rows), len(rows), "Guests added")
        numbers = {row["name"]: number for number, row in self.host.standings().items()}
        for name, team in rows:
            self.night.people.append(Person(name, numbers[name], team, listed=True, came=False))
            self.guest_list.append((self.night.people[-1], name, team))

    def import_again(self) -> None:
        """Some rows have been corrected since, and some have not."""
        self._while_playing()
        rows = [(self.chance.choice([p.name, name]), team) for p, name, team in self.guest_list]
        teams = self._teams()
        self._pick(rows)
        expect(self._import(rows), 0, "Guests added by the same list")
        expect(self._teams(), teams, "Teams after the same list")
        for person, _, _ in self.guest_list:  # the list puts them back in their listed teams
            if not person.part_of:
                person.team = self._team_of(person.number)

    def walk_up(self) -> None:
        """Perhaps with the name of someone who is playing."""
        names = [p.name for p in self.night.entries if p.came and not p.listed]
        name = self.chance.choice([self._new_name(), *names[:1]])
        self._come_as_new(self.served.guest(), name, self.chance.choice([None, self._blank()]))

    def staff_add(self) -> None:
        (number,) = self.host.add(name := self._new_name())
        self.night.people.append(Person(name, number, self._team_of(number)))

    def listed_guest_comes(self) -> None:
        guest, phone = self._awaited(), self.served.guest()
        badge = self.chance.choice([None, guest.number, self._blank()])
        with self._changing_only(guest):
            number = self._join(phone, guest.name, badge, same_as=guest.number)
        expect(number, guest.number if self.night.finished else badge or guest.number, "Number")
        guest.number, guest.came, guest.phone = number, True, phone

    def namesake_comes_first(self) -> None:
        self._while_playing()
        owner, first, second = self._awaited(), self.served.guest(), self.served.guest()
        other = Person(owner.name, self._join(first, owner.name, None), owner.team, phone=first)
        self.night.people.append(other)
        if self.night.is_open:
            self._score_for(other, self.night.rounds[-1])
        asked = second.call("POST /api/players", **self._form(owner.name, owner.number))
        expect(asked.status, 409, "The badge's owner is asked")
        expect(self._join(second, owner.name, owner.number, another=True), owner.number, "Number")
        other.number = self._number_of(first)
        owner.came, owner.phone = True, second

    def wrong_name(self) -> None:
        """They pick a listed guest, score, and say "This isn't me". The scorer moves the word."""
        guest, phone = self._awaited(), self.served.guest()
        played = self._pick(self.night.rounds[-1:] if self.night.is_open else [])
        self._join(phone, guest.name, None)
        entry = self.host.score(played, guest.number, "SQUID")["id"]
        phone.do("DELETE /api/me")
        guest.came, guest.phone = True, self.served.guest()
        expect(self._join(guest.phone, guest.name, None), guest.number, "The real guest's number")
        mistaken = self._come_as_new(phone, self._new_name(), None)
        expect("needs moving" in self.host.call("GET /host/controls").text, True, "Staff are told")
        self.host.do(f"PATCH /api/entries/{entry}", player=mistaken.number)
        mistaken.words[played] = "SQUID", False

    def think_again(self) -> None:
        """A walk-up with no score says "This isn't me"."""
        self._while_playing()
        alone = (p for p in self.night.entries if p.walked_up and self.night.parts(p) == [p])
        person = self._pick(p for p in alone if not (p.words or p.bonuses or p.left))
        with self._changing_only(person):
            self._pick([person.phone] if person.phone else []).do("DELETE /api/me")
        person.left, person.phone = True, None
        if not (person.team and "here" in person.at_close.values()):
            self.night.people.remove(person)

    def pretend(self) -> None:
        """A stranger's phone does all that it can on somebody's entry."""
        victim, phone = self._pick(p for p in self.night.entries if p.came), self.served.guest()
        words, offers = self.night.words(victim), self._may_offer(victim) and victim.phone
        if offers:
            offers.do("POST /api/offers", word="MINNOW")
        with self._changing_only():
            for badge in (victim.number, self._blank()):
                self._join(phone, victim.name, badge, same_as=victim.number)
            for word in ("PRANK", ""):
                phone.call("POST /api/offers", word=word)
            if self.night.is_open and (hidden := words.get(self.night.rounds[-1])):
                label = f'aria-label="{hidden[0]}"'
                closed = sum(word == hidden[0] for word, _ in words.values()) - 1
                expect(phone.call("GET /me?live").text.count(label), closed, "A hidden word")
            phone.do("DELETE /api/me")
        if offers:
            expect("MINNOW" in offers.call("GET /me?live").text, True, "The owner's offer stands")
            offers.do("POST /api/offers", word="")

    def new_phone(self) -> None:
        """It becomes theirs once its offer is scored, and can then take a blank badge."""
        person = self._pick(p for p in self.night.entries if p.came and self._may_offer(p))
        self._join(phone := self.served.guest(), person.name, None, same_as=person.number)
        phone.do("POST /api/offers", word="OTTER")
        self.host.score(self.night.rounds[-1], person.number, "OTTER")
        person.words[self.night.rounds[-1]] = "OTTER", False
        with self._changing_only(person):
            person.number = self._join(
                phone, person.name, badge := self._blank(), same_as=person.number
            )
        expect(person.number, badge, "The number on their new badge")
        person.phone = None  # there are two now, and its offers are not theirs alone

    # The scorer

    def score(self) -> None:
        """For any number that anyone has had tonight, and now and then an earlier round."""
        played = self._pick([*self.night.rounds, *list(self.night.rounds[-1:]) * 6])
        free = (p for p in self.night.people if played not in self.night.words(p.part_of or p))
        self._score_for(self._pick(free), played)

    def correct(self) -> None:
        """Void a word, and perhaps undo that."""
        person = self._pick(p for p in self.night.people if p.words)
        word, themed = person.words[played := self._pick(person.words)]
        place, held = {"round": played, "player": person.number}, {"word": word, "themed": themed}
        self.host.do("POST /api/entries/changes", changes=[place | {"was": held}])
        if self.chance.random() < 0.5 or word == "OTTER":
            self.host.do("POST /api/entries/changes", changes=[place | {"now": held}], restore=True)
        else:
            del person.words[played]

    # The host

    def next_step(self) -> None:
        night = self.night
        if night.is_open:
            self.host.do(f"POST /api/rounds/{night.rounds[-1]}/close")
            night.close_round()
        elif len(night.rounds) >= 4 and self.chance.random() < 0.5:
            self.finish()
        elif not night.finished:
            night.multipliers.append(self.chance.choice([0, 1, 1, 1, 2, 3]))
            self.host.do("POST /api/rounds", multiplier=night.multipliers[-1])
            night.is_open = True

    def finish(self) -> None:
        if not self.night.finished:
            self.host.do("POST /api/finish")
            self.night.finished = True

    def step_back(self) -> None:
        night = self.night
        if night.finished:
            self.host.do("DELETE /api/finish")
            night.finished = False
            for person in night.people:
                person.too_late = False
        elif night.rounds and not night.is_open:
            self.host.do(f"POST /api/rounds/{night.rounds[-1]}/reopen")
            night.is_open = True

    def teach(self) -> None:
        """Some of the lesson, whose presses must not move the game on."""
        if self.night.is_open:
            raise NotNow
        before = self.host.do("GET /api/state")
        self.host.do("PATCH /api/show", slide="lesson")
        for _ in range(presses := self.chance.randrange(11)):
            self.host.do("POST /api/step")
        expect(self.host.do("GET /api/state"), before | {"lesson": presses + 1}, "The lesson")
        self.host.do("PATCH /api/show", slide="game")

    def plan_again(self) -> None:
        room = {"players": self.chance.randint(1, 200), "minutes": self.chance.randint(1, 120)}
        planned = self.host.do("PUT /api/schedule", **room)
        expect(planned["rounds"] >= len(self.night.rounds), True, "The rounds played are kept")

    def smaller_hand(self) -> None:
        """It holds for the next round, and not for one that has words."""
        night = self.night
        played = self._pick(n for n in night.rounds if any(n in p.words for p in night.people))
        person = self._pick(p for p in night.entries if p.came and played not in night.words(p))
        self.host.do("PATCH /api/plan", hand=5)
        self.host.score(played, person.number, "SEAWEED")
        person.words[played] = "SEAWEED", False
        too_long = {"round": len(night.rounds) + 1, "player": person.number, "word": "OYSTER"}
        refused = self.host.call("POST /api/entries", None, None, **too_long).refusal
        expect(refused, (400, "word_length"), "Six letters from five cards")
        self.host.do("PATCH /api/plan", hand=7)

    def round_on_phones(self) -> None:
        """Two fight, and a word is refused and then allowed. Then it is back to cards."""
        night = self.night
        able = [p for p in night.entries if night.parts(p) == [p] and not (p.left or p.too_late)]
        phones = [(person, person.phone) for person in able if person.phone]
        if night.is_open or night.finished or len(phones) < 2:
            raise NotNow
        (person, phone), (rival, other) = self.chance.sample(phones, 2)
        self.host.do("PATCH /api/plan", letters="phones")
        for one, theirs in ((person, phone), (rival, other)):
            if sample_phones.hand(theirs)["status"] == "unconfirmed":
                asked = rf"POST /api/players/{one.number}/phones/\w+/confirm"
                self.host.do(re.findall(asked, self.host.call("GET /judge").text)[-1])
        night.multipliers.append(self.chance.choice([0, 1, 2]))
        self.host.do("POST /api/rounds", multiplier=night.multipliers[-1])
        night.is_open = True
        if sample_phones.fight(phone, other, self.chance.choice(["paper", "scissors"]))["fight"]:
            other.do("POST /api/fights/swap")
        about = {"round": night.rounds[-1], "word": (word := sample_phones.send(phone))}
        self.host.do("POST /api/verdicts", **about, verdict="refuse")
        self.host.do("DELETE /api/verdicts", **about)
        self.host.do("POST /api/verdicts", **about, verdict="themed")
        person.words[night.rounds[-1]] = word, True
        self.next_step()
        self.host.do("PATCH /api/plan", letters="cards")

    def letter_jam(self) -> None:
        """The room is seated and started, and a clicker must not move the main game on."""
        here = {p.number for p in self.night.entries if p.came and not p.left}
        if len(here) < 3 or self.night.is_open:
            raise NotNow
        before = self.host.do("GET /api/state")
        tables = self.host.do("POST /api/jam/session", length=3)["tables"]
        expect(
            here - {n for table in tables for n in table["players"]}, set(), "Players with no seat"
        )
        self.host.do("POST /api/step")
        self.host.do(f"DELETE /api/jam/tables/{tables[0]['code']}/seats/0")
        self.host.do("DELETE /api/jam/tables", codes=[table["code"] for table in tables])
        self.host.do("DELETE /api/jam/session")
        self.host.do("PATCH /api/show", slide="game")
        expect(self.host.do("GET /api/state"), before, "The main game")

    def leave_or_return(self) -> None:
        person = self._pick(p for p in self.night.entries if p.came)
        person.left = not person.left
        self.host.do(f"PATCH /api/players/{person.number}", withdrawn=person.left)

    def merge_or_undo(self) -> None:
        night = self.night
        if (merged := [p for p in night.people if p.part_of]) and self.chance.random() < 0.5:
            self.host.do(f"DELETE /api/players/{(person := self._pick(merged)).number}/merge")
            person.part_of = None
            return
        here = [p for p in night.entries if p.came and p.team and not p.too_late]
        duplicate = self._pick(p for p in here if night.parts(p) == [p])
        fits = (p for p in here if not night.words(p).keys() & duplicate.words.keys())
        kept = self._pick(p for p in fits if p is not duplicate)
        self.host.do(f"POST /api/players/{duplicate.number}/merge", into=kept.number)
        duplicate.part_of = kept

    def rename(self) -> None:
        person = self._pick(self.night.entries)
        person.name = self._new_name()
        self.host.do(f"PATCH /api/players/{person.number}", name=person.name)
        if old := person.team:
            new = f"Crew {next(self._serials)}"
            self.host.do(f"PATCH /api/teams/{self._teams()[old]}", name=new)
            self.night.team_bonuses[new] = self.night.team_bonuses.pop(old, 0)
            for member in self.night.people:
                member.team = new if member.team == old else member.team

    def set_number(self) -> None:
        person = self._pick(p for p in self.night.entries if p.came)
        seen = read_event(self.served_file()).game.player(old := person.number).id
        self.host.do(f"PATCH /api/players/{old}", number=(badge := self._blank()))
        person.number = badge
        others = [p for p in self.night.entries if p.came and p.name != person.name]
        if others and self._may_offer(person):  # a tablet that has not heard sends their word
            self.host.do(f"PATCH /api/players/{others[0].number}", number=old)
            others[0].number = old
            self._score_for(person, self.night.rounds[-1], player=old, player_id=seen)

    def change_team(self) -> None:
        teams = [person.team for person in self.night.entries]
        person = self._pick(p for p in self.night.entries if teams.count(p.team) > 1)
        person.team = self._pick(self._teams())
        self.host.do(f"PATCH /api/players/{person.number}", team=person.team)

    def bonus(self) -> None:
        person, points = self._pick(self.night.people), self.chance.randint(-5, 9)
        if person.team and self.chance.random() < 0.3:
            self.host.do("POST /api/adjustments", team=person.team, points=points, reason="Sample")
            given = self.night.team_bonuses
            given[person.team] = given.get(person.team, 0) + points
        else:
            self.host.do("POST /api/adjustments", player=person.number, points=points, reason="Hat")
            person.bonuses.append(points)

    def _score_for(self, person: Person, played: int, **seen_as: int) -> None:
        word, themed = self.chance.choice(WORDS), self.chance.random() < 0.4
        change = {"round": played, "player": person.number, "now": {"word": word, "themed": themed}}
        self.host.do("POST /api/entries/changes", changes=[change | seen_as])
        person.words[played] = word, themed

    def _come_as_new(self, phone: Client, name: str, badge: int | None) -> Person:
        person = Person(name, 0, None, too_late=self.night.finished, phone=phone, walked_up=True)
        with self._changing_only(person):
            person.number = self._join(phone, name, badge, another=True)
        self.night.people.append(person)
        person.team = self._team_of(person.number)
        return person

    @contextmanager
    def _changing_only(self, *own: Person) -> Iterator[None]:
        """Around a guest's requests. In a finished game they change nothing at all."""

        def others() -> object:
            table = self.host.do("GET /api/standings")
            if self.night.finished or not own:
                return table
            return [row | {"rank": 0} for row in table["players"] if row["number"] in numbers]

        numbers = {person.number for person in self.night.entries if person not in own}
        before = others()
        yield
        expect(others(), before, "The standings after a guest's request")

    def _join(self, phone: Client, name: str, badge: int | None, **answer: Any) -> int:
        return int(phone.do("POST /api/players", **self._form(name, badge), **answer)["number"])

    def _form(self, name: str, badge: int | None) -> dict[str, Any]:
        return {"name": name, "number": badge, "this_phone": True, "ask": True}

    def _number_of(self, phone: Client) -> int:
        """Joining again only says who the phone is."""
        return self._join(phone, "Anyone", None)

    def _import(self, rows: list[tuple[str, str]]) -> int:
        names, teams = zip(*rows, strict=True)
        return int(self.host.do("POST /api/guests/names", names=names, teams=teams)["added"])

    def _teams(self) -> dict[str, int]:
        return {team["name"]: team["id"] for team in self.host.do("GET /api/standings")["teams"]}

    def _team_of(self, number: int) -> str | None:
        """Which is the smallest is the server's choice."""
        game = read_event(self.served_file()).game
        return team.name if (team := game.team_of(game.player(number))) else None

    def served_file(self) -> Path:
        (name,) = (e["file"] for e in self.host.do("GET /api/events")["events"] if e["open"])
        return self.served.event.with_name(name)

    def _awaited(self) -> Person:
        """One with no namesake, of whom nothing would be asked."""
        names = [person.name for person in self.night.people]
        unseen = (p for p in self.night.entries if not (p.came or p.words or p.bonuses))
        return self._pick(person for person in unseen if names.count(person.name) == 1)

    def _may_offer(self, person: Person) -> bool:
        alone = self.night.parts(person) == [person] and not person.left
        return alone and self.night.is_open and self.night.rounds[-1] not in person.words

    def _blank(self) -> int:
        return self.blanks.pop() if self.blanks else self._pick([])

    def _new_name(self) -> str:
        return f"Sample {self.chance.choice(_FIRST_NAMES)} {next(self._serials):04}"

    def _while_playing(self) -> None:
        if self.night.finished:
            raise NotNow

    def _pick(self, choices: Iterable[T]) -> T:
        if not (found := list(choices)):
            raise NotNow
        return self.chance.choice(found)
