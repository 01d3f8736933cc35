"""Teaches Numba the kernel. Importing this module imports Numba, and compiles nothing."""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls, allow-untyped-decorators

import inspect
from collections.abc import Callable
from types import ModuleType
from typing import Any, TypeVar, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import njit, types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_jitable, register_model, type_callable

from barbu.bots.kernel import chance, deals, features, policy, primitives, sharing, tricks
from barbu.bots.kernel.domino import deals as domino_deals
from barbu.bots.kernel.domino import features as domino_features
from barbu.bots.kernel.domino import policy as domino_policy
from barbu.bots.kernel.domino import rows
from barbu.bots.kernel.primitives import STEPS, WIDTH

Function = TypeVar("Function", bound=Callable[..., Any])

# The kernel allocates nothing, so it can do without reference counts, which would cost more than its own work.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "fastmath": True}
_FAST = ("fast",)
_FLOAT = ir.FloatType()
_VECTOR = ir.VectorType(_FLOAT, WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)


class _Layer(types.Type):
    """A layer of the net, held in vector registers. Numba's own loops would keep it in memory."""


_LAYER = _Layer("barbu.layer")


@register_model(_Layer)
class _LayerModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def _replaces(primitive: Callable[..., Any], result: Any) -> Callable[[Function], Function]:
    """Has Numba emit the decorated code wherever the primitive is called."""

    def typer(*arguments: Any) -> Any:
        return result

    typer.__signature__ = inspect.signature(primitive)  # type: ignore[attr-defined]
    type_callable(primitive)(lambda _context: typer)
    arity = len(inspect.signature(primitive).parameters)
    return cast(Callable[[Function], Function], lower_builtin(primitive, *[types.Any] * arity))


@_replaces(primitives.count, types.int64)
def _count(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.ctpop(arguments[0])


@_replaces(primitives.lowest, types.int64)
def _lowest(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.cttz(arguments[0], cgutils.false_bit)


@_replaces(primitives.length, types.int64)
def _length(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.sub(arguments[0].type(64), builder.ctlz(arguments[0], cgutils.false_bit))


@_replaces(primitives.blank, _LAYER)
def _blank(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return _ZEROS


def _row_reader(context: Any, builder: Any, kind: Any, weights: Any, first: Any) -> Callable[[Any], Any]:
    data = context.make_array(kind)(context, builder, weights).data
    start = builder.gep(data, [builder.mul(first, first.type(WIDTH))])

    def read(row: Any) -> Any:
        offset = first.type(row * WIDTH) if isinstance(row, int) else builder.mul(row, first.type(WIDTH))
        return builder.load(builder.bitcast(builder.gep(start, [offset]), _VECTOR.as_pointer()), align=4)

    return read


def _add_scaled(builder: Any, total: Any, row: Any, factor: Any) -> Any:
    single = builder.insert_element(_ZEROS, factor, cgutils.int32_t(0))
    spread = builder.shuffle_vector(single, _ZEROS, ir.Constant(ir.VectorType(cgutils.int32_t, WIDTH), None))
    return builder.fadd(total, builder.fmul(row, spread, flags=("contract",)), flags=("contract",))


def _rectified(builder: Any, layer: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", layer, _ZEROS), layer, _ZEROS)


@_replaces(primitives.embed, _LAYER)
def _embed(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    layer, weights, first, counts, shares = arguments
    read, last = _row_reader(context, builder, signature.args[1], weights, first), first.type(STEPS - 1)
    counts, scaled = cgutils.unpack_tuple(builder, counts), _ZEROS
    for position, value in enumerate(counts):
        step = builder.select(builder.icmp_unsigned("<", value, last), value, last)
        layer = builder.fadd(layer, read(builder.add(step, first.type(STEPS * position))))
    for position, share in enumerate(cgutils.unpack_tuple(builder, shares)):
        scaled = _add_scaled(builder, scaled, read(STEPS * len(counts) + position), builder.fptrunc(share, _FLOAT))
    return builder.fadd(layer, scaled)


@_replaces(primitives.head, types.float32)
def _head(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    layer, weights, first = arguments
    read = _row_reader(context, builder, signature.args[1], weights, first)
    # Through memory, from where a neuron is spread over a register in one instruction.
    spilled = cgutils.alloca_once(builder, _FLOAT, size=WIDTH)
    builder.store(_rectified(builder, layer), builder.bitcast(spilled, _VECTOR.as_pointer()), align=4)
    # Two sums, so that each addition need not wait for the one before.
    sums = [cgutils.alloca_once_value(builder, value) for value in (read(WIDTH), _ZEROS)]
    with cgutils.for_range(builder, first.type(WIDTH // 2)) as loop:
        for parity, total in enumerate(sums):
            neuron = builder.add(builder.mul(loop.index, first.type(2)), first.type(parity))
            factor = builder.load(builder.gep(spilled, [neuron]))
            builder.store(_add_scaled(builder, builder.load(total), read(neuron), factor), total)
    second = _rectified(builder, builder.fadd(*map(builder.load, sums)))
    reduce = cgutils.get_or_insert_function(
        builder.module, ir.FunctionType(_FLOAT, [_FLOAT, _VECTOR]), f"llvm.vector.reduce.fadd.v{WIDTH}f32"
    )
    return builder.call(reduce, [_FLOAT(0), builder.fmul(second, read(WIDTH + 1))], fastmath=_FAST)


def make_callable(module: ModuleType, *, apart: tuple[Callable[..., Any], ...] = ()) -> None:
    """Lets compiled code call a module's functions, inlined unless kept apart. They stay plain for Python."""
    for _, function in inspect.getmembers(module, inspect.isfunction):
        if function.__module__ == module.__name__:
            register_jitable(forceinline=function not in apart, no_cfunc_wrapper=True, **_OPTIONS)(function)


def compiled(function: Function, *, cache: bool = False) -> Function:
    """The function as machine code that releases the GIL."""
    return cast(Function, njit(nogil=True, cache=cache, **_OPTIONS)(function))


for _module in (tricks, features, chance, sharing, policy, deals):
    make_callable(_module, apart=(policy.score, policy.play_out, deals.log_likelihood, sharing.share_out))
for _module in (rows, domino_features, domino_policy, domino_deals):
    make_callable(_module, apart=(domino_policy.score, domino_policy.play_out, domino_deals.log_likelihood))
