from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from scripts.harness import ROOT
from spanfit.cli import main

SITE_LESSON = ROOT / "tests/released/fixtures/lessons/version-1.json"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """Outside reference data, which is kept beside the project and not in it."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "reference"
    if not folder.is_dir():
        pytest.skip("the outside reference data is not in ../shared/reference")
    return folder


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    """The static site, with one named lesson. All of xdist's workers share it, so change only a copy."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    folder = shared / "site"
    with FileLock(shared / "site.lock"):
        if not folder.exists():
            assert not main(["site", str(SITE_LESSON), "--out", str(folder)])
    return folder
