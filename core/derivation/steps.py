"""The passages of the argument. Each is a sentence, the formula, and the formula with the current numbers."""

from fractions import Fraction
from functools import cached_property

from ..algebra.elimination import eliminate
from ..algebra.exact import (
    ExactMatrix,
    ExactProjection,
    ExactVector,
    dot,
    gram_inverse,
    particular_solution,
    product,
    pseudo_inverse_columns,
    transpose,
    weighted,
)
from ..model.problem import Problem
from ..model.spelling import LATEX, as_factor, spelt
from ..model.terms import Variable, polynomial_terms
from ..text.words import Words
from .blocks import Block, Formula, Writer
from .latex import matrix
from .letters import APART, series
from .slots import BlockName, Slot
from .working import Passage, Working

_WIDEST = 12
"""A copy has every row, but no matrix with more columns than this."""


class Derivation(Working):
    def __init__(
        self, problem: Problem, fit: ExactProjection, words: Words, writer: Writer, is_whole: bool
    ) -> None:
        super().__init__(problem, fit, words, writer, is_whole)
        self._is_too_wide = is_whole and self._n > _WIDEST
        heavy = tuple(weighted(column, fit.weights) for column in self._columns)
        self._gram_entries = product(heavy, fit.A)
        self._Atb_entries = [dot(column, fit.b) for column in heavy]
        self._At = self._block(Slot("At"), heavy, "column", is_typed=True)
        self._gram = self._block(Slot("gram"), self._gram_entries, is_typed=True)
        self._Atb = self._vector(Slot("Atb"), self._Atb_entries, is_typed=True)
        self._unknown = matrix([[f"<xhat{j + 1}>"] for j in self._shown(self._k)], (self._k, 1))

    def passages(self) -> list[Passage]:
        opening = [self._system(), self._nearest(), self._perpendicular(), self._normal_equation()]
        solving = [self._elimination(), self._inversion() if self._fit.is_unique else self._family()]
        is_matrix = all(isinstance(term, Variable) for term in self._problem.terms) and not self._fit.weights
        asked = [self._leverage()]
        if is_matrix and self._n <= _WIDEST:
            asked.append(self._complement())
        return [
            *opening,
            *solving,
            self._check(),
            self._operators(),
            *asked,
            self.one_column(),
            self._reminder(),
        ]

    def _dot(self, u: ExactVector, v: ExactVector) -> Fraction:
        return dot(u, weighted(v, self._fit.weights))

    def _product(self, left: Block, right: Block, result: Block) -> Formula:
        if self._is_too_wide and (left is self._At or left is self._A):
            return self._write.value(result)
        return self._write.equation([left, right], "", result)

    def _system(self) -> Passage:
        value = self._write.value
        weights = self._fit.weights
        system: Formula = ["<A><x> = <b>", APART, "<A>", *value(self._A), APART, "<b>", *value(self._b)]
        if not weights:
            return self._passage("system", "", *self._model(), system)
        diagonal = [
            r"W = \operatorname{diag}(w)",
            APART,
            "w",
            *value(self._vector(Slot("w"), weights, is_typed=True)),
        ]
        return self._passage("system", "_weighted", *self._model(), system, diagonal)

    def _model(self) -> list[Formula]:
        """For typed terms, the equation that each row gives."""
        terms = self._problem.terms
        target = self._problem.target
        names = self._problem.names
        is_evident = all(isinstance(term, Variable) for term in terms) or terms == polynomial_terms(
            range(self._k - 1)
        )
        if is_evident and isinstance(target, Variable):
            return []
        parts = [rf"<x{j + 1}>\,{as_factor(term, names, LATEX)}" for j, term in enumerate(terms)]
        return [[f"{' + '.join(parts)} = {spelt(target, names, LATEX)}"]]

    def _nearest(self) -> Passage:
        terms: list[str | Block] = []
        written_out = range(self._k) if self._k <= 3 else (0, self._k - 1)
        for j in written_out:
            terms += [
                "+" if self._k <= 3 else r"+ \cdots +",
                f"<xhat{j + 1}>",
                self._vector(Slot("column", column=j), self._columns[j], "column", is_typed=True),
            ]
        return self._passage(
            "nearest",
            "",
            [*self._write.statement("<p> = <A><xhat>", "=", *terms[1:]), APART, "<e> = <b> - <p>"],
        )

    def _perpendicular(self) -> Passage:
        dots = series("<a#><T><e> = 0", self._k, r",\quad ")
        return self._passage("perpendicular", "", [dots, APART, r"<A><T><e> = <A><T>(<b> - <A><xhat>) = 0"])

    def _normal_equation(self) -> Passage:
        indices = [j + 1 for j in self._shown(self._k)]
        table = matrix([[f"<a{i}><T><a{j}>" for j in indices] for i in indices], (self._k, self._k))
        return self._passage(
            "normal",
            "",
            [f"<A><T><A> = {table}", *self._product(self._At, self._A, self._gram)],
            ["<A><T><b>", *self._product(self._At, self._b, self._Atb)],
            [
                r"<A><T><A>\,<xhat> = <A><T><b>",
                APART,
                *self._write.statement(self._gram, self._unknown, "=", self._Atb),
            ],
        )

    def _elimination(self) -> Passage:
        start = tuple((*row, entry) for row, entry in zip(self._gram_entries, self._Atb_entries, strict=True))
        lines = self._row_operations("<A><T><A>", start, ("eliminated", "multiple", "reduced"))
        if self._fit.is_unique:
            lines[-1] += [APART, "<xhat>", *self._write.value(self._x)]
        return self._passage(
            "eliminate", "" if self._fit.is_unique else "_singular", *lines, depends_on_rank=True
        )

    def _row_operations(
        self, left: str, start: ExactMatrix, names: tuple[BlockName, BlockName, BlockName]
    ) -> list[Formula]:
        """`names` are the slots of the matrix on its way, of a multiple, and of the last matrix."""
        on_its_way, factor, last = names
        clearings, reduced = eliminate(start)
        first = self._block(Slot(on_its_way, column=0), start, is_typed=True, form="augmented")
        lines = [self._write.statement(rf"[\,{left} \mid <A><T><b>\,]", "=", first)]
        for j, multiples, rows in clearings:
            moves: list[str | Block] = []
            for i in (i for i in self._shown(self._k) if i in multiples):
                multiple = self._block(Slot(factor, i, j), [[multiples[i]]], form="signed")
                moves += [APART, f"R_{{{i + 1}}}", multiple, rf"\,R_{{{j + 1}}}"]
            after = self._block(Slot(on_its_way, column=j + 1), rows, form="augmented")
            lines.append(self._arrow(moves[1:], after))
        lines.append(self._arrow([], self._block(Slot(last), reduced, form="augmented")))
        return lines

    def _arrow(self, moves: list[str | Block], after: Block) -> Formula:
        return self._write.statement(*moves, r"\quad\longrightarrow\quad", after)

    @cached_property
    def _inverse(self) -> Block:
        return self._block(Slot("inverse"), gram_inverse(self._fit))

    def _inversion(self) -> Passage:
        return self._passage(
            "solve",
            "",
            ["(<A><T><A>)^{-1}", *self._write.value(self._inverse)],
            ["<xhat> = (<A><T><A>)^{-1}<A><T><b>", *self._product(self._inverse, self._Atb, self._x)],
            depends_on_rank=True,
        )

    def _family(self) -> Passage:
        fit = self._fit
        free: list[str | Block] = []
        for i, vector in enumerate(fit.null_space):
            free += [f"+ s_{{{i + 1}}}", self._vector(Slot("null", column=i), vector)]
        particular = self._vector(Slot("particular"), particular_solution(fit))
        family = self._write.statement("<x>", "=", particular, *free)
        rank = rf"\operatorname{{rank}}\, <A> = {fit.rank} < {self._k}"
        shortest = ["<xhat> = <A><W>^{+}<b>", *self._write.value(self._x)]
        return self._passage("solve", "_singular", [rank, APART, *family], shortest, depends_on_rank=True)

    def _check(self) -> Passage:
        fit = self._fit
        equation = self._write.equation
        zeros = self._vector(Slot("Ate"), [self._dot(column, fit.e) for column in self._columns])
        squares = [
            self._scalar(Slot("p_squared"), self._dot(fit.p, fit.p), "fit"),
            self._scalar(Slot("e_squared"), fit.sse, "error"),
        ]
        whole = self._scalar(Slot("b_squared"), self._dot(fit.b, fit.b), "data", is_typed=True)
        if self._is_too_wide:
            difference = self._write.value(self._e)
        else:
            difference = equation([self._b, self._p], "-", self._e)
        return self._passage(
            "check",
            "",
            ["<p> = <A><xhat>", *self._product(self._A, self._x, self._p)],
            ["<e> = <b> - <p>", *difference],
            ["<A><T><e>", *self._product(self._At, self._e, zeros)],
            [r"\|<b>\|<W>^2 = \|<p>\|<W>^2 + \|<e>\|<W>^2", *equation(squares, "+", whole)],
        )

    def _operators(self) -> Passage:
        fit = self._fit
        rows = self._shown(self._n)
        laws: Formula = [
            "<xhat> = <A><W>^{+}<b>",
            APART,
            "<p> = <P><b>",
            APART,
            "<P>^2 = <P>" if fit.weights else "<P>^2 = <P> = <P><T>",
        ]
        first: Formula = ["<A><W>^{+} = (<A><T><A>)^{-1}<A><T>" if fit.is_unique else "<A><W>^{+}"]
        if self._is_too_wide:
            formulas = [laws, first] if fit.is_unique else [laws]
            return self._passage("operators", "", *formulas, ["<P> = <A><A><W>^{+}"])
        columns = pseudo_inverse_columns(fit, rows)
        pseudo = Block(Slot("pseudo"), tuple(columns[j] for j in self._shown(self._k)), (self._k, self._n))
        first += (
            self._product(self._inverse, self._At, pseudo) if fit.is_unique else self._write.value(pseudo)
        )
        second = ["<P> = <A><A><W>^{+}", *self._product(self._A, pseudo, self._projector())]
        return self._passage("operators", "", laws, first, second, depends_on_rank=True)

    def _leverage(self) -> Passage:
        fit = self._fit
        rows = self._shown(self._n)
        columns = transpose(pseudo_inverse_columns(fit, rows))
        entries = tuple((dot(fit.A[i], column),) for i, column in zip(rows, columns, strict=True))
        diagonal = self._write.value(Block(Slot("leverage"), entries, (self._n, 1)))
        total = rf"h_1 + \cdots + h_n = \operatorname{{rank}}\, <A> = {fit.rank}"
        return self._passage(
            "leverage",
            "",
            [r"h = \operatorname{diag}\, <P>", *diagonal, APART, total],
            depends_on_rank=True,
            switch="leverage",
        )

    def one_column(self) -> Passage:
        a = self._columns[0]
        b = self._fit.b
        aa = self._dot(a, a)
        ab = self._dot(a, b)
        bb = self._dot(b, b)
        if not aa:
            return self._passage("single", "_zero", ["<a1><T><a1> = 0"], depends_on_rank=True)
        # With more columns, this coefficient and this P belong to a smaller problem than the one above.
        weight, name = ("<xhat>", "<P>") if self._k == 1 else ("c", "<P>_1")

        def ratio(name: BlockName, top: Block, bottom: Block) -> Formula:
            quotient = top.entries[0][0] / bottom.entries[0][0]
            return self._write.equation([top, bottom], "/", self._scalar(Slot(name), quotient))

        top = self._scalar(Slot("weight_top"), ab, is_typed=True)
        bottom = self._scalar(Slot("weight_bottom"), aa, is_typed=True)
        formulas: list[Formula] = [
            [rf"{weight} = \dfrac{{<a1><T><b>}}{{<a1><T><a1>}}", *ratio("weight", top, bottom)],
            [rf"{name} = \dfrac{{<a1><a1><T>}}{{<a1><T><a1>}}"],
        ]
        if not self._is_too_wide:
            heavy = weighted(a, self._fit.weights)
            outer = tuple(
                tuple(a[i] * heavy[j] / aa for j in self._shown(self._n)) for i in self._shown(self._n)
            )
            formulas[1] += self._write.value(Block(Slot("outer"), outer, (self._n, self._n)))
        if bb:
            cosine = r"\cos^2\varphi = \dfrac{(<a1><T><b>)^2}{\|<a1>\|<W>^2\,\|<b>\|<W>^2}"
            top = self._scalar(Slot("cosine_top"), ab * ab, is_typed=True)
            bottom = self._scalar(Slot("cosine_bottom"), aa * bb, is_typed=True)
            formulas.append([cosine, *ratio("cosine", top, bottom)])
        return self._passage("single", "" if self._k == 1 else "_of_many", *formulas, depends_on_rank=True)

    def _reminder(self) -> Passage:
        return self._passage(
            "reminder", "", [r"<A><x> = <b> \quad\longrightarrow\quad <A><T><A>\,<xhat> = <A><T><b>"]
        )
