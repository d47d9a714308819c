"""Sheets of exercises, or their keys, on screen and as LaTeX."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, islice
from typing import NamedTuple

from msgspec.structs import replace

from ..derivation.blocks import MOST_SHOWN, Block, Formula, Writer
from ..derivation.latex import as_latex_display
from ..derivation.letters import APART
from ..derivation.mathml import as_mathml
from ..derivation.slots import Slot
from ..derivation.worked import worked_steps
from ..prose.caption_latex import caption_as_latex, escaped
from ..prose.captions import as_pieces
from ..state.attempt import Attempt, given_rows, rules_of
from ..state.exercise_work import Exercise
from ..state.table_work import Rows, TableWork
from ..text.words import Words
from .controls import stack
from .exercise import given_matrices, statement, step_label
from .language.parts import Part
from .language.parts.containers import Group, Paper
from .language.parts.content import Code, MathLine, Prose, Text

_BLANK = "\u2003" * 7
"""Room to write an answer in."""
_CHINESE = re.compile("[\u2e80-\u9fff\uff00-\uffef]")


class Entry(NamedTuple):
    attempt: Attempt | None = None
    caption: str = ""
    answer: str = ""
    """Only the key has it. Like the caption, it is a user's Markdown."""
    remark: str = ""
    choices: Sequence[str] = ()
    """Of a prediction, each in Markdown."""
    right: int | None = None
    """Which of them the key names, counted from 1."""


class Sheet(NamedTuple):
    title: str
    subtitle: str
    entries: Sequence[Entry]


class _Printed(NamedTuple):
    parts: list[Part]
    latex: list[str]


def worksheet(chosen: Exercise, work: TableWork, words: Words) -> list[Part]:
    """Different exercises of one kind, from the chosen seed on."""
    title = words("practice.key" if chosen.shows_key else "practice.worksheet")
    origin = words(
        "practice.sheet_source",
        kind=words(f"practice.kind_{chosen.kind}"),
        level=chosen.level,
        seed=chosen.seed,
    )
    entries = [Entry(attempt) for attempt in islice(_different(chosen, work), chosen.sheet)]
    return on_paper([Sheet(title, origin, entries)], words, chosen.shows_key)


def _different(chosen: Exercise, work: TableWork) -> Iterator[Attempt]:
    seen: set[Rows] = set()
    for seed in count(chosen.seed or 0):
        each = Exercise(chosen.kind, chosen.level, seed)
        if (rows := given_rows(each)) not in seen:
            seen.add(rows)
            yield Attempt(each, replace(work, rows=rows))


def on_paper(sheets: Sequence[Sheet], words: Words, is_key: bool) -> list[Part]:
    """Each sheet starts a new page."""
    printed = [_sheet(sheet, words, is_key) for sheet in sheets]
    body = "\n\\clearpage\\setcounter{page}{1}\n".join("\n".join(each.latex) for each in printed)
    # An English lesson may have Chinese names on it.
    preamble = (Words("zh") if _CHINESE.search(body) else words)("practice.latex_preamble")
    lines = [preamble, r"\usepackage{amsmath,amssymb}", r"\begin{document}", body, r"\end{document}", ""]
    return [Paper([Group(each.parts, "sheet") for each in printed]), Code("LaTeX", "\n".join(lines))]


def _sheet(sheet: Sheet, words: Words, is_key: bool) -> _Printed:
    parts: list[Part] = [Text(sheet.title, "heading"), Text(sheet.subtitle)]
    latex = [rf"\section*{{{escaped(sheet.title)}}}", escaped(sheet.subtitle), ""]
    number = 0
    for entry in sheet.entries:
        pieces = [_prose(entry.caption)]
        if entry.attempt:
            number += 1
            pieces.append(_exercise(entry.attempt, number, words.language, is_key))
        if entry.remark:
            pieces.append(
                _Printed([Text(entry.remark, "caption")], [rf"\emph{{{escaped(entry.remark)}}}", ""])
            )
        pieces.append(_prose("\n".join(f"- {choice}" for choice in entry.choices)))
        if is_key and entry.right:
            pieces.append(_prose(words("paper.right_choice", choice=entry.choices[entry.right - 1])))
        if is_key:
            pieces.append(_prose(entry.answer))
        if shown := [part for piece in pieces for part in piece.parts]:
            parts.append(stack(*shown))
        latex += [line for piece in pieces for line in piece.latex]
    return _Printed(parts, latex)


