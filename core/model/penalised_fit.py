"""A problem's fit under a penalty: exact where the plain fit is, and from its stand-in where it has one."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

import numpy as np

from ..algebra.exact import ExactProjection, ExactVector
from ..algebra.nonnegative import TooCostly
from ..algebra.penalised_exact import ExactPenalised, lasso_exact, ridge_exact
from ..algebra.penalised_floats import penalised_floats
from ..algebra.projection import Vector, length, stretch
from ..text.errors import InputError
from .penalty import Penalty, PenaltyKind
from .problem import Problem
from .stand_in import without_noise


@dataclass(frozen=True, eq=False)
class PenalisedFit:
    coefficients: Vector
    p: Vector
    e: Vector
    sse: float
    """Σwe², without the penalty."""
    is_unique: bool
    """Whether no other coefficients do as well. p is always unique."""
    effective_count: float
    """Of coefficients: the trace of ridge's hat matrix, or how many the lasso uses."""
    exact: ExactPenalised | None = None
    """None where the numbers are irrational, or too long for fractions."""
    stand_in: tuple[ExactPenalised, ExactPenalised] | None = None
    """The fits of an irrational problem's stand-in, from more digits and from fewer."""


@lru_cache(maxsize=4)
def penalised_fit(problem: Problem, penalty: Penalty) -> PenalisedFit:
    """For a typed table. The last few problems are kept, which a file's may be too large for."""
    return fit_with_penalty(problem, penalty)


def fit_with_penalty(problem: Problem, penalty: Penalty) -> PenalisedFit:
    """There must be a row. With λ = 0 it is the plain fit, and so the shortest one.

    >>> from .terms import Variable, polynomial_terms
    >>> columns = [[Fraction(value) for value in column] for column in ([0, 1, 2], [6, 0, 0])]
    >>> problem = Problem.of(columns, polynomial_terms([0]), Variable(1))
    >>> penalised_fit(problem, Penalty("ridge", Fraction(1))).coefficients.tolist()
    [4.0, -2.0]
    """
    strengths = penalty.strengths(problem)
    try:
        if problem.exact_fit:
            exact = _in_fractions(problem.exact_fit, penalty.kind, strengths)
            return replace(_as_floats(exact, problem), exact=exact)
        if problem.stand_in:
            fine = _in_fractions(problem.stand_in.fit, penalty.kind, strengths)
            coarse = _in_fractions(problem.stand_in.coarse, penalty.kind, strengths)
            x, p, e = without_noise(
                (fine.coefficients, fine.p, fine.e), (coarse.coefficients, coarse.p, coarse.e)
            )
            cleaned = replace(fine, coefficients=x, p=p, e=e)
            return replace(_as_floats(cleaned, problem), stand_in=(fine, coarse))
    except TooCostly:
        pass
    return _in_floats(problem, penalty)


def _in_fractions(plain: ExactProjection, kind: PenaltyKind, strengths: ExactVector) -> ExactPenalised:
    if not any(strengths):
        return ExactPenalised(plain.coefficients, plain.p, plain.e, plain.is_unique, Fraction(plain.rank))
    if kind == "lasso":
        return lasso_exact(plain, strengths)
    return ridge_exact(plain, strengths)


def _as_floats(fit: ExactPenalised, problem: Problem) -> PenalisedFit:
    x, p, e = (np.array(vector, float) for vector in (fit.coefficients, fit.p, fit.e))
    size = length(stretch(e, problem.row_weights))
    return PenalisedFit(x, p, e, size * size, fit.is_unique, float(fit.effective_count))


def _in_floats(problem: Problem, penalty: Penalty) -> PenalisedFit:
    solution = problem.solve()
    if not any(penalty.strengths(problem)):
        plain = solution.projection
        return PenalisedFit(plain.coefficients, plain.p, plain.e, solution.sse, plain.is_unique, plain.rank)
    start = problem.factored()
    penalised = np.array(penalty.penalised(problem))
    with np.errstate(all="ignore"):
        fit = penalised_floats(
            start.fit, penalty.kind, float(penalty.strength), penalised, start.basis.from_terms, start.level
        )
    size = length(stretch(fit.e, problem.row_weights))
    if not np.isfinite([size * size, *fit.coefficients]).all():
        raise InputError("numbers.not_finite")
    return PenalisedFit(fit.coefficients, fit.p, fit.e, size * size, fit.is_unique, fit.effective_count)
