"""The rows of a file that are drawn: where they stand, and how groups, labels and weights mark them."""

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
from .parts import Mark

MOST_DRAWN = 1500
_MOST_ENTRIES_SENT = 100_000
_SHAPES = ("circle", "square", "diamond")
_MOST_IN_KEY = 6
_MOST_RINGS = 5


class Group(NamedTuple):
    label: str
    numbers: Vector
    """Its value in each column of groups."""
    rows: Mask
    role: Role | None
    shape: str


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
        self._predict = self.problem.predictor()

    @property
    def ticks(self) -> Mark:
        if self.inputs or not self._grouping:
            return Mark(kind="grid")
        labels = self.regression.groups[self._grouping[0]]
        every = -(-len(labels) // _MOST_IN_KEY)
        return Mark(kind="grid", ticks=[[(j, label[:12]) for j, label in enumerate(labels) if not j % every]])

    @cached_property
    def groups(self) -> list[Group]:
        """Each combination of groups that occurs."""
        if not self._grouping:
            return [Group("", np.empty(0), np.ones(len(self.sample), bool), None, _SHAPES[0])]
        numbers = np.column_stack([self._column(j) for j in self._grouping])
        return [
            Group(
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
        self, words: Words, vectors: list[str], *coordinates: Vector | Matrix, role: Role = "data"
    ) -> list[Mark]:
        """The points. `vectors` name what runs along each axis."""
        points = np.column_stack(coordinates)
        alike: dict[tuple[Role, str, float], list[list[float]]] = defaultdict(list)
        for point, look in zip(points.tolist(), self._looks(role), strict=True):
            alike[look].append(point)
        marks = [
            Mark(kind="scatter", role=role, shape=shape, size=size, faint=True, points=each)
            for (role, shape, size), each in alike.items()
        ]
        if vectors:
            marks.append(
                Mark(kind="meaning", through=vectors, labels=[words.notation[name].text for name in "bpe"])
            )
        if self._grouping and not self.has_labels and (self.inputs or "input" not in vectors):
            marks += [
                Mark(kind="key", role=group.role or role, shape=group.shape, label=group.label, offset=20 * i)
                for i, group in enumerate(self.groups[:_MOST_IN_KEY])
            ]
        return marks + self._rings(points) if self._shows_leverage else marks

    def _looks(self, role: Role) -> list[tuple[Role, str, float]]:
        count, weights = len(self.sample), self.problem.row_weights
        looks: list[tuple[Role, str]] = [(role, _SHAPES[0])] * count
        for group in self.groups:
            for i in np.flatnonzero(group.rows):
                looks[i] = (group.role or role, group.shape)
        if self.has_labels:
            signs = self.regression.solution.projection.b[self.sample]
            looks = [("data", "circle") if sign > 0 else ("ink", "square") for sign in signs]
        shares = np.ones(count) if weights is None else weights[self.sample] / np.median(weights[weights > 0])
        sizes = np.rint((4 if count > 300 else 7) * np.clip(np.sqrt(np.where(shares, shares, 1)), 0.5, 2.2))
        return [
            (role, shape + "-open" * (not share), size)
            for (role, shape), share, size in zip(looks, shares, sizes.tolist(), strict=True)
        ]

    def _rings(self, points: Matrix) -> list[Mark]:
        leverage = self.problem.leverage[self.sample]
        highest = np.argsort(-leverage)[:_MOST_RINGS]
        labelled = {readable(leverage[i], 2): i for i in highest[::-1]}
        return [
            Mark(kind="scatter", role="ink", shape="circle-open", size=16, points=points[highest].tolist()),
            *(
                Mark(
                    kind="polyline",
                    role="ink",
                    points=[points[i].tolist()],
                    label=f"h = {value}",
                )
                for value, i in labelled.items()
            ),
        ]

    def _column(self, column: int) -> Vector:
        return self.problem.floats(column)[self.sample]
