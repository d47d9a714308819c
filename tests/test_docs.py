import doctest
import importlib
import re
from urllib.parse import urlsplit

import pytest

from scripts.harness import ROOT
from spanfit.core.state.saved import from_file, from_token


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_every_link_that_the_docs_once_gave_opens_on_its_own_page():
    links = read("tests/released/fixtures/documented-links.txt").split()
    assert len(links) == 7
    for link in map(urlsplit, links):
        assert from_token(link.query.removeprefix("scene=")).page == (link.path[1:] or "fit")


def test_the_documented_scene_opens():
    assert from_file(re.search(r"```json\n(.*)\n", read("docs/format.md"))[1].encode()).rows[2] == (
        "2",
        "1/3",
    )


@pytest.mark.parametrize(
    "path",
    [path for path in sorted((ROOT / "core").rglob("*.py")) if ">>> " in read(path)],
    ids=lambda path: path.stem,
)
def test_the_examples_in_docstrings(path):
    name = ".".join(("spanfit", *path.relative_to(ROOT).with_suffix("").parts))
    result = doctest.testmod(importlib.import_module(name))
    assert (result.attempted > 0, result.failed) == (True, 0)


def test_the_readme_library_example():
    result = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert (result.attempted > 2, result.failed) == (True, 0)
