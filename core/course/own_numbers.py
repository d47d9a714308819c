"""From a page's own table to an exercise on the same numbers."""

from ..model.terms import Variable, polynomial_terms
from ..practice.shortening import has_many_solutions
from ..scene.language.parts import Part
from ..scene.language.parts.editors import Button
from ..scene.setting import TableSetting
from ..state.rules import LabelRules, MatrixRules, TableRules
from ..state.table_work import TableWork
from ..state.typed_matrix import MAX_COLUMNS, MAX_ROWS, matrix_rows
from ..text.errors import InputError
from . import practice


def offer(setting: TableSetting) -> list[Part]:
    if not _fits(setting.work, setting.rules):
        return []
    return [Button("practise", setting.words("practice.on_these"))]


def practised(kind: str, rules: TableRules, work: TableWork, value: object) -> TableWork:
    if not _fits(work, rules):
        raise InputError("fit.too_many_for_vectors", rows=MAX_ROWS, columns=MAX_COLUMNS)
    problem = rules.problem(work)
    if kind == "shortest" and not (problem.exact_fit and has_many_solutions(problem.exact_fit)):
        kind = "plane"
    if isinstance(rules, MatrixRules | LabelRules):
        rows = tuple(row[: rules.target(work) + 1] for row in work.rows)
        return practice.on_these_numbers(kind, rows, work)
    if problem.terms == polynomial_terms([0]) and problem.target == Variable(1) and problem.weights is None:
        return practice.on_these_numbers(kind, work.rows, work)
    return practice.on_these_numbers("plane", matrix_rows(problem), work)


def _fits(work: TableWork, rules: TableRules) -> bool:
    return 0 < len(work.rows) <= MAX_ROWS and len(rules.problem(work).terms) <= MAX_COLUMNS
