"""A column of numbers. NumPy converts the bare ones; Python makes each different one of the rest bare."""

import re
from collections.abc import Iterable
from fractions import Fraction

import numpy as np

from ..text.errors import InputError
from ..text.numerals import MAX_EXPONENT, MAX_LENGTH, parse_number, plain_signs
from ..text.words import Message
from . import arrays
from .arrays import Indices, Texts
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
from .shapes import Shapes, as_floats

_LONG_EXPONENT = r".*[eE][+-]?[0-9]{3,}"
_POINT_CURRENCIES = {"$", "US$", "USD", "£", "￡", "GBP", "¥", "￥", "元", "CNY", "RMB", "JPY"}


def read_numbers(column: TextColumn, conventions: Conventions) -> Values:
    bare, units, fractions = _bare_numbers(column)
    decimal = _decimal_mark(column, bare, conventions, units)
    notes = []
    if OTHER_MARK[decimal] in bare.characters:
        grouped = bare.first(EITHER_WAY, unless=f".*[{decimal}].*")
        if grouped is not None and not conventions.chosen.decimal:
            notes.append(Message("tables.note_thousands", column.where(grouped)))
        bare = Shapes(_without_thousands(bare, decimal))
    if decimal == "." and (unproven := _unproven_point(bare, conventions)) is not None:
        notes.append(Message("tables.note_point", column.where(unproven)))
    plain = bare.cells if decimal == "." else np.strings.replace(bare.cells, ",", ".")
    floats = as_floats(plain) if decimal == "," or bare.floats is None else bare.floats
    if np.isinf(floats).any():
        raise column.error(int(np.isinf(floats).argmax()), "numbers.out_of_range", limit=MAX_EXPONENT)

    divisor = 100 if "%" in units else 1
    if "%" in units:
        unmarked = (np.abs(floats) > 0) & ~column.shapes.matching(r".*[%％]\)?")
        if unmarked.any():
            raise column.clash(int(unmarked.argmax()), units["%"], "tables.mixed_units")
        notes.append(Message("tables.note_percent", column.where(units["%"])))
    if bare is not column.shapes and (dashed := column.shapes.first(BAND)) is not None:
        notes.append(Message("tables.note_minus", column.where(dashed)))
    if fractions:
        notes.append(Message("tables.note_fraction", column.where(min(fractions))))

    def exact(indices: Indices) -> list[Fraction]:
        cells = zip(indices.tolist(), plain[indices].tolist(), strict=True)
        return [parse_number(fractions.get(index, cell)) / divisor for index, cell in cells]

    if divisor > 1:
        return Values(floats / divisor, exact, tuple(notes))
    return Values(floats, exact, tuple(notes), decimals=None if fractions else plain)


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


def _unproven_point(bare: Shapes, conventions: Conventions) -> int | None:
    """The first cell like 1.234, if neither the table nor the column shows that a point marks decimals."""
    found = conventions.found
    if found.decimal or found.separator == "," or "." not in bare.characters:
        return None
    if bare.first(r".*\..*", unless=f"{EITHER_WAY}|.*[eE].*") is not None:
        return None
    return bare.first(r"[+-]?[0-9]+\.[0-9]{3}")


def _suggests_thousands(bare: Shapes, units: dict[str, int]) -> bool:
    """1.185 € does, and so does 1.185 beside 950."""
    has_hundreds = bare.first("[+-]?[0-9]{3}") is not None
    has_ones = bare.first(r"[+-]?[0-9]\.[0-9]{3}") is not None
    return bool(units.keys() - {"%"}) or (has_hundreds and has_ones)


def _bare_numbers(column: TextColumn) -> tuple[Shapes, dict[str, int], dict[int, str]]:
    """Bare numbers or "nan"; the first index of the unit, if there is one; and the fractions by index."""
    bare = column.shapes
    first = column.first_filled
    units = {}
    if unit := _number_at(column, first, column.cell(first)).unit:
        # Python would take too long over a million different prices.
        units[unit] = first
        mark = re.escape(unit)
        dressed = f"(?:{BARE}) ?{mark}" if column.cell(first).endswith(unit) else f"{mark} ?(?:{BARE})"
        is_dressed = bare.matching(dressed)
        amounts = arrays.trimmed(np.strings.replace(bare.cells, unit, ""))
        amounts[~is_dressed] = bare.cells[~is_dressed]
        bare = Shapes(amounts)
    # Converting is quicker than the pattern, in the usual case.
    is_odd = ~bare.matching(BARE) if bare.floats is None else ~np.isfinite(bare.floats)
    if bare.longest > MAX_LENGTH:
        is_odd |= np.strings.str_len(bare.cells) > MAX_LENGTH
    if bare.characters & {"e", "E"}:
        is_odd |= bare.matching(_LONG_EXPONENT)
    indices = np.flatnonzero(is_odd)
    if not len(indices):
        return bare, units, {}
    spellings, places = arrays.distinct(bare.cells[indices])
    firsts = indices[np.unique(places, return_index=True)[1]].tolist()
    numbers = [_number_at(column, index, cell) for index, cell in zip(firsts, spellings, strict=True)]
    for index, number in zip(firsts, numbers, strict=True):
        if number.unit and units.setdefault(number.unit, index) == index and len(units) > 1:
            raise column.clash(index, min(units.values()), "tables.mixed_units")
    digits = [number.digits for number in numbers]
    is_fraction = np.array(["/" in text for text in digits])[places]
    fractions = {int(i): digits[at] for i, at in zip(indices[is_fraction], places[is_fraction], strict=True)}
    plain = [f"{float(parse_number(text)):.17e}" if "/" in text else text for text in digits]
    return Shapes(arrays.replaced(bare.cells, indices, arrays.texts(plain)[places])), units, fractions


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


def _decimal_mark(column: TextColumn, bare: Shapes, conventions: Conventions, units: dict[str, int]) -> str:
    """The user's word, then the column's own proof, then what the rest of the table suggests."""
    has_comma = "," in bare.characters
    has_point = "." in bare.characters
    if not has_comma and not has_point:
        return "."
    is_plain = bare.floats is not None
    # A cell that only one decimal mark can explain.
    comma = bare.first(WITH_DECIMAL[","], WITH_DECIMAL["."]) if not is_plain else None
    point = bare.first(WITH_DECIMAL["."], WITH_DECIMAL[","])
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
    if not has_comma and not may_group and not is_suspect:
        return "."
    if (doubtful := bare.first(EITHER_WAY)) is None or units.keys() & _POINT_CURRENCIES:
        return "."
    if found.decimal and (has_comma or found.separator == ";"):
        return found.decimal
    if found.separator == "," and found.decimal is None and not has_point:
        return "."  # Those who write decimal commas separate their cells with something else.
    digits = bare.cells[doubtful]
    whole, decimals = re.sub("[.,]", "", digits), digits.replace(",", ".")
    raise column.error(doubtful, "tables.either_number", whole=whole, decimals=decimals)


def _without_thousands(bare: Shapes, decimal: str) -> Texts:
    stripped = np.strings.replace(bare.cells, OTHER_MARK[decimal], "")
    is_scientific = bare.matching(".*[eE].*")
    stripped[is_scientific] = bare.cells[is_scientific]
    return stripped
