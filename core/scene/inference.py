"""The tests of a fit, as text: the table of coefficients, and F."""

import math

from ..model.comparison import f_test, intervals, is_nested
from ..model.problem import Problem
from ..text.numerals import readable
from ..text.words import Words
from .language.parts import Part
from .language.parts.content import Grid, Text


def coefficient_grid(words: Words, problem: Problem, has_tests: bool = True) -> Part:
    errors = problem.solve().standard_errors
    tests = intervals(problem) if has_tests else None
    rows = [
        [
            f"{words.notation.coefficient(j).text}\u2002{name}",
            "",
            "—" if errors is None else readable(errors[j], 3),
            *((readable(tests[0][j]), _interval(*tests[1][j])) if tests else ()),
        ]
        for j, name in enumerate(problem.term_names)
    ]
    if not has_tests:
        rows = [row[:2] for row in rows]
    columns = ("term", "coefficient", "standard_error", "t_value", "interval")[: len(rows[0])]
    header = [words(f"data.{name}") for name in columns]
    return Grid(words("data.coefficient"), header, rows, look="fitted", coefficient_column=1)


def _interval(low: float, high: float) -> str:
    """With enough digits to tell its ends apart."""
    digits = min(
        15, 3 + max(1, math.ceil(math.log10(max(abs(low), abs(high)) / (high - low or math.inf) or 1)))
    )
    return f"[{readable(low, digits)}, {readable(high, digits)}]"


def f_sentence(words: Words, small: Problem, large: Problem) -> list[Part]:
    if not is_nested(small, large):
        return [Text(words("compare.f_reversed" if is_nested(large, small) else "compare.no_f"))]
    if not (test := f_test(small, large)):
        return []
    chance = f"= {readable(test.chance, 3)}" if test.chance > 1e-300 else "< 10⁻³⁰⁰"
    added, left = test.freedoms
    terms = ", ".join(small.term_names[:6])
    if len(small.terms) > 6:
        terms += ", …"
    return [
        Text(
            words(
                "compare.f",
                first=terms,
                value=readable(test.value, 6),
                added=added,
                left=f"{left:,}",
                chance=chance,
            )
        )
    ]


def assumptions(words: Words) -> Part:
    return Text(
        words("compare.assumptions_weighted" if words.notation.weighted else "compare.assumptions"), "caption"
    )
