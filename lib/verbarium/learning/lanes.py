"""A few adjacent weights held in SIMD registers, for use inside kernels.

Numba keeps an array accumulator in memory, which makes every addition wait for a store. ``Lanes`` are LLVM vectors
instead. Their width is the length of a tuple, so each width is compiled once. Nothing here checks bounds.
"""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, overload, register_model

from verbarium.compute.intrinsics import intrinsic, repeated


class Lanes(types.Type):
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Lanes({width})")

    @property
    def pieces(self) -> list[range]:
        """The lanes of each vector. LLVM is slow unless their sizes are powers of two, so 11 is 8 + 2 + 1."""
        sizes = [1 << bit for bit in range(self.width.bit_length()) if self.width >> bit & 1][::-1]
        return [range(sum(sizes[:place]), sum(sizes[: place + 1])) for place in range(len(sizes))]


def _vector(piece: range) -> Any:
    return ir.VectorType(ir.DoubleType(), len(piece))


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        super().__init__(manager, lanes, ir.LiteralStructType(map(_vector, lanes.pieces)))


def _by_piece(signature: Any, lanes: Lanes, emit_piece: Callable[..., Any]) -> Any:
    """An intrinsic that runs ``emit_piece(context, builder, piece, *arguments)`` for each vector in the lanes."""

    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        results = []
        for place, piece in enumerate(lanes.pieces):
            typed = zip(signature.args, arguments, strict=True)
            own = [builder.extract_value(value, place) if kind == lanes else value for kind, value in typed]
            results.append(emit_piece(context, builder, piece, *own))
        if signature.return_type == types.boolean:
            return reduce(builder.or_, results)
        return cgutils.make_anonymous_struct(builder, results) if signature.return_type == lanes else None

    return signature, emit


def _address(kind: Any, context: Any, builder: Any, piece: range, matrix: Any, *cell: Any) -> Any:
    first = cgutils.get_item_pointer(context, builder, kind, context.make_array(kind)(context, builder, matrix), cell)
    return builder.bitcast(builder.gep(first, [ir.IntType(64)(piece.start)]), _vector(piece).as_pointer())


@intrinsic
def spread(_: Any, value: Any, width: Any) -> Any:
    """One value in every lane."""

    def emit(context: Any, builder: Any, piece: range, value: Any, width: Any) -> Any:
        return repeated(builder, value, len(piece))

    lanes = Lanes(len(width))
    return _by_piece(lanes(types.float64, width), lanes, emit)


@intrinsic
def load(_: Any, matrix: Any, row: Any, column: Any, width: Any) -> Any:
    """``matrix[row, column : column + len(width)]``."""

    def emit(context: Any, builder: Any, piece: range, *arguments: Any) -> Any:
        return builder.load(_address(matrix, context, builder, piece, *arguments[:3]), align=8)

    lanes = Lanes(len(width))
    return _by_piece(lanes(matrix, types.intp, types.intp, width), lanes, emit)


@intrinsic
def store(_: Any, matrix: Any, row: Any, column: Any, lanes: Any) -> Any:
    """Write the lanes to ``matrix[row, column:]``."""

    def emit(context: Any, builder: Any, piece: range, *arguments: Any) -> None:
        builder.store(arguments[3], _address(matrix, context, builder, piece, *arguments[:3]), align=8)

    return _by_piece(types.void(matrix, types.intp, types.intp, lanes), lanes, emit)


@intrinsic
def choose(_: Any, bits: Any, if_set: Any, otherwise: Any) -> Any:
    """Lane i of ``if_set`` where bit i is set, else of ``otherwise``."""

    def emit(context: Any, builder: Any, piece: range, bits: Any, *choices: Any) -> Any:
        own_bits = ir.VectorType(ir.IntType(64), len(piece))([1 << lane for lane in piece])
        masked = builder.and_(repeated(builder, bits, len(piece)), own_bits)
        return builder.select(builder.icmp_unsigned("==", masked, own_bits), *choices)

    return _by_piece(if_set(types.int64, if_set, otherwise), if_set, emit)


@intrinsic
def any_above(_: Any, lanes: Any, limits: Any) -> Any:
    """Whether any lane is above its limit, or is not a number."""

    def emit(context: Any, builder: Any, piece: range, *pair: Any) -> Any:
        flags = builder.bitcast(builder.fcmp_unordered(">", *pair), ir.IntType(len(piece)))
        return builder.icmp_unsigned("!=", flags, flags.type(0))

    return _by_piece(types.boolean(lanes, limits), lanes, emit)


def _define(operation: Callable[..., Any], instruction: str) -> None:
    def emit(context: Any, builder: Any, piece: range, *pair: Any) -> Any:
        return getattr(builder, instruction)(*pair)

    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        return _by_piece(left(left, right), left, emit)

    @overload(operation)
    def for_lanes(left, right):  # type: ignore[no-untyped-def]  # numba wants the signature of the lambda
        return (lambda left, right: apply(left, right)) if isinstance(left, Lanes) and left == right else None


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
