import inspect
import re
import shutil
from importlib import import_module
from pathlib import Path

import click
import pytest

from facilitator.cli import commands
from tests.support import paper
from tests.support.codes import error_codes
from tests.support.event_files import PROJECT


@pytest.fixture
def app(served):
    return served.app


def test_every_command_and_option_is_documented():
    sections = (PROJECT / "docs/command-line.md").read_text("utf-8").split("\n## ")
    for name, command in commands.commands.items():
        (section,) = (text for text in sections if text.startswith(f"`{name}`"))
        options = [p.opts[0] for p in command.params if isinstance(p, click.Option)]
        assert [option for option in options if not re.search(f"`{option}[` ]", section)] == []


def test_the_documented_routes_are_exactly_those_served(app):
    def shape(route):
        return re.sub(r"<[^>]+>|(?<=/)[A-Z]+\b", "_", route)

    rules = app.url_map.iter_rules()
    served = {shape(f"{m} {r.rule}") for r in rules for m in r.methods - {"HEAD", "OPTIONS"}}
    text = (PROJECT / "docs/api.md").read_text("utf-8")
    assert set(map(shape, re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) /[^`?]*)", text))) == served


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
