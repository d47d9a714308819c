"""The working as LaTeX, and the problem as code. Only numbers that we have parsed go in, never typed text."""

from collections.abc import Sequence
from fractions import Fraction

from ..algebra.exact import ExactProjection
from ..text.numerals import cell_text
from ..text.words import Words
from .latex import as_latex_line
from .steps import Derivation


def as_latex(fit: ExactProjection, words: Words, decimals: bool) -> str:
    """Needs amsmath alone. The sentences are comments, so that any engine compiles it."""
    parts = []
    for passage in Derivation(fit, words, decimals, is_whole=True).passages():
        lines = (rf"\[ {as_latex_line(formula, words.notation)} \]" for formula in passage.formulas)
        parts.append("\n".join([f"% {passage.title}: {passage.sentence}", *lines]))
    return "\n\n".join(parts) + "\n"


def as_numpy(fit: ExactProjection, words: Words) -> str:
    A, b, x, p = _names(words)
    rows = "".join(f"    [{_listed(row)}],\n" for row in fit.A)
    solution = [f"{x} = np.linalg.lstsq({A}, {b}, rcond=None)[0]"]
    if _needs_scaling(fit):
        solution = [
            f"# {words('derivation.code_scaled')}",
            f"lengths = np.linalg.norm({A}, axis=0)",
            f"{x} = np.linalg.lstsq({A} / lengths, {b}, rcond=None)[0] / lengths",
        ]
    problem = [f"{A} = np.array([\n{rows}], dtype=float)", f"{b} = np.array([{_listed(fit.b)}], dtype=float)"]
    results = [f"{p} = {A} @ {x}", f"e = {b} - {p}", f"print({x})"]
    return "\n".join(["import numpy as np", "", *problem, "", *solution, *results, ""])


def as_matlab(fit: ExactProjection, words: Words) -> str:
    A, b, x, p = _names(words)
    rows = ";\n     ".join(map(_listed, fit.A))
    # With dependent columns the backslash gives a solution, but not the shortest.
    solution = [f"{x} = {A} \\ {b}" if fit.is_unique else f"{x} = pinv({A}) * {b}"]
    if _needs_scaling(fit):
        solution = [
            f"% {words('derivation.code_scaled')}",
            f"lengths = sqrt(sum({A} .^ 2, 1));",
            f"{x} = (({A} ./ lengths) \\ {b}) ./ lengths'",
        ]
    problem = [f"{A} = [{rows}];", f"{b} = [{_listed(fit.b)}]';"]
    return "\n".join([*problem, "", *solution, f"{p} = {A} * {x};", f"e = {b} - {p};", ""])


def _names(words: Words) -> tuple[str, str, str, str]:
    unknown = "beta_hat" if words.notation.letters == "statistics" else "theta"
    return ("X", "y", unknown, "y_hat") if words.notation.regression else ("A", "b", "x_hat", "p")


def _listed(values: Sequence[Fraction]) -> str:
    return ", ".join(map(cell_text, values))


def _needs_scaling(fit: ExactProjection) -> bool:
    """A float solver takes a column that is far shorter than the rest for a dependent one."""
    sizes = [max(map(abs, column)) for column in zip(*fit.A, strict=True)]
    return fit.is_unique and max(sizes) > 1000 * min(sizes)
