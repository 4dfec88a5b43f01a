"""The awards, worked out in slices, once for the wall and every phone."""

from collections.abc import Callable
from dataclasses import replace

from gevent.lock import Semaphore

from facilitator.angrygrams.awards import finale, honours
from facilitator.angrygrams.awards.honours import Award
from facilitator.angrygrams.state import Game
from facilitator.event import Event
from facilitator.languages import speaking, voice_of
from facilitator.public.view import View
from facilitator.web.turns import in_slices


class Awards:
    def __init__(self) -> None:
        self._lock = Semaphore()
        self._game: Game | None = None
        self._revision = 0
        self._masks: object = None
        self._awards: list[Award] = []

    def so_far(self, served: Callable[[], Event]) -> list[Award]:
        """At least as new as the call. It yields, so read the rest of a page afterwards."""
        event = served()
        if not _has_reached_awards(game := event.game):
            return []
        asked_at = game.sheet_revision
        with self._lock:
            show = event.setup.show
            masks = (show.family_safe, show.strict_words, dict(event.setup.masks))
            if self._game is not game or self._revision < asked_at or self._masks != masks:
                revision = game.sheet_revision
                # One working-out serves the wall and every phone, so it is in the room's language.
                with speaking(voice_of(game.language.code)):
                    self._awards = honours.awards(
                        game.copy_of_sheet(), View(event).masks, in_slices
                    )
                self._game, self._revision, self._masks = game, revision, masks
        if served().game is not game or not _has_reached_awards(game):
            return self.so_far(served)
        # Since the copy was made, a winner may have been renamed, hidden or merged.
        return [
            replace(award, player=game.players[award.player.number])
            for award in self._awards
            if award.player.number in game.players
        ]


def _has_reached_awards(game: Game) -> bool:
    return finale.has_reached(game.finale_shows, "awards")
