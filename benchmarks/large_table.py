"""Read and fit 1,000,000 rows of 10 predictors, against pandas.read_csv and numpy.linalg.lstsq.

Each run has a fresh process, so that its peak memory is its own.
Imports are not timed.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from .report import RUNS, Row, row

ROWS = 1_000_000
PREDICTORS = 10
MOST_TIMES_BASELINE = 4
MOST_MEGABYTES = 1500
MODELS = {"plain": "", "typed": ", with ten typed terms"}
TERMS = "1, x1, x1^2, sin(x2), cos(x3), exp(x4/4), x5*x6, abs(x7), x8 > 0, x9*x10"


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "large.csv"
        _run("write", path)
        pairs = [
            (_repeat(job, path), _repeat(f"{job} baseline", path)) for job in MODELS for _ in range(RUNS)
        ]
    return [
        each for i, what in enumerate(MODELS.values()) for each in _compared(what, pairs[i * RUNS :][:RUNS])
    ]


def _compared(what: str, pairs: list[tuple[list[float], list[float]]]) -> list[Row]:
    ours, baseline = zip(*pairs, strict=True)
    gap = max(abs(u - v) for u, v in zip(ours[0][2:], baseline[0][2:], strict=True))
    if gap > 1e-9:
        raise RuntimeError(f"the two fits differ by {gap}")
    seconds, their_seconds = (median(run[0] for run in runs) for runs in (ours, baseline))
    memory, their_memory = (median(run[1] for run in runs) for runs in (ours, baseline))
    table = f"{ROWS:,}×{PREDICTORS}"
    is_quick = seconds <= MOST_TIMES_BASELINE * their_seconds
    return [
        row(
            f"read and fit a CSV of {table}{what}",
            "s",
            seconds,
            their_seconds,
            f"≤ {MOST_TIMES_BASELINE}×",
            is_quick,
        ),
        row(
            "its peak memory", "MB", memory, their_memory, f"under {MOST_MEGABYTES}", memory < MOST_MEGABYTES
        ),
    ]


def _repeat(job: str, path: Path) -> list[float]:
    """A virtual machine is slow to hand out untouched memory, so each side follows a run of its own."""
    _run(job, path)
    return _run(job, path)


def _run(job: str, path: Path) -> list[float]:
    """Seconds, megabytes and then the coefficients."""
    command = [sys.executable, "-m", "benchmarks.large_table", job, str(path)]
    return list(json.loads(subprocess.check_output(command, cwd=Path(__file__).resolve().parents[1])))


def _write() -> Callable[[Path], list[float]]:
    import numpy as np

    def write(path: Path) -> list[float]:
        random = np.random.default_rng(0)
        x = random.normal(size=(ROWS, PREDICTORS))
        y = 3 + x @ np.arange(PREDICTORS) + random.normal(size=ROWS)
        header = ",".join([*(f"x{j + 1}" for j in range(PREDICTORS)), "y"])
        np.savetxt(path, np.column_stack([x, y]), fmt="%.6f", delimiter=",", header=header, comments="")
        return []

    return write


def _ours(terms: str) -> Callable[[Path], list[float]]:
    from spanfit.core.model.regression import regress
    from spanfit.core.model.selection import Selection
    from spanfit.core.tables import read_table

    chosen = Selection(tuple(range(PREDICTORS)), PREDICTORS, terms=terms)
    return lambda path: list(regress(read_table(path.read_bytes()), chosen).solution.projection.coefficients)


def _baseline(is_typed: bool) -> Callable[[Path], list[float]]:
    import numpy as np
    import pandas as pd

    def fit(path: Path) -> list[float]:
        table = pd.read_csv(path).to_numpy()
        x = table.T
        columns = [table[:, :-1]]
        if is_typed:
            columns = [x[0], x[0] ** 2, np.sin(x[1]), np.cos(x[2]), np.exp(x[3] / 4), x[4] * x[5], abs(x[6])]
            columns += [x[7] > 0, x[8] * x[9]]
        return list(np.linalg.lstsq(np.column_stack([np.ones(len(table)), *columns]), x[-1])[0])

    return fit


def _report(job: str, path: Path) -> None:
    is_typed = job.startswith("typed")
    work = (
        _write() if job == "write" else _baseline(is_typed) if "baseline" in job else _ours(TERMS * is_typed)
    )
    start = time.perf_counter()
    coefficients = work(path)
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps([seconds, peak / 1e6, *coefficients]))


if __name__ == "__main__":
    _report(sys.argv[1], Path(sys.argv[2]))
