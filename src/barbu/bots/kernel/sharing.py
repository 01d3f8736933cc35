"""Sharing out hidden cards among seats that are each known to lack some."""

from barbu.bots.kernel.chance import below, one_of
from barbu.bots.kernel.primitives import Ints

_SEAT_BITS = 3
_SEAT_MASK = (1 << _SEAT_BITS) - 1


def _make_room(players: int, card: int, may_hold: Ints, room: Ints, hands: Ints, rng: Ints) -> int:
    """A seat that may hold this card, after it has passed another on along a chain that ends at a seat with room."""
    reached = passes_to = 0
    for seat in range(players):
        reached |= int(room[seat] > 0) << seat
    for _ in range(players):
        for seat in range(players):
            for other in range(players):
                if (reached >> other) & 1 and not (reached >> seat) & 1 and hands[seat] & may_hold[other]:
                    reached |= 1 << seat
                    passes_to |= other << (_SEAT_BITS * seat)
    takers = 0
    for seat in range(players):
        takers |= ((may_hold[seat] >> card) & 1) << seat
    taker = giver = one_of(rng, takers & reached)
    while giver == taker or room[giver] < 0:
        receiver = (passes_to >> (_SEAT_BITS * giver)) & _SEAT_MASK
        moved = 1 << one_of(rng, hands[giver] & may_hold[receiver])
        hands[giver] ^= moved
        hands[receiver] ^= moved
        room[giver] += 1
        room[receiver] -= 1
        giver = receiver
    return taker


def share_out(players: int, cards: int, may_hold: Ints, room: Ints, hands: Ints, rng: Ints) -> None:
    """Fills ``hands`` and uses up ``room``. It finds a deal whenever there is one, and the real deal is one."""
    for seat in range(players):
        hands[seat] = 0
    while cards:
        card = one_of(rng, cards)
        cards ^= 1 << card
        taker = places = 0
        for seat in range(players):
            free = room[seat] * ((may_hold[seat] >> card) & 1)
            places += free
            if below(rng, places) < free:
                taker = seat
        if not places:
            taker = _make_room(players, card, may_hold, room, hands, rng)
        hands[taker] |= 1 << card
        room[taker] -= 1
