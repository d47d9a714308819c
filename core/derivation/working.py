"""What every working shares: passages, blocks cut down to what is shown, and the choice of fractions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, Self

from ..algebra.exact import ExactMatrix, ExactProjection, product, pseudo_inverse_columns, transpose
from ..algebra.orthogonal import complement, rest_projector, whole_if_short
from ..model.problem import Problem
from ..text.roles import Role
from ..text.words import Words
from .blocks import MOST_SHOWN, Block, Form, Formula, Writer, Written, shown
from .letters import APART
from .slots import Slot

_LONGEST_BITS = 6000

Extra = Literal["leverage", "complement"]
"""The switches that add a passage to the working."""


@dataclass(frozen=True)
class Passage:
    title: str
    sentence: str
    formulas: tuple[Formula, ...]
    depends_on_rank: bool = False
    """Whether another rank would need other formulas, and not just other numbers in them."""
    switch: Extra | None = None
    """The one that asks for it, if it is not always shown."""
    rows: int = 0
    """For such a passage, the only number of rows for which it is true."""
    is_fixed: bool = False
    """Whether it holds for these very numbers only, so that a drag cannot refill it."""


class _Collector(Writer):
    """Only gathers the blocks, so it leaves none out and checks nothing."""

    def equation(self, operands: Sequence[Block], operator: str, result: Block) -> Formula:
        return self.statement(*operands, result)


class Working(ABC):
    def __init__(
        self, problem: Problem, fit: ExactProjection, words: Words, writer: Writer, is_whole: bool
    ) -> None:
        self._problem = problem
        self._fit = fit
        self._words = words
        self._write = writer
        self._is_whole = is_whole
        self._n, self._k = len(fit.A), len(fit.A[0])
        self._columns = transpose(fit.A)
        self._A = self._block(Slot("A"), fit.A, "column", is_typed=True)
        self._b = self._vector(Slot("b"), fit.b, "data", is_typed=True)
        self._x = self._vector(Slot("x"), fit.coefficients, "fit")
        self._p = self._vector(Slot("p"), fit.p, "fit")
        self._e = self._vector(Slot("e"), fit.e, "error")

    @classmethod
    def of(
        cls, problem: Problem, words: Words, decimals: bool = False, is_whole: bool = False
    ) -> Self | None:
        """None unless the working can be written in well under a second. `is_whole` leaves out no row."""
        stand_in = problem.stand_in
        fit = stand_in.fit if stand_in else problem.exact_fit
        if not fit:
            return None
        coarse = stand_in.coarse if stand_in else None
        return cls._written(
            lambda fit, writer: cls(problem, fit, words, writer, is_whole), fit, coarse, decimals
        )

    @classmethod
    def _written(
        cls,
        make: Callable[[ExactProjection, Writer], Self],
        fit: ExactProjection,
        coarse: ExactProjection | None,
        decimals: bool,
    ) -> Self | None:
        """For a stand-in, `coarse` is the same fit from fewer digits."""
        if max(entry.denominator.bit_length() for entry in fit.coefficients) > _LONGEST_BITS:
            return None
        if not coarse:
            return make(fit, Writer(decimals))
        return make(fit, Writer(True, make(coarse, _Collector(True))._blocks()))

    @abstractmethod
    def passages(self) -> list[Passage]: ...

    @property
    def is_elided(self) -> bool:
        return max(self._n, self._k + 1) > MOST_SHOWN

    def _blocks(self) -> dict[Slot, ExactMatrix]:
        pieces = [piece for passage in self.passages() for formula in passage.formulas for piece in formula]
        return {piece.block.slot: piece.block.entries for piece in pieces if isinstance(piece, Written)}

    def _shown(self, count: int) -> list[int]:
        return list(range(count)) if self._is_whole else shown(count)

    def _block(
        self,
        slot: Slot,
        rows: Sequence[Sequence[Fraction]],
        role: Role = "ink",
        is_typed: bool = False,
        form: Form = "matrix",
    ) -> Block:
        return Block(slot, self._cut(rows), (len(rows), len(rows[0])), role, is_typed, form)

    def _cut(self, rows: Sequence[Sequence[Fraction]]) -> ExactMatrix:
        return tuple(tuple(rows[i][j] for j in self._shown(len(rows[0]))) for i in self._shown(len(rows)))

    def _vector(
        self, slot: Slot, vector: Sequence[Fraction], role: Role = "ink", is_typed: bool = False
    ) -> Block:
        return self._block(slot, [[entry] for entry in vector], role, is_typed)

    def _scalar(self, slot: Slot, value: Fraction, role: Role = "ink", is_typed: bool = False) -> Block:
        return self._block(slot, [[value]], role, is_typed, "scalar")

    def _passage(
        self,
        name: str,
        variant: str,
        *formulas: Formula,
        depends_on_rank: bool = False,
        switch: Extra | None = None,
    ) -> Passage:
        sentence = self._words(f"derivation.{name}{variant}", rank=self._fit.rank)
        return Passage(self._words(f"derivation.{name}_title"), sentence, formulas, depends_on_rank, switch)

    def _projector(self) -> Block:
        rows = self._shown(self._n)
        entries = product(tuple(self._fit.A[i] for i in rows), pseudo_inverse_columns(self._fit, rows))
        return Block(Slot("projector"), entries, (self._n, self._n))

    def _dimensions(self, space: str, null_space: str, total: int) -> Formula:
        rank = self._fit.rank
        dim = r"\operatorname{dim}"
        return [f"{dim} {space} + {dim} {null_space} = {rank} + {total - rank} = {total}"]

    def _complement(self) -> Passage:
        value = self._write.value
        basis = complement(self._fit.A)
        rest = rest_projector(self._projector().entries)
        formulas: list[Formula] = [
            [
                "I - <P>",
                *value(Block(Slot("rest_projector"), rest, (self._n, self._n))),
                APART,
                "(I - <P>)<b> = <e>",
                *value(self._e),
            ],
            self._dimensions("C(<A>)", "N(<A><T>)", self._n),
        ]
        if basis:
            N = self._block(Slot("complement"), transpose(whole_if_short(basis)), "error")
            formulas.insert(0, ["<A><T>N = 0", APART, "N", *value(N)])
        passage = self._passage(
            "complement", "" if basis else "_none", *formulas, depends_on_rank=True, switch="complement"
        )
        return replace(passage, rows=self._n)
