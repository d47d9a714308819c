"""Ridge and the lasso as code that needs no library beyond NumPy or MATLAB itself.

Each way is first tried here in floats. A copy is None where none gives the fit that the page shows.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Literal

import numpy as np

from ..algebra.projection import Matrix, Vector, scaled_condition, stretch
from ..model.penalised_fit import penalised_fit
from ..model.penalty import Penalty
from ..model.problem import Problem
from ..text.words import Words
from .code import as_matlab, as_numpy, code_names, matlab_problem, number_text, numpy_problem
from .float_routes import WORST_CONDITION, agrees, as_copied

_Way = Literal["normal", "stacked", "lasso"]

_SWEEPS = 500
_NORMAL_CONDITION = 1e7
"""Of AᵀA + λD. Past this, solving it as it stands loses digits that the stacked system keeps."""


def penalised_numpy(problem: Problem, penalty: Penalty, words: Words) -> str | None:
    if not any(penalty.strengths(problem)):
        return as_numpy(problem, words)
    if (way := _way_for(problem, penalty)) is None:
        return None
    A, b, x, p = code_names(words)
    k = len(problem.terms)
    left, right = A, b
    lines = [
        f"lam = {number_text(penalty.strength)}",
        f"penalised = np.array({_listed(penalty.penalised(problem))}, dtype=float)",
    ]
    if problem.weights is not None:
        left, right = f"{A}w", f"{b}w"
        lines.append(f"# {words('derivation.code_weights')}")
        lines.append(f"{left}, {right} = {A} * np.sqrt(w)[:, None], {b} * np.sqrt(w)")
    if way == "normal":
        lines.append(
            f"{x} = np.linalg.solve({left}.T @ {left} + lam * np.diag(penalised), {left}.T @ {right})"
        )
    elif way == "stacked":
        lines += [
            f"# {words('penalty.code_stacked')}",
            f"tall = np.vstack([{left}, np.diag(np.sqrt(lam * penalised))])",
            f"target = np.concatenate([{right}, np.zeros({k})])",
            "lengths = np.linalg.norm(tall, axis=0)",
            f"{x} = np.linalg.lstsq(tall / lengths, target, rcond=None)[0] / lengths",
        ]
    else:
        lines += ["limits = lam / 2 * penalised", f"{x} = np.zeros({k})"]
        if _used(problem, penalty):
            lines += [
                f"# {words('penalty.code_signs')}",
                f"signs = np.array({_listed(_signs(problem, penalty))})",
                "used = (signs != 0) | (penalised == 0)",
                f"Q, R = np.linalg.qr({left}[:, used])",
                "lean = np.linalg.solve(R.T, (limits * signs)[used])",
                f"{x}[used] = np.linalg.solve(R, Q.T @ {right} - lean)",
            ]
        lines += [
            f"# {words('penalty.code_descent')}",
            f"squares = np.sum({left}**2, axis=0)",
            f"for sweep in range({_SWEEPS}):",
            "    for j in np.flatnonzero(squares):",
            f"        pull = {left}[:, j] @ ({right} - {left} @ {x}) + squares[j] * {x}[j]",
            f"        {x}[j] = (pull - np.clip(pull, -limits[j], limits[j])) / squares[j]",
        ]
    results = [f"{p} = {A} @ {x}", f"e = {b} - {p}", f"print({x})"]
    return "\n".join([*numpy_problem(problem, words), "", *lines, *results, ""])


def penalised_matlab(problem: Problem, penalty: Penalty, words: Words) -> str | None:
    if not any(penalty.strengths(problem)):
        return as_matlab(problem, words)
    if (way := _way_for(problem, penalty)) is None:
        return None
    A, b, x, p = code_names(words)
    k = len(problem.terms)
    left, right = A, b
    lines = [
        f"lambda = {number_text(penalty.strength)};",
        f"penalised = {_listed(penalty.penalised(problem))}';",
    ]
    if problem.weights is not None:
        left, right = f"{A}w", f"{b}w"
        lines.append(f"% {words('derivation.code_weights')}")
        lines += [f"{left} = {A} .* sqrt(w);", f"{right} = {b} .* sqrt(w);"]
    if way == "normal":
        lines.append(f"{x} = ({left}' * {left} + lambda * diag(penalised)) \\ ({left}' * {right})")
    elif way == "stacked":
        lines += [
            f"% {words('penalty.code_stacked')}",
            f"tall = [{left}; diag(sqrt(lambda * penalised))];",
            f"target = [{right}; zeros({k}, 1)];",
            "lengths = sqrt(sum(tall .^ 2, 1));",
            f"{x} = ((tall ./ lengths) \\ target) ./ lengths'",
        ]
    else:
        lines += ["limits = lambda / 2 * penalised;", f"{x} = zeros({k}, 1);"]
        if _used(problem, penalty):
            lines += [
                f"% {words('penalty.code_signs')}",
                f"signs = {_listed(_signs(problem, penalty))}';",
                "used = signs ~= 0 | penalised == 0;",
                f"[Q, R] = qr({left}(:, used), 0);",
                f"{x}(used) = R \\ (Q' * {right} - R' \\ (limits(used) .* signs(used)));",
            ]
        lines += [
            f"% {words('penalty.code_descent')}",
            f"squares = sum({left} .^ 2, 1);",
            f"for sweep = 1:{_SWEEPS}",
            "    for j = find(squares)",
            f"        pull = {left}(:, j)' * ({right} - {left} * {x}) + squares(j) * {x}(j);",
            f"        {x}(j) = (pull - min(max(pull, -limits(j)), limits(j))) / squares(j);",
            "    end",
            "end",
            x,
        ]
    results = [f"{p} = {A} * {x};", f"e = {b} - {p};"]
    return "\n".join([*matlab_problem(problem, words), "", *lines, *results, ""])


def _listed(numbers: Iterable[float]) -> str:
    return str([int(number) for number in numbers])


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
