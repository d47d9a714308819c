"""The steps of an exercise: what each should be after those before, and what the usual mistakes give."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from ..algebra.exact import (
    ExactMatrix,
    ExactProjection,
    ExactVector,
    dot,
    less,
    product,
    project_exact,
    transpose,
)
from ..algebra.orthogonal import gram_schmidt, share_of
from .answers import Target

Known = Mapping[str, ExactVector]
"""The student's own values for earlier steps. A step that is missing has its true value."""
Slips = Iterator[tuple[str, ExactVector]]


class ExerciseStep(NamedTuple):
    """One thing that an exercise asks for, such as AᵀA."""

    name: str
    height: int
    size: Fraction
    """Of the numbers that it is worked from."""
    width: int = 1
    uses: tuple[str, ...] = ()
    has_many_answers: bool = False
    """Whether what follows from a slip elsewhere depends on which right answer was given here."""


class Task(ABC):
    steps: list[ExerciseStep]
    fit: ExactProjection
    """What the steps arrive at."""

    @abstractmethod
    def target(self, name: str, known: Known) -> Target | None:
        """None where the student's earlier steps lead to no answer."""

    def adapted(self, name: str, target: Target, entered: ExactVector) -> Target:
        """Where other answers are as good as the target, the one that these entries aim at."""
        return target

    @abstractmethod
    def mistakes(self, name: str, known: Known) -> Slips:
        """Each mistake's name, and the numbers that it gives."""


def in_rows(entries: ExactVector, width: int) -> ExactMatrix:
    """A step's matrix, whose entries are listed row by row."""
    return tuple(entries[i : i + width] for i in range(0, len(entries), width))


def _length(vector: ExactVector) -> Fraction:
    return Fraction(math.sqrt(dot(vector, vector)))


def _size(*vectors: ExactVector) -> Fraction:
    return max(map(abs, chain(*vectors))) or Fraction(1)


class Projecting(Task):
    def __init__(self, fit: ExactProjection, has_ones: bool) -> None:
        self.fit = fit
        self._columns = transpose(fit.A)
        self._has_ones = has_ones
        n, k = len(fit.b), len(self._columns)
        self._k = k
        self._gram = tuple(chain(*product(self._columns, fit.A)))
        self._right = tuple(dot(column, fit.b) for column in self._columns)
        a = _size(*fit.A)
        b = _size(fit.b)
        self.steps = [
            ExerciseStep("AtA", k, a * a, k),
            ExerciseStep("Atb", k, a * b),
            ExerciseStep("x", k, b / a, uses=("AtA", "Atb")),
            ExerciseStep("p", n, b, uses=("x",)),
            ExerciseStep("e", n, b, uses=("p", "x")),
        ]

    def target(self, name: str, known: Known) -> Target | None:
        if name == "x":
            gram = known.get("AtA", self._gram)
            right = known.get("Atb", self._right)
            solved = project_exact(in_rows(gram, self._k), right)
            return None if solved.sse else Target(solved.coefficients, solved.null_space)
        values = {
            "AtA": self._gram,
            "Atb": self._right,
            "p": self.fitted(known.get("x", self.fit.coefficients)),
        }
        return Target(values[name] if name in values else less(self.fit.b, known.get("p", values["p"])))

    def fitted(self, x: ExactVector) -> ExactVector:
        return tuple(dot(row, x) for row in self.fit.A)

    def mistakes(self, name: str, known: Known) -> Slips:
        A = self.fit.A
        k = self._k
        if name == "AtA":
            if len(A) >= k and any(chain(*A[:k])):
                yield "rows", tuple(chain(*product(A[:k], transpose(A[:k]))))
                yield "rows", tuple(chain(*product(A, self._columns)))[: k * k]
            if k == 1:
                yield "length", (_length(self._columns[0]),)
            if self._has_ones:
                # The ones make the first row and the first column.
                gram = enumerate(self._gram)
                yield "no_ones", tuple(Fraction() if i < k or i % k == 0 else entry for i, entry in gram)
        if name == "Atb" and self._has_ones:
            yield "no_ones", (Fraction(), *self._right[1:])
        if name in ("AtA", "Atb") and self._has_ones and k == 2:
            yield "swapped", (self._gram if name == "AtA" else self._right)[::-1]
        if name == "e":
            # From the true values, and then from the student's.
            for earlier in ({}, known):
                x = earlier.get("x", self.fit.coefficients)
                yield "backwards", less(earlier.get("p", self.fitted(x)), self.fit.b)
        if name in ("x", "p"):
            for right in (self._right, known.get("Atb", self._right)):
                for mistake, x in self._wrong_coefficients(right):
                    yield mistake, x if name == "x" else self.fitted(x)

    def _wrong_coefficients(self, right: ExactVector) -> Slips:
        columns = self._columns
        b = self.fit.b
        if self._k > 1:
            yield (
                "one_at_a_time",
                tuple(
                    entry / (dot(column, column) or 1) for entry, column in zip(right, columns, strict=True)
                ),
            )
        elif any(columns[0]):
            yield "length", (right[0] / _length(columns[0]),)
        if self._has_ones and self._k > 1:
            yield "no_ones", (Fraction(), *project_exact(transpose(columns[1:]), b).coefficients)
        if self._has_ones and self._k == 2:
            yield "swapped", self.fit.coefficients[::-1]


