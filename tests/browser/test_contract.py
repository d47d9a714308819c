"""Whatever a scene names, the stage must know. A misspelt mark, field, flag or switch fails here."""

import json
import re
import typing

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from scripts.harness import ROOT
from spanfit.core.course.pages import PAGES, edits_of
from spanfit.core.course.respond import Reply
from spanfit.core.scene import parts
from spanfit.core.text.notation import Letters
from tests.cases import EVERY, ask, parts_of

SHAPES = {
    name: getattr(parts, name)
    for name in ("Mark", "Picture", "Readout", "Heading", "Idea", "Note", "Scene", "Deck", "SlideFrame")
}
SHAPES |= {"Reply": Reply}
EDITORS = ("button", "checkbox", "checklist", "radios", "select", "slider", "field", "form", "filePicker")
TAB_ACTIONS = {"go", "undo", "redo", "language", "download"}


@pytest.fixture(scope="module")
def known(run):
    tables = {
        "MARKS": "marks/index",
        "KINDS": "equations/view",
        "READOUTS": "panel/readouts",
        "QUANTITIES": "panel/quantities",
        "SPACES": "picture/spaces",
    }
    return {
        name: set(
            run(f"/web/{path}.js", "name => Array.isArray(m[name]) ? m[name] : Object.keys(m[name])", [name])[
                0
            ]
        )
        for name, path in tables.items()
    }


def browser_fields(name):
    """Of a JSDoc typedef, which tsc holds the browser's code to."""
    text = "".join(
        (ROOT / "ui" / path).read_text(encoding="utf-8") for path in ("web/types.js", "tab/tab.js")
    )
    (typedef,) = [part for part in text.split("@typedef") if re.match(rf"[^@]*\}} {name}\b", part)]
    fields = re.findall(r"@property .*\} \[?(\w+)", typedef) or re.findall(r"(\w+)\??: ", typedef)
    return {*fields, *["when"] * ("Conditional &" in typedef)}


@pytest.mark.parametrize("name", SHAPES)
def test_both_sides_give_a_shape_the_same_fields(name):
    # The title is for Streamlit alone.
    assert set(SHAPES[name].__annotations__) - ({"title"} if name == "Reply" else set()) == browser_fields(
        name
    )


def typed_nodes(value, kind):
    """Each dictionary in a value, with the TypedDict that it claims to be."""
    if typing.is_typeddict(kind):
        yield kind.__name__, value
        for field, inner in typing.get_type_hints(kind).items():
            if field in value:
                yield from typed_nodes(value[field], inner)
    elif isinstance(value, list | tuple) and typing.get_args(kind):
        for item in value:
            yield from typed_nodes(item, typing.get_args(kind)[0])


def unknown_names(scene, page, known):
    for part in parts_of(
        [part for name in ("navigation", "toolbar", "controls", "below") for part in scene[name]]
    ):
        if part["kind"] in EDITORS:
            yield from {part["name"]} - edits_of(PAGES.get(part.get("to"), page)).keys() - TAB_ACTIONS

    for shape, node in typed_nodes(scene, parts.Scene):
        yield from node.keys() - SHAPES[shape].__annotations__.keys()
        if "kind" in node and shape != "Heading":
            yield from {node["kind"]} - known[f"{shape.upper()}S"] - known["KINDS"]
        if "problem" in node:
            yield from {node["problem"]} - scene["problems"].keys()
        if shape == "Picture":
            yield from {node["space"]} - known["SPACES"] - {"equations"}
            drawn = known["KINDS" if node["space"] == "equations" else "MARKS"]
            yield from {mark["kind"] for mark in node["marks"]} - drawn

        if shape == "Readout" and node["kind"] == "number":
            yield from {node["of"]} - known["QUANTITIES"]
        if shape == "Mark":
            points = [*node.get("through", ()), *(node[end] for end in ("start", "end") if end in node)]
            yield from (
                name
                for name in points
                if not re.fullmatch(
                    r"origin|b|p|e|x|guess|corner|column\d|input1?|p1|rest|(rest|shadow|q|q?piece|q?sum)\d",
                    name,
                )
            )


@pytest.mark.parametrize(("index", "name"), list(enumerate(EVERY)))
def test_every_scene_names_only_what_the_stage_knows(known, index, name):
    work = replace(
        EVERY[name], options=replace(EVERY[name].options, letters=typing.get_args(Letters)[index % 3])
    )
    scene = ask(work, language=["en", "zh"][index % 2], opened=("derivation", "copies", "share"))["scene"]
    assert scene["pictures"]
    assert not list(unknown_names(scene, PAGES[work.page], known))
    assert json.dumps(to_builtins(scene), allow_nan=False)
    sentences = [part for part in parts_of(scene["toolbar"] + scene["below"]) if part["kind"] == "text"]
    assert not [
        note for note in scene["hints"] + scene["notes"] + sentences if re.search(r"\{\w+\}", note["text"])
    ]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('"curve"', "curv"),
        ('"dashed"', "dashd"),
        ('"sse"', "see"),
        ('"corner"', "coner"),
        ('"degree"', "degre"),
    ],
)
def test_a_misspelling_is_caught(known, right, wrong):
    scene = json.loads(json.dumps(ask(EVERY["fit-plain"])["scene"]).replace(right, f'"{wrong}"'))
    assert wrong in set(unknown_names(scene, PAGES["fit"], known))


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
