"""One seat's view of a Domino, loaded into the kernel."""

from barbu.bots.domino import net
from barbu.bots.domino.encoding import encoded, moves_in
from barbu.bots.kernel.domino.rows import STOP
from barbu.bots.playouts import Known, Playouts
from barbu.bots.tricks.encoding import bits_of
from barbu.bots.warmup import Kernel
from barbu.rules import CARDS, Card, DominoView, Word


class DominoPosition(Playouts):
    def __init__(self, kernel: Kernel, view: DominoView) -> None:
        terms, leader = view.terms, view.turns[0].seat if view.turns else view.turn
        known = Known(view.players, encoded(terms, view.start), leader, moves_in(view), bits_of(terms, view.hand))
        super().__init__(kernel, kernel.domino, net.trained(), known)
        self.moves: list[Card | Word] = [Word.PASS if number == STOP else CARDS[number] for number in self._numbers]
        """The legal ones, by place."""
