"""What a tab of the second release left in session storage, while four edits waited for Python."""

import json
from pathlib import Path

import pytest

from spanfit.core.course.pages import checked
from spanfit.core.state.documents import from_document
from spanfit.core.state.edits import Edit
from spanfit.core.state.saved import to_file
from tests.cases import as_version_3, ask, table

STORED = (Path(__file__).parent / "fixtures" / "session-storage-waiting.txt").read_text(encoding="utf-8")
RECORDS = json.loads(STORED.split("\n")[1])["records"]


@pytest.mark.parametrize("page", ["fit", "line", "qr", "data", "practice"])
def test_work_and_its_undo_steps_open_whole(page):
    for held in (RECORDS[page]["work"], *(step["work"] for step in RECORDS[page]["undo"])):
        saved = {"exercise": None} | as_version_3(json.loads(to_file(checked(from_document(held)))))
        assert saved == {name: value for name, value in held.items() if name not in ("aside", "lesson")}


@pytest.mark.parametrize(
    ("page", "switch", "rows"),
    [
        ("fit", "weighted", "2019 1 1; 2020 3 1; 2021 2 5; 2022 5 1; 2023 4 1"),
        ("line", "depth", "1 2; 2 1; 1 3"),
        ("qr", "third", "2 1 1 0; 1 2 1 2; 0 0 2 2"),
    ],
)
def test_what_was_switched_off_comes_back(page, switch, rows):
    assert ask(RECORDS[page]["work"], Edit(switch, True))["work"]["rows"] == table(rows)


def test_a_reopened_slide_goes_back_to_its_place():
    reopened = RECORDS["data"]["work"]
    changed = reopened | {"options": reopened["options"] | {"degree": 2}}
    reply = ask(RECORDS["lesson"]["work"], Edit("put_back", [from_document(reopened).from_slide, changed]))
    (slide,) = from_document(reply["work"]).lesson.slides
    assert (slide.caption, slide.scene.source.example, slide.scene.options.degree) == ("Marks", "marks", 2)
