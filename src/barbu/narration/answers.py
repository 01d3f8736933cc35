"""Answers to the query keys, and the recap."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from barbu.coach import guide
from barbu.narration.errors import sentence
from barbu.narration.names import (
    card_name,
    contract_name,
    contract_points,
    hand_in_words,
    mode_name,
    special_rules,
    suit_name,
)
from barbu.narration.phases import tricks
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.lines import Kind, Line
from barbu.rules import Card, GameView, RoundView, deck
from barbu.rules.lists import ADVISED_SIZE
from barbu.table.state import FEWEST_SEATS, Room, wins


def whose_turn(scene: Scene) -> str:
    view, voice, game = scene.view, scene.voice, scene.view.game
    if game is None:
        return scene.about_person("turn-setup", view.room.master)
    if game.is_over:
        return voice("practice-over") if view.room.practice else verdict(scene, game)
    if view.room.hold:
        return voice("turn-paused")
    if (seat := game.turn) is not None:
        return (
            tricks.whose_card(voice, scene.names, game.round) if game.round else scene.about_seat("turn-choose", seat)
        )
    awaited = [player for player in view.room.active if view.room.seat_of(player) not in view.room.ready]
    if awaited == [view.player]:
        return voice("turn-between-you")
    return voice("turn-between", names=voice.listing(map(scene.name_of, awaited))) if awaited else voice("turn-dealing")


def verdict(scene: Scene, game: GameView) -> str:
    if len(game.winners) == 1:
        return scene.about_seat("wins", game.winners[0])
    return scene.voice("win-shared", names=scene.voice.listing(scene.names[seat] for seat in game.winners))


def card_value(voice: Voice, card: Card, points: int | None) -> str:
    """``points`` is None until there is a contract."""
    if points is None:
        return sentence(voice("card-value-unknown", card=card_name(voice, card)))
    return sentence(voice("card-value", card=card_name(voice, card), points=points))


def totals(scene: Scene, game: GameView) -> str:
    return scene.voice("totals", scores=scene.figures(game.totals, [standing.seat for standing in game.ranking]))


def scores(scene: Scene, game: GameView) -> str:
    if game.round is None or game.turn is None:
        return totals(scene, game)
    taken = scene.voice("taken-this-round", scores=scene.figures(game.round.taken))
    return taken if scene.view.room.practice else f"{totals(scene, game)} {taken}"


def contracts_left(scene: Scene, left: list[list[str]]) -> list[str]:
    """The listener's own, then one sentence for each group of other seats that have the same left."""
    voice, own = scene.voice, scene.view.seat
    groups: dict[str, list[int]] = {}
    for offset in range(len(left)):
        seat = ((own or 0) + offset) % len(left)
        if seat != own:
            groups.setdefault(", ".join(left[seat]) or voice("no-contracts"), []).append(seat)
    others = [
        voice("contracts-left", name=voice.listing(scene.names[seat] for seat in seats), contracts=contracts)
        for contracts, seats in groups.items()
    ]
    if own is None:
        return others
    return [voice("contracts-left-you", contracts=", ".join(left[own]) or voice("no-contracts")), *others]


def fallen_cards(current: RoundView) -> list[tuple[Card, ...]]:
    """For each seat, the cards with points in the tricks that it has taken."""
    points, taken = current.terms.card_points, [list[Card]() for _ in range(current.players)]
    for plays, winner, _ in current.tricks:
        taken[winner] += [card for _, card in plays if points[card.index]]
    return [tuple(sorted(cards)) for cards in taken]


def fallen(scene: Scene, game: GameView, taken: Sequence[tuple[Card, ...]]) -> str:
    voice = scene.voice
    if game.round is None:
        return voice("fallen-no-contract")
    points = game.round.terms.card_points
    if not (valued := sum(1 for card in deck(game.players) if points[card.index])):
        return voice("fallen-no-cards")
    sentences = [
        voice("fallen-to", name=name, cards=_cards_in_words(voice, cards))
        for name, cards in zip(scene.names, taken, strict=True)
        if cards
    ]
    if not sentences:
        return voice("fallen-none")
    return " ".join([*sentences, voice("fallen-out", count=valued - sum(map(len, taken)))])


