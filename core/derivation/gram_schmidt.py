"""Gram–Schmidt and QR as a careful student writes them: fractions first, and square roots last."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from ..algebra.exact import ExactVector, dot, product, transpose
from ..algebra.orthogonal import Orthogonal, gram_schmidt, share_of
from ..text.roles import Role
from .blocks import Block, Form, Formula, plain_numerals
from .latex import matrix
from .letters import APART
from .slots import BlockName, Slot
from .working import Passage, Working


def _added(vectors: Sequence[ExactVector]) -> ExactVector:
    return tuple(sum(row, Fraction()) for row in transpose(vectors))


class GramSchmidt(Working):
    def passages(self) -> list[Passage]:
        steps = [self._rest(j) for j in range(self._k)]
        if not self._fit.rank:
            return [*steps, self._complement()]
        return [
            *steps,
            self._scaling(),
            self._factors(),
            self._pieces(),
            self._substitution(),
            self._complement(),
        ]

    def short_factors(self) -> dict[str, list[list[str]]]:
        """Q, R, Qᵀb and the pieces of b as plain text, where that is exact and short."""
        if not self._fit.rank:
            return {}
        rests = [self._basis.rests[j] for j in self._basis.kept]
        pieces = [self._piece(column) for column in self._columns]
        qpieces = [self._piece(rest) for rest in rests]
        blocks = [
            self._Q,
            self._R,
            self._Qtb,
            self._block(Slot("pieces"), transpose(pieces)),
            self._vector(Slot("sum"), _added(pieces)),
            self._block(Slot("qpieces"), transpose(qpieces)),
            self._vector(Slot("qsum"), _added(qpieces)),
        ]
        return {block.slot.name: rows for block in blocks if (rows := plain_numerals(block))}

    @cached_property
    def _basis(self) -> Orthogonal:
        return gram_schmidt(self._fit.A)

    def _along_q(
        self,
        slot: Slot,
        vectors: Sequence[ExactVector],
        kept: Sequence[int],
        role: Role = "ink",
        form: Form = "matrix",
    ) -> Block:
        """qᵢᵀ times each vector: a row for each of `kept`."""
        rests = [self._basis.rests[i] for i in kept]
        block = self._block(slot, product(tuple(rests), transpose(vectors)), role, form=form)
        return replace(block, squares=self._cut([[dot(rest, rest)] * len(vectors) for rest in rests]))

    def _unit(self, slot: Slot, kept: Sequence[int]) -> Block:
        rests = [self._basis.rests[j] for j in kept]
        squares = [[dot(rest, rest) for rest in rests]] * self._n
        return replace(self._block(slot, transpose(rests), "teal"), squares=self._cut(squares))

    @cached_property
    def _Q(self) -> Block:
        return self._unit(Slot("Q"), self._basis.kept)

    @cached_property
    def _R(self) -> Block:
        return self._along_q(Slot("R"), self._columns, self._basis.kept)

    @cached_property
    def _Qtb(self) -> Block:
        return self._along_q(Slot("Qtb"), [self._fit.b], self._basis.kept)

    def _R_entry(self, i: int, j: int, form: Form = "scalar") -> Block:
        return self._along_q(Slot("R_entry", i, j), [self._columns[j]], [i], form=form)

    def _rest(self, j: int) -> Passage:
        basis = self._basis
        column = self._columns[j]
        name = f"<a{j + 1}>"
        earlier = [i for i in basis.kept if i < j]
        formula = "".join(
            rf" - \dfrac{{v_{i + 1}<T>{name}}}{{v_{i + 1}<T>v_{i + 1}}}\,v_{i + 1}" for i in earlier
        )
        numbers: list[str | Block] = [self._vector(Slot("column", column=j), column, "column", is_typed=True)]
        for i in earlier:
            numbers.append(self._block(Slot("share", i, j), [[-basis.share(i, column)]], form="signed"))
            numbers.append(self._vector(Slot("rest", column=i), basis.rests[i], "error"))
        line: Formula = [f"v_{j + 1} = {name}{formula}", *self._write.statement("=", *numbers)]
        if earlier:
            line += self._write.value(self._vector(Slot("rest", column=j), basis.rests[j], "error"))
        letter = self._words.notation.column(j).text
        if not any(column):
            kind = "zero"
        elif j not in basis.kept:
            kind = "dependent"
        elif earlier:
            kind = "rest"
        else:
            kind = "first"
        return Passage(
            self._words("qr.column_title", name=letter),
            self._words(f"qr.working_{kind}", name=letter),
            (line,),
            depends_on_rank=True,
        )

    def _scaling(self) -> Passage:
        lines: list[Formula] = []
        for j in self._basis.kept:
            length = [rf"\|v_{j + 1}\|", *self._write.value(self._R_entry(j, j))]
            unit = self._write.value(self._unit(Slot("q", column=j), [j]))
            lines.append([*length, APART, rf"q_{j + 1} = \dfrac{{v_{j + 1}}}{{\|v_{j + 1}\|}}", *unit])
        return self._passage("scaling", "", *lines, depends_on_rank=True)

    def _factors(self) -> Passage:
        line = self._write.statement("<A> = QR", APART, self._A, "=", self._Q, self._R)
        variant = "" if self._fit.is_unique else "_singular"
        return self._passage(
            "factors", variant, line, ["Q<T>Q = I", APART, "R = Q<T><A>"], depends_on_rank=True
        )

    def _piece(self, direction: ExactVector) -> ExactVector:
        share = share_of(direction, self._fit.b)
        return tuple(share * entry for entry in direction)

    def _sum_of_pieces(
        self, name: BlockName, directions: dict[int, ExactVector], total: BlockName, role: Role
    ) -> Formula:
        """`directions` are by the column that each comes from."""
        pieces = {j: self._piece(direction) for j, direction in directions.items()}
        terms: list[str | Block] = []
        for j, piece in pieces.items():
            terms += ["+", self._vector(Slot(name, column=j), piece)]
        formula = self._write.statement("=", *terms[1:])
        if len(pieces) > 1:
            formula += self._write.value(self._vector(Slot(total), _added(list(pieces.values())), role))
        return formula

    def _pieces(self) -> Passage:
        columns = {j: column for j, column in enumerate(self._columns) if any(column)}
        rests = {j: self._basis.rests[j] for j in self._basis.kept}
        skew = self._sum_of_pieces("piece", columns, "sum", "guess")
        square = self._sum_of_pieces("qpiece", rests, "qsum", "fit")
        a = self._words.notation["a"].latex
        return self._passage(
            "pieces",
            "",
            [rf"\textstyle\sum \dfrac{{{a}_j<T><b>}}{{{a}_j<T>{a}_j}}\,{a}_j", *skew],
            [r"<p> = \textstyle\sum (q_j<T><b>)\,q_j", *square],
            ["<p> = QQ<T><b>", APART, "<P> = QQ<T>", *self._write.value(self._projector())],
            depends_on_rank=True,
        )

    def _solved_row(self, i: int) -> Formula:
        """Row i of Rx = Qᵀb, with the later unknowns put in."""
        x = self._fit.coefficients
        left: list[str | Block] = [self._R_entry(i, i), rf"\,<xhat{i + 1}>"]
        for j in range(i + 1, self._k):
            known = self._scalar(Slot("x_entry", row=j), x[j], "fit")
            left += [self._R_entry(i, j, "signed"), r"\cdot (", known, ")"]
        right = self._along_q(Slot("Qtb_entry", row=i), [self._fit.b], [i], form="scalar")
        found = self._scalar(Slot("x_entry", row=i), x[i], "fit")
        return [*self._write.statement(*left, "=", right), APART, f"<xhat{i + 1}>", *self._write.value(found)]

    def _substitution(self) -> Passage:
        fit = self._fit
        kept = self._basis.kept
        write = self._write
        unknown = matrix([[f"<xhat{j + 1}>"] for j in range(self._k)], (self._k, 1))
        lines: list[Formula] = [
            [r"R\,<xhat> = Q<T><b>", APART, *write.statement(self._R, unknown, "=", self._Qtb)]
        ]
        if fit.is_unique:
            lines += [self._solved_row(i) for i in reversed(kept)]
        gram = self._block(Slot("gram"), product(self._columns, fit.A), is_typed=True)
        right = self._vector(Slot("Atb"), [dot(column, fit.b) for column in self._columns], is_typed=True)
        lines.append([r"<A><T><A>\,<xhat> = <A><T><b>", APART, *write.statement(gram, self._x, "=", right)])
        return self._passage(
            "substitution", "" if fit.is_unique else "_singular", *lines, depends_on_rank=True
        )
