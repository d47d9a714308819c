"""The parts of a scene, as the JSON that ui/web/types.js describes.

`when` lists flags that must all hold for a part to show; "!a" negates and "a|b" is either. The browser
raises flags for switches, for the step of a presentation and for the cases in ui/web/maths/model.js, so a
sentence about a degenerate case appears in the middle of a drag.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, Required, TypedDict

from ..colours import COLOURS, Role
from ..problem import Problem
from ..words import Words
from ..work import SHAPES, Work

Flags = Sequence[str]
Switches = Mapping[str, bool | str]
Points = Sequence[Sequence[float]]


class Note(TypedDict):
    text: str
    when: Flags


class Mark(TypedDict, total=False):
    kind: Required[str]
    """A function exported from ui/web/marks."""
    role: Role
    when: Flags
    label: str
    labels: Sequence[str]
    start: str
    end: str
    through: Sequence[str]
    of: str
    handle: str
    name: str
    """What a screen reader calls the handle."""
    dashed: bool
    faint: bool
    level: float
    shape: str
    points: Points
    ticks: Sequence[Sequence[tuple[float, str]]]


class Option(TypedDict):
    value: str
    label: str


class Control(TypedDict, total=False):
    kind: Required[Literal["toggle", "choice", "slider", "action"]]
    name: Required[str]
    label: Required[str]
    options: Sequence[Option]
    also: Switches
    when: Flags


class Picture(TypedDict, total=False):
    id: Required[str]
    title: Required[str]
    space: Required[Literal["rows", "heights", "columns", "coefficients", "bowl", "given"]]
    marks: Required[list[Mark]]
    model: str
    axes: Sequence[int]
    """Rows: the table's columns that run across and up. Columns: present to ask for true axes."""
    equal: bool
    adds: bool
    controls: Sequence[Control]
    views: Sequence[Control]
    captions: Sequence[Note]
    when: Flags


class Readout(TypedDict, total=False):
    kind: Required[Literal["number", "sum", "list", "text", "bar", "scores"]]
    role: Role
    label: str
    of: str
    model: str
    labels: Sequence[str]
    text: str
    values: Sequence[float]
    parts: Sequence["Readout"]
    id: str
    when: Flags


class Column(TypedDict, total=False):
    name: Required[str]
    role: Required[Role]
    kind: Literal["number", "sign"]
    when: Flags


class Step(TypedDict):
    captions: list[Note]
    formulas: list[Note]


class Scene(TypedDict, total=False):
    rows: Sequence[Sequence[str]]
    names: Sequence[str]
    view: Mapping[str, object]
    switches: Switches
    locked: Switches
    models: Mapping[str, object]
    modelSwitch: str
    nearest: Mapping[str, object]
    table: Mapping[str, object]
    pictures: list[Picture]
    controls: list[Control]
    tools: list[Control]
    readouts: list[Readout]
    hints: list[Note]
    notes: list[Note]
    steps: list[Step]
    words: Mapping[str, str]
    language: str
    colours: Mapping[str, Mapping[Role, str]]
    problem: str


def note(text: str, *when: str) -> Note:
    """Of a list of notes, the first whose flags hold is shown."""
    return Note(text=text, when=when)


def choice(name: str, values: Sequence[str], words: Words) -> Control:
    options = [Option(value=value, label=words(f"marks.{name}_{value}")) for value in values]
    return Control(kind="choice", name=name, label=words(f"marks.{name}"), options=options)


def toggle(name: str, words: Words, *when: str) -> Control:
    return Control(kind="toggle", name=name, label=words(f"marks.{name}"), when=when)


def number(of: str, label: str, role: Role, *when: str, unit: str = "") -> Readout:
    """`of` names one of ui/web/panel/quantities.js."""
    return Readout(kind="number", of=of, label=label + " = {value}", role=role, when=when, text=unit)


def model_of(problem: Problem) -> dict[str, object]:
    model: dict[str, object] = {"terms": problem.terms, "target": problem.target}
    if fit := problem.fit:
        x, p, e, *null_space = (
            list(map(float, own)) for own in (fit.coefficients, fit.p, fit.e, *fit.null_space)
        )
        model["answer"] = {"x": x, "p": p, "e": e, "rank": fit.rank, "nullSpace": null_space}
    return model


def table_of(
    work: Work, columns: Sequence[Column], words: Words, has_results: bool = True
) -> dict[str, object]:
    shape = SHAPES[work.page]
    results = [
        Readout(kind="text", of="p", label=words.notation["p"].text, role="fit", when=["!hidden"]),
        Readout(kind="text", of="e", label="e", role="error", when=["!hidden"]),
    ]
    limits = {"least": shape.rows[0], "most": shape.rows[-1]}
    return {"columns": columns, "results": results if has_results else [], "named": shape.is_named, **limits}


def blank_scene(work: Work, words: Words) -> Scene:
    """What every scene has, and empty defaults for the rest."""
    return Scene(
        rows=work.rows,
        names=work.names,
        view=vars(work.view),
        switches={},
        locked={"guess": False, "hidden": False},
        table=table_of(work, [], words, has_results=False),
        controls=[],
        tools=[],
        steps=[],
        words=words.area("numbers") | words.area("stage"),
        language=words.language,
        colours={
            theme: {role: getattr(colour, theme) for role, colour in COLOURS.items()}
            for theme in ("light", "dark")
        },
    )
