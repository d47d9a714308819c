"""The parts of a scene, as the JSON that ui/web/types.js describes."""

from collections.abc import Mapping, Sequence
from typing import Literal, Required, TypedDict

from msgspec import to_builtins

from ..model.cells import formula_values
from ..model.terms import Variable
from ..state.switches import Switches
from ..text.plurals import plural_rules
from ..text.roles import Role
from .language.conditions import ALWAYS, HIDDEN, Condition, step_from
from .language.parts import Part
from .setting import Setting

Points = Sequence[Sequence[float]]


class Note(TypedDict):
    text: str
    when: Condition


class Mark(TypedDict, total=False):
    kind: Required[str]
    """A function exported from ui/web/marks."""
    role: Role
    when: Condition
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
    height: float
    """The fitted value that it stands for."""
    along: float
    """How far along it the label stands, from 0 to 1."""
    size: float
    was: Mapping[str, str]
    """For each named point, the one that it comes from as this step arrives."""
    arrivals: Sequence[Sequence[int]]
    """The step at which each entry of a block is filled in."""
    offset: float
    """Pixels aside. For an arrow, a negative one puts the label on its other side, and 0 below."""
    shape: str
    points: Points
    ticks: Sequence[Sequence[tuple[float, str]]]


class Picture(TypedDict, total=False):
    id: Required[str]
    title: Required[str]
    space: Required[
        Literal[
            "rows",
            "heights",
            "columns",
            "pair",
            "vectors",
            "rests",
            "coefficients",
            "bowl",
            "given",
            "equations",
        ]
    ]
    marks: Required[list[Mark]]
    problem: str
    axes: Sequence[int]
    """Rows: the table's columns that run across and up. Columns: present to ask for true axes."""
    equal: bool
    original: bool
    """Whether it shows y itself, where the target is a formula."""
    adds: bool
    controls: Sequence[Part]
    views: Sequence[Part]
    captions: Sequence[Note]
    veiled: Condition
    """While these hold it keeps its place but is not seen."""
    when: Condition


class Readout(TypedDict, total=False):
    kind: Required[Literal["number", "sum", "list", "text", "bar", "scores"]]
    role: Role
    label: str
    of: str
    problem: str
    labels: Sequence[str]
    text: str
    values: Sequence[float]
    parts: Sequence["Readout"]
    id: str
    when: Condition


class Heading(TypedDict, total=False):
    name: Required[str]
    role: Required[Role]
    kind: Literal["number", "sign", "weight"]
    when: Condition


class Idea(TypedDict):
    number: int
    captions: list[Note]
    formulas: list[Note]


class SlideFrame(TypedDict):
    key: str
    caption: Sequence[object]
    answer: Sequence[object]
    until: int | None
    """The last step that the slide goes through, if it has steps."""


class Deck(TypedDict):
    title: str
    key: str
    """Changes when the slides do."""
    navigation: list[Part]
    scenes: list["Scene"]


class Scene(TypedDict, total=False):
    rows: Sequence[Sequence[str]]
    ids: Sequence[str]
    """Of the rows, by which an edit names them."""
    names: Sequence[str]
    constants: Mapping[str, float]
    """The value of each cell that holds a formula."""
    view: Mapping[str, object]
    switches: Switches
    locked: Switches
    problems: Mapping[str, Mapping[str, object]]
    problemSwitch: str
    table: Mapping[str, object]
    pictures: list[Picture]
    controls: list[Part]
    tools: list[Part]
    readouts: list[Readout]
    hints: list[Note]
    notes: list[Note]
    steps: list[Idea]
    words: Mapping[str, str]
    language: str
    plurals: dict[str, str]
    """The language's rules; see core/text/plurals.py."""
    navigation: list[Part]
    toolbar: list[Part]
    below: list[Part]
    guess: Sequence[float]
    """Coefficients that are drawn as the guess, whatever the view says."""
    drawn: Mapping[str, Sequence[float]]
    """Further vectors that a picture of named vectors may show."""
    deck: Deck
    slide: SlideFrame


def note(text: str, when: Condition = ALWAYS) -> Note:
    """Of a list of notes, the first whose flags hold is shown."""
    return Note(text=text, when=when)


def number(of: str, label: str, role: Role, when: Condition = ALWAYS, unit: str = "") -> Readout:
    """`of` names one of ui/web/panel/quantities.js."""
    return Readout(kind="number", of=of, label=label + " = {value}", role=role, when=when, text=unit)


def table_of(setting: Setting, headings: Sequence[Heading], has_results: bool = True) -> dict[str, object]:
    rules, index = setting.rules, "₂" * setting.rules.has_other_model
    results = [
        Readout(
            kind="text",
            of="p",
            label=setting.words.notation["p"].text + index,
            role="fit",
            when=~HIDDEN & step_from(2),
        ),
        Readout(kind="text", of="e", label=f"e{index}", role="error", when=~HIDDEN & step_from(2)),
    ]
    limits = {"least": rules.rows[0], "most": rules.rows[-1]}
    return {
        "headings": headings,
        "results": results if has_results else [],
        "named": rules.is_named,
        **limits,
    }


def blank_scene(setting: Setting) -> Scene:
    """What every scene has, and empty defaults for the rest."""
    work, words = setting.work, setting.words
    return Scene(
        rows=work.rows,
        ids=work.ids,
        names=work.names,
        constants=formula_values(cell for row in work.rows for cell in row),
        view=to_builtins(work.view),
        switches={"entries": True},
        locked={"guess": False, "hidden": False},
        problems={"main": {"terms": [], "target": to_builtins(Variable(0))}},
        table=table_of(setting, [], has_results=False),
        words=words.area("numbers") | words.area("stage"),
        language=words.language,
        plurals=plural_rules(words.language),
        pictures=[],
        controls=[],
        tools=[],
        readouts=[],
        hints=[],
        notes=[],
        steps=[],
        navigation=[],
        toolbar=[],
        below=[],
    )
