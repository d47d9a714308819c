"""Fit a line: the points beside their column space."""

from ..model.problem import Problem
from ..model.spelling import as_factor, spelt
from ..model.term_notes import about_model
from ..model.terms import ONE, polynomial_terms
from ..state.rules import is_graph
from ..text.words import Words
from .columns import column_picture
from .controls import toggle
from .equations import equations_picture, meanings
from .guessing import with_guess
from .language.conditions import (
    ALWAYS,
    DEPENDENT,
    EMPTY,
    EXACT,
    GUESSING,
    HELD_OUT,
    HIDDEN,
    PRESENTING,
    WEIGHTED,
    AtLeast,
    CameraAt,
    Case,
    CloseUp,
    Exactly,
    On,
)
from .parts import Note, Scene, blank_scene, note, number
from .points import WEIGHT_COLUMN, fitted_sum, held_out_errors, point_pictures, points_table
from .problems import described
from .setting import Setting
from .steps import AT_ANSWER, AT_E, AT_P, with_steps


def fit_scene(setting: Setting) -> Scene:
    work, words, problem = setting.work, setting.words, setting.problem
    letters, has_constant, k = words.notation, problem.has_constant, len(problem.terms)
    target, said = spelt(problem.target, problem.names), _said(words, problem)
    is_line = problem.terms == polynomial_terms([0]) and target == "y"
    sums = [
        letters.numbered("x", j).text + as_factor(term, problem.names) for j, term in enumerate(problem.terms)
    ]
    model = " + ".join(sums if k <= 4 else [*sums[:2], "⋯", sums[-1]])
    variants = {"A": words("fit.is_A", **said), "p": words("fit.is_p", **said)}
    if is_line:
        variants |= {"A": words("fit.is_A_line"), "x": words("fit.is_x"), "why": words("fit.why")}
    if target != "y" or not is_graph(problem):
        variants |= {name: words(f"fit.is_{name}_formula", target=target) for name in "bpe"}
    r_squared = words("fit.r_squared" if has_constant else "fit.r_squared_uncentred")
    has_angle = CloseUp("columns") | CameraAt("columns", "centre") if has_constant else ALWAYS
    controls = [toggle("path", words, ~HIDDEN & AT_P)] if k == 2 else []
    handles, equation = ["b"] * is_graph(problem), fitted_sum(problem)
    scene = blank_scene(setting) | {
        "problems": {"main": described(problem) | WEIGHT_COLUMN},
        "table": points_table(setting),
        "pictures": [
            *point_pictures(words, problem),
            equations_picture(words, k, meanings(words, "fit", **variants)),
            column_picture(words, len(work.rows), k, handles, has_constant=has_constant, controls=controls),
        ],
        "readouts": [
            equation | {"id": "coefficients", "when": AT_ANSWER & ~HIDDEN & ~EMPTY},
            equation | {"of": "guess", "role": "guess", "when": GUESSING},
            number("sse", letters.squared("e"), "error", AT_E & ~GUESSING & ~EMPTY),
            *held_out_errors(words, AT_E & ~GUESSING),
            number("rSquared", r_squared, "ink", AT_ANSWER & ~GUESSING),
            number("fitAngle", "φ", "ink", AT_ANSWER & ~GUESSING & ~EMPTY & ~HELD_OUT & has_angle, unit="°"),
        ],
        "hints": [
            note(words("fit.hint_empty"), EMPTY),
            note(words("fit.hint_weighted"), WEIGHTED),
            *[note(words("fit.hint_implicit", target=target))] * (not handles),
            note(words("fit.hint_exact", **said), EXACT),
            note(words("fit.hint", **said)),
        ],
        "notes": _notes(words, problem, is_line),
    }
    openings = [
        [note(words("fit.step_exact", **said), EXACT), note(words("fit.step_points", **said))],
        [note(words("fit.step_rows", model=model, target=target))],
        [
            note(
                words(
                    "fit.step_columns" if target == "y" else "fit.step_columns_formula", target=target, **said
                )
            )
        ],
    ]
    closing = [note(words("fit.closing", **said))]
    return with_steps(with_guess(scene, words, k, bool(handles)), words, k, openings, closing)


def _said(words: Words, problem: Problem) -> dict[str, object]:
    """The names by which sentences call the model."""
    has_one = ONE in problem.terms
    degree, shape = len(problem.terms) - has_one, "typed"
    if problem.terms == polynomial_terms([0], degree, has_one) and is_graph(problem):
        shape = ("level", "line", "curve")[min(degree, 2)] + "_through_0" * (not has_one)
    return {
        "shape": words(f"fit.{shape}", degree=degree),
        "fit": words("fit.line" if shape.startswith("l") else "fit.any_curve"),
        "columns": words("fit.and").join(problem.term_names),
    }


def _notes(words: Words, problem: Problem, is_line: bool) -> list[Note]:
    has_constant, told = problem.has_constant, " ".join(map(words.say, about_model(problem)))
    dependent = [note(words("fit.single"), Case("single") & DEPENDENT), note(words("fit.equal_x"), DEPENDENT)]
    return [
        note(words("fit.empty"), EMPTY),
        note(words("fit.dependent_held_out"), DEPENDENT & HELD_OUT),
        *(dependent if is_line else [note(words("fit.dependent"), DEPENDENT)]),
        note(words("fit.constant"), Case("constant-target" if has_constant else "zero-target")),
        note(f"{told} {words('fit.leverage')}".strip(), On("leverage")),
        note(f"{told} {words('fit.terms')}".strip(), On("terms") & AtLeast("columns", 2)),
        *[note(told)] * bool(told),
        *[note(words("fit.held_out"), HELD_OUT & ~PRESENTING)]
        * (problem.terms == polynomial_terms([0], len(problem.terms) - 1)),
        note(words("fit.exact"), EXACT),
        *[note(words("fit.mean"), ~WEIGHTED & ~PRESENTING)] * (problem.terms == (ONE,)),
        note(words("fit.above"), CameraAt("columns", "above") & ~Exactly("rank", 1) & ~PRESENTING),
        note(words("fit.centred"), CameraAt("columns", "centre") | CloseUp("columns")),
        note(words("fit.try"), ~PRESENTING & ~CameraAt("columns", "above")),
    ]
