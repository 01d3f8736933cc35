"""Trick play on bitboards: the one copy of ``rules.phases.tricks``, which a test holds equal to it.

A card is 13 × suit + strength, so reversed order needs no code. Points are kept without their sign.
"""

from barbu.bots.kernel.primitives import Ints, Table

SEATS = 7
SUIT_SIZE = 13
FULL_SUIT = (1 << SUIT_SIZE) - 1
NO_SUIT = 4
MOST_TRICKS = 17

# The layout of `terms`.
PLAYERS, TRUMP, BANNED, SIGN, SLAM, TOTAL, DECK, UNTIL_BROKEN = range(8)
# Whether any duty applies, the two duties to trump, and the cards to shed.
DUTIES, MUST_TRUMP, MUST_OVERTRUMP, SHED = range(8, 12)
TRICK_POINTS = 12
CARD_POINTS = TRICK_POINTS + MOST_TRICKS + 1
# What any holding in a suit is worth, looked up by its seven low cards and its six high ones.
HOLDING_POINTS = CARD_POINTS + 4 * SUIT_SIZE
LOW_CARDS = 7
LOW_HOLDINGS = 1 << LOW_CARDS
HOLDINGS = LOW_HOLDINGS + (1 << (SUIT_SIZE - LOW_CARDS))

# The layout of `state`, all of it public. LEFT counts the points on the table too; TAKERS and VOIDS are sets of seats.
TURN, UNPLAYED, TRICK, ON_TABLE, LED, BEST_CARD, BEST_SEAT, WORTH, LEFT, TAKERS, BANNED_NOW = range(11)
VOIDS = 11
TAKEN = VOIDS + NO_SUIT + 1
STATE_SIZE = TAKEN + SEATS


def holding(cards: int, suit: int) -> int:
    """One suit of a set of cards, moved down to the low bits. Empty for ``NO_SUIT``."""
    return (cards >> (SUIT_SIZE * suit)) & FULL_SUIT


def holding_points(terms: Ints, suit: int, held: int) -> int:
    table = HOLDING_POINTS + HOLDINGS * suit
    return terms[table + (held & (LOW_HOLDINGS - 1))] + terms[table + LOW_HOLDINGS + (held >> LOW_CARDS)]


def start(terms: Ints, state: Ints, leader: int) -> None:
    for field in range(STATE_SIZE):
        state[field] = 0
    state[TURN] = leader
    state[UNPLAYED] = terms[DECK]
    state[WORTH] = terms[TRICK_POINTS]
    state[LEFT] = terms[TOTAL]
    state[BANNED_NOW] = terms[BANNED]


def copy(source: Ints, target: Ints, size: int) -> None:
    for field in range(size):
        target[field] = source[field]


def _narrowed(cards: int, wanted: int) -> int:
    """A rule gives way if it would leave no card."""
    return cards & wanted if cards & wanted else cards


def legal(terms: Ints, state: Ints, hand: int) -> int:
    if not state[ON_TABLE]:
        return _narrowed(hand, ~(FULL_SUIT << (SUIT_SIZE * state[BANNED_NOW])))
    led = FULL_SUIT << (SUIT_SIZE * state[LED])
    cards = _narrowed(hand, led)
    if terms[DUTIES]:
        trumps = FULL_SUIT << (SUIT_SIZE * terms[TRUMP])
        if terms[MUST_TRUMP]:
            cards = _narrowed(cards, trumps)
        if terms[MUST_OVERTRUMP]:
            is_trumped = (trumps >> state[BEST_CARD]) & 1
            cards = _narrowed(cards, trumps & (-2 << state[BEST_CARD]) if is_trumped else trumps)
        if not hand & led:
            cards = _narrowed(cards, terms[SHED])
    return cards


def takes_lead(terms: Ints, state: Ints, card: int) -> bool:
    """Whether this card would be the best of the trick so far."""
    if not state[ON_TABLE]:
        return True
    if card // SUIT_SIZE == state[BEST_CARD] // SUIT_SIZE:
        return card > state[BEST_CARD]
    return card // SUIT_SIZE == terms[TRUMP]


def play(terms: Ints, state: Ints, card: int) -> None:
    """Plays a legal card, and notes the voids that it reveals. The round is over when no points are ``LEFT``."""
    seat, suit = state[TURN], card // SUIT_SIZE
    if takes_lead(terms, state, card):
        state[BEST_CARD] = card
        state[BEST_SEAT] = seat
    if not state[ON_TABLE]:
        state[LED] = suit
        if suit == state[BANNED_NOW]:
            for other in range(NO_SUIT):
                if other != suit:
                    state[VOIDS + other] |= 1 << seat
    elif suit != state[LED]:
        state[VOIDS + state[LED]] |= 1 << seat
        if terms[DUTIES] and suit != terms[TRUMP] and terms[TRUMP] != NO_SUIT:
            is_trumped = state[BEST_CARD] // SUIT_SIZE == terms[TRUMP]
            if terms[MUST_TRUMP] or (terms[MUST_OVERTRUMP] and not is_trumped):
                state[VOIDS + terms[TRUMP]] |= 1 << seat
    state[UNPLAYED] &= ~(1 << card)
    state[WORTH] += terms[CARD_POINTS + card]
    state[ON_TABLE] += 1
    if state[ON_TABLE] < terms[PLAYERS]:
        state[TURN] = seat + 1 if seat + 1 < terms[PLAYERS] else 0
        return
    winner, worth = state[BEST_SEAT], state[WORTH]
    state[TAKEN + winner] += worth
    state[LEFT] -= worth
    state[TAKERS] |= int(worth > 0) << winner
    state[TRICK] += 1
    state[WORTH] = terms[TRICK_POINTS + state[TRICK]]
    state[ON_TABLE] = 0
    state[TURN] = winner
    if terms[UNTIL_BROKEN] and holding(terms[DECK] ^ state[UNPLAYED], terms[BANNED]):
        state[BANNED_NOW] = NO_SUIT


def slam_is_open(terms: Ints, state: Ints) -> bool:
    """Whether one player can still take every point. Once the round is over, whether one did."""
    return terms[SLAM] != 0 and (state[TAKERS] & (state[TAKERS] - 1)) == 0


def final_sign(terms: Ints, state: Ints) -> int:
    return -terms[SIGN] if slam_is_open(terms, state) else terms[SIGN]


def replay(terms: Ints, leader: int, plays: Ints, history: Table) -> None:
    """Fills ``history`` with the state before each play, and the state after the last."""
    start(terms, history[0], leader)
    for number in range(len(plays)):
        copy(history[number], history[number + 1], STATE_SIZE)
        play(terms, history[number + 1], plays[number])


def over_average(terms: Ints, state: Ints, seat: int) -> float:
    """A seat's final score less the table's average: what a bot keeps low, so that a rival's slam counts as a loss."""
    return final_sign(terms, state) * (state[TAKEN + seat] - terms[TOTAL] / terms[PLAYERS])


def from_doubles(terms: Ints, state: Ints, seat: int, stakes: Ints) -> int:
    """What a seat's doubles add to its final score, given its stake with each seat."""
    gaps = 0
    for other in range(terms[PLAYERS]):
        gaps += stakes[other] * (state[TAKEN + seat] - state[TAKEN + other])
    return final_sign(terms, state) * gaps
