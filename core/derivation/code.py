"""The working as LaTeX, and the problem as code. Only what we have parsed goes in, never typed text."""

from collections.abc import Sequence

from ..algebra.projection import Projection
from ..model.problem import Problem
from ..model.spelling import MATLAB, NUMPY, Style, spelt
from ..model.terms import ONE, STEPS, Call, Variable, columns_in, nodes
from ..text.numerals import cell_text
from ..text.words import Words
from .latex import as_latex_line
from .sheet import Passage


def as_latex(passages: Sequence[Passage], words: Words) -> str:
    """Needs amsmath alone. The sentences are comments, so that any engine compiles it."""
    parts = []
    for passage in passages:
        lines = (rf"\[ {as_latex_line(formula, words.notation)} \]" for formula in passage.formulas)
        parts.append("\n".join([f"% {passage.title}: {passage.sentence}", *lines]))
    return "\n\n".join(parts) + "\n"


def _numpy_problem(problem: Problem, words: Words) -> list[str]:
    """The lines that make A, b and any weights."""
    A, b, _, _ = _names(words)
    rows, vectors = _numbers(problem, b)
    lines = [f"{name} = np.array([{', '.join(cells)}], dtype=float)" for name, cells in vectors.items()]
    if rows:
        listed = "".join(f"    [{row}],\n" for row in rows)
        return ["import numpy as np", "", f"{A} = np.array([\n{listed}], dtype=float)", *lines]
    columns = ", ".join(_columns(problem, NUMPY, f"np.ones({len(problem.rows)})"))
    return [
        "import numpy as np",
        "",
        *lines,
        f"{A} = np.column_stack([{columns}])",
        *_target(problem, b, NUMPY),
    ]


def _matlab_problem(problem: Problem, words: Words) -> list[str]:
    A, b, _, _ = _names(words)
    rows, vectors = _numbers(problem, b)
    lines = [f"{name} = [{', '.join(cells)}]';" for name, cells in vectors.items()]
    if rows:
        listed = ";\n     ".join(rows)
        return [f"{A} = [{listed}];", *lines]
    columns = ", ".join(_columns(problem, MATLAB, f"ones({len(problem.rows)}, 1)"))
    return [*lines, f"{A} = [{columns}];", *(f"{line};" for line in _target(problem, b, MATLAB))]


def as_numpy(problem: Problem, words: Words) -> str:
    A, b, x, p = _names(words)
    left, right, solution = A, b, []
    if problem.weights is not None:
        left, right = f"{A}w", f"{b}w"
        solution = [
            f"# {words('derivation.code_weights')}",
            f"{left}, {right} = {A} * np.sqrt(w)[:, None], {b} * np.sqrt(w)",
        ]
    if _needs_scaling(problem.solve().projection):
        solution += [
            f"# {words('derivation.code_scaled')}",
            f"lengths = np.linalg.norm({left}, axis=0)",
            f"{x} = np.linalg.lstsq({left} / lengths, {right}, rcond=None)[0] / lengths",
        ]
    else:
        solution.append(f"{x} = np.linalg.lstsq({left}, {right}, rcond={_cut_off(problem)})[0]")
    results = [f"{p} = {A} @ {x}", f"e = {b} - {p}", f"print({x})"]
    return "\n".join([*_numpy_problem(problem, words), "", *solution, *results, ""])


def as_matlab(problem: Problem, words: Words) -> str:
    A, b, x, p = _names(words)
    left, right, solution, fit = A, b, [], problem.solve().projection
    if problem.weights is not None:
        left, right = f"{A}w", f"{b}w"
        solution = [
            f"% {words('derivation.code_weights')}",
            f"{left} = {A} .* sqrt(w);",
            f"{right} = {b} .* sqrt(w);",
        ]
    if _needs_scaling(fit):
        solution += [
            f"% {words('derivation.code_scaled')}",
            f"lengths = sqrt(sum({left} .^ 2, 1));",
            f"{x} = (({left} ./ lengths) \\ {right}) ./ lengths'",
        ]
    else:
        # With dependent columns the backslash gives a solution, but not the shortest.
        limit = f", {cut_off} * norm({left})" if (cut_off := _cut_off(problem)) else ""
        solution.append(
            f"{x} = {left} \\ {right}" if fit.is_unique else f"{x} = pinv({left}{limit}) * {right}"
        )
    return "\n".join(
        [*_matlab_problem(problem, words), "", *solution, f"{p} = {A} * {x};", f"e = {b} - {p};", ""]
    )


