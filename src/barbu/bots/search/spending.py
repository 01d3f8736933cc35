"""What a bot's skill gives to one search: a kernel, playouts and luck."""

from random import Random

from barbu.bots.kernel.chance import SEED_BITS
from barbu.bots.skill import Skill
from barbu.bots.warmup import Kernel, best_kernel
from barbu.rules import CARDS, Hand

# A call is rarer than a card and moves more points, so it gets more playouts, up to where more would tell nothing.
_CALL_FACTOR = 3
_MOST_FOR_A_CALL = 18_000


def kernel_for(skill: Skill) -> Kernel:
    """A seeded bot waits for the compiler, so that its budget never varies. Any other plays on meanwhile."""
    return best_kernel(wait=skill.seed is not None)


def for_a_call(playouts: int) -> int:
    return min(_CALL_FACTOR * playouts, _MOST_FOR_A_CALL)


def luck_for(skill: Skill, hand: Hand) -> Random:
    """Fresh for each decision, so that the tables of a duplicate match play alike until a bot really differs."""
    salt = Random(skill.seed).getrandbits(SEED_BITS)
    return Random((salt << len(CARDS)) | sum(1 << card.index for card in hand))
