"""Lists, arrays and pandas objects as named columns of cells."""

import math
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

import numpy as np

from ..core.algebra.projection import refuse_masked
from ..core.tables.rows import Kind, kind_of
from ..core.text.errors import InputError, excerpt
from ..core.text.numerals import cell_text, float_text, parse_number


@dataclass(frozen=True)
class Column:
    name: str
    """Empty where the user gave none."""
    cells: tuple[str, ...]
    is_text: bool = False


def columns_of(values: Any, argument: str, may_be_text: bool = False) -> list[Column]:
    """A flat list is one column."""
    refuse_masked(values)
    if getattr(getattr(values, "dtype", None), "kind", "") in ("M", "m"):
        raise InputError("notebook.dates", name=argument)
    try:
        # As objects, so that fractions and long integers keep their digits.
        array = np.asarray(values, object)
    except ValueError:
        raise InputError("notebook.not_a_table", name=argument) from None
    is_ragged = array.ndim == 1 and any(isinstance(row, list | tuple | np.ndarray) for row in array)
    if array.ndim not in (1, 2) or is_ragged:
        raise InputError("notebook.not_a_table", name=argument)
    if not array.size:
        raise InputError("notebook.empty", name=argument)
    columns = array.reshape(len(array), -1).T
    labels = getattr(values, "columns", [getattr(values, "name", "")] * len(columns))
    kinds = (
        values.dtypes
        if hasattr(values, "iloc") and array.ndim == 2
        else [getattr(values, "dtype", None)] * len(columns)
    )
    found = []
    for label, kind, column in zip(labels, kinds, columns, strict=True):
        name = label if isinstance(label, str) else ""
        entries = list(map(_evaluated, column.tolist()))
        for row, entry in enumerate(entries, 1):
            if _is_missing(entry):
                raise InputError("notebook.missing", row=row, name=argument)
        if may_be_text and str(kind) == "category":
            found.append(Column(name, _group_names(entries), is_text=True))
        else:
            found.append(_column(name, entries, argument, may_be_text))
    return found


def column_of(values: object, argument: str) -> Column:
    try:
        column, *others = columns_of(values, argument)
    except InputError as error:
        if error.message.key != "notebook.not_a_table":
            raise
        raise InputError("notebook.not_a_list", name=argument) from None
    if others:
        raise InputError("notebook.not_a_list", name=argument)
    return column


def _column(name: str, values: list[object], argument: str, may_be_text: bool) -> Column:
    if may_be_text and _are_words(values):
        return Column(name, tuple(map(str, values)), is_text=True)
    return Column(name, tuple(_cell(value, row, argument) for row, value in enumerate(values, 1)))


def _evaluated(value: Any) -> object:
    """A real constant of SymPy's, such as √2 or π, as a float."""
    is_constant = getattr(value, "is_number", False) and getattr(value, "is_real", False)
    return float(value) if is_constant and not isinstance(value, Rational) else value


def _group_names(values: list[object]) -> tuple[str, ...]:
    """A table takes only text for groups, so the category 4 is named =4. Groups are sorted by name."""
    names = tuple(map(str, values))
    if all(kind_of(name) is Kind.TEXT for name in set(names)):
        return names
    width = max(map(len, names)) if all(map(str.isdecimal, names)) else 0
    return tuple(f"={name.zfill(width)}" for name in names)


def _are_words(values: list[object]) -> bool:
    texts = [value for value in values if isinstance(value, str)]
    return len(texts) == len(values) and all(_typed(text) is None for text in set(texts))


def _typed(text: str) -> Fraction | None:
    with suppress(InputError):
        return parse_number(text)
    return None


def _is_missing(value: object) -> bool:
    if isinstance(value, float | np.floating | Decimal):
        return not math.isfinite(value)
    return value is None or type(value).__name__ in ("NAType", "NaTType")


def _cell(value: object, row: int, argument: str) -> str:
    if hasattr(value, "isoformat") or isinstance(value, np.datetime64 | np.timedelta64):
        raise InputError("notebook.dates", name=argument)
    if isinstance(value, float):
        return float_text(value)
    if isinstance(value, int | np.integer | np.bool_):
        return str(int(value))
    if isinstance(value, Rational):
        return str(Fraction(int(value.numerator), int(value.denominator)))
    if isinstance(value, Real | Decimal):
        return _cell(float(value), row, argument)
    if isinstance(value, str) and (number := _typed(value)) is not None:
        return cell_text(number)
    raise InputError("notebook.not_a_number", row=row, name=argument, text=excerpt(value))
