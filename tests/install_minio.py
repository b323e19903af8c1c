"""Installs conda-forge's MinIO into this Python environment, for the tests of object stores."""

import asyncio
import shutil
import sys
from pathlib import Path

from verbarium.engine.java import install_package

PREFIX = Path(sys.prefix, "minio")


def find_minio():
    return shutil.which("minio", path=PREFIX / "bin") or shutil.which("minio")


if __name__ == "__main__" and not find_minio():
    asyncio.run(install_package("minio-server", PREFIX, "conda-forge"))
