"""`angrygrams print`."""

import sys
import time
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

import click

from facilitator.event import Event, read_event
from facilitator.event.writer import Decision
from facilitator.languages import named
from facilitator.laptop import addresses
from facilitator.my_events.serving import Serving
from facilitator.printing import order as orders
from facilitator.refusal import AgainstRules, NotSaved
from facilitator.settings.declared import PAPERS
from facilitator.storage import files
from facilitator.text import counted


@click.command("print")
@click.argument("sheets", nargs=-1, metavar="[SHEET]...")
@click.option("--players", type=int, metavar="N", help="The head count. The default is 20.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4")
@click.option("--url", help="The address for QR codes. The default is the laptop's on the LAN.")
@click.option("--event", type=Path, help="Take names, themes, rounds and language from this event.")
@click.option("--out", type=Path, default="kit", metavar="DIR", help="The default is ./kit.")
@click.option("--large", is_flag=True, help="Letter cards of 90 × 120 mm.")
@click.option(
    "--letters", "replacements", default="", help='Only these cards, such as "three E and a Q".'
)
@click.option("--wifi-name", default="", help="Add a Wi-Fi code to the poster.")
@click.option("--wifi-password", default="", help="Printed on the poster, and kept nowhere else.")
@click.option("--no-codes", is_flag=True, help="Badges with no QR code, which need no address.")
@click.option("--jam-tables", type=int, metavar="N", help="A Letter Jam set for each of N tables.")
@click.option("--tiled", is_flag=True, help="The wall sheet on office pages, not A1.")
@click.option(
    "--language",
    metavar="CODE",
    help="en, de, es or fr, for the deck and the sheets. The default is the event's, or English.",
)
def print_kit(
    sheets: tuple[str, ...],
    url: str | None,
    event: Path | None,
    out: Path,
    no_codes: bool,
    language: str | None,
    **asked: Any,
) -> None:
    """Write a PDF for each SHEET, or the Angrygrams kit if none is named.

    The kit: letters, poster, badges, scoresheet, rules, themes.

    With far less cutting: hands, in place of letters and badges.

    For Letter Jam: jam-cards, jam-notepad, jam-table, or jam for all three.

    Also: wallsheet, and copyshop for all that you name, or the kit, in one file.
    """
    from facilitator.printing.kit import make_kit

    known = read_event(event) if event else Event()
    own = known.game.language.code
    other = named(language).code if language and language != own else ""
    if other and known.game.entries:
        raise click.ClickException(
            f"This event's language is {own}, and words have been scored in it. "
            f"Leave out --language {other}, or --event."
        )
    found = addresses.url_for(addresses.interfaces()[0].ip, addresses.DEFAULT_PORT)
    order = orders.place_order(
        sheets,
        url=found if url is None else url,
        event=event,
        codes=not no_codes,
        phones=known.setup.show.phones,
        language=other,
        alphabet="".join(named(other).letters) if other else known.game.alphabet,
        **asked,
    )
    done, started = count(1), time.monotonic()

    def show_progress(total: int) -> None:
        page = next(done)
        if (total > 200 or time.monotonic() - started > 2) and (page % 50 == 0 or page == total):
            ending = "\r" if sys.stdout.isatty() and page < total else "\n"
            click.echo(f"Drawing page {page:,} of {total:,}{ending}", nl=False)

    kit = make_kit(order, show_progress)
    if other and event:
        kit.warnings.append(f"The event's language is still {own}. Change it on the console.")
    _write(kit, out)
    _report(order, kit, out, guessed_address=url is None)


def _write(kit: orders.Kit, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # No sheet takes its place until all are written.
        with ExitStack() as drafts:
            for sheet in kit.sheets:
                draft = drafts.enter_context(files.replacing(folder / f"{sheet.name}.pdf"))
                draft.write_bytes(sheet.pdf)
    except OSError as error:
        why = "it is a file" if folder.is_file() else error.strerror
        raise click.ClickException(f"Cannot write to the folder {folder}: {why}.") from error


def _report(order: orders.Order, kit: orders.Kit, folder: Path, guessed_address: bool) -> None:
    paper = PAPERS[order.paper]
    if "wallsheet" in order.contents and not order.tiled:
        paper = "A1" if order.contents == ["wallsheet"] else f"{paper} and A1"
    click.echo(f"Wrote {counted(kit.pages, 'page')} of {paper} to {folder.resolve()}\n")
    for sheet in kit.sheets:
        pages = counted(sheet.pages, "page")
        click.echo(f"  {sheet.name + '.pdf':16}{pages:>10}  {orders.SHEETS[sheet.name]}")
    click.echo(f"\n{orders.HOW_TO_PRINT}")
    if order.replacements:
        click.echo(f"Replacement cards: {' '.join(order.replacements)}")
    elif order.has(orders.WITH_DECK):
        click.echo(
            f"For {counted(kit.players, 'player')}: {kit.sets} sets, {kit.cards:,} cards, "
            f"and {counted(kit.scorers, 'scorer')}."
        )
    if order.has(orders.WITH_BADGES):
        click.echo(_about_badges(order, kit))
    if order.carries_address:
        click.echo(f"The QR codes open {order.url}")
        if guessed_address:
            lasting = addresses.url_for(addresses.SHARED_NAME, addresses.DEFAULT_PORT)
            click.echo(f"That changes at another venue. To print ahead, use --url {lasting}")
    for warning in kit.warnings:
        click.echo(f"Warning: {warning}", err=True)


def _about_badges(order: orders.Order, kit: orders.Kit) -> str:
    """Badges with no code work only if the join page asks for them, so the event is told."""
    reserve = f"On the console's Players tab, reserve numbers up to {kit.highest_badge}"
    if order.codes:
        return f"{reserve}."
    if order.event:
        with suppress(AgainstRules, NotSaved), closing(Serving(order.event)) as serving:
            noted = orders.note_in_plan(serving.real.event.game, order, kit)
            serving.real.write(lambda: Decision([noted]), "print")
            if not order.phones:
                return "The event has reserved these numbers."
            return "The event has reserved these numbers, and its join page will ask for one."
    return f"{reserve}, and turn on “Ask for a badge number”." if order.phones else f"{reserve}."
