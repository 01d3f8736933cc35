"""Builds the coach's replies, in one person's language."""

from collections.abc import Sequence

from barbu.bots.levels import is_accelerated
from barbu.coach import words
from barbu.coach.hints import Hint, Valued
from barbu.coach.review import Grade, Loss, Verdict, losses, points_lost
from barbu.coach.steps import hands_in_words, shown_steps, with_slam
from barbu.coach.study import StudiedRound, Study
from barbu.narration.contract_names import choice_name
from barbu.narration.voice import Voice
from barbu.narration.working import figures, working
from barbu.protocol import coach as wire
from barbu.protocol.replies import Advice, GameReview, Progress, Review, RoundReview
from barbu.rules import Card, Choice, GameView, Phase, Schedule

_MOST_MISTAKES = 10


def advice(voice: Voice, names: Sequence[str], hint: Hint, step: int) -> Advice:
    options = [_option(voice, names, hint.view, option) for option in hint.options]
    return Advice(step, options, words.hint_text(voice, names, hint))


def outline(voice: Voice, study: Study) -> Review:
    headings = []
    for studied in study.rounds:
        name, score = _round_name(voice, studied), studied.score.scores[study.seat]
        text = voice("review-heading", number=studied.number, contract=name, points=words.points(voice, score))
        text = with_slam(voice, text, study.names, studied.score)
        headings.append(wire.RoundHeading(studied.number, name, score, text, studied.score.slam))
    text = voice("review-outline", name=study.names[study.seat], count=len(headings))
    text = text if is_accelerated() else f"{text} {voice('review-rough')}"
    return Review(list(study.names), study.seat, headings, text, study.rounds[0].dealt.rules.settings.sign < 0)


def round_review(voice: Voice, study: Study, number: int, verdicts: Sequence[Verdict]) -> RoundReview:
    studied, names = study.round(number), study.names
    name, chooser, hands = _round_name(voice, studied), studied.chooser, studied.dealt.dealt
    key = "sheet-row-due" if studied.ended.rules.settings.schedule is Schedule.FIXED else "sheet-row"
    text = voice(key, number=number, contract=name, name=names[chooser], scores=figures(names, studied.score.scores))
    return RoundReview(
        number=number,
        seat=study.seat,
        chooser=chooser,
        name=name,
        text=with_slam(voice, text, names, studied.score),
        hands=[list(map(str, hand)) for hand in hands],
        tricks=shown_steps(voice, names, studied, verdicts),
        mistakes=_worst_first(_mistakes(voice, names, studied, verdicts, "")),
        lost=points_lost(verdicts),
        verdict=words.verdict_text(voice, verdicts),
        hands_text=hands_in_words(voice, names, hands),
        calls=[*_calls(voice, names, studied), *working(voice, names, chooser, studied.entry)],
        domino=studied.ended.domino is not None,
    )


def progress(voice: Voice, done: int, of: int, place: int | None) -> Progress:
    text = voice("review-waits", place=place) if place else voice("review-progress", done=done, of=of)
    return Progress(done, of, text, place)


def game_review(voice: Voice, study: Study, verdicts: Sequence[Sequence[Verdict]]) -> GameReview:
    everything = [verdict for judged in verdicts for verdict in judged]
    families = [_family(voice, loss) for loss in losses(study, verdicts)]
    mistakes, slams = [], []
    for studied, judged in zip(study.rounds, verdicts, strict=True):
        where = voice("review-at-round", number=studied.number, contract=_round_name(voice, studied))
        mistakes += _mistakes(voice, study.names, studied, judged, where)
        if studied.score.slam is not None:
            slams.append(with_slam(voice, where, study.names, studied.score))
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
    return choice_name(voice, studied.entry.choice, studied.ended.players)


def _calls(voice: Voice, names: Sequence[str], studied: StudiedRound) -> list[str]:
    calls = [
        voice("played-card", name=names[seat], card=words.move_name(voice, names, game.view(None), action))
        for (seat, _), (game, action) in zip(studied.actions, studied.positions(), strict=True)
        if game.phase in (Phase.DOUBLING, Phase.AUCTION)
    ]
    return [voice("review-calls", calls=voice.series(calls))] if calls else []


def _option(voice: Voice, names: Sequence[str], view: GameView, valued: Valued) -> wire.Option:
    action = valued.action
    common = words.move_name(voice, names, view, action), round(valued.points, 1), round(valued.behind, 1), str(action)
    if isinstance(action, Choice):
        return wire.Option(*common, contract=str(action.contract), trump=action.trump)
    return wire.Option(*common, card=str(action) if isinstance(action, Card) else None)


def _mistakes(
    voice: Voice, names: Sequence[str], studied: StudiedRound, verdicts: Sequence[Verdict], where: str
) -> list[wire.Mistake]:
    found, at_step = [], "review-at-turn" if studied.ended.domino else "review-at-trick"
    for trick, _, fault in verdicts:
        if fault:
            parts = [where, trick and voice(at_step, trick=trick), words.fault_text(voice, names, fault)]
            played, better = (_option(voice, names, fault.view, each) for each in (fault.played, fault.better))
            text = " ".join(part for part in parts if part)
            found.append(wire.Mistake(studied.number, trick, played, better, fault.cost, text))
    return found


def _worst_first(mistakes: list[wire.Mistake]) -> list[wire.Mistake]:
    return sorted(mistakes, key=lambda mistake: -mistake.cost)


def _family(voice: Voice, loss: Loss) -> wire.FamilyLoss:
    name, points = voice(f"family-{loss.family}"), words.points(voice, loss.points)
    text = voice("review-family", family=name, points=points, count=loss.mistakes, rounds=loss.rounds)
    return wire.FamilyLoss(loss.family, name, loss.rounds, loss.mistakes, loss.points, text)
