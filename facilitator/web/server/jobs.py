"""Runs slow or risky work in another process. Even a thread would stall every screen."""

import os
import pickle
import sys
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from facilitator.languages import _, voice, voice_of
from facilitator.refusal import BadInput, Refusal, TooFast

P = ParamSpec("P")
R = TypeVar("R")
FLAG = "--one-job"  # the app has no Python to run, so it runs itself with this
_SECONDS = 300
_MOST_AT_ONCE = 3
_running: set[object] = set()


def run(work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    from gevent import subprocess  # the other process has no use for gevent

    if len(_running) >= _MOST_AT_ONCE:
        raise TooFast("busy", _("The laptop is still working on other files. Try again shortly."))
    job = [FLAG] if getattr(sys, "frozen", False) else ["-P", "-m", __name__]
    _running.add(ticket := object())
    try:
        done = subprocess.run(
            [sys.executable, *job],
            input=pickle.dumps((voice.get().code, work, args, kwargs)),
            stdout=subprocess.PIPE,
            timeout=_SECONDS,
            check=True,
        )
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        raise BadInput(
            "job_failed", _("That file could not be handled. Nothing changed.")
        ) from error
    finally:
        _running.remove(ticket)
    outcome: R | Refusal = pickle.loads(done.stdout)
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


def serve_one_job() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    language, work, args, kwargs = pickle.load(sys.stdin.buffer)
    voice.set(voice_of(language))
    try:
        outcome = work(*args, **kwargs)
    except Refusal as refusal:
        outcome = refusal
    pickle.dump(outcome, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve_one_job()
