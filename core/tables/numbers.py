"""A column of numbers. Arrow converts the bare ones; Python makes each different one of the rest bare."""

import re
from collections.abc import Iterable
from fractions import Fraction

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..text.errors import InputError
from ..text.numerals import MAX_EXPONENT, MAX_LENGTH, parse_number, plain_signs
from ..text.words import Message
from . import arrays
from .arrays import Indices, Texts, first_matching, matching, may_hold, take
from .column import Conventions, TextColumn, Values
from .number_spelling import (
    BAND,
    BARE,
    EITHER_WAY,
    OTHER_MARK,
    WITH_DECIMAL,
    BareNumber,
    bare_number,
    is_missing,
)

_LONG_EXPONENT = r".*[eE][+-]?[0-9]{3,}"
_POINT_CURRENCIES = {"$", "US$", "USD", "£", "￡", "GBP", "¥", "￥", "元", "CNY", "RMB", "JPY"}


def read_numbers(column: TextColumn, conventions: Conventions) -> Values:
    bare, units, fractions = _bare_numbers(column)
    decimal = _decimal_mark(column, bare, conventions, units)
    notes = []
    if may_hold(bare, OTHER_MARK[decimal]):
        grouped = first_matching(bare, EITHER_WAY, unless=f".*[{decimal}].*")
        if grouped is not None and not conventions.chosen.decimal:
            notes.append(Message("tables.note_thousands", column.where(grouped)))
        bare = _without_thousands(bare, decimal)
    if decimal == "." and (unproven := _unproven_point(bare, conventions)) is not None:
        notes.append(Message("tables.note_point", column.where(unproven)))
    if decimal == ",":
        bare = pc.replace_substring(bare, ",", ".")
    floats = arrays.to_numpy(bare.cast(pa.float64()))
    if np.isinf(floats).any():
        raise column.error(int(np.isinf(floats).argmax()), "numbers.out_of_range", limit=MAX_EXPONENT)

    divisor = 100 if "%" in units else 1
    if "%" in units:
        unmarked = (np.abs(floats) > 0) & ~matching(column.cells, r".*[%％]\)?")
        if unmarked.any():
            raise column.clash(int(unmarked.argmax()), units["%"], "tables.mixed_units")
        notes.append(Message("tables.note_percent", column.where(units["%"])))
    if bare is not column.cells and (dashed := first_matching(column.cells, BAND)) is not None:
        notes.append(Message("tables.note_minus", column.where(dashed)))
    if fractions:
        notes.append(Message("tables.note_fraction", column.where(min(fractions))))

    def exact(indices: Indices) -> list[Fraction]:
        cells = zip(indices.tolist(), take(bare, indices).to_pylist(), strict=True)
        return [parse_number(fractions.get(index, cell)) / divisor for index, cell in cells]

    return Values(floats / divisor, exact, tuple(notes), decimals=None if fractions or divisor > 1 else bare)


def coded_numbers(conventions: Conventions) -> list[float]:
    """The codes for "missing" that are numbers, so that -999 also finds -999.0."""
    codes = [plain_signs(code).strip() for code in conventions.chosen.missing]
    marks = [(code, proven_decimal([code]) or conventions.found.decimal or ".") for code in codes]
    numbers = [(code, mark) for code, mark in marks if re.fullmatch(WITH_DECIMAL[mark], code)]
    return [float(code.replace(OTHER_MARK[mark], "").replace(",", ".")) for code, mark in numbers]


def proven_decimal(cells: Iterable[str]) -> str | None:
    """The decimal mark that some of these cells prove and none contradicts."""
    marks = set()
    for number in filter(None, map(bare_number, set(cells))):
        fitting = [mark for mark, pattern in WITH_DECIMAL.items() if re.fullmatch(pattern, number.digits)]
        if len(fitting) == 1 and re.search(r",|\.[0-9]", number.digits) and number.digits.count(".") < 3:
            marks.add(fitting[0])
    return marks.pop() if len(marks) == 1 else None


def _unproven_point(cells: Texts, conventions: Conventions) -> int | None:
    """The first cell like 1.234, if neither the table nor the column shows that a point marks decimals."""
    found = conventions.found
    if found.decimal or found.separator == "," or not may_hold(cells, "."):
        return None
    if first_matching(cells, r".*\..*", unless=rf"\s*{EITHER_WAY}\s*|.*[eE].*") is not None:
        return None
    return first_matching(cells, r"\s*[+-]?[0-9]+\.[0-9]{3}\s*")


def _suggests_thousands(bare: Texts, units: dict[str, int]) -> bool:
    """1.185 € does, and so does 1.185 beside 950."""
    has_hundreds = first_matching(bare, "[+-]?[0-9]{3}") is not None
    has_ones = first_matching(bare, r"[+-]?[0-9]\.[0-9]{3}") is not None
    return bool(units.keys() - {"%"}) or (has_hundreds and has_ones)


