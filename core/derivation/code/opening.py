"""How every copy starts: the lines that make A, b and any weights."""

from collections.abc import Sequence

from ...model.problem import Problem
from ...model.spelling import MATLAB, NUMPY, spelt
from ...model.terms import ONE, Term, Variable, columns_in
from ...text.words import Words
from .float_routes import formulas_serve
from .script import CodeLanguage, Script, Snippet, float_texts, number_text

VECTOR = Snippet("{name} = np.array([{entries}], dtype=float)", "{name} = [{entries}]';")
_COLUMNS = Snippet("{A} = np.column_stack([{columns}])", "{A} = [{columns}];")
_TARGET = Snippet("{b} = {target}", "{b} = {target};")
_STRETCHING = Snippet(
    "{left}w, {b}w = {left} * np.sqrt(w)[:, None], {b} * np.sqrt(w)",
    """
    {left}w = {left} .* sqrt(w);
    {b}w = {b} .* sqrt(w);
    """,
)
_STYLES = {"NumPy": NUMPY, "MATLAB": MATLAB}
_ONES = {"NumPy": "np.ones({})", "MATLAB": "ones({}, 1)"}


def script_for(problem: Problem, words: Words, language: CodeLanguage) -> Script:
    script = Script(language, words)
    terms = (*problem.terms, problem.target)
    used = columns_in(*terms)
    if terms == tuple(map(Variable, used)):
        *columns, b = (_cells(problem, j) for j in used)
        _add_numbers(script, problem, list(zip(*columns, strict=True)), b)
    elif formulas_serve(problem):
        _add_formulas(script, problem)
    else:
        script.add_comment("derivation.code_written_out")
        _add_numbers(script, problem, *_values_of_terms(problem))
    script.add_blank_line()
    return script


def add_stretching(script: Script, problem: Problem, left: str) -> tuple[str, str]:
    """Where there are weights. It gives the names of the matrix and the right side that are then solved."""
    right = script.names.b
    if problem.weights is None:
        return left, right
    script.add_comment("derivation.code_weights")
    script.add(_STRETCHING, left=left)
    return f"{left}w", f"{right}w"


def _add_numbers(script: Script, problem: Problem, A: Sequence[Sequence[str]], b: Sequence[str]) -> None:
    script.add_matrix(script.names.A, A)
    script.add(VECTOR, name=script.names.b, entries=", ".join(b))
    _add_weights(script, problem)


def _add_formulas(script: Script, problem: Problem) -> None:
    """The table's columns by their names, and then A and b made from those."""
    for j in sorted(columns_in(*problem.terms, problem.target)):
        script.add(VECTOR, name=problem.names[j], entries=", ".join(_cells(problem, j)))
    _add_weights(script, problem)
    columns = (_column_formula(term, problem, script.language) for term in problem.terms)
    script.add(_COLUMNS, columns=", ".join(columns))
    target = spelt(problem.target, problem.names, _STYLES[script.language])
    if target != script.names.b:
        script.add(_TARGET, target=target)


def _add_weights(script: Script, problem: Problem) -> None:
    if problem.weights is not None:
        script.add(VECTOR, name="w", entries=", ".join(_cells(problem, problem.weights)))


def _column_formula(term: Term, problem: Problem, language: CodeLanguage) -> str:
    text = spelt(term, problem.names, _STYLES[language])
    if columns_in(term):
        return text
    ones = _ONES[language].format(len(problem.rows))
    return ones if term == ONE else f"({text}) * {ones}"


def _values_of_terms(problem: Problem) -> tuple[list[list[str]], list[str]]:
    """A's rows, and b."""
    if exact := problem.exact_fit:
        return [list(map(number_text, row)) for row in exact.A], list(map(number_text, exact.b))
    fit = problem.solve().projection
    return float_texts(fit.A), list(map(repr, fit.b.tolist()))


def _cells(problem: Problem, column: int) -> list[str]:
    if column in problem.irrational_columns:
        return list(map(repr, problem.floats(column).tolist()))
    return list(map(number_text, problem.exact_columns[column]))
