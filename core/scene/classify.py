"""The railway: a track fitted to labelled stations."""

from typing import Literal

from ..text.words import Words
from .columns import column_picture
from .controls import choice
from .equations import equations_picture, meanings
from .language.conditions import ALWAYS, DEPENDENT, EMPTY, NEVER, PRESENTING, Case, Chosen, Exactly
from .parts import Heading, Mark, Note, Picture, Readout, Scene, blank_scene, note, number, table_of
from .problems import described
from .setting import Setting
from .steps import AT_ANSWER, AT_COLUMNS, AT_E, with_steps

_AXES = ["x₁", "x₂"]
_SHOWS_OTHER = Chosen({"second": "other"})
_COMPARING = _SHOWS_OTHER & ~PRESENTING


def classify_scene(setting: Setting) -> Scene:
    work, words = setting.work, setting.words
    heights = Picture(
        id="heights",
        title=words("classify.heights"),
        space="heights",
        when=Chosen({"second": "heights"}) & ~PRESENTING,
        marks=[
            Mark(kind="cage", labels=[*_AXES, "y"], height=0),
            Mark(kind="posts", role="data"),
            Mark(kind="ramp", role="fit", label=words("classify.track"), when=~EMPTY),
            Mark(kind="drops", role="error"),
        ],
    )
    columns = column_picture(words, len(work.rows), 3, has_constant=True) | {
        "when": Chosen({"second": "columns"}) | PRESENTING
    }
    equations = equations_picture(words, 3, meanings(words, "classify")) | {
        "when": ~_SHOWS_OTHER | PRESENTING
    }
    other = _map(words, "other-point") | {
        "id": "other",
        "title": words("classify.other"),
        "problem": "other",
        "when": _COMPARING,
        "captions": _verdicts(words, "other"),
    }
    track = Readout(
        kind="sum",
        role="fit",
        label="{value} = 0",
        labels=["", *_AXES],
        when=AT_ANSWER & ~EMPTY & ~Case("flat"),
    )
    theta = Readout(kind="list", role="fit", label="θ = {value}", when=AT_ANSWER & ~EMPTY)
    misses = Readout(
        kind="number", role="error", of="misses", label=words("classify.misses"), when=AT_ANSWER & ~EMPTY
    )
    labels = [
        Heading(name="y", role="data", kind="sign"),
        Heading(name="y′", role="data", kind="sign", when=_COMPARING),
    ]
    scene = blank_scene(setting) | {
        "switches": {"second": "heights", "entries": False},
        "problems": {
            "main": described(setting.problem),
            "other": described(setting.rules.problem(work, target=3)),
        },
        "table": table_of(setting, [*(Heading(name=name, role="column") for name in _AXES), *labels]),
        "controls": [choice("second", ["heights", "columns", "other"], words, ~PRESENTING)],
        "pictures": [
            _map(words, "point") | {"captions": _verdicts(words, "main")},
            equations,
            heights,
            columns,
            other,
        ],
        "readouts": [
            theta | {"id": "coefficients", "when": theta["when"] & (~_SHOWS_OTHER | PRESENTING)},
            track,
            misses | {"id": "misses"},
            number("sse", "‖e‖²", "error", AT_E & ~EMPTY & ~_SHOWS_OTHER),
            theta | {"id": "other", "problem": "other", "when": NEVER},
            track | {"problem": "other", "when": _COMPARING & ~EMPTY & ~Case("flat", "other")},
            misses | {"problem": "other", "when": _COMPARING & ~EMPTY},
        ],
        "hints": [note(words("classify.hint"))],
        "notes": [
            note(words("classify.empty"), EMPTY),
            note(words("classify.comparing"), _COMPARING),
            note(words("classify.dependent_flat"), DEPENDENT & Case("flat")),
            note(words("classify.few"), Case("few")),
            note(words("classify.coincident"), Exactly("rank", 1)),
            note(words("classify.collinear"), DEPENDENT),
            note(words("classify.alike"), Case("constant-target")),
            note(words("classify.flat"), Case("flat")),
            note(words("classify.three"), Case("fills") & ~PRESENTING),
            note(words("classify.misled"), Case("misses") & ~PRESENTING),
            note(words("classify.try"), ~PRESENTING),
        ],
    }
    openings = [[note(words(f"classify.step_{name}"))] for name in ("points", "rows", "columns")]
    closing = [note(words("classify.closing_flat"), Case("flat")), note(words("classify.closing"))]
    return with_steps(scene, words, 3, openings, closing)


def _verdicts(words: Words, problem: Literal["main", "other"]) -> list[Note]:
    """When two labellings are compared, each map explains its own track."""
    cases = {
        "alike": Case("constant-target", problem),
        "flat": Case("flat", problem),
        "many": Case("dependent", problem),
        "misled": Case("misses", problem),
        "exact": Case("exact", problem),
        "parted": ALWAYS,
    }
    return [note(words(f"classify.track_{name}"), _COMPARING & ~EMPTY & case) for name, case in cases.items()]


def _map(words: Words, handle: str) -> Picture:
    answer = AT_ANSWER & ~EMPTY
    return Picture(
        id="map",
        title=words("classify.map"),
        space="rows",
        equal=True,
        adds=True,
        marks=[
            Mark(kind="grid", labels=_AXES),
            Mark(kind="sides", when=answer),
            *[Mark(kind="meaning", through=["column1", "column2"], labels=["y", "ŷ", "e"], when=AT_COLUMNS)]
            * (handle == "point"),
            Mark(kind="points", role="data", of="signs", handle=handle, name=words("classify.station_name")),
            Mark(kind="levelSet", role="fit", label=words("classify.track"), when=answer),
            Mark(kind="levelSet", role="data", height=1, label="ŷ = +1", dashed=True, when=answer),
            Mark(kind="levelSet", role="muted", height=-1, label="ŷ = −1", dashed=True, when=answer),
            Mark(kind="rings", role="error", when=answer),
        ],
    )
