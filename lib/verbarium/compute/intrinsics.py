"""Machine operations that numba lacks, for use inside kernels. They obey its bounds checks.

Each is stated in Python too, which is what runs under ``NUMBA_DISABLE_JIT=1``.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import config, extending, types
from numba.core import cgutils

BYTE, WORD = ir.IntType(8), ir.IntType(64)
BLOCK = 64
VECTOR = ir.VectorType(BYTE, BLOCK)
# Callers leave out the first argument, which numba's own annotations do not say.
intrinsic: Any = extending.intrinsic


def _in_python(plain: Callable[..., Any]) -> Callable[[Any], Any]:
    return lambda compiled: plain if config.DISABLE_JIT else intrinsic(compiled)  # type: ignore[attr-defined]


def repeated(builder: Any, value: Any, size: int) -> Any:
    """An LLVM vector of ``size`` copies of the value."""
    first = builder.insert_element(ir.VectorType(value.type, size)(None), value, WORD(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), size)(None))


def _address(context: Any, builder: Any, signature: Any, arguments: Any, kind: ir.Type, size: int) -> Any:
    """A pointer to ``size`` bytes of the first argument, at the index that the second gives."""
    array = context.make_array(signature.args[0])(context, builder, arguments[0])
    if context.enable_boundscheck:
        for index in (arguments[1], builder.add(arguments[1], WORD(size - 1))):
            cgutils.do_boundscheck(context, builder, index, array.nitems)
    return builder.bitcast(builder.gep(array.data, [arguments[1]]), kind.as_pointer())


@_in_python(lambda data, at: data[at : at + 8].view("<u8")[0])
def load_word(_: Any, data: Any, at: Any) -> Any:
    """Eight bytes, the first one lowest."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments, WORD, 8), align=1)

    return types.uint64(data, types.int64), build


@_in_python(lambda data, at, word: data[at : at + 8].view("<u8").fill(word))
def store_word(_: Any, data: Any, at: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, signature, arguments, WORD, 8), align=1)
        return context.get_dummy_value()

    return types.none(data, types.int64, types.uint64), build


@_in_python(lambda data, at, byte: np.packbits(data[at : at + BLOCK] == byte, bitorder="little").view("<u8")[0])
def match_block(_: Any, data: Any, at: Any, byte: Any) -> Any:
    """A bit for each of the next 64 bytes, set where it equals ``byte``."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        block = builder.load(_address(context, builder, signature, arguments, VECTOR, BLOCK), align=1)
        return builder.bitcast(builder.icmp_unsigned("==", block, repeated(builder, arguments[2], BLOCK)), WORD)

    return types.uint64(data, types.int64, types.uint8), build


@_in_python(lambda word: (int(word) & -int(word)).bit_length() - 1 if word else 64)
def lowest_bit(_: Any, word: Any) -> Any:
    """The place of the lowest bit that is set, or 64."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.false_bit)

    return types.int64(types.uint64), build


@_in_python(lambda array, at: None)
def prefetch(_: Any, array: Any, at: Any) -> Any:
    """Start fetching ``array.flat[at]`` of a C-ordered array into the processor's cache."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address, number = _address(context, builder, signature, arguments, BYTE, 1), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, number, number, number])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, number(0), number(3), number(1)])
        return context.get_dummy_value()

    return types.none(array, types.int64), build
