"""A finished round laid out step by step for a review: its tricks or, in a Domino, its turns."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from barbu.coach import words
from barbu.coach.review import Verdict
from barbu.coach.study import StudiedRound
from barbu.narration.names import card_name, hand_in_words
from barbu.narration.phases import domino
from barbu.narration.voice import Voice
from barbu.protocol.coach import ShownPlay, ShownTrick
from barbu.rules import Card, Game, Hand, RoundScore


def with_slam(voice: Voice, text: str, names: Sequence[str], score: RoundScore) -> str:
    if (seat := score.slam) is None:
        return text
    points = words.points(voice, (score.raw or score.scores)[seat])
    return f"{text} {voice('review-slam', name=names[seat], points=points)}"


def hands_in_words(voice: Voice, names: Sequence[str], hands: Iterable[Hand]) -> list[str]:
    return [
        voice("review-hand", name=name, cards=hand_in_words(voice, hand) or voice("domino-no-card"))
        for name, hand in zip(names, hands, strict=True)
    ]


def shown_steps(
    voice: Voice, names: Sequence[str], studied: StudiedRound, verdicts: Sequence[Verdict]
) -> list[ShownTrick]:
    by_step, steps, game, shown = {verdict.trick: verdict for verdict in verdicts}, studied.steps(), studied.dealt, []
    for number, group in groupby(zip(steps, studied.actions, strict=True), lambda each: each[0]):
        moves, before = [move for _, move in group], game
        for move in moves:
            game = game.with_action(*move)
        if not number:
            continue
        step = _trick(voice, names, number, game) if game.round else _turn(voice, names, number, before, game)
        own, hands = dict(moves).get(studied.seat), before.phases[-1].cards_held(before.dealt)
        remark = words.remark(voice, names, by_step.get(number), own) if own else ""
        shown.append(replace(step, hands_text=hands_in_words(voice, names, hands), remark=remark))
    if shown:
        text = with_slam(voice, shown[-1].text, names, studied.score)
        shown[-1] = replace(shown[-1], taken=list(studied.score.scores), text=text)
    return shown


def _trick(voice: Voice, names: Sequence[str], number: int, after: Game) -> ShownTrick:
    assert after.round is not None
    trick, terms = after.round.tricks[-1], after.round.terms
    plays = [ShownPlay(seat, str(card), terms.sign * terms.card_points[card.index]) for seat, card in trick.plays]
    cards = voice.series(
        voice("played-card", name=names[seat], card=card_name(voice, card)) for seat, card in trick.plays
    )
    points, taken = terms.sign * trick.points, [terms.sign * each for each in after.round.taken]
    text = voice(
        "review-trick", number=number, cards=cards, name=names[trick.winner], points=words.points(voice, points)
    )
    return ShownTrick(number, plays, trick.winner, points, taken, text, [], "")


def _turn(voice: Voice, names: Sequence[str], number: int, before: Game, after: Game) -> ShownTrick:
    assert before.domino is not None
    assert after.domino is not None
    turns, board = after.domino.turns[len(before.domino.turns) :], domino.board(voice, after.domino.view(None))
    plays = [ShownPlay(seat, str(move), 0) for seat, move in turns if isinstance(move, Card)]
    rows = " ".join(row.text for row in board.rows)
    text = voice("review-turn", number=number, cards=domino.turns_in_words(voice, names, turns), rows=rows)
    return ShownTrick(number, plays, turns[0].seat, 0, list(after.domino.scores), text, [], "", board)
