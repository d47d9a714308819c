"""A = UΣVᵀ from the eigenvectors of AᵀA, cut to the rank.

AᵀA is formed in fractions, so it costs no digits. A rational eigenvalue and its vectors are exact. The others
are worked to more digits the smaller the least σ is, so that it is as right as the largest.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from .exact import ExactMatrix, ExactVector, dot, fraction_of, less, product, project_exact, transpose
from .orthogonal import complement

_SPARE_BITS = 400
_MOST_BITS = 12_000
"""About a second for six columns."""
_UNSEEN = Fraction(1, 10**9)
"""As in ui/web/maths/tolerances.js, so that both take a vector's sign from the same entry."""


class QuadraticRoot(NamedTuple):
    """middle + sign·√square."""

    middle: Fraction
    sign: int
    square: Fraction


@dataclass(frozen=True)
class SingularPair:
    """v and Av, before they are scaled to length 1."""

    eigenvalue: Fraction
    """σ²."""
    direction: ExactVector
    image: ExactVector
    noise: Fraction
    """The share of a vector's length below which an entry counts as 0. It is 0 if all three are exact."""
    root: QuadraticRoot | None = None
    """The true eigenvalue, where it is of that form."""

    @property
    def is_exact(self) -> bool:
        return not self.noise

    def share_of(self, x: ExactVector) -> Fraction:
        """How many times `direction` lies in x."""
        overlap, square = dot(self.direction, x), dot(self.direction, self.direction)
        return overlap / square if overlap**2 > self.noise**2 * square * dot(x, x) else Fraction(0)


@dataclass(frozen=True)
class Svd:
    pairs: tuple[SingularPair, ...]
    """As many as the rank, from the largest σ down."""
    polynomial: ExactVector
    """The coefficients of det(λI − AᵀA), from the highest power down."""

    @property
    def has_equal_sigmas(self) -> bool:
        return len({pair.eigenvalue for pair in self.pairs}) < len(self.pairs)


class _Eigenspace(NamedTuple):
    value: Fraction
    dimension: int
    projector: ExactMatrix


