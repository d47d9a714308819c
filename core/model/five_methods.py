"""Five ways to solve for x̂ in floats, where A has two columns. /stability compares their rounding.

They are written out one operation at a time, which rounds alike on every machine. LAPACK's rounding depends
on the processor, so the app and a browser would show different digits for the same link.
"""

import math
import sys
from collections.abc import Callable
from functools import partial

Floats = list[float]
Method = Callable[[Floats, Floats, Floats], Floats]
"""From a₁, a₂ and b to x̂. One that has no answer raises ZeroDivisionError."""

_ORDINARY = (math.e / 3, math.pi / 3)
_ROTATIONS = 3
"""One makes two columns orthogonal but for its own rounding, which the next ones take out."""


def _dot(u: Floats, v: Floats) -> float:
    # From Python 3.12 on, `sum` makes up for its rounding.
    total = 0.0
    for one, other in zip(u, v, strict=True):
        total += one * other
    return total


def _length(u: Floats) -> float:
    return math.sqrt(_dot(u, u))


def _times(amount: float, u: Floats) -> Floats:
    return [amount * entry for entry in u]


def _less(u: Floats, amount: float, v: Floats) -> Floats:
    """u − amount·v"""
    return [one - amount * other for one, other in zip(u, v, strict=True)]


def _back_substituted(r11: float, r12: float, r22: float, c1: float, c2: float) -> Floats:
    x2 = c2 / r22
    return [(c1 - r12 * x2) / r11, x2]


def _by_inverse(a1: Floats, a2: Floats, b: Floats) -> Floats:
    g11, g12, g22 = _dot(a1, a1), _dot(a1, a2), _dot(a2, a2)
    determinant = g11 * g22 - g12 * g12
    inverse = [[g22 / determinant, -g12 / determinant], [-g12 / determinant, g11 / determinant]]
    pseudo_inverse = [[_dot(row, [one, other]) for one, other in zip(a1, a2, strict=True)] for row in inverse]
    return [_dot(row, b) for row in pseudo_inverse]


def _by_gram_schmidt(a1: Floats, a2: Floats, b: Floats, is_modified: bool) -> Floats:
    """The modified way measures q₂'s share on what is still left of b."""
    r11 = _length(a1)
    q1 = [entry / r11 for entry in a1]
    r12 = _dot(q1, a2)
    rest = _less(a2, r12, q1)
    r22 = _length(rest)
    q2 = [entry / r22 for entry in rest]
    c1 = _dot(q1, b)
    c2 = _dot(q2, _less(b, c1, q1) if is_modified else b)
    return _back_substituted(r11, r12, r22, c1, c2)


def _reflected(column: Floats, *others: Floats) -> list[Floats]:
    """All of them, in the mirror that puts `column` on the first axis."""
    normal = [column[0] + math.copysign(_length(column), column[0]), *column[1:]]
    return [_less(u, 2 * _dot(normal, u) / _dot(normal, normal), normal) for u in (column, *others)]


def _by_householder(a1: Floats, a2: Floats, b: Floats) -> Floats:
    a1, a2, b = _reflected(a1, a2, b)
    lower_a2, lower_b = _reflected(a2[1:], b[1:])
    return _back_substituted(a1[0], a2[0], lower_a2[0], b[0], lower_b[0])


def _turned(u: Floats, v: Floats, tangent: float) -> tuple[Floats, Floats]:
    cosine = 1 / math.sqrt(1 + tangent * tangent)
    sine = cosine * tangent
    return _less(_times(cosine, u), sine, v), _less(_times(cosine, v), -sine, u)


def _by_svd(a1: Floats, a2: Floats, b: Floats) -> Floats:
    """Jacobi's way: turn the columns until they are orthogonal. They are then AV = UΣ."""
    v1, v2 = [1.0, 0.0], [0.0, 1.0]
    for _ in range(_ROTATIONS):
        if overlap := _dot(a1, a2):
            ratio = (_dot(a2, a2) - _dot(a1, a1)) / (2 * overlap)
            tangent = math.copysign(1, ratio) / (abs(ratio) + math.sqrt(1 + ratio * ratio))
            a1, a2 = _turned(a1, a2, tangent)
            v1, v2 = _turned(v1, v2, tangent)
    negligible = len(b) * sys.float_info.epsilon * max(_length(a1), _length(a2))
    x = [0.0, 0.0]
    for column, v in ((a1, v1), (a2, v2)):
        if _length(column) > negligible:
            x = _less(x, -_dot(column, b) / _dot(column, column), v)
    return x


def _rescaled(method: Method) -> Method:
    """Rounding happens to cancel for columns of whole-number length, which would flatter a method."""
    first, second = _ORDINARY

    def solve(a1: Floats, a2: Floats, b: Floats) -> Floats:
        x1, x2 = method(_times(first, a1), _times(second, a2), b)
        return [first * x1, second * x2]

    return solve


METHODS: dict[str, Method] = {
    "inverse": _by_inverse,
    "classical": _rescaled(partial(_by_gram_schmidt, is_modified=False)),
    "modified": _rescaled(partial(_by_gram_schmidt, is_modified=True)),
    "qr": _rescaled(_by_householder),
    "svd": _by_svd,
}
