"""Past events for a season, written straight to their files."""

import time

from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.angrygrams.players.facts import PlayerJoined
from facilitator.angrygrams.rounds.facts import FinaleStepped, RoundClosed, RoundStarted
from facilitator.angrygrams.words.facts import EntryWritten
from facilitator.event.creation import create_event
from facilitator.event.setup import new_pairing


def club_night(path, words):
    """One finished round, titled after the file. `words` are by name, in the players' order."""
    now = time.time()
    happened = [new_pairing(), PlanChanged({"title": path.stem})]
    happened.append(RoundStarted("Something heavy", now, now))
    for number, (name, word) in enumerate(words.items(), 1):
        happened.append(PlayerJoined(number, name, None))
        happened.append(EntryWritten(number, 1, number, word, False, False))
    create_event(path, facts=[*happened, RoundClosed(), FinaleStepped(0, "drumroll")])
