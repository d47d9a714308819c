"""The steps to the shortest solution: a basis of N(A), one solution, and that one less its part in N(A)."""

from fractions import Fraction
from itertools import chain

from ..algebra.exact import ExactMatrix, ExactProjection, ExactVector, project_exact, transpose
from ..algebra.orthogonal import in_whole_numbers
from ..text.errors import InputError
from .answers import Target
from .tasks import ExerciseStep, Known, Slips, Task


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
        self.particular = self._with_free_unknowns_at_0()
        k, size = len(fit.coefficients), Fraction(1)
        self.steps = [
            ExerciseStep("N", k, size, len(fit.null_space)),
            ExerciseStep("x0", k, size, has_many_answers=True),
            ExerciseStep("xplus", k, size, uses=("N", "x0")),
        ]

    def _with_free_unknowns_at_0(self) -> ExactVector:
        x = self.fit.coefficients
        for direction in self.fit.null_space:
            free = max(j for j, entry in enumerate(direction) if entry)
            x = tuple(entry - x[free] * along for entry, along in zip(x, direction, strict=True))
        return x

    def reduced_rows(self) -> ExactMatrix:
        """[A | b] after elimination, without its rows of zeros."""
        k = len(self.particular)
        free = {max(j for j, entry in enumerate(each) if entry): each for each in self.fit.null_space}
        return tuple(
            (*(-free[j][i] if j in free else Fraction(i == j) for j in range(k)), self.particular[i])
            for i in range(k)
            if i not in free
        )

    def as_columns(self, entries: ExactVector) -> ExactMatrix:
        width = len(self.fit.null_space)
        return tuple(entries[i : i + width] for i in range(0, len(entries), width))

    def _split(self, known: Known) -> ExactProjection:
        """The solution in hand, as its part in N(A) and the rest."""
        basis = self.as_columns(known["N"]) if "N" in known else self.basis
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
        inside = transpose(
            [project_exact(self.basis, each).p for each in transpose(self.as_columns(entered))]
        )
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
