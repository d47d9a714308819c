"""Ridge and the lasso as code that needs no library beyond NumPy or MATLAB itself.

Each way is first tried here in floats, and the first that gives the fit on the page is written.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Literal

import numpy as np

from ...algebra.projection import Matrix, Vector, scaled_condition, stretch
from ...model.penalised_fit import penalised_fit
from ...model.penalty import Penalty
from ...model.problem import Problem
from ...text.words import Words
from .fit import RESULTS, fit_code
from .float_routes import WORST_CONDITION, agrees, as_copied
from .opening import VECTOR, add_stretching, script_for
from .script import CodeLanguage, Script, Snippet, number_text

_Way = Literal["normal", "stacked", "lasso"]

_NORMAL_CONDITION = 1e7
"""Of AᵀA + λD. Past this, solving it as it stands loses digits that the stacked system keeps."""

_STRENGTH = Snippet("lam = {strength}", "lambda = {strength};")
_NORMAL_EQUATION = Snippet(
    "{x} = np.linalg.solve({left}.T @ {left} + lam * np.diag(penalised), {left}.T @ {right})",
    r"{x} = ({left}' * {left} + lambda * diag(penalised)) \ ({left}' * {right})",
)
_STACKED = Snippet(
    """
    tall = np.vstack([{left}, np.diag(np.sqrt(lam * penalised))])
    target = np.concatenate([{right}, np.zeros({k})])
    lengths = np.linalg.norm(tall, axis=0)
    {x} = np.linalg.lstsq(tall / lengths, target, rcond=None)[0] / lengths
    """,
    r"""
    tall = [{left}; diag(sqrt(lambda * penalised))];
    target = [{right}; zeros({k}, 1)];
    lengths = sqrt(sum(tall .^ 2, 1));
    {x} = ((tall ./ lengths) \ target) ./ lengths'
    """,
)
_LASSO_START = Snippet(
    """
    limits = lam / 2 * penalised
    {x} = np.zeros({k})
    """,
    """
    limits = lambda / 2 * penalised;
    {x} = zeros({k}, 1);
    """,
)
_LASSO_BY_SIGNS = Snippet(
    """
    signs = np.array([{signs}])
    used = (signs != 0) | (penalised == 0)
    Q, R = np.linalg.qr({left}[:, used])
    lean = np.linalg.solve(R.T, (limits * signs)[used])
    {x}[used] = np.linalg.solve(R, Q.T @ {right} - lean)
    """,
    r"""
    signs = [{signs}]';
    used = signs ~= 0 | penalised == 0;
    [Q, R] = qr({left}(:, used), 0);
    {x}(used) = R \ (Q' * {right} - R' \ (limits(used) .* signs(used)));
    """,
)
_LASSO_DESCENT = Snippet(
    """
    squares = np.sum({left}**2, axis=0)
    for sweep in range(500):
        for j in np.flatnonzero(squares):
            pull = {left}[:, j] @ ({right} - {left} @ {x}) + squares[j] * {x}[j]
            {x}[j] = (pull - np.clip(pull, -limits[j], limits[j])) / squares[j]
    """,
    """
    squares = sum({left} .^ 2, 1);
    for sweep = 1:500
        for j = find(squares)
            pull = {left}(:, j)' * ({right} - {left} * {x}) + squares(j) * {x}(j);
            {x}(j) = (pull - min(max(pull, -limits(j)), limits(j))) / squares(j);
        end
    end
    {x}
    """,
)


def penalised_code(problem: Problem, penalty: Penalty, words: Words, language: CodeLanguage) -> str | None:
    if not any(penalty.strengths(problem)):
        return fit_code(problem, words, language)
    if (way := _way_for(problem, penalty)) is None:
        return None
    script = script_for(problem, words, language)
    script.add(_STRENGTH, strength=number_text(penalty.strength))
    script.add(VECTOR, name="penalised", entries=_listed(penalty.penalised(problem)))
    left, right = add_stretching(script, problem, script.names.A)
    match way:
        case "normal":
            script.add(_NORMAL_EQUATION, left=left, right=right)
        case "stacked":
            script.add_comment("penalty.code_stacked")
            script.add(_STACKED, left=left, right=right, k=len(problem.terms))
        case "lasso":
            _add_lasso(script, problem, penalty, left, right)
    script.add(RESULTS)
    return script.text()


def _add_lasso(script: Script, problem: Problem, penalty: Penalty, left: str, right: str) -> None:
    script.add(_LASSO_START, k=len(problem.terms))
    if _used(problem, penalty):
        script.add_comment("penalty.code_signs")
        script.add(_LASSO_BY_SIGNS, left=left, right=right, signs=_listed(_signs(problem, penalty)))
    script.add_comment("penalty.code_descent")
    script.add(_LASSO_DESCENT, left=left, right=right)


def _listed(numbers: Iterable[float]) -> str:
    return ", ".join(str(int(number)) for number in numbers)


def _signs(problem: Problem, penalty: Penalty) -> Vector:
    signs: Vector = np.sign(penalised_fit(problem, penalty).coefficients) * penalty.penalised(problem)
    return signs


def _used(problem: Problem, penalty: Penalty) -> list[int]:
    signs = _signs(problem, penalty)
    return [j for j, is_paid in enumerate(penalty.penalised(problem)) if signs[j] or not is_paid]


def _way_for(problem: Problem, penalty: Penalty) -> _Way | None:
    fit = penalised_fit(problem, penalty)
    shown = replace(problem.solve().projection, coefficients=fit.coefficients, p=fit.p, e=fit.e)
    A, b = as_copied(problem)
    left, right = stretch(A, shown.weights), stretch(b, shown.weights)
    strengths = np.array(penalty.strengths(problem), float)
    ways: dict[_Way, Callable[[], Vector | None]]
    if penalty.kind == "ridge":
        ways = {
            "normal": lambda: _by_normal_equation(left, right, strengths),
            "stacked": lambda: _by_stacking(left, right, strengths),
        }
    else:
        pulls = strengths / 2 * _signs(problem, penalty)
        ways = {"lasso": lambda: _by_signs(left, right, pulls, _used(problem, penalty))}
    with np.errstate(all="ignore"):
        if not np.isfinite(left.T @ left).all():
            return None
        for way, solve in ways.items():
            x = solve()
            if x is not None and agrees(shown, x, A @ x):
                return way
    return None


def _by_normal_equation(A: Matrix, b: Vector, strengths: Vector) -> Vector | None:
    gram = A.T @ A + np.diag(strengths)
    if np.linalg.cond(gram) > _NORMAL_CONDITION:
        return None
    return np.asarray(np.linalg.solve(gram, A.T @ b), float)


def _by_stacking(A: Matrix, b: Vector, strengths: Vector) -> Vector | None:
    tall = np.vstack([A, np.diag(np.sqrt(strengths))])
    lengths = np.linalg.norm(tall, axis=0)
    if not lengths.all() or scaled_condition(tall) > WORST_CONDITION:
        return None
    target = np.concatenate([b, np.zeros(len(strengths))])
    return np.asarray(np.linalg.lstsq(tall / lengths, target, rcond=None)[0] / lengths, float)


def _by_signs(A: Matrix, b: Vector, pulls: Vector, used: list[int]) -> Vector | None:
    x = np.zeros(len(pulls))
    if not used:
        return x
    if len(used) > len(A) or scaled_condition(A[:, used]) > WORST_CONDITION:
        return None
    Q, R = np.linalg.qr(A[:, used])
    x[used] = np.linalg.solve(R, Q.T @ b - np.linalg.solve(R.T, pulls[used]))
    return x
