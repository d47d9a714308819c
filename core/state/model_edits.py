"""The edits that choose a model for a table of points: its terms, its target and its weights."""

from msgspec.structs import replace

from ..model.problem import MAX_DEGREE
from ..model.spelling import as_typed
from ..model.terms import ONE, Term, Variable, polynomial_terms
from ..text.errors import InputError
from .edits import Handler
from .rules import TableRules, point_target, point_terms
from .saved import read
from .work import Degree, Work


def with_options(work: Work, **changes: object) -> Work:
    return replace(work, options=replace(work.options, **changes))


def with_constant(terms: tuple[Term, ...], is_on: bool) -> tuple[Term, ...]:
    if not (changed := (ONE,) * is_on + tuple(term for term in terms if term != ONE)):
        raise InputError("terms.empty")
    return changed


def set_degree(work: Work, value: object) -> Work:
    return with_options(work, degree=read(value, Degree), terms="")


def typed_terms(work: Work, text: str) -> Work:
    """The degree and the intercept follow the list as far as they can."""
    terms = point_terms(text, is_kept=True)
    intercept = ONE in terms
    degree = len(terms) - intercept
    is_polynomial = 1 <= degree <= MAX_DEGREE and terms == polynomial_terms([0], degree, intercept)
    return with_options(work, terms=text, intercept=intercept, degree=degree if is_polynomial else 1)


def _set_terms(work: Work, value: object) -> Work:
    text = read(value, str).strip()
    point_terms(text)  # Refuses what is doubtful, which only a saved scene may hold.
    return typed_terms(work, text)


def _set_target(work: Work, value: object) -> Work:
    text = read(value, str).strip()
    return with_options(work, target_formula=text if text and point_target(text) != Variable(1) else "")


def with_weights(work: Work) -> Work:
    """Each row gets back the weight that it had, and one that never had a weight gets 1."""
    if not work.rows or len(work.rows[0]) > 2:
        return work
    weights = work.aside.weights
    rows = tuple((*row, weights.get(id, "1")) for id, row in zip(work.ids, work.rows, strict=True))
    return replace(work, rows=rows, aside=replace(work.aside, weights={}))


def _set_weighted(work: Work, value: object) -> Work:
    if read(value, bool):
        return with_weights(work)
    weights = {id: row[2] for id, row in zip(work.ids, work.rows, strict=True) if len(row) > 2}
    aside = replace(work.aside, weights=weights or work.aside.weights)
    return replace(work, rows=tuple(row[:2] for row in work.rows), aside=aside)


def model_edits(rules: TableRules) -> dict[str, Handler]:
    def set_intercept(work: Work, value: object) -> Work:
        if not work.options.terms:
            return with_options(work, intercept=read(value, bool))
        terms = with_constant(point_terms(work.options.terms, is_kept=True), read(value, bool))
        return typed_terms(work, as_typed(terms, rules.names(work)))

    return {
        "terms": _set_terms,
        "degree": set_degree,
        "intercept": set_intercept,
        "target_formula": _set_target,
        "weighted": _set_weighted,
    }
