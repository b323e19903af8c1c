import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Kernels built with bounds checks get a cache of their own. Spark's workers inherit both variables.
os.environ["NUMBA_BOUNDSCHECK"] = "1"
os.environ["NUMBA_CACHE_DIR"] = str(Path(__file__).parents[1] / ".numba_cache")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=50, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of corpora and treebanks that are not ours to distribute."""
    if not os.environ.get("VERBARIUM_SHARED"):
        pytest.skip("VERBARIUM_SHARED is not set")
    return Path(os.environ["VERBARIUM_SHARED"])


@pytest.fixture(scope="session")
def spark(tmp_path_factory):
    """One real Spark context on loopback, which every study run in this process then uses."""
    from verbarium.config import Settings
    from verbarium.engine.session import start_context

    context = start_context(Settings(spark={"master": "local[2]"}), tmp_path_factory.mktemp("spark") / "spark.log")
    yield context
    context.stop()


@pytest.fixture(scope="session")
def polish_run(spark, tmp_path_factory):
    """The folder of a whole study of the bundled Polish sample. Read it; copy it to change it."""
    import verbarium

    out = tmp_path_factory.mktemp("polish") / "out"
    verbarium.run(out=out)
    return out


@pytest.fixture(scope="session")
def english_run(spark, tmp_path_factory):
    """The same for English."""
    import verbarium

    out = tmp_path_factory.mktemp("english") / "out"
    verbarium.run(out=out, language="en")
    return out
