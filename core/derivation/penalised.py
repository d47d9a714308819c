"""The working of ridge and of the lasso. During a drag the stage refills every number in it."""

from abc import abstractmethod
from dataclasses import replace
from fractions import Fraction

from ..algebra.exact import ExactMatrix, ExactProjection, transpose
from ..algebra.penalised_exact import stacked
from ..model.penalised_fit import penalised_fit
from ..model.penalty import Penalty
from ..model.problem import Problem
from ..text.words import Words
from .blocks import MOST_SHOWN, Block, Formula, Writer
from .letters import APART
from .slots import Slot
from .steps import Derivation
from .working import Passage, Working

_HALF = r"\dfrac{\lambda}{2}"


def penalised_working(
    problem: Problem, penalty: Penalty, words: Words, decimals: bool = False, is_whole: bool = False
) -> Working | None:
    """As `Working.of`."""
    sheet = _Ridge if penalty.kind == "ridge" else _Lasso
    return sheet.under(penalty, problem, words, decimals, is_whole)


class _Penalised(Derivation):
    """Its fit has the problem's A, b and weights, with the penalised x̂, p and e."""

    def __init__(
        self,
        penalty: Penalty,
        problem: Problem,
        fit: ExactProjection,
        words: Words,
        writer: Writer,
        is_whole: bool,
    ) -> None:
        super().__init__(problem, fit, words, writer, is_whole)
        self._penalty = penalty
        self._strengths = penalty.strengths(problem)
        self._penalised = penalty.penalised(problem)
        self._has_free = not all(self._penalised)
        self._D = "D" if self._has_free else "I"
        self._picked = "D" if self._has_free else ""
        """Stands before x, where I would be left out."""

    @classmethod
    def under(
        cls, penalty: Penalty, problem: Problem, words: Words, decimals: bool, is_whole: bool
    ) -> Working | None:
        def make(fit: ExactProjection, writer: Writer) -> "_Penalised":
            return cls(penalty, problem, fit, words, writer, is_whole)

        fit = penalised_fit(problem, penalty)
        if problem.exact_fit and fit.exact:
            return cls._written(make, fit.exact.in_place_of(problem.exact_fit), None, decimals)
        if problem.stand_in and fit.stand_in:
            fine, coarse = fit.stand_in
            plain = problem.stand_in
            return cls._written(make, fine.in_place_of(plain.fit), coarse.in_place_of(plain.coarse), decimals)
        return None

    @abstractmethod
    def passages(self) -> list[Passage]: ...

    def _step(self, name: str, *formulas: Formula) -> Passage:
        values = {"D": self._D, "picked": self._picked}
        return Passage(
            self._words(f"penalty.{name}_title"), self._words(f"penalty.{name}", **values), formulas
        )

    def _price(self, name: str, norm: str) -> Passage:
        strength = self._scalar(Slot("strength"), self._penalty.strength, is_typed=True)
        aim = rf"\|<b> - <A><x>\|<W>^2 + \lambda\|{self._picked}<x>\|{norm}"
        formula: Formula = [aim, APART, r"\lambda", *self._write.value(strength)]
        if not self._has_free:
            return self._step(name, formula)
        diagonal = ", ".join("1" if is_paid else "0" for is_paid in self._penalised)
        passage = self._step(name, [*formula, APART, rf"D = \operatorname{{diag}}({diagonal})"])
        return replace(passage, sentence=self._words("penalty.free_constant", aim=passage.sentence))

    def _leaning(self) -> list[Formula]:
        """p, e and Aᵀe."""
        p, e, *_ = self._check().formulas
        dots = self._vector(Slot("Ate"), [self._dot(column, self._fit.e) for column in self._columns])
        return [p, e, ["<A><T><e>", *self._product(self._At, self._e, dots)]]


