"""Teaches Numba the loops of training."""

from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils

from barbu.bots.kernel import native
from barbu.bots.kernel.layers import WIDTH
from barbu.bots.kernel.vectors import replaces, spread
from training import domino_selfplay, forces, gradient, imitation, selfplay, tricks_gradient

# mypy: allow-untyped-calls

_FLOAT = ir.FloatType()
_ROW = ir.VectorType(_FLOAT, WIDTH)


def _row(context: Any, builder: Any, signature: Any, arguments: Any, at: int) -> Any:
    """The address of a row, from an array and its index among the arguments."""
    data = context.make_array(signature.args[at])(context, builder, arguments[at]).data
    row = arguments[at + 1]
    return builder.bitcast(builder.gep(data, [builder.mul(row, row.type(WIDTH))]), _ROW.as_pointer())


@replaces(gradient.add, types.none)
def _add(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    target, source = (_row(context, builder, signature, arguments, at) for at in (0, 2))
    factor = spread(builder, context.cast(builder, arguments[4], signature.args[4], types.float32))
    product = builder.fmul(builder.load(source, align=4), factor, flags=("contract",))
    builder.store(builder.fadd(builder.load(target, align=4), product, flags=("contract",)), target, align=4)
    return context.get_dummy_value()


@replaces(gradient.dot, types.float32)
def _dot(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    left, right = (builder.load(_row(context, builder, signature, arguments, at), align=4) for at in (0, 2))
    total = cgutils.get_or_insert_function(
        builder.module, ir.FunctionType(_FLOAT, [_FLOAT, _ROW]), f"llvm.vector.reduce.fadd.v{WIDTH}f32"
    )
    return builder.call(total, [_FLOAT(0), builder.fmul(left, right)], fastmath=("fast",))


native.make_callable(gradient, replaced=(gradient.add, gradient.dot))
native.make_callable(forces)
native.make_callable(tricks_gradient, apart=(tricks_gradient.push,))
native.make_callable(selfplay)
native.make_callable(imitation)
native.make_callable(domino_selfplay, apart=(domino_selfplay.push,))
practise = native.compiled(selfplay.practise)
practise_domino = native.compiled(domino_selfplay.practise)
sample_results = native.compiled(selfplay.sample_results)
imitate = native.compiled(imitation.imitate)
