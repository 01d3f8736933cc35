"""One seat's ``GameView`` as a message, and back again. The message is made from that view alone."""

from dataclasses import replace

import msgspec

from barbu.protocol.position import GameRules, ScoredRound, SeatMove
from barbu.protocol.replies import Position
from barbu.records.rules_data import RulesData
from barbu.rules import Bid, Card, Choice, Game, GameView, Hand, Phase, RoundScore, Ruleset, Scoresheet, Word
from barbu.rules.actions import parse_call
from barbu.rules.phases.domino import Turn
from barbu.rules.scoresheet import Doubled, Entry, Sale


def position_of(view: GameView, step: int) -> Position:
    moves = [
        *(view.auction.calls if view.auction else ()),
        *(view.doubling.calls if view.doubling else ()),
        *(view.round.plays if view.round else ()),
        *(view.domino.turns if view.domino else ()),
    ]
    return Position(
        step=step,
        players=view.players,
        seat=view.seat,
        turn=view.turn,
        rules=msgspec.convert(RulesData.of(view.rules), GameRules, from_attributes=True),
        first_chooser=view.sheet.first_chooser,
        rounds=view.sheet.length,
        scored=list(map(_scored, view.sheet.entries)),
        choice=str(view.chosen.choice) if view.chosen else None,
        moves=[SeatMove(seat, None if action is None else str(action)) for seat, action in moves],
        hand=list(map(str, view.hand)),
        may_stop=view.domino is not None and view.domino.may_stop,
    )


def game_view(position: Position) -> GameView:
    """Replays the round on a made-up deal, which the view then hides again."""
    rules = msgspec.convert(position.rules, RulesData, from_attributes=True).ruleset()
    entries = [_entry(rules, each) for each in position.scored]
    just_finished = entries.pop() if position.turn is None and entries else None
    sheet = Scoresheet.blank(rules, position.players, position.first_chooser, position.rounds)
    for entry in entries:
        sheet = sheet.with_round(*entry)
    game = Game.from_sheet(sheet).with_deal(_some_deal(position, rules.deck(position.players)))
    if position.choice and game.phase is Phase.CHOOSING:
        game = game.with_action(sheet.chooser, rules.choice(position.choice))
    turns = []
    for move in position.moves:
        action = None if move.action is None else game.parse(move.action)
        if game.domino:
            assert action is None or isinstance(action, Card | Word)
            turns.append(Turn(move.seat, action))
        if action is not None:
            game = game.with_action(move.seat, action)
    view = (game.with_score(*just_finished) if just_finished else game).view(position.seat)
    if not view.domino:
        return view
    # Whose turn comes in a Domino depends on the real hands.
    turn = view.domino.turn if position.turn is None else position.turn
    domino = replace(view.domino, turn=turn, turns=tuple(turns), may_stop=position.may_stop)
    return replace(view, turn=position.turn, phases=(*view.phases[:-1], domino))


def _some_deal(position: Position, deck: Hand) -> tuple[Hand, ...]:
    """One in which every seat holds what it is known to have held."""
    cards = {str(card): card for card in deck}
    hands = [list[Card]() for _ in range(position.players)]
    for move in position.moves:
        if move.action in cards:
            hands[move.seat].append(cards.pop(move.action))
    if position.seat is not None:
        hands[position.seat] += map(cards.pop, position.hand)
    for hand in hands:
        hand += [cards.popitem()[1] for _ in range(len(deck) // position.players - len(hand))]
    return tuple(tuple(sorted(hand)) for hand in hands)


def _scored(entry: Entry) -> ScoredRound:
    scores, slam, raw, doubles, sale, nulos, shared = entry.score
    buyer, bid = (sale.buyer, str(sale.bid)) if sale else (None, None)
    return ScoredRound(str(entry.choice), scores, slam, raw, doubles, buyer, bid, nulos, shared)


def _entry(rules: Ruleset, scored: ScoredRound) -> tuple[Choice, RoundScore]:
    bid = parse_call(scored.bid) if scored.bid else None
    sale = Sale(scored.buyer, bid) if scored.buyer is not None and isinstance(bid, Bid) else None
    doubles = tuple(map(Doubled._make, scored.doubles))
    score = RoundScore(scored.scores, scored.slam, scored.raw, doubles, sale, scored.nulos, scored.shared)
    return rules.choice(scored.choice), score
