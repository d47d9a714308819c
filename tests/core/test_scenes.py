"""What the type checkers cannot see of a scene: that the edits, problems and places it names are there."""

import json
import re
import typing

import pytest
from msgspec.structs import replace

from scripts.harness import ROOT
from spanfit.core.course.pages import PAGES, edits_of
from spanfit.core.scene.language.marks import Mark
from spanfit.core.scene.qr_steps import closing_steps, unit_step
from spanfit.core.state.work import View
from spanfit.core.text.notation import Letters
from tests.cases import EVERY, ask, parts_of

EDITORS = ("button", "checkbox", "checklist", "radios", "select", "slider", "field", "form", "filePicker")
TAB_ACTIONS = {"go", "undo", "redo", "language", "download"}


def unknown_edits(scene, page):
    lists = ("navigation", "toolbar", "controls", "below")
    return [
        part["name"]
        for part in parts_of([part for name in lists for part in scene[name]])
        if part["kind"] in EDITORS
        and part["name"] not in {*edits_of(PAGES.get(part.get("to"), page)), *TAB_ACTIONS}
    ]


@pytest.mark.parametrize(("index", "name"), list(enumerate(EVERY)))
def test_every_scene_names_only_what_is_there(index, name):
    work = replace(
        EVERY[name], options=replace(EVERY[name].options, letters=typing.get_args(Letters)[index % 3])
    )
    scene = ask(work, language=["en", "zh"][index % 2], opened=("derivation", "copies", "share"))["scene"]
    assert scene["pictures"]
    assert not unknown_edits(scene, PAGES[work.page])
    assert set(re.findall(r'"problem": "(\w+)"', json.dumps(scene))) <= scene["problems"].keys()
    sentences = [part for part in parts_of(scene["toolbar"] + scene["below"]) if part["kind"] == "text"]
    assert not [
        note for note in scene["hints"] + scene["notes"] + sentences if re.search(r"\{\w+\}", note["text"])
    ]


@pytest.mark.parametrize("kind", [each.__name__ for each in Mark.__subclasses__()])
def test_every_kind_of_mark_is_in_some_scene(kind):
    scenes = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "core/scene").glob("*.py"))
    assert re.search(rf"\b{kind}\(", scenes), f"no scene in core/scene uses the mark {kind}"


def test_steps_share_no_limit_and_qr_keeps_its_released_numbers():
    view = View(switches={"idea": "25"}, step=25)
    assert ask(replace(EVERY["widest"], view=view))["scene"]["view"]["step"] == 25
    assert {tuple(closing_steps(k)) for k in range(1, 7)} == {(17, 18, 19)}
    assert closing_steps(8).skew > unit_step(7) > 19


def test_a_misspelt_edit_is_caught():
    scene = json.loads(json.dumps(ask(EVERY["fit-plain"])["scene"]).replace('"degree"', '"degre"'))
    assert "degre" in unknown_edits(scene, PAGES["fit"])


def test_nothing_outside_a_record_asks_which_page_it_is_on():
    names = "|".join(PAGES)
    asking = re.compile(rf"""(page|route)(\.name)? *(==|!=|===|!==|in) *[(\[]?["']/?({names})["']""")
    sources = [path for folder in ("core", "ui", "spanfit") for path in (ROOT / folder).rglob("*.*")]
    assert asking.search('work.page in ("fit", "data")')
    assert not [
        path
        for path in sources
        if path.suffix in (".py", ".js") and asking.search(path.read_text(encoding="utf-8"))
    ]
