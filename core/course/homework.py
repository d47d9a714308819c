"""From a page's own table to an exercise on the same numbers."""

from ..model.terms import Variable, polynomial_terms
from ..scene.language.parts import Button, Part
from ..scene.setting import Setting
from ..state.rules import TableRules
from ..state.typed_matrix import MAX_COLUMNS, MAX_ROWS, matrix_rows
from ..state.work import Work
from ..text.errors import InputError
from . import practice
from .page import Page


def offer(page: Page, setting: Setting) -> list[Part]:
    return [Button("practise", setting.words("practice.on_these"))] * bool(
        page.practised_as and _fits(setting.work, page.rules)
    )


def practised(page: Page, work: Work, value: object) -> Work:
    rules, kind = page.rules, page.practised_as
    if not kind or not _fits(work, rules):
        raise InputError("fit.too_many_for_vectors", rows=MAX_ROWS, columns=MAX_COLUMNS)
    problem = rules.problem(work)
    if rules.is_matrix or rules.has_labels:
        return practice.on_these_numbers(
            kind, tuple(row[: len(problem.terms) + rules.is_matrix] for row in work.rows), work
        )
    if problem.terms == polynomial_terms([0]) and problem.target == Variable(1) and problem.weights is None:
        return practice.on_these_numbers(kind, work.rows, work)
    return practice.on_these_numbers("plane", matrix_rows(problem), work)


def _fits(work: Work, rules: TableRules) -> bool:
    return 0 < len(work.rows) <= MAX_ROWS and len(rules.problem(work).terms) <= MAX_COLUMNS
