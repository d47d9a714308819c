"""`project` against numpy.linalg.lstsq on 1,000,000×10, and what a penalty adds."""

import time
import timeit
from collections.abc import Callable
from statistics import median

import numpy as np

from spanfit.core import project
from spanfit.core.algebra.penalised_floats import penalised_floats
from spanfit.core.algebra.projection import Matrix, Vector

from .report import RUNS, Row, row


def measure() -> list[Row]:
    chance = np.random.default_rng(0)
    # Rows come in equal pairs with opposite whole residuals, so Aᵀe = 0 and the true answer is known exactly.
    A = np.repeat(chance.integers(0, 2000, (500_000, 10)), 2, axis=0).astype(float)
    A[:, 0] = 1
    truth = np.arange(1.0, 11)
    b = A @ truth + np.outer(chance.integers(0, 100, 500_000), [1, -1]).ravel()
    solvers: list[Callable[[], Vector]] = [
        lambda: project(A, b).coefficients,
        lambda: np.linalg.lstsq(A, b)[0],
    ]
    runs = [[1000 * timeit.timeit(solve, number=1) for solve in solvers] for _ in range(RUNS)]
    ours, theirs = (median(times) for times in zip(*runs, strict=True))
    kept, their_kept = (float(-np.log10(np.abs(solve() / truth - 1).max())) for solve in solvers)
    return [
        row("project on 1,000,000×10", "ms", ours, theirs, "≤ 0.6×", ours <= 0.6 * theirs),
        row(
            "its correct digits, worst coefficient",
            "digits",
            kept,
            their_kept,
            "no fewer",
            kept >= their_kept,
        ),
        *_penalised_rows(A, b),
    ]


def _penalised_rows(A: Matrix, b: Vector) -> list[Row]:
    """In processor time, which other work on the machine disturbs less."""
    penalised = np.arange(len(A.T)) > 0
    fits: list[Callable[[], object]] = [
        lambda: project(A, b),
        lambda: penalised_floats(project(A, b), "ridge", 1e11, penalised),
        lambda: penalised_floats(project(A, b), "lasso", 2e12, penalised),
    ]
    runs = [
        [1000 * timeit.timeit(fit, timer=time.process_time, number=1) for fit in fits] for _ in range(RUNS)
    ]
    plain, ridge, lasso = (median(times) for times in zip(*runs, strict=True))
    return [
        row(
            f"{kind} on the same, beside the plain fit, in processor time",
            "ms",
            ours,
            plain,
            "≤ 1.2×",
            ours <= 1.2 * plain,
        )
        for kind, ours in (("ridge", ridge), ("lasso", lasso))
    ]
