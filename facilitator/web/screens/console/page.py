"""The host's console: the next step, beside one of the pages in `console.contents`."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from facilitator.public.view import View
from facilitator.web.access import Role
from facilitator.web.screens.console import columns, contents
from facilitator.web.screens.pages import render, staff_page
from facilitator.web.state import event, game, now, on_side

routes = Blueprint("host", __name__)
# Print has a route of its own, and draws the same navigation and controls.
routes.add_app_template_global(columns.controls, "console_controls")
routes.add_app_template_global(lambda: contents.BY_NAME, "console_pages")


@routes.get("/host")
@staff_page(Role.HOST)
def page() -> ResponseReturnValue:
    usual = contents.BY_NAME["setup" if game().phase(now()) == "lobby" else "game"]
    shown = contents.BY_NAME.get(request.args.get("tab", ""), usual)
    if not shown.values:
        return redirect(shown.path)
    with on_side(shown.side):
        column = columns.page(shown.name, shown.group, shown.values())  # it may yield
    controls = columns.controls(
        with_wall=shown.name in ("game", "wall"), setting_up=shown.name == "setup"
    )
    with on_side(shown.side):
        view = View(event(), staff=True)
        return render("console", view, tab=shown.name, controls=controls, column=column)


@routes.get("/host/controls")
@staff_page(Role.HOST)
def controls_alone() -> str:
    return columns.controls()
