"""How every kernel is compiled, and where its machine code is kept."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import numba
from numba.core import caching

from verbarium.files.location import private_folder
from verbarium.provenance import source_digest

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first use, keep the machine code on disk if there is a place for it, and run without the GIL."""
    compiled: Any = numba.njit(nogil=True, error_model="numpy")(function)
    with suppress(RuntimeError):  # nowhere is writable
        compiled._cache = _Cache(function)
    return cast(Function, compiled)


def inlined(function: Function) -> Function:
    """Compile a small step into the kernels that call it, which spares them reference counting on its arrays."""
    return cast(Function, numba.njit(inline="always", error_model="numpy")(function))


class _PrivateLocator(caching._CacheLocator):
    """For a zipped or read-only package. It goes by the module's name, as Spark ships a zip to ever new paths."""

    def __init__(self, function: Callable[..., Any], source: str, folder: Path) -> None:
        self._function, self._py_file, self._folder = function, source, folder

    def get_cache_path(self) -> str:
        return str(self._folder / f"{self._function.__module__}-{source_digest(self._function.__module__)}")

    def get_source_stamp(self) -> str:
        return ""

    def get_disambiguator(self) -> str:
        return str(self._function.__code__.co_firstlineno)

    @classmethod
    def from_function(cls, function: Callable[..., Any], source: str) -> Self | None:
        folder = _private_cache() if function.__module__.startswith("verbarium.") else None
        return cls(function, source, folder) if folder else None


class _Storage(caching.CompileResultCacheImpl):
    _locator_classes: list[Any] = [caching.UserProvidedCacheLocator, caching.InTreeCacheLocator, _PrivateLocator]


class _Cache(caching.FunctionCache):
    _impl_class = _Storage

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        # numba watches only the kernel's own file, and would miss a change in a constant or a kernel that it imports.
        stamp = (self._impl.locator.get_source_stamp(), source_digest(function.__module__))
        self._cache_file = caching.IndexDataCacheFile(self._cache_path, self._impl.filename_base, stamp)

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):  # a full disk costs only compiling again
            super().save_overload(sig, data)


@cache
def _private_cache() -> Path | None:
    """The first place that this user can write to, and nobody else: numba runs what it finds there."""
    homes = (os.environ.get("NUMBA_CACHE_DIR"), os.environ.get("XDG_CACHE_HOME"), os.path.expanduser("~/.cache"))  # noqa: PTH111
    for home in (*filter(os.path.isabs, filter(None, homes)), None):
        with suppress(OSError):
            folder = private_folder(Path(home or tempfile.gettempdir(), f"verbarium-kernels-{os.geteuid()}"))
            if os.access(folder, os.W_OK):
                return folder
    return None