class _Ridge(_Penalised):
    def passages(self) -> list[Passage]:
        price = self._price("ridge_price", "^2")
        return [self._system(), price, self._stacking(), *self._solving(), self._ridge_check()]

    @property
    def is_elided(self) -> bool:
        return self._n + self._k > MOST_SHOWN

    def _stacking(self) -> Passage:
        fit = self._fit
        tall_A, tall_b, weights = stacked(fit, self._strengths)

        def stretched(block: Block, rows: ExactMatrix) -> Block:
            # √w·a is written as w·a over the root of w.
            tops = [[w * entry for entry in row] for w, row in zip(weights, rows, strict=True)]
            squares = [[w or Fraction(1)] * len(rows[0]) for w in weights]
            whole = self._block(block.slot, tops, block.role, is_typed=True)
            return replace(whole, squares=self._cut(squares))

        A = stretched(replace(self._A, slot=Slot("ridge_A")), tall_A)
        b = stretched(replace(self._b, slot=Slot("ridge_b")), transpose([tall_b]))
        root = r"\sqrt{W}" if fit.weights else ""
        return self._step(
            "stack",
            [
                rf"\begin{{bmatrix}} {root}<A> \\ \sqrt{{\lambda}}\,{self._D} \end{{bmatrix}}",
                *self._write.value(A),
                APART,
                rf"\begin{{bmatrix}} {root}<b> \\ 0 \end{{bmatrix}}",
                *self._write.value(b),
            ],
        )

    def _solving(self) -> list[Passage]:
        left = rf"<A><T><A> + \lambda {self._D}"
        rows = [
            [entry + self._strengths[i] if i == j else entry for j, entry in enumerate(row)]
            for i, row in enumerate(self._gram_entries)
        ]
        gram = self._block(Slot("ridge_gram"), rows, is_typed=True)
        normal = self._step(
            "normal",
            ["<A><T><A>", *self._product(self._At, self._A, self._gram)],
            ["<A><T><b>", *self._product(self._At, self._b, self._Atb)],
            [
                rf"({left})\,<xhat> = <A><T><b>",
                APART,
                *self._write.statement(gram, self._unknown, "=", self._Atb),
            ],
        )
        start = tuple((*row, entry) for row, entry in zip(rows, self._Atb_entries, strict=True))
        lines = self._row_operations(left, start, ("ridge_eliminated", "ridge_multiple", "ridge_reduced"))
        lines[-1] += [APART, "<xhat>", *self._write.value(self._x)]
        return [normal, self._step("eliminate", *lines)]

    def _ridge_check(self) -> Passage:
        pull = [strength * x for strength, x in zip(self._strengths, self._fit.coefficients, strict=True)]
        paid = self._write.value(self._vector(Slot("ridge_pull"), pull))
        return self._step("ridge_check", *self._leaning(), [rf"\lambda {self._picked}<xhat>", *paid])


class _Lasso(_Penalised):
    def passages(self) -> list[Passage]:
        # From the finished fit, since a stand-in's 0 is only very small.
        x = penalised_fit(self._problem, self._penalty).coefficients
        used = [j for j in range(self._k) if x[j] or not self._penalised[j]]
        signs = [Fraction(0)] * self._k
        for j in used:
            if self._penalised[j]:
                signs[j] = Fraction(1 if x[j] > 0 else -1)
        half = self._scalar(Slot("half_strength"), self._penalty.strength / 2, is_typed=True)
        limit: Formula = [f"|<a>_j<T><e>| \\le {_HALF}", *self._write.value(half)]
        return [
            self._system(),
            self._price("lasso_price", "_1"),
            self._step("signs", ["s", *self._write.value(self._vector(Slot("signs"), signs))]),
            self._equations(used, signs),
            self._step("lasso_check", *self._leaning(), limit),
        ]

    def _equations(self, used: list[int], signs: list[Fraction]) -> Passage:
        value = self._write.value
        answer: Formula = ["<xhat>", *value(self._x)]
        if not used:
            return replace(self._step("none_used", answer), is_fixed=True)
        rows = [[self._gram_entries[i][j] for j in used] for i in used]
        dots = [self._Atb_entries[j] for j in used]
        pulls = [signs[j] * self._penalty.strength / 2 for j in used]
        rests = [entry - pull for entry, pull in zip(dots, pulls, strict=True)]
        gram = self._block(Slot("used_gram"), rows, is_typed=True)
        Atb = self._vector(Slot("used_Atb"), dots, is_typed=True)
        pull = self._vector(Slot("used_pull"), pulls, is_typed=True)
        right = self._vector(Slot("used_right"), rests, is_typed=True)
        x = self._vector(Slot("used_x"), [self._fit.coefficients[j] for j in used], "fit")
        right_side = rf"<A>_S<T><b> - {_HALF}\,s_S"
        return self._step(
            "used",
            [right_side, *self._write.equation([Atb, pull], "-", right)],
            [
                rf"<A>_S<T><A>_S\,<xhat>_S = {right_side}",
                APART,
                *self._write.statement(gram, "<xhat>_S", "=", right),
            ],
            ["<xhat>_S", *value(x), APART, *answer],
        )
