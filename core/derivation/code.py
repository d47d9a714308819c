"""The working as LaTeX, and the problem as code. Typed text goes in only as a comment of one line.

A copy is None where floats cannot give the fit that the page shows.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ..algebra.projection import Matrix
from ..model.problem import Problem
from ..model.spelling import MATLAB, NUMPY, Style, spelt
from ..model.terms import ONE, Term, Variable, columns_in
from ..text.numerals import cell_text
from ..text.words import Words
from .float_routes import Direct, InBasis, Scaled, formulas_serve, independent_columns, qr_serves, route_for
from .latex import as_latex_display
from .working import Passage

_IMPORT = "import numpy as np"
_LONGEST_PART = 10**17
"""A fraction with a longer top or bottom is written as a float."""


class CodeNames(NamedTuple):
    A: str
    b: str
    x: str
    p: str


def as_latex(passages: Sequence[Passage], words: Words) -> str:
    """Needs amsmath alone. The sentences are comments, so that any engine compiles it."""
    parts = []
    for passage in passages:
        lines = (as_latex_display(formula, words.notation) for formula in passage.formulas)
        parts.append("\n".join([f"% {passage.title}: {passage.sentence}", *lines]))
    return "\n\n".join(parts) + "\n"


def as_numpy(problem: Problem, words: Words) -> str | None:
    if (route := route_for(problem)) is None:
        return None
    A, b, x, p = code_names(words)
    lines = []
    left = A
    right = b
    fitted = f"{A} @ {x}"
    if isinstance(route, InBasis):
        left = "B"
        fitted = "B @ c"
        if route.centring:
            name = problem.names[0]
            powers = [f"s**{j}" for j in range(len(route.T))]
            lines.append(f"# {words('derivation.code_centred', name=name)}")
            lines.append(f"s = {route.centring.formula(name)}")
            lines.append(f"B = np.column_stack([{', '.join(powers)}])")
        else:
            lines += [f"# {words('derivation.code_basis')}", _numpy_matrix("B", _float_texts(route.B))]
        lines.append(_numpy_matrix("T", _float_texts(route.T)))
    if problem.weights is not None:
        lines.append(f"# {words('derivation.code_weights')}")
        lines.append(f"{left}w, {right}w = {left} * np.sqrt(w)[:, None], {right} * np.sqrt(w)")
        left, right = f"{left}w", f"{right}w"
    match route:
        case Direct(cut_off):
            lines.append(f"{x} = np.linalg.lstsq({left}, {right}, rcond={cut_off})[0]")
        case Scaled():
            lines.append(f"# {words('derivation.code_scaled')}")
            lines.append(f"lengths = np.linalg.norm({left}, axis=0)")
            lines.append(f"{x} = np.linalg.lstsq({left} / lengths, {right}, rcond=None)[0] / lengths")
        case InBasis():
            lines += [f"c = np.linalg.lstsq({left}, {right}, rcond=None)[0]", f"{x} = T @ c"]
    results = [f"{p} = {fitted}", f"e = {b} - {p}", f"print({x})"]
    return "\n".join([*numpy_problem(problem, words), "", *lines, *results, ""])


def as_matlab(problem: Problem, words: Words) -> str | None:
    if (route := route_for(problem)) is None:
        return None
    A, b, x, p = code_names(words)
    lines = []
    left = A
    right = b
    fitted = f"{A} * {x}"
    if isinstance(route, InBasis):
        left = "B"
        fitted = "B * c"
        if route.centring:
            name = problem.names[0]
            lines.append(f"% {words('derivation.code_centred', name=name)}")
            lines += [f"s = {route.centring.formula(name)};", f"B = s .^ (0:{len(route.T) - 1});"]
        else:
            lines += [f"% {words('derivation.code_basis')}", _matlab_matrix("B", _float_texts(route.B))]
        lines.append(_matlab_matrix("T", _float_texts(route.T)))
    if problem.weights is not None:
        lines.append(f"% {words('derivation.code_weights')}")
        lines += [f"{left}w = {left} .* sqrt(w);", f"{right}w = {right} .* sqrt(w);"]
        left, right = f"{left}w", f"{right}w"
    match route:
        case Direct() if problem.solve().projection.is_unique:
            lines.append(f"{x} = {left} \\ {right}")
        case Direct(cut_off):
            # With dependent columns the backslash gives a solution, but not the shortest.
            limit = f", {cut_off} * norm({left})" if cut_off else ""
            lines.append(f"{x} = pinv({left}{limit}) * {right}")
        case Scaled():
            lines.append(f"% {words('derivation.code_scaled')}")
            lines.append(f"lengths = sqrt(sum({left} .^ 2, 1));")
            lines.append(f"{x} = (({left} ./ lengths) \\ {right}) ./ lengths'")
        case InBasis():
            lines += [f"c = {left} \\ {right};", f"{x} = T * c"]
    return "\n".join([*matlab_problem(problem, words), "", *lines, f"{p} = {fitted};", f"e = {b} - {p};", ""])


def qr_in_numpy(problem: Problem, words: Words) -> str | None:
    if not qr_serves(problem):
        return None
    (A, b, x, _) = code_names(words)
    kept = independent_columns(problem)
    if problem.solve().projection.is_unique:
        factoring = [f"Q, R = np.linalg.qr({A})"]
        solving = f"{x} = np.linalg.solve(R, Q.T @ {b})"
    else:
        factoring = [f"# {words('qr.code_kept')}", f"Q, R = np.linalg.qr({A}[:, {kept}])"]
        solving = f"{x} = np.linalg.pinv(R) @ Q.T @ {b}"
    signs = [f"# {words('qr.code_signs')}", "Q = Q * np.sign(np.diag(R))", f"R = Q.T @ {A}"]
    printing = f"print(Q, R, {x}, sep='\\n')"
    return "\n".join([*numpy_problem(problem, words), "", *factoring, *signs, solving, printing, ""])


def qr_in_matlab(problem: Problem, words: Words) -> str | None:
    if not qr_serves(problem):
        return None
    (A, b, x, _) = code_names(words)
    kept = [j + 1 for j in independent_columns(problem)]
    signs = [f"% {words('qr.code_signs')}", "Q = Q .* sign(diag(R))'", f"R = Q' * {A}"]
    only_kept = f"% {words('qr.code_kept')}"
    if problem.solve().projection.is_unique:
        lines = [f"[Q, R] = qr({A}, 0);", *signs, f"{x} = R \\ (Q' * {b})"]
    elif kept:
        lines = [only_kept, f"[Q, R] = qr({A}(:, {kept}), 0);", *signs, f"{x} = pinv(R) * (Q' * {b})"]
    else:
        # Octave's diag and pinv give an empty matrix the wrong shape.
        lines = [only_kept, f"Q = {A}(:, [])", f"R = Q' * {A}", f"{x} = zeros({len(problem.terms)}, 1)"]
    return "\n".join([*matlab_problem(problem, words), "", *lines, ""])


def with_comments(code: str, sign: str, lines: Sequence[str]) -> str:
    """Below any import, since Python takes a comment in its first two lines for the file's encoding."""
    body = code.removeprefix(f"{_IMPORT}\n\n")
    return code.removesuffix(body) + "".join(f"{sign} {line}\n" for line in lines) + body


