"""A pretend laptop for the app: its own home folder and browser, loopback only, and no Python."""

import os
import re
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self
from urllib.parse import parse_qs, urlsplit

from filelock import FileLock

from scripts.served import Client, free_port

_BROWSER = "import sys\nprint(sys.argv[2], file=open(sys.argv[1], 'a', encoding='utf-8'))"


class Laptop:
    def __init__(self, home: Path, app: Sequence[str]) -> None:
        self.app, self.home = app, home
        self.folder = home / "Angrygrams"
        self.usual_port = free_port()
        self._history = home / "opened.txt"
        self._history.touch()
        browser = [Path(sys.executable).as_posix(), "-c", _BROWSER, self._history.as_posix(), "%s"]
        self.environment = {
            **{name: os.environ[name] for name in os.environ if name.startswith(("SYSTEM", "WIN"))},
            **dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "PATH"], str(home)),
            "BROWSER": shlex.join(browser),
            "ANGRYGRAMS_APP_HOST": "127.0.0.1",
            "ANGRYGRAMS_APP_PORT": str(self.usual_port),
        }
        self.environment.pop("WINEPATH", None)

    def launch(self, *arguments: str) -> "subprocess.Popen[bytes]":
        if sys.platform == "win32":  # as from Explorer, with no streams at all
            return subprocess.Popen(
                [*self.app, *arguments],
                env=self.environment,
                cwd=self.home,
                creationflags=subprocess.DETACHED_PROCESS,
            )
        closed = ["/bin/sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh"]
        return subprocess.Popen(
            [*closed, *self.app, *arguments], env=self.environment, cwd=self.home
        )

    def double_click(self) -> Client:
        """The host, on the console that opened."""
        before = len(self.opened())
        status = self.launch().wait(150)
        if status or len(self.opened()) != before + 1:
            raise RuntimeError(f"Status {status}, after opening {self.opened()}:\n{self.log()}")
        link = urlsplit(self.opened()[-1])
        return Client(link.port or 80, parse_qs(link.query)["key"][0])

    def opened(self) -> list[str]:
        return self._history.read_text("utf-8").splitlines()

    def problem(self) -> str:
        page = self.home / self.opened()[-1].rpartition("/")[2]
        return page.read_text("utf-8")

    def log(self) -> str:
        log = self.folder / "angrygrams.log"
        return log.read_text("utf-8", "replace") if log.exists() else ""

    def quit(self, host: Client) -> None:
        host.do("POST /api/quit")
        deadline = time.monotonic() + 30
        while not self.log().rstrip().endswith("Everything is saved."):
            if time.monotonic() > deadline:
                raise RuntimeError(f"It did not stop:\n{self.log()}")
            time.sleep(0.02)
        with FileLock(self.folder / ".app.running", timeout=30):
            pass

    def kill(self) -> None:
        """The server outlives the click, so only the log knows its process."""
        if running := re.search(r"Process (\d+) (?!.*(Process|Stopped))", self.log(), re.DOTALL):
            with suppress(OSError):
                os.kill(int(running[1]), getattr(signal, "SIGKILL", signal.SIGTERM))
            with FileLock(self.folder / ".app.running", timeout=30):
                pass

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.kill()
