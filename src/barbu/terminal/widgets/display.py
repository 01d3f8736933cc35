"""The table for the eye: coloured suits, a hand on one line, and scores in columns. Each returns painted text."""

import math
from collections.abc import Sequence
from datetime import datetime
from itertools import groupby

from barbu.narration.voice import Voice
from barbu.protocol.lines import Kind, Line
from barbu.protocol.view import Board, Row
from barbu.rules import Card, Suit
from barbu.terminal.connection.mirror import Mirror
from barbu.terminal.io.screen import BLUE, BOLD, CYAN, DIM, GREEN, INVERSE, MAGENTA, RED, YELLOW, Screen, width

_SYMBOLS = dict(zip(Suit, "♣♦♥♠", strict=True))
# Four colours, and none for spades, since the terminal may be light or dark.
_COLOURS = {Suit.CLUBS: GREEN, Suit.DIAMONDS: BLUE, Suit.HEARTS: RED, Suit.SPADES: ""}
_BARS = "▁▂▃▄▅▆▇█"
_CHART_COLUMNS = 40
_STYLES: dict[str, str] = {
    Kind.CONTRACT: BOLD,
    Kind.TURN: BOLD,
    Kind.END: BOLD,
    Kind.TRICK: CYAN,
    Kind.OUT: CYAN,
    Kind.CHAT: MAGENTA,
    Kind.REACTION: MAGENTA,
    Kind.WARNING: YELLOW,
    Kind.GUIDE: GREEN,
    Kind.PEOPLE: CYAN,
    Kind.INVITATION: BOLD,
}


def news(screen: Screen, line: Line) -> str:
    if line.kind == Kind.CARD and line.card:
        return screen.indent + about_card(screen, line.text, Card.parse(line.card))
    if line.kind == Kind.SKIP:
        return screen.indent + screen.paint(line.text, DIM)
    if line.private:
        return screen.paint("@ " * screen.symbols + line.text, BOLD, MAGENTA)
    return screen.paint(line.text, _STYLES.get(line.kind, ""))


def about_card(screen: Screen, text: str, card: Card) -> str:
    return screen.paint(text, _COLOURS[card.suit])


def hand(screen: Screen, cards: Sequence[Card], legal: Sequence[str] = (), focus: Card | None = None) -> str:
    """``♣ 2 9 K  ♥ [4] 10``, with the cards that cannot be played dimmed."""

    def rank(card: Card) -> str:
        text = card.rank.replace("T", "10")
        style = DIM if legal and str(card) not in legal else _COLOURS[card.suit]
        return screen.paint(f"[{text}]", INVERSE, style) if card is focus else screen.paint(text, style)

    return "  ".join(
        " ".join([screen.paint(_SYMBOLS[suit], _COLOURS[suit]), *map(rank, held)])
        for suit, held in groupby(cards, lambda card: card.suit)
    )


def board(screen: Screen, laid: Board, legal: Sequence[str] = ()) -> list[str]:
    """A row for each suit. A card that fits is a ``+``, or its rank in brackets if the player may lay it now."""

    def cell(row: Row, rank: str) -> str:
        card, text, colour = rank + row.suit, rank.replace("T", "10"), _COLOURS[Suit(row.suit)]
        if card in row.cards:
            return screen.paint(f"{text:^4}", colour)
        return (
            screen.paint(f"{f'[{text}]':^4}", BOLD)
            if card in legal
            else screen.paint(" +  " if card in row.fits else " ·  ", DIM)
        )

    symbols = (screen.paint(_SYMBOLS[suit], _COLOURS[suit]) for suit in Suit)
    cells = ("".join(cell(row, rank) for rank in laid.ranks) for row in laid.rows)
    return [f"  {symbol} {row}" for symbol, row in zip(symbols, cells, strict=True)]


def scores(screen: Screen, voice: Voice, mirror: Mirror) -> list[str]:
    """From first place down, with the points of the round that is in play or has just ended."""
    tally, seats = mirror.tally, mirror.table.seats
    assert tally is not None
    over = mirror.turn.phase in ("between", "finished") and mirror.sheet
    points = mirror.sheet[-1].scores if over else tally.taken
    order = sorted(range(len(seats)), key=tally.places.__getitem__)
    rows = [[f"{tally.places[seat]}. {seats[seat].name}", str(points[seat]), str(tally.totals[seat])] for seat in order]
    header, *lines = columns([["", voice("term-column-round"), voice("term-column-total")], *rows])
    mine = [BOLD if seat == mirror.you.seat else "" for seat in order]
    return [screen.paint(header, DIM), *map(screen.paint, lines, mine)]


def sheet(screen: Screen, voice: Voice, mirror: Mirror) -> list[str]:
    """The contracts come last, where a long name cannot push the scores off the screen."""
    rows = [[f"{row.number}.", *map(str, row.scores)] for row in mirror.sheet]
    names = ["", *(seat.name for seat in mirror.table.seats)]
    header, *lines, total = columns([names, *rows, [voice("term-column-total"), *map(str, mirror.sheet[-1].totals)]])
    named = []
    for line, row in zip(lines, mirror.sheet, strict=True):
        named += [screen.paint(f"{line}  {row.name}"), *(screen.paint(f"       {step}", DIM) for step in row.working)]
    return [screen.paint(header, DIM), *named, screen.paint(total, BOLD)]


def chart(screen: Screen, voice: Voice, mirror: Mirror) -> list[str]:
    """Each seat's total after each round, as bars on one scale, with the winner first."""
    assert mirror.tally is not None
    places = mirror.tally.places
    order = sorted(range(len(places)), key=places.__getitem__)
    lines = bars([(mirror.table.seats[seat].name, [row.totals[seat] for row in mirror.sheet]) for seat in order])
    return [
        screen.paint(voice("term-chart-highest" if mirror.table.rules.highest_wins else "term-chart"), DIM),
        *map(screen.paint, lines, [GREEN if places[seat] == 1 else "" for seat in order]),
    ]


def bars(series: Sequence[tuple[str, Sequence[float]]]) -> list[str]:
    """Each name, its values as bars on one scale, and its last value."""
    # Counted back from the last value, which must always be shown.
    shown = [values[:: -math.ceil(len(values) / _CHART_COLUMNS)][::-1] for _, values in series]
    low = min(map(min, shown))
    span = max(map(max, shown)) - low or 1
    drawn = ("".join(_BARS[round((each - low) / span * (len(_BARS) - 1))] for each in values) for values in shown)
    return columns([[name, line, str(values[-1])] for (name, values), line in zip(series, drawn, strict=True)])


def dated(voice: Voice, seconds: float, text: str, key: str = "term-dated") -> str:
    """With the local date and time, by which a player tells one game from another."""
    when = datetime.fromtimestamp(seconds)
    return voice(key, text=text.removesuffix("."), day=when.date(), time=f"{when:%H:%M}")


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """The first column to the left, and the others to the right."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def aligned(row: Sequence[str]) -> str:
        gaps = [" " * (most - width(cell)) for most, cell in zip(widths, row, strict=True)]
        return "  ".join(["", row[0] + gaps[0], *(gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))])

    return [aligned(row) for row in rows]
