"""Cards and tricks in words. Every move needs these, so each sentence is kept ready but for the names in it."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from barbu.narration.names import card_name, the_card
from barbu.narration.scene import MOVED_FOR, Scene
from barbu.narration.voice import Pieces, Voice
from barbu.protocol.lines import Kind, Line
from barbu.records.played import Mover
from barbu.rules import Card, GameView, Play
from barbu.rules.cards import CARDS
from barbu.table.events import Acted


def opened(scene: Scene, game: GameView) -> list[Line]:
    return []


def acted(scene: Scene, game: GameView, event: Acted) -> list[Line]:
    """The card, and the trick if the card ended one."""
    current, lines = game.round, [card_line(scene, event)]
    assert current is not None
    if not current.trick:
        winner, points = current.tricks[-1].winner, current.terms.sign * current.tricks[-1].points
        text = scene.names[winner].join(_takes(scene.voice, points, winner == game.seat))
        lines.append(Line(Kind.TRICK, text, winner, points=points))
    return lines


def card_line(scene: Scene, event: Acted) -> Line:
    seat, card = event.seat, event.action
    return Line(
        Kind.CARD, scene.names[seat].join(_plays(scene.voice, event.by, card, seat == scene.view.seat)), seat, card
    )


def whose_turn(scene: Scene, seat: int) -> str:
    return scene.names[seat].join(_to_play(scene.voice, seat == scene.view.seat))


def your_turn(scene: Scene, game: GameView) -> str:
    return scene.voice("turn-play-you" if game.round and game.round.trick else "turn-lead-you")


def prompt(scene: Scene, game: GameView) -> None:
    return None


def each_card(voice: Voice, names: Sequence[str], plays: Iterable[Play]) -> list[str]:
    return [names[seat].join(_played(voice, card.index)) for seat, card in plays]


def on_table(voice: Voice, cards: Sequence[str]) -> str:
    return voice.series(cards).join(_on_table(voice)) if cards else voice("table-empty")


def winning(voice: Voice, names: Sequence[str], best: Play, points: int) -> str:
    return names[best.seat].join(_winning(voice, best.card.index, points))


def last_trick(voice: Voice, cards: Sequence[str], winner: str, points: int) -> str:
    return voice("last-trick", cards=voice.series(cards), name=winner, points=points)


@cache
def _plays(voice: Voice, by: Mover, notation: str, own: bool) -> Pieces:
    card = (card_name if voice.short or by is Mover.CLOCK else the_card)(voice, Card.parse(notation))
    return _about(voice, f"{MOVED_FOR.get(by, '')}plays", own, card=card)


@lru_cache(maxsize=4096)
def _takes(voice: Voice, points: int, own: bool) -> Pieces:
    return _about(voice, "takes-points", own, points=points) if points else _about(voice, "takes", own)


@cache
def _to_play(voice: Voice, own: bool) -> Pieces:
    return _about(voice, "turn-play", own)


@cache
def _on_table(voice: Voice) -> Pieces:
    return voice.around("cards", "on-table")


@cache
def _played(voice: Voice, index: int) -> Pieces:
    return voice.around("name", "played-card", card=card_name(voice, CARDS[index]))


@lru_cache(maxsize=8192)
def _winning(voice: Voice, index: int, points: int) -> Pieces:
    return voice.around("name", "winning", card=the_card(voice, CARDS[index]), points=points)


def _about(voice: Voice, key: str, own: bool, **arguments: object) -> Pieces:
    return voice.around("name", f"{key}-you" if own else key, **arguments)
