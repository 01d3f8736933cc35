"""The base class of every bot."""

from barbu.rules import Action, Card, Choice, GameView, IllegalMoveError, Phase, RoundView


class Bot:
    """A player that makes the first legal move. Derive from it, and override what you can do better.

    Asked to move out of turn, a bot raises ``IllegalMoveError``.
    """

    def choose_card(self, view: RoundView) -> Card:
        """One of ``view.legal_cards``."""
        return legal_cards(view)[0]

    def choose_contract(self, view: GameView) -> Choice:
        """One of ``view.legal_actions``, when this seat is the chooser."""
        return legal_choices(view)[0]

    def act(self, view: GameView) -> Action:
        """The move that the game waits for, whatever its phase."""
        if view.phase is Phase.PLAYING and view.round:
            return self.choose_card(view.round)
        return self.choose_contract(view) if view.phase is Phase.CHOOSING else legal_actions(view)[0]


def legal_actions(view: GameView) -> tuple[Action, ...]:
    if actions := view.legal_actions:
        return actions
    raise IllegalMoveError("game-over" if view.is_over else "not-your-turn")


def legal_cards(view: RoundView) -> tuple[Card, ...]:
    if cards := view.legal_cards:
        return cards
    raise IllegalMoveError("round-over" if view.is_over else "not-your-turn")


def legal_choices(view: GameView) -> tuple[Choice, ...]:
    if choices := tuple(action for action in legal_actions(view) if isinstance(action, Choice)):
        return choices
    raise IllegalMoveError("not-your-turn")
