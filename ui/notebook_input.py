"""The arguments of `spanfit.show` as work: on a page that drags if one can hold them, or else on "data"."""

import csv
import io
from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Any

from ..core.course.pages import checked
from ..core.course.topics import TABLE_PAGES
from ..core.model.spelling import as_typed
from ..core.model.terms import Term
from ..core.model.typed_terms import read_terms
from ..core.state.data_work import DataWork, Source
from ..core.state.model_edits import typed_terms
from ..core.state.point_rules import MAX_POINT_TERMS
from ..core.state.source import table_of
from ..core.state.table_work import TableWork
from ..core.state.work import Options, Work
from ..core.text.errors import InputError
from ..core.text.words import Message
from .notebook_columns import Column, column_of, columns_of

_TOO_EXTREME = ("numbers.in_cell", "work.too_extreme")


def work_from(A: object, b: object, x: object, y: object, terms: object, weights: object) -> Work:
    is_matrix = A is not None and b is not None and x is None and y is None
    if not is_matrix and (x is None or y is None or A is not None or b is not None):
        raise InputError("notebook.usage")
    left, right = ("A", "b") if is_matrix else ("x", "y")
    inputs = columns_of(A if is_matrix else x, left, may_be_text=not is_matrix)
    others = {right: column_of(b if is_matrix else y, right)}
    if weights is not None:
        others["weights"] = column_of(weights, "weights")
    count = len(inputs[0].cells)
    for name, column in others.items():
        if len(column.cells) != count:
            raise InputError(
                "notebook.lengths", name=name, count=len(column.cells), other=left, expected=count
            )
    usual = [left.lower() + (str(j + 1) if is_matrix or len(inputs) > 1 else "") for j in range(len(inputs))]
    usual += [right] if weights is None else [right, "w"]
    columns = [*inputs, *others.values()]
    names = _names(columns, usual)
    model = () if terms is None else _terms(terms, names[: len(inputs) + 1], usual[: len(inputs) + 1])
    if is_matrix:
        page = "plane" if weights is None and not model else ""
    else:
        page = "fit" if len(inputs) == 1 and not inputs[0].is_text and len(model) <= MAX_POINT_TERMS else ""
    work = _to_drag(page, columns, model) if page else None
    return work or _as_table(columns, names, len(inputs), model, intercept=not is_matrix)


def differing_indexes(arguments: Mapping[str, Any]) -> Message | None:
    """pandas would match such rows by their index, and `show` matches them by position."""
    indexes = {name: each.index for name, each in arguments.items() if hasattr(each, "iloc")}
    for (name, index), (other, other_index) in pairwise(indexes.items()):
        if not index.equals(other_index):
            return Message("notebook.indexes", {"name": name, "other": other})
    return None


def _names(columns: list[Column], usual: list[str]) -> list[str]:
    """The user's own, unless two are the same."""
    names = [" ".join(column.name.split()) or name for column, name in zip(columns, usual, strict=True)]
    return names if len(set(names)) == len(names) else usual


def _terms(terms: object, names: list[str], usual: list[str]) -> tuple[Term, ...]:
    if isinstance(terms, list | tuple) and all(isinstance(term, str | int) for term in terms):
        terms = ", ".join(map(str, terms))
    if not isinstance(terms, str):
        raise InputError("notebook.not_terms")
    places = {"t": 0} if usual[0] == "x" else {}
    places |= {name: j for each in (usual, names) for j, name in enumerate(each)}
    return read_terms(terms, lambda name: places.get(name, places.get(name.lower())), names)


def _to_drag(page: str, columns: list[Column], terms: tuple[Term, ...]) -> Work | None:
    rules = TABLE_PAGES[page].rules
    if len(columns[0].cells) not in rules.rows or len(columns) not in rules.columns:
        return None
    work = TableWork(page, tuple(zip(*(column.cells for column in columns), strict=True)))
    try:
        return checked(typed_terms(work, as_typed(terms, rules.names(work))) if terms else work)
    except InputError as error:
        if error.message.key in _TOO_EXTREME:
            return None
        raise


def _as_table(
    columns: list[Column], names: list[str], target: int, terms: tuple[Term, ...], intercept: bool
) -> Work:
    text = io.StringIO()
    csv.writer(text).writerows([names, *zip(*map(_decimals, columns), strict=True)])
    source = Source(
        content=text.getvalue().encode(errors="replace"),
        reading={"encoding": "utf-8", "separator": ",", "decimal": ".", "header": True, "skip_rows": 0},
        predictors=tuple(range(target)),
        target=target,
        weights=target + 1 if len(columns) > target + 1 else None,
    )
    table, count = table_of(DataWork("data", source=source)), len(columns[0].cells)
    if table.row_count != count:
        raise InputError("notebook.rows_lost", count=table.row_count, expected=count)
    options = Options(intercept=intercept, terms=as_typed(terms, table.names))
    return DataWork("data", options=options, source=source)


def _decimals(column: Column) -> list[str]:
    """In a file, 1/3 might be a date."""
    return [
        repr(float(Fraction(cell))) if "/" in cell and not column.is_text else cell for cell in column.cells
    ]
