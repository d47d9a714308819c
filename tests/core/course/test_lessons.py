import json
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from spanfit.cli import main
from spanfit.core.course.built_in import CHAPTERS, chapter
from spanfit.core.course.pages import PAGES, checked
from spanfit.core.state.documents import from_document, to_document
from spanfit.core.state.edits import Edit
from spanfit.core.state.saved import from_file, from_token, to_file
from spanfit.core.state.work import View
from tests.cases import EVERY, ask, attached

FIXTURES = Path(__file__).parents[2] / "released/fixtures"
SAVED = json.loads((FIXTURES / "lessons/version-1.json").read_bytes())


def after(work, *edits):
    for name, value in edits:
        reply = ask(work, Edit(name, value))
        assert not reply["refusal"]
        work = from_document(reply["work"])
    return work


def lesson(*names):
    return after(
        PAGES["lesson"].example(), *(("add_slide", [[name], to_document(EVERY[name])]) for name in names)
    )


def captions(work):
    return [slide.caption for slide in work.lesson.slides]


def test_slides_are_moved_copied_renamed_and_removed_by_their_ids():
    work = lesson("fit-plain", "qr-three", "data-groups")
    first, second, third = (slide.id for slide in work.lesson.slides)
    work = after(
        work,
        ("move", [third, -1]),
        ("duplicate", [first, None]),
        ("remove", [second, None]),
        ("caption", [first, "new"]),
    )
    assert captions(work) == ["new", "fit-plain", "data-groups"]
    assert "no longer" in ask(work, Edit("remove", [second, None]))["refusal"]
    assert after(work, ("start", None)) == work


def test_a_reopened_slide_goes_back_to_its_place_after_the_order_has_changed():
    work = lesson("fit-plain", "line-plain")
    id = work.lesson.slides[0].id
    page = after(work, ("reopen", id), ("degree", 2))
    work = after(work, ("move", [id, 1]), ("put_back", [page.from_slide, to_document(page)]))
    assert [(slide.caption, slide.scene.options.degree) for slide in work.lesson.slides] == [
        ("line-plain", 1),
        ("fit-plain", 2),
    ]


def test_a_slide_keeps_its_steps_through_being_reopened():
    work = lesson("line-plain")
    scene = replace(work.lesson.slides[0].scene, view=View(step=5))
    first = replace(work.lesson.slides[0], scene=scene, until=6)
    work = replace(work, lesson=replace(work.lesson, slides=(first,)))
    assert after(work, ("put_back", [first.id, to_document(after(work, ("reopen", first.id)))])) == work


def test_a_file_and_a_link_hold_the_whole_lesson():
    scene = replace(
        EVERY["plane-plain"], view=View(switches={"guess": True, "hidden": True}, guess=(1, 2), step=4)
    )
    work = after(lesson("data-groups"), ("add_slide", [["$x$"], to_document(scene)]), ("title", "T"))
    saved = json.loads(ask(work, Edit("download", "json"))["download"][1])
    assert (saved["format"], saved["version"], saved["title"]) == ("spanfit-lesson", 2, "T")
    assert from_document(saved["slides"][1]["scene"]) == scene
    assert json.loads(to_file(from_token(ask(work)["address"]["scene"]))) == saved


def test_the_first_lesson_format_opens_with_scenes_of_every_version():
    opened = checked(from_file(json.dumps(SAVED).encode())).lesson
    assert [(slide.caption, slide.scene) for slide in opened.slides] == [
        (slide["caption"], checked(from_document(slide["scene"]))) for slide in SAVED["slides"]
    ]
    assert {slide["scene"]["version"] for slide in SAVED["slides"]} == {1, 2, 3}
    assert (opened.slides[0].answer, opened.slides[2].until) == ("R² = 0.75", 4)


def with_second(**changes):
    return SAVED | {"slides": [SAVED["slides"][0], SAVED["slides"][1] | changes]}


@pytest.mark.parametrize(
    ("document", "complaint"),
    [
        (SAVED | {"version": 3}, "lesson was saved by a newer"),
        (SAVED | {"slides": SAVED["slides"] * 21}, "at most 60"),
        (SAVED | {"title": "x" * 2_000_000}, "2 MB for a lesson"),
        (with_second(caption="x" * 4001), "Slide 2: That text is longer than 4000"),
        (with_second(caption=5), "Slide 2: .*caption"),
        (with_second(scene={"format": "spanfit", "version": 99}), "Slide 2: This scene was saved by a newer"),
        (
            with_second(scene={"format": "spanfit", "version": 3, "page": "fit", "rows": [["1", "x"]]}),
            "Slide 2: Row 1",
        ),
        (
            with_second(scene={"format": "spanfit", "version": 3, "page": "lesson", "rows": []}),
            "Slide 2: .*page",
        ),
        (with_second(scene=SAVED), "Slide 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_slide_and_the_lesson_stays(document, complaint):
    work = lesson("fit-plain")
    reply = ask(work, Edit("open", attached(json.dumps(document))))
    assert re.search(complaint, reply["refusal"])
    assert from_document(reply["work"]) == work


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_is_an_ordinary_lesson(name, language):
    copy = after(PAGES["lesson"].example(), ("start", {"chapter": name}), ("copy_course", language))
    slides = chapter(name, language).slides
    assert captions(checked(from_file(to_file(copy)))) == [slide.caption for slide in slides]


def test_the_export_command(tmp_path, capsys):
    out, file = tmp_path / "page.html", FIXTURES / "lessons/version-1.json"
    assert main(["export", "--course", "--out", str(out), "--lang", "zh"]) == 0
    assert out.stat().st_size < 3_500_000
    assert "<title>最小二乘就是投影</title>" in out.read_text(encoding="utf-8")
    for source in (file, FIXTURES / "version-1-table.json"):
        assert main(["export", str(source), "--out", str(out)]) == 0
    assert main(["export", str(out), "--out", str(tmp_path / "other.html")]) == 2
    assert main(["export", str(file), "--out", str(tmp_path / "none" / "page.html")]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 2
