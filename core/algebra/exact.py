"""Least squares in rationals: true zeros, readable fractions and a rank with no tolerance.

With no rounding the normal equation is safe to use. Columns are scaled to whole numbers and the Gram
matrix is reduced without fractions (Bareiss), which keeps the digits from exploding.
"""

import math
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from numbers import Rational, Real
from operator import mul
from typing import Any

from ..text.errors import InputError
from ..text.numerals import parse_number
from .projection import check_weights, refuse_masked

ExactVector = tuple[Fraction, ...]
ExactMatrix = tuple[ExactVector, ...]
"""Rows."""

MAX_COST = 2e8
"""Operations on machine words: about a second."""


@dataclass(frozen=True)
class ExactProjection:
    """b = p + e with p = A·coefficients, in Fractions. The attributes are those of `Projection`."""

    A: ExactMatrix = field(repr=False)
    b: ExactVector = field(repr=False)
    coefficients: ExactVector
    p: ExactVector
    e: ExactVector
    rank: int
    null_space: ExactMatrix = field(repr=False)
    """A row for each column that depends on earlier ones. It ends with a 1 at that column, then zeros."""
    weights: ExactVector | None = field(default=None, repr=False)

    @property
    def is_unique(self) -> bool:
        return not self.null_space

    @cached_property
    def sse(self) -> Fraction:
        return dot(self.e, weighted(self.e, self.weights))

    @cached_property
    def has_intercept(self) -> bool:
        fitted = [row for i, row in enumerate(self.A) if self.weights is None or self.weights[i]]
        return any(column[0] and len(set(column)) == 1 for column in transpose(fitted))

    @cached_property
    def r_squared(self) -> Fraction | None:
        heavy = weighted(self.b, self.weights)
        total = dot(self.b, heavy)
        if self.has_intercept:
            total -= sum(heavy) ** 2 / Fraction(sum(self.weights or [len(self.b)]))
        return 1 - self.sse / total if total else None

    @property
    def angle(self) -> float | None:
        total = dot(self.b, weighted(self.b, self.weights))
        if not total:
            return None
        return math.atan2(math.sqrt(self.sse / total), math.sqrt(1 - self.sse / total))

    @cached_property
    def leverage(self) -> ExactVector:
        return tuple(map(dot, self.A, transpose(self.pseudo_inverse())))

    def pseudo_inverse(self) -> ExactMatrix:
        return pseudo_inverse_columns(self, range(len(self.A)))

    def projector(self) -> ExactMatrix:
        return product(self.A, self.pseudo_inverse())


def project_exact(
    A: Iterable[Iterable[object]], b: Iterable[object], weights: Iterable[object] | None = None
) -> ExactProjection:
    """Project b (n entries) onto the columns of A (n rows of k) with no rounding.

    Entries are integers, Fractions or strings such as "1.7" and "1/3"; a float stands for the digits
    it prints as. The coefficients are the minimum-norm solution. Bad input raises `InputError`.

    >>> project_exact([[1, 1], [1, 2], [1, "3.5"]], [2, "1.7", 3]).coefficients
    (Fraction(489, 380), Fraction(83, 190))
    """
    rows = tuple(
        tuple(_entry(value, i, j + 1) for j, value in enumerate(_listed(row, "numbers.not_a_matrix")))
        for i, row in enumerate(_listed(A, "numbers.not_a_matrix"), 1)
    )
    target = tuple(_entry(value, i, "b") for i, value in enumerate(_listed(b, "numbers.not_a_vector"), 1))
    if not rows or not rows[0] or len({len(row) for row in rows}) > 1:
        raise InputError("numbers.not_a_matrix")
    if len(rows) != len(target):
        raise InputError("numbers.mismatch", rows=len(rows), entries=len(target))
    w = None
    if weights is not None:
        w = tuple(_entry(value, i, "w") for i, value in enumerate(_listed(weights, "numbers.not_weights"), 1))
        check_weights([_sign(entry) for entry in w], len(rows))
    columns = transpose(rows)
    heavy = weighted(target, w)
    gram = _Gram(columns, w)
    x = gram.minimum_norm([dot(column, heavy) for column in columns])
    p = gram.combine(x)
    e = tuple(b_i - p_i for b_i, p_i in zip(target, p, strict=True))
    return ExactProjection(rows, target, x, p, e, len(gram.pivots), gram.null_space, w)


