"""The lesson that teaches a room Angrygrams, with cards or on phones."""

from typing import NamedTuple

from facilitator.angrygrams import letters
from facilitator.languages import _, pgettext
from facilitator.lesson import Page
from facilitator.settings.declared import SMALLEST_HAND

PRACTICE_SECONDS = 120
_FILLERS = "TERBIDUSCLPH"  # in every deck


class Example(NamedTuple):
    """One story runs through the lesson: the challenger is a letter short of a fruit."""

    fruit: str
    plain: str
    challenger: str  # their cards, with those that can change hands last
    defender: str


def example(hand: int) -> Example:
    fruit = pgettext("rules example: a fruit, of 5 capitals, no accents", "MANGO")[:SMALLEST_HAND]
    plain = pgettext("rules example: a word that is no fruit, of 5 capitals, no accents", "TABLE")[
        :SMALLEST_HAND
    ]
    spare = "".join(letter for letter in _FILLERS if letter not in fruit) * 2
    return Example(fruit, plain, (fruit[1:] + spare)[:hand], fruit[0] + spare[3 : hand + 2])


def pages(hand: int, on_phones: bool = False) -> list[Page]:
    return _on_phones(hand) if on_phones else _with_cards(hand)


def _on_phones(hand: int) -> list[Page]:
    story, same = example(hand), {page.name: page for page in _with_cards(hand)}
    about = {"hand": hand, "letter": story.fruit[0], "fruit": story.fruit}
    return [
        same["goal"]._replace(
            say=_(
                "In each round you make one word out of your letters. Words score points. Whoever "
                "has the most points at the end wins."
            )
        ),
        Page(
            "phone",
            _("Your phone holds {hand} letters", **about),
            _("Hold it up, so that everyone can see them."),
            _(
                "Your phone shows your {hand} letters. Hold it up, so that everyone can see them.",
                **about,
            ),
        ),
        same["challenge"]._replace(
            line=_("Tap “Who has…?”, then walk up to them."),
            say=_(
                "The player on the left wants {fruit}, and has no {letter}. Their phone tells them "
                "who has one, and they walk up to that person. Nobody can refuse a fight.",
                **about,
            ),
        ),
        Page(
            "code",
            _("Type their code"),
            _("Then tap the letter you want, and one to give."),
            _(
                "Tap Fight, and type the code on their phone. Then tap the letter that you want, "
                "and one that you would give for it."
            ),
        ),
        same["try"]._replace(
            line=_("You both tap a sign. Same sign? Go again."),
            say=_(
                "You both tap rock, paper or scissors, and the phones show who won. Same sign? Go "
                "again."
            ),
        ),
        same["win"]._replace(
            line=_("The two letters change phones."),
            say=_("Rock beats scissors, so the challenger wins, and gets the {letter}.", **about),
        ),
        same["lose"]._replace(
            say=_(
                "Paper beats rock, so this time the challenger loses. The other player chooses one "
                "letter to take and one to give, or no swap at all."
            )
        ),
        same["another"],
        Page(
            "send",
            _("Got a word? Send it"),
            _("After that, nobody can fight you."),
            _("Tap your letters to spell a word, and send it. After that, nobody can fight you."),
        ),
        same["score"]._replace(line=_("You get one word in each round.")),
        same["theme"]._replace(line=_("Tap “Send on theme”. The scorer says what fits.")),
        same["ready"]._replace(
            say=_("When time is up, the fights stop. Then send your word at once. Any questions?")
        ),
    ]


def _with_cards(hand: int) -> list[Page]:
    story = example(hand)
    about = {"hand": hand, "letter": story.fruit[0], "fruit": story.fruit, "plain": story.plain}
    return [
        Page(
            "goal",
            _("Most points wins"),
            _("Make one word in each round. Words score points."),
            _(
                "In each round you make one word out of letter cards. Words score points. Whoever "
                "has the most points at the end wins."
            ),
        ),
        Page(
            "tape",
            _("Make one loop of tape"),
            _("Sticky side out. Press it flat on your chest."),
            _(
                "Take about {length} cm of tape, and join its ends, sticky side out. Stick the "
                "loop flat across your chest. You do this only once.",
                length=letters.tape_centimetres(hand),
            ),
        ),
        Page(
            "cards",
            _("Stick all {hand} cards on it", **about),
            _("Everyone can see your letters."),
            _("Stick all {hand} cards on that one loop, where everyone can see them.", **about),
        ),
        Page(
            "challenge",
            _("Need a letter? Fight for it"),
            _("Walk up to someone who has it, and name it."),
            _(
                "The player on the left wants {fruit}, and has no {letter}. So they walk up to "
                "someone who has one, and say: “Your {letter}!” Nobody can refuse a fight.",
                **about,
            ),
        ),
        Page(
            "try",
            _("Rock, paper, scissors"),
            _("Try it with a neighbour. Same sign? Go again."),
            _(
                "We fight at rock, paper, scissors. Turn to a neighbour and try it now: one, two, "
                "show! Same sign? Go again."
            ),
        ),
        Page(
            "win",
            _("If you win, you take it"),
            _("You pick one of your cards to give back."),
            _(
                "Rock beats scissors, so the challenger wins. They take the {letter}, and give any "
                "one of their own cards.",
                **about,
            ),
        ),
        Page(
            "lose",
            _("If you lose, they choose"),
            _("They choose the swap, or no swap."),
            _(
                "Paper beats rock, so this time the challenger loses. The other player chooses one "
                "card to take and one to give, or no swap at all."
            ),
        ),
        Page(
            "another",
            _("Then fight someone else"),
            _("Not the same person twice in a row."),
            _("Fight as often as you like, but not the same person twice in a row."),
        ),
        Page(
            "line",
            _("Got a word? Get in line"),
            _("In the scorer’s line, nobody can fight you."),
            _(
                "When you have a word, get in line for the scorer. In line you are safe. Give the "
                "scorer that word’s cards, and keep the rest."
            ),
        ),
        Page(
            "score",
            _("One point for each letter"),
            _("Give the scorer that word’s cards."),
            _(
                "Each letter is one point, so {plain} scores 5. You get one word in each round.",
                **about,
            ),
        ),
        Page(
            "theme",
            _("Fits the theme? Double!"),
            _("Each round has a theme. The scorer says what fits."),
            _(
                "Each round has a theme. A word that fits it scores double. If the theme is fruit, "
                "{fruit} scores 10. The scorer decides.",
                **about,
            ),
        ),
        Page(
            "ready",
            _("Ready to get angry?"),
            _("Most points after the last round wins."),
            _(
                "When time is up, stop fighting. Already in line? You can still score. Any "
                "questions?"
            ),
        ),
    ]
