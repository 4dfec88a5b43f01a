"""Tells someone who has no terminal what went wrong: on a page in their browser, and in the log."""

import os
import sys
import time
import traceback
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from html import escape
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import BinaryIO

from facilitator.launcher import places
from facilitator.refusal import Refusal

TOLD = 3  # the exit status of a process that has explained itself

# These refusals may name a command, which is no use to someone with only the app.
_IN_THE_APP = {
    "unreadable_event": "To carry on, move the file event.angrygrams out of that folder, and open "
    "Angrygrams again. It starts an empty event, and My events offers any backup that there is.",
    "not_saved": "Any copy of an event opens under My events.",
}
_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Angrygrams has a problem</title>
<body style="font: 1.2rem/1.5 system-ui; max-width: 40rem; margin: 3rem auto; padding: 0 1rem">
<h1>Angrygrams has a problem</h1>{}</body></html>
"""


def note(log: BinaryIO, text: str) -> None:
    if log.seekable():  # on Windows an inherited handle does not append, so it would overwrite
        log.seek(0, os.SEEK_END)
    log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {text}\n".encode(errors="replace"))
    log.flush()


def tell(*paragraphs: str, details: str = "") -> None:
    text = " ".join(paragraphs)
    with suppress(OSError), places.open_log() as log:  # the folder may be the very problem
        note(log, f"{text}\n{details}".strip())
        paragraphs += (f"If you ask for help, send this file: {places.log()}",)
    if sys.stderr and sys.stderr.isatty():
        print(text, file=sys.stderr)
    with NamedTemporaryFile("wb", prefix="angrygrams-", suffix=".html", delete=False) as page:
        words = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs if paragraph)
        page.write(_PAGE.format(words).encode(errors="replace"))
    webbrowser.open(Path(page.name).as_uri())


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
        return
    except Refusal as refusal:
        tell(refusal.message, _IN_THE_APP.get(refusal.code, ""))
    except OSError as error:
        place = f": {error.filename}" if error.filename else ""
        problem = f"The laptop would not let it carry on. {error.strerror or error}{place}"
        tell(problem, details=traceback.format_exc())
    except Exception:
        problem = "It stopped on a fault of its own. Open it again to carry on with the event."
        tell(problem, details=traceback.format_exc())
    sys.exit(TOLD)
