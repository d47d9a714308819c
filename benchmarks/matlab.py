"""The MATLAB copy of the working, run in GNU Octave (`octave-cli`), with its x̂ and p held to core's."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from spanfit.core.algebra.projection import Projection
from spanfit.core.course.pages import PAGES
from spanfit.core.course.topics import TABLE_PAGES
from spanfit.core.derivation.code import as_matlab, qr_in_matlab
from spanfit.core.derivation.penalised_code import penalised_matlab
from spanfit.core.model.penalised_fit import PenalisedFit, penalised_fit
from spanfit.core.model.penalty import Penalty, PenaltyKind
from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import Options
from spanfit.core.text.notation import Notation
from spanfit.core.text.words import Words

from .report import Row, row

SEEDS = 100
TOLERANCE = 1e-7
"""Relative to the largest entry."""
TERMS = (
    "1, sin t, cos(2t), tan(t/9)",
    "1, asin(t/9), acos(t/9), atan t",
    "exp(-t), log t, sqrt t, 1/t",
    "2, -t^2, 2^(-t), e^t/pi",
    "1, max(t, 3), min(t, 2), abs(t - 4)",
    "t > 3, t <= 2, t = 5, sin t",
    "1, floor(t/2), t != 3",
    "sinh(t/4), cosh(t/4), tanh t, log10(t)",
    "log2(t), ceil(t/3)",
    "1, t, 2t + 1",
    "1, sin²t, cos²t",
)
KINDS: tuple[PenaltyKind, ...] = ("ridge", "lasso")
WORDINGS = {
    ("x_hat", "p"): Words(),
    ("theta", "y_hat"): Words("zh", Notation("regression", True)),
    ("beta_hat", "y_hat"): Words("en", Notation("statistics", True)),
}
"""By what each calls x̂ and p."""


@dataclass(frozen=True)
class Copy:
    page: str
    fit: Projection | PenalisedFit
    code: str
    results: str


def _works() -> Iterator[TableWork]:
    for page in ("fit", "line", "plane", "qr"):
        yield from map(PAGES[page].example, PAGES[page].examples)
    weighted = [tuple(map(str, cells)) for cells in zip(range(1, 8), "3141592", "1402131", strict=True)]
    for rows in (tuple(weighted), tuple(cells[:2] for cells in weighted)):
        for terms in TERMS:
            for target in ("", "log(y)"):
                yield TableWork("fit", rows, options=Options(terms=terms, target_formula=target))
    years = (("2019", "3.1"), ("2020", "2.7"), ("2021", "4.4"), ("2023", "5.05"), ("2024", "4"))
    hours = tuple((str(1700000000 + 3600 * i), y) for i, (_, y) in enumerate(years))
    for points in (years, hours):
        for count in (1, 2, 4, 5):
            for degree in (1, 2, 3, 4):
                yield TableWork("fit", points[:count], options=Options(degree=degree))
    for seed in range(SEEDS):
        chance = np.random.default_rng(seed)
        height, width, rank = chance.integers([1, 1, 0], [6, 5, 5])
        A = chance.integers(-2, 3, (height, rank)) @ chance.integers(-2, 3, (rank, width))
        table = np.column_stack([A, chance.integers(-4, 5, height)])
        rows = tuple(tuple(map(str, cells)) for cells in table)
        yield from (TableWork("line" if width == 1 else "plane", rows), TableWork("qr", rows))


def _copies() -> Iterator[Copy]:
    for work in _works():
        problem = TABLE_PAGES[work.page].rules.problem(work)
        write = qr_in_matlab if work.page == "qr" else as_matlab
        for (x, p), words in WORDINGS.items():
            # A copy that is withheld leaves no answer, and so counts against us.
            yield Copy(
                work.page,
                problem.solve().projection,
                write(problem, words) or "",
                x if work.page == "qr" else f"[{x}; {p}]",
            )


def _penalised_copies() -> Iterator[Copy]:
    page = PAGES["ridge"]
    rows = tuple(tuple(map(str, cells)) for cells in zip(range(1, 8), "3141592", "1402131", strict=True))
    weighted = [TableWork("ridge", rows, options=Options(terms=terms)) for terms in TERMS]
    for work in (*map(page.example, page.examples), *weighted):
        problem = TABLE_PAGES["ridge"].rules.problem(work)
        strengths = map(Fraction, ("1e-5", "1/3", "1000"))
        for strength, ((x, p), words) in zip(strengths, WORDINGS.items(), strict=True):
            for kind, on_constant in product(KINDS, (False, True)):
                penalty = Penalty(kind, strength, on_constant)
                code = penalised_matlab(problem, penalty, words) or ""
                yield Copy("ridge", penalised_fit(problem, penalty), code, f"[{x}; {p}]")


def _answers(copies: list[Copy], octave: str) -> list[list[float] | None]:
    """What each copy leaves as its results, from an empty workspace. None where it fails or warns."""
    with TemporaryDirectory() as folder:
        lines = []
        for i, copy in enumerate(copies):
            Path(folder, f"copy{i}.m").write_text(copy.code, encoding="utf-8")
            lines.append(
                f"clear -v; lastwarn(''); try; evalc('copy{i}'); assert(isempty(lastwarn()));"
                f" disp(['[' sprintf('%.17g,', {copy.results})(1:end-1) ']']); catch; disp('null'); end"
            )
        Path(folder, "every.m").write_text("\n".join(lines), encoding="utf-8")
        done = subprocess.run(
            [octave, "--norc", "--no-history", "every.m"], cwd=folder, capture_output=True, check=True
        )
    return [json.loads(line.replace(b"Inf", b"Infinity")) for line in done.stdout.splitlines()]


def _agrees(copy: Copy, answer: list[float] | None) -> bool:
    fit = copy.fit
    k = len(fit.coefficients)
    true = np.concatenate([fit.coefficients, [] if copy.page == "qr" else fit.p])
    if answer is None or len(answer) != len(true):
        return False
    parts = zip(np.split(np.array(answer), [k]), np.split(true, [k]), strict=True)
    return all(abs(u - v).max() <= TOLERANCE * (abs(v).max() or 1) for u, v in parts if len(v))


def measure() -> list[Row]:
    octave = shutil.which("octave-cli")
    if octave is None:
        return [
            row("MATLAB copies: not run, as octave-cli is not on the PATH", "count", 0, None, "all", False)
        ]
    copies = [*_copies(), *_penalised_copies()]
    agreed: dict[str, list[bool]] = {}
    for copy, answer in zip(copies, _answers(copies, octave), strict=True):
        agreed.setdefault(copy.page, []).append(_agrees(copy, answer))
    return [
        row(
            f"{page}: MATLAB copies that Octave solves as core does",
            "count",
            sum(each),
            None,
            str(len(each)),
            all(each),
        )
        for page, each in agreed.items()
    ]
