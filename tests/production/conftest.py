import shutil

import pytest

import verbarium
from tests.install_minio import find_minio
from tests.production.object_store import ObjectStore
from tests.production.processes import SETTINGS, Cluster
from tests.toy_corpus import toys, write_vertical


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    for number in range(12):
        write_vertical(folder / f"{number}.vert", toys(60, seed=number))
    return folder


@pytest.fixture(scope="session")
def undisturbed(corpus, tmp_path_factory):
    """The folder of a run of that corpus on threads."""
    out = tmp_path_factory.mktemp("undisturbed") / "out"
    verbarium.run(corpus, out=out, settings=SETTINGS, until="train")
    return out


@pytest.fixture
def copied(undisturbed, tmp_path):
    return shutil.copytree(undisturbed, tmp_path / "copied")


@pytest.fixture(scope="module")
def master(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    yield cluster
    cluster.stop()


@pytest.fixture
def cluster(master):
    """With at least one worker."""
    if not master.workers:
        master.add_worker()
    return master


@pytest.fixture(scope="session")
def s3(tmp_path_factory):
    if not find_minio():
        pytest.skip("MinIO is not installed: python -m tests.install_minio")
    server = ObjectStore(find_minio(), tmp_path_factory.mktemp("minio"))
    yield server
    server.stop()
