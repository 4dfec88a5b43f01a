"""`angrygrams check`."""

import json
from dataclasses import asdict

import click

from facilitator import languages
from facilitator.angrygrams.themes.theme_list import clean_theme
from facilitator.referee.advice import Advice, lookup_form
from facilitator.referee.lexicon import lexicon
from facilitator.refusal import BadInput

_STATUS = {
    "word": "word",
    "rare": "rare word",
    "unknown": "not in the dictionary",
    "unchecked": "not checked",
}


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@click.option("--theme", metavar="TEXT", help="Also say which words are likely to fit this theme.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
@click.option("--language", default="en", metavar="CODE", help="en, de, es or fr.")
def check(words: tuple[str, ...], theme: str | None, as_json: bool, language: str) -> None:
    """Look each WORD up, as the scorer's tablet does."""
    alphabet, known = "".join(languages.named(language).letters), lexicon(language)
    understood = known.understand(clean_theme(theme) if theme else "")
    found = [known.advise(_lookup_form(word, alphabet), understood) for word in words]
    if as_json:
        click.echo(json.dumps([asdict(advice) for advice in found]))
        return
    width = max(len(advice.word) for advice in found)
    for advice in found:
        click.echo(f"{advice.word:{width}}  {_describe(advice)}")
    if theme and not understood.has_hints:
        click.echo("There are no hints for that theme.")


def _lookup_form(typed: str, alphabet: str) -> str:
    try:
        return lookup_form(typed, alphabet)
    except BadInput as problem:
        raise click.ClickException(f"{typed[:40]!r}: {problem.message}") from None


def _describe(advice: Advice) -> str:
    notes = [
        _STATUS[advice.status],
        advice.base and f"from {advice.base}",
        advice.meaning,
        advice.fits and "likely fits",
        advice.suggestions and f"try {', '.join(advice.suggestions)}",
    ]
    return " · ".join(str(note) for note in notes if note)
