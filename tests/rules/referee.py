"""The rule book once more, as naively as can be and on notation alone, for the engine to be compared with."""

from itertools import combinations

from tests.support.deals import RANKS

SUITS = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S"}
POINT_RANKS = {"aces": "A", "kings": "K", "queens": "Q", "jacks": "J", "tens": "T"}
POINT_CARDS = [rank + suit for rank in POINT_RANKS.values() for suit in SUITS.values()]
CARDS_EACH = {3: 17, 4: 13, 5: 10, 6: 8, 7: 7}
WITH_SIX_OR_SEVEN = {0: 0, 15: 10, 30: 20, 45: 30, 60: 40}


def library():
    """The notation of every contract."""
    spreads = [[15] * 4] + [[60 * (place == only) for place in range(4)] for only in range(4)]
    for places in combinations(range(4), 2):
        for split in [(30, 30), (15, 45), (45, 15)]:
            spreads.append([dict(zip(places, split, strict=True)).get(place, 0) for place in range(4)])
    salads = [f":{suit}:{rank}:{card}" for suit in SUITS for rank in POINT_RANKS for card in POINT_CARDS]
    families = [
        (("minimum", "maximum", "misery", "trump"), [""]),
        (("no-", "with-"), [*SUITS, *POINT_RANKS]),
        (("barbu", "barber"), ["" if card == "KH" else f":{card}" for card in POINT_CARDS]),
        (("salad", "bonus-salad"), ["" if salad == ":hearts:queens:KH" else salad for salad in salads]),
        (("no-tricks:", "with-tricks:"), [":".join(map(str, spread)) for spread in spreads]),
    ]
    return [
        head + variant + order
        for heads, variants in families
        for head in heads
        for variant in variants
        for order in ("", "/reversed")
    ]


class Referee:
    """For a chooser with the classic list."""

    def __init__(self, notation, players):
        name, _, order = notation.partition("/")
        head, *parts = name.split(":")
        self.weakest_first = RANKS[::-1] if order else RANKS
        self.sign = -1 if head.startswith(("maximum", "with-", "barber", "bonus-", "trump")) else 1
        self.has_trump = head in ("trump", "misery")
        self.may_slam = not (self.has_trump or head.startswith("barb") or head.endswith("-tricks"))
        self.suit = self.rank = self.card = None
        self.tricks = [0] * CARDS_EACH[players]
        self.scaled = (lambda points: WITH_SIX_OR_SEVEN[points]) if players > 5 else (lambda points: points)
        if head.endswith("-tricks"):
            self.tricks[0], self.tricks[1], self.tricks[-2], self.tricks[-1] = (self.scaled(int(n)) for n in parts)
        elif head.startswith(("no-", "with-")):
            self.suit, self.rank = SUITS.get(head.split("-")[1]), POINT_RANKS.get(head.split("-")[1])
        elif head.startswith("barb"):
            self.card = parts[0] if parts else "KH"
        else:
            self.tricks = [5] * len(self.tricks)
        if head.endswith("salad"):
            suit, rank, self.card = parts or ("hearts", "queens", "KH")
            self.suit, self.rank = SUITS[suit], POINT_RANKS[rank]
        self.banned = self.suit or ("H" if self.card and self.card[1] == "H" else None)

    def points(self, card):
        rank, suit = card
        return 5 * (suit == self.suit) + self.scaled(15) * (rank == self.rank) + self.scaled(60) * (card == self.card)

    def total(self, pack):
        return sum(self.tricks) + sum(map(self.points, pack))

    def legal(self, hand, trick):
        if trick:
            return [card for card in hand if card[1] == trick[0][1]] or hand
        return [card for card in hand if card[1] != self.banned] or hand

    def best(self, trick, trump):
        return max(trick, key=lambda c: (c[1] == trump, c[1] == trick[0][1], self.weakest_first.index(c[0])))

    def play(self, hands, leader, trump, slam, rng):
        """Plays at random. Returns each play as (seat, legal cards, card), and the scores."""
        hands, players = [list(hand) for hand in hands], len(hands)
        total, taken, plays = self.total(card for hand in hands for card in hand), [0] * players, []
        for for_the_trick in self.tricks:
            trick = []
            for seat in [(leader + offset) % players for offset in range(players)]:
                legal = self.legal(hands[seat], trick)
                trick.append(rng.choice(legal))
                plays.append((seat, set(legal), trick[-1]))
                hands[seat].remove(trick[-1])
            leader = (leader + trick.index(self.best(trick, trump))) % players
            taken[leader] += for_the_trick + sum(map(self.points, trick))
            if sum(taken) == total:
                break
        turned = -1 if slam and self.may_slam and total in taken else 1
        return plays, [points * self.sign * turned for points in taken]
