"""What the server does unasked, for as long as it runs."""

import gc
from contextlib import AbstractContextManager
from itertools import count

import gevent
from flask import Flask

from facilitator.languages import voice_of
from facilitator.referee import rulings, table
from facilitator.web.server import roller
from facilitator.web.state import Site
from printables.wording import speaking


def start(app: Flask, site: Site) -> list[gevent.Greenlet]:
    return [
        gevent.spawn(site.push.run),
        gevent.spawn(_tend, site),
        gevent.spawn(_keep_whole, site),
        gevent.spawn(_warm_up, app, site),
        gevent.spawn(_watch_folder, site),
        gevent.spawn(roller.run, site.venue),
        gevent.spawn(_watch_laptop, site),
    ]


def _in_the_rooms_language(site: Site) -> AbstractContextManager[None]:
    """No request chooses a voice for a chore, and screens show what it leaves behind."""
    return speaking(voice_of(site.venue.real.event.game.language.code))


def _tend(site: Site) -> None:
    for second in count():
        with _in_the_rooms_language(site):
            site.venue.tend()
        if second % 5 == 0 and site.network.refresh():
            site.push.refresh("wall", "host")
        gevent.sleep(1)


def _keep_whole(site: Site) -> None:
    while True:
        with _in_the_rooms_language(site):
            site.venue.real.upkeep.keep_whole()
        gevent.sleep(0.1)


def _watch_laptop(site: Site) -> None:
    """Threads keep it awake and named. They may not touch the screens, so this passes news on."""
    told = (False, "", False)
    while True:
        gevent.sleep(0.5)
        ledger = site.venue.ledger
        site.awake.follow(ledger.event, ledger.clock.now(), bool(site.push.on("wall")))
        news = (site.awake.failed, site.network.name_rival, site.network.name_failed)
        if news != told:
            told = news
            site.push.refresh("wall", "host")


def _watch_folder(site: Site) -> None:
    """So that lists and earlier scores are ready before anyone asks."""
    while True:
        with _in_the_rooms_language(site):
            if site.shelf.refresh():
                site.push.refresh_history()
        gevent.sleep(5)


def _warm_up(app: Flask, site: Site) -> None:
    """Load, a piece at a time, what the first word would otherwise wait for."""
    event = site.venue.real.event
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
