"""Exercises from a kind, a level and a seed. Links name them, so their numbers must never change."""

import random
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from operator import add, mul

from ..algebra.exact import ExactMatrix, project_exact, transpose
from ..algebra.orthogonal import complement, gram_schmidt, in_whole_numbers

Table = tuple[tuple[int, ...], ...]
LEVELS = (1, 2, 3)
_LARGEST_B = 9


class _Chance:
    """Built on random() alone, whose sequence Python keeps fixed."""

    def __init__(self, name: str) -> None:
        self._draw = random.Random(name).random

    def whole(self, low: int, high: int) -> int:
        return low + int(self._draw() * (high - low + 1))

    def other_than_0(self, reach: int) -> int:
        return self.whole(1, reach) * (2 * self.whole(0, 1) - 1)

    def vector(self, n: int, low: int, high: int) -> list[int]:
        return [self.whole(low, high) for _ in range(n)]


def _dot(u: Sequence[int], v: Sequence[int]) -> int:
    return sum(map(mul, u, v))


def _exact(columns: Sequence[Sequence[int]]) -> ExactMatrix:
    return transpose([list(map(Fraction, column)) for column in columns])


def _b_for(chance: _Chance, columns: Sequence[Sequence[int]], level: int) -> list[int] | None:
    """Backwards from the answer: Ax plus an e from the complement. Past level 1, x has halves or thirds."""
    across = [list(map(int, in_whole_numbers(vector))) for vector in complement(_exact(columns))]
    if len(across) != len(columns[0]) - len(columns):
        return None
    for _ in range(40):
        bottom = 1 if level == 1 else chance.whole(2, 3)
        tops = [chance.other_than_0(3 * bottom) for _ in columns]
        amounts = chance.vector(len(across), -2, 2)
        e = [_dot(amounts, row) for row in zip(*across, strict=True)]
        b = [_dot(tops, row) + entry for row, entry in zip(zip(*columns, strict=True), e, strict=True)]
        is_friendly = all(not entry % bottom and abs(entry) <= _LARGEST_B * bottom for entry in b)
        # e can be seen, and no slip gives the right answer.
        is_telling = 12 * _dot(e, e) >= _dot(b, b) and len(set(tops)) == len(tops)
        if is_friendly and is_telling and (level == 1 or any(top % bottom for top in tops)):
            return [entry // bottom for entry in b]
    return None


def _table(*columns: Sequence[int] | None) -> Table | None:
    present = [column for column in columns if column is not None]
    return tuple(zip(*present, strict=True)) if len(present) == len(columns) else None


def _line(chance: _Chance, level: int) -> Table | None:
    a = [chance.other_than_0(3) for _ in range((chance.whole(2, 3), 3, 4)[level - 1])]
    return _table(a, _b_for(chance, [a], level))


def _skew_pair(chance: _Chance, n: int) -> list[list[int]] | None:
    u = chance.vector(n, -1, 2)
    v = chance.vector(n, -1, 2)
    return [u, v] if _dot(u, v) and min(_dot(u, u), _dot(v, v)) > 1 else None


def _plane(chance: _Chance, level: int) -> Table | None:
    pair = _skew_pair(chance, 4 if level == 3 else 3)
    return _table(*pair, _b_for(chance, pair, level)) if pair else None


def _fit(chance: _Chance, level: int) -> Table | None:
    t = sorted(set(chance.vector((3, chance.whole(3, 4), 5)[level - 1], -2, 4)))
    if len(t) < (5 if level == 3 else 3) or not sum(t):
        return None
    return _table(t, _b_for(chance, [[1] * len(t), t], level))


def _dependent(chance: _Chance, level: int) -> Table | None:
    columns = _skew_pair(chance, 4 if level == 3 else 3)
    if not columns:
        return None
    amounts = (
        [chance.whole(2, 3) * chance.other_than_0(1)]
        if level == 1
        else [chance.other_than_0(2), chance.other_than_0(1)]
    )
    columns = columns[: len(amounts)]
    made = [_dot(amounts, row) for row in zip(*columns, strict=True)]
    return _table(*columns, made, _b_for(chance, columns, 1))


def _gram_schmidt(chance: _Chance, level: int) -> Table | None:
    """Its b is 0, and is not used."""
    n, k, most = ((3, 2, 1), (3, 3, 3), (4, 3, 5))[level - 1]
    columns = [chance.vector(n, -2 if level == 1 else -1, 3 if level == 1 else 2) for _ in range(k)]
    if not all(_dot(u, v) for u in columns for v in columns) or _dot(columns[0], columns[0]) < 2:
        return None
    rests = gram_schmidt(_exact(columns)).rests
    is_friendly = all(any(rest) and max(entry.denominator for entry in rest) <= most for rest in rests)
    return _table(*columns, [0] * n) if is_friendly else None


def _railway(chance: _Chance, level: int) -> Table | None:
    """Labels must be ±1, so the answer is searched for and not chosen."""
    n, most = ((4, 2), (4, 6), (5, 8))[level - 1]
    across = chance.vector(n, -2, 2)
    up = chance.vector(n, -2, 2)
    labels = [chance.other_than_0(1) for _ in range(n)]
    if (
        len(set(zip(across, up, strict=True))) < n
        or len(set(labels)) < 2
        or (level == 1 and sum(across) * sum(up) != 0)
    ):
        return None
    fit = project_exact(_exact([[1] * n, across, up]), labels)
    is_friendly = max(entry.denominator for entry in (*fit.coefficients, *fit.p)) <= most
    is_track = all(label * fitted > 0 for label, fitted in zip(labels, fit.p, strict=True))
    return _table(across, up, labels) if fit.is_unique and fit.sse and is_friendly and is_track else None


def strength_at(level: int) -> int:
    """The λ of a ridge exercise."""
    return level


def _ridge(chance: _Chance, level: int) -> Table | None:
    pair = _skew_pair(chance, 4 if level == 3 else 3)
    if not pair:
        return None
    u, v = pair
    b = chance.vector(len(u), -6, _LARGEST_B)
    # Most tries fail, so each is solved in whole numbers, by Cramer's rule.
    uu, uv, vv = _dot(u, u) + strength_at(level), _dot(u, v), _dot(v, v) + strength_at(level)
    tops = (vv * _dot(u, b) - uv * _dot(v, b), uu * _dot(v, b) - uv * _dot(u, b))
    x = [Fraction(top, uu * vv - uv**2) for top in tops]
    bottom = max(entry.denominator for entry in x)
    is_friendly = bottom == 1 if level == 1 else bottom in (2, 3)
    is_independent = uv**2 != _dot(u, u) * _dot(v, v)
    return _table(u, v, b) if is_independent and is_friendly and all(x) and x[0] != x[1] else None


def _shortest(chance: _Chance, level: int) -> Table | None:
    """Backwards from the answer, which is a combination of the rows. Level 2 has a row too many."""
    pair = _skew_pair(chance, 4 if level == 3 else 3)
    if not pair:
        return None
    amounts = [chance.other_than_0(2) for _ in pair]
    x = [_dot(amounts, column) for column in zip(*pair, strict=True)]
    rows = [*pair, list(map(add, *pair))] if level == 2 else pair
    b = [_dot(row, x) for row in rows]
    fit = project_exact(rows, b)
    is_friendly = all(entry.denominator == 1 for direction in fit.null_space for entry in direction)
    # With a 0 in the answer, setting the free unknowns to 0 might give it by luck.
    is_telling = fit.rank == 2 and all(x) and all(map(any, zip(*pair, strict=True)))
    return (
        _table(*zip(*rows, strict=True), b)
        if is_friendly and is_telling and max(map(abs, b)) <= _LARGEST_B
        else None
    )


_MAKERS: dict[str, Callable[[_Chance, int], Table | None]] = {
    "line": _line,
    "plane": _plane,
    "fit": _fit,
    "dependent": _dependent,
    "gram-schmidt": _gram_schmidt,
    "railway": _railway,
    "ridge": _ridge,
    "shortest": _shortest,
}
KINDS = tuple(_MAKERS)


@lru_cache(maxsize=256)
def exercise(kind: str, level: int, seed: int) -> Table:
    """Rows of [A b], points, or stations with their labels, as on the page that the kind belongs to."""
    chance = _Chance(f"{kind} {level} {seed}")
    while not (table := _MAKERS[kind](chance, level)):
        pass
    return table
