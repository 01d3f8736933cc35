"""The coach at the table: a hint, a review, the guide, and past games."""

from collections.abc import Awaitable, Callable

from barbu.protocol.commands import Hint
from barbu.protocol.replies import Advice
from barbu.rules import Card, Suit
from barbu.terminal.io.screen import GREEN
from barbu.terminal.screens.coach import my_games, practice, review
from barbu.terminal.screens.coach.reviewer import Source
from barbu.terminal.screens.table.actions.action import Run, real
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.widgets.dialogue import Dialogue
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
        focus.choice = next((n for n, each in enumerate(turn.choices) if each.contract == pick.contract), focus.choice)
        focus.trump = Suit.parse(pick.trump) if pick.trump else None
    if client.console.keyboard:
        client.show_focus()


def _aside(visit: Callable[[TableClient, str], Awaitable[object]]) -> Run:
    async def run(client: TableClient, text: str) -> None:
        async with client.elsewhere():
            await visit(client, text)

    return run


async def _review_round(client: TableClient, text: str) -> None:
    await review.browse(client, _source(client), round_wanted=text or str(len(client.mirror.sheet)))


async def _review_game(client: TableClient, _: str) -> None:
    await review.browse(client, _source(client))


def _source(client: TableClient) -> Source:
    if not client.mirror.sheet:
        raise client.refusal("term-no-sheet")
    if client.practice and not client.finished:
        raise client.refusal("term-practice-unfinished")
    return Source(client.mirror.table.code, client.mirror.table.game)


def _plain(visit: Callable[[Dialogue], Awaitable[None]]) -> Run:
    return _aside(lambda client, _: visit(client))


async def _once_more(client: TableClient, _: str) -> None:
    if not client.practice:
        raise client.refusal("term-not-practice")
    client.once_more = True
    client.leave()


def _may_review(client: TableClient) -> bool:
    # A practice table holds the earlier rounds of the game that it came from.
    has_round = client.finished if client.practice else bool(client.mirror.sheet)
    return has_round and client.mirror.you.seat is not None


ACTIONS: tuple[Action[TableClient], ...] = (
    Action("hint", _hint, ("h",), lambda client: bool(client.mirror.hand)),
    Action("review", _aside(_review_round), ("v",), _may_review, "round"),
    Action("review-game", _aside(_review_game), ("g",), lambda client: _may_review(client) and not client.practice),
    Action("once-more", _once_more, ("n",), lambda client: client.practice and client.finished),
    Action("my-games", _plain(my_games.browse), (), real),
    Action("guide", _plain(practice.guide), (), real),
)
