"""What the server does unasked, for as long as it runs."""

import gc
from contextlib import suppress
from itertools import count

import gevent
from flask import Flask

from facilitator.angrygrams.on_phones import fights
from facilitator.angrygrams.rounds import rolling, steps
from facilitator.event.writer import CHANCE, Decision, Writer
from facilitator.letterjam import session
from facilitator.referee import rulings, table
from facilitator.refusal import Refusal
from facilitator.web.state import Server


def start(app: Flask, server: Server) -> list[gevent.Greenlet]:
    return [
        gevent.spawn(server.push.run),
        gevent.spawn(_tend, server),
        gevent.spawn(_keep_whole, server),
        gevent.spawn(_warm_up, app, server),
        gevent.spawn(_watch_folder, server),
        gevent.spawn(_roll_rounds, server),
        gevent.spawn(_keep_time, server),
        gevent.spawn(_watch_laptop, server),
    ]


def _tend(server: Server) -> None:
    for second in count():
        with server.serving.real.event.speaking():
            server.serving.tend()
        if second % 5 == 0 and server.network.refresh():
            server.push.refresh("wall", "console")
        if second % 30 == 0 and server.serving.on_show.event.game.rounds:
            server.push.refresh("console")  # for when the evening will end
        gevent.sleep(1)


def _keep_whole(server: Server) -> None:
    while True:
        with server.serving.real.event.speaking():
            server.serving.real.upkeep.keep_whole()
        gevent.sleep(0.1)


def _roll_rounds(server: Server) -> None:
    while True:
        gevent.sleep(0.2)
        real = server.serving.real
        if not server.serving.rehearsal and rolling.due(real.event.game, real.clock.now()):
            # The console shows what the disk said, and this tries again.
            with server.serving.real.event.speaking(), suppress(Refusal):
                _roll(real)


def _roll(real: Writer) -> None:
    game = real.event.game
    step = (
        steps.close(game, len(game.rounds))
        if game.open_round
        else steps.start(
            game, real.clock.now(), rulings.next_theme(real.event), None, rolling.COUNTDOWN
        )
    )
    real.write(lambda: Decision([step]), "clock")


def _keep_time(server: Server) -> None:
    while True:
        gevent.sleep(0.2)
        with server.serving.real.event.speaking(), suppress(Refusal):
            move_fights_on(server.serving.on_show)
            call_jam_time(server.serving.real)


def move_fights_on(writer: Writer) -> None:
    if overdue := fights.overdue(writer.event.game, writer.clock.now(), CHANCE):
        writer.write(lambda: Decision(overdue), "clock")


def call_jam_time(writer: Writer) -> None:
    if overdue := session.overdue(writer.event.jam, writer.clock.now()):
        writer.write(lambda: Decision(overdue), "clock")


def _watch_laptop(server: Server) -> None:
    """Threads keep it awake and named. They may not touch the screens, so this passes news on."""
    told = (False, "", False)
    while True:
        gevent.sleep(0.5)
        writer = server.serving.on_show
        server.awake.follow(writer.event, writer.clock.now(), bool(server.push.on("wall")))
        news = (server.awake.failed, server.network.name_rival, server.network.name_failed)
        if news != told:
            told = news
            server.push.refresh("wall", "console")


def _watch_folder(server: Server) -> None:
    """So that lists and earlier scores are ready before anyone asks."""
    while True:
        with server.serving.real.event.speaking():
            if server.folder.refresh():
                server.push.refresh_history()
        gevent.sleep(5)


def _warm_up(app: Flask, server: Server) -> None:
    """Load, a piece at a time, what the first word would otherwise wait for."""
    event = server.serving.real.event
    for name in ("dictionary", "senses", "synsets") if event.game.language.code == "en" else ():
        gevent.sleep(0.02)
        table.table(name)
    rulings.advice(event, "WARM", "")
    for name in app.jinja_env.list_templates():
        gevent.sleep(0.005)
        app.jinja_env.get_template(name)
    gc.freeze()  # so that collections need not walk all this again
    # With a room full of phones a full collection stops everything for a moment, so make it rare.
    gc.set_threshold(*gc.get_threshold()[:2], 200)
