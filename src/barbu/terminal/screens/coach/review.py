"""Walking through a review, trick by trick, and playing a deal of it again."""

from collections.abc import Awaitable, Callable

from barbu.protocol.replies import RoundReview
from barbu.protocol.requests import PlayAgain
from barbu.rules.errors import excerpt
from barbu.terminal.screens.coach import findings
from barbu.terminal.screens.coach.practice import Stay, practise
from barbu.terminal.screens.coach.reviewer import Reviewer, Source
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.widgets.dialogue import Dialogue
from barbu.terminal.widgets.keymap import Action, Keymap
from barbu.terminal.widgets.menus import Entry
from barbu.terminal.widgets.saving import FORMATS, Format, save

Run = Callable[[Reviewer, str], Awaitable[None]]


async def browse(
    outer: Dialogue, stay: Stay, source: Source, *, seat: int | None = None, round_wanted: str = ""
) -> None:
    """Begins with that round, or else with the whole game's summary. Returns when the player closes the review."""
    reviewer = Reviewer.within(outer, source=source, stay=stay, seat=seat)
    await reviewer.open()
    if round_wanted:
        await _go_to_round(reviewer, round_wanted)
    else:
        outer.console.screen.say(reviewer.outline.text)
        with reviewer.saying_refusals():
            await reviewer.show_game()
    outer.console.guide("term-review")
    while not reviewer.closed:
        await IN_REVIEW.take_one(reviewer)


async def _current(reviewer: Reviewer) -> RoundReview:
    return reviewer.round or await reviewer.show_round(reviewer.outline.rounds[0].number)


def _show_trick(reviewer: Reviewer, review: RoundReview, number: int) -> None:
    reviewer.trick = number
    if number:
        findings.show_trick(reviewer.console.screen, review, number, reviewer.outline.names)
    else:
        findings.show_round(reviewer.console.screen, review)


def _stepping(to: Callable[[int, int], int]) -> Run:
    """``to`` is given the present trick and the last."""

    async def run(reviewer: Reviewer, _: str) -> None:
        if not (review := reviewer.round):
            await _current(reviewer)
        elif (number := to(reviewer.trick, len(review.tricks))) > len(review.tricks):
            await _turning(1)(reviewer, "")
        else:
            _show_trick(reviewer, review, max(number, 0))

    return run


def _turning(by: int) -> Run:
    async def run(reviewer: Reviewer, _: str) -> None:
        numbers = [heading.number for heading in reviewer.outline.rounds]
        wanted = reviewer.round.number + by if reviewer.round else numbers[0 if by > 0 else -1]
        if wanted not in numbers:
            raise reviewer.refusal("term-review-end" if by > 0 else "term-review-start")
        await reviewer.show_round(wanted)

    return run


async def _go_to_round(reviewer: Reviewer, text: str) -> None:
    entries = [Entry(each.number, each.text, words=[str(each.number), each.name]) for each in reviewer.outline.rounds]
    here = reviewer.round.number if reviewer.round else None
    await reviewer.show_round(await reviewer.choose("go-to-round", entries, text, default=here))


async def _go_to_trick(reviewer: Reviewer, text: str) -> None:
    review = await _current(reviewer)
    _show_trick(reviewer, review, _trick_named(reviewer, review, text))


def _trick_named(reviewer: Reviewer, review: RoundReview, text: str) -> int:
    if text and text not in map(str, range(len(review.tricks) + 1)):
        raise reviewer.refusal("term-no-such-trick", text=excerpt(text), count=len(review.tricks))
    return int(text) if text else reviewer.trick


async def _next_mistake(reviewer: Reviewer, _: str) -> None:
    """In the order of play, going round to the first again."""
    review = await _current(reviewer)
    tricks = sorted(mistake.trick for mistake in review.mistakes)
    if tricks:
        _show_trick(reviewer, review, next((trick for trick in tricks if trick > reviewer.trick), tricks[0]))
    else:
        reviewer.console.screen.say(review.verdict)


async def _hands(reviewer: Reviewer, _: str) -> None:
    findings.show_hands(reviewer.console.screen, await _current(reviewer), reviewer.trick, reviewer.outline.names)