def gram_inverse(fit: ExactProjection) -> ExactMatrix:
    """(AᵀWA)⁻¹, for independent columns."""
    gram = _Gram(transpose(fit.A), fit.weights)
    return tuple(map(gram.particular, identity(len(fit.coefficients))))


def pseudo_inverse_columns(fit: ExactProjection, indices: Iterable[int]) -> ExactMatrix:
    """Some columns of A⁺, without the cost of the rest."""
    gram = _Gram(transpose(fit.A), fit.weights)
    weights = fit.weights or (1,) * len(fit.A)
    return transpose([gram.minimum_norm([weights[i] * entry for entry in fit.A[i]]) for i in indices])


def combination(
    columns: Sequence[ExactVector], target: ExactVector, weights: ExactVector | None = None
) -> tuple[ExactVector, Fraction]:
    """Coefficients that come nearest to the target, and the square of their miss, without the cost of p."""
    heavy = weighted(target, weights)
    right = [dot(column, heavy) for column in columns]
    x = _Gram(tuple(columns), weights).particular(right)
    return x, dot(target, heavy) - dot(x, right)


def free_columns(fit: ExactProjection) -> list[int]:
    """Those that depend on earlier ones."""
    return [max(j for j, entry in enumerate(vector) if entry) for vector in fit.null_space]


def pivot_columns(fit: ExactProjection) -> list[int]:
    free = free_columns(fit)
    return [j for j in range(len(fit.coefficients)) if j not in free]


def echelon_rows(fit: ExactProjection) -> ExactMatrix:
    """A's reduced row echelon form, without its rows of zeros.

    Each free column holds the multiples of the pivot columns that make it.
    """
    null_vectors = dict(zip(free_columns(fit), fit.null_space, strict=True))
    places = range(len(fit.coefficients))
    return tuple(
        tuple(-null_vectors[j][pivot] if j in null_vectors else Fraction(j == pivot) for j in places)
        for pivot in pivot_columns(fit)
    )


def particular_solution(fit: ExactProjection) -> ExactVector:
    """The one that is 0 at every free column."""
    x = fit.coefficients
    for j, direction in zip(free_columns(fit), fit.null_space, strict=True):
        x = less(x, direction, x[j])
    return x


def less(u: Sequence[Fraction], v: Sequence[Fraction], times: Fraction | int = 1) -> ExactVector:
    """u − times·v."""
    return tuple(one - times * other for one, other in zip(u, v, strict=True))


def weighted(vector: ExactVector, weights: ExactVector | None) -> ExactVector:
    return vector if weights is None else tuple(map(mul, vector, weights))


def is_affordable(columns: Sequence[Sequence[Fraction]], weights: ExactVector | None = None) -> bool:
    """Whether the columns of A, followed by b, can be solved exactly within MAX_COST."""
    words = 0.0
    # The weights enter every column's dot products once, and a column's own entries twice.
    shares = [(column, 1.0) for column in columns] + ([(weights, len(columns) / 2)] if weights else [])
    for column, share in shares:
        scale = 1
        for denominator in {value.denominator for value in column}:
            scale = math.lcm(scale, denominator)
            if scale.bit_length() ** 2 > 900 * MAX_COST / len(column):
                return False
        size = max(value.numerator.bit_length() - value.denominator.bit_length() for value in column)
        words += share * (2 * (scale.bit_length() + max(size, 0)) + len(column).bit_length()) / 30
    n, k = len(columns[0]), len(columns)
    overhead = 40
    gram = n * k * k * (overhead + (words / k) ** 2 / 4)
    return gram + k**3 * (overhead + words**2 / 2) + n * (40 * overhead + 8 * words**2) <= MAX_COST


def dot(u: Sequence[Fraction], v: Sequence[Fraction]) -> Fraction:
    top_u, bottom_u = _whole(u)
    top_v, bottom_v = _whole(v)
    return Fraction(sum(map(mul, top_u, top_v)), bottom_u * bottom_v)


def fraction_of(number: Any) -> Fraction:
    """One of mpmath's numbers, with every digit."""
    is_negative, mantissa, exponent, _ = number._mpf_
    size: Fraction = int(mantissa) * Fraction(2) ** exponent
    return -size if is_negative else size


