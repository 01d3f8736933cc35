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
# Sets of cards: the trumps, and those that differ from most of their suit in points or in duty.
TRUMPS, SPECIAL = range(12, 14)
TRICK_POINTS = 14
CARD_POINTS = TRICK_POINTS + MOST_TRICKS + 1
# What any holding in a suit is worth, looked up by its seven low cards and its six high ones.
HOLDING_POINTS = CARD_POINTS + 4 * SUIT_SIZE
LOW_CARDS = 7
LOW_HOLDINGS = 1 << LOW_CARDS
HOLDINGS = LOW_HOLDINGS + (1 << (SUIT_SIZE - LOW_CARDS))

# The layout of `state`, all of it public. LEFT counts the points on the table too; TAKERS is a set of seats.
TURN, UNPLAYED, TRICK, ON_TABLE, LED, BEST_CARD, BEST_SEAT, WORTH, LEFT, TAKERS, BANNED_NOW = range(11)
# The cards that would take the lead in this trick; and a byte for each suit, with the seats known to lack it.
WINNING, VOIDS, TAKEN = range(11, 14)
EACH_SUIT = 0x01010101
STATE_SIZE = TAKEN + SEATS


def holding(cards: int, suit: int) -> int:
    """One suit of a set of cards, moved down to the low bits. Empty for ``NO_SUIT``."""
    return (cards >> (SUIT_SIZE * suit)) & FULL_SUIT


def byte_of(by_suit: int, suit: int) -> int:
    return (by_suit >> (8 * suit)) & 0xFF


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
    state[WINNING] = terms[DECK]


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
        trumps = terms[TRUMPS]
        if terms[MUST_TRUMP]:
            cards = _narrowed(cards, trumps)
        if terms[MUST_OVERTRUMP]:
            is_trumped = (trumps >> state[BEST_CARD]) & 1
            cards = _narrowed(cards, trumps & (-2 << state[BEST_CARD]) if is_trumped else trumps)
        if not hand & led:
            cards = _narrowed(cards, terms[SHED])
    return cards


def suit_of(card: int) -> int:
    """Quicker than dividing, which has to allow for a negative number."""
    return (card * 20) >> 8


def play(terms: Ints, state: Ints, card: int) -> None:
    """Plays a legal card, and notes the voids that it reveals. The round is over when no points are ``LEFT``."""
    seat, suit = state[TURN], suit_of(card)
    # By masks, since a processor cannot guess which cards take the lead.
    leads, own_suit = -((state[WINNING] >> card) & 1), FULL_SUIT << (SUIT_SIZE * suit)
    state[BEST_CARD] ^= (state[BEST_CARD] ^ card) & leads
    state[BEST_SEAT] ^= (state[BEST_SEAT] ^ seat) & leads
    state[WINNING] &= ~leads | (own_suit & (-2 << card)) | (terms[TRUMPS] & ~own_suit)
    if not state[ON_TABLE]:
        state[LED] = suit
        if suit == state[BANNED_NOW]:
            state[VOIDS] |= (EACH_SUIT ^ (1 << (8 * suit))) << seat
    else:
        state[VOIDS] |= int(suit != state[LED]) << (8 * state[LED] + seat)
        if terms[DUTIES] and suit != state[LED] and suit != terms[TRUMP] and terms[TRUMPS]:
            is_trumped = (terms[TRUMPS] >> state[BEST_CARD]) & 1
            if terms[MUST_TRUMP] or (terms[MUST_OVERTRUMP] and not is_trumped):
                state[VOIDS] |= 1 << (8 * terms[TRUMP] + seat)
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
    state[WINNING] = terms[DECK]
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
