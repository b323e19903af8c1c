"""How every kernel is compiled, and where its machine code is kept."""

import inspect
import os
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import numba
import numpy as np
import xxhash

from verbarium.compute.private_folders import private_folder
from verbarium.provenance import source_digest

Function = TypeVar("Function", bound=Callable[..., Any])
IN_THE_PACKAGE = Path(__file__).parents[1] / "__pycache__" / "kernels"
config: Any = numba.config
_configuring = threading.Lock()


def kernel(function: Function) -> Function:
    """Compile on first use, keep the machine code on disk if there is a place for it, and run without the GIL."""
    if config.DISABLE_JIT:
        return np.errstate(over="ignore")(function)  # hashes wrap around on purpose
    with _our_locator():
        compiled: Any = numba.njit(nogil=True, error_model="numpy", cache=_cache_home() is not None)(function)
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
        folder = _cache_folder(inspect.getmodule(self._function))
        if not folder.exists() and folder.is_relative_to(IN_THE_PACKAGE):  # elsewhere, other installations keep theirs
            shutil.rmtree(folder.parent, ignore_errors=True)
        folder.mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> str:
        return ""

    def get_disambiguator(self) -> str:
        return str(self._function.__code__.co_firstlineno)


@cache
def _cache_folder(module: Any) -> Path:
    name = module.__name__
    source = source_digest(__name__, name) if name.startswith("verbarium.") else inspect.getsource(module)
    version = xxhash.xxh3_64_hexdigest(f"{numba.__version__} {source}".encode())
    return cast(Path, _cache_home()) / f"{name}{'-checked' * bool(config.BOUNDSCHECK)}" / version


@cache
def _cache_home() -> Path | None:
    """The first place that this user can write to. Outside the package nobody else may: numba runs what it finds."""
    name = f"verbarium-kernels-{os.geteuid()}"
    homes = (os.environ.get("XDG_CACHE_HOME", ""), os.path.expanduser("~/.cache"))  # noqa: PTH111
    places = [Path(config.CACHE_DIR, name).absolute()] if config.CACHE_DIR else []
    places += [IN_THE_PACKAGE, *(Path(home, name) for home in homes if Path(home).is_absolute())]
    for place in (*places, None):
        with suppress(OSError):
            folder = place or Path(tempfile.gettempdir(), name)  # asking for that folder writes to it
            if folder != IN_THE_PACKAGE:
                private_folder(folder)
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return folder
    return None
