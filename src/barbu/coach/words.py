"""Hints, reasons and verdicts in words."""

from collections.abc import Sequence

from barbu.coach.hints import Hint
from barbu.coach.reasons import Reason
from barbu.coach.review import Fault, Grade, Verdict, points_lost
from barbu.narration.contract_names import choice_name
from barbu.narration.errors import sentence
from barbu.narration.names import card_name, suit_name, the_card
from barbu.narration.voice import Voice
from barbu.rules import Action, Card, Choice

_WHOLE_FROM = 10


def points(voice: Voice, count: float) -> str:
    return voice("coach-points", count=plain(count))


def plain(figure: float) -> float:
    """To one decimal, and with none if it is whole."""
    return int(rounded) if (rounded := round(figure, 1)) == int(rounded) else rounded


def move_name(voice: Voice, action: Action, players: int) -> str:
    """``queen of spades``, or ``Trump in hearts``."""
    return (
        card_name(voice, action)
        if isinstance(action, Card)
        else choice_name(voice, action, players)
        if isinstance(action, Choice)
        else str(action)
    )


def the_move(voice: Voice, action: Action, players: int) -> str:
    return the_card(voice, action) if isinstance(action, Card) else move_name(voice, action, players)


def reason_text(voice: Voice, reason: Reason, action: Action) -> str:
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
    return sentence(voice(f"reason-{reason.kind}", **words))


def hint_text(voice: Voice, hint: Hint, players: int) -> str:
    pick, second = hint.options[0], hint.runner_up
    is_card = isinstance(pick.action, Card)
    sentences = [
        voice("hint-play" if is_card else "hint-choose", move=the_move(voice, pick.action, players)),
        reason_text(voice, hint.reason, pick.action),
        voice("hint-expected", points=points(voice, round(pick.points))),
    ]
    if second:
        key = "hint-level" if not second.is_clearly_behind else "hint-next" if is_card else "hint-next-choice"
        gap = second.behind if second.behind < _WHOLE_FROM else round(second.behind)
        sentences.append(voice(key, move=the_move(voice, second.action, players), points=points(voice, gap)))
    return " ".join(sentences)


def fault_text(voice: Voice, fault: Fault, players: int) -> str:
    played, better = fault.played.action, fault.better.action
    said = voice(
        "review-fault" if isinstance(played, Card) else "review-fault-choice",
        played=the_move(voice, played, players),
        better=the_move(voice, better, players),
        points=points(voice, fault.cost),
    )
    return f"{sentence(said)} {reason_text(voice, fault.reason, better)}"


def remark(voice: Voice, verdict: Verdict | None, card: Card, players: int) -> str:
    """On one card of the seat under review. There is no verdict on a card that was played for it."""
    if verdict is None:
        return voice("review-unjudged")
    if verdict.fault:
        return fault_text(voice, verdict.fault, players)
    return voice("review-forced" if verdict.grade is Grade.FORCED else "review-sound", move=the_card(voice, card))


def verdict_text(voice: Voice, verdicts: Sequence[Verdict]) -> str:
    if not verdicts:
        return voice("review-nothing-judged")
    mistakes = sum(verdict.grade is Grade.MISTAKE for verdict in verdicts)
    return voice("review-verdict", count=mistakes, points=points(voice, points_lost(verdicts)))
