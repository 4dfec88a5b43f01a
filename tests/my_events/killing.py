"""Kills a change of event at each of its steps on the disk, and then at seeded moments.

Run as `killing.py ACTION BEFORE TRIALS`. Each trial is a copy of the folder BEFORE.
"""

import os
import random
import shutil
import signal
import sys
import time
from itertools import count
from pathlib import Path

from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.angrygrams.players.facts import PersonMatched
from facilitator.my_events import bin
from facilitator.my_events.amending import amend
from facilitator.my_events.serving import Serving
from facilitator.my_events.succession import Asked
from facilitator.referee import library

STEPS = {"os.rename", "os.remove", "os.utime", "sqlite3.connect", "open"}
SEASON, MATCH = [PlanChanged({"season": "Club"})], [PersonMatched(1, "someone", False)]
ACTIONS = {
    "new": lambda serving: serving.start_new_event(Asked(), serving.real.path),
    "erase": lambda serving: serving.erase_names(serving.real.path),
    "bin": lambda serving: bin.move("other.angrygrams", None, serving.folder, serving.bin),
    "season": lambda serving: amend(
        serving.folder, dict.fromkeys(("other.angrygrams", "party.angrygrams"), SEASON)
    ),
    "correction": lambda serving: amend(
        serving.folder, dict.fromkeys(("other.angrygrams", "third.angrygrams"), MATCH)
    ),
}


def die_at_step(number):
    steps = count(1)
    sys.addaudithook(lambda name, _: name in STEPS and next(steps) == number and os._exit(9))


def survives(name, arm):
    action, before, trials = sys.argv[1:]
    folder = shutil.copytree(before, Path(trials, name))
    if not (child := os.fork()):
        serving = Serving(folder / "party.angrygrams", resume=True)
        arm()
        ACTIONS[action](serving)
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, 9, -signal.SIGALRM), status
    return status == 0


if __name__ == "__main__":
    library.packs()
    for step in count(1):
        began = time.monotonic()
        if survives(f"step-{step}", lambda step=step: die_at_step(step)):
            break
    took, chance = time.monotonic() - began, random.Random(14)
    for trial in range(12):
        after = chance.uniform(0.01, 1) * took
        survives(f"timed-{trial}", lambda after=after: signal.setitimer(signal.ITIMER_REAL, after))
