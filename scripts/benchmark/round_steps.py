"""Steps of the game itself: words, bonuses, rounds, and what comes between them."""

import re

from scripts import sample_phones
from scripts.benchmark.evening_steps import WORDS, NotNow, Step, Steps, expect

_LISTS = ("Sample spellings", "More sample spellings")
_UNPLAYABLE = ("don't", "JELLYFISH", "I")


class RoundSteps(Steps):
    def choices(self) -> list[Step]:
        return [
            *super().choices(),
            *[self.score] * 8,
            *[self.next_step] * 3,
            self.correct,
            self.bonus,
            self.step_back,
            self.teach,
            self.plan_again,
            self.smaller_hand,
            *[self.round_on_phones] * 2,
            self.set_word_list,
            self.play_word_list,
            self.keep_secret,
            self.letter_jam,
        ]

    # The scorer

    def score(self) -> None:
        """For any number that anyone has had tonight, and now and then an earlier round."""
        played = self._pick([*self.night.rounds, *list(self.night.rounds[-1:]) * 6])
        free = (p for p in self.night.people if played not in self.night.words(p.entry))
        self._score_for(self._pick(free), played)

    def correct(self) -> None:
        """Void a word, and perhaps undo that."""
        person = self._pick(p for p in self.night.people if p.words)
        word, themed = person.words[played := self._pick(person.words)]
        self._void(person, played)
        if self.chance.random() < 0.5 or word == "OTTER":
            held = {"word": word, "themed": themed}
            change = {"round": played, "player": person.number, "now": held}
            self.host.do("POST /api/entries/changes", changes=[change], restore=True)
            person.words[played] = word, themed

    # The host

    def next_step(self) -> None:
        night = self.night
        if night.is_open:
            self.host.do(f"POST /api/rounds/{night.rounds[-1]}/close")
            night.close_round()
        elif len(night.rounds) >= 4 and self.chance.random() < 0.5:
            self.finish()
        elif not night.finished:
            self._start(self.chance.choice([0, 1, 1, 1, 2, 3]))

    def finish(self) -> None:
        if not self.night.finished:
            self.host.do("POST /api/finish")
            self.night.finale = "drumroll"

    def step_back(self) -> None:
        night = self.night
        if night.finished:
            self.host.do("DELETE /api/finish")
            night.play_on()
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
        self.night.planned = planned["rounds"]

    def keep_secret(self) -> None:
        """Mostly on, since that is when there is something to give away."""
        self.night.keep_secret = self.chance.random() < 0.7
        self.host.do("PATCH /api/show", keep_secret=self.night.keep_secret)

    def set_word_list(self) -> None:
        """It may replace one that has been played, or take it off the wall."""
        self._set_list(self.chance.choice(_LISTS), on_wall=self.chance.random() < 0.7)

    def play_word_list(self) -> None:
        """For a round or two. A list that is there already may be used as it is."""
        self._while_playing()
        night, theme = self.night, self.chance.choice(_LISTS)
        for _ in range(self.chance.randint(1, 2)):
            if night.is_open:
                self.next_step()
            if theme in night.word_lists and self.chance.random() < 0.5:
                self.host.do("POST /api/themes", action="next", theme=theme)
            else:
                self._set_list(theme, on_wall=True, play_next=True)
            self._start(1)
            night.themes[night.rounds[-1]] = theme
            expect(self.host.do("GET /api/state")["theme"], theme, "The round's theme")
            here = [person for person in night.entries if person.came]
            for person in self.chance.sample(here, min(3, len(here))):
                self._score_for(person, night.rounds[-1])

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
        self._start(self.chance.choice([0, 1, 2]))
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

    def bonus(self) -> None:
        person, points = self._pick(self.night.people), self.chance.randint(-5, 9)
        self._give(person.team if person.team and self.chance.random() < 0.3 else person, points)

    def _start(self, multiplier: int) -> None:
        self.host.do("POST /api/rounds", multiplier=multiplier)
        self.night.start_round(multiplier)

    def _set_list(self, theme: str, *, on_wall: bool, play_next: bool = False) -> None:
        good = self.chance.sample(WORDS, 4)
        bad = self.chance.sample(_UNPLAYABLE, self.chance.randint(0, len(_UNPLAYABLE)))
        pasted = "\n".join(f"{n}. {word.lower()}" for n, word in enumerate([*bad, *good], 1))
        answer = self.host.do(
            "POST /api/examples", theme=theme, words=pasted, on_wall=on_wall, play_next=play_next
        )
        named = {one["word"] for one in answer["left_out"] if one["reason"]}
        expect(named, set(bad), "The words left out of a list")
        if on_wall:
            self.night.word_lists[theme] = good
        else:
            self.night.word_lists.pop(theme, None)
