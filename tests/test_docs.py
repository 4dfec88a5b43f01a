import inspect
import re
import shutil
from importlib import import_module
from pathlib import Path

import click
import msgspec
import pytest

from facilitator.cli import commands
from facilitator.web.routes import ROUTES
from scripts import settings_page
from tests.support import paper
from tests.support.codes import error_codes
from tests.support.event_files import PROJECT


@pytest.fixture
def app(served):
    return served.app


def shape(route):
    return re.sub(r"<[^>]+>|(?<=/)[A-Z]+\b", "_", route)


def test_every_command_and_option_is_documented():
    sections = (PROJECT / "docs/command-line.md").read_text("utf-8").split("\n## ")
    for name, command in commands.commands.items():
        (section,) = (text for text in sections if text.startswith(f"`{name}`"))
        options = [p.opts[0] for p in command.params if isinstance(p, click.Option)]
        assert [option for option in options if not re.search(f"`{option}[` ]", section)] == []


def test_the_documented_routes_are_exactly_those_served(app):
    rules = app.url_map.iter_rules()
    served = {shape(f"{m} {r.rule}") for r in rules for m in r.methods - {"HEAD", "OPTIONS"}}
    text = (PROJECT / "docs/api.md").read_text("utf-8")
    listed = set(map(shape, re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) /[^`?]*)", text)))
    assert listed == served, "Give each route a row in docs/api.md"


def documented_writes():
    """Each write's row in the tables, and the fields that its body lists between braces."""
    text = (PROJECT / "docs/api.md").read_text("utf-8").partition("\n## Repeats")[0]
    for row in re.findall(r"^\| `(?:POST|PUT|PATCH|DELETE) .*", text, re.MULTILINE):
        calls, *cells = row.strip("| ").split(" | ")
        cells = [cell for cell in cells if not re.match("anyone|host|scorer|a joined|a seat", cell)]
        body = re.match(r"(?:Any of )?`\{(.*?)\}`", cells[0] if cells else "")
        fields = set(re.findall(r"\w+", body[1] if body else "")) - {"or"}
        for call in re.findall(r"`([A-Z]+ /[^`?]*)", calls):
            yield shape(call), row, fields


def test_the_documented_fields_are_exactly_those_taken(app):
    text = (PROJECT / "docs/api.md").read_text("utf-8")
    routes = {shape(route.call): route for route in ROUTES.values()}
    rows = list(documented_writes())
    assert len(rows) > 70
    for call, row, listed in rows:
        route = routes[call]
        taken = {one.encode_name for one in msgspec.structs.fields(route.schema)}
        if row.split(" | ")[0].count(" /") == 1 and not route.upload:
            assert listed - taken == set(), f"{call} does not take these"
        # The moves have a table of their own, and an edit takes what scoring does.
        about = text if call.endswith("/moves") or call == "PATCH /api/entries/_" else row
        own = taken - {"event", *route.more_fields}
        assert {name for name in own if not re.search(rf"\b{name}\b", about)} == set(), call


def test_the_page_of_settings_is_current():
    page = settings_page.PAGE.read_text("utf-8")
    assert page == settings_page.text(), "Run: uv run python -m scripts.settings_page"


def test_the_files_that_the_architecture_names_exist():
    text = (PROJECT / "docs/architecture.md").read_text("utf-8")
    named = re.findall(r"`([\w./]+(?:\.py|\.js|\.html|/))`", text)
    homes = (PROJECT, PROJECT / "facilitator")
    assert len(named) > 30
    assert [name for name in named if not any((home / name).exists() for home in homes)] == []


def test_the_documented_error_codes_are_exactly_those_raised(app):
    text = (PROJECT / "docs/api.md").read_text("utf-8").partition("\n## Error codes")[2]
    rows = re.findall(r"^\| (\d{3}) \|(.*)", text, re.MULTILINE)
    listed = {(int(status), code) for status, row in rows for code in re.findall(r"`(\w+)`", row)}
    raised = error_codes(app)
    problems = [f"add {code} under {status}" for status, code in sorted(raised - listed)]
    problems += [f"nothing raises {code} as {status}" for status, code in sorted(listed - raised)]
    assert not problems, f"In the error codes of docs/api.md: {'; '.join(problems)}"


def test_the_python_example_prints_what_the_page_says(tmp_path, monkeypatch, capsys):
    text = (PROJECT / "docs/python.md").read_text("utf-8")
    example, output = re.findall(r"```\w+\n(.*?)```", text, re.DOTALL)
    shutil.copy(PROJECT / "tests/fixtures/format-1.angrygrams", tmp_path / "party.angrygrams")
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    assert capsys.readouterr().out == output
    assert '"Sample Zoë",24' in Path("results.csv").read_text("utf-8")
    assert len(paper.pages(Path("themes.pdf").read_bytes())) == 2


def test_every_python_name_listed_exists():
    text = (PROJECT / "docs/python.md").read_text("utf-8")
    rows = re.findall(r"^\| `((?:facilitator|printables)[\w.]*)` \|(.*?)\|", text, re.MULTILINE)
    assert rows
    for module, cell in rows:
        names, _, attributes = cell.partition(":")
        for name, parameters in re.findall(r"`(\w+)(?:\((.*?)\))?`", names):
            found = getattr(import_module(module), name)
            if listed := re.findall(r"\w+", parameters):
                assert list(inspect.signature(found).parameters)[: len(listed)] == listed, name
        for attribute in re.findall(r"`(\w+)`", attributes):
            assert hasattr(found, attribute) or attribute in inspect.signature(found).parameters


def test_links_and_pictures_lead_somewhere():
    pages = [PROJECT / "README.md", *(PROJECT / "docs").glob("*.md")]
    for page in pages:
        for target in re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
    assert all(f"docs/{page.name}" in pages[0].read_text("utf-8") for page in pages[1:])
