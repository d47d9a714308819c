"""Onto a line and onto a plane: the vectors themselves are dragged."""

from .blank import table_scene
from .columns import column_picture, complement_marks, complement_notes
from .controls import choice, toggle
from .equations import equations_picture, meanings
from .guessing import with_guess
from .language.conditions import (
    DEPENDENT,
    EXACT,
    GUESSING,
    HIDDEN,
    PRESENTING,
    Case,
    Chosen,
    CloseUp,
    Exactly,
)
from .language.marks import only_when
from .language.marks.vectors import Angle
from .language.names import ORIGIN, B, column
from .language.notes import note
from .language.readouts import Amount, Coefficients, equals
from .language.scene import Scene
from .problems import described
from .setting import TableSetting
from .steps import AT_ANSWER, AT_E, AT_P, with_steps
from .table import matrix_table


def line_scene(setting: TableSetting) -> Scene:
    work, words = setting.work, setting.words
    picture = column_picture(words, len(work.rows), 1, ["b", "a"], has_axes=True)
    picture["marks"].append(Angle(column(0), ORIGIN, B, "ink", "φ"))
    scene = _vector_scene(setting, words("line.coefficient")) | {
        "pictures": [equations_picture(words, 1, meanings(words, "line")), picture],
        "hints": [note(words("line.hint"))],
        "notes": [
            note(words("line.zero"), Exactly("rank", 0)),
            note(words("line.zero_target"), Case("zero-target")),
            note(words("line.parallel"), EXACT),
            note(words("line.perpendicular"), Case("orthogonal")),
            note(words("plane.close_up"), CloseUp(picture["id"]) & ~PRESENTING),
            note(words("line.try"), ~PRESENTING),
        ],
    }
    scene["readouts"] += [
        Amount("columnAngle", equals("φ"), "ink", unit="°", when=~GUESSING),
        Amount("columnCosine", equals("cos φ"), "ink", when=~GUESSING),
    ]
    return with_steps(
        with_guess(scene, words, 1), words, 1, [[note(words("line.opening"))]], [note(words("line.closing"))]
    )


def plane_scene(setting: TableSetting) -> Scene:
    work, words = setting.work, setting.words
    n, k = len(work.rows), len(work.rows[0]) - 1
    handles = ["b", "a1", "a2"][: k + 1] if k <= 2 else ["b"]
    controls = [
        choice("slide", ["free", "normal", "plane"], words, ~Case("fills")),
        *([toggle("path", words, ~HIDDEN & AT_P)] if k == 2 else []),
    ]
    picture = column_picture(words, n, k, handles, has_axes=n <= 3 and k <= 2, controls=controls)
    picture["marks"] += only_when(AT_E, complement_marks(words))
    picture["views"] = [toggle("complement", words, ~HIDDEN & AT_E), *picture["views"]]
    scene = _vector_scene(setting, words("plane.coefficients")) | {
        "switches": {"slide": "free", "path": True, "entries": True},
        "pictures": [
            equations_picture(words, k, meanings(words, "plane")),
            picture,
        ],
        "hints": [note(words("plane.hint" if k <= 2 else "plane.hint_many"))],
        "notes": [
            note(words("plane.all_zero"), Exactly("rank", 0)),
            *complement_notes(words),
            note(words("plane.zero_column"), Case("zero-column")),
            note(words("plane.lined_up" if k == 2 else "plane.dependent"), DEPENDENT),
            note(words("plane.inside"), EXACT),
            note(words("plane.perpendicular"), Case("orthogonal")),
            *([note(words("plane.close_up"), CloseUp(picture["id"]) & ~PRESENTING)] if k <= 2 else []),
            note(words("plane.try_normal"), Chosen({"slide": "normal"})),
            note(words("plane.try_plane" if k == 2 else "plane.try_parallel"), Chosen({"slide": "plane"})),
            note(words("plane.try" if k == 2 else "plane.try_many"), ~PRESENTING),
        ],
    }
    return with_steps(
        with_guess(scene, words, k),
        words,
        k,
        [[note(words("plane.opening"))]],
        [note(words("plane.closing"))],
    )


def _vector_scene(setting: TableSetting, label: str) -> Scene:
    words, problem = setting.words, setting.problem
    guess = words("guess.coefficients" if len(problem.terms) > 1 else "guess.coefficient")
    return table_scene(setting) | {
        "problems": {"main": described(problem)},
        "table": matrix_table(setting),
        "readouts": [
            Coefficients(label, "fit", hook="coefficients", when=AT_ANSWER & ~HIDDEN & ~DEPENDENT),
            Coefficients(words("plane.shortest"), "fit", when=AT_ANSWER & ~HIDDEN & DEPENDENT),
            Coefficients(guess, "guess", of="guess", when=GUESSING),
            Amount("sse", equals("‖e‖²"), "error", when=AT_E & ~GUESSING),
        ],
    }
