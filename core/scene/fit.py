"""Fit a line: the points beside their column space."""

from ..model.problem import Problem
from ..model.spelling import as_factor, spelt
from ..model.term_notes import about_model
from ..model.terms import ONE, Variable, polynomial_terms
from ..state.point_rules import is_graph
from ..text.words import Words
from .blank import table_scene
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
from .language.notes import Note, note
from .language.readouts import Amount, FittedSum, equals
from .language.scene import Scene
from .naming import Naming
from .points import (
    point_pictures,
    points_problem,
    points_table,
    sum_label,
)
from .setting import TableSetting
from .steps import AT_ANSWER, AT_E, AT_P, with_steps


def fit_scene(setting: TableSetting) -> Scene:
    work, words, problem = setting.work, setting.words, setting.problem
    letters, has_constant, k = words.notation, problem.has_constant, len(problem.terms)
    target, said = spelt(problem.target, problem.names), _said(words, problem)
    naming = Naming.of(setting)
    is_line = problem.terms == polynomial_terms([0]) and target == "y"
    sums = [
        letters.numbered("x", j).text + as_factor(term, problem.names) for j, term in enumerate(problem.terms)
    ]
    model = " + ".join(sums if k <= 4 else [*sums[:2], "⋯", sums[-1]])
    variants = {"A": words("fit.is_A", **said), "p": words("fit.is_p", **said)}
    if is_line:
        variants |= {"A": words("fit.is_A_line"), "x": words("fit.is_x"), "why": words("fit.why")}
    if is_line and naming.names[0]:
        variants["A"] = words("fit.is_A_line", t=naming.spelt(Variable(0)))
    if (named_target := naming.spelt(problem.target)) != "y" or not is_graph(problem):
        variants |= {name: words(f"fit.is_{name}_formula", target=named_target) for name in "bpe"}
    r_squared = words("fit.r_squared" if has_constant else "fit.r_squared_uncentred")
    has_angle = CloseUp("columns") | CameraAt("columns", "centre") if has_constant else ALWAYS
    controls = [toggle("path", words, ~HIDDEN & AT_P)] if k == 2 else []
    handles = ["b"] if is_graph(problem) else []
    equation, factors = sum_label(problem, naming), naming.factors(problem.terms)
    hints = [note(words("fit.hint_empty"), EMPTY), note(words("fit.hint_weighted"), WEIGHTED)]
    if is_graph(problem):
        hints += [note(words("fit.hint_exact", **said), EXACT), note(words("fit.hint", **said))]
    else:
        hints.append(note(words("fit.hint_implicit", target=target)))
    error, answer = AT_E & ~GUESSING, AT_ANSWER & ~GUESSING
    scene = table_scene(setting) | {
        "problems": {"main": points_problem(problem)},
        "table": points_table(setting),
        "pictures": [
            *point_pictures(words, problem, naming),
            equations_picture(words, k, meanings(words, "fit", **variants)),
            column_picture(words, len(work.rows), k, handles, has_constant=has_constant, controls=controls),
        ],
        "readouts": [
            FittedSum(equation, factors, "fit", hook="coefficients", when=AT_ANSWER & ~HIDDEN & ~EMPTY),
            FittedSum(equation, factors, "guess", of="guess", when=GUESSING),
            Amount("sse", equals(letters.squared("e")), "error", when=error & ~EMPTY),
            Amount("fittedError", equals(words("fit.error_fitted")), "error", when=error & HELD_OUT),
            Amount("heldOutError", equals(words("fit.error_held_out")), "error", when=error & HELD_OUT),
            Amount("rSquared", equals(r_squared), "ink", when=answer),
            Amount("fitAngle", equals("φ"), "ink", unit="°", when=answer & ~EMPTY & ~HELD_OUT & has_angle),
        ],
        "hints": hints,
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
    degree = len(problem.terms) - 1 if has_one else len(problem.terms)
    model, is_straight = "typed", False
    if problem.terms == polynomial_terms([0], degree, has_one) and is_graph(problem):
        model, is_straight = {0: "level", 1: "line"}.get(degree, "curve"), degree <= 1
        if not has_one:
            model += "_through_0"
    return {
        "shape": words(f"fit.{model}", degree=degree),
        "fit": words("fit.line" if is_straight else "fit.any_curve"),
        "columns": words("fit.and").join(problem.term_names),
    }


def _notes(words: Words, problem: Problem, is_line: bool) -> list[Note]:
    told = " ".join(map(words.say, about_model(problem)))
    notes = [note(words("fit.empty"), EMPTY), note(words("fit.dependent_held_out"), DEPENDENT & HELD_OUT)]
    if is_line:
        notes += [
            note(words("fit.single"), Case("single") & DEPENDENT),
            note(words("fit.equal_x"), DEPENDENT),
        ]
    else:
        notes.append(note(words("fit.dependent"), DEPENDENT))
    notes += [
        note(words("fit.constant"), Case("constant-target" if problem.has_constant else "zero-target")),
        note(f"{told} {words('fit.leverage')}".strip(), On("leverage")),
        note(f"{told} {words('fit.terms')}".strip(), On("terms") & AtLeast("columns", 2)),
    ]
    if told:
        notes.append(note(told))
    if problem.terms == polynomial_terms([0], len(problem.terms) - 1):
        notes.append(note(words("fit.held_out"), HELD_OUT & ~PRESENTING))
    notes.append(note(words("fit.exact"), EXACT))
    if problem.terms == (ONE,):
        notes.append(note(words("fit.mean"), ~WEIGHTED & ~PRESENTING))
    return [
        *notes,
        note(words("fit.above"), CameraAt("columns", "above") & ~Exactly("rank", 1) & ~PRESENTING),
        note(words("fit.centred"), CameraAt("columns", "centre") | CloseUp("columns")),
        note(words("fit.try"), ~PRESENTING & ~CameraAt("columns", "above")),
    ]
