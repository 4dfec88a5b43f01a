"""Closes and starts rounds when their time comes, for an event whose rounds roll."""

from contextlib import suppress

import gevent

from facilitator.angrygrams.rounds import rolling, steps
from facilitator.angrygrams.themes import theme_list
from facilitator.event.writer import Decision, Writer
from facilitator.languages import speaking, voice_of
from facilitator.my_events.serving import Serving
from facilitator.referee.lexicon import titles
from facilitator.refusal import Refusal


def run(serving: Serving) -> None:
    while True:
        gevent.sleep(0.2)
        writer = serving.real
        if not serving.rehearsal and rolling.due(writer.event.game, writer.clock.now()):
            # The console shows what the disk said, and this tries again.
            with speaking(voice_of(writer.event.game.language.code)), suppress(Refusal):
                _roll(writer)


def _roll(writer: Writer) -> None:
    game, now = writer.event.game, writer.clock.now()
    theme = theme_list.next_theme(game, titles(game.language.code))
    if game.open_round:
        writer.write(lambda: Decision([steps.close(game, len(game.rounds))]), "clock")
    else:
        started = steps.start(game, now, theme, None, rolling.COUNTDOWN)
        writer.write(lambda: Decision([started]), "clock")
