"""The steps of the argument. Each is a sentence, the formula, and the formula with the current numbers."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ..algebra.exact import ExactProjection, dot, gram_inverse, product, pseudo_inverse_columns, transpose
from ..text.words import Words
from .blocks import Block, Paint, Writer, matrix, shown
from .letters import coloured, series, spell

_APART = r",\qquad "


@dataclass(frozen=True)
class Passage:
    title: str
    sentence: str
    formulas: tuple[str, ...]


class Derivation:
    def __init__(
        self, fit: ExactProjection, words: Words, decimals: bool = False, paint: Paint = coloured
    ) -> None:
        self._fit, self._words, self._paint = fit, words, paint
        self._write = Writer(decimals, paint)
        self._n, self._k = len(fit.A), len(fit.A[0])
        self._columns = transpose(fit.A)
        self._A = Block.of(fit.A, "column", is_typed=True)
        self._At = Block.of(self._columns, "column", is_typed=True)
        self._b = Block.column(fit.b, "data", is_typed=True)
        self._x = Block.column(fit.coefficients, "fit")
        self._p = Block.column(fit.p, "fit")
        self._e = Block.column(fit.e, "error")
        self._gram = Block.of(product(self._columns, fit.A), is_typed=True)
        self._Atb = Block.column([dot(column, fit.b) for column in self._columns], is_typed=True)
        self._unknown = matrix([[f"<xhat{j + 1}>"] for j in shown(self._k)], (self._k, 1))

    @property
    def is_elided(self) -> bool:
        return any(len(shown(count)) < count for count in (self._n, self._k))

    def steps(self) -> list[Passage]:
        solving = self._solve() if self._fit.is_unique else self._family()
        opening = [self._system(), self._nearest(), self._perpendicular(), self._normal_equation()]
        return [*opening, solving, self._check(), self._operators(), self.one_column(), self._reminder()]

    def _product(self, left: Block, right: Block, result: Block) -> str:
        return self._write.equation([left, right], "", result)

    def _step(self, name: str, variant: str, *formulas: str, **values: object) -> Passage:
        spelled = tuple(spell(formula, self._words.notation, self._paint) for formula in formulas)
        sentence = self._words(f"derivation.{name}{variant}", n=self._n, k=self._k, **values)
        return Passage(self._words(f"derivation.{name}_title"), sentence, spelled)

    def _system(self) -> Passage:
        variant = "" if any(self._fit.e) else "_solvable"
        numbers = f"<A> {self._write.value(self._A)}{_APART}<b> {self._write.value(self._b)}"
        return self._step("system", variant, rf"<A><x> = <b>{_APART}{numbers}")

    def _nearest(self) -> Passage:
        terms = [part for j in range(self._k) for part in ("+", f"<xhat{j + 1}>", self._column(j))][1:]
        terms = terms if self._k <= 3 else [*terms[:2], r"+ \cdots +", *terms[-2:]]
        return self._step(
            "nearest", "", self._write.statement("<p> = <A><xhat>", "=", *terms) + f"{_APART}<e> = <b> - <p>"
        )

    def _perpendicular(self) -> Passage:
        dots = series("<a#><T><e> = 0", self._k, r",\quad ")
        numbers = self._write.statement(
            self._At, r"\left(", self._b, "-", self._A, self._unknown, r"\right)", "=", "0"
        )
        return self._step(
            "perpendicular", "", rf"{dots} \quad\Longleftrightarrow\quad <A><T>(<b> - <A><xhat>) = 0", numbers
        )

    def _normal_equation(self) -> Passage:
        indices = [j + 1 for j in shown(self._k)]
        table = matrix([[f"<a{i}><T><a{j}>" for j in indices] for i in indices], (self._k, self._k))
        numbers = self._write.statement(self._gram, self._unknown, "=", self._Atb)
        return self._step(
            "normal",
            "",
            f"<A><T><A> = {table} {self._product(self._At, self._A, self._gram)}",
            f"<A><T><b> {self._product(self._At, self._b, self._Atb)}",
            rf"<A><T><A>\,<xhat> = <A><T><b>{_APART}{numbers}",
        )

    @cached_property
    def _inverse(self) -> Block:
        return Block.of(gram_inverse(self._fit.A))

    def _solve(self) -> Passage:
        return self._step(
            "solve",
            "",
            f"(<A><T><A>)^{{-1}} {self._write.value(self._inverse)}",
            f"<xhat> = (<A><T><A>)^{{-1}}<A><T><b> {self._product(self._inverse, self._Atb, self._x)}",
        )

    def _family(self) -> Passage:
        null_space = self._fit.null_space
        free = [
            part for i, vector in enumerate(null_space, 1) for part in (f"+ t_{{{i}}}", Block.column(vector))
        ]
        family = self._write.statement("<x>", "=", self._x, *free)
        shortest = f"<xhat> = <A>^{{+}}<b> {self._write.value(self._x)}"
        rank = rf"\operatorname{{rank}} <A> = {self._fit.rank} < {self._k}"
        return self._step("solve", "_singular", f"{rank}{_APART}{family}", shortest, rank=self._fit.rank)

    def _check(self) -> Passage:
        fit, equation = self._fit, self._write.equation
        zeros = Block.column([dot(column, fit.e) for column in self._columns])
        squares = [Block.scalar(dot(fit.p, fit.p), "fit"), Block.scalar(fit.sse, "error")]
        whole = Block.scalar(dot(fit.b, fit.b), "data", is_typed=True)
        return self._step(
            "check",
            "",
            f"<p> = <A><xhat> {self._product(self._A, self._x, self._p)}",
            f"<e> = <b> - <p> {equation([self._b, self._p], '-', self._e)}",
            f"<A><T><e> {self._product(self._At, self._e, zeros)}",
            rf"\|<b>\|^2 = \|<p>\|^2 + \|<e>\|^2 {equation(squares, '+', whole)}",
        )

    def _operators(self) -> Passage:
        fit, rows = self._fit, shown(self._n)
        columns = pseudo_inverse_columns(fit.A, rows)
        pseudo = Block(tuple(columns[j] for j in shown(self._k)), (self._k, self._n))
        projector = Block(product(tuple(fit.A[i] for i in rows), columns), (self._n, self._n))
        if fit.is_unique:
            first = f"<A>^{{+}} = (<A><T><A>)^{{-1}}<A><T> {self._product(self._inverse, self._At, pseudo)}"
        else:
            first = f"<A>^{{+}} {self._write.value(pseudo)}"
        second = f"P = <A><A>^{{+}} {self._product(self._A, pseudo, projector)}"
        laws = f"<xhat> = <A>^{{+}}<b>{_APART}<p> = P<b>{_APART}P^2 = P = P<T>"
        return self._step("operators", "", laws, first, second)

    def one_column(self) -> Passage:
        a, b = self._columns[0], self._fit.b
        aa, ab, bb = dot(a, a), dot(a, b), dot(b, b)
        if not aa:
            return self._step("single", "_zero", "<a1><T><a1> = 0")
        # With more columns, this coefficient and this P belong to a smaller problem than the one above.
        weight, name = ("<xhat>", "P") if self._k == 1 else ("c", "P_1")

        def ratio(top: Fraction, bottom: Fraction) -> str:
            operands = [Block.scalar(value, is_typed=True) for value in (top, bottom)]
            return self._write.equation(operands, "/", Block.scalar(top / bottom))

        outer = tuple(tuple(a[i] * a[j] / aa for j in shown(self._n)) for i in shown(self._n))
        projector = self._write.value(Block(outer, (self._n, self._n)))
        formulas = [
            rf"{weight} = \dfrac{{<a1><T><b>}}{{<a1><T><a1>}} {ratio(ab, aa)}",
            rf"{name} = \dfrac{{<a1><a1><T>}}{{<a1><T><a1>}} {projector}",
        ]
        if bb:
            cosine = r"\cos^2\varphi = \dfrac{(<a1><T><b>)^2}{\|<a1>\|^2\,\|<b>\|^2}"
            formulas.append(f"{cosine} {ratio(ab * ab, aa * bb)}")
        return self._step("single", "" if self._k == 1 else "_of_many", *formulas)

    def _reminder(self) -> Passage:
        n, k = self._n, self._k
        before = rf"\underbrace{{<A>}}_{{{n} \times {k}}} <x> = <b>"
        after = rf"\underbrace{{<A><T><A>}}_{{{k} \times {k}}} <xhat> = <A><T><b>"
        return self._step("reminder", "", rf"{before} \quad\longrightarrow\quad {after}")

    def _column(self, j: int) -> Block:
        return Block.column(self._columns[j], "column", is_typed=True)
