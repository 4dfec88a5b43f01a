"""Steps at the door, and the host's changes to who is playing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from facilitator.event import read_event
from scripts.benchmark.evening_steps import Step, Steps, expect
from scripts.benchmark.pencil import Night, Person
from scripts.served import Client

BADGES = 60  # blank ones; listed guests are numbered after them
_FIRST_NAMES = ("Ada", "Bruno", "Chen", "Dagný", "Emeka", "Farah")


class PlayerSteps(Steps):
    guest_list: list[tuple[Person, str, str]]  # with name and team, as imported
    blanks: list[int]

    def begin(self, night: Night) -> None:
        self.night, self.guest_list = night, []
        taken = {person.number for person in night.people}
        self.blanks = [number for number in range(BADGES, 0, -1) if number not in taken]
        night.planned = self.chance.randint(1, 5)
        self.host.do("PATCH /api/plan", reserved=BADGES, rounds=night.planned)
        self.host.do("PATCH /api/show", hide_words=True)
        self.import_list()

    def choices(self) -> list[Step]:
        door = [self.walk_up, self.listed_guest_comes, self.namesake_comes_first, self.wrong_name]
        return [
            *super().choices(),
            *[*door, self.pretend, self.leave_or_return, self.merge_or_undo] * 2,
            self.import_list,
            self.import_again,
            self.staff_add,
            self.new_phone,
            self.think_again,
            self.wrong_name,
            self.rename,
            self.set_number,
            self.change_team,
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
        self._add()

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

    # The host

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
        self._merge(night.entries)

    def rename(self) -> None:
        person = self._pick(self.night.entries)
        person.name = self._new_name()
        self.host.do(f"PATCH /api/players/{person.number}", name=person.name)
        if old := person.team:
            new = f"Crew {next(self._serials)}"
            self.host.do(f"PATCH /api/teams/{self._teams()[old]}", name=new)
            self.night.rename_team(old, new)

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

    def _add(self) -> Person:
        (number,) = self.host.add(name := self._new_name())
        self.night.people.append(Person(name, number, self._team_of(number)))
        return self.night.people[-1]

    def _merge(self, duplicates: list[Person]) -> Person:
        """One of these, and gives the entry that is kept."""
        night = self.night
        here = [p for p in night.entries if p.came and p.team and not p.too_late]
        duplicate = self._pick(p for p in here if p in duplicates and night.parts(p) == [p])
        fits = (p for p in here if not night.words(p).keys() & duplicate.words.keys())
        kept = self._pick(p for p in fits if p is not duplicate)
        self.host.do(f"POST /api/players/{duplicate.number}/merge", into=kept.number)
        duplicate.part_of = kept
        return kept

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

    def _team_of(self, number: int) -> str | None:
        """Which is the smallest is the server's choice."""
        game = read_event(self.served_file()).game
        return team.name if (team := game.team_of(game.player(number))) else None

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
