"""A worksheet of different exercises, or its key, on screen and as LaTeX."""

from collections.abc import Iterator
from itertools import count, islice

from msgspec.structs import replace

from ..derivation.blocks import Block, Formula, Writer
from ..derivation.latex import as_latex_display
from ..derivation.letters import APART
from ..derivation.mathml import as_mathml
from ..derivation.slots import Slot
from ..derivation.worked import worked_steps
from ..state.attempt import Attempt, given_rows
from ..state.exercise_work import Exercise
from ..state.table_work import Rows, TableWork
from ..text.words import Words
from .controls import stack
from .exercise import statement, step_label
from .language.parts import Code, MathLine, Paper, Part, Text

_PLAIN = str.maketrans({"−": "$-$", "—": "--", "–": "--"})
_BLANK = "\u2003" * 7
"""Room to write an answer in."""


def worksheet(chosen: Exercise, work: TableWork, words: Words) -> list[Part]:
    attempts = list(islice(_different(chosen, work), chosen.sheet))
    title = words("practice.key" if chosen.shows_key else "practice.worksheet")
    origin = words(
        "practice.sheet_source",
        kind=words(f"practice.kind_{chosen.kind}"),
        level=chosen.level,
        seed=chosen.seed,
    )
    letters = {name: f"${symbol.latex}$" for name, symbol in words.notation.symbols().items()}
    parts: list[Part] = [Text(title, "heading"), Text(origin, "caption")]
    lines = []
    for number, attempt in enumerate(attempts, 1):
        formulas = _given(attempt)
        if chosen.shows_key:
            formulas += [
                each
                for step in worked_steps(attempt.problem, words, attempt.is_gram_schmidt).values()
                for each in step
            ]
        shown: list[Part] = [Text(statement(attempt, words), lead=f"{number}.")]
        shown += [MathLine(as_mathml(formula, words.notation)) for formula in formulas]
        lines.append(rf"\item {statement(attempt, words, **letters).translate(_PLAIN)}")
        lines += [as_latex_display(formula, words.notation) for formula in formulas]
        if not chosen.shows_key:
            shown.append(
                Text(_BLANK.join(f"{step_label(step.name, words)} =" for step in attempt.task.steps))
            )
            lines.append(r"\vspace{5cm}")
        parts.append(stack(*shown))
    opening = [
        words("practice.latex_preamble"),
        r"\usepackage{amsmath}",
        r"\begin{document}",
        rf"\section*{{{title}}}",
        origin.translate(_PLAIN),
        r"\begin{enumerate}",
    ]
    latex = "\n".join([*opening, *lines, r"\end{enumerate}", r"\end{document}", ""])
    return [Paper(parts), Code("LaTeX", latex)]


def _different(chosen: Exercise, work: TableWork) -> Iterator[Attempt]:
    seen: set[Rows] = set()
    for seed in count(chosen.seed or 0):
        each = Exercise(chosen.kind, chosen.level, seed)
        if (rows := given_rows(each)) not in seen:
            seen.add(rows)
            yield Attempt(each, replace(work, rows=rows))


def _given(attempt: Attempt) -> list[Formula]:
    """Where the statement lists points, making A is part of the work."""
    fit, value = attempt.fit, Writer(False).value
    if attempt.problem.has_constant:
        return []
    n, k = len(fit.b), len(fit.coefficients)
    A: Formula = [
        "<a>" if attempt.exercise.kind == "line" else "<A>",
        *value(Block(Slot("A"), fit.A, (n, k), "column")),
    ]
    b: Formula = [APART, "<b>", *value(Block(Slot("b"), tuple((entry,) for entry in fit.b), (n, 1), "data"))]
    return [A if attempt.is_gram_schmidt else A + b]
