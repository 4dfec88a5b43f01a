"""The real app on Flask's test client. It has no sockets, and does nothing unasked."""

import pickle
import socket
from contextvars import copy_context

from flask import Flask
from jinja2 import BytecodeCache

from facilitator.laptop.network import Network
from facilitator.my_events.serving import Serving
from facilitator.storage.background import Background
from facilitator.web.app import create_app
from facilitator.web.server.chores import call_jam_time, move_fights_on
from scripts.served import HOST_KEY, HOST_NAME, Client, Reply


class CompiledOnce(BytecodeCache):
    def __init__(self):
        self.compiled = {}

    def load_bytecode(self, bucket):
        bucket.code = self.compiled.get(bucket.checksum + bucket.key)

    def dump_bytecode(self, bucket):
        self.compiled[bucket.checksum + bucket.key] = bucket.code


Flask.jinja_options = {"bytecode_cache": CompiledOnce()}


class Pickling(Background):
    """A job runs here, but on copies, as it would in a process of its own."""

    def in_own_process(self, work, *args, **kwargs):
        work, args, kwargs = pickle.loads(pickle.dumps((work, args, kwargs)))
        return pickle.loads(pickle.dumps(work(*args, **kwargs)))


class Device(Client):
    def __init__(self, served, key):
        super().__init__(served.port, key)
        self._served = served

    def send(self, method, path, payload, headers):
        def answer():
            client, address = self._served.app.test_client(use_cookies=False), self._served.address
            with client.open(path, address, method=method, data=payload, headers=headers) as got:
                return Reply(got.status_code, got.data, got.headers)

        return copy_context().run(answer)  # or the request's language would outlast it


class InProcess:
    """What tests use of `Served`."""

    def __init__(self, event):
        self.event = event
        # Held but never listened on, so a rehearsal's sample players are turned away.
        self._socket = socket.socket()
        self._socket.bind(("127.0.0.1", 0))
        self.port = self._socket.getsockname()[1]
        self.url, self.address = (f"http://{name}:{self.port}" for name in (HOST_NAME, "127.0.0.1"))
        self.host = self.guest(HOST_KEY)

    def guest(self, key=None):
        return Device(self, key)

    def start(self):
        self._serving = Serving(self.event, HOST_KEY, resume=True, background=Pickling())
        self._serving.folder.refresh()
        self.app = create_app(self._serving, Network("127.0.0.1", self.port, self.url))
        self.app.testing = True  # a fault fails the test, with its traceback

    @property
    def game(self):
        return self._serving.real.event.game

    def let_pass(self, seconds):
        """As the real server's clock and chores would."""
        self._serving.real.clock._origin += seconds
        move_fights_on(self._serving.real)
        call_jam_time(self._serving.real)

    def kill(self):
        self._serving.close()

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *details):
        self._socket.close()
        self.kill()
