"""Where we keep what is slow to make and the same for every run: compiled kernels, and indexes."""

import os
import shutil
import stat
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

IN_THE_PACKAGE = Path(__file__).parents[1] / "__pycache__" / "kernels"


def cache_folder(name: str, version: str) -> Path | None:
    """A folder for this version of the thing, made if need be; or None if nowhere can be written to."""
    if not (home := _cache_home()):
        return None
    folder = home / name / version
    if home == IN_THE_PACKAGE and not folder.exists():  # elsewhere, other installations keep their versions
        for older in set((home / name).glob("*")) - {folder}:
            shutil.rmtree(older, ignore_errors=True)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        return folder
    return None


@cache
def _cache_home() -> Path | None:
    """The first place that this user can write to. Outside the package nobody else may: numba runs what it finds."""
    name, chosen = f"verbarium-kernels-{os.geteuid()}", os.environ.get("NUMBA_CACHE_DIR")
    homes = (os.environ.get("XDG_CACHE_HOME", ""), os.path.expanduser("~/.cache"))  # noqa: PTH111
    places = [Path(chosen, name).absolute()] if chosen else []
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


def private_folder(path: Path) -> Path:
    """A folder that only this user can write to, even where others could get there first, as in ``/tmp``."""
    path.mkdir(0o700, parents=True, exist_ok=True)
    status = path.lstat()
    if not stat.S_ISDIR(status.st_mode) or status.st_uid != os.geteuid() or status.st_mode & 0o022:
        raise PermissionError(f"{path} is not a private folder of yours. Remove it, or set storage.scratch.")
    return path
