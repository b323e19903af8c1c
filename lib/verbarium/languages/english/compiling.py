"""How the rules are compiled. They are many and small, so what it costs to call one matters."""

from typing import Any, cast

from numba import types
from numba.extending import register_jitable

from verbarium.compute.intrinsics import intrinsic
from verbarium.compute.jit import Function, config, inlined


def rule(function: Function) -> Function:
    """Compile as part of a kernel. It counts no references, so a rule must neither make nor return an array."""
    return cast(Function, register_jitable(error_model="numpy", _nrt=False)(function))


def _bare_address(_: Any, array: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.make_array(array)(context, builder, arguments[0]).data

    return types.CPointer(array.dtype)(array), build


def _whole_array(array: Any) -> Any:
    return array


address_of: Any = inlined(_whole_array) if config.DISABLE_JIT or config.BOUNDSCHECK else intrinsic(_bare_address)
"""An array as one machine word and not seven, unless bounds are checked. The array must outlive it."""
