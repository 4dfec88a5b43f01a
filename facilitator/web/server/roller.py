"""Closes and starts rounds when their time comes, for an event whose rounds roll."""

from contextlib import suppress

import gevent

from facilitator.angrygrams.rounds import rolling, steps
from facilitator.angrygrams.themes import theme_list
from facilitator.event.writer import Decision, Ledger
from facilitator.languages import voice_of
from facilitator.my_events.serving import Venue
from facilitator.referee.lexicon import titles
from facilitator.refusal import Refusal
from printables.wording import speaking


def run(venue: Venue) -> None:
    while True:
        gevent.sleep(0.2)
        ledger = venue.real
        if not venue.rehearsal and rolling.due(ledger.event.game, ledger.clock.now()):
            # The console shows what the disk said, and this tries again.
            with speaking(voice_of(ledger.event.game.language.code)), suppress(Refusal):
                _roll(ledger)


def _roll(ledger: Ledger) -> None:
    game, now = ledger.event.game, ledger.clock.now()
    theme = theme_list.next_theme(game, titles(game.language.code))
    if game.open_round:
        ledger.write(lambda: Decision([steps.close(game, len(game.rounds))]), "clock")
    else:
        started = steps.start(game, now, theme, None, rolling.COUNTDOWN)
        ledger.write(lambda: Decision([started]), "clock")
