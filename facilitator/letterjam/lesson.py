"""The lesson that teaches a room Letter Jam."""

from typing import NamedTuple

from facilitator.languages import _, pgettext
from facilitator.lesson import Page


class Example(NamedTuple):
    """One clue runs through the lesson. The learner holds its second letter."""

    clue: str
    learner: str
    neighbour: str


def example() -> Example:
    clue = pgettext(
        "Letter Jam lesson: a word of 5 capitals, easy to guess without its second", "HOUSE"
    )[:5]
    return Example(clue, f"R{clue[1]}A", clue[0] + clue[2:])


def pages() -> list[Page]:
    clue = example().clue
    return [
        Page(
            "jam-goal",
            _("Your table is one team"),
            _("You win if everyone ends with a real word."),
            _(
                "Your table plays together. Each of you gets the mixed letters of a secret word. "
                "You win if everyone ends with a real word."
            ),
        ),
        Page(
            "jam-stand",
            _("Your cards face away"),
            _("You see everybody’s letters but your own."),
            _(
                "First you make a word for the player on your left. The cards that you are given "
                "stand facing away from you. Everyone can see them but you."
            ),
        ),
        Page(
            "jam-clue",
            _("Spell a clue"),
            _("Use other people’s cards, and never your own."),
            _(
                "Someone sees that the others’ cards spell {word}. They give it as a clue.",
                word=clue,
            ),
        ),
        Page(
            "jam-gap",
            _("The gap is your card"),
            _("Which letter fits? Note it down."),
            _(
                "You see the clue with a gap where your own card is. This must be {word}, so your "
                "card is {letter}. Do not say it aloud.",
                word=clue,
                letter=clue[1],
            ),
        ),
        Page(
            "jam-tokens",
            _("Each clue uses a token"),
            _("The first in a round is red. The rest are green."),
            _(
                "The first clue of a round uses one red token, and each further clue one green. "
                "When the red ones are gone, the game ends. Each green one left is a point."
            ),
        ),
        Page(
            "jam-reveal",
            _("Then turn them over"),
            _("Put your cards in order first, without looking."),
            _(
                "At the end, put your cards in order without looking at them. Then we turn them "
                "over, one table at a time. The most points for each player wins."
            ),
        ),
    ]
