"""The railway: a track fitted to labelled stations."""

from ..text.words import Words
from .columns import column_picture
from .controls import choice
from .equations import equations_picture, meanings
from .parts import Heading, Mark, Note, Picture, Readout, Scene, blank_scene, note, number, table_of
from .problems import described
from .setting import Setting
from .steps import AT_ANSWER, AT_COLUMNS, AT_E, with_steps

_AXES = ["x₁", "x₂"]
_COMPARING = ["second=other", "!presenting"]


def classify_scene(setting: Setting) -> Scene:
    work, words = setting.work, setting.words
    heights = Picture(
        id="heights",
        title=words("classify.heights"),
        space="heights",
        when=["second=heights", "!presenting"],
        marks=[
            Mark(kind="cage", labels=[*_AXES, "y"], height=0),
            Mark(kind="posts", role="data"),
            Mark(kind="ramp", role="fit", label=words("classify.track"), when=["!empty"]),
            Mark(kind="drops", role="error"),
        ],
    )
    columns = column_picture(words, len(work.rows), 3, has_constant=True) | {
        "when": ["second=columns|presenting"]
    }
    equations = equations_picture(words, 3, meanings(words, "classify")) | {
        "when": ["!second=other|presenting"]
    }
    other = _map(words, "other-point") | {
        "id": "other",
        "title": words("classify.other"),
        "problem": "other",
        "when": _COMPARING,
        "captions": _verdicts(words, "other"),
    }
    track = Readout(
        kind="sum", role="fit", label="{value} = 0", labels=["", *_AXES], when=[AT_ANSWER, "!empty", "!flat"]
    )
    theta = Readout(kind="list", role="fit", label="θ = {value}", when=[AT_ANSWER, "!empty"])
    misses = Readout(
        kind="number", role="error", of="misses", label=words("classify.misses"), when=[AT_ANSWER, "!empty"]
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
        "controls": [choice("second", ["heights", "columns", "other"], words) | {"when": ["!presenting"]}],
        "pictures": [
            _map(words, "point") | {"captions": _verdicts(words, "main")},
            equations,
            heights,
            columns,
            other,
        ],
        "readouts": [
            theta | {"id": "coefficients", "when": [*theta["when"], "!second=other|presenting"]},
            track,
            misses | {"id": "misses"},
            number("sse", "‖e‖²", "error", AT_E, "!empty", "!second=other"),
            theta | {"id": "other", "problem": "other", "when": ["never"]},
            track | {"problem": "other", "when": [*_COMPARING, "!empty", "!flat:other"]},
            misses | {"problem": "other", "when": [*_COMPARING, "!empty"]},
        ],
        "hints": [note(words("classify.hint"))],
        "notes": [
            note(words("classify.empty"), "empty"),
            note(words("classify.comparing"), *_COMPARING),
            note(words("classify.dependent_flat"), "dependent", "flat"),
            note(words("classify.few"), "few"),
            note(words("classify.coincident"), "rank=1"),
            note(words("classify.collinear"), "dependent"),
            note(words("classify.alike"), "constant-target"),
            note(words("classify.flat"), "flat"),
            note(words("classify.three"), "fills", "!presenting"),
            note(words("classify.misled"), "misses", "!presenting"),
            note(words("classify.try"), "!presenting"),
        ],
    }
    openings = [[note(words(f"classify.step_{name}"))] for name in ("points", "rows", "columns")]
    closing = [note(words("classify.closing_flat"), "flat"), note(words("classify.closing"))]
    return with_steps(scene, words, 3, openings, closing)


def _verdicts(words: Words, problem: str) -> list[Note]:
    """When two labellings are compared, each map explains its own track."""
    cases = {
        "alike": ["constant-target"],
        "flat": ["flat"],
        "many": ["dependent"],
        "misled": ["misses"],
        "exact": ["exact"],
        "parted": [],
    }
    return [
        note(words(f"classify.track_{name}"), *_COMPARING, "!empty", *(f"{flag}:{problem}" for flag in flags))
        for name, flags in cases.items()
    ]


def _map(words: Words, handle: str) -> Picture:
    answer = [AT_ANSWER, "!empty"]
    return Picture(
        id="map",
        title=words("classify.map"),
        space="rows",
        equal=True,
        adds=True,
        marks=[
            Mark(kind="grid", labels=_AXES),
            Mark(kind="sides", when=answer),
            *[Mark(kind="meaning", through=["column1", "column2"], labels=["y", "ŷ", "e"], when=[AT_COLUMNS])]
            * (handle == "point"),
            Mark(kind="points", role="data", of="signs", handle=handle, name=words("classify.station_name")),
            Mark(kind="levelSet", role="fit", label=words("classify.track"), when=answer),
            Mark(kind="levelSet", role="data", height=1, label="ŷ = +1", dashed=True, when=answer),
            Mark(kind="levelSet", role="muted", height=-1, label="ŷ = −1", dashed=True, when=answer),
            Mark(kind="rings", role="error", when=answer),
        ],
    )
