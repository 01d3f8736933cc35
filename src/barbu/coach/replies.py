"""Builds the coach's replies, in one person's language."""

from collections.abc import Sequence

from barbu.bots.levels import is_accelerated
from barbu.coach import words
from barbu.coach.hints import Hint, Valued
from barbu.coach.review import Grade, Loss, Verdict, losses, points_lost
from barbu.coach.study import StudiedRound, Study
from barbu.narration.names import card_name, hand_in_words
from barbu.narration.voice import Voice
from barbu.protocol import coach as wire
from barbu.protocol.replies import Advice, GameReview, Progress, Review, RoundReview
from barbu.rules import Card, Choice, RoundScore, Trick

_MOST_MISTAKES = 10


def advice(voice: Voice, hint: Hint, step: int, players: int) -> Advice:
    options = [_option(voice, option, players) for option in hint.options]
    return Advice(step, options, words.hint_text(voice, hint, players))


def outline(voice: Voice, study: Study) -> Review:
    headings = []
    for studied in study.rounds:
        name, score = _round_name(voice, studied), studied.score.scores[study.seat]
        text = voice("review-heading", number=studied.number, contract=name, points=words.points(voice, score))
        text = _with_slam(voice, text, study.names, studied.score)
        headings.append(wire.RoundHeading(studied.number, name, score, text, studied.score.slam))
    text = voice("review-outline", name=study.names[study.seat], count=len(headings))
    return Review(
        list(study.names), study.seat, headings, text if is_accelerated() else f"{text} {voice('review-rough')}"
    )


def round_review(voice: Voice, study: Study, number: int, verdicts: Sequence[Verdict]) -> RoundReview:
    studied, names = study.round(number), study.names
    played, name = studied.played, _round_name(voice, studied)
    scores = ", ".join(f"{who} {score}" for who, score in zip(names, studied.score.scores, strict=True))
    text = voice("sheet-row", number=number, contract=name, name=names[played.leader], scores=scores)
    return RoundReview(
        number=number,
        seat=study.seat,
        chooser=played.leader,
        name=name,
        text=_with_slam(voice, text, names, studied.score),
        hands=[list(map(str, hand)) for hand in studied.dealt.dealt],
        tricks=_tricks(voice, study, studied, verdicts),
        mistakes=_worst_first(_mistakes(voice, studied, verdicts, "")),
        lost=points_lost(verdicts),
        verdict=words.verdict_text(voice, verdicts),
    )


def progress(voice: Voice, done: int, of: int) -> Progress:
    return Progress(done, of, voice("review-progress", done=done, of=of))


def game_review(voice: Voice, study: Study, verdicts: Sequence[Sequence[Verdict]]) -> GameReview:
    everything = [verdict for judged in verdicts for verdict in judged]
    families = [_family(voice, loss) for loss in losses(study, verdicts)]
    mistakes, slams = [], []
    for studied, judged in zip(study.rounds, verdicts, strict=True):
        where = voice("review-at-round", number=studied.number, contract=_round_name(voice, studied))
        mistakes += _mistakes(voice, studied, judged, where)
        if studied.score.slam is not None:
            slams.append(_with_slam(voice, where, study.names, studied.score))
    sentences = [
        voice("review-decisions", count=sum(verdict.grade is not Grade.FORCED for verdict in everything)),
        words.verdict_text(voice, everything),
    ]
    if mistakes and len(families) > 1 and families[0].lost > families[1].lost:
        sentences.append(voice("review-worst-family", family=families[0].name))
    return GameReview(
        lost=points_lost(everything),
        text=" ".join(sentences + slams),
        families=families,
        costliest=_worst_first(mistakes)[:_MOST_MISTAKES],
        lost_by_round=list(map(points_lost, verdicts)),
    )


def _round_name(voice: Voice, studied: StudiedRound) -> str:
    return words.move_name(voice, studied.choice, studied.played.players)


def _with_slam(voice: Voice, text: str, names: Sequence[str], score: RoundScore) -> str:
    if (seat := score.slam) is None:
        return text
    return f"{text} {voice('review-slam', name=names[seat], points=words.points(voice, score.scores[seat]))}"


def _option(voice: Voice, valued: Valued, players: int) -> wire.Option:
    action = valued.action
    figures = words.move_name(voice, action, players), round(valued.points, 1), round(valued.behind, 1), str(action)
    if isinstance(action, Choice):
        return wire.Option(*figures, contract=str(action.contract), trump=action.trump)
    return wire.Option(*figures, card=str(action))


def _mistakes(voice: Voice, studied: StudiedRound, verdicts: Sequence[Verdict], where: str) -> list[wire.Mistake]:
    players, found = studied.played.players, []
    for trick, _, fault in verdicts:
        if fault:
            parts = [where, trick and voice("review-at-trick", trick=trick), words.fault_text(voice, fault, players)]
            played, better = _option(voice, fault.played, players), _option(voice, fault.better, players)
            text = " ".join(part for part in parts if part)
            found.append(wire.Mistake(studied.number, trick, played, better, fault.cost, text))
    return found


def _worst_first(mistakes: list[wire.Mistake]) -> list[wire.Mistake]:
    return sorted(mistakes, key=lambda mistake: -mistake.cost)


def _tricks(voice: Voice, study: Study, studied: StudiedRound, verdicts: Sequence[Verdict]) -> list[wire.ShownTrick]:
    played, by_trick = studied.played, {verdict.trick: verdict for verdict in verdicts}
    hands: list[list[Card]] = [list(hand) for hand in studied.dealt.dealt]
    taken, shown = [0] * played.players, []
    for number, trick in enumerate(played.tricks, 1):
        held = zip(study.names, hands, strict=True)
        hands_text = [voice("review-hand", name=name, cards=hand_in_words(voice, hand)) for name, hand in held]
        for seat, card in trick.plays:
            hands[seat].remove(card)
        taken[trick.winner] += trick.points
        plays = [wire.ShownPlay(seat, str(card), played.terms.card_points[card.index]) for seat, card in trick.plays]
        remark = words.remark(voice, by_trick.get(number), dict(trick.plays)[study.seat], played.players)
        text = _trick_text(voice, study.names, number, trick)
        if number == len(played.tricks):
            taken, text = list(studied.score.scores), _with_slam(voice, text, study.names, studied.score)
        shown.append(wire.ShownTrick(number, plays, trick.winner, trick.points, list(taken), text, hands_text, remark))
    return shown


def _trick_text(voice: Voice, names: Sequence[str], number: int, trick: Trick) -> str:
    cards = voice.series(
        voice("played-card", name=names[seat], card=card_name(voice, card)) for seat, card in trick.plays
    )
    points = words.points(voice, trick.points)
    return voice("review-trick", number=number, cards=cards, name=names[trick.winner], points=points)


def _family(voice: Voice, loss: Loss) -> wire.FamilyLoss:
    name, points = voice(f"family-{loss.family}"), words.points(voice, loss.points)
    text = voice("review-family", family=name, points=points, count=loss.mistakes, rounds=loss.rounds)
    return wire.FamilyLoss(loss.family, name, loss.rounds, loss.mistakes, loss.points, text)
