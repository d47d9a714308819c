"""The steps to the shortest solution: a basis of N(A), one solution, and that one less its part in N(A)."""

from fractions import Fraction
from itertools import chain

from ..algebra.exact import (
    ExactMatrix,
    ExactProjection,
    ExactVector,
    echelon_rows,
    particular_solution,
    pivot_columns,
    project_exact,
    transpose,
)
from ..algebra.orthogonal import in_whole_numbers
from ..text.errors import InputError
from .answers import Target
from .tasks import ExerciseStep, Known, Slips, Task, in_rows


def has_many_solutions(fit: ExactProjection) -> bool:
    """Whether Ax = b has them exactly, with an A that is not 0."""
    return not fit.is_unique and not fit.sse and fit.rank > 0


class Shortening(Task):
    def __init__(self, fit: ExactProjection) -> None:
        if not has_many_solutions(fit):
            raise InputError("practice.one_solution_at_most")
        self.fit = fit
        self.basis = transpose(list(map(in_whole_numbers, fit.null_space)))
        """Of N(A), as columns."""
        self.particular = particular_solution(fit)
        k, size = len(fit.coefficients), Fraction(1)
        self.steps = [
            ExerciseStep("N", k, size, len(fit.null_space)),
            ExerciseStep("x0", k, size, has_many_answers=True),
            ExerciseStep("xplus", k, size, uses=("N", "x0")),
        ]

    def reduced_rows(self) -> ExactMatrix:
        """[A | b] after elimination, without its rows of zeros."""
        rows = zip(echelon_rows(self.fit), pivot_columns(self.fit), strict=True)
        return tuple((*row, self.particular[pivot]) for row, pivot in rows)

    def _split(self, known: Known) -> ExactProjection:
        """The solution in hand, as its part in N(A) and the rest."""
        basis = in_rows(known["N"], len(self.fit.null_space)) if "N" in known else self.basis
        return project_exact(basis, known.get("x0", self.particular))

    def target(self, name: str, known: Known) -> Target | None:
        if name == "N":
            return Target(tuple(chain(*self.basis)))
        if name == "x0":
            return Target(self.particular, self.fit.null_space)
        return Target(self._split(known).e)

    def adapted(self, name: str, target: Target, entered: ExactVector) -> Target:
        """Any basis will do."""
        if name != "N":
            return target
        columns = transpose(in_rows(entered, len(self.fit.null_space)))
        inside = transpose([project_exact(self.basis, column).p for column in columns])
        is_basis = project_exact(inside, self.particular).is_unique
        return Target(tuple(chain(*inside))) if is_basis else target

    def mistakes(self, name: str, known: Known) -> Slips:
        if name == "N":
            yield "zero", (Fraction(),) * (len(self.basis) * len(self.basis[0]))
            if len(self.fit.null_space) == 1:
                yield from (("row", row) for row in self.fit.A)
        if name == "xplus":
            split = self._split(known)
            yield "any_solution", split.b
            yield "null_part", split.p
            yield "added", tuple(entry + part for entry, part in zip(split.b, split.p, strict=True))