@lru_cache(maxsize=4096)
def _cards_in_words(voice: Voice, cards: tuple[Card, ...]) -> str:
    """``3, 9 and king of hearts; queen of spades``."""
    return voice.series(
        voice("card", rank=voice.listing(voice(f"rank-{card.rank}") for card in alike), suit=suit_name(voice, suit))
        for suit, alike in groupby(cards, lambda card: card.suit)
    )


def series(scene: Scene) -> str | None:
    room, game = scene.view.room, scene.view.game
    won = wins(room, game)
    if not any(won) or (room.games == 1 and game):
        return None
    return scene.voice("series", wins=scene.figures(won, sorted(range(len(won)), key=lambda seat: -won[seat])))


def contract_details(voice: Voice, current: RoundView) -> list[str]:
    """The points, then all that is unusual."""
    sentences = [] if voice.short else [contract_points(voice, current.contract, current.players)]
    if current.trump:
        sentences.append(voice("trump-is", suit=suit_name(voice, current.trump)))
    return sentences + special_rules(voice, current.contract, current.terms.banned_suit, current.terms.slam)


def heading(scene: Scene, game: GameView) -> str:
    if scene.view.room.practice:
        return scene.voice("practice-heading")
    return scene.voice("round-number", number=game.round_number, rounds=game.length)


def current_contract(scene: Scene, game: GameView) -> str:
    voice, opening = scene.voice, heading(scene, game)
    if game.round is None:
        return f"{opening} {scene.about_seat('no-contract-yet', game.chooser)}"
    name = contract_name(voice, game.round.contract, game.players)
    chosen = voice("contract-is", contract=name, name=scene.names[game.round.leader])
    return " ".join([opening, chosen, *contract_details(voice, game.round)])


def options_summary(voice: Voice, room: Room) -> str:
    options, players = room.options, len(room.seats)
    sentences = [voice("summary", mode=mode_name(voice, options.mode), contracts=room.list_size)]
    if players >= FEWEST_SEATS:
        sentences.append(voice("summary-rounds", players=players, rounds=players * room.list_size))
    sentences.append(voice("option-slam", on=int(options.slam)))
    if options.clock:
        sentences.append(voice("option-clock", seconds=options.clock))
    if options.hints:
        sentences.append(voice("option-hints", on=1))
    return " ".join(sentences)


def advice(voice: Voice) -> str:
    return voice("advice", contracts=ADVISED_SIZE)


def sheet_row(scene: Scene, game: GameView, number: int) -> str:
    chooser, contract, _, points = game.results[number - 1]
    name = contract_name(scene.voice, contract, game.players)
    return scene.voice(
        "sheet-row", number=number, contract=name, name=scene.names[chooser], scores=scene.figures(points)
    )


def recap(scene: Scene) -> list[Line]:
    """For someone who has just come, or come back: contract, scores, trick, hand and whose turn it is."""
    view, voice, game = scene.view, scene.voice, scene.view.game
    if game is None:
        seated = voice("seated", names=voice.listing(scene.names)) if scene.names else ""
        texts = [options_summary(voice, view.room), seated]
    else:
        texts = [current_contract(scene, game), scores(scene, game)]
        if game.round and game.round.trick:
            texts.append(tricks.on_table(voice, tricks.each_card(voice, scene.names, game.round.trick)))
        if game.hand and game.turn is not None:
            texts.append(voice("your-hand", cards=hand_in_words(voice, game.hand)))
        if view.room.options.hints and len(view.room.people) > 1:
            texts.append(voice("option-hints", on=1))
    to_act = game is not None and view.seat is not None and game.turn == view.seat and not view.room.hold
    return [
        *guide.introduction(scene),
        *(Line(Kind.RECAP, text) for text in texts if text),
        Line(Kind.TURN if to_act else Kind.RECAP, whose_turn(scene)),
        *guide.prompt(scene),
    ]
