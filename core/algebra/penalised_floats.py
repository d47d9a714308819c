"""Ridge and lasso in floats, from the small triangle that the plain fit has made of all the rows.

Everything is done by reflecting rows, and AᵀA is never formed, so columns of very different sizes keep their
digits. Lasso is solved by an active-set method, which ends after finitely many steps with true zeros.
"""

import math
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .projection import Matrix, Projection, Vector, length

_ROUNDING = 1e-14
"""A sum that is this small a share of its parts is taken for 0."""
_TIED = 1 - 1e-9


class PenalisedFloats(NamedTuple):
    coefficients: Vector
    p: Vector
    e: Vector
    is_unique: bool
    effective_count: float


def penalised_floats(
    plain: Projection,
    kind: Literal["ridge", "lasso"],
    strength: float,
    penalised: NDArray[np.bool_],
    from_terms: Matrix | None = None,
    level: float = 0,
) -> PenalisedFloats:
    """Makes Σwe² + λ‖x‖² or Σwe² + λ‖x‖₁ least, where x holds the penalised coefficients and λ > 0.

    `plain` comes from `project` or `project_arrays`. If it was made with better columns than the terms' own,
    the terms are plain.A·from_terms. If it was made of b less a constant, that constant is `level`.

    >>> from .projection import project
    >>> plain = project([[1, 0], [1, 1], [1, 2]], [6, 0, 0])
    >>> penalised_floats(plain, "ridge", 1, np.array([False, True])).coefficients.round(12)
    array([ 4., -2.])
    >>> penalised_floats(plain, "lasso", 8, np.array([True, True])).coefficients.round(4).tolist()
    [0.6667, 0.0]
    """
    factor = plain.factor
    assert factor is not None
    k = len(penalised)
    from_terms = np.eye(k) if from_terms is None else from_terms
    # With the constant first, only the top row holds the columns' distance from 0.
    kept = sorted(factor.recipes.kept, key=lambda j: not factor.per_centre[j])
    rank = len(kept)
    centred = np.asarray(np.linalg.qr(factor.centred[:, [*kept, k]], "r"))[:rank]
    ones = centred[:, :rank] @ factor.per_centre[kept]
    recipes = factor.recipes.weights[[factor.recipes.kept.index(j) for j in kept]]
    R = (centred[:, :rank] + np.outer(ones, factor.shift[kept])) @ recipes @ from_terms
    c = centred[:, rank] + ones * (factor.shift[k] + level)
    # Only a column that has a part in some dependence can be mistaken for a new direction.
    may_depend = plain.null_space.any(axis=0)
    noise = factor.tolerance * may_depend * np.array([length(column) for column in R.T])

    tableau = _Tableau(R, c, noise)
    for j in np.flatnonzero(~penalised):
        tableau.take_if_new(int(j))
    if kind == "ridge":
        x, fitted = _ridge(tableau, strength, penalised)
        effective_count = float(np.square(tableau.top[:, k + 1 :]).sum())
        is_unique = True
    else:
        x, fitted, tied = _lasso(tableau, strength, penalised)
        effective_count = len(tableau.taken)
        is_unique = plain.is_unique or all(map(tableau.take_if_new, tied))
    if not x.any():
        return PenalisedFloats(x, np.zeros(len(plain.b)), plain.b + level, is_unique, effective_count)

    # e is made from the fitted vector and not from x, whose powers of a year would cancel.
    centred_x = np.zeros(k)
    centred_x[kept] = np.linalg.solve(centred[:, :rank], fitted - ones * (factor.shift[k] + level))
    e = factor.residual(plain.A, plain.b, centred_x)
    if not plain.is_unique and plain.weights is not None:
        # What holds among the columns on the fitted rows need not hold on the others.
        held_out = plain.weights == 0
        e[held_out] = plain.b[held_out] + level - plain.A[held_out] @ (from_terms @ x)
    p = plain.b - e
    p += level
    return PenalisedFloats(x, p, e, is_unique, effective_count)


