"""How every kernel is compiled, and where its machine code is kept."""

import inspect
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import numba
import numpy as np
import xxhash

from verbarium.compute.caches import cache_folder
from verbarium.provenance import source_digest

Function = TypeVar("Function", bound=Callable[..., Any])
config: Any = numba.config
_configuring = threading.Lock()


def kernel(function: Function) -> Function:
    """Compile on first use, keep the machine code on disk if there is a place for it, and run without the GIL."""
    if config.DISABLE_JIT:
        return np.errstate(over="ignore")(function)  # hashes wrap around on purpose
    is_kept = _cache_folder(inspect.getmodule(function)) is not None
    with _our_locator():
        compiled: Any = numba.njit(nogil=True, error_model="numpy", cache=is_kept)(function)
    compiled.compile = partial(_compile_even_if_unsaved, compiled.compile)
    return cast(Function, compiled)


def inlined(function: Function) -> Function:
    """Compile a small step into the kernels that call it, which spares them reference counting on its arrays."""
    return cast(Function, numba.njit(inline="always", error_model="numpy")(function))


def _compile_even_if_unsaved(compile: Callable[[Any], Any], signature: Any) -> Any:
    """numba saves a kernel last, so after a full disk has refused it, asking again finds it in memory."""
    try:
        return compile(signature)
    except OSError:
        return compile(signature)


@contextmanager
def _our_locator() -> Iterator[None]:
    """For our kernels alone: the user's program may cache its own."""
    with _configuring:
        usual, config.CACHE_LOCATOR_CLASSES = config.CACHE_LOCATOR_CLASSES, f"{__name__}.{KernelLocator.__name__}"
        try:
            yield
        finally:
            config.CACHE_LOCATOR_CLASSES = usual


class KernelLocator:
    """Tells numba where to keep a kernel: in a folder named by all the source that shapes it.

    numba itself watches only the kernel's own file, and reuses its files' names when that changes. It also writes its
    index before the code, so after one failed write the new index would lead to the old code.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    @classmethod
    def from_function(cls, function: Callable[..., Any], _source_file: str) -> Self:
        return cls(function)

    def get_cache_path(self) -> str:
        return str(_cache_folder(inspect.getmodule(self._function)))

    def ensure_cache_path(self) -> None:
        Path(self.get_cache_path()).mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> str:
        return ""

    def get_disambiguator(self) -> str:
        return str(self._function.__code__.co_firstlineno)


@cache
def _cache_folder(module: Any) -> Path | None:
    name = module.__name__
    source = source_digest(__name__, name) if name.startswith("verbarium.") else inspect.getsource(module)
    version = xxhash.xxh3_64_hexdigest(f"{numba.__version__} {source}".encode())
    return cache_folder(name + "-checked" * bool(config.BOUNDSCHECK), version)
