"""A scorer's hands on a real tablet page. They use keys or taps, and sometimes tap twice."""

import random
import time
from collections.abc import Callable
from typing import NamedTuple

from playwright.sync_api import Locator, Page

_TWICE = 0.2
_WAITING = """Object.keys(localStorage).filter((key) => key.startsWith("angrygrams.outbox."))
  .filter((key) => !JSON.parse(localStorage[key]).refusal).length"""
_SHOWN = 'JSON.parse(document.querySelector("#sheet").textContent)'


class Word(NamedTuple):
    word: str
    themed: bool
    parked: bool


class Tablet:
    def __init__(self, page: Page, chance: random.Random) -> None:
        self._page, self._chance = page, chance
        self.double_taps = 0

    def score(self, player: int, played: Word) -> None:
        keyboard = self._page.keyboard
        self._pick(player)
        if self._chance.random() < 0.15:
            for letter in played.word:
                self._page.locator(f'[data-type="{letter}"]:visible').click()
        else:
            keyboard.type(played.word.lower())
        if played.parked:
            self._tap(self._page.locator("#park"))
        elif self._chance.random() < 0.5:
            self._tap(self._page.locator("#themed" if played.themed else "#plain"))
        else:
            self._press("Shift+Enter" if played.themed else "Enter")

    def park(self, player: int) -> None:
        self._pick(player)
        self._tap(self._page.locator("#park"))

    def move(self, player: int, round_number: int, to: int) -> None:
        self._open_more(player)
        self._page.locator("#more [name=player]").fill(str(to))
        self._page.locator("#more [name=round]").fill(str(round_number))
        self._close_more("move")

    def void(self, player: int) -> None:
        self._open_more(player)
        self._close_more("void")

    def reverse(self) -> None:
        self._tap(self._page.locator("#undo"))

    def answer(self, about: str, *, replace: bool) -> None:
        row = self._page.locator(".refused", has_text=about)
        self._tap(row.get_by_role("button", name="Replace with" if replace else "Keep"))

    def choose_round(self, number: int) -> None:
        self._page.locator("#round").select_option(str(number))

    def finish_sending(self) -> None:
        self._wait(lambda: not self._page.evaluate(_WAITING), "send its words")

    def catch_up(self, version: int, round_number: int) -> None:
        def is_level() -> bool:
            shown = self._page.evaluate(_SHOWN)
            return bool(shown["version"] >= version and shown["round"] == round_number)

        self._wait(is_level, "catch up")

    def words_shown(self) -> list[str]:
        notes = self._page.locator(".player small").all_text_contents()
        return [note.partition(" ")[0] for note in notes]

    def questions(self) -> list[str]:
        return self._page.locator(".refused").all_text_contents()

    def _pick(self, player: int) -> None:
        if self._chance.random() < 0.5:
            self._tap(self._page.locator(f'.player[data-number="{player}"]'))
        else:
            self._page.keyboard.type(str(player))
            self._press("Enter")

    def _open_more(self, player: int) -> None:
        self._pick(player)
        self._tap(self._page.locator("#open-more"))

    def _close_more(self, choice: str) -> None:
        self._tap(self._page.locator(f"#more [value={choice}]"))
        self._page.locator("body:not(.drafting)").wait_for()

    def _tap(self, control: Locator) -> None:
        control.click(click_count=self._times())

    def _press(self, key: str) -> None:
        for _ in range(self._times()):
            self._page.keyboard.press(key)

    def _times(self) -> int:
        twice = self._chance.random() < _TWICE
        self.double_taps += twice
        return 1 + twice

    def _wait(self, until: Callable[[], bool], what: str) -> None:
        deadline = time.monotonic() + 40
        while not until():
            if time.monotonic() > deadline:
                raise RuntimeError(f"A tablet did not {what}: {self._page.inner_text('main')}")
            time.sleep(0.02)
