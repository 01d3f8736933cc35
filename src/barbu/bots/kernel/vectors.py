"""The machine code for ``primitives`` and ``layers``. It names no processor: LLVM picks the instructions."""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls, allow-untyped-decorators

import inspect
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, TypeVar, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from barbu.bots.kernel import layers, primitives
from barbu.bots.kernel.layers import FACTOR_BITS, LAST_WIDTH, SHARE_SHIFT, SHELF_SIZE, STEPS, WIDTH

Function = TypeVar("Function", bound=Callable[..., Any])

_SHORT, _INT = ir.IntType(16), ir.IntType(32)
_VECTOR = ir.VectorType(_SHORT, WIDTH)


class _Layer(types.Type):
    """A layer of the net, held in vector registers. Numba's own loops would keep it in memory."""


_LAYER = _Layer("barbu.layer")


@register_model(_Layer)
class _LayerModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def replaces(primitive: Callable[..., Any], result: Any) -> Callable[[Function], Function]:
    """Has Numba emit the decorated code wherever the primitive is called."""

    def typer(*arguments: Any) -> Any:
        return result

    typer.__signature__ = inspect.signature(primitive)  # type: ignore[attr-defined]
    type_callable(primitive)(lambda _context: typer)
    arity = len(inspect.signature(primitive).parameters)
    return cast(Callable[[Function], Function], lower_builtin(primitive, *[types.Any] * arity))


@replaces(primitives.count, types.int64)
def _count(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.ctpop(arguments[0])


@replaces(primitives.lowest, types.int64)
def _lowest(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.cttz(arguments[0], cgutils.false_bit)


@replaces(primitives.length, types.int64)
def _length(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.sub(arguments[0].type(64), builder.ctlz(arguments[0], cgutils.false_bit))


def _anchored(builder: Any, pointer: Any) -> Any:
    """Through an empty instruction, so that LLVM reads here and not sooner. It would spoil the products' patterns."""
    return builder.asm(ir.FunctionType(pointer.type, [pointer.type]), "", "=r,0", [pointer], side_effect=True)


def _settled(builder: Any, value: Any) -> Any:
    """The same value, which LLVM will not regroup with the sums around it."""
    frozen = ir.Instruction(builder.block, value.type, "freeze", [value])
    builder._insert(frozen)
    return frozen


def _reader(context: Any, builder: Any, kind: Any, weights: Any, first: Any) -> Callable[..., Any]:
    data = context.make_array(kind)(context, builder, weights).data
    start = _anchored(builder, builder.gep(data, [builder.mul(first, first.type(WIDTH))], inbounds=True))

    def read(row: int, step: Any = None, *, length: int = WIDTH) -> Any:
        address = builder.gep(start, [first.type(row * WIDTH)], inbounds=True)
        if step is not None:
            address = builder.gep(address, [builder.mul(step, first.type(WIDTH))], inbounds=True)
        return builder.load(builder.bitcast(address, ir.VectorType(_SHORT, length).as_pointer()), align=2)

    return read


def _lanes(builder: Any, vector: Any, lanes: Iterable[int]) -> Any:
    mask = list(lanes)
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_INT, len(mask)), mask))


def spread(builder: Any, value: Any, lanes: int = WIDTH) -> Any:
    single = builder.insert_element(ir.Constant(ir.VectorType(value.type, lanes), None), value, _INT(0))
    return _lanes(builder, single, [0] * lanes)


def _products(builder: Any, left: Any, right: Any) -> Any:
    wide = ir.VectorType(_INT, left.type.count)
    return builder.mul(builder.sext(left, wide), builder.sext(right, wide))


def _shifted(builder: Any, vector: Any, bits: int) -> Any:
    return builder.ashr(vector, ir.Constant(vector.type, [bits] * vector.type.count))


