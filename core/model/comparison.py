"""Two models of the same rows, and the tests that assume independent normal errors of one variance."""

from dataclasses import dataclass

import numpy as np

from ..algebra.projection import Matrix, Vector, length, project_arrays, stretch
from .basis import centred_basis
from .distributions import f_tail, t_reach
from .problem import IRRATIONAL_NOISE, Problem

LEVEL = 0.95


@dataclass(frozen=True)
class FTest:
    value: float
    freedoms: tuple[int, int]
    chance: float
    """Of so large an F, if the smaller model were true."""


def intervals(problem: Problem) -> tuple[Vector, Matrix] | None:
    """Each coefficient's t value, and the two ends of its interval."""
    solution = problem.solve()
    errors = solution.standard_errors
    x = solution.projection.coefficients
    if errors is None or not errors.all():
        return None
    reach = t_reach(LEVEL, problem.fitted_count - len(x)) * errors
    return x / errors, np.column_stack([x - reach, x + reach])


def is_nested(small: Problem, large: Problem) -> bool:
    """Whether the large model's columns can make all of the small one's."""
    if set(small.terms) <= set(large.terms):
        return True
    fits = [problem.solve().projection for problem in (large, small)]
    bases = [
        centred_basis(fit.A, problem.terms, problem.columns, problem.rows).B
        for fit, problem in zip(fits, (large, small), strict=True)
    ]
    return project_arrays(np.hstack(bases), fits[0].b, fits[0].weights, IRRATIONAL_NOISE).rank <= fits[0].rank


def gain(small: Problem, large: Problem) -> float:
    """‖p₂ − p₁‖², taken from the residuals, which keep their digits far from 0."""
    first = small.solve().projection
    second = large.solve().projection
    return length(stretch(first.e - second.e, first.weights)) ** 2


def f_test(small: Problem, large: Problem) -> FTest | None:
    """For nested models. None when nothing was added or nothing is left over."""
    first = small.solve()
    second = large.solve()
    added = second.projection.rank - first.projection.rank
    left = large.fitted_count - second.projection.rank
    if added <= 0 or left <= 0 or not second.sse:
        return None
    value = gain(small, large) / added / (second.sse / left)
    return FTest(value, (added, left), f_tail(value, added, left)) if np.isfinite(value) else None
