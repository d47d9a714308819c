"""The SVD as code."""

import numpy as np

from ...model.problem import Problem
from ...text.words import Words
from .float_routes import WORST_CONDITION, agrees, as_copied
from .opening import script_for
from .script import CodeLanguage, Snippet

_FACTORS = Snippet("U, sigma, Vt = np.linalg.svd({A})", "[U, S, V] = svd({A});")
_RANK = Snippet(
    """
    r = {rank}
    null_space, left_null_space = Vt[r:].T, U[:, r:]
    U, sigma, V = U[:, :r], sigma[:r], Vt[:r].T
    """,
    """
    r = {rank};
    null_space = V(:, r+1:end);
    left_null_space = U(:, r+1:end);
    """,
)
_SIGNS = Snippet(
    """
    signs = np.sign([v[abs(v) > 1e-9][0] for v in V.T])
    U, V = U * signs, V * signs
    """,
    """
    for i = 1:r
        s = sign(V(find(abs(V(:, i)) > 1e-9, 1), i));
        U(:, i) = s * U(:, i);
        V(:, i) = s * V(:, i);
    end
    U = U(:, 1:r)
    S = S(1:r, 1:r)
    V = V(:, 1:r)
    """,
)
_PSEUDO_INVERSE = Snippet("{A}_plus = (V / sigma) @ U.T", r"{A}_plus = V * (S \ U');")
_SHORTEST = Snippet(
    r"""
    terms = V * (U.T @ {b} / sigma)
    {x_plus} = terms.sum(axis=1)
    {p} = {A} @ {x_plus}
    print(U, sigma, V, {x_plus}, sep='\n')
    """,
    r"""
    terms = V .* (S \ (U' * {b}))';
    {x_plus} = {A}_plus * {b}
    {p} = {A} * {x_plus};
    """,
)


def svd_code(problem: Problem, words: Words, language: CodeLanguage) -> str | None:
    if not _floats_serve(problem):
        return None
    script = script_for(problem, words, language)
    script.add(_FACTORS)
    script.add_comment("svd_working.code_rank")
    script.add(_RANK, rank=problem.solve().projection.rank)
    script.add_comment("svd_working.code_signs")
    script.add(_SIGNS)
    script.add(_PSEUDO_INVERSE)
    script.add_comment("svd_working.code_terms")
    script.add(_SHORTEST, x_plus=shortest_name(script.names.x))
    return script.text()


def shortest_name(x: str) -> str:
    """What a copy calls x⁺, from what it calls x̂."""
    return f"{x.removesuffix('_hat')}_plus"


def _floats_serve(problem: Problem) -> bool:
    """In floats each σ errs by about 10⁻¹⁶ of the largest."""
    fit = problem.solve().projection
    if not (rank := fit.rank):
        return True
    A, b = as_copied(problem)
    U, sigma, Vt = np.linalg.svd(A)
    if sigma[0] / WORST_CONDITION >= sigma[rank - 1]:
        return False
    x = Vt[:rank].T @ (U[:, :rank].T @ b / sigma[:rank])
    return agrees(fit, x, A @ x)
