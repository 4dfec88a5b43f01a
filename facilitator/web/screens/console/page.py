"""The console's routes: the controls, beside one of the pages in `contents`."""

from dataclasses import dataclass

from flask import redirect, request
from flask.typing import ResponseReturnValue

from facilitator.web.access import Role
from facilitator.web.routes import answers
from facilitator.web.screens.console.contents import BY_NAME, Frame
from facilitator.web.screens.console.controls import draw_controls
from facilitator.web.screens.pages import ForStaff, render
from facilitator.web.state import Meant, game, meaning, now, server, writer


@dataclass
class Column:
    beside_rehearsal: bool


@answers("GET /host", Role.HOST, Meant.ON_SHOW)
def console() -> ResponseReturnValue:
    usual = BY_NAME["setup" if game().phase(now()) == "lobby" else "game"]
    shown = BY_NAME.get(request.args.get("tab", ""), usual)
    if not shown.context:
        return redirect(shown.path)
    with meaning(shown.meant):
        page = shown.context()  # first, since it may yield
        column = Column(writer() is not server().serving.on_show and not server().demo)
        return render("console/page.html", ForStaff(), Frame(shown.name), column, page)


@answers("GET /host/controls", Role.HOST, Meant.ON_SHOW)
def controls_alone() -> str:
    return draw_controls("print")
