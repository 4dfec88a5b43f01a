"""Every error code, with its status: read from the source, since many are hard to provoke."""

import ast
from collections.abc import Iterator
from pathlib import Path

from flask import Flask
from werkzeug.exceptions import InternalServerError, MethodNotAllowed, NotFound

import facilitator
from facilitator.refusal import Refusal
from facilitator.settings.declared import Plan, Show, settings_of
from facilitator.settings.kinds import Line

_STATUSES = {kind.__name__: kind.status for kind in Refusal.__subclasses__()}


def error_codes(app: Flask) -> set[tuple[int, str]]:
    source = _Source(Path(facilitator.__file__).parent)
    raised = {
        (status, code)
        for name, status in _STATUSES.items()
        for call in source.calls_to(name)
        for code in source.texts(_argument(call, 0, "code"))
    }
    return raised | set(_http_codes(app))


def _http_codes(app: Flask) -> Iterator[tuple[int, str]]:
    for error in (NotFound(), MethodNotAllowed(), InternalServerError()):
        with app.test_request_context("/api/"):
            response = app.make_response(app.handle_http_exception(error))
            yield response.status_code, response.get_json()["error"]["code"]


def _argument(call: ast.Call, place: int, name: str) -> ast.expr:
    by_name = {keyword.arg: keyword.value for keyword in call.keywords}
    return by_name.get(name) or call.args[place]


class _Source:
    def __init__(self, package: Path) -> None:
        modules = [ast.parse(path.read_bytes()) for path in package.rglob("*.py")]
        nodes = [node for module in modules for node in ast.walk(module)]
        self._calls = [node for node in nodes if isinstance(node, ast.Call)]
        functions = (node for node in nodes if isinstance(node, ast.FunctionDef))
        self._function_around = {node: outer for outer in functions for node in ast.walk(outer)}

    def calls_to(self, name: str) -> list[ast.Call]:
        return [call for call in self._calls if ast.unparse(call.func).split(".")[-1] == name]

    def texts(self, node: ast.expr) -> set[str]:
        """What an expression can be, following a parameter back to its function's callers."""
        match node:
            case ast.Constant(str(text)):
                return {text}
            case ast.JoinedStr([ast.Constant(str(prefix)), ast.FormattedValue(value)]):
                return {prefix + text for text in self.texts(value)}
            case ast.Attribute(attr="code"):
                return set()  # another refusal's, passed on
            case ast.Name("setting_name"):
                known = settings_of(Plan) | settings_of(Show)
                return {name for name, setting in known.items() if isinstance(setting, Line)}
            case ast.Name(name) if function := self._function_around.get(node):
                parameters = [parameter.arg for parameter in function.args.args]
                if name in parameters:
                    calls = self.calls_to(function.name)
                    given = (_argument(call, parameters.index(name), name) for call in calls)
                    return {text for argument in given for text in self.texts(argument)}
        raise ValueError(
            f"Cannot tell which error code `{ast.unparse(node)}` is, on a line {node.lineno}. "
            "Write it as a string where the refusal is made."
        )
