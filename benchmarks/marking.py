"""Exercises marked against SymPy: the right answer always right, a changed one never, each mistake named."""

import random
from collections import Counter
from collections.abc import Iterator
from typing import Any

import sympy

from spanfit.core.practice.exercises import KINDS, LEVELS, exercise
from spanfit.core.practice.marking import mark
from spanfit.core.state.attempt import Attempt, given_rows
from spanfit.core.state.exercise_work import Exercise, ExerciseWork

from .report import Row, row

SEEDS = 1000
Answers = dict[str, Any]
"""A SymPy matrix for each step."""


def _projection(
    kind: str, A: Any, b: Any, chance: random.Random
) -> tuple[Answers, list[tuple[str, str, Any]]]:
    gram, right = A.T * A, A.T * b
    general, free = gram.gauss_jordan_solve(right)
    x = general.subs({name: chance.randint(-3, 3) for name in free})
    separately = sympy.Matrix([right[j] / gram[j, j] for j in range(A.cols) if gram[j, j]])
    mistakes = [("backwards", "e", A * x - b), ("rows", "AtA", (A * A.T)[: A.cols, : A.cols])]
    if kind == "line":
        mistakes += [("length", "x", right / A.norm()), ("length", "p", A * right / A.norm())]
    elif separately.rows == A.cols:
        mistakes += [("one_at_a_time", "x", separately), ("one_at_a_time", "p", A * separately)]
    if kind in ("fit", "railway"):
        rest = A[:, 1:]
        mistakes.append(("no_ones", "x", sympy.Matrix([0, *(rest.T * rest).solve(rest.T * b)])))
    if kind == "fit":
        mistakes.append(("swapped", "x", x[::-1, :]))
    return {"AtA": gram, "Atb": right, "x": x, "p": A * x, "e": b - A * x}, mistakes


def _ridge(A: Any, b: Any, strength: int) -> tuple[Answers, list[tuple[str, str, Any]]]:
    gram, right = A.T * A, A.T * b
    penalised, everywhere = gram + strength * sympy.eye(A.cols), gram + strength * sympy.ones(A.cols)
    x = penalised.solve(right)
    mistakes = [
        ("no_strength", "x", gram.solve(right)),
        ("no_strength", "p", A * gram.solve(right)),
        ("strength_everywhere", "x", everywhere.solve(right)),
        ("early_strength", "AtA", penalised),
        ("backwards", "e", A * x - b),
    ]
    return {"AtA": gram, "Atb": right, "x": x, "p": A * x, "e": b - A * x}, mistakes


def _shortest(A: Any, b: Any, chance: random.Random) -> tuple[Answers, list[tuple[str, str, Any]]]:
    N, x = sympy.Matrix.hstack(*A.nullspace()) * chance.choice([1, -1, 2]), A.pinv() * b
    part = N * sympy.Matrix([chance.choice([1, -1, 2]) for _ in range(N.cols)])
    mistakes = [("zero", "N", 0 * N)]
    if N.cols == 1:
        mistakes.append(("row", "N", A[0, :].T))
    x0 = A.gauss_jordan_solve(b)[0]
    x0 = x0.subs(dict.fromkeys(x0.free_symbols, 0))
    mistakes += [
        ("any_solution", "xplus", x0),
        ("null_part", "xplus", x0 - x),
        ("added", "xplus", 2 * x0 - x),
    ]
    return {"N": N, "x0": x + part, "xplus": x}, mistakes


def _gram_schmidt(A: Any) -> tuple[Answers, list[tuple[str, str, Any]]]:
    a = [A[:, j] for j in range(A.cols)]
    v = sympy.GramSchmidt(a)
    answers = {f"v{j + 1}": v[j] for j in range(1, A.cols)} | {
        f"q{j + 1}": each / each.norm() for j, each in enumerate(v)
    }
    mistakes = [
        ("length", "v2", a[1] - a[0].dot(a[1]) / a[0].norm() * a[0]),
        ("squared_length", "q1", a[0] / a[0].dot(a[0])),
    ]
    if A.cols > 2:
        mistakes.append(("one_at_a_time", "v3", a[2] - a[2].project(a[0]) - a[2].project(a[1])))
    return answers, mistakes


def _typed(answers: Answers) -> dict[str, list[str]]:
    return {name: [str(entry) for entry in matrix] for name, matrix in answers.items()}


def outcomes(kind: str, seed: int) -> Iterator[str]:
    """The name of each mistake that was recognised. Anything wrongly marked raises AssertionError."""
    chosen, chance = Exercise(kind, LEVELS[seed % len(LEVELS)], seed), random.Random(seed)
    task, where = Attempt(chosen, ExerciseWork("practice", given_rows(chosen))).task, (kind, seed)
    table = sympy.Matrix(exercise(kind, chosen.level, seed))
    A, b = table[:, :-1], table[:, -1]
    A = sympy.ones(A.rows, 1).row_join(A) if kind in ("fit", "railway") else A
    match kind:
        case "gram-schmidt":
            answers, mistakes = _gram_schmidt(A)
        case "ridge":
            answers, mistakes = _ridge(A, b, chosen.level)
        case "shortest":
            answers, mistakes = _shortest(A, b, chance)
        case _:
            answers, mistakes = _projection(kind, A, b, chance)
    assert max(map(abs, table)) <= 9, where
    assert "e" not in answers or (any(answers["e"]) and max(entry.q for entry in answers["p"]) <= 8), where
    assert (A.rank() < A.cols) == (kind in ("dependent", "shortest")), where
    rounded = {name: [f"{float(entry):.4f}" for entry in matrix] for name, matrix in answers.items()}
    for typed in (_typed(answers), rounded):
        assert [verdict.kind for verdict in mark(task, typed).values()] == ["right"] * len(task.steps), where

    def is_also_right(name: str, matrix: Any) -> bool:
        if name == "N":
            return bool((A * matrix).is_zero_matrix and matrix.rank() == matrix.cols)
        if name == "x0":
            return bool(A * matrix == b)
        if name.startswith("v"):
            return bool(matrix.dot(answers[name]) > 0 and matrix.row_join(answers[name]).rank() == 1)
        return bool(A * matrix == answers["p"] if name == "x" else matrix == answers[name])

    for name, matrix in answers.items():
        changed = matrix.as_mutable()
        changed[chance.randrange(len(changed))] += chance.choice([1, -1, sympy.Rational(1, 100)])
        verdict = mark(task, _typed(answers | {name: changed}))[name]
        assert verdict.kind == "wrong" or is_also_right(name, changed), (*where, name)
    for mistake, name, matrix in mistakes:
        if not is_also_right(name, matrix):
            # A table of zeros does not show that rows were multiplied.
            is_shown = mistake != "rows" or any(matrix)
            named = mark(task, _typed({name: matrix}))[name].mistakes
            assert (mistake in named) == is_shown, (*where, mistake, name)
            yield from [mistake] * is_shown


def measure() -> list[Row]:
    rows = []
    for kind in KINDS:
        named = Counter(mistake for seed in range(SEEDS) for mistake in outcomes(kind, seed))
        what = f"{kind}: seeds marked as SymPy says, with {named.total():,} mistakes named"
        rows.append(row(what, "count", SEEDS, None, f"{SEEDS:,}", True))
    return rows
