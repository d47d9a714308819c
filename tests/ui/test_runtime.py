"""Fetching and packing the site's Python. pip and npm are the real ones, set to look only in a folder."""

import hashlib
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from packaging.requirements import Requirement

from scripts.harness import ROOT
from spanfit.core import InputError
from spanfit.ui.site import fetching, kept
from spanfit.ui.site.fetching import fetched
from spanfit.ui.site.pins import DATA_WHEELS, PYODIDE, WHEELS, Pin
from spanfit.ui.site.runtime import python_files

ONLY_FOR_THE_SERVER = {"streamlit", "plotly", "ifaddr"}


def ignore(message):
    pass


def test_every_library_of_core_is_pinned_at_a_version_that_it_accepts():
    required = map(Requirement, (ROOT / "requirements.txt").read_text().split())
    wanted = {each.name.replace("-", "_"): each for each in required if each.name not in ONLY_FOR_THE_SERVER}
    pinned = {pin.name: pin.version for pin in (*WHEELS, *DATA_WHEELS)}
    assert pinned.keys() == wanted.keys()
    assert all(wanted[name].specifier.contains(pinned[name], prereleases=True) for name in pinned)


@pytest.fixture(scope="module")
def python():
    return python_files(ignore)


def test_a_first_visit_leaves_room_for_the_pages_within_12_megabytes(python):
    assert sum(len(content) for name, content in python.files.items() if name not in python.lazy) < 11_400_000


def test_a_second_build_fetches_and_compiles_nothing(python):
    steps = []
    assert python_files(steps.append) == python
    assert not steps


def test_the_notices_give_each_package_a_licence_and_a_source(python):
    _, *sections = python.notices.split("=" * 80 + "\n")
    texts = dict(zip(map(str.strip, sections[::2]), sections[1::2], strict=True))
    assert list(texts) == [str(pin) for pin in (PYODIDE, *WHEELS, *DATA_WHEELS)]
    for text in texts.values():
        assert "Source: https://" in text
        assert "AS IS" in text
    for part in ("Mozilla Public License Version 2.0", "PSF LICENSE", "Emscripten", "musl"):
        assert part in texts[str(PYODIDE)]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    for module in (kept, fetching):
        monkeypatch.setattr(module, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def pin(tmp_path, monkeypatch):
    """A tiny wheel, in the only place where pip may look."""
    wheel = tmp_path / "index/tiny-1-py3-none-any.whl"
    wheel.parent.mkdir()
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1\n")
        archive.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(wheel.parent))
    return Pin("tiny", "1", "py3-none-any", hashlib.sha256(wheel.read_bytes()).hexdigest())


def test_a_package_is_fetched_once_and_again_only_if_damaged(cache, pin, tmp_path):
    with ThreadPoolExecutor() as builds:
        first, second = builds.map(fetched, [pin, pin], [ignore, ignore])
    assert first == second
    assert [file.name for file in cache.iterdir()] == [pin.file]

    (cache / pin.file).write_bytes(first[:-1])
    steps = []
    assert fetched(pin, steps.append) == first
    assert [step.key for step in steps] == ["runtime.fetching"]

    shutil.rmtree(tmp_path / "index")
    assert fetched(pin, ignore) == first


def test_a_package_with_another_hash_is_refused_and_not_kept(cache, pin):
    with pytest.raises(InputError, match="tiny 1 that pip fetched is not the file"):
        fetched(replace(pin, sha256="0" * 64), ignore)
    assert not list(cache.iterdir())


def test_with_no_network_and_no_npm_of_its_own_a_machine_is_told_what_npm_said(cache, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    with pytest.raises(InputError, match=r"(?s)npm could not fetch pyodide.*needs the network.*ENOTCACHED"):
        fetched(PYODIDE, ignore)


def test_a_cache_that_cannot_be_written_is_named(cache, pin):
    cache.write_text("a file in the way")
    with pytest.raises(InputError, match="Cannot keep files in"):
        fetched(pin, ignore)


def test_a_damaged_packed_file_is_made_again(cache):
    packed = kept.kept_gzip("part", lambda: b"content")
    for damaged in (b"", packed[:-1], packed[:12] + b"\xff" + packed[13:]):
        (cache / "part.gz").write_bytes(damaged)
        assert kept.kept_gzip("part", lambda: b"content") == packed