def qr_in_numpy(problem: Problem, words: Words) -> str:
    (A, b, x, _), kept = _names(words), _independent(problem)
    is_unique = len(kept) == len(problem.terms)
    lines = [
        f"Q, R = np.linalg.qr({A if is_unique else f'{A}[:, {kept}]'})",
        f"# {words('qr.code_signs')}",
        "Q = Q * np.sign(np.diag(R))",
        f"R = Q.T @ {A}",
        f"{x} = np.linalg.solve(R, Q.T @ {b})" if is_unique else f"{x} = np.linalg.pinv(R) @ Q.T @ {b}",
        f"print(Q, R, {x}, sep='\\n')",
    ]
    return "\n".join(
        [*_numpy_problem(problem, words), "", *[f"# {words('qr.code_kept')}"] * (not is_unique), *lines, ""]
    )


def qr_in_matlab(problem: Problem, words: Words) -> str:
    (A, b, x, _), kept = _names(words), [j + 1 for j in _independent(problem)]
    is_unique = len(kept) == len(problem.terms)
    lines = [
        f"[Q, R] = qr({A if is_unique else f'{A}(:, {kept})'}, 0);",
        f"% {words('qr.code_signs')}",
        "Q = Q .* sign(diag(R))'",
        f"R = Q' * {A}",
        f"{x} = R \\ (Q' * {b})" if is_unique else f"{x} = pinv(R) * (Q' * {b})",
    ]
    if not kept:
        # Octave's diag and pinv give an empty matrix the wrong shape.
        lines = [f"Q = {A}(:, [])", f"R = Q' * {A}", f"{x} = zeros({len(problem.terms)}, 1)"]
    return "\n".join(
        [*_matlab_problem(problem, words), "", *[f"% {words('qr.code_kept')}"] * (not is_unique), *lines, ""]
    )


def _independent(problem: Problem) -> list[int]:
    dependent = {int(vector.nonzero()[0][-1]) for vector in problem.solve().projection.null_space}
    return [j for j in range(len(problem.terms)) if j not in dependent]


def _names(words: Words) -> tuple[str, str, str, str]:
    unknown = "beta_hat" if words.notation.letters == "statistics" else "theta"
    return ("X", "y", unknown, "y_hat") if words.notation.regression else ("A", "b", "x_hat", "p")


def _numbers(problem: Problem, b: str) -> tuple[list[str], dict[str, list[str]]]:
    """The rows of A where it is written out, and the named vectors. With no rows, formulas make A and b."""
    terms = (*problem.terms, problem.target)
    used = columns_in(*terms)
    weights = {} if problem.weights is None else {"w": _cells(problem, problem.weights)}
    if terms == tuple(map(Variable, used)):
        *columns, target = (_cells(problem, j) for j in used)
        return [", ".join(row) for row in zip(*columns, strict=True)], {b: target, **weights}
    # In floats, floor(100t) at t = 0.29 would fall on the other side of its step.
    has_steps = any(isinstance(node, Call) and node.name in STEPS for term in terms for node in nodes(term))
    if has_steps and problem.in_fractions:
        A, heights, _ = problem.in_fractions
        return [", ".join(map(cell_text, row)) for row in A], {b: list(map(cell_text, heights)), **weights}
    return [], {problem.names[j]: _cells(problem, j) for j in sorted(used)} | weights


def _cells(problem: Problem, column: int) -> list[str]:
    if column in problem.irrational_columns:
        return list(map(repr, problem.floats(column).tolist()))
    return list(map(cell_text, problem.exact_columns[column]))


def _columns(problem: Problem, style: Style, ones: str) -> list[str]:
    texts = [spelt(term, problem.names, style) for term in problem.terms]
    return [
        text if columns_in(term) else ones if term == ONE else f"({text}) * {ones}"
        for term, text in zip(problem.terms, texts, strict=True)
    ]


def _target(problem: Problem, b: str, style: Style) -> list[str]:
    target = spelt(problem.target, problem.names, style)
    return [f"{b} = {target}"] * (target != b)


def _cut_off(problem: Problem) -> float | None:
    return None if problem.solve().projection.is_unique else problem.noise or None


def _needs_scaling(fit: Projection) -> bool:
    """A float solver takes a column that is far shorter than the rest for a dependent one."""
    sizes = abs(fit.A).max(axis=0)
    return fit.is_unique and bool(sizes.max() > 1000 * sizes.min())
