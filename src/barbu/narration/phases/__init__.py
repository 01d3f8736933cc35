"""The words for each phase of a round. Each phase has a module with the functions of ``PhaseWords``."""

from typing import Protocol

from barbu.narration.phases import auction, choosing, domino, doubling, tricks
from barbu.narration.scene import Scene
from barbu.protocol.lines import Line
from barbu.protocol.view import Prompt
from barbu.rules import GameView, Phase
from barbu.table.events import Acted


class PhaseWords(Protocol):
    def opened(self, scene: Scene, game: GameView) -> list[Line]:
        """Said as the phase begins."""

    def acted(self, scene: Scene, game: GameView, event: Acted) -> list[Line]:
        """The scene is the one just after the move, which may have ended the phase."""

    def whose_turn(self, scene: Scene, seat: int) -> str:
        """The answer to T."""

    def your_turn(self, scene: Scene, game: GameView) -> str:
        """Said to a person when their turn comes."""

    def prompt(self, scene: Scene, game: GameView) -> Prompt | None:
        """For the seat to act. ``None`` where its moves are the cards of its hand."""


WORDS: dict[str, PhaseWords] = {
    Phase.CHOOSING: choosing,
    Phase.AUCTION: auction,
    Phase.DOUBLING: doubling,
    Phase.PLAYING: tricks,
    Phase.DOMINO: domino,
}
