"""A fit in floats: solved in a well-conditioned basis, then told in the model's own terms."""

import math
from dataclasses import replace

import numpy as np

from ..algebra.projection import Matrix, Projection, Vector, length, project, stretch
from ..algebra.triangle import triangle
from .solution import Factored, Solution

_NOISE = 1e-12
"""Relative to the numbers that went into it, a result this small is taken for 0."""
_CANCELLED = 2e-14
_HARMLESS_GRAM = 1e3
"""A Gram matrix with this condition number still has 12 good digits, at a tenth of the cost of QR."""


def solve_in_floats(
    A: Matrix, b: Vector, factored: Factored, constant: int | None, is_noisy: bool
) -> Solution:
    basis, fit, level = factored.basis, factored.fit, factored.level
    if is_noisy:
        fit = _cleaned(fit)
    weights = fit.weights
    n = len(A) if weights is None else np.count_nonzero(weights)
    k = len(A.T)
    x = basis.to_terms @ fit.coefficients
    null_space = fit.null_space
    p = fit.p + level
    e = fit.e
    if constant is not None:
        x[constant] += level / A[0, constant]
    if (basis.B is not A or level) and not fit.is_unique:
        null_space = _null_space(fit.null_space, basis.to_terms)
        x = project(null_space.T, x).e
        if weights is not None:
            # The shortest x of the basis is another x, and they agree only on the fitted rows.
            held_out = A @ x
            p = np.where(weights > 0, p, held_out)
            e = np.where(weights > 0, e, b - held_out)
    projection = Projection(A, b, x, p, e, fit.rank, null_space, weights)
    errors = None
    condition = math.inf
    if fit.is_unique:
        R = _gram_root(basis.B, weights, constant)
        root = basis.to_terms @ np.linalg.inv(R)  # root·rootᵀ = (AᵀWA)⁻¹
        condition = _norm(R @ basis.from_terms) * _norm(root)
        if n > k:
            errors = np.array([length(row) for row in root]) * (
                length(stretch(fit.e, weights)) / math.sqrt(n - k)
            )
    return Solution(projection, fit.sse, fit.r_squared, errors, condition, count_on_own_side(projection))


def count_on_own_side(fit: Projection) -> int:
    is_on_side = np.sign(fit.b) * fit.p > _NOISE
    if fit.weights is not None:
        is_on_side &= fit.weights > 0
    return int(np.count_nonzero(is_on_side))


def _cleaned(fit: Projection) -> Projection:
    """Where sines and logarithms cancel, what is left is shown as the 0 that it stands for."""
    noise = _CANCELLED * float(np.abs(fit.b).max())
    sizes = np.maximum(fit.A.max(axis=0), -fit.A.min(axis=0))
    x = np.where(np.abs(fit.coefficients) * sizes > noise, fit.coefficients, 0)
    e = np.where(np.abs(fit.e) > noise, fit.e, 0)
    return replace(fit, coefficients=x, p=np.where(np.abs(fit.b - e) > noise, fit.b - e, 0), e=e)


def _null_space(vectors: Matrix, to_terms: Matrix) -> Matrix:
    """In the model's terms, each vector again ending with a 1."""
    moved = vectors @ to_terms.T
    moved[np.abs(moved) < _NOISE * (np.abs(vectors) @ np.abs(to_terms.T))] = 0
    lasts = [np.flatnonzero(vector)[-1] for vector in vectors]
    return np.asarray(moved / moved[np.arange(len(moved)), lasts][:, None])


def _gram_root(B: Matrix, weights: Vector | None, constant: int | None) -> Matrix:
    """R with RᵀR = BᵀWB, which gives the standard errors and the condition number."""
    gram = B.T @ B if weights is None else (B.T * weights) @ B
    lengths = np.sqrt(gram.diagonal())
    if lengths.min() > 1e-100 and lengths.max() < 1e100:
        eigenvalues = np.linalg.eigvalsh(gram / np.outer(lengths, lengths))
        if eigenvalues[-1] < _HARMLESS_GRAM * eigenvalues[0]:
            return np.asarray(np.linalg.cholesky(gram).T)
    # Centring keeps the digits of columns far from 0.
    n, k = B.shape
    centres = np.zeros(k) if constant is None else B[:: max(1, n // 1000)].mean(axis=0)
    ones = np.zeros(k) if constant is None else np.eye(1, k, constant)[0] / B[0, constant]
    centres[ones != 0] = 0
    R = triangle([B], centres, weights)
    R += np.outer(R @ ones, centres)
    return R


def _norm(matrix: Matrix) -> float:
    return float(np.linalg.norm(matrix, 2)) if np.isfinite(matrix).all() else math.inf
