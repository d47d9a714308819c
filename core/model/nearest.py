"""Three meanings of "the line nearest to the points", each solved to its true optimum.

- Least squared vertical gaps is least squares.
- Least squared perpendicular distance runs through the centroid, along the scatter's longest axis.
- Least total perpendicular distance runs through two of the points, so every pair is tried.

Ties are decided in exact arithmetic, except that totals equal to 12 digits tie: an equilateral triangle
cannot be typed exactly. Points with very long fractions are first rounded to floats, which bounds the cost.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

Point = tuple[Fraction, Fraction]
TIE = Fraction(1, 10**12)
_LONGEST_SCALE = 256
"""Bits of the common denominator."""


class Line(NamedTuple):
    through: tuple[float, float]
    along: tuple[float, float]


class Nearest(NamedTuple):
    lines: tuple[Line, ...]
    """The best line, or all that tie. When every direction ties, one stands for them."""
    tied: bool


def nearest_lines(points: Sequence[Point]) -> dict[str, Nearest]:
    if not points:
        return dict.fromkeys(("vertical", "perpendicular", "total"), Nearest((), True))
    if math.lcm(*(value.denominator for point in points for value in point)).bit_length() > _LONGEST_SCALE:
        points = [(Fraction(float(x)), Fraction(float(y))) for x, y in points]
    mean_x, mean_y = (sum(values) / Fraction(len(points)) for values in zip(*points, strict=True))
    centred = [(x - mean_x, y - mean_y) for x, y in points]
    xx, xy, yy = (sum(point[i] * point[j] for point in centred) for i, j in ((0, 0), (0, 1), (1, 1)))

    def central(along: tuple[float, float], tied: bool) -> Nearest:
        return Nearest((Line((float(mean_x), float(mean_y)), along),), tied)

    is_round = (xx - yy) ** 2 + 4 * xy**2 <= (TIE * (xx + yy)) ** 2
    angle = 0 if is_round else math.atan2(2 * xy, xx - yy) / 2
    longest_axis = (0.0, 1.0) if not xy and yy > xx and not is_round else (math.cos(angle), math.sin(angle))
    return {
        "vertical": central((1.0, float(xy / xx) if xx else 0.0), not xx),
        "perpendicular": central(longest_axis, is_round),
        "total": _least_total(points) if xx + yy else central((1.0, 0.0), True),
    }


def _least_total(points: Sequence[Point]) -> Nearest:
    scale = math.lcm(*(value.denominator for point in points for value in point))
    whole = [(int(x * scale), int(y * scale)) for x, y in points]
    # Keyed by the points on each line, so that a line through three counts once.
    candidates: dict[tuple[bool, ...], tuple[Fraction, Line]] = {}
    for (x, y), (far_x, far_y) in combinations(dict.fromkeys(whole), 2):
        dx = far_x - x
        dy = far_y - y
        areas = [abs((own_x - x) * dy - (own_y - y) * dx) for own_x, own_y in whole]
        squared_total = Fraction(sum(areas) ** 2, dx * dx + dy * dy)
        line = Line((x / scale, y / scale), (dx / scale, dy / scale))
        candidates.setdefault(tuple(not area for area in areas), (squared_total, line))
    limit = min(total for total, _ in candidates.values()) * (1 + 2 * TIE)
    lines = tuple(line for total, line in candidates.values() if total <= limit)
    return Nearest(lines, len(lines) > 1)
