"""Onto a line and onto a plane: the vectors themselves are dragged."""

from ..words import Words
from ..work import Work
from .columns import column_picture, right_angle_readouts
from .guessing import with_guess
from .parts import Column, Mark, Readout, Scene, blank_scene, choice, model_of, note, number, table_of, toggle
from .steps import AT_ANSWER, AT_B, AT_E, with_steps


def line_scene(work: Work, words: Words) -> Scene:
    picture = column_picture(words, len(work.rows), 1, ["b", "a"], has_axes=True)
    picture["marks"].append(Mark(kind="angle", role="ink", start="column0", end="b", label="φ", when=[AT_B]))
    scene = _vector_scene(work, words, words("line.coefficient")) | {
        "pictures": [picture],
        "hints": [note(words("line.hint"))],
        "notes": [
            note(words("line.zero"), "rank=0"),
            note(words("line.zero_target"), "zero-target"),
            note(words("line.parallel"), "exact"),
            note(words("line.perpendicular"), "orthogonal"),
            note(words("line.try"), "!presenting"),
        ],
    }
    scene["readouts"] += [
        number("columnAngle", "φ", "ink", AT_B, "!guess", unit="°"),
        number("columnCosine", "cos φ", "ink", AT_B, "!guess"),
    ]
    return with_steps(
        with_guess(scene, words, 1), words, 1, words("line.opening"), note(words("line.closing"))
    )


def plane_scene(work: Work, words: Words) -> Scene:
    n, k = len(work.rows), len(work.rows[0]) - 1
    handles = ["b", "a1", "a2"][: k + 1 if k <= 2 else 1]
    controls = [
        choice("slide", ["free", "normal", "plane"], words) | {"when": ["!fills"]},
        *([toggle("path", words, "!hidden")] if k == 2 else []),
    ]
    scene = _vector_scene(work, words, words("plane.coefficients")) | {
        "switches": {"slide": "free", "path": True},
        "pictures": [column_picture(words, n, k, handles, has_axes=n <= 3 and k <= 2, controls=controls)],
        "hints": [note(words("plane.hint" if k <= 2 else "plane.hint_many"))],
        "notes": [
            note(words("plane.all_zero"), "rank=0"),
            note(words("plane.zero_column"), "zero-column"),
            note(words("plane.lined_up" if k == 2 else "plane.dependent"), "dependent"),
            note(words("plane.inside"), "exact"),
            note(words("plane.perpendicular"), "orthogonal"),
            note(words("plane.try_normal"), "slide=normal"),
            note(words("plane.try_plane" if k == 2 else "plane.try_parallel"), "slide=plane"),
            note(words("plane.try" if k == 2 else "plane.try_many"), "!presenting"),
        ],
    }
    return with_steps(
        with_guess(scene, words, k), words, k, words("plane.opening"), note(words("plane.closing"))
    )


def _vector_scene(work: Work, words: Words, label: str) -> Scene:
    problem, letters = work.problem(), words.notation
    k = len(problem.terms)
    columns = [Column(name=letters.column(j).text, role="column") for j in range(k)]
    return blank_scene(work, words) | {
        "models": {"main": model_of(problem)},
        "table": table_of(work, [*columns, Column(name=letters["b"].text, role="data")], words),
        "readouts": [
            Readout(
                kind="list",
                role="fit",
                id="coefficients",
                label=label,
                when=[AT_ANSWER, "!hidden", "!dependent"],
            ),
            Readout(
                kind="list",
                role="fit",
                label=words("plane.shortest"),
                when=[AT_ANSWER, "!hidden", "dependent"],
            ),
            Readout(
                kind="list",
                role="guess",
                of="guess",
                label=words("guess.coefficients" if k > 1 else "guess.coefficient"),
                when=["hidden"],
            ),
            number("sse", "‖e‖²", "error", AT_E, "!guess"),
            *right_angle_readouts(words, k),
        ],
    }
