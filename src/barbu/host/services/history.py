"""A person's past games: their list, their records and their score sheets."""

import asyncio

from barbu.coach.my_games import my_games
from barbu.host.client import ReplyTo
from barbu.host.community.matches import readable_game
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.links import normalized
from barbu.narration.sheet_file import csv_sheet
from barbu.protocol import requests as req
from barbu.protocol.replies import File, GameRecord, MyGames
from barbu.records import record_document, write_record
from barbu.store.results import players_of, results_of

router = Router[Session]()

_GAMES_IN_A_PAGE = 50


@router.on(req.GetMyGames)
async def get_my_games(session: Session, reply_to: ReplyTo, request: req.GetMyGames) -> MyGames:
    session.meter_game_read()
    store, client = session.host.store, reply_to.client
    results = await store.read(results_of, client.player)
    listed = results[request.skip : request.skip + _GAMES_IN_A_PAGE]
    names = await store.read(players_of, listed)
    return await asyncio.to_thread(my_games, client.voice, results, zip(listed, names, strict=True))


@router.on(req.GetRecord)
async def get_record(session: Session, reply_to: ReplyTo, request: req.GetRecord) -> GameRecord:
    own = await session.host.store.read(readable_game, reply_to.client.player, normalized(request.code), request.game)
    return GameRecord(record_document(own.game))


@router.on(req.Download)
async def download(session: Session, reply_to: ReplyTo, request: req.Download) -> File:
    session.meter_game_read()
    client = reply_to.client
    game = (await session.host.store.read(readable_game, client.player, normalized(request.code), request.game)).game
    text = write_record(game) if request.format == "json" else csv_sheet(client.voice, game.sheet, game.names)
    return File(f"barbu-{game.id}.{request.format}", text)
