"""Draws a template from its context: objects whose public attributes and methods it can use."""

import time
from typing import Any, NamedTuple

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue

from facilitator.public.room import room
from facilitator.public.view import View
from facilitator.settings.declared import Plan, Show, settings_of
from facilitator.settings.kinds import Setting
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.state import event, now, server, writer

_WITH_CLICKER = ("console", "print", "scorer", "wall")
_END = "<!--end-->"  # shared/api.js looks for it


class Control(NamedTuple):
    """A setting, as a form needs it."""

    name: str
    declared: Setting
    value: Any
    call: str


class Everywhere:
    def __init__(self, screen: str) -> None:
        moment = now()
        self.event_id = writer().id
        self.room = room(event(), moment)
        self.show = event().setup.show
        self.state = View(event()).state_json(moment)
        self.rehearsing = server().serving.rehearsal is not None
        self.clicker = screen in _WITH_CLICKER and access.caller().role is Role.HOST
        self.jam_is_seating = bool((jam := event().jam.session) and jam.stage == "seated")
        self.demo = server().demo
        self.url = server().url


class ForStaff:
    """Only these pages get the event itself, with its PIN and its themes to come."""

    def __init__(self) -> None:
        self.game, self.setup, self.server = event().game, event().setup, server()
        self.view, self.crowd = View(event(), staff=True), View(event())
        self.current = self.game.open_round
        groups = ((Plan, self.game.plan, "/api/plan"), (Show, self.setup.show, "/api/show"))
        self.settings = {
            name: Control(name, declared, getattr(values, name), f"PATCH {path}")
            for group, values, path in groups
            for name, declared in settings_of(group).items()
            if declared.can_be_sent
        }

    def clock_time(self, at: float, pattern: str = "%H:%M") -> str:
        """A moment on the event's clock, as the laptop's would show it."""
        return time.strftime(pattern, time.localtime(at - writer().clock.offset()))


def render(template: str, *contexts: object) -> str:
    """With `?live`, a screen's `page.html` gives way to the part that the browser patches in."""
    screen, __, file = template.partition("/")
    if file == "page.html" and "live" in request.args:
        template = f"{screen}/live.html"
    values = {
        name: getattr(context, name)
        for context in (Everywhere(screen), *contexts)
        for name in dir(context)
        if not name.startswith("_")
    }
    # Firefox takes an answer that the Wi-Fi cut short for a whole one, so this one says it is.
    return render_template(template, **values) + _END * ("live" in request.args)


def home_instead() -> ResponseReturnValue | None:
    """At an event without phones, each of their pages is the home page, which says so."""
    if event().setup.show.phones:
        return None
    return redirect("/") if "live" in request.args else render("shared/home.html")