class Orthogonalising(Task):
    """Steps v2, v3, … are what is left of each column, and q1, q2, … those scaled to length 1."""

    def __init__(self, fit: ExactProjection) -> None:
        self.fit = fit
        self._columns = transpose(fit.A)
        basis = gram_schmidt(fit.A)
        n = len(fit.b)
        later = [f"v{j + 1}" for j in range(1, len(self._columns))]
        self._rests = {f"v{j + 1}": rest for j, rest in enumerate(basis.rests)}
        self.steps = [
            ExerciseStep(name, n, _size(*fit.A), uses=tuple(later[:i])) for i, name in enumerate(later)
        ]
        for j in basis.kept:
            uses = (f"v{j + 1}",) if j > 0 else ()  # v₁ is given, and so is not asked for.
            self.steps.append(ExerciseStep(f"q{j + 1}", n, Fraction(1), uses=uses))

    def target(self, name: str, known: Known) -> Target | None:
        j = int(name[1:]) - 1
        rests = list({**self._rests, **{key: known[key] for key in known if key in self._rests}}.values())
        if name.startswith("v"):
            return Target(self._without(j, rests[:j]))
        return Target(tuple(entry / _length(rests[j]) for entry in rests[j])) if _length(rests[j]) else None

    def adapted(self, name: str, target: Target, entered: ExactVector) -> Target:
        """A rest may be scaled to whole numbers, since only its direction is used."""
        times = share_of(target.values, entered)
        is_whole = times > 0 and all(value.denominator == 1 for value in entered)
        if not (name.startswith("v") and is_whole):
            return target
        return Target(tuple(times * entry for entry in target.values))

    def _without(self, j: int, directions: Sequence[ExactVector]) -> ExactVector:
        rest = column = self._columns[j]
        for direction in directions:
            rest = less(rest, direction, share_of(direction, column))
        return rest

    def mistakes(self, name: str, known: Known) -> Slips:
        j = int(name[1:]) - 1
        rests = list(self._rests.values())
        column = rest = self._columns[j]
        if name.startswith("q"):
            yield "squared_length", tuple(entry / dot(rests[j], rests[j]) for entry in rests[j])
            yield "not_the_rest", tuple(entry / _length(column) for entry in column)
            return
        for earlier in filter(any, rests[:j]):
            rest = less(rest, earlier, dot(earlier, column) / _length(earlier))
        yield "length", rest
        yield "shadow", less(column, rests[j])
        yield "one_at_a_time", self._without(j, self._columns[:j])
