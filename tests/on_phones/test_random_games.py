"""Whatever happens, each letter is in one place, secrets are kept, and nobody is left stuck."""

import json
import random
from collections import Counter
from contextlib import suppress
from copy import deepcopy

import pytest

from facilitator.angrygrams import letters
from facilitator.angrygrams.on_phones.facts import BEATS
from scripts.sample_phones import hand


class Room:
    def __init__(self, served, seed):
        self.served, self.host, self.chance = served, served.host, random.Random(seed)
        self.phones, self.done = [], Counter()
        self.host.do("PATCH /api/plan", letters="phones", rounds=50, rest_after=seed % 2 * 2)
        for _ in range(5):
            self.join()

    def step(self):
        moves = [self.challenge] * 6 + [self.throw] * 10 + [self.swap, self.offer, self.judge] * 3
        others = [self.join, self.leave, self.correct, self.run_the_game, self.run_the_game]
        move = self.chance.choice([*moves, *others, self.wait, self.rare])
        with suppress(IndexError):  # there is nothing for it to happen to
            reply = move()
            assert not reply or reply.status in (200, 201, 400, 401, 403, 404, 409), reply.text
            self.done[move.__name__] += not reply or reply.status < 300

    def holders(self, *statuses):
        seen = ((phone, phone.call("GET /api/hand").json) for phone in self.phones)
        return [(phone, held) for phone, held in seen if held.get("status") in statuses]

    def number(self):
        return self.chance.choice(list(self.served.game.players))

    def join(self):
        self.phones.append(phone := self.served.guest())
        self.phones = self.phones[-9:]
        name = f"Sample {self.chance.random()}"
        return phone.call("POST /api/players", name=name, this_phone=True)

    def leave(self):
        if self.chance.random() < 0.3:
            return self.chance.choice(self.phones).call("DELETE /api/me")
        gone = self.chance.random() < 0.5
        return self.host.call(f"PATCH /api/players/{self.number()}", withdrawn=gone)

    def challenge(self):
        (one, mine), (_, theirs) = self.chance.choices(self.holders("active", "fighting"), k=2)
        want, give = self.chance.choice(theirs["letters"]), self.chance.choice(mine["letters"])
        return one.call("POST /api/fights", code=theirs["code"], want=want, give=give)

    def throw(self):
        phone, _ = self.chance.choice(self.holders("fighting"))
        return phone.call("POST /api/fights/throw", shape=self.chance.choice(list(BEATS)))

    def swap(self):
        phone, mine = self.chance.choice(
            [p for p in self.holders("fighting") if p[1]["fight"]["won"]]
        )
        take, give = mine["fight"]["rival"]["letters"][0], mine["letters"][0]
        return phone.call(
            "POST /api/fights/swap", **self.chance.choice([{}, {"take": take, "give": give}])
        )

    def offer(self):
        phone, mine = self.chance.choice(self.holders("active", "queued", "fighting"))
        word = "".join(mine["letters"][: self.chance.choice([0, 2, 2, 5, 7])])
        return phone.call("POST /api/offers", word=word, themed=self.chance.random() < 0.5)

    def judge(self):
        hands = self.served.game.hands
        if self.chance.random() < 0.3:
            played, word = self.chance.choice(list(hands.verdicts)[-2:])
            return self.host.call("DELETE /api/verdicts", round=played, word=word)
        sent = self.chance.choice(list(hands.waiting.values()))
        verdict = self.chance.choice(["plain", "themed", "refuse"])
        return self.host.call(
            "POST /api/verdicts", round=sent.round, word=sent.word, verdict=verdict
        )

    def correct(self):
        game = self.served.game
        if self.chance.random() < 0.3:
            written = {"round": len(game.rounds), "player": self.number(), "word": "eat"}
            return self.host.call("POST /api/entries", **written)
        entry = f"/api/entries/{self.chance.choice(list(game.entries)[-3:])}"
        change = self.chance.choice([{}, {"word": "tone"}, {"player": self.number()}])
        return self.host.call(f"{'PATCH' if change else 'DELETE'} {entry}", **change)

    def run_the_game(self):
        game = self.served.game
        here = f"POST /api/rounds/{len(game.rounds)}"
        if not game.open_round:
            return self.host.call(
                self.chance.choice([f"{here}/reopen", "POST /api/draw", "POST /api/rounds"])
            )
        action = self.chance.choice(["pause", "resume", "resume", "end", "close", "undo"])
        if action in ("close", "undo"):
            return self.host.call(f"{here}/{action}")
        return self.host.call(f"{here}/clock", action=action)

    def wait(self):
        self.served.let_pass(self.chance.choice([5, 15, 20]))

    def rare(self):
        match self.chance.randrange(5):
            case 0:
                before = deepcopy(self.served.game.hands)
                self.served.restart()
                after = self.served.game.hands
                assert (after.bag, after.codes.keys()) == (before.bag, before.codes.keys())
                assert [h.letters for h in after.holders.values()] == [
                    h.letters for h in before.holders.values()
                ]
            case 1:
                return self.host.call(
                    f"POST /api/players/{self.number()}/merge", into=self.number()
                )
            case 2:
                merged = self.chance.choice(list(self.served.game.merged))
                return self.host.call(f"DELETE /api/players/{merged}/merge")
            case 3:
                return self.host.call("PATCH /api/plan", hand=self.chance.randint(5, 7))
            case 4:
                number = self.chance.randint(1, 60)
                return self.host.call(f"PATCH /api/players/{self.number()}", number=number)
        return None

    def check(self):
        game = self.served.game
        hands, size = game.hands, game.open_round.hand if game.open_round else game.plan.hand
        out = Counter("".join(one.letters + one.handed_in for one in hands.holders.values()))
        assert min(hands.bag.values()) >= 0
        assert hands.bag + out == letters.deck(hands.sets, game.language.letters)
        for one in hands.holders.values():
            assert len(one.letters + one.handed_in) == size or not one.letters
            assert game.players[one.player.number] is one.player and not one.player.withdrawn
        for _, mine in self.holders("ready", "active", "fighting", "queued", "scored"):
            told = json.dumps(mine)
            assert [code for code in hands.codes if f'"{code}"' in told] == [mine["code"]]
            if (fight := mine["fight"]) and fight["bout"] == 1 and fight["stage"] == "throw":
                assert [shape for shape in BEATS if shape in told.partition("last_fight")[0]] in (
                    [],
                    [fight["thrown"]],
                )

    def wind_up(self):
        """With no help from any phone."""
        if current := self.served.game.open_round:
            self.host.call(f"POST /api/rounds/{current.number}/clock", action="resume")
        for _ in range(30):
            self.served.let_pass(20)
        while words := self.host.do("GET /api/verdicts")["words"]:
            self.host.do(
                "POST /api/verdicts",
                round=words[0]["round"],
                word=words[0]["word"],
                verdict="plain",
            )
        assert not self.holders("fighting", "queued")
        if current:
            self.host.do(f"POST /api/rounds/{current.number}/close")
        self.host.do("POST /api/rounds")
        assert all(
            len(hand(p)["letters"]) == self.served.game.plan.hand for p, _ in self.holders("active")
        )


@pytest.mark.parametrize("seed", range(4))
def test_a_random_game(served, seed):
    room = Room(served, seed)
    served.host.do("POST /api/rounds")
    for _ in range(300):
        room.step()
        room.check()
    room.wind_up()
    room.check()
    assert all(room.done[move] for move in ("challenge", "throw", "offer", "judge"))
