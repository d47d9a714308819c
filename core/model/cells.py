"""A table's cell: a number, or a formula with no column in it."""

import math
import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from ..text.errors import InputError, excerpt
from ..text.numerals import parse_number, plain_signs
from ..text.words import Message
from .precise import Irrational
from .terms import (
    Term,
    exact_values,
    float_values,
    is_rational,
)
from .typed_terms import MAX_POWER, read_term

_FORMULA = re.compile(r"[(^*√π×·²³]|[\d.]\s*\+|pi|^\W*e(?!\w)|^\W*(sqrt|sin|cos|ln|log)", re.IGNORECASE)
"""What marks a cell as a formula, as in ui/web/maths/numbers.js. 2024-01-31 and 10-20 are no sums."""


@lru_cache(maxsize=4096)
def read_cell(text: str) -> Fraction | float:
    """A number, or a formula with no column in it. Only an irrational one gives a float.

    >>> read_cell("2^-2"), read_cell("sqrt(2)^2/8")
    (Fraction(1, 4), 0.25)
    """
    try:
        return parse_number(text)
    except InputError as error:
        if error.message.key != "numbers.not_a_number":
            raise
    term = _cell_formula(text)
    if not math.isfinite(float_values(term, [])):
        raise InputError("numbers.no_value", text=excerpt(text))
    return exact_values(term, []) if is_rational(term) else _irrational(term, text)


def formula_values(cells: Iterable[str]) -> dict[str, float]:
    return {cell: float(read_cell(cell)) for cell in cells if _FORMULA.search(plain_signs(cell))}


def _irrational(term: Term, text: str) -> Irrational:
    try:
        return Irrational.of(term)
    except ArithmeticError:
        raise InputError("numbers.no_value", text=excerpt(text)) from None


def _cell_formula(text: str) -> Term:
    try:
        if _FORMULA.search(plain_signs(text)) and not re.search("[<>=]", text):
            return read_term(text, lambda name: None, "")
    except InputError as error:
        cause = error.message.values.get("cause")
        if isinstance(cause, Message) and cause.key == "terms.power":
            raise InputError("numbers.high_power", text=excerpt(text), limit=MAX_POWER) from None
    raise InputError("numbers.not_a_constant", text=excerpt(text))
