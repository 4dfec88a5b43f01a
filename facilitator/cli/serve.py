"""`angrygrams serve`."""

import threading
import webbrowser
from contextlib import ExitStack
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from facilitator.laptop import addresses
from facilitator.my_events.serving import Serving
from facilitator.text import counted


@click.command()
@click.argument("event", required=False, type=Path)
@click.option("--host", default="0.0.0.0", metavar="ADDR", help="Listen on this address only.")
@click.option("--port", default=addresses.DEFAULT_PORT, type=click.IntRange(0, 65535), metavar="N")
@click.option("--url", help="The address for QR codes. The default is the laptop's on the LAN.")
@click.option("--no-browser", is_flag=True, help="Do not open the host console.")
@click.option("--demo", is_flag=True, help="Play a sample event in a throw-away file.")
@click.option("--behind-proxy", is_flag=True, help="Trust your tunnel or reverse proxy.")
def serve(
    event: Path | None,
    host: str,
    port: int,
    url: str | None,
    no_browser: bool,
    demo: bool,
    behind_proxy: bool,
) -> None:
    """Serve EVENT, creating or resuming it. The default is ~/Angrygrams/event.angrygrams."""
    from facilitator.cli.serving import serve_event, usual_event
    from facilitator.laptop.network import Network
    from facilitator.web.server import listening

    def ready(serving: Serving, network: Network, console: str) -> None:
        _greet(serving, network.url(serving.real.event.setup.show.address), console)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[console], daemon=True).start()

    url = None if url is None else addresses.clean_url(url)
    with ExitStack() as stack:
        if demo:
            event = Path(stack.enter_context(TemporaryDirectory()), "demo.angrygrams")
        serving = serve_event(
            event or usual_event(),
            lambda _: listening.listen(host, port),
            ready,
            url=url,
            demo=demo,
            behind_proxy=behind_proxy,
        )
    for notice in serving.real.upkeep.notices:
        click.echo(f"\n{notice}")
    click.echo(
        "\nStopped." if demo else "\nStopped. Everything is saved; the same command resumes."
    )


def _greet(serving: Serving, url: str, console: str) -> None:
    import qrcode

    game, picture = serving.real.event.game, StringIO()
    code = qrcode.QRCode(border=2)
    code.add_data(f"{url}/join")
    code.print_ascii(picture, invert=True)
    if serving.rehearsal:
        status = "Demo: nothing is kept. To join in, press “Play it yourself” on the host console."
    elif game.players or game.rounds:
        so_far = f"{counted(len(game.players), 'player')}, {counted(len(game.rounds), 'round')}"
        status = f"Resuming {serving.real.event.title} ({so_far}) from {serving.real.path}"
    else:
        status = f"The event is saved in {serving.real.path}"
    if addresses.is_loopback(url):
        status += "\nOnly this laptop can open these addresses; phones and tablets cannot."
    click.echo(
        f"\n{picture.getvalue()}\n"
        f"  Join    {url}/join\n"
        f"  Wall    {url}/wall\n"
        f"  Scorer  {url}/scorer  (pair it from the host console)\n"
        f"  Host    {console}  (keep this to yourself)\n\n"
        f"{status}\nLeave this window open. Ctrl+C stops the server."
    )
