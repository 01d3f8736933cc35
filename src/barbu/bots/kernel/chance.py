"""Random numbers that come out the same compiled and plain: the 48-bit generator of ``drand48``."""

from barbu.bots.kernel.primitives import Ints, count, lowest

SEED_BITS = 48
_DRAW_BITS = 31


def draw(rng: Ints) -> int:
    rng[0] = (rng[0] * 0x5DEECE66D + 11) & ((1 << SEED_BITS) - 1)
    return rng[0] >> (SEED_BITS - _DRAW_BITS)


def below(rng: Ints, limit: int) -> int:
    return (draw(rng) * limit) >> _DRAW_BITS


def uniform(rng: Ints) -> float:
    return (draw(rng) + 0.5) / (1 << _DRAW_BITS)


def one_of(rng: Ints, bits: int) -> int:
    """The position of one of the set bits."""
    for _ in range(below(rng, count(bits))):
        bits &= bits - 1
    return lowest(bits)


def some_of(rng: Ints, bits: int, wanted: int) -> int:
    """A subset of this size, each as likely as any other."""
    chosen, left = 0, count(bits)
    while wanted:
        taken = int(below(rng, left) < wanted)
        chosen |= (bits & -bits) * taken
        wanted -= taken
        left -= 1
        bits &= bits - 1
    return chosen