class _Tableau:
    """[R c I], with its rows turned so that the columns that are `taken` form a triangle at the top."""

    def __init__(self, R: Matrix, c: Vector, noise: Vector) -> None:
        self.width = R.shape[1]
        self.rows = np.column_stack([R, c, np.eye(len(c))])
        self.taken: list[int] = []
        self._noise = noise

    @property
    def top(self) -> Matrix:
        return self.rows[: len(self.taken)]

    @property
    def rest(self) -> Matrix:
        """What the taken columns cannot make of each column."""
        return self.rows[len(self.taken) :]

    def take(self, column: int) -> None:
        rest = self.rest
        # With the largest entry as the pivot, a heavy row does not drown a light one.
        pivot = int(np.abs(rest[:, column]).argmax())
        rest[[0, pivot]] = rest[[pivot, 0]]
        touched = np.flatnonzero(rest[:, column])
        if len(touched) > 1:
            mirror = rest[touched, column] / length(rest[:, column])
            mirror[0] += math.copysign(1, mirror[0])
            rest[touched] -= np.outer(mirror / abs(mirror[0]), mirror @ rest[touched])
            rest[1:, column] = 0
        self.taken.append(column)

    def take_if_new(self, column: int) -> bool:
        self.clear_noise()
        is_new = bool(self.rest[:, column].any())
        if is_new:
            self.take(column)
        return is_new

    def drop(self, column: int) -> None:
        place = self.taken.index(column)
        self.taken, later = self.taken[:place], self.taken[place + 1 :]
        for j in later:
            self.take(j)

    def clear_noise(self) -> None:
        """A column that the taken ones make has nothing left over."""
        suspects = np.flatnonzero(self._noise)
        if len(suspects) and len(self.rest):
            noise = self._noise[suspects] + self._noise[self.taken] @ np.abs(
                self.solve(self.top[:, suspects])
            )
            self.rest[:, suspects[np.abs(self.rest[:, suspects]).max(axis=0) <= noise]] = 0

    def solve(self, right: Matrix) -> Matrix:
        return np.asarray(np.linalg.solve(self.top[:, self.taken], right), float)

    def solve_transposed(self, right: Vector) -> Vector:
        # Reversed, it is an upper triangle again, in which LAPACK swaps no rows.
        return np.asarray(np.linalg.solve(self.top[:, self.taken].T[::-1, ::-1], right[::-1]), float)[::-1]

    def answer(self, reached: Vector) -> tuple[Vector, Vector]:
        """x and Rx, given Rx in the turned rows."""
        x = np.zeros(self.width)
        x[self.taken] = self.solve(reached)
        return x, reached @ self.top[:, self.width + 1 :]


def _ridge(tableau: _Tableau, strength: float, penalised: NDArray[np.bool_]) -> tuple[Vector, Vector]:
    """Plain least squares, with the rows of √λ·I underneath."""
    free = list(tableau.taken)
    columns = np.flatnonzero(penalised).tolist()
    for j in columns:
        tableau.take_if_new(j)
    tableau.taken = free
    pulls = math.sqrt(strength) * np.eye(tableau.width, tableau.rows.shape[1])[columns]
    tableau.rows = np.vstack([tableau.rows, pulls])
    for j in columns:
        tableau.take(j)
    return tableau.answer(tableau.top[:, tableau.width])


def _lasso(
    tableau: _Tableau, strength: float, penalised: NDArray[np.bool_]
) -> tuple[Vector, Vector, list[int]]:
    """Lets in a column whose aᵀe is beyond ±λ/2, and lets out any whose coefficient reaches 0 on the way.

    Each round lowers the loss, so only rounding can bring the same signs back, and that ends it too.
    Beside x and Rx it gives the unused columns whose aᵀe is at the limit.
    """
    k = tableau.width
    x = np.zeros(k)
    signs = np.zeros(k)
    seen = set()
    while True:
        # For given signs, this is the part of e that lies in the span of the taken columns.
        lean = tableau.solve_transposed(signs[tableau.taken] * strength / 2)
        best, fitted = tableau.answer(tableau.top[:, k] - lean)
        top = np.abs(tableau.top)
        parts = top[:, :k] @ np.abs(best) + top[:, k] + np.abs(lean)
        for row, j in enumerate(tableau.taken):
            if signs[j] and abs(best[j]) * top[row, j] <= _ROUNDING * parts[row]:
                best[j] = 0
        if (signs * best <= 0)[signs != 0].any():
            x = _to_first_zero(tableau, x, best - x, signs)
            continue
        x = best
        tableau.clear_noise()
        e = np.concatenate([lean, tableau.rest[:, k]])
        dots = e @ tableau.rows[:, :k]
        excess = np.abs(dots) - strength / 2 - 10 * _ROUNDING * (np.abs(e) @ np.abs(tableau.rows[:, :k]))
        excess[~penalised | (signs != 0)] = 0
        if not excess.max() > 0 or tuple(signs) in seen:
            is_tied = penalised & (signs == 0) & (np.abs(dots) > _TIED * strength / 2)
            return x, fitted, np.flatnonzero(is_tied).tolist()
        seen.add(tuple(signs))
        new = int(excess.argmax())
        signs[new] = np.sign(dots[new])
        if not tableau.rest[:, new].any():
            # The taken columns make this one at a higher price, so it takes the place of one of them.
            trade = np.eye(1, k, new)[0]
            trade[tableau.taken] = -tableau.solve(tableau.top[:, new])
            x = _to_first_zero(tableau, x, signs[new] * trade, signs)
        tableau.take(new)


def _to_first_zero(tableau: _Tableau, x: Vector, direction: Vector, signs: Vector) -> Vector:
    """Moves x until a coefficient is 0, and takes that one out of the tableau and of the signs."""
    shrinking = np.flatnonzero((signs * direction < 0) | ((signs != 0) & (x == 0) & (direction == 0)))
    steps = np.abs(x[shrinking] / np.where(direction, direction, 1)[shrinking])
    first = int(shrinking[steps.argmin()])
    moved: Vector = x + steps.min() * direction
    moved[first] = signs[first] = 0
    tableau.drop(first)
    return moved
