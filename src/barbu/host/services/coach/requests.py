"""The requests for hints, reviews and practice tables."""

import asyncio

from barbu.bots import levels
from barbu.coach import lessons, practice, replies
from barbu.coach.study import Study
from barbu.host.bot_pool import Thought
from barbu.host.client import Client, ReplyTo
from barbu.host.community.matches import readable_game
from barbu.host.services.coach.state import CoachState
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.links import normalized
from barbu.protocol import commands as cmd
from barbu.protocol import requests as req
from barbu.protocol.options import OptionChanges, Options
from barbu.protocol.replies import Done, Review, ServerMessage
from barbu.table import events as ev
from barbu.table.context import TableError
from barbu.table.options import changed
from barbu.table.policy import TablePolicy

router = Router[Session]()

_LESSON_LEVEL = "casual"


@router.on(cmd.Hint, at_table=True)
async def hint(session: Session, reply_to: ReplyTo, request: cmd.Hint) -> None:
    client, coach = reply_to.client, session.state(CoachState)
    table = session.location.table(client)
    session.host.bot_pool.lines[Thought.HINT].check_room()
    # The table decides whether a hint is allowed, and notes that it was given; the answer comes from here.
    await table.submit(ReplyTo(client, None), request)
    seen, _, names, _ = table.scene(client)
    if seen.step != request.step or (view := seen.game) is None:
        raise TableError("stale-move")

    async def advice() -> ServerMessage:
        return replies.advice(client.voice, names, await coach.work.hint(view), request.step)

    coach.answer_later(reply_to, advice)


@router.on(req.SendRecord)
async def send_record(session: Session, _: ReplyTo, piece: req.SendRecord) -> Done:
    session.state(CoachState).receive(piece)
    return Done()


@router.on(req.OpenReview)
async def open_review(session: Session, reply_to: ReplyTo, request: req.OpenReview) -> Review:
    session.meter_game_read()
    client, coach = reply_to.client, session.state(CoachState)
    coach.close_review()
    study = await (_study_file if request.code is None else _study_own)(session, client, request)
    coach.open_review(study)
    return replies.outline(client.voice, study)


@router.on(req.ReviewRound)
async def review_round(session: Session, reply_to: ReplyTo, request: req.ReviewRound) -> None:
    client, coach = reply_to.client, session.state(CoachState)
    study = coach.study

    def tell(done: int, place: int | None) -> None:
        if place:
            client.tell(replies.progress(client.voice, done, 1, place))

    async def review() -> ServerMessage:
        (verdicts,) = await coach.work.verdicts(study, [study.round(request.round)], Thought.ROUND_REVIEW, tell)
        return replies.round_review(client.voice, study, request.round, verdicts)

    coach.answer_later(reply_to, review, is_review=True)


@router.on(req.ReviewGame)
async def review_game(session: Session, reply_to: ReplyTo, _: req.ReviewGame) -> None:
    client, coach = reply_to.client, session.state(CoachState)
    study = coach.study

    def tell(done: int, place: int | None) -> None:
        client.tell(replies.progress(client.voice, done, len(study.rounds), place))

    async def review() -> ServerMessage:
        verdicts = await coach.work.verdicts(study, study.rounds, Thought.GAME_REVIEW, tell)
        return replies.game_review(client.voice, study, verdicts)

    coach.answer_later(reply_to, review, is_review=True)


@router.on(req.CancelReview)
async def cancel_review(session: Session, reply_to: ReplyTo, _: req.CancelReview) -> Done:
    session.state(CoachState).cancel_review()
    return Done()


@router.on(req.PlayAgain)
async def play_again(session: Session, reply_to: ReplyTo, request: req.PlayAgain) -> None:
    exercise = practice.again(session.state(CoachState).study, request.round, request.trick)
    await _practise(session, reply_to, exercise, request.level or session.host.config.level, request.pace)


@router.on(req.StartLesson)
async def start_lesson(session: Session, reply_to: ReplyTo, request: req.StartLesson) -> None:
    await _practise(session, reply_to, lessons.lesson(request.lesson), _LESSON_LEVEL, request.pace, request.lesson)


async def _study_own(session: Session, client: Client, request: req.OpenReview) -> Study:
    """In the player's own seat, only the moves that they made themselves are judged."""
    game, own_seat, ids = await session.host.store.read(
        readable_game, client.player, normalized(request.code or ""), request.game
    )
    seat = own_seat if request.seat is None else request.seat
    return await session.state(CoachState).work.study(game, seat, ids if seat == own_seat else None)


async def _study_file(session: Session, client: Client, request: req.OpenReview) -> Study:
    coach = session.state(CoachState)
    game, seat = await coach.sent_game(), request.seat
    if seat is None:
        names, own = [name.casefold() for name in game.names], client.name.casefold()
        seat = names.index(own) if own in names else 0
    return await coach.work.study(game, seat)


async def _practise(
    session: Session,
    reply_to: ReplyTo,
    exercise: practice.Exercise,
    level: str,
    pace: float | None,
    lesson: int | None = None,
) -> None:
    config, game = session.host.config, exercise.dealt
    contracts = len(game.lists[0]) if game.rules.has_modes else Options().contracts
    options = Options(contracts=contracts, slam=game.slam, pace=config.options.pace)
    if pace is not None:
        options = changed(options, OptionChanges(pace=pace))
    opened = ev.Opened(reply_to.client.player, options, TablePolicy.practice(config.seed, lesson))
    events = await asyncio.to_thread(practice.table_events, opened, exercise, level, config.levels)
    await session.location.open(reply_to, events, recap=True)
    levels.prepare()
