"""What the first-game guide says at a lesson's table. At any other table it says nothing."""

from barbu.analysis.lessons import BEST_CHOICE, by_maxim
from barbu.narration.coach import points, reason_text
from barbu.narration.lines import Kind, Line
from barbu.narration.names import suit_name, the_card
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.rules import RoundView
from barbu.table import events as ev

_FOLLOWING_SUIT = 1


def introduction(scene: Scene) -> list[Line]:
    lesson, game = scene.view.room.lesson, scene.view.game
    return _said(scene.voice(f"guide-intro-{lesson}")) if lesson and game and not game.is_over else []


def prompt(scene: Scene) -> list[Line]:
    """On the learner's turn."""
    lesson, game, voice = scene.view.room.lesson, scene.view.game, scene.voice
    if not lesson or game is None or not game.legal_actions:
        return []
    if game.round is None:
        return _said(voice("guide-choose"))
    return _said(*(_the_rule if lesson == _FOLLOWING_SUIT else _the_maxim)(voice, game.round))


def comment(scene: Scene, event: ev.Event) -> list[Line]:
    lesson, game, voice = scene.view.room.lesson, scene.view.game, scene.voice
    if not lesson or game is None or (current := game.round) is None:
        return []
    match event:
        case ev.ContractChosen() if current.contract != BEST_CHOICE.contract:
            return _said(voice("guide-chose-badly"))
        case ev.ContractChosen():
            return _said(voice("guide-chose-well" if current.trump is BEST_CHOICE.trump else "guide-chose-suit"))
        case ev.CardPlayed() if lesson == _FOLLOWING_SUIT and not current.trick and not current.is_over:
            return _said(voice("guide-trick", move=the_card(voice, current.winning(current.tricks[-1].plays).card)))
        case ev.RoundScored() if game.seat is not None:
            score = event.scores[game.seat]
            key = "guide-took" if score > 0 else "guide-gained" if score < 0 else "guide-clean"
            return _said(voice(key, points=points(voice, abs(score))), voice(f"guide-end-{lesson}"))
        case _:
            return []


def _the_rule(voice: Voice, current: RoundView) -> list[str]:
    if not current.trick:
        banned = current.terms.banned_suit
        is_barred = banned and len(current.legal_cards) < len(current.hand)
        return [
            voice("guide-lead"),
            *([voice("about-ban", suit=suit_name(voice, banned))] if banned and is_barred else []),
        ]
    led = current.trick[0].card.suit
    if current.legal_cards[0].suit is led:
        return [voice("guide-follow", suit=suit_name(voice, led))]
    costly = [card for card in current.hand if current.terms.card_points[card.index]]
    throws = [voice("guide-throw", move=the_card(voice, card)) for card in costly]
    return [voice("guide-void", suit=suit_name(voice, led)), *throws]


def _the_maxim(voice: Voice, current: RoundView) -> list[str]:
    if len(current.legal_cards) == 1:
        return [voice("guide-try", move=the_card(voice, current.legal_cards[0])), voice("reason-only-card")]
    if advised := by_maxim(current):
        card, reason = advised
        return [voice("guide-try", move=the_card(voice, card)), reason_text(voice, reason, card)]
    return [voice("guide-ask")]


def _said(*sentences: str) -> list[Line]:
    return [Line(Kind.GUIDE, " ".join(sentences))]
