"""Deals, rounds and games for tests."""

from barbu import Card, Choice, Contract, Game, Phase, Round, Suit

RANKS = "23456789TJQKA"
REMOVED = {3: ["2C"], 4: [], 5: ["2C", "2D"], 6: ["2C", "2D", "2H", "2S"], 7: ["2C", "2D", "2S"]}


def cards(text):
    return [Card.parse(card) for card in text.split()]


def contracts(text):
    return [Contract.parse(contract) for contract in text.split()]


def notation(things):
    return " ".join(map(str, things))


def whole_suit(suit):
    return " ".join(rank + suit for rank in RANKS)


def pack(players):
    return [Card.parse(rank + suit) for suit in "CDHS" for rank in RANKS if rank + suit not in REMOVED[players]]


def random_hands(players, rng):
    shuffled = pack(players)
    rng.shuffle(shuffled)
    return [shuffled[seat::players] for seat in range(players)]


def hands_with(*wanted):
    """One hand for each argument, holding those cards and filled up in the order of the pack, clubs first."""
    hands = [cards(text) for text in wanted]
    rest = [card for card in pack(len(hands)) if not any(card in hand for hand in hands)]
    size = len(pack(len(hands))) // len(hands)
    for hand in hands:
        while len(hand) < size:
            hand.append(rest.pop(0))
    return hands


def one_suit_each(order="CDHS"):
    """Whoever leads takes every trick, unless there is a trump."""
    return [cards(whole_suit(suit)) for suit in order]


def start(contract, hands, trump=None, **options):
    return Round.start(Contract.parse(contract), hands, trump=trump and Suit.parse(trump), **options)


def played(state, text):
    for card in cards(text):
        state = state.play(card)
    return state


def played_out(state, choose=min):
    while not state.is_over:
        state = state.play(choose(state.legal_cards))
    return state


def random_game(lists, rng, **options):
    """Yields a game at every moment, from before the first deal to its end."""
    game = Game.start(lists, **options)
    yield game
    while not game.is_over:
        game = game.deal(rng=rng) if game.phase is Phase.DEALING else game.apply(rng.choice(game.legal_actions))
        yield game


def choice(contract, trump=None):
    return Choice(Contract.parse(contract), trump and Suit.parse(trump))
