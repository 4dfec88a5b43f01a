"""The names that this checkout offers to other programs, each with what it belongs to."""

import csv
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import fields
from pathlib import Path
from typing import Any

import click
from flask import Flask

from facilitator.angrygrams.state import Plan
from facilitator.cli import commands
from facilitator.event import read_event
from facilitator.fact import Fact
from facilitator.house import Show
from facilitator.venue import Venue
from facilitator.web.app import create_app
from facilitator.web.network import Network
from scripts.released import tour
from scripts.released.codes import error_codes
from scripts.served import ANGRYGRAMS, HOST_KEY, Client, Reply, Served

Name = tuple[str, str]  # such as ("command serve", "--port")


def offered(scratch: Path) -> set[Name]:
    with closing(Venue(scratch / "empty")) as venue:
        app = create_app(venue, Network("127.0.0.1", 1, None))
    codes = ((f"error {status}", code) for status, code in error_codes(app))
    return {*_command_line(), *_routes(app), *_on_the_wire(scratch), *codes, *_facts()}


def not_toured(names: set[Name]) -> list[str]:
    """The API routes that never succeeded on the tour, whose fields are therefore unknown."""
    subjects = {subject for subject, _ in names}
    routes = (f"{s} {method}" for s, method in names if re.fullmatch(r"route /api/\S+", s))
    return sorted(route for route in routes if f"{route} status" not in subjects)


def _command_line() -> Iterator[Name]:
    for command in (commands, *commands.commands.values()):
        subject = "command" if command is commands else f"command {command.name}"
        for parameter in command.params:
            if isinstance(parameter, click.Option):
                yield from ((subject, flag) for flag in parameter.opts + parameter.secondary_opts)
            if isinstance(parameter.type, click.Choice):
                yield from ((f"{subject} {parameter.opts[0]}", c) for c in parameter.type.choices)
    yield from (("command", name) for name in commands.commands)
    checked = subprocess.check_output([*ANGRYGRAMS, "check", "--json", "whale"])
    yield from _json_fields("command check --json ", json.loads(checked))


def _routes(app: Flask) -> Iterator[Name]:
    for rule in app.url_map.iter_rules():
        for method in set(rule.methods or ()) - {"HEAD", "OPTIONS"}:
            yield f"route {_shape(rule.rule)}", method


def _shape(route: str) -> str:
    """A caller never sees what a path's variables are called."""
    return re.sub("<.*?>", "_", route)


def _on_the_wire(scratch: Path) -> list[Name]:
    replies: list[Reply] = []

    class Recorder(Client):
        def call(self, *arguments: Any, **body: Any) -> Reply:
            replies.append(super().call(*arguments, **body))
            return replies[-1]

    telltale = (sys.executable, "-m", "scripts.released.telltale")
    with Served(scratch / "toured", command=telltale) as served:
        pin = read_event(served.event).house.pin
        tour.take(Recorder(served.port, HOST_KEY), lambda: Recorder(served.port), pin)
    return [name for reply in replies for name in _in_reply(reply)]


def _in_reply(reply: Reply) -> Iterator[Name]:
    method, path = _shape(reply.headers["Route"]).split()
    route = f"route {path} {method}"
    for part in ("body", "query"):
        yield from ((f"{route} {part}", name) for name in reply.headers.get_all(f"Read-{part}", []))
    if reply.status < 400:
        yield f"{route} status", str(reply.status)
    if reply.headers.get_content_type() == "application/json":
        kind = "answer" if reply.status < 400 else reply.refusal[1]
        yield from _json_fields(f"{route} {kind}", reply.json)
        if kind == "unknown_move":
            moves = reply.json["error"]["message"].partition(":")[2]
            yield from ((f"{route} move", move) for move in re.findall(r"[\w-]+", moves))
    elif reply.headers.get_content_type() == "text/csv":
        heading = next(csv.reader(reply.content.decode("utf-8-sig").splitlines()))
        yield from (("csv", column) for column in heading)


def _json_fields(subject: str, value: object) -> Iterator[Name]:
    if isinstance(value, list):
        for item in value:
            yield from _json_fields(f"{subject}[]", item)
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield subject, name
            yield from _json_fields(f"{subject}.{name}", inner)


def _facts() -> Iterator[Name]:
    carried = {"PlanChanged.changes": Plan, "ShowChanged.changes": Show}
    kinds: dict[str, Any] = {**Fact.kinds, **carried}
    for name, kind in kinds.items():
        yield from ((f"fact {name}", field.name) for field in fields(kind))
    yield from (("fact", name) for name in Fact.kinds)
