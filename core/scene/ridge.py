"""Ridge and lasso: the points, the equations, the coefficients and the vectors, under one slider."""

from ..model.penalty import Penalty
from ..model.problem import Problem
from ..model.terms import Variable
from ..state.penalty_rules import USUAL_STRENGTH, penalty_chosen
from ..text.words import Words
from .blank import table_scene
from .controls import options_of, present, toggle
from .language.conditions import DEPENDENT, EMPTY, HELD_OUT, PRESENTING, Case, On
from .language.marks.axes import Axes
from .language.marks.points import Curve, Feet, Gaps
from .language.names import P
from .language.notes import Note, note
from .language.parts import Part
from .language.parts.editors import Checkbox, Field, Radios
from .language.parts.view import StrengthSlider
from .language.pictures import Picture
from .language.problems import SceneProblem
from .language.readouts import Amount, FittedSum, Readout, equals
from .language.scene import Scene
from .naming import Naming
from .points import point_marks, points_problem, points_table, sum_label
from .problems import penalised_answer
from .ridge_equations import penalised_equations
from .ridge_pictures import MOST_PENALISED_IN_A_PLANE, coefficient_picture, error_picture, vector_picture
from .ridge_steps import AT_BUDGET, AT_CHOICE, AT_LAST_STEP, AT_NEAREST, ridge_steps
from .setting import TableSetting

_NO_PENALTY = Case("no-penalty")


def ridge_scene(setting: TableSetting) -> Scene:
    words, problem, naming = setting.words, setting.problem, Naming.of(setting)
    penalty = penalty_chosen(setting.work.options)
    described = _described(problem, penalty)
    drawn = described["penalty"]
    shows_errors = (On("errors") | AT_LAST_STEP) & AT_CHOICE
    hint = "ridge.hint" if all(drawn["penalised"]) else "ridge.hint_free_constant"
    cost = f"{words.notation.squared('e')} + λ{_size(words, penalty, '²')}"
    return table_scene(setting) | {
        "problems": {"main": described},
        "switches": {"errors": sum(drawn["penalised"]) > MOST_PENALISED_IN_A_PLANE},
        "table": points_table(setting),
        "pictures": [
            _points_picture(words, problem, naming),
            coefficient_picture(words, problem, drawn)
            | {
                "standsUnder": True,
                "invisibleWhen": ~AT_BUDGET,
                "controls": [toggle("errors", words, ~PRESENTING)],
            },
            penalised_equations(words, problem, penalty),
            vector_picture(words, problem, drawn) | {"invisibleWhen": ~AT_NEAREST},
            error_picture(words, drawn) | {"standsUnder": True, "when": shows_errors},
        ],
        "readouts": _readouts(words, problem, penalty, naming),
        "controls": _controls(setting, penalty),
        "hints": [note(words(hint, name=words(f"ridge.{penalty.kind}"), cost=cost))],
        "notes": [each | {"when": each["when"] & AT_CHOICE} for each in _notes(words, problem, penalty)],
        "steps": ridge_steps(words, problem, penalty),
        "teaching": [present(words)],
    }


def _described(problem: Problem, penalty: Penalty) -> SceneProblem:
    description = points_problem(problem)
    description["penalty"] = {
        "kind": penalty.kind,
        "strength": float(penalty.strength),
        "penalised": penalty.penalised(problem),
    }
    if "answer" in description:
        description["answer"] = penalised_answer(problem, penalty)
    return description


def _size(words: Words, penalty: Penalty, power: str = "") -> str:
    return f"‖{words.notation['xhat'].text}‖{'₁' if penalty.kind == 'lasso' else power}"


def _points_picture(words: Words, problem: Problem, naming: Naming) -> Picture:
    marks = [
        Axes(naming.axis(Variable(0)), naming.axis(problem.target)),
        Gaps(P, "error", when=~EMPTY),
        Feet("fit", when=~EMPTY),
        Curve("muted", "λ = 0", of="plain", dashed=True, label_along=0.1, when=~EMPTY & ~_NO_PENALTY),
        Curve("fit", "ŷ", when=~EMPTY),
        point_marks(words),
    ]
    return Picture(id="data", title=words("fit.title"), space="rows", addsPoints=True, marks=marks)


def _controls(setting: TableSetting, penalty: Penalty) -> list[Part]:
    words = setting.words
    kinds = options_of((kind, words(f"ridge.{kind}")) for kind in ("ridge", "lasso"))
    parts: list[Part] = [Radios("penalty", words("ridge.penalty"), kinds, penalty.kind)]
    if setting.problem.constant is not None:
        parts.append(Checkbox("penalise_constant", words("ridge.on_constant"), penalty.on_constant))
    typed = Field("strength", "λ", setting.work.options.strength or USUAL_STRENGTH, "formula")
    return [*parts, StrengthSlider([typed], words("ridge.strength"))]


def _readouts(words: Words, problem: Problem, penalty: Penalty, naming: Naming) -> list[Readout]:
    size = _size(words, penalty)
    if not all(penalty.penalised(problem)):
        size = words("ridge.size_without_constant", size=size)
    factors = naming.factors(problem.terms)
    return [
        FittedSum(sum_label(problem, naming), factors, "fit", hook="coefficients", when=~EMPTY),
        Amount("sse", equals(words.notation.squared("e")), "error", when=~EMPTY),
        Amount("fittedError", equals(words("fit.error_fitted")), "error", when=HELD_OUT),
        Amount("heldOutError", equals(words("fit.error_held_out")), "error", when=HELD_OUT),
        Amount("penalisedSize", equals(size), "fit", when=~EMPTY),
        Amount("effectiveCount", equals(words("ridge.effective")), "ink", when=~EMPTY & AT_CHOICE),
    ]


def _notes(words: Words, problem: Problem, penalty: Penalty) -> list[Note]:
    """The first that holds is shown."""
    penalised = penalty.penalised(problem)
    notes = [note(words("ridge.empty"), EMPTY)]
    if not any(penalised):
        return [*notes, note(words("ridge.nothing_penalised"))]
    notes += [
        note(words("ridge.none_dependent"), _NO_PENALTY & DEPENDENT),
        note(words("ridge.none"), _NO_PENALTY),
    ]
    if penalty.kind == "lasso":
        findings = [
            ("all_dropped", Case("all-dropped")),
            ("dependent_lasso", DEPENDENT),
            ("some_dropped", Case("some-dropped")),
        ]
    else:
        findings = [("dependent" if all(penalised) else "dependent_free", DEPENDENT)]
    # The scales may be the reason for a finding, so they are never left unsaid.
    scales, is_uneven = words("ridge.scales"), Case("uneven-scales")
    for name, when in findings:
        finding = words(f"ridge.{name}")
        notes += [note(f"{finding} {scales}", when & is_uneven), note(finding, when)]
    has_rim = sum(penalised) <= MOST_PENALISED_IN_A_PLANE
    suggestion = words(f"ridge.try_{penalty.kind}_rim" if has_rim else f"ridge.try_{penalty.kind}")
    return [*notes, note(scales, is_uneven), note(suggestion, ~PRESENTING)]
