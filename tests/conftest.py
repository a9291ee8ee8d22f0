"""What every test shares: seeded property tests, the `full` marker and private folders."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from postgresql import postgresql

from htr_core import cache_folder

__all__ = ["postgresql"]

ROOT = Path(__file__).parent.parent
FULL = os.environ.get("HTR_FULL_TESTS") == "1"

settings.register_profile(
    "htr",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=2_000 if FULL else 100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("htr")


def pytest_runtest_setup(item):
    if item.get_closest_marker("full") and not FULL:
        pytest.skip("a long test: run `make test-full`")


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """Keep the tests, and the processes that they start, out of the user's cache and workspace."""
    with pytest.MonkeyPatch.context() as patch:
        # All but UMAP's compiled code, which takes a minute to make and holds no data.
        patch.setenv("NUMBA_CACHE_DIR", str(cache_folder() / "numba"))
        patch.setenv("HTR_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("HTR_WORKSPACE", str(tmp_path_factory.mktemp("workspace")))
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder of corpora and schemas that cannot be shipped, beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs the corpora and schemas in ../shared")
    return folder
