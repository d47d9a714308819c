import math
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spanfit.core import project_exact
from spanfit.core.course.pages import PAGES
from spanfit.core.model.nearest import Line, nearest_lines
from tests.cases import problem_of

ABC = [(F(1), F(1)), (F("1.7"), F(2)), (F(2), F("1.6"))]
OTHERS = [(F(1), F(2)), (F(2), F("1.7")), (F("3.5"), F(3))]


def distances(points, line):
    offsets, (dx, dy) = np.array(points, dtype=float) - line.through, line.along
    return np.abs(offsets @ [dy, -dx]) / math.hypot(dx, dy)


def slope(line):
    return line.along[1] / line.along[0]


def wrong(work):
    fit = problem_of(work).exact_fit
    return sum(label * value <= 0 for label, value in zip(fit.b, fit.p, strict=True))


@pytest.mark.parametrize(
    ("labels", "theta", "bottom", "sse"),
    [
        ([1, 1, -1], (59, -100, 70), 29, 0),
        ([1, -1, 1], (69, 60, -100), 29, 0),
        ([1, 1, 1], (1, 0, 0), 1, 0),
        ([1, 1, -1, -1], (4090, -3260, 1270), 2123, F(2116, 2123)),
    ],
)
def test_theta(labels, theta, bottom, sse):
    fit = project_exact([(1, *point) for point in [*ABC, ("2.5", 1)][: len(labels)]], labels)
    assert (fit.coefficients, fit.sse) == (tuple(F(top, bottom) for top in theta), sse)


def test_the_opening_track_runs_through_two_midpoints_and_is_not_the_nearest_line():
    constant, u, v = problem_of(PAGES["classify"].example("plain")).exact_fit.coefficients
    midpoints = [((x + ABC[2][0]) / 2, (y + ABC[2][1]) / 2) for x, y in ABC[:2]]
    assert [constant + u * x + v * y for x, y in midpoints] == [0, 0]
    track = Line(tuple(map(float, midpoints[0])), (float(v), float(-u)))
    assert distances(ABC, track).sum() == pytest.approx(0.712732, abs=5e-7)


def test_the_examples_show_what_their_names_say():
    named = {name: PAGES["classify"].example(name) for name in PAGES["classify"].examples}
    assert wrong(named["clusters"]) == 0 < wrong(named["far"])
    theta = problem_of(named["clusters"]).exact_fit.coefficients
    assert all(
        label * np.dot(row, theta) > 0
        for row, label in zip(
            problem_of(named["far"]).exact_fit.A, problem_of(named["far"]).exact_fit.b, strict=True
        )
    )
    assert problem_of(named["xor"]).exact_fit.coefficients == (0, 0, 0)


@pytest.mark.parametrize(
    ("points", "vertical", "perpendicular", "touched", "total"),
    [
        (ABC, (287 / 790, 59 / 79), (0.974899, 0.123206), [0, 1], 0.475155),
        (OTHERS, (489 / 380, 83 / 190), (0.477029, 0.266776), [0, 2], 0.649934),
    ],
)
def test_the_three_nearest_lines(points, vertical, perpendicular, touched, total):
    ((first,), (second,), (third,)) = (own.lines for own in nearest_lines(points).values())
    assert (first.through[1] - slope(first) * first.through[0], slope(first)) == pytest.approx(vertical)
    assert (slope(second), (distances(points, second) ** 2).sum()) == pytest.approx(perpendicular, abs=5e-7)
    assert list(np.flatnonzero(distances(points, third) < 1e-12)) == touched
    assert distances(points, third).sum() == pytest.approx(total, abs=5e-7)


@given(st.lists(st.tuples(*[st.fractions(-5, 5, max_denominator=4)] * 2), min_size=1, max_size=9))
def test_no_angle_does_better(points):
    angles = np.linspace(0, math.pi, 5000)
    offsets = np.array(points, dtype=float) @ [np.cos(angles), np.sin(angles)]
    squared = ((offsets - offsets.mean(axis=0)) ** 2).sum(axis=0).min()
    total = np.abs(offsets - np.median(offsets, axis=0)).sum(axis=0).min()
    found = nearest_lines(points)
    assert squared - 1e-3 <= (distances(points, found["perpendicular"].lines[0]) ** 2).sum() <= squared + 1e-9
    assert all(total - 0.03 <= distances(points, line).sum() <= total + 1e-9 for line in found["total"].lines)


@pytest.mark.parametrize(("name", "count"), [("square", 2), ("triangle", 3)])
def test_ties_are_reported(name, count):
    found = nearest_lines(list(zip(*problem_of(PAGES["distance"].example(name)).exact_columns, strict=True)))
    assert [own.tied for own in found.values()] == [False, True, True]
    assert len(found["total"].lines) == count


def test_collinear_points_are_no_tie():
    assert not any(own.tied for own in nearest_lines([(F(i), F(2 * i)) for i in (0, 1, 1, 3)]).values())
