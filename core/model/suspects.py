"""Numbers that can be fitted but may mislead: codes for "missing", and a predictor that repeats others."""

import re
from collections.abc import Iterator

import numpy as np

from ..algebra.projection import Vector, dependent_columns
from .problem import Problem
from .terms import Variable

_SAMPLE_ROWS = 2000
_NINES = re.compile(r"-9|-?99+(?:\.9+)?")
_FAR = 6
"""In interquartile ranges of the other values."""
_TINY = 0.01
"""A residual's share of its column's spread. Longley's columns, which are merely correlated, leave 0.02."""


def missing_codes(values: Vector) -> Iterator[float]:
    """The least and the greatest value, where they look like codes.

    >>> list(missing_codes(np.array([12.4, -999, 13.8, 14.1, -999])))
    [-999.0]
    """
    for end in (float(values.min()), float(values.max())):
        is_nines = bool(_NINES.fullmatch(f"{end:.15g}"))
        if np.count_nonzero(values == end) < 2 and not (is_nines and abs(end) > 99):
            continue
        rest = np.unique(values[values != end])
        # A dummy or a few planned doses have too few levels for one of them to stand out.
        if len(rest) < (2 if is_nines or end <= -99 else 5):
            continue
        gap = np.abs(rest - end).min()
        low, high = np.quantile(rest, [0.25, 0.75])
        # Among amounts that are never negative, -200 stands out however widely they range.
        is_lone_negative = end <= -99 and rest[0] >= 0 and gap > 10 * np.median(np.diff(rest))
        if gap > _FAR * (high - low) or is_lone_negative:
            yield end


def nearly_dependent(problem: Problem) -> Iterator[tuple[int, list[int]]]:
    """Each column that earlier ones rebuild to within rounding, but not exactly, with those that do."""
    dependent = dependent_columns(problem.solve().projection)
    free = [term for j, term in enumerate(problem.terms) if j not in dependent]
    chosen = [term.column for term in free if isinstance(term, Variable)]
    if len(chosen) < 2:
        return
    count = len(problem.rows)
    rows = np.linspace(0, count - 1, min(count, _SAMPLE_ROWS)).astype(int)
    chosen = [j for j in chosen if np.ptp(problem.floats(j)[rows])]
    sample = np.array([problem.floats(j)[rows] for j in chosen]).reshape(-1, len(rows)).T
    centres = sample.mean(axis=0) if problem.has_constant else np.zeros(len(chosen))
    scales = np.ptp(sample, axis=0)
    scaled = (sample - centres) / scales
    if not np.isfinite(scaled).all():
        return
    R = np.asarray(np.linalg.qr(scaled, mode="r"))
    spreads = scaled.std(axis=0)
    steps: list[float] = []
    constants = 1 if problem.has_constant else 0
    # With hardly more rows than terms, a close fit is chance.
    for k in range(1, min(len(chosen), len(rows) - constants - 1)):
        lost = k + constants
        if abs(R[k, k]) > _TINY * spreads[k] * np.sqrt(len(rows) - lost):
            continue
        weights = np.append(np.linalg.lstsq(R[:k, :k], R[:k, k])[0], -1)
        steps += [_rounding_step(sample[:, i]) / scales[i] for i in range(len(steps), k + 1)]
        allowed = min(float(np.linalg.norm(weights * steps)) / 2, _TINY * spreads[k])
        # On every row, because two rare dummies may agree throughout the sample.
        residual = sum(
            w / scales[i] * (problem.floats(chosen[i]) - centres[i]) for i, w in enumerate(weights)
        )
        if np.linalg.norm(residual) <= allowed * np.sqrt(count - lost):
            shares = np.abs(weights[:k]) * spreads[:k]
            yield chosen[k], [chosen[i] for i in np.flatnonzero(shares >= _TINY * shares.max())]


def _rounding_step(values: Vector) -> float:
    """The typical size of the last digit, whether the column keeps so many decimals or so many figures."""
    spellings = [f"{value:.13e}".split("e") for value in np.abs(values[values != 0])]
    figures = np.array([len(digits.rstrip("0")) - 1 for digits, _ in spellings])
    leads = np.array([int(exponent) for _, exponent in spellings]) + 1
    steps = 10.0 ** np.maximum((leads - figures).min(), leads - figures.max())
    return float(np.sqrt(np.mean(steps**2)))
