"""Folders whose files we run or trust, in places that other users can write to."""

import os
import stat
from pathlib import Path


def private_folder(path: Path) -> Path:
    """A folder that only this user can write to, even where others could get there first, as in ``/tmp``."""
    path.mkdir(0o700, parents=True, exist_ok=True)
    status = path.lstat()
    if not stat.S_ISDIR(status.st_mode) or status.st_uid != os.geteuid() or status.st_mode & 0o022:
        raise PermissionError(f"{path} is not a private folder of yours. Remove it, or set storage.scratch.")
    return path
