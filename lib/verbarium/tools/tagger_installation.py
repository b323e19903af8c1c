"""``verbarium install-tagger``: a language's spaCy model from conda-forge, into this Python environment."""

import asyncio
import shutil
import sysconfig
import tempfile
from importlib import invalidate_caches
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from verbarium.corpus.running_text.models import EXTRA, SpacyModel, release
from verbarium.errors import VerbariumError
from verbarium.progress import log


def install_tagger(model: SpacyModel, channel: str) -> str:
    """The model's release, once it is there. A model serves only the minor version of spaCy that made it."""
    try:
        series = ".".join(version("spacy").split(".")[:2])
    except PackageNotFoundError:
        raise VerbariumError(f"spaCy is not installed. {EXTRA}") from None
    if (found := release(model)) and found.startswith(f"{model.name} {series}."):
        return found
    if found:
        raise VerbariumError(f"{found} does not fit spaCy {series}. Remove it first: pip uninstall {model.name}")
    packages = Path(sysconfig.get_path("purelib"))
    log.info("Installing %s from %s into %s", model.name, channel, packages)
    try:
        with tempfile.TemporaryDirectory(dir=packages) as folder:
            asyncio.run(_unpack(f"spacy-model-{model.name} {series}.*", channel, Path(folder)))
            # Its metadata goes last, so that half a model never counts as installed.
            for entry in sorted(
                Path(folder, "site-packages").iterdir(), key=lambda entry: entry.suffix == ".dist-info"
            ):
                shutil.rmtree(packages / entry.name, ignore_errors=True)
                entry.rename(packages / entry.name)
    except Exception as error:  # rattler's errors share no narrower base
        cause = str(error).splitlines()[0].rstrip(".")
        cure = f"Name a mirror with --channel, or use: python -m spacy download {model.name}"
        raise VerbariumError(f"Could not install {model.name}: {cause}. {cure}") from error
    invalidate_caches()
    return f"{model.name} {version(model.name)}"


async def _unpack(package: str, channel: str, folder: Path) -> None:
    """Only the model: conda's own Python and spaCy, on which it depends, are not wanted."""
    import rattler
    from rattler.package_streaming import download_and_extract

    offered = await rattler.Gateway().query([channel], ["noarch"], [package], recursive=False)
    records = [record for records in offered for record in records]
    if not records:
        raise LookupError(f"{channel} has no {package}")
    newest = max(records, key=lambda record: (record.version, record.build_number))
    await download_and_extract(rattler.Client(), str(newest.url), folder, newest.sha256)
