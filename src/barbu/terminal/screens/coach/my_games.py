"""Finished games: wins, averages against par, and a way to each game's review and files."""

from barbu.protocol.coach import FinishedGame
from barbu.protocol.replies import MyGames
from barbu.protocol.requests import GetMyGames
from barbu.terminal.screens.coach import review
from barbu.terminal.screens.coach.practice import Stay
from barbu.terminal.screens.coach.reviewer import Source
from barbu.terminal.widgets import display
from barbu.terminal.widgets.dialogue import Dialogue
from barbu.terminal.widgets.menus import Entry, pick
from barbu.terminal.widgets.saving import FORMATS, save


async def browse(dialogue: Dialogue, stay: Stay) -> None:
    console, voice = dialogue.console, dialogue.voice
    mine = await dialogue.session.fetch(GetMyGames(), MyGames)
    games, chosen = mine.games, None
    console.screen.say(mine.text)
    while games:
        entries: list[Entry[FinishedGame | str]] = [
            Entry(game, display.dated(voice, game.finished, game.text)) for game in games
        ]
        others = ["older"] * (len(games) < mine.played) + ["averages", "back"]
        entries += [Entry(name, voice(f"term-games-{name}"), words=[name]) for name in others]
        entry = await pick(console, voice("term-do-my-games"), entries, chosen)
        if not entry or entry.value == "back":
            return
        chosen = entry.value
        with dialogue.saying_refusals():
            if isinstance(chosen, FinishedGame):
                await _offer(dialogue, stay, chosen)
            elif chosen == "older":
                older = (await dialogue.session.fetch(GetMyGames(len(games)), MyGames)).games
                games, chosen = games + older, next(iter(older), None)
            else:
                for contract in mine.contracts:
                    console.screen.say(contract.text)


async def _offer(dialogue: Dialogue, stay: Stay, game: FinishedGame) -> None:
    voice = dialogue.voice
    entries: list[Entry[str]] = [
        Entry("review", voice("term-do-review-game"), words=["review"]),
        *(Entry[str](kind, voice(f"term-do-save-{kind}"), words=[kind]) for kind in FORMATS),
        Entry("back", voice("term-games-back"), words=["back"]),
    ]
    entry = await pick(dialogue.console, game.text, entries)
    if entry and entry.value == "review":
        await review.browse(dialogue, stay, Source(game.code, game.game))
    for kind in FORMATS:
        if entry and entry.value == kind:
            await save(dialogue, game.code, game.game, kind)
