"""Learning from a round that others played, as loops for Numba."""

from math import exp

from barbu.bots.kernel.policy import distinct, score, weakest_equal
from barbu.bots.kernel.primitives import Floats, Ints, count, length
from barbu.bots.kernel.tricks import LEFT, TURN, UNPLAYED, play, start
from training.forces import FORCES, LOGITS
from training.selfplay import Lesson
from training.tricks_gradient import push


def _towards(played: int, cards: int, floats: Floats) -> None:
    """Writes the gradient of the played card's log-likelihood, by each logit."""
    total = 0.0
    for card in range(length(cards)):
        floats[FORCES, card] = exp(floats[LOGITS, card] - floats[LOGITS, played]) if (cards >> card) & 1 else 0
        total += floats[FORCES, card]
    for card in range(length(cards)):
        floats[FORCES, card] = int(card == played) - floats[FORCES, card] / total


def imitate(terms: Ints, lesson: Lesson, plays: Ints) -> None:
    """Adds what these plays teach to the lesson's gradient. The lesson has the hands as they were dealt."""
    state, hands, floats = lesson.ints[0], lesson.ints[2], lesson.floats
    start(terms, state, 0)
    for card in plays:
        hand = hands[state[TURN]] & state[UNPLAYED]
        cards = distinct(terms, state, hand)
        if state[LEFT] and count(cards) > 1:
            score(terms, lesson.weights, state, hand, cards, floats[LOGITS])
            _towards(weakest_equal(cards, card), cards, floats)
            push(terms, lesson.exact, state, hand, cards, floats[FORCES], lesson.gradient, lesson.work)
        play(terms, state, card)