def identity(size: int) -> ExactMatrix:
    return tuple(tuple(Fraction(i == j) for j in range(size)) for i in range(size))


def transpose(rows: Sequence[Sequence[Fraction]]) -> ExactMatrix:
    return tuple(zip(*rows, strict=True))


def product(left: ExactMatrix, right: ExactMatrix) -> ExactMatrix:
    columns = transpose(right)
    return tuple(tuple(dot(row, column) for column in columns) for row in left)


class _Gram:
    """AᵀWA, reduced once so that it can be solved for any right side in its range."""

    def __init__(self, columns: ExactMatrix, weights: ExactVector | None = None) -> None:
        self.columns, self.scales = zip(*map(_whole, columns), strict=True)
        k = len(columns)
        whole_weights, unit = _whole(weights or ())
        heavy = [list(map(mul, u, whole_weights)) for u in self.columns] if weights else self.columns
        rows = [
            [sum(map(mul, u, v)) for v in self.columns] + [unit if i == j else 0 for j in range(k)]
            for i, u in enumerate(heavy)
        ]
        self.pivots: list[int] = []
        self.divisor = 1
        for j in range(k):
            # In a Gram matrix a zero on the diagonal means a zero row, so no exchange is needed.
            if pivot := rows[j][j]:
                for i, row in enumerate(rows):
                    if i != j:
                        pairs = zip(row, rows[j], strict=True)
                        rows[i] = [(pivot * entry - row[j] * other) // self.divisor for entry, other in pairs]
                self.pivots.append(j)
                self.divisor = pivot
        self.reduced = [row[:k] for row in rows]
        self.inverse = [row[k:] for row in rows]
        self.null_space = tuple(self._null_vector(j) for j in range(k) if j not in self.pivots)

    def particular(self, right: Sequence[Fraction]) -> ExactVector:
        """The solution that is 0 on every dependent column."""
        top, bottom = _whole([value * scale for value, scale in zip(right, self.scales, strict=True)])
        return tuple(
            Fraction(scale * sum(map(mul, row, top)) if j in self.pivots else 0, bottom * self.divisor)
            for j, (row, scale) in enumerate(zip(self.inverse, self.scales, strict=True))
        )

    def minimum_norm(self, right: Sequence[Fraction]) -> ExactVector:
        x = self.particular(right)
        if not self.null_space:
            return x
        weights = self._null_gram.particular([dot(vector, x) for vector in self.null_space])
        return tuple(entry - part for entry, part in zip(x, self._null_gram.combine(weights), strict=True))

    def combine(self, x: Sequence[Fraction]) -> ExactVector:
        """Ax."""
        top, bottom = _whole([value / scale for value, scale in zip(x, self.scales, strict=True)])
        return tuple(Fraction(sum(map(mul, row, top)), bottom) for row in zip(*self.columns, strict=True))

    @cached_property
    def _null_gram(self) -> "_Gram":
        return _Gram(self.null_space)

    def _null_vector(self, j: int) -> ExactVector:
        return tuple(
            Fraction(-row[j] * scale, self.divisor * self.scales[j]) if i in self.pivots else Fraction(i == j)
            for i, (row, scale) in enumerate(zip(self.reduced, self.scales, strict=True))
        )


def _whole(vector: Sequence[Fraction]) -> tuple[list[int], int]:
    """Numerators over one common denominator."""
    bottom = math.lcm(*{value.denominator for value in vector})
    return [value.numerator * (bottom // value.denominator) for value in vector], bottom


def _listed(values: object, complaint: str) -> list[object]:
    refuse_masked(values)
    # A data frame's own items are its column names, as a dictionary's are its keys.
    values = (
        values.to_numpy(dtype=object)
        if hasattr(values, "columns") and hasattr(values, "to_numpy")
        else values
    )
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise InputError(complaint)
    return list(values)


def _sign(value: Fraction) -> int:
    if value == 0:
        return 0
    return 1 if value > 0 else -1


def _entry(value: object, row: int, column: int | str) -> Fraction:
    if type(value) is Fraction:
        return value
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    try:
        return parse_number(str(value) if isinstance(value, str | Real | Decimal) else repr(value))
    except InputError as error:
        raise InputError("numbers.in_cell", row=row, column=column, cause=error.message) from None
