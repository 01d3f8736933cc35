"""Draws a whole deal that fits a view, on the rules' own objects.

The moves so far say two kinds of thing about a hidden hand: that it lacks some cards, and that it holds at least one of
some others. The deals that agree with all of it are counted card by card, and one is then picked by those counts. So
each is equally likely, and nothing is ever tried and thrown away, however few there are.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from functools import lru_cache
from math import factorial, prod
from random import Random, SystemRandom
from typing import Any, NamedTuple, overload

from barbu.rules import Card, Domino, DominoView, Game, GameView, Hand, Rank, Round, RoundView, Suit
from barbu.rules.errors import check_type
from barbu.rules.phases.base import PhaseState

_Played = Sequence[tuple[int, Card]]
_Wants = frozenset[tuple[int, frozenset[Card]]]
"""Each is a seat, and cards of which it holds at least one."""
_State = tuple[tuple[int, ...], _Wants]
"""How many cards each group of seats has still to get, and the wants that no card has met yet."""


@overload
def draw_deal(view: RoundView, *, rng: Random | None = None) -> Round: ...
@overload
def draw_deal(view: GameView, *, rng: Random | None = None) -> Game: ...
def draw_deal(view: RoundView | GameView, *, rng: Random | None = None) -> Round | Game:
    """A round or a game of which this is a view, with the hidden cards dealt at random.

    Every deal in which the moves so far were legal is equally likely. What the moves only suggest is not weighed.
    """
    if not isinstance(view, RoundView | GameView):
        raise TypeError(f"expected RoundView or GameView, not {type(view).__name__}")
    check_type(rng := rng or SystemRandom(), Random)
    if isinstance(view, GameView) and not view.phases:
        return Game.from_sheet(view.sheet)
    hands = _deals(view).draw(rng)
    if isinstance(view, RoundView):
        return Round(**_face_up(view), hands=hands)
    last, played = view.round or view.domino, _played(view)
    phases = [phase for phase in view.phases if isinstance(phase, PhaseState)]
    if last:
        phases.append((Round if view.round else Domino)(**_face_up(last), hands=hands))
    dealt = (tuple(sorted([*hand, *(card for by, card in played if by == seat)])) for seat, hand in enumerate(hands))
    return Game(view.sheet, view.phase, view.turn, tuple(phases), tuple(dealt))


def _face_up(view: RoundView | DominoView) -> dict[str, Any]:
    return {each.name: getattr(view, each.name) for each in fields(view) if each.name not in ("seat", "hand")}


def _played(view: RoundView | GameView) -> _Played:
    if tricks := view if isinstance(view, RoundView) else view.round:
        return tricks.plays
    turns = view.domino.turns if isinstance(view, GameView) and view.domino else ()
    return [(seat, move) for seat, move in turns if isinstance(move, Card)]


class _Clues(NamedTuple):
    lacks: dict[int, set[Card]]
    wants: _Wants = frozenset()


def _clues_of_tricks(view: RoundView, hidden: Hand) -> _Clues:
    """Every rule of play prefers some cards to others, so a card that was played rules out each that would bar it."""
    lacks = defaultdict[int, set[Card]](set)
    for number, plays in enumerate([*(trick.plays for trick in view.tricks), view.trick]):
        for place, (seat, card) in enumerate(plays):
            then = replace(view, turn=seat, tricks=view.tricks[:number], trick=plays[:place])
            if seat != view.seat and card not in then.allowed((card, *hidden)):
                lacks[seat].update(other for other in hidden if card not in then.allowed((card, other)))
    return _Clues(lacks)


def _clues_of_domino(view: DominoView) -> _Clues:
    lacks, wants = defaultdict[int, set[Card]](set), set()
    fitting = frozenset(Card(view.start, suit) for suit in Suit)
    next_seats = [*(seat for seat, _ in view.turns[1:]), view.turn]
    for index, ((seat, move), next_seat) in enumerate(zip(view.turns, next_seats, strict=False)):
        if isinstance(move, Card):
            fitting = fitting.union(view.opens(move)) - {move}
        is_ace = isinstance(move, Card) and move.rank is Rank.ACE and view.terms.ace_again
        # After an ace the turn stays with exactly those who could go on, even if they then stop.
        if move is None or (is_ace and next_seat != seat):
            lacks[seat] |= fitting
        elif is_ace and fitting.isdisjoint(later for by, later in view.turns[index + 1 :] if by == seat):
            wants.add((seat, fitting))
    wants.add((view.turn, view.playable))
    return _Clues(lacks, frozenset((seat, cards) for seat, cards in wants if seat != view.seat and view.held[seat]))


class _Deals:
    """All the ways to share out the hidden cards."""

    def __init__(self, known: Sequence[Hand], hidden: Hand, room: dict[int, int], clues: _Clues) -> None:
        self._known, self._room = known, room
        # Seats of which the same is known are dealt to as one, which keeps the counting short at a large table.
        wanting, alike = {seat for seat, _ in clues.wants}, defaultdict(list)
        for seat in room:
            alike[frozenset(clues.lacks.get(seat, ())), seat if seat in wanting else None].append(seat)
        self._lacks, self._groups = [lacks for lacks, _ in alike], list(alike.values())
        told_of = frozenset[Card]().union(*self._lacks, *(cards for _, cards in clues.wants))
        self._tied = [card for card in hidden if card in told_of]
        self._free = [card for card in hidden if card not in told_of]
        self._start = tuple(sum(room[seat] for seat in seats) for seats in self._groups), clues.wants
        self._counts: dict[_State, int] = {}

    def draw(self, rng: Random) -> tuple[Hand, ...]:
        piles, state = [list[Card]() for _ in self._groups], self._start
        for index, card in enumerate(self._tied):
            pick = rng.randrange(self._count(index, state))
            for group, after in self._placings(card, state):
                if (pick := pick - self._count(index + 1, after)) < 0:
                    piles[group].append(card)
                    state = after
                    break
        hands, free = list(self._known), rng.sample(self._free, len(self._free))
        for seats, pile, missing in zip(self._groups, piles, state[0], strict=True):
            pile += (free.pop() for _ in range(missing))
            rng.shuffle(pile)
            for seat in seats:
                hands[seat] = tuple(sorted(pile.pop() for _ in range(self._room[seat])))
        return tuple(hands)

    def _count(self, index: int, state: _State) -> int:
        """Of the ways to deal the rest, once the first ``index`` of the tied cards have led to this state."""
        if state not in self._counts:
            if index < len(self._tied):
                count = sum(self._count(index + 1, after) for _, after in self._placings(self._tied[index], state))
            else:
                count = 0 if state[1] else factorial(len(self._free)) // prod(map(factorial, state[0]))
            self._counts[state] = count
        return self._counts[state]

    def _placings(self, card: Card, state: _State) -> Iterator[tuple[int, _State]]:
        room, wants = state
        for group, seats in enumerate(self._groups):
            if room[group] and card not in self._lacks[group]:
                unmet = wants and frozenset(want for want in wants if not (want[0] in seats and card in want[1]))
                yield group, ((*room[:group], room[group] - 1, *room[group + 1 :]), unmet)


# A search draws many deals for one view.
@lru_cache(maxsize=8)
def _deals(view: RoundView | GameView) -> _Deals:
    deck = view.terms.deck if isinstance(view, RoundView) else view.rules.deck(view.players)
    played, seats = _played(view), range(view.players)
    seen = {*view.hand, *(card for _, card in played)}
    hidden = tuple(card for card in deck if card not in seen)
    clues = _Clues({})
    if tricks := view if isinstance(view, RoundView) else view.round:
        clues = _clues_of_tricks(tricks, hidden)
    elif isinstance(view, GameView) and view.domino:
        clues = _clues_of_domino(view.domino)
    size = len(deck) // view.players
    room = {seat: size - sum(by == seat for by, _ in played) for seat in seats if seat != view.seat}
    return _Deals([view.hand if seat == view.seat else () for seat in seats], hidden, room, clues)