def _bare_numbers(column: TextColumn) -> tuple[Texts, dict[str, int], dict[int, str]]:
    """Bare numbers or "nan"; the first index of the unit, if there is one; and the fractions by index."""
    cells, first, units = column.cells, column.first_filled, {}
    if unit := _number_at(column, first, column.cell(first)).unit:
        # Python would take too long over a million different prices.
        units[unit], mark = first, re.escape(unit)
        dressed = f"({BARE}) ?{mark}" if column.cell(first).endswith(unit) else f"{mark} ?({BARE})"
        cells = pc.replace_substring_regex(cells, f"^{dressed}$", r"\1")
    is_odd = arrays.to_numpy(pc.utf8_length(cells)) > MAX_LENGTH
    floats = arrays.converted(cells, pa.float64())  # Much quicker than the pattern, in the usual case.
    is_odd |= ~matching(cells, BARE) if floats is None else ~np.isfinite(arrays.to_numpy(floats))
    if may_hold(cells, "e") or may_hold(cells, "E"):
        is_odd |= matching(cells, _LONG_EXPONENT)
    indices = np.flatnonzero(is_odd)
    if not len(indices):
        return cells, units, {}
    spellings, places = arrays.distinct(take(cells, indices))
    firsts = indices[np.unique(places, return_index=True)[1]].tolist()
    numbers = [_number_at(column, index, cell) for index, cell in zip(firsts, spellings, strict=True)]
    for index, number in zip(firsts, numbers, strict=True):
        if number.unit and units.setdefault(number.unit, index) == index and len(units) > 1:
            raise column.clash(index, min(units.values()), "tables.mixed_units")
    digits = [number.digits for number in numbers]
    is_fraction = np.array(["/" in text for text in digits])[places]
    fractions = {int(i): digits[at] for i, at in zip(indices[is_fraction], places[is_fraction], strict=True)}
    bare = [f"{float(parse_number(text)):.17e}" if "/" in text else text for text in digits]
    return arrays.replaced(cells, indices, take(arrays.texts(bare), places)), units, fractions


def _number_at(column: TextColumn, index: int, cell: str) -> BareNumber:
    if is_missing(cell):
        return BareNumber("nan")
    if len(cell) > MAX_LENGTH:
        raise column.error(index, "numbers.too_long", limit=MAX_LENGTH)
    number = bare_number(cell)
    if number is None:
        raise column.error(index, "tables.not_a_number")
    if "/" in number.digits or "e" in number.digits.lower():
        try:
            parse_number(number.digits.replace(",", "."))
        except InputError as error:
            raise column.error(index, error.message.key, **error.message.values) from None
    return number


def _decimal_mark(column: TextColumn, bare: Texts, conventions: Conventions, units: dict[str, int]) -> str:
    """The user's word, then the column's own proof, then what the rest of the table suggests."""
    has_mark = may_hold(bare, ","), may_hold(bare, ".")
    if not any(has_mark):
        return "."
    is_plain = arrays.converted(bare, pa.float64()) is not None
    # A cell that only one decimal mark can explain.
    comma = first_matching(bare, WITH_DECIMAL[","], WITH_DECIMAL["."]) if not is_plain else None
    point = first_matching(bare, WITH_DECIMAL["."], WITH_DECIMAL[","])
    if chosen := conventions.chosen.decimal:
        misfit = comma if chosen == "." else point
        if misfit is not None:
            raise column.error(misfit, "tables.wrong_decimal", mark=chosen)
        return chosen
    if comma is not None and point is not None:
        raise column.clash(comma, point, "tables.mixed_decimals")
    if comma is not None or point is not None:
        return "." if comma is None else ","

    found = conventions.found
    is_suspect = _unproven_point(bare, conventions) is not None and _suggests_thousands(bare, units)
    may_group = found.decimal == "," or (found.decimal is None and found.separator == ";")  # 1.234 as 1234.
    if not has_mark[0] and not may_group and not is_suspect:
        return "."
    if (doubtful := first_matching(bare, EITHER_WAY)) is None or units.keys() & _POINT_CURRENCIES:
        return "."
    if found.decimal and (has_mark[0] or found.separator == ";"):
        return found.decimal
    if found.separator == "," and found.decimal is None and not has_mark[1]:
        return "."  # Those who write decimal commas separate their cells with something else.
    digits = bare[doubtful].as_py()
    whole, decimals = re.sub("[.,]", "", digits), digits.replace(",", ".")
    raise column.error(doubtful, "tables.either_number", whole=whole, decimals=decimals)


def _without_thousands(bare: Texts, decimal: str) -> Texts:
    stripped = pc.replace_substring(bare, OTHER_MARK[decimal], "")
    scientific = np.flatnonzero(matching(bare, ".*[eE].*"))
    return arrays.replaced(stripped, scientific, take(bare, scientific))
