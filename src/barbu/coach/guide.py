"""What the guide says at a lesson's table. It is the ``Guide`` of such a table's updates.

A line with a ``card`` advises playing it. A line with a ``seat`` is about the trick that this seat has just won.
"""

from barbu.coach.lessons import BEST_CHOICE, by_domino_maxim, by_maxim, went_well
from barbu.coach.reasons import Reason
from barbu.coach.words import points, reason_text
from barbu.narration.names import suit_name, the_card
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.lines import Kind, Line
from barbu.protocol.requests import FIRST_LESSONS
from barbu.rules import Card, GameView, RoundView
from barbu.table import events as ev

_FOLLOWING_SUIT = 1


def introduction(scene: Scene) -> list[Line]:
    lesson, game = scene.view.room.policy.lesson, scene.view.game
    return _said(scene.voice(f"guide-intro-{lesson}")) if game and not game.is_over else []


def prompt(scene: Scene) -> list[Line]:
    """On the learner's turn, or for one who comes back to a lesson that is over."""
    lesson, game, voice = scene.view.room.policy.lesson, scene.view.game, scene.voice
    if lesson is None or game is None:
        return []
    if game.is_over:
        return _ending(voice, lesson, game)
    if not game.legal_actions:
        return []
    if game.domino:
        return _advice(voice, by_domino_maxim(game.domino))
    if game.round is None:
        return _said(voice(f"guide-{game.auction.stage if game.auction else game.phase}"))
    if lesson == _FOLLOWING_SUIT:
        return _the_rule(voice, game.round)
    return _advice(voice, by_maxim(game.round))


def comment(scene: Scene, event: ev.Event) -> list[Line]:
    lesson, game, voice = scene.view.room.policy.lesson, scene.view.game, scene.voice
    if lesson is not None and game and isinstance(event, ev.RoundScored):
        return _ending(voice, lesson, game)
    if lesson is None or lesson > FIRST_LESSONS or game is None or (current := game.round) is None:
        return []
    match event:
        case ev.Acted() if not current.plays and current.contract != BEST_CHOICE.contract:
            return _said(voice("guide-chose-badly"))
        case ev.Acted() if not current.plays:
            return _said(voice("guide-chose-well" if current.trump is BEST_CHOICE.trump else "guide-chose-suit"))
        case ev.Acted() if lesson == _FOLLOWING_SUIT and not current.trick and not current.is_over:
            winner, card = current.winning(current.tricks[-1].plays)
            return [Line(Kind.GUIDE, voice("guide-trick", move=the_card(voice, card)), seat=winner)]
        case _:
            return []


def _ending(voice: Voice, lesson: int, ended: GameView) -> list[Line]:
    if ended.seat is None:
        return []
    score, is_passed = ended.totals[ended.seat], went_well(ended)
    if lesson > FIRST_LESSONS:
        result = voice("guide-scored", points=points(voice, score))
    else:
        key = "guide-gained" if score < 0 else "guide-clean" if is_passed else "guide-took"
        result = voice(key, points=points(voice, abs(score)))
    if is_passed:
        return _said(result, voice(f"guide-end-{lesson}"))
    return _said(result, voice(f"guide-missed-{lesson}"), voice("guide-again"))


def _the_rule(voice: Voice, current: RoundView) -> list[Line]:
    if not current.trick:
        banned = current.terms.banned_suit
        if banned and len(current.legal_cards) < len(current.hand):
            return _said(voice("guide-lead"), voice("about-ban", suit=suit_name(voice, banned)))
        return _said(voice("guide-lead"))
    led = current.trick[0].card.suit
    if current.legal_cards[0].suit is led:
        return _said(voice("guide-follow", suit=suit_name(voice, led)))
    void = voice("guide-void", suit=suit_name(voice, led))
    if costly := next((card for card in current.hand if current.terms.card_points[card.index]), None):
        return _said(void, voice("guide-throw", move=the_card(voice, costly)), advised=costly)
    return _said(void)


def _advice(voice: Voice, maxim: tuple[Card, Reason] | None) -> list[Line]:
    if maxim is None:
        return _said(voice("guide-ask"))
    card, reason = maxim
    return _said(voice("guide-try", move=the_card(voice, card)), reason_text(voice, reason, card), advised=card)


def _said(*sentences: str, advised: Card | None = None) -> list[Line]:
    return [Line(Kind.GUIDE, " ".join(sentences), card=str(advised) if advised else None)]
