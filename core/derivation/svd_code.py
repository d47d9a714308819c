"""The SVD as code. A copy is None where floats cannot give the numbers that the page shows."""

import numpy as np

from ..model.problem import Problem
from ..text.words import Words
from .code import code_names, matlab_problem, numpy_problem
from .float_routes import WORST_CONDITION, agrees, as_copied


def svd_in_numpy(problem: Problem, words: Words) -> str | None:
    if not _floats_serve(problem):
        return None
    A, b, x, p = _names(words)
    lines = [
        f"U, sigma, Vt = np.linalg.svd({A})",
        f"# {words('svd_working.code_rank')}",
        f"r = {problem.solve().projection.rank}",
        "null_space, left_null_space = Vt[r:].T, U[:, r:]",
        "U, sigma, V = U[:, :r], sigma[:r], Vt[:r].T",
        f"# {words('svd_working.code_signs')}",
        "signs = np.sign([v[abs(v) > 1e-9][0] for v in V.T])",
        "U, V = U * signs, V * signs",
        f"{A}_plus = (V / sigma) @ U.T",
        f"# {words('svd_working.code_terms')}",
        f"terms = V * (U.T @ {b} / sigma)",
        f"{x} = terms.sum(axis=1)",
        f"{p} = {A} @ {x}",
        f"print(U, sigma, V, {x}, sep='\\n')",
    ]
    return "\n".join([*numpy_problem(problem, words), "", *lines, ""])


def svd_in_matlab(problem: Problem, words: Words) -> str | None:
    if not _floats_serve(problem):
        return None
    A, b, x, p = _names(words)
    lines = [
        f"[U, S, V] = svd({A});",
        f"% {words('svd_working.code_rank')}",
        f"r = {problem.solve().projection.rank};",
        "null_space = V(:, r+1:end);",
        "left_null_space = U(:, r+1:end);",
        f"% {words('svd_working.code_signs')}",
        "for i = 1:r",
        "    s = sign(V(find(abs(V(:, i)) > 1e-9, 1), i));",
        "    U(:, i) = s * U(:, i);",
        "    V(:, i) = s * V(:, i);",
        "end",
        "U = U(:, 1:r)",
        "S = S(1:r, 1:r)",
        "V = V(:, 1:r)",
        f"{A}_plus = V * (S \\ U');",
        f"% {words('svd_working.code_terms')}",
        f"terms = V .* (S \\ (U' * {b}))';",
        f"{x} = {A}_plus * {b}",
        f"{p} = {A} * {x};",
    ]
    return "\n".join([*matlab_problem(problem, words), "", *lines, ""])


def _names(words: Words) -> tuple[str, str, str, str]:
    A, b, x, p = code_names(words)
    return A, b, f"{x.removesuffix('_hat')}_plus", p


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
