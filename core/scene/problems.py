"""A problem as the stage takes it: terms for its preview, and Python's answer."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import chain

from ..algebra.exact import ExactProjection
from ..algebra.penalised_exact import ExactPenalised
from ..model.inverse import inverse_of
from ..model.penalised_fit import penalised_fit
from ..model.penalty import Penalty
from ..model.problem import Problem
from ..model.spelling import spelt
from ..model.terms import columns_in
from .language.parts import Cells
from .language.problems import Answer, SceneProblem
from .language.scene import Scene


def model_of(problem: Problem) -> SceneProblem:
    return {
        "terms": problem.terms,
        "target": problem.target,
        "column": max(columns_in(problem.target)),
        "inverse": inverse_of(problem),
        "weights": problem.weights,
        "constant": problem.constant,
        "noise": problem.noise,
        "names": [*problem.term_names, spelt(problem.target, problem.names)],
    }


def described(problem: Problem, texts: Mapping[str, Cells] | None = None) -> SceneProblem:
    """The terms for the stage's preview, with the exact answer to show while nothing moves.

    `texts` are further blocks of the equations, written exactly.
    """
    description = model_of(problem)
    if not len(problem.rows):
        return description
    fit = problem.solve().projection
    x, p, e, null_space = (part.tolist() for part in (fit.coefficients, fit.p, fit.e, fit.null_space))
    description["answer"] = Answer(
        x=x,
        p=p,
        e=e,
        rank=fit.rank,
        nullSpace=null_space,
        fractions={**_short_fractions(problem.exact_fit, problem.exact_fit), **(texts or {})},
    )
    return description


def penalised_answer(problem: Problem, penalty: Penalty) -> Answer:
    """x̂, p and e are the penalised fit's. The rank and the null space are still those of A."""
    plain = problem.solve().projection
    fit = penalised_fit(problem, penalty)
    return Answer(
        x=fit.coefficients.tolist(),
        p=fit.p.tolist(),
        e=fit.e.tolist(),
        rank=plain.rank,
        nullSpace=plain.null_space.tolist(),
        fractions=_short_fractions(problem.exact_fit, fit.exact),
    )


def without_weights(scene: Scene) -> Scene:
    """The same scene, in which no point can be given a weight or held out."""
    return scene | {"problems": {name: each | {"weights": None} for name, each in scene["problems"].items()}}


def _is_short(entry: Fraction) -> bool:
    # Python refuses to write out a number of thousands of digits.
    return max(abs(entry.numerator), entry.denominator) < 10**5 and len(str(abs(entry))) <= 5


def _short_fractions(
    plain: ExactProjection | None, fit: ExactProjection | ExactPenalised | None
) -> dict[str, list[list[str]]]:
    """Those blocks of the equations that are best read as fractions, which rounding would spoil."""
    if not plain or not fit or len(plain.b) > 12:
        return {}
    vectors = {"b": plain.b, "x": fit.coefficients, "p": fit.p, "e": fit.e}
    blocks = {"A": plain.A} | {name: tuple((entry,) for entry in vector) for name, vector in vectors.items()}
    needy = {name for name, rows in blocks.items() if any(1000 % entry.denominator for entry in chain(*rows))}
    long = {name for name in needy if not all(map(_is_short, chain(*blocks[name])))}
    # A rounded p beside an e in fractions would not be seen to add up to b.
    if long & {"p", "e"}:
        long |= {"p", "e"}
    return {
        name: [[str(entry).replace("-", "−") for entry in row] for row in rows]
        for name, rows in blocks.items()
        if name in needy - long
    }
