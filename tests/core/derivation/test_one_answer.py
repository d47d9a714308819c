"""The scene, the derivation and the executed NumPy copy against one reference, worked to 400 digits."""

import random
from fractions import Fraction
from functools import cache

import mpmath
import numpy as np
import pytest

from spanfit.core import project
from spanfit.core.derivation.blocks import Ratio, Written
from spanfit.core.derivation.code.fit import fit_code
from spanfit.core.derivation.code.qr import qr_code
from spanfit.core.derivation.steps import Derivation
from spanfit.core.model import problem as problems
from spanfit.core.model.regression import regress
from spanfit.core.model.selection import Selection
from spanfit.core.scene.problems import described
from spanfit.core.state.edits import Edit
from spanfit.core.state.table_work import TableWork
from spanfit.core.state.work import Options
from spanfit.core.tables import read_table
from spanfit.core.text.errors import InputError
from spanfit.core.text.words import Words
from tests.cases import ask, problem_of

mp = mpmath.mp.clone()
mp.dps = 400
ZERO = mp.mpf(10) ** -130
"""The reference's own rounding stays far below this, and no true result comes near it."""
HEIGHTS = ["3.1", "2.7", "4.4", "5.05", "4", "6", "1", "2.7"]
TIMES = {
    "small": [str(i + 1) for i in range(8)],
    "uneven": ["0.5", "1", "2", "2", "3.7", "6", "7.25", "9"],
    "years": [str(2019 + i) for i in range(8)],
    "hours": [str(1700000000 + 3600 * i) for i in range(8)],
    "days": [str(1700000000 + 86400 * i) for i in range(8)],
}
TERMS = {
    "1": lambda t: 1,
    "t": lambda t: t,
    **{f"t^{power}": lambda t, power=power: t**power for power in range(2, 6)},
    "1/t": lambda t: 1 / t,
    "log(t)": mp.log,
    "sqrt(t)": mp.sqrt,
    "sin(t)": mp.sin,
    "sin(t)^2": lambda t: mp.sin(t) ** 2,
    "cos(t)^2": lambda t: mp.cos(t) ** 2,
    "sin(2*pi*t/4)": lambda t: mp.sin(2 * mp.pi * t / 4),
    "sin(2*pi*t/86400)": lambda t: mp.sin(2 * mp.pi * t / 86400),
    "cos(2*pi*t/86400)": lambda t: mp.cos(2 * mp.pi * t / 86400),
}
TARGETS = {"y": lambda y: y, "log(y)": mp.log, "sqrt(y)": mp.sqrt}
POWERS = ["1", "t", "t^2", "t^3", "t^4", "t^5"]
MODELS = [
    *(POWERS[:count] for count in range(2, 7)),
    ["t", "t^2", "t^3"],
    ["1", "1/t", "t^2"],
    ["1", "log(t)"],
    ["sqrt(t)", "1"],
    ["1", "t", "t^2", "t^3", "sin(t)"],
    ["sin(t)^2", "cos(t)^2", "1", "t"],
    ["1", "t", "sin(2*pi*t/4)"],
]
DAILY = [["1", "sin(2*pi*t/86400)"], ["1", "t", "sin(2*pi*t/86400)", "cos(2*pi*t/86400)"]]


def work_of(rows, terms, target):
    options = Options(terms=", ".join(terms), target_formula="" if target == "y" else target)
    return TableWork("fit", tuple(map(tuple, rows)), options=options)


def random_case(seed):
    chance = random.Random(seed)
    name, count = chance.choice(list(TIMES)), chance.randint(1, 7)
    columns = [TIMES[name][:count], chance.choices(HEIGHTS, k=count)]
    if chance.random() < 0.4:
        columns.append(["1", *chance.choices(["0", "0", "1", "2", "0.5"], k=count - 1)])
    terms = chance.choice(MODELS + DAILY * 3 if name in ("hours", "days") else MODELS)
    return tuple(zip(*columns, strict=True)), tuple(terms), chance.choice(list(TARGETS))


@cache
def reference(rows, terms, target):
    """By the SVD, with nothing of ours."""
    cells = [[mp.mpf(cell) for cell in row] for row in rows]
    A = mp.matrix([[TERMS[term](row[0]) for term in terms] for row in cells])
    b = mp.matrix([TARGETS[target](row[1]) for row in cells])
    root = mp.diag([mp.sqrt(row[2]) if len(row) > 2 else 1 for row in cells])
    U, sizes, V = mp.svd_r(root * A)
    inverted = [1 / size if size > ZERO else 0 for size in sizes]
    pseudo = V.T[:, : len(sizes)] * mp.diag(inverted) * U.T * root
    x, P = pseudo * b, A * pseudo
    found = {
        **{"A": A, "b": b, "x": x, "p": A * x, "e": b - A * x, "pseudo": pseudo, "projector": P},
        "gram": A.T * root * root * A,
        "Atb": A.T * root * root * b,
        "Ate": mp.zeros(len(terms), 1),
        "leverage": mp.matrix([P[i, i] for i in range(len(rows))]),
        "e_squared": mp.matrix([mp.norm(root * (b - A * x)) ** 2]),
    }
    as_floats = {
        name: np.array([[float(mp.chop(entry, ZERO)) for entry in row] for row in value.tolist()])
        for name, value in found.items()
    }
    return as_floats, sum(map(bool, inverted))


