"""Fit a line: the landing page."""

from ..model.simulated import noise
from ..model.spelling import as_typed
from ..scene.controls import in_a_row
from ..scene.fit import fit_scene
from ..scene.language.conditions import ALWAYS, NEVER
from ..scene.language.parts import Part
from ..scene.language.parts.containers import Group
from ..scene.language.parts.content import Text
from ..scene.language.parts.editors import Button
from ..scene.language.scene import Scene
from ..scene.leap import with_leap
from ..scene.setting import TableSetting
from ..scene.working import working
from ..state.edits import with_options
from ..state.model_edits import model_edits, typed_terms
from ..state.point_rules import PointRules, is_graph
from ..state.table_work import Rows, TableWork
from ..state.typed_matrix import MAX_COLUMNS, MAX_ROWS, matrix_rows
from ..state.work import Options
from . import compare, plane, qr, ridge
from .page import (
    columns,
    formula_field,
    point_options,
    rounded,
)
from .samples import OVERFITTING, WAVE
from .table_page import table_page

_RULES = PointRules(range(501), range(2, 4))
# F. J. Anscombe, "Graphs in Statistical Analysis", The American Statistician 27 (1973), 17–21.
_ANSCOMBE_X = "10 8 13 9 11 14 6 4 12 7 5"
_ANSCOMBE = (
    (_ANSCOMBE_X, "8.04 6.95 7.58 8.81 8.33 9.96 7.24 4.26 10.84 4.82 5.68"),
    (_ANSCOMBE_X, "9.14 8.14 8.74 8.77 9.26 8.10 6.13 3.10 9.13 7.26 4.74"),
    (_ANSCOMBE_X, "7.46 6.77 12.74 7.11 7.81 8.84 6.08 5.39 8.15 6.42 5.73"),
    ("8 8 8 8 8 8 8 19 8 8 8", "6.58 5.76 7.71 8.84 8.47 7.04 5.25 12.50 5.56 7.91 6.89"),
)


def _as_vectors(work: TableWork, value: object) -> TableWork:
    rows = matrix_rows(_RULES.problem(work)) if work.rows else ()
    return TableWork(plane.PAGE.name, rows, options=Options(letters=work.options.letters))


def _to_qr(work: TableWork, value: object) -> TableWork:
    return qr.opened_on(_as_vectors(work, value).rows, work)


def _to_compare(work: TableWork, value: object) -> TableWork:
    return TableWork(compare.PAGE.name, work.rows, column_names=work.column_names, options=work.options)


def _model(rows: Rows, terms: str, target: str = "") -> TableWork:
    return with_options(typed_terms(TableWork("fit", rows), terms), target_formula=target)


def _is_mostly_anscombe(rows: Rows) -> bool:
    quartet = [columns(*pair) for pair in _ANSCOMBE]
    return any(len(set(points) & set(rows)) > len(points) / 2 for points in quartet)


def _scene(setting: TableSetting) -> Scene:
    words, problem = setting.words, setting.problem
    options = setting.work.options
    is_small = 0 < len(problem.rows) <= MAX_ROWS and len(problem.terms) <= MAX_COLUMNS
    onward = [
        Button("as_vectors", words("fit.as_vectors"), enabled=ALWAYS if is_small else NEVER),
        Button("to_qr", words("qr.open"), enabled=ALWAYS if is_small else NEVER),
    ]
    if is_graph(problem):
        onward.append(Button("to_compare", words("fit.to_compare")))
    if is_graph(problem) and not options.target_formula:
        onward.append(Button("to_ridge", words("ridge.open")))
    beside: list[Part] = [
        Text(words("fit.table_help"), needs_python=True),
        Text(words("terms.help"), needs_python=True),
    ]
    leaving: list[Part] = [in_a_row(*onward)]
    if not is_small:
        limit = words("fit.too_many_for_vectors", rows=MAX_ROWS, columns=MAX_COLUMNS)
        leaving.append(Text(limit, "caption", needs_python=True))
    beside.append(Group(leaving, name="onward"))
    fields: list[Part] = [
        formula_field("terms", words("terms.label"), options.terms or as_typed(problem.terms, problem.names)),
        formula_field("target_formula", words("terms.target"), options.target_formula or "y"),
    ]
    if _is_mostly_anscombe(setting.work.rows):
        beside.append(Text(words("fit.credit"), "caption"))
    scene = with_leap(fit_scene(setting), setting)
    return scene | {"toolbar": fields, "below": [working(setting, words("fit.tab"), *beside)]}


PAGE = table_page(
    "fit",
    _RULES,
    {
        "plain": columns("-1 1 2", "0 6 2"),
        "stations": columns("1 2 3.5", "2 1.7 3"),
        "exact": columns("1 2 3", "2 4 6"),
        "outlier": columns("1 2 3 4 5 6 7", "1.2 1.9 3.1 4 4.8 6.1 0.5"),
        "equal": columns("1 1 1", "1 2 6"),
        "many": tuple(
            rounded(i / 20 - 4, 1 + 0.6 * (i / 20 - 4) + e) for i, e in enumerate(noise(7, 200, 1.2))
        ),
        "mean": _model(columns("0 1 2", "6 0 0"), "1"),
        "wave": _model(WAVE, "1, sin(2πt/12), cos(2πt/12)"),
        "growth": _model(columns("0 1 2 3 4 5", "2 5 7 19 27 70"), "1, t", "log(y)"),
        "circle": _model(columns("0 4 0 4 2 5", "0 0 2 3 3.5 1"), "1, t, y", "t² + y²"),
        "stick": _model(columns("0 1 2 3 4 5 6", "1.2 1.8 3.3 3.9 3.2 1.7 1.1"), "1, t, abs(t - 3)"),
        "doubtful": columns("1 2 3 4 5", "1.1 2.2 2.8 6.5 5.1", "1 1 1 0.1 1"),
        "overfitting": OVERFITTING,
        **{f"anscombe{i}": columns(*pair) for i, pair in enumerate(_ANSCOMBE, 1)},
    },
    _scene,
    point_options,
    model_edits(_RULES)
    | {"as_vectors": _as_vectors, "to_compare": _to_compare, "to_qr": _to_qr, "to_ridge": ridge.opened_on},
    practised_as="fit",
)
