import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Spark's workers inherit both variables.
os.environ["NUMBA_BOUNDSCHECK"] = "1"
os.environ["NUMBA_CACHE_DIR"] = str(Path(__file__).parents[1] / ".numba_cache")

# With these, and an endpoint in every URI, no S3 client looks anything up.
os.environ |= {"AWS_ACCESS_KEY_ID": "dummy", "AWS_SECRET_ACCESS_KEY": "dummy-secret", "AWS_REGION": "us-east-1"}
os.environ |= {"AWS_EC2_METADATA_DISABLED": "true"}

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
def polish_run(tmp_path_factory):
    """The folder of a whole study of the bundled Polish sample. Read it; copy it to change it."""
    import verbarium

    out = tmp_path_factory.mktemp("polish") / "out"
    verbarium.run(out=out)
    return out


@pytest.fixture(scope="session")
def english_run(tmp_path_factory):
    """The same for English."""
    import verbarium

    out = tmp_path_factory.mktemp("english") / "out"
    verbarium.run(out=out, language="en")
    return out
