"""A column of text as 0/1 terms, one for each of its values."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from itertools import product

import numpy as np

from ..algebra.projection import project_arrays
from ..tables import Table
from ..tables.arrays import Indices, distinct
from ..tables.column import Values
from ..tables.quoting import folded, listing, one_line, quote
from ..tables.rows import Kind, kind_of
from ..text.errors import InputError
from ..text.words import Message
from .problem import IRRATIONAL_NOISE, Problem
from .terms import ONE, Call, Level, Term, Variable, columns_in, nodes

MAX_GROUPS = 50
_FEW_ROWS = 10
_PLUS = re.compile(r"[+＋]+")
_MINUS = re.compile(r"[-–—−－]+")

GroupNames = Mapping[int, Sequence[str]]
"""For each column of groups, its values in sorted order."""


def read_groups(table: Table, column: int, is_typed: bool) -> tuple[Values, tuple[str, ...]] | None:
    """Each row's group as a number, and the groups' names. None if the column holds a number.

    Spellings that differ only in letter case or spacing are one group. 4WD looks just like 5kg, so such cells
    are groups only if the column's name `is_typed` in a list of terms, or if they repeat as groups do.
    """
    if column in table.numeric_columns:
        return None
    spellings, places = distinct(table.written(column))
    has_plus = any(map(_PLUS.fullmatch, spellings))
    may_be_measured = not is_typed and 2 * len(spellings) > table.row_count
    firsts: dict[str, str] = {}
    for spelling in spellings:
        if spelling in map(str.strip, table.reading.missing):
            continue
        kind = Kind.TEXT if has_plus and _MINUS.fullmatch(spelling) else kind_of(spelling)
        if kind is Kind.VALUE or (kind is Kind.NEAR and may_be_measured):
            return None
        if kind is not Kind.MISSING:
            firsts.setdefault(folded(spelling), one_line(spelling))
        if len(firsts) > MAX_GROUPS:
            raise InputError(
                "regression.too_many_groups", column=quote(table.names[column]), limit=MAX_GROUPS
            )
    if len(firsts) == table.row_count > _FEW_ROWS:
        raise InputError("regression.all_different", column=quote(table.names[column]))
    labels = sorted(firsts.values())
    number_of = {folded(label): number for number, label in enumerate(labels)}
    floats = np.array([number_of.get(folded(spelling), np.nan) for spelling in spellings], float)[places]

    def exact(rows: Indices) -> list[Fraction]:
        return [Fraction(int(group)) for group in floats[rows]]

    note = Message("regression.groups", {"column": quote(table.names[column]), "labels": listing(labels)})
    return (Values(floats, exact, (note,)), tuple(labels)) if labels else None


def group_names(table: Table, column: int) -> tuple[str, ...]:
    groups = read_groups(table, column, is_typed=True)
    return groups[1] if groups else ()


def with_groups(problem: Problem, labels: GroupNames, limit: int) -> Problem:
    """Each term that names columns of groups gives way to one for each group among the fitted rows, less the
    first where the terms before it already span what they would all add up to.
    """
    weights = problem.row_weights
    fitted = slice(None) if weights is None else weights > 0
    levels = {
        j: [Level(j, int(group), names[int(group)]) for group in np.unique(problem.floats(j)[fitted])]
        for j, names in labels.items()
    }
    terms: list[Term] = []

    def expanded(factors: Sequence[Term], choices: Mapping[int, Sequence[Level]]) -> Iterator[Term]:
        options = [choices.get(f.column, [f]) if isinstance(f, Variable) else [f] for f in factors]
        for count, chosen in enumerate(product(*options), len(terms)):
            if count >= limit:
                raise InputError("regression.too_many_group_terms", limit=limit)
            yield reduce(lambda left, right: Call("*", (left, right)), chosen) if chosen else ONE

    def is_spanned(wanted: Sequence[Term]) -> bool:
        if not terms or set(wanted) <= set(terms):
            return bool(terms)
        A = problem.matrix([*terms, *wanted])
        fit = project_arrays(A, np.zeros(len(A)), weights, IRRATIONAL_NOISE)
        return sum(1 for vector in fit.null_space if vector[len(terms) :].any()) == len(wanted)

    for term in problem.terms:
        if not (grouped := [j for j in columns_in(term) if j in labels and Variable(j) in nodes(term)]):
            terms.append(term)
            continue
        factors = _factors(term)
        choices = {}
        for j in grouped:
            rest = [factor for factor in factors if factor != Variable(j)]
            if j in columns_in(*rest) or len(rest) != len(factors) - 1:
                raise InputError("regression.group_in_formula", column=quote(problem.names[j]))
            choices[j] = levels[j][is_spanned(list(expanded(rest, levels))) :]
        terms += list(expanded(factors, choices))
    return replace(problem, terms=tuple(terms))


def unfitted_groups(problem: Problem, labels: GroupNames) -> Iterator[Message]:
    if (weights := problem.row_weights) is None:
        return
    for j, names in labels.items():
        if len(groups := np.setdiff1d(problem.floats(j), problem.floats(j)[weights > 0])):
            yield Message(
                "regression.unfitted_groups", {"labels": listing([names[int(group)] for group in groups])}
            )


def _factors(term: Term) -> list[Term]:
    if isinstance(term, Call) and term.name == "*":
        return [factor for part in term.arguments for factor in _factors(part)]
    return [term]
