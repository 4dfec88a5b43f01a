"""Past events for a season, written straight to their files."""

import time

from facilitator.angrygrams import facts
from facilitator.event.creation import create_event
from facilitator.event.setup import new_pairing


def club_night(path, words):
    """One finished round, titled after the file. `words` are by name, in the players' order."""
    now = time.time()
    happened = [new_pairing(), facts.PlanChanged({"title": path.stem})]
    happened.append(facts.RoundStarted("Something heavy", now, now))
    for number, (name, word) in enumerate(words.items(), 1):
        happened.append(facts.PlayerJoined(number, name, None))
        happened.append(facts.EntryWritten(number, 1, number, word, False, False))
    create_event(path, facts=[*happened, facts.RoundClosed(), facts.FinaleStepped(0, "drumroll")])
