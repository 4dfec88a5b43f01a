"""The next step and the alerts, which are beside every page of the console."""

from typing import Any, NamedTuple

from markupsafe import Markup

from facilitator.angrygrams import letters, tally
from facilitator.angrygrams.awards import finale
from facilitator.angrygrams.lesson import PRACTICE_SECONDS
from facilitator.angrygrams.on_phones import fights
from facilitator.angrygrams.plan import pace, schedule
from facilitator.angrygrams.players import mix_ups
from facilitator.angrygrams.rounds import next_step, rolling, steps
from facilitator.angrygrams.rounds.next_step import Step
from facilitator.angrygrams.state import Entry
from facilitator.event import teaching
from facilitator.languages import _, ngettext
from facilitator.letterjam import session
from facilitator.public.finale import cue
from facilitator.public.view import View
from facilitator.referee import rulings
from facilitator.referee.advice import Advice
from facilitator.rehearsal import crew
from facilitator.settings.declared import MOST_ROUNDS
from facilitator.web.live import tablets
from facilitator.web.screens.pages import ForStaff, render
from facilitator.web.state import Meant, event, game, meaning, now, server

_MORE_ROUNDS = 5  # offered when rolling has run out of them


class Press(NamedTuple):
    """A step, as a button."""

    does: str
    label: str
    call: str
    body: dict[str, Any] | None
    question: str | None


class Conducting:
    """What the host needs during the finale."""

    def __init__(self, crowd: View) -> None:
        on_wall, to_come = crowd.finale.reached[-1], crowd.finale.to_come
        self.news = next_step.finale_news(crowd.finale)
        self.showing = cue(crowd, game(), on_wall)
        self.coming = cue(crowd, game(), to_come[0]) if to_come else None
        self.showdown_on_offer = crowd.finale.showdown_on_offer
        self.shared_place = finale.SHOWDOWNS.get(on_wall.name)  # only during a showdown
        self.tie_is_out = finale.SHOWDOWNS.get(self.showdown_on_offer or "") == on_wall.name
        self.can_skip = crowd.finale.podium_is_out and len(to_come) > 1


class Running:
    """The scorer's screen has this part too, when it is the host's."""

    def __init__(self, *, at_desk: bool) -> None:
        latest, moment = len(game().rounds), now()
        crowd = View(event())
        self.at_desk, self.totals_are_out = at_desk, crowd.shows_totals
        self.missed_tablets, self.held_words = tablets.missed(), tablets.held()
        self.lesson = teaching.place_in_lesson(event())
        self.lesson_minutes, self.practice_minutes = schedule.LESSON_MINUTES, PRACTICE_SECONDS // 60
        self.ending = pace.ending(game(), moment)
        self.onward = self._press(next_step.onward(game(), crowd.finale, moment))
        self.jam = event().jam_on_stage
        self.jam_ready = sum(table.is_ready for table in self.jam.tables) if self.jam else 0
        self.jam_waits = bool(event().jam.session) and not (
            self.jam or self.lesson or game().open_round
        )
        if self.jam:
            does, label, question = session.onward(self.jam, event().jam)
            kind = "end" if question else "jam"  # which the big button does not urge
            self.onward = Press(
                kind, label, "POST /api/jam/session/step", {"does": does}, question or None
            )
        self.instead = self._press(next_step.instead(game(), moment))
        self.backward = self._press(next_step.backward(game(), crowd.finale, moment))
        self.finale = Conducting(crowd) if game().finished else None
        self.outlook = rolling.outlook(game())
        self.more_rounds = min(latest + _MORE_ROUNDS, MOST_ROUNDS)
        self.playing = len(game().playing())
        self.expected = len(game().expected_in(latest))
        self.waiting = len(game().yet_to_score(latest))
        self.can_undo_start = steps.can_undo_start(game())
        self.next_theme = rulings.next_theme(event())

    def points(self, entry: Entry, themed: bool) -> int:
        return tally.points(entry.word, themed, False, entry.multiplier)

    def advise(self, entry: Entry) -> Advice:
        return rulings.advice(event(), entry.word, game().round(entry.round).theme)

    def _press(self, step: Step | None) -> Press | None:
        if not step:
            return None
        this_round = f"POST /api/rounds/{len(game().rounds) + game().drawing}"
        calls: dict[str, tuple[str, dict[str, Any] | None]] = {
            "draw": ("POST /api/draw", None),
            "start": ("POST /api/rounds", {"countdown": rolling.COUNTDOWN}),
            "end": (f"{this_round}/clock", {"action": "end"}),
            "close": (f"{this_round}/close", None),
            "finish": ("POST /api/finish", None),
            "reveal": ("POST /api/finale", {"shows": step.shows}),
            "undo": (f"{this_round}/undo", None),
            "reopen": (f"{this_round}/reopen", None),
            "unsettle": ("DELETE /api/showdown", {"teams": step.shows == "team-showdown"}),
            "play_on": ("DELETE /api/finish", None),
        }
        question = self._before_finishing() if step.does == "finish" else None
        if step.does == "close" and game().on_phones:
            question = _before_closing()
        return Press(step.does, step.label, *calls[step.does], question)

    def _before_finishing(self) -> str | None:
        if self.held_words:
            return _(
                "A tablet has words for a round that has not started. They count only if you start "
                "or add that round. Finish without them?"
            )
        if self.missed_tablets:
            return _(
                "A tablet is not connected, and may hold words that would change the result. "
                "Finish anyway?"
            )
        return None


def _before_closing() -> str | None:
    """With cards the host can see the line. On phones nothing else shows who is still tapping."""
    holders = game().hands.holders.values()
    if not (count := sum(fights.is_active(game(), holder.player) for holder in holders)):
        return None
    return ngettext(
        "{count} player has not sent a word. Close the round anyway?",
        "{count} players have not sent a word. Close the round anyway?",
        count,
    )


class Controls(Running):
    def __init__(self, tab: str) -> None:
        super().__init__(at_desk=False)
        crowd = View(event())
        self.with_wall = tab in ("game", "wall") or bool(self.lesson or self.jam)
        self.setting_up = tab == "setup"
        self.sample = _(crew.LEFT_FOR_THE_ORGANISER)
        self.walls = list(server().push.on("wall").values())
        self.scorers_here = bool(server().push.on("scorer"))
        self.shortage = letters.shortage(game().plan, self.playing, game().language.letters)
        self.held_names = [one for one in game().players.values() if crowd.name_waits(one)]
        self.mix_ups = mix_ups.unsettled(game())


@meaning(Meant.ON_SHOW)
def draw_controls(tab: str) -> Markup:
    """By themselves, since in a rehearsal the page beside them may show the other event."""
    return Markup(render("console/controls/controls.html", Controls(tab), ForStaff()))


def beside_the_desk(hosting: bool) -> list[object]:
    """The big button, for a scorer's screen that is the host's."""
    return [ForStaff(), Running(at_desk=True)] if hosting else []
