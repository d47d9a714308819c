"""Which columns depend on which, in floats, and the shortest of the solutions that this allows.

Everything works on R of A = QR, whose columns have the same lengths and angles as A's. Rank is judged on
columns of unit length, but "shortest" is measured on the columns as they stand.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
EPS = float(np.finfo(float).eps)


class Recipes(NamedTuple):
    """A = A[:, kept] · weights."""

    kept: list[int]
    weights: Array

    def null_space(self) -> Array:
        """A row for each column that is not kept, with a 1 at that column."""
        k = self.weights.shape[1]
        others = np.setdiff1d(np.arange(k), self.kept)
        vectors = np.zeros((len(others), k))
        vectors[:, self.kept] = 0 - self.weights[:, others].T
        vectors[np.arange(len(others)), others] = 1
        return vectors

    def shortest(self, solution: Array) -> Array:
        """The shortest x that does what `solution` does with the kept columns. Either may be a matrix."""
        weights = self.weights
        k = self.weights.shape[1]
        x = np.zeros((k, *solution.shape[1:]))
        if len(self.kept) in (0, k):
            x[self.kept] = solution
            return x
        # Householder QR keeps the digits of very unequal rows only if the largest come first.
        order = np.argsort(-np.abs(weights).max(axis=0), kind="stable")
        Q, R = np.linalg.qr(weights.T[order])
        for _ in range(3):  # The later passes remove what cancellation left.
            x[order] += Q @ np.linalg.solve(R.T, solution - weights @ x)
        x[self.kept] += solution - weights @ x
        return x


class Columns:
    """`tolerance` is the share of a unit column that rounding may account for."""

    def __init__(self, R: Array, tolerance: float, rank: int | None = None) -> None:
        largest = np.abs(R).max(axis=0)
        largest[largest == 0] = 1
        self._lengths = largest * np.maximum(np.linalg.norm(R / largest, axis=0), 1)
        self._units = R / self._lengths
        self._tolerance = tolerance
        sizes = np.linalg.svd(self._units, compute_uv=False)
        self.rank = int((sizes > tolerance).sum()) if rank is None else rank
        # Some column must stand this far from any fewer than `rank` others.
        self._surely_new = sizes[self.rank - 1] / (2 * math.sqrt(R.shape[1])) if self.rank else math.inf

    def from_the_left(self) -> Recipes:
        """Keeps each column that the earlier ones cannot make. The kept ones may be nearly dependent."""
        return self._recipes(np.arange(len(self._lengths)))

    def best_conditioned(self, first: int | None = None) -> Recipes:
        """Keeps `first`, and then always the column that stands furthest from those kept."""
        if self.rank == len(self._lengths):
            return self.from_the_left()
        rests = self._units.copy()
        chosen = list[int]()
        for _ in range(self.rank):
            sizes = np.einsum("ij,ij->j", rests, rests)
            sizes[chosen] = 0
            # Of those that are nearly as far, the longest needs the smallest weight.
            j = int(np.argmax(np.where(sizes >= sizes.max() / 4, self._lengths, 0)))
            chosen.append(j if chosen or first is None else first)
            axis = rests[:, chosen[-1]] / math.sqrt(sizes[chosen[-1]])
            rests -= np.outer(axis, axis @ rests)
        others = np.setdiff1d(np.arange(rests.shape[1]), chosen)
        return self._recipes(np.concatenate([chosen, others]).astype(int), keeps_first=True)

    def _recipes(self, order: NDArray[np.int64], keeps_first: bool = False) -> Recipes:
        """Gram–Schmidt on the columns in this order. With `keeps_first`, the first `rank` are not judged."""
        height, k = self._units.shape
        rank = self.rank
        if rank == k:
            return Recipes(list(range(k)), np.eye(k))
        kept: list[int] = []
        Q = np.zeros((height, rank))
        inverse = np.zeros((rank, rank))
        weights = np.zeros((rank, k))
        start = 0
        width = 1
        while start < k:
            # A run of dependent columns is taken in ever larger strides.
            count = len(kept)
            batch = order[start : start + width]
            axes = Q[:, :count]
            columns = self._units[:, batch]
            along = axes.T @ columns
            rests = columns - axes @ along
            rests -= axes @ (axes.T @ rests)
            found = inverse[:count, :count] @ along
            sizes = np.linalg.norm(rests, axis=0)
            noise = self._tolerance * (1 + np.abs(found).sum(axis=0))
            is_new = (keeps_first | (sizes > np.minimum(noise, self._surely_new))) & (count < rank)
            old = int(is_new.argmax()) if is_new.any() else len(batch)
            # Rounding noise in a weight would tie the column to others of a very different scale.
            cleaned = np.where(
                np.abs(found) > np.outer(np.linalg.norm(inverse[:count], axis=1), noise), found, 0
            )
            is_harmless = (
                np.linalg.norm(self._units[:, kept] @ (cleaned - found), axis=0) <= 10 * self._tolerance
            )
            weights[:count, batch[:old]] = np.where(is_harmless, cleaned, found)[:, :old]
            start += old
            width *= 2
            if old < len(batch):
                Q[:, count] = rests[:, old] / sizes[old]
                inverse[: count + 1, count] = np.append(-found[:, old], 1) / sizes[old]
                weights[count, batch[old]] = 1
                kept.append(int(batch[old]))
                start += 1
                width = 1
        return Recipes(kept, weights[: len(kept)] * self._lengths / self._lengths[kept, None])
