"""`spanfit site`: what it refuses, and what it does to the folder."""

import json
import shutil
from pathlib import Path

import pytest

from spanfit.cli import main
from spanfit.core import InputError
from spanfit.core.course.pages import PAGES
from spanfit.core.state.saved import to_file
from spanfit.ui.site import build
from spanfit.ui.site.folder import MARKER, write_site
from spanfit.ui.site.lessons import published
from tests.conftest import SITE_LESSON

LESSON = SITE_LESSON.read_bytes()
OLD = {"index.html": b"old", "plane/index.html": b"old", "gone/index.html": b"old", "assets/a.bin": b"a"}
NEW = {"index.html": b"new", "plane/index.html": b"new", "qr/index.html": b"new", "assets/b.bin": b"b"}


def held(folder):
    """Every file and folder."""
    paths = folder.rglob("*")
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in paths}


@pytest.fixture
def refusal(monkeypatch, capsys, tmp_path):
    """Runs the command in an empty folder, where it must refuse before it fetches or writes anything."""
    monkeypatch.setattr(build, "python_files", lambda report: pytest.fail("it went on to download"))
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        before = held(tmp_path)
        assert main(["site", *arguments]) == 2
        assert held(tmp_path) == before
        return capsys.readouterr().err

    return run


def test_every_route_is_a_folder_and_there_is_no_plotly(site_folder):
    pages = {path for path in held(site_folder) if path.endswith("index.html")}
    assert pages == {"index.html", *(f"{name}/index.html" for name in PAGES)}
    assert "Pyodide" in (site_folder / "NOTICES.txt").read_text(encoding="utf-8")
    assert not list(site_folder.glob("assets/*plotly*"))


def test_a_rebuild_shows_progress_keeps_the_link_and_leaves_the_users_files(site_folder, tmp_path, capsys):
    out = shutil.copytree(site_folder, tmp_path / "site")
    (out / "CNAME").write_text("maths.example")
    [old_lesson] = out.glob("assets/lesson-????????????.bin")
    changed = tmp_path / SITE_LESSON.name
    changed.write_text(json.dumps(json.loads(LESSON) | {"title": "Week 3, mended"}))
    capsys.readouterr()
    assert main(["site", str(changed), "--out", str(out), "--lang", "zh"]) == 0
    said = capsys.readouterr()
    assert "Preparing each page" in said.err
    assert f"Week 3, mended: lesson/?read={SITE_LESSON.stem}" in said.out
    assert '<html lang="zh">' in (out / "plane/index.html").read_text(encoding="utf-8")
    assert (out / "CNAME").read_text() == "maths.example"
    assert not old_lesson.exists()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"{", "JSON"),
        (to_file(PAGES["fit"].opening), "not a lesson"),
        (json.dumps(json.loads(LESSON) | {"slides": []}).encode(), "no slides"),
        (json.dumps(json.loads(LESSON) | {"slides": [{"scene": 3}]}).encode(), "Slide 1"),
    ],
)
def test_a_bad_lesson_is_named_with_its_fault(refusal, content, reason):
    Path("week.json").write_bytes(content)
    message = refusal(str(SITE_LESSON), "week.json", "--out", "site")
    assert message.startswith("spanfit: week.json: ")
    assert reason in message


def test_lessons_need_files_with_names_of_their_own(refusal):
    for name in ("Week 3.json", "week-3.json", "?.json"):
        Path(name).write_bytes(LESSON)
    assert "Cannot read none.json" in refusal("none.json", "--out", "site")
    assert "same link" in refusal("Week 3.json", "week-3.json", "--out", "site")
    assert "no letter or digit" in refusal("?.json", "--out", "site")
    assert [each.name for each in published({"a/第 3 周.json": LESSON})] == ["第-3-周"]


def test_a_folder_that_is_not_a_site_is_left_alone(refusal):
    Path("index.html").write_text("my home page")
    assert "did not write" in refusal("--out", ".")
    assert "not a folder" in refusal("--out", "index.html")
    Path(MARKER).write_text("[]")
    assert "did not write" in refusal("--out", ".")


def test_only_the_old_sites_own_files_are_replaced(tmp_path):
    out = tmp_path / "site"
    out.mkdir()
    write_site(out, OLD)
    mine = {".git/HEAD": b"main", "assets/logo.png": b"logo", "../outside.txt": b"outside"}
    for path, content in mine.items():
        (out / path).parent.mkdir(exist_ok=True)
        (out / path).write_bytes(content)
    (out / MARKER).write_text(json.dumps({"files": [*OLD, "../outside.txt"]}))
    write_site(out, NEW)
    assert all((out / path).read_bytes() == content for path, content in (NEW | mine).items())
    assert not {"gone", "assets/a.bin"} & held(out).keys()


def test_a_users_file_in_the_new_sites_way_stops_the_build(tmp_path):
    write_site(tmp_path, OLD)
    (tmp_path / "qr").write_text("mine")
    before = held(tmp_path)
    with pytest.raises(InputError):
        write_site(tmp_path, NEW)
    assert held(tmp_path) == before


@pytest.mark.parametrize("fault", [KeyboardInterrupt, OSError])
@pytest.mark.parametrize("method", ["write_bytes", "rename"])
@pytest.mark.parametrize("is_rebuild", [False, True])
def test_a_fault_at_any_step_leaves_the_folder_as_it_was(tmp_path, monkeypatch, fault, method, is_rebuild):
    out = tmp_path / "web" / "site"
    if is_rebuild:
        write_site(out, OLD)
    before, real, calls = held(tmp_path), getattr(Path, method), []

    def failing(*arguments):
        real(*arguments)
        calls.append(arguments)
        if len(calls) == last:
            raise fault

    monkeypatch.setattr(Path, method, failing)
    steps = 10 if is_rebuild and method == "rename" else 5
    for last in range(1, steps + 1):  # noqa: B007
        calls.clear()
        with pytest.raises(fault):
            write_site(out, NEW)
        assert held(tmp_path) == before


def test_a_package_needs_one_lesson_and_a_zip_of_its_own(refusal, tmp_path):
    lesson = str(SITE_LESSON)
    shutil.make_archive("theirs", "zip", SITE_LESSON.parent, SITE_LESSON.name)
    (tmp_path / "text.zip").write_text("mine")
    (tmp_path / "folder.zip").mkdir()
    assert "exactly one" in refusal("--scorm", "--out", "a.zip")
    assert "exactly one" in refusal(lesson, lesson, "--scorm", "--out", "a.zip")
    assert "does not end in .zip" in refusal(lesson, "--scorm", "--out", "site")
    for name in ("theirs.zip", "text.zip", "folder.zip"):
        assert "left alone" in refusal(lesson, "--scorm", "--out", name)