def code_names(words: Words) -> CodeNames:
    if not words.notation.regression:
        return CodeNames("A", "b", "x_hat", "p")
    return CodeNames("X", "y", "beta_hat" if words.notation.letters == "statistics" else "theta", "y_hat")


def numpy_problem(problem: Problem, words: Words) -> list[str]:
    """The lines that make A, b and any weights."""
    A, b, _, _ = code_names(words)
    rows, vectors = _numbers(problem, b)
    lines = [f"{name} = np.array([{', '.join(cells)}], dtype=float)" for name, cells in vectors.items()]
    if rows:
        lines[:0] = [*_why_written_out(problem, words, "#"), _numpy_matrix(A, rows)]
    else:
        columns = ", ".join(_columns(problem, NUMPY, f"np.ones({len(problem.rows)})"))
        lines += [f"{A} = np.column_stack([{columns}])", *_target(problem, b, NUMPY)]
    return [_IMPORT, "", *lines]


def matlab_problem(problem: Problem, words: Words) -> list[str]:
    A, b, _, _ = code_names(words)
    rows, vectors = _numbers(problem, b)
    lines = [f"{name} = [{', '.join(cells)}]';" for name, cells in vectors.items()]
    if rows:
        return [*_why_written_out(problem, words, "%"), _matlab_matrix(A, rows), *lines]
    columns = ", ".join(_columns(problem, MATLAB, f"ones({len(problem.rows)}, 1)"))
    return [*lines, f"{A} = [{columns}];", *(f"{line};" for line in _target(problem, b, MATLAB))]


def _why_written_out(problem: Problem, words: Words, comment: str) -> list[str]:
    return [] if formulas_serve(problem) else [f"{comment} {words('derivation.code_written_out')}"]


def _numpy_matrix(name: str, rows: Iterable[Sequence[str]]) -> str:
    listed = "".join(f"    [{', '.join(row)}],\n" for row in rows)
    return f"{name} = np.array([\n{listed}], dtype=float)"


def _matlab_matrix(name: str, rows: Iterable[Sequence[str]]) -> str:
    listed = ";\n     ".join(", ".join(row) for row in rows)
    return f"{name} = [{listed}];"


def _numbers(problem: Problem, b: str) -> tuple[Sequence[Sequence[str]], dict[str, list[str]]]:
    """The rows of A where it is written out, and the named vectors. With no rows, formulas make A and b."""
    terms = (*problem.terms, problem.target)
    used = columns_in(*terms)
    weights = {} if problem.weights is None else {"w": _cells(problem, problem.weights)}
    if terms == tuple(map(Variable, used)):
        *columns, target = (_cells(problem, j) for j in used)
        return list(zip(*columns, strict=True)), {b: target, **weights}
    if formulas_serve(problem):
        return [], {problem.names[j]: _cells(problem, j) for j in sorted(used)} | weights
    if exact := problem.exact_fit:
        return [list(map(number_text, row)) for row in exact.A], {
            b: list(map(number_text, exact.b)),
            **weights,
        }
    fit = problem.solve().projection
    return _float_texts(fit.A), {b: list(map(repr, fit.b.tolist())), **weights}


def _cells(problem: Problem, column: int) -> list[str]:
    if column in problem.irrational_columns:
        return list(map(repr, problem.floats(column).tolist()))
    return list(map(number_text, problem.exact_columns[column]))


def number_text(value: Fraction) -> str:
    is_short = max(abs(value.numerator), value.denominator) < _LONGEST_PART
    return cell_text(value) if is_short else repr(float(value))


def _float_texts(matrix: Matrix) -> list[list[str]]:
    return [list(map(repr, row)) for row in np.asarray(matrix + 0.0).tolist()]


def _columns(problem: Problem, style: Style, ones: str) -> list[str]:
    def column(term: Term) -> str:
        text = spelt(term, problem.names, style)
        if columns_in(term):
            return text
        return ones if term == ONE else f"({text}) * {ones}"

    return [column(term) for term in problem.terms]


def _target(problem: Problem, b: str, style: Style) -> list[str]:
    target = spelt(problem.target, problem.names, style)
    return [] if target == b else [f"{b} = {target}"]
