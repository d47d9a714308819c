"""A column of labels, as +1 for one of them and −1 for the rest."""

from fractions import Fraction

import numpy as np

from ..text.errors import InputError
from ..text.numerals import parse_number
from ..text.words import Message
from .arrays import distinct
from .column import TextColumn, Values
from .number_spelling import is_missing
from .quoting import folded, listing, one_line, quote

MAX_LABELS = 100
"""How many are offered. Any label can be chosen."""


class Labels:
    """Spellings that differ only in letter case or spacing, or that are the same number, are one label."""

    def __init__(self, column: TextColumn, codes: tuple[str, ...]) -> None:
        self._codes = set(map(_identity, codes))
        self._name = quote(column.name)
        self._spellings, self._places = distinct(column.cells)
        # Beside a plus sign, a lone dash is the other label and not a missing value.
        self._signs = ("-", "−") if "+" in self._spellings else ()

    def offered(self) -> tuple[str, ...]:
        firsts: dict[object, str] = {}
        for spelling in self._spellings:
            if len(firsts) == MAX_LABELS:
                break
            if not self._is_missing(spelling):
                firsts.setdefault(_identity(spelling), one_line(spelling))
        return tuple(firsts.values())

    def signs(self, positive: str) -> Values:
        wanted = _identity(positive)
        signs = np.array([1.0 if _identity(it) == wanted else -1.0 for it in self._spellings])
        signs[[self._is_missing(it) for it in self._spellings]] = np.nan
        matches = [self._spellings[i] for i in np.flatnonzero(signs == 1)]
        if not matches:
            if not (labels := listing(self.offered())):
                raise InputError("regression.empty_column", column=self._name)
            raise InputError("tables.no_label", label=quote(positive), column=self._name, labels=labels)
        floats = signs[self._places]
        note = Message("tables.note_labels", {"column": self._name, "labels": listing(matches)})
        return Values(floats, lambda indices: [Fraction(int(sign)) for sign in floats[indices]], (note,))

    def _is_missing(self, spelling: str) -> bool:
        return (is_missing(spelling) and spelling not in self._signs) or _identity(spelling) in self._codes


def _identity(label: str) -> Fraction | str:
    text = folded(label).replace("−", "-")
    whole, _, decimals = text.partition(",")
    try:
        return parse_number(whole if decimals in ("0", "00") else text)
    except InputError:
        return text