@lru_cache(maxsize=128)
def _prose(text: str) -> _Printed:
    if not text.strip():
        return _Printed([], [])
    return _Printed([Prose(as_pieces(text))], [caption_as_latex(text), ""])


def _exercise(attempt: Attempt, number: int, language: str, is_key: bool) -> _Printed:
    words = Words(language, rules_of(attempt.exercise).notation(attempt.work))
    if attempt.exercise.kind == "drag":
        instead = words("paper.dragging")
        return _Printed([Text(instead, lead=f"{number}.")], _item(number, [escaped(instead)]))
    formulas = _given(attempt)
    if is_key:
        steps = worked_steps(attempt.problem, words, attempt.task)
        formulas += [each for step in steps.values() for each in step]
    parts: list[Part] = [Text(statement(attempt, words), lead=f"{number}.")]
    lines = [_latex_statement(attempt, words)]
    if typed := _as_typed(attempt, words):
        parts.append(Text(typed))
        lines += ["", escaped(typed)]
    parts += [MathLine(as_mathml(formula, words.notation)) for formula in formulas]
    lines += [as_latex_display(formula, words.notation) for formula in formulas]
    if not is_key:
        blanks = _BLANK.join(f"{step_label(step.name, words)} =" for step in attempt.task.steps)
        parts.append(Group([Text(blanks)], "room"))
        lines.append(r"\vspace{5cm}")
    return _Printed(parts, _item(number, lines))


def _latex_statement(attempt: Attempt, words: Words) -> str:
    """The points are a user's cells, so the letters go in after they have been escaped."""
    symbols = words.notation.symbols()
    text = escaped(statement(attempt, words, **{name: f"@{name}@" for name in symbols}))
    for name, symbol in symbols.items():
        text = text.replace(escaped(f"@{name}@"), f"${symbol.latex}$")
    return text


def _item(number: int, lines: list[str]) -> list[str]:
    return [rf"\begin{{enumerate}}\setcounter{{enumi}}{{{number - 1}}}", r"\item", *lines, r"\end{enumerate}"]


def _fits_a_formula(attempt: Attempt) -> bool:
    """One would round a lecturer's own √2, and leave out the middle of a long table."""
    return attempt.problem.is_rational and len(attempt.work.rows) <= MOST_SHOWN


def _as_typed(attempt: Attempt, words: Words) -> str:
    if _fits_a_formula(attempt) or attempt.problem.has_constant:
        return ""
    return ", ".join(
        f"{matrix.label} = [{'; '.join(', '.join(row) for row in matrix.cells)}]"
        for matrix in given_matrices(attempt, words)
    )


def _given(attempt: Attempt) -> list[Formula]:
    """Where the statement lists points, making A is part of the work."""
    fit, value = attempt.fit, Writer(False).value
    if attempt.problem.has_constant or not _fits_a_formula(attempt):
        return []
    n, k = len(fit.b), len(fit.coefficients)
    A: Formula = [
        "<a>" if attempt.exercise.kind == "line" else "<A>",
        *value(Block(Slot("A"), fit.A, (n, k), "column")),
    ]
    b: Formula = [APART, "<b>", *value(Block(Slot("b"), tuple((entry,) for entry in fit.b), (n, 1), "data"))]
    return [A if attempt.is_gram_schmidt else A + b]
