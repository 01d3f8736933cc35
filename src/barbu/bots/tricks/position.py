"""One seat's view of trick play, loaded into the kernel."""

from barbu.bots.playouts import Known, Playouts
from barbu.bots.tricks import net
from barbu.bots.tricks.encoding import bits_of, card_of, encoded, number_of
from barbu.bots.warmup import Kernel
from barbu.rules import Card, RoundView


class Position(Playouts):
    def __init__(self, kernel: Kernel, view: RoundView) -> None:
        self._terms = terms = view.terms
        plays = [number_of(terms, play.card) for play in view.plays]
        known = Known(view.players, encoded(terms, view.trump), view.leader, plays, bits_of(terms, view.hand))
        super().__init__(
            kernel, kernel.tricks, net.trained(net.kind_of(view.contract, view.trump), view.players), known
        )
        self.cards = [card_of(terms, number) for number in self._numbers]
        """One legal card from each run of equal ones, by place."""

    def place_of(self, card: Card) -> int:
        """The place of a legal card, or of its equal."""
        own = number_of(self._terms, card)
        return self._numbers.index(max(number for number in self._numbers if number <= own))
