"""Domino in words: its moves, its rows, and who is close to going out."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from barbu.narration.contract_rules import signed
from barbu.narration.errors import sentence
from barbu.narration.names import card_name, suit_name, the_card
from barbu.narration.parsing import words_for
from barbu.narration.phases import tricks
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.lines import Kind, Line
from barbu.protocol.view import Board, Prompt, PromptOption, Row
from barbu.rules import Card, DominoView, GameView, Hand, Rank, Suit, Word
from barbu.rules.phases.domino import Turn
from barbu.table.events import Acted


def opened(scene: Scene, game: GameView) -> list[Line]:
    return _passed_over(scene, _domino(game))


def acted(scene: Scene, game: GameView, event: Acted) -> list[Line]:
    domino, seat = _domino(game), event.seat
    if event.action == Word.PASS:
        lines = [Line(Kind.CALL, " ".join([*scene.moved_for(seat, event.by), scene.about_seat("stops", seat)]), seat)]
    else:
        lines = [tricks.card_line(scene, event)]
    if not domino.held[seat]:
        points = domino.scores[seat]
        text = scene.about_seat("goes-out", seat, place=len(domino.out), points=signed(points))
        lines.append(Line(Kind.OUT, text, seat, points=points))
    return lines + _passed_over(scene, domino)


whose_turn = tricks.whose_turn


def your_turn(scene: Scene, game: GameView) -> str:
    return scene.voice("turn-again-you" if _domino(game).may_stop else "turn-play-you")


def prompt(scene: Scene, game: GameView) -> Prompt | None:
    if not _domino(game).may_stop:
        return None
    voice = scene.voice
    stop = PromptOption(
        voice("call-pass"), Word.PASS, description=voice("call-stop-about"), words=tuple(words_for(voice, "call-pass"))
    )
    return Prompt(voice("prompt-again"), voice("prompt-calls"), (stop,))


def row(voice: Voice, suit: Suit, cards: Hand) -> str:
    """``Hearts: 6 to jack``."""
    ranks = [voice(f"rank-{card.rank}") for card in cards] or [""]
    key = "row-span" if len(cards) > 1 else "row-one" if cards else "row-closed"
    return sentence(voice(key, suit=suit_name(voice, suit), low=ranks[0], high=ranks[-1]))


def fitting(voice: Voice, domino: DominoView) -> str:
    """The answer to F."""
    return voice("domino-fits", cards=", ".join(card_name(voice, card) for card in sorted(domino.playable)))


def race(scene: Scene, domino: DominoView) -> str:
    """The answer to W: who is out, and how many cards the others hold, the fewest first."""
    voice, holding = scene.voice, sorted((count, seat) for seat, count in enumerate(domino.held) if count)
    sentences = (
        [voice("domino-out", names=voice.listing(scene.names[seat] for seat in domino.out))] if domino.out else []
    )
    return " ".join(
        [*sentences, voice("domino-held", counts=scene.figures(domino.held, [seat for _, seat in holding]))]
    )


def latest(scene: Scene, domino: DominoView) -> str:
    """The answer to L: once round the table."""
    voice, turns = scene.voice, domino.turns[-domino.players :]
    return voice("domino-latest", cards=turns_in_words(voice, scene.names, turns)) if turns else voice("table-empty")


def turns_in_words(voice: Voice, names: Sequence[str], turns: Iterable[Turn]) -> str:
    return voice.series(
        voice(
            "played-card",
            name=names[seat],
            card=card_name(voice, move) if isinstance(move, Card) else voice("domino-no-card"),
        )
        for seat, move in turns
    )


def board(voice: Voice, domino: DominoView) -> Board:
    rows = tuple(
        Row(
            suit,
            tuple(map(str, cards)),
            tuple(str(card) for card in sorted(domino.playable) if card.suit is suit),
            row(voice, suit, cards),
        )
        for suit, cards in domino.rows.items()
    )
    ranks = "".join(rank for rank in Rank if any(card.rank is rank for card in domino.terms.deck))
    return Board(rows, ranks, domino.held, domino.out, str(domino.laid[-1]) if domino.laid else None)


def distance(voice: Voice, domino: DominoView, card: Card) -> str:
    """The answer to D on a card: how far it is from being laid."""
    opener = Card(domino.start, card.suit)
    low, high = sorted((opener, card))
    before = [
        each for each in domino.terms.deck if low <= each <= high and each is not card and each not in domino.laid
    ]
    if not before:
        return sentence(voice("domino-card-fits", card=card_name(voice, card)))
    nearest = the_card(voice, before[0] if card > opener else before[-1])
    return sentence(voice("domino-card-waits", card=card_name(voice, card), count=len(before), next=nearest))


def _domino(game: GameView) -> DominoView:
    assert game.domino is not None
    return game.domino


def _passed_over(scene: Scene, domino: DominoView) -> list[Line]:
    seats = [seat for seat, _ in takewhile(lambda turn: turn.move is None, reversed(domino.turns))]
    return [Line(Kind.SKIP, scene.about_seat("cannot-play", seat), seat) for seat in reversed(seats)]
