"""The rows of a file that are drawn: where they stand, and how groups, labels and weights mark them."""

import math
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..algebra.projection import Matrix, Vector
from ..model.regression import Regression
from ..model.terms import Term, columns_in, float_values
from ..tables.arrays import Indices, Mask
from ..text.numerals import readable
from ..text.roles import GROUP_ROLES, Role
from ..text.words import Words
from .language.marks import Mark
from .language.marks.given import DotShape, Legend, LegendLine, Polyline, Scatter
from .language.marks.points import Meaning
from .language.names import Numbered, VectorName
from .meaning import bars_of, letters_of
from .pair import PAIR_BARS

MOST_DRAWN = 1500
_MOST_ENTRIES_SENT = 100_000
_SHAPES: tuple[DotShape, ...] = ("circle", "square", "diamond")
_HOLLOW: dict[DotShape, DotShape] = {
    "circle": "circle-open",
    "square": "square-open",
    "diamond": "diamond-open",
}
"""For a row that is held out."""
_MOST_IN_KEY = 6
_MOST_RINGS = 5


class RowGroup(NamedTuple):
    label: str
    numbers: Vector
    """Its value in each column of groups."""
    rows: Mask
    role: Role | None
    shape: DotShape


def shortened(name: str) -> str:
    return name if len(name) <= 28 else name[:27] + "…"


class Cloud:
    def __init__(self, regression: Regression, words: Words, shows_leverage: bool) -> None:
        self.regression, self.problem, self._shows_leverage = regression, regression.problem, shows_leverage
        n, k = regression.solution.projection.A.shape
        count = min(n, MOST_DRAWN, max(500, _MOST_ENTRIES_SENT // k))
        self.sample: Indices = np.sort(np.random.default_rng(0).choice(n, count, replace=False))
        used = columns_in(*self.problem.terms)
        self.inputs = [j for j in used if j not in regression.groups]
        self._grouping = [j for j in used if j in regression.groups]
        self.has_labels = regression.selection.positive is not None
        self.row_numbers = regression.table.row_numbers[self.problem.rows[self.sample]]
        # With no number to run across, the groups stand side by side, or else the rows in order.
        across = self.inputs or self._grouping[:1]
        self.names = [shortened(self.problem.names[j]) for j in across] or [words("regression.row")]
        self.places: Matrix = np.column_stack(
            [self._column(j) for j in across] or [self.row_numbers.astype(float)]
        )
        self._predict = self.problem.predictor(regression.solution.projection)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """The groups' names, where the groups stand side by side."""
        if self.inputs or not self._grouping:
            return []
        labels = self.regression.groups[self._grouping[0]]
        every = math.ceil(len(labels) / _MOST_IN_KEY)
        return [(j, labels[j][:12]) for j in range(0, len(labels), every)]

    @cached_property
    def groups(self) -> list[RowGroup]:
        """Each combination of groups that occurs."""
        if not self._grouping:
            return [RowGroup("", np.empty(0), np.ones(len(self.sample), bool), None, _SHAPES[0])]
        numbers = np.column_stack([self._column(j) for j in self._grouping])
        return [
            RowGroup(
                shortened(
                    ", ".join(
                        self.regression.groups[j][int(g)] for j, g in zip(self._grouping, each, strict=True)
                    )
                ),
                each,
                (numbers == each).all(axis=1),
                GROUP_ROLES[i % len(GROUP_ROLES)],
                _SHAPES[i % len(_SHAPES)],
            )
            for i, each in enumerate(np.unique(numbers, axis=0)[:60])
        ]

    def rows_at(self, places: Matrix) -> Matrix:
        """Rows of the problem, from the inputs followed by the groups."""
        rows = np.zeros((len(places), len(self.problem.columns)))
        rows[:, [*self.inputs, *self._grouping]] = places
        return rows

    def fitted(self, places: Matrix) -> Vector:
        return self._predict(self.rows_at(places))

    def value_of(self, term: Term, places: Matrix) -> Vector:
        return np.asarray(float_values(term, list(self.rows_at(places).T)))

    def key(self, words: Words) -> str:
        if not self.has_labels:
            return ""
        positive = words("data.class_positive", label=shortened(self.regression.selection.positive or ""))
        return f"{positive}\u2003{words('data.class_negative')}"

    def marks(
        self, words: Words, axes: list[VectorName], *coordinates: Vector | Matrix, role: Role = "data"
    ) -> list[Mark]:
        """The points. `axes` name the vector that runs along each axis."""
        points = np.column_stack(coordinates)
        alike: dict[tuple[Role, DotShape, float], list[list[float]]] = defaultdict(list)
        for point, look in zip(points.tolist(), self._looks(role), strict=True):
            alike[look].append(point)
        marks: list[Mark] = [
            Scatter(each, role, size, shape, faint=True) for (role, shape, size), each in alike.items()
        ]
        if axes:
            marks.append(Meaning(axes, PAIR_BARS if self.regression.other else bars_of(letters_of(words))))
        names_groups_on_axis = not self.inputs and Numbered("input", 0) in axes
        if self._grouping and not self.has_labels and not names_groups_on_axis:
            groups = self.groups[:_MOST_IN_KEY]
            marks.append(
                Legend([LegendLine(group.label, group.role or role, group.shape) for group in groups])
            )
        if self._shows_leverage:
            marks += self._rings(points)
        return marks

    def _looks(self, role: Role) -> list[tuple[Role, DotShape, float]]:
        count, weights = len(self.sample), self.problem.row_weights
        looks: list[tuple[Role, DotShape]] = [(role, _SHAPES[0])] * count
        for group in self.groups:
            for i in np.flatnonzero(group.rows):
                looks[i] = (group.role or role, group.shape)
        if self.has_labels:
            signs = self.regression.solution.projection.b[self.sample]
            looks = [("data", "circle") if sign > 0 else ("ink", "square") for sign in signs]
        shares = np.ones(count) if weights is None else weights[self.sample] / np.median(weights[weights > 0])
        sizes = np.rint((4 if count > 300 else 7) * np.clip(np.sqrt(np.where(shares, shares, 1)), 0.5, 2.2))
        return [
            (role, shape if share else _HOLLOW[shape], size)
            for (role, shape), share, size in zip(looks, shares, sizes.tolist(), strict=True)
        ]

    def _rings(self, points: Matrix) -> list[Mark]:
        leverage = self.problem.leverage[self.sample]
        highest = np.argsort(-leverage)[:_MOST_RINGS]
        labelled = {readable(leverage[i], 2): i for i in highest[::-1]}
        return [
            Scatter(points[highest].tolist(), "ink", size=16, shape="circle-open"),
            *(Polyline([points[i].tolist()], "ink", f"h = {value}") for value, i in labelled.items()),
        ]

    def _column(self, column: int) -> Vector:
        return self.problem.floats(column)[self.sample]
