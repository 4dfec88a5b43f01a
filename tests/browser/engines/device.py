"""What people do at the screens, through Selenium. Each screen is a window of one browser."""

from urllib.parse import urlsplit

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.screens import SMALL_TARGETS

NOT_YET = (ElementClickInterceptedException, NoSuchElementException, StaleElementReferenceException)
NOTE_PROBLEMS = """window.problems = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(kind, (e) => problems.push(`${e.message ?? e.reason ?? e.blockedURI}`));"""
# It listens after the page's own guard, and so hears no tap that the guard ignores.
COUNT_TAPS = 'window.taps = 0; addEventListener("click", () => window.taps++, true);'


class Device:
    def __init__(self, driver, host):
        self.driver, self._host = driver, host

    def open(self, server, path, size):
        """In a new window, which is returned."""
        self.driver.switch_to.new_window("window")
        self.driver.set_window_size(*size)
        self.driver.get(f"http://{self._host}:{urlsplit(server.url).port}{path}")
        assert not self.run("return isSecureContext")
        self.run(NOTE_PROBLEMS + COUNT_TAPS)
        return self.driver.current_window_handle

    def turn_to(self, window):
        self.driver.switch_to.window(window)

    def close_window(self):
        self.driver.close()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, about):
        return WebDriverWait(self.driver, 30, 0.05, NOT_YET).until(lambda _: condition(), about)

    def sees(self, selector, text):
        script = "return document.querySelector(arguments[0])?.textContent"
        # There is no answer either from a page that is being left.
        self.until(lambda: text in (self.run(script, selector) or ""), f"{selector} lacks {text}")

    def tap(self, selector):
        """Again if it was ignored, as it is when news moves the control just before it lands."""
        before = self.run("return window.taps")

        def tapped():
            found = self.driver.find_elements(By.CSS_SELECTOR, f"{selector}:not([aria-disabled])")
            shown = next((control for control in found if control.is_displayed()), None)
            if shown:
                shown.click()
            return self.run("return window.taps") > before

        self.until(tapped, f"{selector} cannot be tapped")

    def fill(self, selector, text):
        self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(text)

    def score(self, word, verdict):
        for letter in word:
            self.tap(f'[data-type="{letter}"]')
        self.tap(verdict)

    def assert_sound(self):
        """Nothing went wrong since the page loaded, it fits its window, and a finger can use it."""
        assert self.run("return window.problems ?? []") == []
        assert self.run("return document.documentElement.scrollWidth <= innerWidth")
        assert self.run(f"return {SMALL_TARGETS}") == []