async def _points(reviewer: Reviewer, _: str) -> None:
    review, names = await _current(reviewer), reviewer.outline.names
    taken = review.tricks[reviewer.trick - 1].taken if reviewer.trick else [0] * len(names)
    scores = ", ".join(f"{name} {points}" for name, points in zip(names, taken, strict=True))
    reviewer.console.tell("term-points-so-far", scores=scores)


async def _verdict(reviewer: Reviewer, _: str) -> None:
    findings.show_round(reviewer.console.screen, await _current(reviewer))


async def _summary(reviewer: Reviewer, _: str) -> None:
    await reviewer.show_game()


async def _other_seat(reviewer: Reviewer, text: str) -> None:
    entries = [Entry(seat, name) for seat, name in enumerate(reviewer.outline.names)]
    reviewer.seat = await reviewer.choose("other-seat", entries, text, default=reviewer.outline.seat)
    shown, reviewer.round = reviewer.round, None
    await reviewer.open()
    reviewer.console.screen.say(reviewer.outline.text)
    await (reviewer.show_round(shown.number) if shown else reviewer.show_game())


async def _replay(reviewer: Reviewer, text: str) -> None:
    review = await _current(reviewer)
    request = PlayAgain(review.number, _trick_named(reviewer, review, text), reviewer.bot_level, reviewer.pace)

    async def enter(client: TableClient) -> None:
        # A review of the practice deal may have taken this one's place.
        await reviewer.open()
        await client.enter(request)

    await practise(reviewer, reviewer.stay, enter)
    if reviewer.before_leaving:
        # The review ends here, since others may be waiting for this player at the table.
        reviewer.closed = True
    else:
        await reviewer.open()
        reviewer.console.tell("term-back-in-review")
        _show_trick(reviewer, review, reviewer.trick)


def _saving(kind: Format) -> Action[Reviewer]:
    async def run(reviewer: Reviewer, text: str) -> None:
        if not reviewer.source.code:
            raise reviewer.refusal("term-is-a-file")
        await save(reviewer, reviewer.source.code, reviewer.source.game, kind, text)

    return Action(f"save-{kind}", run, (), lambda reviewer: bool(reviewer.source.code), "file")


async def _close(reviewer: Reviewer, _: str) -> None:
    reviewer.closed = True
    reviewer.console.tell("term-review-closed")


async def _idle_key(reviewer: Reviewer, _: str) -> None:
    reviewer.console.guide("term-review")


async def _other_line(reviewer: Reviewer, line: str) -> None:
    if line:
        raise reviewer.refusal("term-not-in-review", text=excerpt(line))
    await IN_REVIEW.press(reviewer, "enter")


IN_REVIEW: Keymap[Reviewer] = Keymap(
    (
        Action("next-trick", _stepping(lambda here, _: here + 1), ("down", "right", "enter"), in_menu=False),
        Action("previous-trick", _stepping(lambda here, _: here - 1), ("up", "left"), in_menu=False),
        Action("the-deal", _stepping(lambda *_: 0), ("home",), in_menu=False),
        Action("final-trick", _stepping(lambda _, last: last), ("end",), in_menu=False),
        Action("go-to-trick", _go_to_trick, ("c", " "), argument="number", in_menu=False),
        Action("next-round", _turning(1), ("pagedown", "shift+right"), in_menu=False),
        Action("previous-round", _turning(-1), ("pageup", "shift+left"), in_menu=False),
        Action("go-to-round", _go_to_round, ("k",), argument="number"),
        Action("next-mistake", _next_mistake, ("n",)),
        Action("hands", _hands, ("m",)),
        Action("points", _points, ("s",)),
        Action("verdict", _verdict, ("r",)),
        Action("summary", _summary, ("g",)),
        Action("other-seat", _other_seat, ("p",), argument="name"),
        Action("replay", _replay, ("a",), argument="trick"),
        *map(_saving, FORMATS),
        Action("close", _close, ("escape", "q")),
    ),
    idle_key=_idle_key,
    other_line=_other_line,
)
