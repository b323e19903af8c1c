"""An archive of Verbarium and the libraries that it needs, for executors that do not have them.

It is gathered from the packages' own lists of files, so it serves any kind of environment, editable installs too.
"""

import io
import shlex
import sys
import tarfile
from collections.abc import Iterator
from importlib.metadata import Distribution, PackageNotFoundError, distribution, entry_points
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from xopen import xopen

import verbarium
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.progress import progress

BROUGHT_BY_SPARK = {"pyspark", "py4j"}
NEEDED_ONLY_TO_INSTALL = {"py-rattler"}
LAUNCHER = """#!/bin/sh
# Runs this node's Python {version} with the packed libraries.
python={python}
[ -x "$python" ] || python=python{version}
PYTHONPATH="${{PYTHONPATH:+$PYTHONPATH:}}$(cd "$(dirname "$0")/.." && pwd)/packages"
export PYTHONPATH
exec "$python" -s "$@"
"""


def pack_environment(archive: Path) -> None:
    """Write the archive. Once unpacked, its ``bin/python`` runs Python with the packed libraries."""
    if not archive.name.endswith((".tar.gz", ".tgz")):  # from other archives, Spark unpacks nothing as executable
        raise VerbariumError(f"Spark could not run Python from {archive}. End its name with .tar.gz.")
    if archive.exists():
        raise VerbariumError(f"{archive} exists. Remove it, or choose another name.")
    files = dict(_files())
    with (
        Location.of(archive).replacing() as partial,
        xopen(partial.path, "wb", compresslevel=1, format="gz") as sink,
        tarfile.open(fileobj=sink, mode="w|", dereference=True, bufsize=1 << 20) as packed,
        progress("Packing", len(files)) as advance,
    ):
        _add_launcher(packed)
        for name, path in files.items():
            packed.add(path, f"packages/{name}")
            advance(1)


def _add_launcher(packed: tarfile.TarFile) -> None:
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    script = LAUNCHER.format(python=shlex.quote(f"{sys.base_prefix}/bin/python{version}"), version=version).encode()
    entry = tarfile.TarInfo("bin/python")
    entry.size, entry.mode = len(script), 0o755
    packed.addfile(entry, io.BytesIO(script))


def _files() -> Iterator[tuple[str, Path]]:
    """Each file to pack, by its name on the import path. Our compiled kernels go too."""
    home = Path(verbarium.__file__).parent
    yield from ((str(path.relative_to(home.parent)), path) for path in sorted(home.rglob("*")) if path.is_file())
    for library in _libraries():
        if library.files is None:
            raise VerbariumError(f"{library.name} does not list its files. Install it with pip, and pack again.")
        for file in library.files:
            if file.parts[0] != ".." and (path := Path(file.locate())).is_file():
                yield str(file), path


def _libraries() -> list[Distribution]:
    """All that Verbarium requires, directly or not; and spaCy with its models, if any is installed."""
    found: dict[str, Distribution] = {}
    models = {canonicalize_name(point.dist.name) for point in entry_points(group="spacy_models") if point.dist}
    pending: list[tuple[str, str]] = [("verbarium", "text" if models else ""), *((model, "") for model in models)]
    seen = set()
    while pending:
        name, extra = wanted = pending.pop()
        if wanted in seen or name in BROUGHT_BY_SPARK | NEEDED_ONLY_TO_INSTALL:
            continue
        seen.add(wanted)
        try:
            found[name] = distribution(name)
        except PackageNotFoundError:
            raise VerbariumError(f"{name} is not installed. Install Verbarium with pip, and pack again.") from None
        for needed in map(Requirement, found[name].requires or ()):
            if not needed.marker or needed.marker.evaluate({"extra": extra}):
                pending += [(canonicalize_name(needed.name), each) for each in ("", *needed.extras)]
    return [library for name, library in sorted(found.items()) if name != "verbarium"]
