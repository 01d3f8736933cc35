"""Teaches Numba the kernel. Importing this module imports Numba, and compiles nothing."""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls

import inspect
from collections.abc import Callable
from types import ModuleType
from typing import Any, cast

from numba import njit
from numba.extending import register_jitable

from barbu.bots.kernel import chance, deals, features, policy, rivals, sharing, tricks
from barbu.bots.kernel.domino import deals as domino_deals
from barbu.bots.kernel.domino import features as domino_features
from barbu.bots.kernel.domino import policy as domino_policy
from barbu.bots.kernel.domino import rows
from barbu.bots.kernel.vectors import Function

Functions = tuple[Callable[..., Any], ...]

# The kernel allocates nothing, so it can do without reference counts, which would cost more than its own work.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "fastmath": True}


def make_callable(module: ModuleType, *, apart: Functions = (), replaced: Functions = ()) -> None:
    """Lets compiled code call a module's functions, inlined unless kept apart. They stay plain for Python."""
    for _, function in inspect.getmembers(module, inspect.isfunction):
        if function.__module__ == module.__name__ and function not in replaced:
            register_jitable(forceinline=function not in apart, no_cfunc_wrapper=True, **_OPTIONS)(function)


def compiled(function: Function, *, cache: bool = False) -> Function:
    """The function as machine code that releases the GIL."""
    return cast(Function, njit(nogil=True, cache=cache, **_OPTIONS)(function))


_APART = (policy.score, policy.play_out, rivals.play_out_among, rivals.log_likelihood, sharing.share_out)
for _module in (tricks, features, chance, sharing, policy, rivals, deals):
    make_callable(_module, apart=_APART)
for _module in (rows, domino_features, domino_policy, domino_deals):
    make_callable(_module, apart=(domino_policy.score, domino_policy.play_out, domino_deals.log_likelihood))
