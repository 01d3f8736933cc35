"""Hints, reasons and verdicts in words."""

from collections.abc import Sequence

from barbu.coach.hints import Hint
from barbu.coach.reasons import Reason
from barbu.coach.review import Fault, Grade, Verdict, points_lost
from barbu.narration.contract_names import choice_name
from barbu.narration.errors import sentence
from barbu.narration.names import card_name, suit_name, the_card
from barbu.narration.phases import auction, doubling
from barbu.narration.voice import Voice
from barbu.rules import Action, Card, Choice, Double, GameView, Phase, Word

_WHOLE_FROM = 10


def points(voice: Voice, count: float) -> str:
    return voice("coach-points", count=plain(count))


def plain(figure: float) -> float:
    """To one decimal, and with none if it is whole."""
    return int(rounded) if (rounded := round(figure, 1)) == int(rounded) else rounded


def move_name(voice: Voice, names: Sequence[str], view: GameView, action: Action) -> str:
    """``queen of spades``, ``Trump in hearts`` or ``Double Ana``."""
    if isinstance(action, Card):
        return card_name(voice, action)
    if isinstance(action, Choice):
        return choice_name(voice, action, view.players)
    if view.phase is Phase.DOUBLING and view.doubling and isinstance(action, Word | Double):
        return doubling.call_name(voice, names, view.doubling, view.doubling.turn, action)
    return auction.call_name(voice, action)


def the_move(voice: Voice, names: Sequence[str], view: GameView, action: Action) -> str:
    """As it stands in a sentence."""
    if isinstance(action, Card):
        return the_card(voice, action)
    name = move_name(voice, names, view, action)
    return name if isinstance(action, Choice) else voice("coach-call", call=name)


def reason_text(voice: Voice, reason: Reason, action: Action, *, highest_wins: bool = False) -> str:
    words: dict[str, object] = {
        "amount": reason.amount,
        "out_of": reason.out_of,
        "rest": reason.out_of - reason.amount,
        "points": points(voice, reason.amount),
    }
    if isinstance(action, Card):
        words["the_card"] = the_card(voice, action)
    if reason.rival:
        words |= {"rival": the_card(voice, reason.rival), "rival_rank": voice(f"the-rank-{reason.rival.rank}")}
    if reason.suit:
        words["suit"] = suit_name(voice, reason.suit)
    key = f"reason-{reason.kind}"
    return sentence(voice(f"{key}-highest" if highest_wins and voice.has(f"{key}-highest") else key, **words))


def hint_text(voice: Voice, names: Sequence[str], hint: Hint) -> str:
    view, pick, second = hint.view, hint.options[0], hint.runner_up
    sentences = [
        voice(f"hint-{_verb(pick.action)}", move=the_move(voice, names, view, pick.action)),
        reason_text(voice, hint.reason, pick.action, highest_wins=view.rules.settings.sign < 0),
        voice("hint-expected", points=points(voice, round(pick.points))),
    ]
    if second:
        is_choice = isinstance(pick.action, Choice)
        key = "hint-level" if not second.is_clearly_behind else "hint-next-choice" if is_choice else "hint-next"
        gap = second.behind if second.behind < _WHOLE_FROM else round(second.behind)
        sentences.append(voice(key, move=the_move(voice, names, view, second.action), points=points(voice, gap)))
    return " ".join(sentences)


def fault_text(voice: Voice, names: Sequence[str], fault: Fault) -> str:
    view, played, better = fault.view, fault.played.action, fault.better.action
    keys = {"play": "review-fault", "choose": "review-fault-choice", "call": "review-fault-call"}
    said = voice(
        keys[_verb(better)],
        played=the_move(voice, names, view, played),
        better=the_move(voice, names, view, better),
        points=points(voice, fault.cost),
    )
    return f"{sentence(said)} {reason_text(voice, fault.reason, better, highest_wins=view.rules.settings.sign < 0)}"


def remark(voice: Voice, names: Sequence[str], verdict: Verdict | None, move: Action) -> str:
    """On one card of the seat under review, or its pass after an ace. A move that was made for it has no verdict."""
    if verdict is None:
        return voice("review-unjudged")
    if verdict.fault:
        return fault_text(voice, names, verdict.fault)
    named = the_card(voice, move) if isinstance(move, Card) else voice("coach-call", call=voice("call-pass"))
    return voice("review-forced" if verdict.grade is Grade.FORCED else "review-sound", move=named)


def _verb(action: Action) -> str:
    return "play" if isinstance(action, Card) else "choose" if isinstance(action, Choice) else "call"


def verdict_text(voice: Voice, verdicts: Sequence[Verdict]) -> str:
    if not verdicts:
        return voice("review-nothing-judged")
    mistakes = sum(verdict.grade is Grade.MISTAKE for verdict in verdicts)
    return voice("review-verdict", count=mistakes, points=points(voice, points_lost(verdicts)))
