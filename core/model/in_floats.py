"""The fit of a large table: solved in a well-conditioned basis, then told in the model's own terms."""

import math

import numpy as np

from ..algebra.projection import Matrix, Projection, Vector, length, project, project_arrays
from .basis import Basis
from .solution import Solution

_NOISE = 1e-12
"""Relative to the numbers that went into it, a result this small is taken for 0."""
_HARMLESS_GRAM = 1e3
"""A Gram matrix with this condition number still has 12 good digits, at a tenth of the cost of QR."""


def solve_in_floats(
    A: Matrix, b: Vector, split: tuple[Vector, float], basis: Basis, intercept: bool
) -> Solution:
    """`split` is b less some level, which the intercept takes up, and that level."""
    lowered, level = split
    if basis.B is not A and not np.isfinite(A).all():
        raise OverflowError
    fit = project_arrays(basis.B, lowered)
    n, k = A.shape
    x, null_space = basis.to_terms @ fit.coefficients, fit.null_space
    x[0] += level
    if (basis.B is not A or level) and not fit.is_unique:
        null_space = _null_space(fit.null_space, basis.to_terms)
        x = project(null_space.T, x).e
    p = fit.p + level
    projection = Projection(A, b, x, p, fit.e, fit.rank, null_space)
    errors, condition = None, math.inf
    if fit.is_unique:
        R = _triangle(basis.B, intercept)
        root = basis.to_terms @ np.linalg.inv(R)  # root·rootᵀ = (AᵀA)⁻¹
        condition = _norm(R @ basis.from_terms) * _norm(root)
        if n > k:
            errors = np.array([length(row) for row in root]) * (length(fit.e) / math.sqrt(n - k))
    on_own_side = int((np.sign(b) * p > _NOISE).sum())
    return Solution(projection, fit.sse, fit.r_squared, errors, condition, on_own_side)


def _null_space(vectors: Matrix, to_terms: Matrix) -> Matrix:
    """In the model's terms, each vector again ending with a 1."""
    moved = vectors @ to_terms.T
    moved[np.abs(moved) < _NOISE * (np.abs(vectors) @ np.abs(to_terms.T))] = 0
    lasts = [np.flatnonzero(vector)[-1] for vector in vectors]
    return np.asarray(moved / moved[np.arange(len(moved)), lasts][:, None])


def _triangle(B: Matrix, intercept: bool) -> Matrix:
    """R of B = QR, which gives the standard errors and the condition number."""
    gram = B.T @ B
    lengths = np.sqrt(gram.diagonal())
    if lengths.min() > 1e-100 and lengths.max() < 1e100:
        eigenvalues = np.linalg.eigvalsh(gram / np.outer(lengths, lengths))
        if eigenvalues[-1] < _HARMLESS_GRAM * eigenvalues[0]:
            return np.asarray(np.linalg.cholesky(gram).T)
    # Blocks fit the processor's cache, and centring keeps the digits of columns far from 0.
    n, k = B.shape
    centres = B[:: max(1, n // 1000)].mean(axis=0) * intercept
    centres[0] = 0
    height = max(8000 // k, 16 * k)
    blocks = [np.linalg.qr(B[start : start + height] - centres, "r") for start in range(0, n, height)]
    R = np.asarray(np.linalg.qr(np.vstack(blocks), "r"))
    R[0] += R[0, 0] * centres
    return R


def _norm(matrix: Matrix) -> float:
    return float(np.linalg.norm(matrix, 2)) if np.isfinite(matrix).all() else math.inf
