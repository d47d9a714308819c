"""The MATLAB copy of the working, run in GNU Octave (`octave-cli`), with its results held to core's."""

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

from spanfit.core.algebra.projection import Vector
from spanfit.core.course.pages import PAGES
from spanfit.core.course.topics import TABLE_PAGES
from spanfit.core.derivation.code.fit import fit_code
from spanfit.core.derivation.code.penalised import penalised_code
from spanfit.core.derivation.code.qr import qr_code
from spanfit.core.derivation.code.script import code_names
from spanfit.core.derivation.code.svd import shortest_name, svd_code
from spanfit.core.model.penalised_fit import penalised_fit
from spanfit.core.model.penalty import Penalty, PenaltyKind
from spanfit.core.model.problem import Problem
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
WORDINGS = (Words(), Words("zh", Notation("regression", True)), Words("en", Notation("statistics", True)))


@dataclass(frozen=True)
class Copy:
    page: str
    code: str | None
    """One that is withheld leaves no answer, and so counts against us."""
    expected: dict[str, Vector]
    """What each of some MATLAB expressions should be once it has run."""


def _works() -> Iterator[TableWork]:
    for page in ("fit", "line", "plane", "qr", "svd"):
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
        for page in ("line" if width == 1 else "plane", "qr", "svd"):
            yield TableWork(page, rows)


def _copies() -> Iterator[Copy]:
    for work in _works():
        problem = TABLE_PAGES[work.page].rules.problem(work)
        for words in WORDINGS:
            yield _copy(work.page, problem, words)


def _copy(page: str, problem: Problem, words: Words) -> Copy:
    fit = problem.solve().projection
    A, _, x, p = code_names(words)
    if page == "qr":
        return Copy(page, qr_code(problem, words, "MATLAB"), {x: fit.coefficients})
    if page == "svd":
        expected = {
            shortest_name(x): fit.coefficients,
            "sum(terms, 2)": fit.coefficients,
            p: fit.p,
            f"{A}_plus'(:)": fit.pseudo_inverse().ravel(),
            "(U * S * V')'(:)": fit.A.ravel(),
        }
        return Copy(page, svd_code(problem, words, "MATLAB"), expected)
    return Copy(page, fit_code(problem, words, "MATLAB"), {x: fit.coefficients, p: fit.p})


def _penalised_copies() -> Iterator[Copy]:
    page = PAGES["ridge"]
    rows = tuple(tuple(map(str, cells)) for cells in zip(range(1, 8), "3141592", "1402131", strict=True))
    weighted = [TableWork("ridge", rows, options=Options(terms=terms)) for terms in TERMS]
    for work in (*map(page.example, page.examples), *weighted):
        problem = TABLE_PAGES["ridge"].rules.problem(work)
        strengths = map(Fraction, ("1e-5", "1/3", "1000"))
        for strength, words in zip(strengths, WORDINGS, strict=True):
            _, _, x, p = code_names(words)
            for kind, on_constant in product(KINDS, (False, True)):
                penalty = Penalty(kind, strength, on_constant)
                fit = penalised_fit(problem, penalty)
                code = penalised_code(problem, penalty, words, "MATLAB")
                yield Copy("ridge", code, {x: fit.coefficients, p: fit.p})


def _answers(copies: list[Copy], octave: str) -> list[list[float] | None]:
    """Each copy's expressions in one list, from an empty workspace. None where it fails or warns."""
    with TemporaryDirectory() as folder:
        lines = []
        for i, copy in enumerate(copies):
            Path(folder, f"copy{i}.m").write_text(copy.code or "", encoding="utf-8")
            # Not by `lastwarn`, in which Octave 10 also keeps the warnings that are switched off.
            lines.append(
                f"clear -v; try; assert(isempty(strfind(evalc('copy{i}'), 'warning: ')));"
                f" disp(['[' sprintf('%.17g,', [{'; '.join(copy.expected)}])(1:end-1) ']']);"
                " catch; disp('null'); end"
            )
        Path(folder, "every.m").write_text("\n".join(lines), encoding="utf-8")
        done = subprocess.run(
            [octave, "--norc", "--no-history", "every.m"], cwd=folder, capture_output=True, check=True
        )
    return [json.loads(line.replace(b"Inf", b"Infinity")) for line in done.stdout.splitlines()]


def _agrees(copy: Copy, answer: list[float] | None) -> bool:
    ends = np.cumsum([len(true) for true in copy.expected.values()])
    if answer is None or len(answer) != ends[-1]:
        return False
    pairs = zip(np.split(np.array(answer), ends[:-1]), copy.expected.values(), strict=True)
    return all(abs(found - true).max() <= TOLERANCE * (abs(true).max() or 1) for found, true in pairs)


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
