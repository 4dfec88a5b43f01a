"""Finds and starts a Chrome or Chromium. Run as a module, it fetches one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from scripts.served import HOST_NAME

_INSTALLED = (
    "chromium-headless-shell",  # it opens a page with a third of the work
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


def find(playwright: Playwright) -> str | None:
    chosen = os.environ.get("ANGRYGRAMS_BROWSER", "")
    candidates = (chosen, *_INSTALLED, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    names = f"MAP {HOST_NAME} 127.0.0.1, MAP localhost 127.0.0.1"
    only_loopback = f"--host-resolver-rules={names}, MAP * ~NOTFOUND"
    arguments = [only_loopback, "--no-proxy-server", "--disable-quic", *flags]
    return playwright.chromium.launch(executable_path=find(playwright), args=arguments)


def _fetch_if_missing() -> None:
    with sync_playwright() as playwright:
        if find(playwright):
            return
    print("No Chrome or Chromium was found, so one is being fetched.")
    attempts = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    # As root on Debian, its own package also brings the libraries that a browser needs.
    if Path("/etc/debian_version").exists() and os.geteuid() == 0 and not shutil.which("snap"):
        attempts.insert(0, ["sh", "-c", "apt-get update -qq && apt-get install -y -qq chromium"])
    if all(subprocess.run(attempt).returncode for attempt in attempts):
        sys.exit("Could not get a browser. Install Chrome or Chromium, and run this again.")


if __name__ == "__main__":
    _fetch_if_missing()
