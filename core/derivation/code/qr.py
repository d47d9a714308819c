"""A = QR as code, with the signs that Gram–Schmidt gives."""

import numpy as np

from ...algebra.projection import dependent_columns, scaled_condition
from ...model.problem import Problem
from ...text.words import Words
from .float_routes import AGREEMENT, agrees, as_copied
from .opening import script_for
from .script import CodeLanguage, Snippet

_FACTORS = Snippet("Q, R = np.linalg.qr({A})", "[Q, R] = qr({A}, 0);")
_FACTORS_OF_KEPT = Snippet("Q, R = np.linalg.qr({A}[:, {from_0}])", "[Q, R] = qr({A}(:, {from_1}), 0);")
_SIGNS = Snippet(
    """
    Q = Q * np.sign(np.diag(R))
    R = Q.T @ {A}
    """,
    """
    Q = Q .* sign(diag(R))'
    R = Q' * {A}
    """,
)
_UNIQUE = Snippet("{x} = np.linalg.solve(R, Q.T @ {b})", r"{x} = R \ (Q' * {b})")
_SHORTEST = Snippet("{x} = np.linalg.pinv(R) @ Q.T @ {b}", "{x} = pinv(R) * (Q' * {b})")
# Written apart, since Octave's diag and pinv give an empty matrix the wrong shape.
_NONE_KEPT = Snippet(
    """
    Q = {A}[:, []]
    R = Q.T @ {A}
    {x} = np.zeros({k})
    """,
    """
    Q = {A}(:, [])
    R = Q' * {A}
    {x} = zeros({k}, 1)
    """,
)
_PRINTING = Snippet(r"print(Q, R, {x}, sep='\n')", "")


def qr_code(problem: Problem, words: Words, language: CodeLanguage) -> str | None:
    k = len(problem.terms)
    dependent = dependent_columns(problem.solve().projection)
    kept = [j for j in range(k) if j not in dependent]
    if kept and not _floats_serve(problem, kept):
        return None
    script = script_for(problem, words, language)
    if not kept:
        script.add_comment("qr.code_kept")
        script.add(_NONE_KEPT, k=k)
    else:
        if dependent:
            script.add_comment("qr.code_kept")
            script.add(_FACTORS_OF_KEPT, from_0=kept, from_1=[j + 1 for j in kept])
        else:
            script.add(_FACTORS)
        script.add_comment("qr.code_signs")
        script.add(_SIGNS)
        script.add(_SHORTEST if dependent else _UNIQUE)
    script.add(_PRINTING)
    return script.text()


def _floats_serve(problem: Problem, kept: list[int]) -> bool:
    fit = problem.solve().projection
    A, b = as_copied(problem)
    if scaled_condition(A[:, kept]) > 1 / AGREEMENT:
        return False
    Q, _ = np.linalg.qr(A[:, kept])
    R = Q.T @ A
    x = np.linalg.solve(R, Q.T @ b) if fit.is_unique else np.linalg.pinv(R) @ Q.T @ b
    return agrees(fit, x, A @ x)
