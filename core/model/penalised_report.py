"""A table's fit under a penalty, as it is reported: what still holds of it, and what the user should know."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..algebra.projection import length, stretch
from ..tables.quoting import listing, quote
from ..text.numerals import readable
from ..text.words import Message
from .in_floats import count_on_own_side
from .penalised_fit import PenalisedFit
from .penalty import Penalty
from .problem import Problem
from .solution import Solution

_ROUNDING = 1e-13
_UNEVEN_SCALES = 10
"""Ridge then shrinks one coefficient a hundred times as readily as another."""
_SCALE_SAMPLE_ROWS = 10_000


def penalised_solution(problem: Problem, fit: PenalisedFit) -> Solution:
    """It has no standard errors. Its rank and condition number are still those of A."""
    plain = problem.solve()
    projection = replace(plain.projection, coefficients=fit.coefficients, p=fit.p, e=fit.e, factor=None)
    r_squared = None
    if (unexplained := projection.unexplained) is not None:
        # It is negative where a penalised constant does worse than the mean.
        r_squared = 1 - unexplained if abs(1 - unexplained) > _ROUNDING else 0.0
    return Solution(
        projection, fit.sse, r_squared, None, plain.condition_number, count_on_own_side(projection)
    )


def penalty_sentence(problem: Problem, penalty: Penalty) -> Message:
    """Which penalty is on, and on what."""
    if not penalty.strength or not any(penalty.penalised(problem)):
        return Message("data_penalty.idle" if penalty.strength else "data_penalty.zero")
    is_on_all = all(penalty.penalised(problem))
    values = {
        "strength": readable(float(penalty.strength), 10),
        "on": Message("data_penalty.on_all" if is_on_all else "data_penalty.not_on_constant"),
    }
    return Message(f"data_penalty.{penalty.kind}", values)


def about_penalised(problem: Problem, penalty: Penalty, fit: PenalisedFit) -> Iterator[Message]:
    yield Message("data_penalty.no_tests")
    yield from about_scales(problem, penalty)
    if penalty.kind == "lasso" and not fit.coefficients.all():
        dropped = [problem.term_names[j] for j in np.flatnonzero(fit.coefficients == 0)]
        yield Message("data_penalty.dropped", {"terms": listing(dropped)})
    if not fit.is_unique:
        yield Message("data_penalty.not_unique")


def about_scales(problem: Problem, penalty: Penalty) -> Iterator[Message]:
    """A column of small numbers needs a large coefficient, and so pays most of the penalty."""
    plain = problem.solve().projection
    rows = np.arange(len(plain.b)) if plain.weights is None else np.flatnonzero(plain.weights)
    rows = rows[:: math.ceil(len(rows) / _SCALE_SAMPLE_ROWS)]
    weights = None if plain.weights is None else plain.weights[rows]
    columns = plain.A[rows]
    penalised = penalty.penalised(problem)
    if not all(penalised):
        # A free constant takes up each column's mean.
        columns = columns - columns[0]
        columns -= np.average(columns, axis=0, weights=weights)
    sizes = [length(column) for column in stretch(columns, weights).T]
    paying = [j for j, size in enumerate(sizes) if size and penalised[j]]
    if not paying:
        return
    small, large = min(paying, key=sizes.__getitem__), max(paying, key=sizes.__getitem__)
    if sizes[large] >= _UNEVEN_SCALES * sizes[small]:
        names = problem.term_names
        times = readable(float(f"{sizes[large] / sizes[small]:.2g}"))
        named = {"small": quote(names[small]), "large": quote(names[large])}
        yield Message("data_penalty.scales", {**named, "times": times})
