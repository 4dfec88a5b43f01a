"""Steps of the finale: the clicker, showdowns, and late changes to who is tied."""

from math import ceil

from scripts.benchmark import evening_checks as checks
from scripts.benchmark.evening_steps import NotNow, Step, expect
from scripts.benchmark.pencil import AFTER_PODIUM, SHOWDOWNS, Person
from scripts.benchmark.player_steps import PlayerSteps
from scripts.benchmark.round_steps import RoundSteps


class FinaleSteps(PlayerSteps, RoundSteps):
    def choices(self) -> list[Step]:
        return [*super().choices(), self.refused_showdown]

    def ending(self) -> list[Step]:
        """What is drawn as a night ends. Most of these finish the game if they need to."""
        return [
            *[self.finale_forward] * 5,
            *[self.finale_back, self.refused_showdown, self.undo_showdown] * 2,
            *[self.showdown, self.team_showdown, self.take_award_back, self.late_word] * 2,
            *[self.late_bonus, self.merge_a_rival, self.remove_a_rival, self.one_more_round],
            *[self.score, self.correct, self.bonus, self.keep_secret, self.step_back],
            *[self.next_step, self.walk_up, self.rename, self.set_number, self.merge_or_undo],
        ]

    # The clicker

    def finale_forward(self) -> None:
        """At a showdown it only counts again."""
        self._end_the_game()
        shown, to_come = self.night.shown_and_to_come()
        if self.night.finale == AFTER_PODIUM and checks.step_on(self._wall()) == "sheet":
            refused = self.host.call("POST /api/step").refusal
            expect(refused, (409, "no_further_step"), "A press after the final scores")
            return
        self.host.do("POST /api/step")
        if list(shown)[-1] not in SHOWDOWNS:
            self.night.finale = to_come[0] if to_come else AFTER_PODIUM

    def finale_back(self) -> None:
        """From the drumroll it goes back to the game, and from a showdown's winner to the tie."""
        self._end_the_game()
        night, shown = self.night, list(self.night.shown_and_to_come()[0])
        on_podium = night.finale != AFTER_PODIUM or checks.scene_on(self._wall()) == "podium"
        settled = self._showdown_on_wall()
        self.host.do("POST /api/step", back=True)
        if settled:
            night.finale = settled
            (night.showdown if settled == "showdown" else night.team_showdown).clear()
        elif not on_podium:
            is_award = checks.scene_on(self._wall()) == "awards"
            night.finale = AFTER_PODIUM if is_award else shown[-1]
        elif len(shown) > 1:
            night.finale = shown[-2]
        else:
            night.play_on()

    def take_award_back(self) -> None:
        """Its winners' phones have it while the wall does, and not a step earlier."""
        self._end_the_game()
        self.host.do("POST /api/finale", shows="awards")
        self.night.finale = AFTER_PODIUM
        awards = []
        while checks.scene_on(wall := self._wall()) == "awards":
            title, numbers = checks.award_on(wall)
            winners = [p for p in self.night.people if p.phone and p.entry.number in numbers]
            awards += [(checks.step_on(wall), title, winner) for winner in winners]
            self.finale_forward()
        step, title, winner = self._pick(awards)
        self.host.do("POST /api/finale", shows=step)
        expect(title in checks.phone(self.night, winner), True, f"{title}, once on the wall")
        self.finale_back()
        expect(title in checks.phone(self.night, winner), False, f"{title}, a step early")

    # Showdowns

    def showdown(self) -> None:
        self._end_the_game()
        night = self.night
        if len(night.leaders()) < 2:
            here = [person for person in night.entries if person.came]
            for person in self.chance.sample(here, min(len(here), self.chance.randint(2, 4))):
                self._bring_level(person)
        if len(level := night.leaders()) < 2:
            raise NotNow
        self.chance.shuffle(level)
        self._settle("showdown", winner=level[0].number)
        night.showdown = level

    def team_showdown(self) -> None:
        """Means seldom tie, so a team whose score cannot be made whole gives way to a new one."""
        self._end_the_game()
        night = self.night
        if len(night.leading_teams()) < 2:
            whole = [team for team in night.teams if self._make_whole(team)]
            while len(whole) < 2:
                whole.append(f"Crew {next(self._serials)}")
                self.host.do("POST /api/teams", name=whole[-1])
            best = max([1, *(ceil(night.team_score(team)) for team in night.teams)])
            for team in whole:
                self._give(team, int(best - night.team_score(team)))
        self.chance.shuffle(level := night.leading_teams())
        self._settle("team-showdown", team=level[0])
        night.team_showdown = level

    def undo_showdown(self) -> None:
        """A wall that shows its winner goes back to it."""
        self._end_the_game()
        night, of_teams = self.night, self.chance.random() < 0.5
        step = "team-showdown" if of_teams else "showdown"
        if not (night.team_showdown if of_teams else night.showdown):
            refused = self.host.call("DELETE /api/showdown", teams=of_teams).refusal
            expect(refused, (409, "no_showdown"), "Undoing no showdown")
            return
        if self._showdown_on_wall() == step:
            night.finale = step
        self.host.do("DELETE /api/showdown", teams=of_teams)
        (night.team_showdown if of_teams else night.showdown).clear()

    def _showdown_on_wall(self) -> str | None:
        """The one whose winner is showing."""
        night = self.night
        on_wall, named = list(night.shown_and_to_come()[0].items())[-1]
        level = {"showdown": len(night.leaders()), "team-showdown": len(night.leading_teams())}
        settled = (s for s in SHOWDOWNS if on_wall == SHOWDOWNS[s] and len(named) < level[s])
        return next(settled, None) if checks.scene_on(self._wall()) == "podium" else None

    def refused_showdown(self) -> None:
        """For anyone but one of several leaders in a finished game."""
        night = self.night
        leaders, teams = night.leaders(), night.leading_teams()
        for field, everyone, level in (
            ("winner", [p.number for p in night.entries], [p.number for p in leaders]),
            ("team", night.teams, teams),
        ):
            is_tie = night.finished and len(level) > 1
            chosen = self._pick(one for one in everyone if not (is_tie and one in level))
            why = "not_tied" if is_tie else "no_tie" if night.finished else "not_finished"
            refused = self.host.call("POST /api/showdown", None, None, **{field: chosen}).refusal
            expect(refused, (409, why), f"A showdown won by {chosen}")

    # After a showdown

    def late_word(self) -> None:
        """It puts a rival ahead, and may then turn out to be a mistake."""
        rivals, night = self._rivals(), self.night
        free = ((p, n) for p in rivals for n in night.rounds if n not in night.words(p))
        self._score_for(*(late := self._pick(free)))
        if self.chance.random() < 0.5:
            checks.standings(night, self.host.do("GET /api/standings"))
            self._void(*late)

    def late_bonus(self) -> None:
        """A rival drops out of the tie, or somebody who took no part comes into it."""
        rivals = self._rivals()
        if self.chance.random() < 0.5:
            self._give(self._pick(rivals), -1)
        else:
            self._bring_level(self._pick(p for p in self.night.entries if p not in rivals))

    def merge_a_rival(self) -> None:
        """With the tie put back, the entry that is kept stands for them."""
        rivals = self._rivals()
        best, kept = self.night.total(rivals[0]), self._merge(rivals)
        self._give(kept, best - self.night.total(kept))

    def remove_a_rival(self) -> None:
        """A newcomer may get their number and their total, but not their part in the showdown."""
        rivals, night = self._rivals(), self.night
        person = self._pick(p for p in rivals if night.parts(p) == [p])
        for played in list(person.words):
            self._void(person, played)
        for given in person.bonuses:
            self.host.do(f"DELETE /api/adjustments/{given}")
        self.host.do(f"DELETE /api/players/{person.number}")
        night.people.remove(person)
        self.guest_list = [row for row in self.guest_list if row[0] is not person]
        if self.chance.random() < 0.7:
            checks.standings(night, self.host.do("GET /api/standings"))
            newcomer = self._add()
            self.host.do(f"PATCH /api/players/{newcomer.number}", number=person.number)
            newcomer.number = person.number
            self._bring_level(newcomer)

    def one_more_round(self) -> None:
        """Nobody scores in it, so the same players tie, and they share the win again."""
        self._rivals()
        self.step_back()
        self._start(1)
        self._end_the_game()

    def _end_the_game(self) -> None:
        if not self.night.rounds:
            raise NotNow
        if self.night.is_open:
            self.next_step()
        self.finish()

    def _settle(self, step: str, **won: int | str) -> None:
        """On stage if the tie is still shared, or else from wherever the finale has got to."""
        night, place = self.night, SHOWDOWNS[step]
        if len(night.podium()[place]) > 1 and self.chance.random() < 0.6:
            self.host.do("POST /api/finale", shows=step)
            night.finale = step
            self.finale_forward()
            checks.wall(night, self._wall())
        self.host.do("POST /api/showdown", **won)
        night.finale = place if night.finale == step else night.finale

    def _rivals(self) -> list[Person]:
        """Those in a showdown that holds, which is fought now if none does."""
        self._end_the_game()
        if len(self.night.winners()) == len(self.night.leaders()):
            self.showdown()
        return self.night.leaders()

    def _bring_level(self, person: Person) -> None:
        best = max(1, *map(self.night.total, self.night.entries))
        self._give(person, best - self.night.total(person))

    def _make_whole(self, team: str) -> bool:
        """A member's bonus is divided among them all, so one of these may round the score off."""
        members = [person for person in self.night.entries if person.team == team]
        for _ in members:
            if self.night.team_score(team).denominator > 1:
                self._give(members[0], 1)
        return self.night.team_score(team).denominator == 1

    def _wall(self) -> str:
        return self.served.guest().call("GET /wall").text
