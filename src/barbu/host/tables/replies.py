"""The bots' moves in a match. Each is thought of once and stored, so that every entrant meets the same.

The bots play for points, since the totals of whoever reached a position first must not decide it for the others.
"""

from barbu.contests.matches import DAILY_RIVAL, SEAT, Attempt, position_of
from barbu.host.runtime import Runtime
from barbu.rules import Action, Game
from barbu.store.contests import matches
from barbu.store.contests.matches import Match


async def stored_move(runtime: Runtime, match: str, level: str, game: Game) -> Action:
    if len(legal := game.legal_actions) == 1:
        return legal[0]
    position = position_of(game)
    if (stored := await runtime.store.read(matches.reply, match, position)) is None:
        action = await full_move(runtime, level, game, for_place=False)
        stored = await runtime.store.write(matches.keep_reply, match, position, str(action))
    return game.parse(stored)


async def full_move(runtime: Runtime, level: str, game: Game, *, for_place: bool = True) -> Action:
    """A bot with a seed keeps its whole budget, however busy the server is."""
    return await runtime.bot_pool.move(level, game.view(game.turn), runtime.rng.getrandbits(32), for_place=for_place)


async def play_rival(runtime: Runtime, match: Match) -> None:
    """Has the daily deal's rival play from the entrants' seat, unless that is stored already."""
    if await runtime.store.read(matches.rival, match.id):
        return
    game, moves = Game.from_sheet(match.setup.blank), list[list[str]]()
    while not game.is_over:
        if game.turn is None:
            moves.append([])
            game = game.with_deal((await runtime.store.read(matches.deal, match.id, len(moves))).parsed())
            continue
        is_own = game.turn == SEAT
        action = await (
            full_move(runtime, DAILY_RIVAL, game, for_place=False)
            if is_own
            else stored_move(runtime, match.id, match.setup.level, game)
        )
        moves[-1].append(str(action))
        game = game.apply(action)
    attempt = Attempt(tuple(map(tuple, moves)), tuple(result.scores[SEAT] for result in game.results))
    await runtime.store.write(matches.keep_rival, match.id, attempt)
