"""How a copy in NumPy or MATLAB must go about a problem to get the fit that the page shows.

Each route is tried here in floats, as the copy will take it, and the plainest one that agrees is chosen.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

import numpy as np

from ...algebra.exact import ExactMatrix, ExactProjection, dot, identity, less, product, transpose, weighted
from ...algebra.orthogonal import gram_schmidt
from ...algebra.projection import Matrix, Projection, Vector, length, stretch
from ...model.problem import IRRATIONAL_NOISE, Problem
from ...model.terms import plain_values, polynomial_terms
from ...text.numerals import rounded

AGREEMENT = 1e-8
"""Far finer than any digit on the page, which leaves room for another program's rounding."""
_ENTRY_AGREEMENT = 1e-13
WORST_CONDITION = 1e9
"""Past this, agreement is luck that another program may not share."""
_UNEQUAL_LENGTHS = 1000


@dataclass(frozen=True)
class Direct:
    cut_off: float | None
    """For singular values, where the solver's own is too fine."""


@dataclass(frozen=True)
class Scaled:
    """On columns of length 1. A solver takes one that is far shorter than the rest for a dependent one."""


@dataclass(frozen=True)
class Centring:
    centre: float
    scale: float

    def formula(self, name: str) -> str:
        sign = "+" if self.centre < 0 else "-"
        return f"({name} {sign} {_shortest(abs(self.centre))}) / {_shortest(self.scale)}"


@dataclass(frozen=True, eq=False)
class InBasis:
    """On better columns B = AT, whose coefficients c give x̂ = Tc."""

    B: Matrix
    T: Matrix
    centring: Centring | None = None
    """If given, B holds the powers of the centred first column."""


Route = Direct | Scaled | InBasis


@lru_cache(maxsize=4)
def route_for(problem: Problem) -> Route | None:
    A, b = as_copied(problem)
    with np.errstate(all="ignore"):
        return next((route for route in _routes(problem) if _serves(route, problem, A, b)), None)


def formulas_serve(problem: Problem) -> bool:
    """In floats, floor(100t) at t = 0.29 falls on the other side of its step, and sin(πt) is not 0."""
    fit = problem.solve().projection
    true = np.column_stack([fit.A, fit.b])
    return bool((abs(_by_formulas(problem) - true) <= _ENTRY_AGREEMENT * abs(true).max(axis=0)).all())


def _by_formulas(problem: Problem) -> Matrix:
    """[A b]."""
    columns = [problem.floats(j) for j in range(len(problem.columns))]
    values = (plain_values(term, columns) for term in (*problem.terms, problem.target))
    return np.column_stack([np.broadcast_to(each, len(problem.rows)) for each in values])


def as_copied(problem: Problem) -> tuple[Matrix, Vector]:
    """A and b, as the opening lines of a copy make them."""
    if formulas_serve(problem):
        table = _by_formulas(problem)
        return table[:, :-1], table[:, -1]
    fit = problem.solve().projection
    return fit.A, fit.b


def _routes(problem: Problem) -> Iterator[Route]:
    fit = problem.solve().projection
    sizes = abs(fit.A).max(axis=0)
    if not fit.is_unique:
        yield Direct(IRRATIONAL_NOISE if problem.noise else None)
    elif sizes.max() > _UNEQUAL_LENGTHS * sizes.min():
        yield Scaled()
    else:
        yield Direct(None)
    is_polynomial = problem.terms == polynomial_terms([0], len(problem.terms) - 1)
    if is_polynomial and fit.is_unique and len(problem.terms) > 1 and formulas_serve(problem):
        yield _centred(problem)
    exact = problem.stand_in.fit if problem.stand_in else problem.exact_fit
    if exact and exact.rank:
        yield _orthonormal(exact)


def _serves(route: Route, problem: Problem, A: Matrix, b: Vector) -> bool:
    fit = problem.solve().projection
    columns = route.B if isinstance(route, InBasis) else A
    left, right = stretch(columns, fit.weights), stretch(b, fit.weights)
    lengths = np.linalg.norm(left, axis=0) if isinstance(route, Scaled) else np.ones(len(left.T))
    if not (np.isfinite(left / lengths).all() and np.isfinite(lengths).all()):
        return False
    cut_off = route.cut_off if isinstance(route, Direct) else None
    found, _, rank, sizes = np.linalg.lstsq(left / lengths, right, rcond=cut_off)
    if rank != fit.rank or (rank and sizes[0] > WORST_CONDITION * sizes[rank - 1]):
        return False
    solved: Vector = np.asarray(found / lengths, float)
    x = route.T @ solved if isinstance(route, InBasis) else solved
    return agrees(fit, x, columns @ solved)


def agrees(fit: Projection, x: Vector, p: Vector) -> bool:
    """Each coefficient is held to its own size. One that is 0 must add nothing to p."""
    size = length(fit.b)
    lengths = np.array([length(column) or 1 for column in fit.A.T])
    scales = np.where(fit.coefficients, abs(fit.coefficients), size / lengths)
    is_x_right = (abs(x - fit.coefficients) <= AGREEMENT * scales).all()
    return bool(is_x_right and (abs(p - fit.p) <= AGREEMENT * np.maximum(abs(fit.p), size)).all())


def _centred(problem: Problem) -> InBasis:
    t = problem.floats(0)
    count = len(problem.terms)
    centre = float(np.sort(t)[len(t) // 2])
    scale = float(f"{abs(t - centre).max():.2g}")
    shift = Fraction(centre)
    step = Fraction(scale)
    # Column j holds ((t − centre)/scale)ʲ in powers of t.
    T = [
        [math.comb(j, i) * (-shift) ** (j - i) / step**j if i <= j else 0 for j in range(count)]
        for i in range(count)
    ]
    B = np.vander((t - centre) / scale, count, increasing=True)
    return InBasis(B, _floats(T), Centring(centre, scale))


def _orthonormal(fit: ExactProjection) -> InBasis:
    """Gram–Schmidt on the fitted rows, with T's columns in the row space, so that Tc is the shortest x."""
    units = identity(len(fit.coefficients))
    # What is left of the unit vectors beside the null space is a basis of the row space.
    rests = gram_schmidt(transpose((*fit.null_space, *units))).rests[len(fit.null_space) :]
    gram = product(tuple(weighted(column, fit.weights) for column in transpose(fit.A)), fit.A)
    recipes: list[tuple[Fraction, ...]] = []
    images: list[tuple[Fraction, ...]] = []
    for recipe in filter(any, rests):
        for earlier, image in zip(recipes, images, strict=True):
            recipe = less(recipe, earlier, dot(recipe, image) / dot(earlier, image))
        recipes.append(recipe)
        images.append(tuple(dot(row, recipe) for row in gram))
    lengths = [Fraction(rounded(dot(*pair), 20).sqrt()) for pair in zip(recipes, images, strict=True)]
    T = transpose([[entry / size for entry in recipe] for recipe, size in zip(recipes, lengths, strict=True)])
    return InBasis(_floats(product(fit.A, T)), _floats(T))


def _floats(rows: ExactMatrix | list[list[Fraction | int]]) -> Matrix:
    """An entry that is too large for a float is infinite, and its route then fails."""
    return np.array([[float(rounded(Fraction(entry), 20)) for entry in row] for row in rows])


def _shortest(value: float) -> str:
    return repr(value).removesuffix(".0")
