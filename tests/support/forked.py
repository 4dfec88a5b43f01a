"""The real server in its own process, forked from one that has already loaded the code.

Importing, and compiling templates, would otherwise be most of the time that the tests take.
"""

import multiprocessing
import os
import sys

from scripts.served import ANGRYGRAMS, Served


def serve(arguments, environment, output, folder):
    from facilitator.cli import main

    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    log = os.open(output, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(log, stream.fileno())
        stream.reconfigure(line_buffering=True)
    sys.argv = ["angrygrams", *arguments]
    main()


class Child:
    """What tests use of `Popen`."""

    def __init__(self, *arguments):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.support.preloaded"])
        self._process = context.Process(target=serve, args=arguments)
        self._process.start()
        self.pid, self.kill, self.terminate = (
            self._process.pid,
            self._process.kill,
            self._process.terminate,
        )

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self.poll()


class Forked(Served):
    def launch(self, command):
        if sys.platform != "linux":
            return super().launch(command)
        return Child(command[len(ANGRYGRAMS) :], self.environment, self.output, self.event.parent)