def printed(problem):
    """Every block of the derivation, read from its digits."""
    passages = Derivation.of(problem, Words(), decimals=True).passages()
    pieces = [piece for passage in passages for formula in passage.formulas for piece in formula]
    pieces += [part for piece in pieces if isinstance(piece, Ratio) for part in (piece.top, piece.bottom)]

    def read(cell):
        return float(Fraction(f"{'-' * (cell.value < 0)}{cell.digits}e{cell.power}"))

    return [
        (piece.block.slot.name, np.array([list(map(read, row)) for row in piece.cells]))
        for piece in pieces
        if isinstance(piece, Written)
    ]


def check(rows, terms, target):
    true, rank = reference(rows, terms, target)
    problem = problem_of(work_of(rows, terms, target))
    answer = described(problem)["answer"]
    assert answer["rank"] == rank
    for name in "xpe":
        assert answer[name] == pytest.approx(true[name][:, 0], rel=1e-9, abs=0), name
    assert problem.leverage == pytest.approx(true["leverage"][:, 0], rel=1e-9, abs=1e-15)
    blocks = printed(problem)
    assert {slot for slot, _ in blocks} >= set(true)
    for slot, entries in blocks:
        if slot in true:
            assert entries == pytest.approx(true[slot], rel=6e-4, abs=0), slot
    scope, code = {"print": lambda *_: None}, fit_code(problem, Words(), "NumPy")
    if code is None:
        # Only where merely rounding b to floats would change a coefficient.
        assert (1e-16 * abs(true["pseudo"]) @ abs(true["b"]) > 1e-10 * abs(true["x"])).any()
        return
    exec(code, scope)
    size = np.linalg.norm(true["b"])
    assert scope["p"] == pytest.approx(true["p"][:, 0], rel=1e-7, abs=1e-7 * size)
    for found, wanted, column in zip(scope["x_hat"], true["x"][:, 0], true["A"].T, strict=True):
        assert abs(found - wanted) <= 1e-7 * (abs(wanted) or size / (np.linalg.norm(column) or 1))


@pytest.mark.parametrize("seed", range(80))
def test_everything_said_of_a_fit_agrees_with_the_reference(seed):
    check(*random_case(seed))


def points(name, count):
    return tuple(zip(TIMES[name][:count], HEIGHTS, strict=False))


HELD_OUT = (("1", "1", "1"), ("2", "2", "1"), ("6", "5", "0"))


@pytest.mark.parametrize(
    ("rows", "terms", "target"),
    [
        (points("years", 6), POWERS[:4], "log(y)"),
        (points("years", 5), POWERS[:5], "log(y)"),
        (points("years", 4), POWERS[:5], "y"),
        (points("hours", 5), POWERS[:4], "y"),
        (points("days", 6), DAILY[0], "y"),
        (HELD_OUT, POWERS[:3], "log(y)"),
    ],
)
def test_cases_that_rounding_spoils(rows, terms, target):
    check(rows, tuple(terms), target)


def test_a_table_too_large_for_fractions_gets_the_same_answers(monkeypatch):
    monkeypatch.setattr(problems, "_MAX_STAND_IN_ENTRIES", 0)

    def fitted(rows, terms, **choices):
        table = read_table("\n".join(map(",".join, [("t", "y", "w")[: len(rows[0])], *rows])))
        return regress(table, Selection((), 1, terms=", ".join(terms), **choices)).solution.projection

    assert fitted(HELD_OUT, POWERS[:3], target_formula="log(y)", weights=2).p[2] == pytest.approx(8.417, 1e-4)
    daily = fitted(points("days", 8), DAILY[0])
    assert (daily.rank, max(abs(daily.coefficients)) < 10) == (1, True)
    with pytest.raises(InputError, match="Subtract a starting value"):
        fitted([(f"{17 * 10**14 + i}", str(i % 3)) for i in range(9)], ["1", "sin(t/7)"])


def test_fractions_of_thousands_of_digits_are_shown_as_floats():
    chance = random.Random(1)
    decimals = [(f"{i}.123456789012", str(i * i % 7)) for i in range(1, 13)]
    long = [[f"{chance.randrange(10**30)}/{chance.randrange(10**30)}" for _ in range(7)] for _ in range(12)]
    for work in (work_of(decimals, ["1", "1/t^30"], "y"), TableWork("plane", tuple(map(tuple, long)))):
        floats = problem_of(work).solve().projection
        answer = ask(work, opened=["derivation", "copies"])["scene"]["problems"]["main"]["answer"]
        assert answer["x"] == pytest.approx(np.linalg.lstsq(floats.A, floats.b)[0], rel=1e-9)


def test_a_qr_copy_that_floats_would_spoil_is_withheld():
    rows = [[str(year**power) for power in range(6)] + [y] for year, y in enumerate(HEIGHTS, 2019)]
    work = TableWork("qr", tuple(map(tuple, rows)))
    assert qr_code(problem_of(work), Words(), "NumPy") is None
    assert "There is no NumPy copy" in str(ask(work, opened=["copies"])["scene"])


def test_dependent_waves_are_still_dependent_as_vectors():
    waves = work_of(points("small", 5), ["1", "sin(t)^2", "cos(t)^2"], "y")
    assert ask(waves, Edit("as_vectors"))["scene"]["problems"]["main"]["answer"]["rank"] == 2


def test_project_takes_b_as_a_column():
    assert project([[1, 0], [1, 1], [1, 2]], [[6], [0], [0]]).p == pytest.approx([5, 2, -1])
