"""The working as LaTeX, and the problem as code. Only what we have parsed goes in, never typed text."""

from collections.abc import Sequence

from ..algebra.projection import Projection
from ..model.problem import Problem
from ..model.spelling import MATLAB, NUMPY, Style, spelt
from ..model.terms import ONE, Variable, columns_in
from ..text.numerals import cell_text
from ..text.words import Words
from .latex import as_latex_line
from .steps import Passage


def as_latex(passages: Sequence[Passage], words: Words) -> str:
    """Needs amsmath alone. The sentences are comments, so that any engine compiles it."""
    parts = []
    for passage in passages:
        lines = (rf"\[ {as_latex_line(formula, words.notation)} \]" for formula in passage.formulas)
        parts.append("\n".join([f"% {passage.title}: {passage.sentence}", *lines]))
    return "\n\n".join(parts) + "\n"


def numpy_problem(problem: Problem, words: Words) -> list[str]:
    """The lines that make A, b and any weights."""
    A, b, _, _ = names_in_code(words)
    lines = [f"{name} = np.array([{cells}], dtype=float)" for name, cells in _named_columns(problem, b)]
    if _is_matrix(problem):
        rows = "".join(f"    [{row}],\n" for row in _rows(problem))
        return ["import numpy as np", "", f"{A} = np.array([\n{rows}], dtype=float)", *lines]
    columns = ", ".join(_columns(problem, NUMPY, f"np.ones({len(problem.rows)})"))
    return [
        "import numpy as np",
        "",
        *lines,
        f"{A} = np.column_stack([{columns}])",
        *_target(problem, b, NUMPY),
    ]


def matlab_problem(problem: Problem, words: Words) -> list[str]:
    A, b, _, _ = names_in_code(words)
    lines = [f"{name} = [{cells}]';" for name, cells in _named_columns(problem, b)]
    if _is_matrix(problem):
        rows = ";\n     ".join(_rows(problem))
        return [f"{A} = [{rows}];", *lines]
    columns = ", ".join(_columns(problem, MATLAB, f"ones({len(problem.rows)}, 1)"))
    return [*lines, f"{A} = [{columns}];", *(f"{line};" for line in _target(problem, b, MATLAB))]


def as_numpy(problem: Problem, words: Words) -> str:
    A, b, x, p = names_in_code(words)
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
    return "\n".join([*numpy_problem(problem, words), "", *solution, *results, ""])


def as_matlab(problem: Problem, words: Words) -> str:
    A, b, x, p = names_in_code(words)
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
        [*matlab_problem(problem, words), "", *solution, f"{p} = {A} * {x};", f"e = {b} - {p};", ""]
    )


def names_in_code(words: Words) -> tuple[str, str, str, str]:
    unknown = "beta_hat" if words.notation.letters == "statistics" else "theta"
    return ("X", "y", unknown, "y_hat") if words.notation.regression else ("A", "b", "x_hat", "p")


def _is_matrix(problem: Problem) -> bool:
    """Whether the table is A and b as they stand."""
    return (
        all(isinstance(term, Variable) for term in (*problem.terms, problem.target))
        and len(columns_in(*problem.terms, problem.target)) == len(problem.terms) + 1
    )


def _cells(problem: Problem, column: int) -> list[str]:
    if column in problem.irrational_columns:
        return list(map(repr, problem.floats(column).tolist()))
    return list(map(cell_text, problem.exact_columns[column]))


def _rows(problem: Problem) -> list[str]:
    return [
        ", ".join(row) for row in zip(*(_cells(problem, j) for j in columns_in(*problem.terms)), strict=True)
    ]


def _named_columns(problem: Problem, b: str) -> list[tuple[str, str]]:
    used = sorted(columns_in(*problem.terms, problem.target))
    named = {columns_in(problem.target)[0]: b} if _is_matrix(problem) else {j: problem.names[j] for j in used}
    named |= {} if problem.weights is None else {problem.weights: "w"}
    return [(name, ", ".join(_cells(problem, j))) for j, name in named.items()]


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