@replaces(layers.bias, _LAYER)
def _bias(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return _reader(context, builder, signature.args[0], *arguments)(0)


@replaces(layers.embed, _LAYER)
def _embed(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    layer, weights, first, counts, shares = arguments
    read, last, rows = _reader(context, builder, signature.args[1], weights, first), first.type(STEPS - 1), []
    counts = cgutils.unpack_tuple(builder, counts)
    for position, value in enumerate(counts):
        rows.append(read(STEPS * position, builder.select(builder.icmp_unsigned("<", value, last), value, last)))
    for position, share in enumerate(cgutils.unpack_tuple(builder, shares), STEPS * len(counts)):
        scaled = _products(builder, read(position), spread(builder, builder.trunc(share, _SHORT)))
        rows.append(builder.trunc(_shifted(builder, scaled, SHARE_SHIFT), _VECTOR))
    return reduce(builder.add, [*rows, layer])


@replaces(layers.added, _LAYER)
def _added(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.add(*arguments)


def _positive(builder: Any, vector: Any) -> Any:
    zeros = ir.Constant(vector.type, None)
    return builder.select(builder.icmp_signed(">", vector, zeros), vector, zeros)


@replaces(layers.rectified, _LAYER)
def _rectified(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return _positive(builder, arguments[0])


def _place(builder: Any, shelf: Any, place: Any) -> Any:
    return builder.gep(builder.bitcast(shelf, _VECTOR.as_pointer()), [place], inbounds=True)


def _product(builder: Any, layer: Any, read: Callable[..., Any], neurons: int) -> Any:
    """The layer is in memory, from where a pair of inputs is spread over a register in one instruction."""
    pairs, sums = _anchored(builder, builder.bitcast(layer, _INT.as_pointer())), []
    for pair in range(WIDTH // 2):
        row = read(2 * neurons * pair // WIDTH, length=2 * neurons)
        both = spread(builder, builder.load(builder.gep(pairs, [_INT(pair)])), neurons)
        products = _products(builder, builder.bitcast(both, row.type), row)
        # With the product, this is one instruction on x86: pmaddwd.
        sums.append(builder.add(*(_lanes(builder, products, range(first, 2 * neurons, 2)) for first in (0, 1))))
    # Summed as a tree, whose branches the processor can work on side by side.
    while len(sums) > 2:
        sums = [_settled(builder, builder.add(*sums[first : first + 2])) for first in range(0, len(sums), 2)]
    return builder.add(*(_shifted(builder, half, FACTOR_BITS) for half in sums))


@replaces(layers.dense, _LAYER)
def _dense(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    read = _reader(context, builder, signature.args[2], *arguments[2:])
    return builder.trunc(_product(builder, _place(builder, *arguments[:2]), read, WIDTH), _VECTOR)


@replaces(layers.head, types.int64)
def _head(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    read = _reader(context, builder, signature.args[2], *arguments[2:])
    last = _product(builder, _place(builder, *arguments[:2]), read, LAST_WIDTH)
    biases, outputs = (builder.sext(read(LAST_WIDTH + row, length=LAST_WIDTH), last.type) for row in (0, 1))
    total = builder.mul(_positive(builder, builder.add(last, biases)), outputs)
    while (half := total.type.count // 2) > 0:
        total = _settled(
            builder, builder.add(*(_lanes(builder, total, range(first, first + half)) for first in (0, half)))
        )
    logit = builder.extract_element(total, _INT(0))
    return builder.sext(builder.ashr(logit, _INT(FACTOR_BITS)), arguments[3].type)


@replaces(layers.shelf, types.voidptr)
def _shelf(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.bitcast(cgutils.alloca_once(builder, _VECTOR, size=SHELF_SIZE), cgutils.voidptr_t)


@replaces(layers.put, types.none)
def _put(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    builder.store(arguments[2], _place(builder, *arguments[:2]))
    return context.get_dummy_value()


@replaces(layers.get, _LAYER)
def _get(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.load(_place(builder, *arguments))
