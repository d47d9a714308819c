"""Columns that a computer worked out from one another, and that only its rounding tells apart.

3 × 0.1 prints as 0.30000000000000004. Solved exactly, that last digit would be a direction of its own, with
coefficients near 10¹⁶.
"""

from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import numpy as np

from ..algebra.projection import project_arrays
from .problem import Problem
from .terms import Variable, columns_in

_FULL_DIGITS = 15
"""A float that has been rounded almost never prints with fewer."""
_WHOLE = 2**53
"""Up to here, a float holds every integer."""


def allowing_for_rounding(problem: Problem) -> Problem:
    """The problem itself, unless it holds printed floats that have a higher rank as fractions than as floats.
    Their columns are then taken for floats.
    """
    terms = tuple(term for term in problem.terms if isinstance(term, Variable) or not columns_in(term))
    if not terms or not problem.exact_fit:
        return problem
    plain = replace(problem, terms=terms)
    A = plain.matrix(terms)
    in_floats = project_arrays(A, np.zeros(len(A)), problem.row_weights)
    if in_floats.is_unique:
        return problem
    rounded = frozenset(j for j in columns_in(*terms) if any(map(_is_rounded, problem.exact_columns[j])))
    if not rounded or in_floats.rank >= plain.solve().projection.rank:
        return problem
    return replace(problem, irrational_columns=problem.irrational_columns | rounded, rounded_columns=rounded)


def _is_rounded(value: Fraction) -> bool:
    """Whether it is a float, printed in full."""
    if value.denominator == 1 and abs(value) <= _WHOLE:
        return False
    printed = Decimal(repr(float(value)))
    return Fraction(printed) == value and len(printed.normalize().as_tuple().digits) >= _FULL_DIGITS
