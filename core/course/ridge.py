"""Ridge and lasso: paying for large coefficients."""

from msgspec.structs import replace

from ..model.as_points import as_points
from ..model.problem import Problem
from ..model.spelling import as_typed
from ..scene.language.parts.content import Text
from ..scene.language.scene import Scene
from ..scene.ridge import ridge_scene
from ..scene.ridge_working import ridge_working
from ..scene.setting import TableSetting
from ..state.model_edits import model_edits, set_strength, typed_terms
from ..state.penalty_rules import PenaltyRules, penalty_chosen
from ..state.table_work import Rows, TableWork
from ..state.work import Options
from ..text.errors import InputError
from ..text.numerals import cell_text
from .page import (
    columns,
    formula_field,
    point_options,
)
from .table_page import table_page

_NAME = "ridge"
_RULES = PenaltyRules(range(501), range(2, 4))


def opened_on(work: TableWork, value: object) -> TableWork:
    """Another page's points and terms."""
    return TableWork(_NAME, work.rows, column_names=work.column_names, options=work.options)


def opened_on_columns(work: TableWork, problem: Problem) -> TableWork:
    """Points and terms that make this very A and b. Raises InputError where there are no simple ones."""
    refusal = InputError("ridge.no_terms")
    if not problem.is_rational or not (points := as_points(problem.exact_columns[:-1])):
        raise refusal
    rows = tuple((cell_text(t), row[-1]) for t, row in zip(points.t, work.rows, strict=True))
    options = Options(
        letters=work.options.letters, terms=points.terms, penalty="ridge", penalise_constant=True
    )
    opened = TableWork(_NAME, rows, options=options)
    try:
        _RULES.check(opened)
    except InputError as error:
        raise refusal from error
    return opened


def _example(rows: Rows, options: Options, terms: str = "") -> TableWork:
    work = TableWork(_NAME, rows, options=replace(options, penalty=options.penalty or "ridge"))
    return typed_terms(work, terms) if terms else work


def _scene(setting: TableSetting) -> Scene:
    words, problem = setting.words, setting.problem
    terms = setting.work.options.terms or as_typed(problem.terms, problem.names)
    beside = [
        Text(words("ridge.constant_help")),
        Text(words("fit.table_help"), needs_python=True),
        Text(words("terms.help"), needs_python=True),
    ]
    return ridge_scene(setting) | {
        "toolbar": [formula_field("terms", words("terms.label"), terms)],
        "below": [ridge_working(setting, penalty_chosen(setting.work.options), words("fit.tab"), *beside)],
    }


PAGE = table_page(
    _NAME,
    _RULES,
    {
        "plain": _example(columns("0 1 2", "6 0 0"), Options(strength="1", penalise_constant=True)),
        "parallel": _example(columns("0.9 1 1.1", "3 1 2"), Options(strength="0.1", penalise_constant=True)),
        "dependent": _example(columns("2 2 2", "1 2 6"), Options(strength="3", penalise_constant=True)),
        "tamed": _example(
            columns("-1 -0.8 -0.6 -0.3 -0.1 0.1 0.3 0.6 0.8 1", "0.1 -0.9 -0.6 -1.1 0.1 0 1.1 0.7 0.8 -0.1"),
            Options(strength="0.03", degree=9),
        ),
        "useless": _example(
            columns("-3 -2 -1 0 1 2 3", "-2.2 -0.6 -0.3 1.5 1.6 3.3 3.6"),
            Options(penalty="lasso", strength="6"),
            "1, t, cos(3t)",
        ),
    },
    _scene,
    point_options,
    model_edits(_RULES) | {"strength": set_strength, "drag_strength": set_strength},
)
