"""Digests of our own source. Whatever is stored for reuse is named by one, so changed code never meets stale work."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

import xxhash

IMPORT = re.compile(rb"^ *from (verbarium[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
# These decide where and when work is done, and never what comes of it. Settings enter a name by their values.
PLUMBING = re.compile(
    r"verbarium\.(config|engine|errors|parallel|progress|provenance|compute\.(caches|jit)|corpus\.files|stages\.stage"
    r"|files\.(location|checksums|manifests)|store\.(locks|scratch|store))\b"
)


class _Module(NamedTuple):
    digest: bytes
    imports: list[str]


@cache
def source_digest(*modules: str) -> str:
    """A digest of these modules, the data files that they name, and all that they import of ours, bar plumbing."""
    reached: dict[str, bytes] = {}
    waiting = list(modules)
    while waiting:
        name = waiting.pop()
        if name not in reached:
            reached[name], imports = _read(name)
            waiting += [imported for imported in imports if not PLUMBING.match(imported)]
    return xxhash.xxh3_64_hexdigest(b"".join(reached[name] for name in sorted(reached)))


@cache
def package_digest() -> str:
    """A digest of all our code, which tells whether two machines run the same Verbarium."""
    return data_digest(files("verbarium"), ".py")


def data_digest(file_or_folder: Traversable, suffix: str = "") -> str:
    return xxhash.xxh3_64_hexdigest(b"".join(_contents(file_or_folder, suffix)))


def _contents(entry: Traversable, suffix: str) -> Iterator[bytes]:
    if entry.is_dir():
        for inner in _entries(entry):
            yield from _contents(inner, suffix)
    elif entry.name.endswith(suffix):
        yield entry.read_bytes()


def _entries(folder: Traversable) -> list[Traversable]:
    ours = (entry for entry in folder.iterdir() if entry.name != "__pycache__" and not entry.name.startswith("."))
    return sorted(ours, key=lambda entry: entry.name)


@cache
def _folder(package: str) -> Traversable:
    above, _, name = package.rpartition(".")
    return _folder(above) / name if above else files(name)


@cache
def _source_file(module: str) -> tuple[str, Traversable] | None:
    """The package that holds one of our modules, and its file."""
    if not module.startswith("verbarium."):
        return None
    above, _, name = module.rpartition(".")
    candidates = ((above, _folder(above) / f"{name}.py"), (module, _folder(module) / "__init__.py"))
    return next((candidate for candidate in candidates if candidate[1].is_file()), None)


@cache
def _data_files(package: str) -> list[Traversable]:
    others = (entry for entry in _entries(_folder(package)) if not entry.name.endswith(".py"))
    return [entry for entry in others if not (entry / "__init__.py").is_file()]


@cache
def _read(module: str) -> _Module:
    if not (found := _source_file(module)):
        return _Module(b"", [])
    package, source = found[0], found[1].read_bytes()
    named = [data_digest(entry) for entry in _data_files(package) if f'"{entry.name}"'.encode() in source]
    imports = []
    for origin, listed in IMPORT.findall(source):
        for name in re.findall(rb"(\w+)(?: as \w+)?", listed):
            submodule = f"{origin.decode()}.{name.decode()}"
            imports.append(submodule if _is_package(origin.decode()) and _source_file(submodule) else origin.decode())
    return _Module(xxhash.xxh3_64_digest(source + "".join(named).encode()), imports)


@cache
def _is_package(module: str) -> bool:
    return (_folder(module) / "__init__.py").is_file()
