"""The edits that choose a model for a table of points: its terms, its target and its weights."""

from ..model.penalty import read_strength
from ..model.problem import MAX_DEGREE
from ..model.spelling import as_typed
from ..model.terms import ONE, Term, Variable, polynomial_terms
from ..text.errors import InputError
from .edits import Handler, with_options
from .json_values import read
from .point_rules import WEIGHTS, is_weighted, point_target, point_terms
from .rules import TableRules
from .table_work import TableWork, with_column, without_column
from .work import Degree, W


def with_constant(terms: tuple[Term, ...], is_on: bool) -> tuple[Term, ...]:
    others = tuple(term for term in terms if term != ONE)
    if is_on:
        return (ONE, *others)
    if not others:
        raise InputError("terms.empty")
    return others


def set_degree(work: W, value: object) -> W:
    return with_options(work, degree=read(value, Degree), terms="")


def set_strength(work: W, value: object) -> W:
    text = read(value, str).strip()
    read_strength(text)
    return with_options(work, strength=text)


def typed_terms(work: TableWork, text: str) -> TableWork:
    """The degree and the intercept follow the list as far as they can."""
    terms = point_terms(text, is_kept=True)
    intercept = ONE in terms
    degree = len(terms) - 1 if intercept else len(terms)
    is_polynomial = 1 <= degree <= MAX_DEGREE and terms == polynomial_terms([0], degree, intercept)
    return with_options(work, terms=text, intercept=intercept, degree=degree if is_polynomial else 1)


def _set_terms(work: TableWork, value: object) -> TableWork:
    text = read(value, str).strip()
    point_terms(text)  # Refuses what is doubtful, which only a saved scene may hold.
    return typed_terms(work, text)


def _set_target(work: TableWork, value: object) -> TableWork:
    text = read(value, str).strip()
    return with_options(work, target_formula=text if text and point_target(text) != Variable(1) else "")


def with_weights(work: TableWork) -> TableWork:
    """Each row gets back the weight that it had, and one that never had a weight gets 1."""
    if not work.rows or is_weighted(work):
        return work
    return with_column(work, WEIGHTS, ["1"] * len(work.rows))


def _set_weighted(work: TableWork, value: object) -> TableWork:
    if read(value, bool):
        return with_weights(work)
    return without_column(work, WEIGHTS) if is_weighted(work) else work


def model_edits(rules: TableRules) -> dict[str, Handler[TableWork]]:
    def set_intercept(work: TableWork, value: object) -> TableWork:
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
