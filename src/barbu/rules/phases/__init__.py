"""The phases of a round. Each owns its actions, its turn order and its end."""

from collections.abc import Sequence

from barbu.rules.errors import InputError, excerpt
from barbu.rules.phases.base import Phase, PhaseState
from barbu.rules.phases.choosing import Choosing
from barbu.rules.phases.tricks import Round

PHASES: dict[str, type[PhaseState]] = {kind.phase: kind for kind in (Choosing, Round)}


def check_order(names: Sequence[str]) -> None:
    """A game whose rules name a phase that this release lacks must not be played at all."""
    is_known = len(PHASES.keys() & set(names)) == len(names)
    if not (is_known and tuple(names[:1]) == (Phase.CHOOSING,)):
        raise InputError("unknown-rules", text=excerpt(", ".join(names)))
