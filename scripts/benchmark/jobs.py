"""Starting, reopening, printing and looking words up."""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

import psutil

from facilitator.referee import dictionary, themes
from facilitator.referee.advice import advise
from facilitator.referee.table import DATA
from facilitator.settings.declared import CLASSIC_THEMES
from scripts import sample_event
from scripts.benchmark import floor
from scripts.benchmark.room import p95, timed_entry
from scripts.served import ANGRYGRAMS, Served

_BARE_PDF = """import sys
from reportlab.pdfgen.canvas import Canvas
canvas = Canvas(sys.argv[1])
for page in range(int(sys.argv[2])):
    canvas.drawString(100, 100, "A")
    canvas.showPage()
canvas.save()"""


def report(folder: Path) -> None:
    print("| Job | Measured | Baseline |\n|---|---|---|")
    bare = _start_time(Served(folder / "floor", command=floor.COMMAND))
    fresh = _start_time(Served(folder / "fresh.angrygrams"))
    print(f"| Start-up, to the first answer | {fresh:.2f} s | {bare:.2f} s, the floor |")
    with Served(folder / "large.angrygrams") as large:
        large.host.add(*(f"Sample {n}" for n in range(1000)))
        for _ in range(10):
            sample_event.play_round(large.host, range(1, 1001))
    print(
        f"| Reopening 1,000 players × 10 rounds | {_start_time(large):.2f} s | {fresh:.2f} s, "
        "empty |"
    )
    for players in (20, 1000):
        _print_kit(folder, players)
    _score_while_printing(large)
    _look_up()


def _timed(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def _start_time(served: Served) -> float:
    times = []
    for _ in range(5):
        times.append(_timed(served.start))
        served.kill()
    return median(times)


def _run(*command: str) -> str:
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.005)
    if process.returncode:
        raise RuntimeError(f"{command} failed")
    return f"{time.perf_counter() - started:.2f} s, {peak / 1e6:.0f} MB"


def _print_kit(folder: Path, players: int) -> None:
    import pypdfium2

    out = folder / f"kit-{players}"
    options = ("--players", str(players), "--url", "http://party.test", "--out", str(out))
    kit = _run(*ANGRYGRAMS, "print", *options)
    pages = sum(len(pypdfium2.PdfDocument(pdf)) for pdf in out.glob("*.pdf"))
    bare = _run(sys.executable, "-c", _BARE_PDF, str(folder / "bare.pdf"), str(pages))
    print(
        f"| Kit for {players:,} ({pages} pages) | {kit} | {bare}, ReportLab with a letter a page |"
    )


def _score_while_printing(served: Served) -> None:
    with served, ThreadPoolExecutor() as pool:
        number = served.host.do("POST /api/rounds")["round"]
        link, players = HTTPConnection("127.0.0.1", served.port), iter(range(1, 1001))

        def word() -> float:
            time.sleep(0.05)
            return timed_entry(link, number, next(players))[0]

        time.sleep(1)
        idle = [word() for _ in range(60)]
        job, busy = pool.submit(served.host.do, "POST /api/print", players=1000), []
        while not job.done():
            busy.append(word())
        job.result()
    print(
        f"| Slowest acknowledgement while the console makes that kit | {max(busy) * 1000:.1f} ms "
        f"| {max(idle) * 1000:.1f} ms, idle |"
    )


def _look_up() -> None:
    chance = random.Random(1)
    words = [chance.choice(dictionary.common_words(chance.randint(3, 7))) for _ in range(2000)]
    words += ["".join(chance.sample(word, len(word))) for word in words]
    asked = [(word, themes.understand(chance.choice(CLASSIC_THEMES))) for word in words]
    full, plain = [], []
    advise("WARM", asked[0][1])
    for word, theme in asked:
        full.append(_timed(lambda: advise(word.upper(), theme)))  # noqa: B023
        plain.append(_timed(lambda: dictionary.status(word)))  # noqa: B023
    print(
        f"| A look-up with advice, p95 | {p95(full):.2f} ms | {p95(plain):.3f} ms, spelling only |"
    )
    size = sum(path.stat().st_size for path in DATA.rglob("*") if path.is_file())
    print(f"| English word data on disk | {size / 1e6:.1f} MB | |")
