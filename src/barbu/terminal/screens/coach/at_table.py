"""The coach at the table: a hint, a review, the guide, and past games."""

from collections.abc import Awaitable, Callable

from barbu.protocol.commands import Hint
from barbu.protocol.replies import Advice
from barbu.rules import Card
from barbu.terminal.io.screen import GREEN
from barbu.terminal.screens.coach import my_games, practice, review
from barbu.terminal.screens.coach.practice import Stay
from barbu.terminal.screens.coach.reviewer import Source
from barbu.terminal.screens.table.actions.action import Run, both, real
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.widgets.keymap import Action


async def _hint(client: TableClient, _: str) -> None:
    """Puts the cursor on the coach's pick, and plays nothing."""
    advice = await client.session.fetch(Hint(client.mirror.turn.step), Advice)
    turn, focus, pick = client.mirror.turn, client.focus, advice.options[0]
    if advice.step != turn.step:
        return
    client.history.append(advice.text)
    client.console.screen.say(advice.text, GREEN)
    if pick.card:
        focus.card, focus.deliberate = Card.parse(pick.card), True
    else:
        focus.suggest(client.mirror, pick.action)
    if client.console.keyboard:
        client.show_focus()


def _aside(visit: Callable[[TableClient, Stay, str], Awaitable[object]], stay: Stay) -> Run:
    async def run(client: TableClient, text: str) -> None:
        async with client.elsewhere():
            await visit(client, stay, text)

    return run


async def _review_round(client: TableClient, stay: Stay, text: str) -> None:
    await review.browse(client, stay, _source(client), round_wanted=text or str(len(client.mirror.sheet)))


async def _review_game(client: TableClient, stay: Stay, _: str) -> None:
    await review.browse(client, stay, _source(client))


def _source(client: TableClient) -> Source:
    if not client.mirror.sheet:
        raise client.refusal("term-no-sheet")
    if client.practice and not client.finished:
        raise client.refusal("term-practice-unfinished")
    return Source(client.mirror.table.code, client.mirror.table.game)


async def _once_more(client: TableClient, _: str) -> None:
    if not client.practice:
        raise client.refusal("term-not-practice")
    client.once_more = True
    client.leave()


def _may_review(client: TableClient) -> bool:
    # A practice table holds the earlier rounds of the game that it came from.
    has_round = client.finished if client.practice else bool(client.mirror.sheet)
    return has_round and client.mirror.you.seat is not None


def actions(stay: Stay) -> tuple[Action[TableClient], ...]:
    return (
        Action("hint", _hint, ("h",), lambda client: bool(client.mirror.hand)),
        Action("review", _aside(_review_round, stay), ("v",), _may_review, "round"),
        Action("review-game", _aside(_review_game, stay), ("g",), both(_may_review, real)),
        Action("once-more", _once_more, ("n",), lambda client: client.practice and client.finished),
        Action("my-games", _aside(lambda client, stay, _: my_games.browse(client, stay), stay), (), real),
        Action("guide", _aside(lambda client, stay, _: practice.guide(client, stay), stay), (), real),
        Action("lesson", _aside(practice.lesson, stay), (), real, "name"),
    )
