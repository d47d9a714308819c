"""The rank, and a basis of each of the four subspaces."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ..algebra.exact import ExactVector, echelon_rows, pivot_columns
from ..algebra.orthogonal import complement, rest_projector, whole_if_short
from ..algebra.singular import basis_from_axes
from ..text.numerals import rounded
from ..text.roles import Role
from .blocks import Formula
from .letters import APART, series
from .slots import BlockName, Slot
from .steps import Derivation
from .working import Passage

_PROJECTOR_DIGITS = 50
"""More than a stand-in has."""


class Subspaces(Derivation):
    def passages(self) -> list[Passage]:
        return [self._system(), self._rank(), self._side_of_x(), self._side_of_b()]

    def _step(self, name: str, variant: str, *formulas: Formula) -> Passage:
        title = self._words(f"svd_working.{name}_title")
        return Passage(title, self._words(f"svd_working.{name}{variant}"), formulas, depends_on_rank=True)

    def _rank(self) -> Passage:
        zeros = [[Fraction(0)] * self._k] * (self._n - self._fit.rank)
        reduced = self._block(Slot("echelon"), [*echelon_rows(self._fit), *zeros])
        rank = rf"\operatorname{{rank}}\, <A> = {self._fit.rank}"
        return self._step(
            "rank", "", [r"\operatorname{rref}\, <A>", *self._write.value(reduced), APART, rank]
        )

    def _space(
        self, space: str, letter: str, name: BlockName, basis: Sequence[ExactVector], role: Role
    ) -> Formula:
        if not basis:
            return [rf"{space} = \{{0\}}"]
        letters = series(f"{letter}_{{#}}", len(basis), ", ")
        formula: Formula = [rf"{space} = \operatorname{{span}}({letters})"]
        for j, vector in enumerate(basis):
            block = self._vector(Slot(name, column=j), vector, role, is_typed=name == "pivot_column")
            formula += [APART, f"{letter}_{{{j + 1}}}", *self._write.value(block)]
        return formula

    def _side_of_x(self) -> Passage:
        return self._step(
            "rows",
            "",
            self._space("C(<A><T>)", "r", "echelon_row", echelon_rows(self._fit), "teal"),
            self._space("N(<A>)", "s", "null", whole_if_short(self._fit.null_space), "rose"),
            self._dimensions("C(<A><T>)", "N(<A>)", self._k),
        )

    def _side_of_b(self) -> Passage:
        pivots = [self._columns[j] for j in pivot_columns(self._fit)]
        passage = self._step(
            "columns",
            "",
            self._space("C(<A>)", "c", "pivot_column", pivots, "column"),
            self._space("N(<A><T>)", "z", "left_null", self._left_null_space(), "error"),
            self._dimensions("C(<A>)", "N(<A><T>)", self._n),
        )
        return replace(passage, rows=self._n)

    def _left_null_space(self) -> Sequence[ExactVector]:
        if self._problem.is_rational:
            return whole_if_short(complement(self._fit.A))
        # Rounding makes dependent rows independent, and elimination would take that noise for a pivot.
        rest = tuple(
            tuple(Fraction(rounded(entry, _PROJECTOR_DIGITS)) for entry in row)
            for row in rest_projector(self._fit.projector())
        )
        return basis_from_axes(rest, self._n - self._fit.rank)
