import re
from pathlib import Path

import click

from facilitator.cli import commands
from facilitator.venue import Venue
from facilitator.web.app import create_app
from facilitator.web.network import Network

PROJECT = Path(__file__).parent.parent


def test_every_command_and_option_is_documented():
    sections = (PROJECT / "docs/command-line.md").read_text("utf-8").split("\n## ")
    for name, command in commands.commands.items():
        (section,) = (text for text in sections if text.startswith(f"`{name}`"))
        options = [p.opts[0] for p in command.params if isinstance(p, click.Option)]
        assert [option for option in options if not re.search(f"`{option}[` ]", section)] == []


def test_the_documented_routes_are_exactly_those_served(tmp_path):
    def shape(route):
        return re.sub(r"<[^>]+>|(?<=/)[A-Z]+\b", "_", route)

    venue = Venue(tmp_path / "event")
    rules = create_app(venue, Network("127.0.0.1", 1, None)).url_map.iter_rules()
    venue.close()
    served = {shape(f"{m} {r.rule}") for r in rules for m in r.methods - {"HEAD", "OPTIONS"}}
    text = (PROJECT / "docs/api.md").read_text("utf-8")
    assert set(map(shape, re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) /[^`?]*)", text))) == served


def test_links_and_pictures_lead_somewhere():
    pages = [PROJECT / "README.md", *(PROJECT / "docs").glob("*.md")]
    for page in pages:
        for target in re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
    assert all(f"docs/{page.name}" in pages[0].read_text("utf-8") for page in pages[1:])
