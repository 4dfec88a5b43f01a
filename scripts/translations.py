"""Brings each language's `messages.po` in line with the source, and compiles it.

uv run python -m scripts.translations
"""

import json
from gettext import c2py
from io import BytesIO
from pathlib import Path

import click
from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

from facilitator.languages import Language, languages

PROJECT = Path(__file__).parent.parent
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_KINDS = [("**.py", "python"), ("**.html", "jinja2"), ("**.js", "javascript")]
_OPTIONS = {"**.html": {"silent": "false"}, "**.js": {"parse_template_string": "true"}}


def source_messages() -> Catalog:
    found = Catalog()
    for folder in ("facilitator", "printables", "templates"):
        marked = extract_from_dir(PROJECT / folder, _KINDS, _OPTIONS, _KEYWORDS)
        for file, _, message, _, context in marked:
            if message:  # `_(constant)` has none: the constant is marked where it is written
                place = f"{folder}/{Path(file).as_posix()}"
                found.add(message, locations=[(place, 0)], context=context)
    return found


def read(language: Language) -> Catalog:
    if not (path := language.folder / "messages.po").exists():
        return Catalog(language.code, project="Angrygrams", fuzzy=False)
    with path.open("rb") as file:
        return pofile.read_po(file)


def compiled(catalogue: Catalog) -> dict[str, bytes]:
    """The files that the server reads: all of it, and the part for browsers."""
    mofile.write_mo(whole := BytesIO(), catalogue)
    in_scripts: dict[str, list[str]] = {}
    for message in catalogue:
        if any(file.endswith(".js") for file, _ in message.locations) and not message.fuzzy:
            ids, said = (_forms(part) for part in (message.id, message.string or ""))
            in_scripts |= {ids[0]: said} if all(said) else {}
    form = c2py(catalogue.plural_expr)
    browser = {"forms": [form(count) for count in range(200)], "messages": in_scripts}
    text = json.dumps(browser, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    return {"messages.mo": whole.getvalue(), "browser.json": f"{text}\n".encode()}


def save(catalogue: Catalog, folder: Path) -> None:
    with (folder / "messages.po").open("wb") as file:
        pofile.write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    with (folder / "messages.po").open("rb") as file:
        for name, data in compiled(pofile.read_po(file)).items():
            (folder / name).write_bytes(data)


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


@click.command()
@click.argument("codes", nargs=-1)
def main(codes: tuple[str, ...]) -> None:
    source = source_messages()
    for code in codes or [code for code in languages() if code != "en"]:
        catalogue = read(language := languages()[code])
        catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
        save(catalogue, language.folder)
        missing = sum(not all(_forms(message.string or "")) for message in catalogue if message.id)
        click.echo(f"{code}: {missing} of {len(catalogue)} messages are yet to be translated")


if __name__ == "__main__":
    main()
