"""From the four subspaces through the eigenvalues of AᵀA to A = UΣVᵀ, A⁺ and x⁺."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ..algebra.exact import ExactVector, dot, transpose
from ..algebra.orthogonal import over_root
from ..algebra.singular import QuadraticRoot, SingularPair, Svd, decompose
from .blocks import MOST_SHOWN, Block, Equals, Formula
from .letters import APART
from .slots import Slot
from .subspaces import Subspaces
from .working import Passage

_STAND_IN_TIE = Fraction(1, 10**15)
"""Well above the rounding of a stand-in, even of its coarse one."""
_LONGEST = 10**9
"""A polynomial or a root with a longer whole number in it is not simple, and is left out."""


class SvdWorking(Subspaces):
    def passages(self) -> list[Passage]:
        opening = super().passages()
        if not self._fit.rank:
            return [*opening, self._step("zero", "", self._pseudo_inverse(), self._shortest())]
        svd = decompose(self._fit.A, Fraction(0) if self._problem.is_rational else _STAND_IN_TIE)
        gram = self._gram_matrix()
        if not svd:
            withheld = self._step("pseudo", "_alone", self._pseudo_inverse(), self._shortest())
            return [*opening, gram, withheld]
        return [
            *opening,
            gram,
            self._eigenvalues(svd),
            self._vectors(svd.pairs),
            self._factors(svd.pairs),
            self._step("pseudo", "", self._pseudo_inverse(r" = V\Sigma^{-1}U<T>"), self._shortest()),
            self._terms(svd.pairs),
        ]

    def _stated(self, pairs: Sequence[SingularPair], *parts: str | Block) -> Formula:
        """A statement about these pairs. If one is not exact, it is marked so however round it looks."""
        if all(pair.is_exact for pair in pairs):
            return self._write.statement(*parts)
        return _as_rounded(replace(self._write, decimals=True).statement(*parts))

    def _unit(self, slot: Slot, columns: Sequence[ExactVector]) -> Block:
        squares = [[dot(column, column) for column in columns]] * len(columns[0])
        return replace(self._block(slot, transpose(columns), "teal"), squares=self._cut(squares))

    def _gram_matrix(self) -> Passage:
        if self._n > MOST_SHOWN:
            # Written out, the two factors would be wider than a page.
            return self._step("gram", "", ["<A><T><A>", *self._write.value(self._gram)])
        return self._step("gram", "", ["<A><T><A>", *self._product(self._At, self._A, self._gram)])

    def _eigenvalues(self, svd: Svd) -> Passage:
        lines: list[Formula] = []
        is_in_fractions = not self._write.decimals
        if is_in_fractions and all(map(_is_short, svd.polynomial)):
            lines.append([rf"\det(\lambda I - <A><T><A>) = {_polynomial(svd.polynomial)}"])
        for i, pair in enumerate(svd.pairs):
            name = rf"\lambda_{i + 1}"
            root = _root(pair.root) if pair.root and is_in_fractions else None
            value = self._scalar(Slot("eigenvalue", column=i), pair.eigenvalue)
            sigma = replace(value, slot=Slot("singular_value", column=i), squares=value.entries)
            lines.append(
                [
                    *self._stated([pair], f"{name} = {root}" if root else name, "=", value),
                    APART,
                    *self._stated([pair], rf"\sigma_{i + 1} = \sqrt{{{name}}}", "=", sigma),
                ]
            )
        if zeros := range(self._fit.rank, self._k):
            lines.append([" = ".join(rf"\lambda_{j + 1}" for j in zeros) + " = 0"])
        passage = self._step("eigenvalues", "_equal" if svd.has_equal_sigmas else "", *lines)
        return replace(passage, depends_on_rank=False, is_fixed=True)

    def _vectors(self, pairs: Sequence[SingularPair]) -> Passage:
        lines: list[Formula] = [[r"<A><T><A>\,v_i = \lambda_i v_i", APART, r"u_i = \dfrac{<A>v_i}{\sigma_i}"]]
        for i, pair in enumerate(pairs):
            v = self._unit(Slot("right_vector", column=i), [pair.direction])
            u = self._unit(Slot("left_vector", column=i), [pair.image])
            lines.append(
                [
                    *self._stated([pair], f"v_{i + 1}", "=", v),
                    APART,
                    *self._stated([pair], f"u_{i + 1}", "=", u),
                ]
            )
        return self._step("vectors", "", *lines)

    def _factors(self, pairs: Sequence[SingularPair]) -> Passage:
        U = self._unit(Slot("U"), [pair.image for pair in pairs])
        V = self._unit(Slot("V"), [pair.direction for pair in pairs])
        places = range(len(pairs))
        diagonal = [[pairs[i].eigenvalue if i == j else Fraction(0) for j in places] for i in places]
        squares = self._cut([[pair.eigenvalue] * len(pairs) for pair in pairs])
        sigma = replace(self._block(Slot("Sigma"), diagonal), squares=squares)
        line: Formula = [r"<A> = U\Sigma V<T>"]
        for name, block in (("U", U), (r"\Sigma", sigma), ("V", V)):
            line += [APART, *self._stated(pairs, name, "=", block)]
        return self._step("factors", "", line)

    def _pseudo_inverse(self, formula: str = "") -> Formula:
        pseudo = self._block(Slot("pseudo"), self._fit.pseudo_inverse())
        return [f"<A>^{{+}}{formula}", *self._write.value(pseudo)]

    def _shortest(self) -> Formula:
        return ["<x>^{+} = <A>^{+}<b>", *self._write.value(self._x)]

    def _terms(self, pairs: Sequence[SingularPair]) -> Passage:
        weights: Formula = []
        terms: list[str | Block] = []
        for i, pair in enumerate(pairs):
            # The v's are orthonormal, so uᵀb/σ is also vᵀx⁺.
            share = pair.share_of(self._fit.coefficients)
            square = dot(pair.direction, pair.direction)
            weight = replace(
                self._scalar(Slot("term_weight", column=i), share * square), squares=((square,),)
            )
            name = rf"\dfrac{{u_{i + 1}<T><b>}}{{\sigma_{i + 1}}}"
            weights += [APART, *self._stated([pair], name, "=", weight)]
            terms += ["+", self._vector(Slot("term", column=i), [share * entry for entry in pair.direction])]
        total = self._stated(
            pairs, r"<x>^{+} = \textstyle\sum \dfrac{u_i<T><b>}{\sigma_i}\,v_i", "=", *terms[1:]
        )
        if len(pairs) > 1:
            is_exact = all(piece.is_exact for piece in total if isinstance(piece, Equals))
            ending = self._write.value(self._x)
            total += ending if is_exact else _as_rounded(ending)
        return self._step("terms", "", weights[1:], total)


def _as_rounded(formula: Formula) -> Formula:
    return [Equals(False) if isinstance(piece, Equals) else piece for piece in formula]


def _is_short(value: Fraction) -> bool:
    return max(abs(value.numerator), value.denominator) < _LONGEST


def _polynomial(coefficients: ExactVector) -> str:
    r"""
    >>> print(_polynomial((Fraction(1), Fraction(-1), Fraction(1, 9))))
    \lambda^2 - \lambda + \dfrac{1}{9}
    """
    terms = []
    for power, coefficient in reversed(list(enumerate(reversed(coefficients)))):
        if not coefficient:
            continue
        top, bottom = abs(coefficient).as_integer_ratio()
        size = str(top) if bottom == 1 else rf"\dfrac{{{top}}}{{{bottom}}}"
        letter = {0: "", 1: r"\lambda"}.get(power, rf"\lambda^{power}")
        terms += ["-" if coefficient < 0 else "+", letter if letter and size == "1" else size + letter]
    return " ".join(terms[1:])


def _root(root: QuadraticRoot) -> str | None:
    r"""
    >>> print(_root(QuadraticRoot(Fraction(3, 2), -1, Fraction(5, 4))))
    \dfrac{3 - \sqrt{5}}{2}
    """
    if not (_is_short(root.middle) and _is_short(root.square)):
        return None
    factor, inside, is_below = over_root(root.square, root.square)
    if is_below:
        factor /= inside
    bottom = math.lcm(root.middle.denominator, factor.denominator)
    times = "" if factor * bottom == 1 else factor * bottom
    top = rf"{root.middle * bottom} {'+' if root.sign > 0 else '-'} {times}\sqrt{{{inside}}}"
    return top if bottom == 1 else rf"\dfrac{{{top}}}{{{bottom}}}"
