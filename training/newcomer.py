"""A scripted player, for the net of habits to learn from and for the benchmarks to seat."""

from barbu import Card, Choice, GameView, RoundView, bots
from barbu.bots.base import legal_choices
from barbu.rules import Play


class Newcomer(bots.Bot):
    """Someone who has just learnt the rules: counts nothing, and takes the contracts in the order listed.

    In a penalty: the dearest card that loses the trick, or else the weakest. In a bonus: the strongest card if it takes
    the lead, or else the cheapest. Trump is the longest suit.
    """

    def choose_card(self, view: RoundView) -> Card:
        terms, seat = view.terms, view.turn
        losing = [card for card in view.legal_cards if view.winning((*view.trick, Play(seat, card))).seat != seat]
        winning = [card for card in view.legal_cards if card not in losing]

        def dearness(card: Card) -> tuple[int, int]:
            return abs(terms.card_points[card.index]), terms.strength(card)

        if terms.total > 0:
            return max(losing, key=dearness) if losing else min(winning, key=terms.strength)
        return max(winning, key=terms.strength) if winning else min(losing, key=dearness)

    def choose_contract(self, view: GameView) -> Choice:
        choices = legal_choices(view)
        first = [choice for choice in choices if choice.contract == choices[0].contract]
        return max(first, key=lambda choice: sum(card.suit is choice.trump for card in view.hand))