def decompose(A: ExactMatrix, rounding: Fraction = Fraction(0)) -> Svd | None:
    """None if it would take too long. Where A stands in for roots, σ's within `rounding` count as equal.

    The first entry of each v that is not 0 is positive. Equal σ's get the vectors of `basis_from_axes`.

    >>> svd = decompose(project_exact([[1, 1], [0, 1], [1, 0]], [0, 0, 0]).A)
    >>> [(str(pair.eigenvalue), list(map(str, pair.direction))) for pair in svd.pairs]
    [('3', ['1/2', '1/2']), ('1', ['1/2', '-1/2'])]
    """
    gram = product(transpose(A), A)
    # In whole numbers, an eigenvalue is rational only if it is whole, so rounding finds it.
    scale = math.lcm(*(entry.denominator for row in gram for entry in row))
    whole = tuple(tuple(entry * scale for entry in row) for row in gram)
    trace = int(_trace(whole))
    if 2 * trace.bit_length() > _MOST_BITS:
        return None
    polynomial = _characteristic(whole)
    rank = max(power for power, coefficient in enumerate(polynomial) if coefficient)
    if not rank:
        return Svd((), polynomial)
    # The last two coefficients give the sum of 1/λ, and so a bound on the largest λ over the least.
    spread = int(abs(trace * polynomial[rank - 1] / polynomial[rank]))
    bits = _SPARE_BITS + 2 * (trace.bit_length() + spread.bit_length())
    if bits > _MOST_BITS:
        return None
    noise = Fraction(1, 2 ** (bits // 2))
    spaces = _eigenspaces(whole, rank, bits, rounding or noise)
    roots = {} if rounding else _quadratic_roots([space.value for space in spaces], noise, scale)
    pairs = []
    for space in spaces:
        exact = None if rounding else _if_whole(space, whole, noise)
        value, dimension, projector = exact or space
        error = Fraction(0) if exact else noise
        for direction in basis_from_axes(projector, dimension):
            image = _cleaned(tuple(dot(row, direction) for row in A), error)
            root = None if exact else roots.get(value)
            pairs.append(SingularPair(value / scale, _cleaned(direction, error), image, error, root))
    return Svd(tuple(pairs), tuple(entry / scale**power for power, entry in enumerate(polynomial)))


def basis_from_axes(projector: ExactMatrix, dimension: int) -> list[ExactVector]:
    """Orthogonal vectors that span a space: Gram–Schmidt's of the axes' projections, taken in order."""
    rests: dict[int, ExactVector] = {}
    for axis, rest in enumerate(projector):
        if len(rests) == dimension:
            break
        # A projection's dot product with any vector of the space is that vector's entry on its axis.
        for earlier_axis, earlier in rests.items():
            rest = less(rest, earlier, earlier[axis] / earlier[earlier_axis])
        if rest[axis] > _UNSEEN**2:
            rests[axis] = rest
    return list(rests.values())


def _trace(matrix: ExactMatrix) -> Fraction:
    return sum((row[i] for i, row in enumerate(matrix)), Fraction())


def _shifted(matrix: ExactMatrix, amount: Fraction) -> ExactMatrix:
    """matrix + amount·I."""
    return tuple(
        tuple(entry + amount if i == j else entry for j, entry in enumerate(row))
        for i, row in enumerate(matrix)
    )


def _characteristic(matrix: ExactMatrix) -> ExactVector:
    """By Faddeev and LeVerrier's recurrence."""
    coefficients = [Fraction(1), -_trace(matrix)]
    power = matrix
    for step in range(2, len(matrix) + 1):
        power = product(matrix, _shifted(power, coefficients[-1]))
        coefficients.append(-_trace(power) / step)
    return tuple(coefficients)


def _eigenspaces(matrix: ExactMatrix, rank: int, bits: int, tie: Fraction) -> list[_Eigenspace]:
    """To that many bits, from the largest eigenvalue down, without that of 0."""
    import mpmath  # Only this working pays for the import.

    mp = mpmath.mp.clone()
    mp.prec = bits
    values, vectors = mp.eigsy(mp.matrix([[int(entry) for entry in row] for row in matrix]))
    groups: dict[Fraction, list[ExactVector]] = {}
    for j in sorted(range(len(matrix)), key=lambda j: -values[j])[:rank]:
        value = fraction_of(values[j])
        value = next((larger for larger in groups if larger - value <= tie * larger), value)
        groups.setdefault(value, []).append(tuple(map(fraction_of, vectors.column(j))))
    return [
        _Eigenspace(value, len(basis), product(transpose(basis), tuple(basis)))
        for value, basis in groups.items()
    ]


def _is_nearly_whole(value: Fraction, noise: Fraction) -> bool:
    return abs(value - round(value)) <= noise * value


def _if_whole(space: _Eigenspace, matrix: ExactMatrix, noise: Fraction) -> _Eigenspace | None:
    """The same space exactly, if its eigenvalue is a whole number."""
    if not _is_nearly_whole(space.value, noise):
        return None
    value = Fraction(round(space.value))
    basis = complement(_shifted(matrix, -value))
    if len(basis) != space.dimension:
        return None
    return _Eigenspace(value, len(basis), project_exact(transpose(basis), basis[0]).projector())


def _quadratic_roots(values: list[Fraction], noise: Fraction, scale: int) -> dict[Fraction, QuadraticRoot]:
    """Two eigenvalues whose sum and product are whole are the roots of one quadratic."""
    roots: dict[Fraction, QuadraticRoot] = {}
    for larger, smaller in combinations(values, 2):
        if _is_nearly_whole(larger + smaller, noise) and _is_nearly_whole(larger * smaller, noise):
            middle = Fraction(round(larger + smaller), 2 * scale)
            square = middle**2 - Fraction(round(larger * smaller), scale**2)
            roots |= {larger: QuadraticRoot(middle, 1, square), smaller: QuadraticRoot(middle, -1, square)}
    return roots


def _cleaned(vector: ExactVector, noise: Fraction) -> ExactVector:
    least = noise * max(map(abs, vector))
    return tuple(entry if abs(entry) > least else Fraction(0) for entry in vector)
