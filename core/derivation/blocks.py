"""Matrices as they are written: exact where that can be read, otherwise rounded and marked so."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Context, Decimal
from fractions import Fraction
from operator import add, sub, truediv
from typing import Literal, NamedTuple

from ..algebra.exact import ExactMatrix, product
from ..algebra.orthogonal import Surd, over_root
from ..model.stand_in import without_noise
from ..text.numerals import rounded
from ..text.roles import Role
from .slots import Slot

DIGITS = 4
MOST_SHOWN = 7
_MOST_DIGITS = 40
_TRIED_DIGITS = (DIGITS, 5, 6, 8, 12, 18, 27, _MOST_DIGITS)
_LONGEST_PART = 10**30
_LONGEST_DECIMAL = 8
_OPERATIONS = {"+": add, "-": sub, "/": truediv}

Form = Literal["matrix", "augmented", "scalar", "signed"]


def shown(count: int) -> list[int]:
    """The indices that are written out on screen: all, or the first three and the last."""
    return list(range(count)) if count <= MOST_SHOWN else [0, 1, 2, count - 1]


@dataclass(frozen=True)
class Block:
    slot: Slot
    """By which the stage refills it during a drag."""
    entries: ExactMatrix
    """Those that are written out."""
    shape: tuple[int, int]
    role: Role = "ink"
    is_typed: bool = False
    """Made of the user's numbers by sums and products alone, so decimals suit it better than fractions."""
    form: Form = "matrix"
    squares: ExactMatrix | None = None
    """If given, each entry is to be divided by the root of its own."""


class Numeral(NamedTuple):
    value: Fraction
    digits: str
    """Without the sign."""
    bottom: str = ""
    power: int = 0
    root: str = ""
    """Of a root that multiplies the digits."""
    bottom_root: str = ""

    @property
    def is_negative(self) -> bool:
        return self.value < 0

    def parts(self, root: str, number: str = "{}") -> tuple[str, str]:
        """Above and below the line, given the forms of a root and of a number."""

        def side(digits: str, inside: str) -> str:
            text = number.format(digits) if digits else ""
            return text + root.format(inside) if inside else text

        return side(self.digits, self.root), side(self.bottom, self.bottom_root)


class Written(NamedTuple):
    block: Block
    cells: list[list[Numeral]]

    @property
    def values(self) -> ExactMatrix:
        return tuple(tuple(cell.value for cell in row) for row in self.cells)

    @property
    def is_exact(self) -> bool:
        return self.values == self.block.entries


@dataclass(frozen=True)
class Ratio:
    top: Written
    bottom: Written


@dataclass(frozen=True)
class Equals:
    """Between numbers: = or, where they are rounded, ≈."""

    is_exact: bool


Formula = list[str | Written | Ratio | Equals]
"""A string is LaTeX that holds no number of the user's."""


@dataclass(frozen=True)
class Writer:
    decimals: bool
    coarse: Mapping[Slot, ExactMatrix] | None = None
    """For the stand-in of a fit in floats, each block as it comes out from fewer digits."""

    def value(self, block: Block) -> Formula:
        return self.statement("=", block)

    def equation(self, operands: Sequence[Block], operator: str, result: Block) -> Formula:
        """ "= u v = w" for a product, or likewise with "+", "-" or "/".

        Rounded operands get as many digits as it takes for the result to follow from them by hand.
        """
        result = self._cleaned(result)
        for digits in _TRIED_DIGITS:
            left, right = (self._write(block, digits) for block in operands)
            is_checkable = operator != "" or len(left.cells[0]) == left.block.shape[1]
            if not is_checkable or _follows(left.values, operator, right.values, result.entries):
                break
        else:
            # So much cancels that the operands as written would give another result.
            return self.value(result)
        is_exact = left.is_exact and right.is_exact and not self.coarse
        last = self._write(result, DIGITS)
        ending: Formula = [Equals(is_exact and last.is_exact), last]
        if operator != "/":
            return [Equals(is_exact), left, operator, right, *ending]
        (top,), (bottom,), (answer,) = (written.cells[0] for written in (left, right, last))
        are_whole = not top.bottom and not bottom.bottom
        is_repeat = are_whole and top.digits == answer.digits and bottom.digits == answer.bottom
        return ending if is_repeat else [Equals(is_exact), Ratio(left, right), *ending]

    def statement(self, *parts: str | Block) -> Formula:
        """Parts side by side. A part "=" becomes "≈" if any block is rounded."""
        written = [self._write(part, DIGITS) if isinstance(part, Block) else part for part in parts]
        is_exact = all(isinstance(part, str) or part.is_exact for part in written)
        return [Equals(is_exact and not self.coarse) if part == "=" else part for part in written]

    def _cleaned(self, block: Block) -> Block:
        if not self.coarse or block.slot not in self.coarse:
            return block
        return replace(block, entries=without_noise(block.entries, self.coarse[block.slot]))

    def _with_roots(self, block: Block, squares: ExactMatrix) -> Written:
        pairs = [list(zip(*rows, strict=True)) for rows in zip(block.entries, squares, strict=True)]
        if not self.decimals and all(
            square.numerator < _LONGEST_PART**2 for row in squares for square in row
        ):
            surds = [[over_root(*pair) for pair in row] for row in pairs]
            sizes = (
                max(abs(it.factor.numerator), it.factor.denominator, it.root) for row in surds for it in row
            )
            if max(sizes) < _LONGEST_PART:
                return Written(
                    block, [list(map(_surd, *rows)) for rows in zip(block.entries, surds, strict=True)]
                )
        values = [[top / Fraction(Decimal.sqrt(rounded(square, 30))) for top, square in row] for row in pairs]
        plain = self._cleaned(replace(block, entries=tuple(map(tuple, values)), squares=None))
        return Written(plain, [[_decimal(value, DIGITS) for value in row] for row in plain.entries])

    def _write(self, block: Block, digits: int) -> Written:
        if block.squares:
            return self._with_roots(block, block.squares)
        block = self._cleaned(block)
        entries = [entry for row in block.entries for entry in row]
        ends = all(Fraction(rounded(entry, _LONGEST_DECIMAL)) == entry for entry in entries)
        is_short = all(max(abs(entry.numerator), entry.denominator) < _LONGEST_PART for entry in entries)
        # Decimals that were typed or dragged stay decimals, however long their products.
        all_end = (
            block.is_typed
            and not self.decimals
            and all(Fraction(rounded(entry, _MOST_DIGITS)) == entry for entry in entries)
        )
        as_fractions = is_short and not self.decimals and not all_end
        if all_end and is_short:
            places = _MOST_DIGITS
        elif ends:
            places = max(digits, _LONGEST_DECIMAL)
        else:
            places = digits
        cells = [
            [_fraction(entry) if as_fractions else _decimal(entry, places) for entry in row]
            for row in block.entries
        ]
        return Written(block, cells)


def plain_numerals(block: Block, longest: int = 9) -> list[list[str]] | None:
    """As text on one line, if every entry is exact and short.

    >>> tops, squares = (Fraction(-1), Fraction(6)), (Fraction(18), Fraction(3))
    >>> plain_numerals(Block(Slot("R"), (tops,), (1, 2), squares=(squares,)))
    [['−1/(3√2)', '2√3']]
    """
    (written,) = Writer(False).statement(block)
    if not isinstance(written, Written) or not written.is_exact:
        return None

    def plain(cell: Numeral) -> str:
        top, bottom = cell.parts("√{}")
        bottom = f"({bottom})" if cell.bottom and cell.bottom_root else bottom
        size = f"{top}/{bottom}" if bottom else top
        return f"−{size}" if cell.is_negative else size

    rows = [list(map(plain, row)) for row in written.cells]
    return rows if all(len(text) <= longest for row in rows for text in row) else None


def with_dots(cells: Sequence[Sequence[str]], shape: tuple[int, int], dots: Sequence[str]) -> list[list[str]]:
    """`dots` stand for left-out rows, for left-out columns, and for where they cross."""
    rows = [list(row) for row in cells]
    if len(rows) < shape[0]:
        rows.insert(3, [dots[0]] * len(rows[0]))
    if len(cells[0]) < shape[1]:
        for row in rows:
            row.insert(3, dots[2] if row[0] == dots[0] else dots[1])
    return rows


def _fraction(value: Fraction) -> Numeral:
    return Numeral(value, str(abs(value.numerator)), "" if value.denominator == 1 else str(value.denominator))


def _surd(entry: Fraction, surd: Surd) -> Numeral:
    numeral = _fraction(surd.factor)._replace(value=entry)
    root = str(surd.root) if surd.root > 1 else ""
    if surd.is_below:
        return numeral._replace(bottom_root=root)
    return numeral._replace(root=root, digits="" if root and numeral.digits == "1" else numeral.digits)


def _decimal(value: Fraction, digits: int) -> Numeral:
    decimal = rounded(value, digits)
    power = decimal.adjusted()
    if not -5 < power < max(min(digits, 16), _LONGEST_DECIMAL):
        return Numeral(
            Fraction(decimal), f"{decimal.scaleb(-power, Context(prec=digits)).copy_abs():f}", power=power
        )
    decimal = rounded(value, max(digits, power + 1))
    return Numeral(Fraction(decimal), f"{decimal.copy_abs():f}")


def _follows(left: ExactMatrix, operator: str, right: ExactMatrix, result: ExactMatrix) -> bool:
    """Whether working it out gives the result to three digits, or a zero to within rounding."""
    if operator:
        pairs = [pair for rows in zip(left, right, strict=True) for pair in zip(*rows, strict=True)]
        found = [_OPERATIONS[operator](u, v) for u, v in pairs]
    else:
        found = [entry for row in product(left, right) for entry in row]
    wanted = [entry for row in result for entry in row]
    smallest = min((abs(entry) for entry in wanted if entry), default=Fraction(1))
    return all(
        abs(seen - true) <= (abs(true) or smallest) / 2000 for seen, true in zip(found, wanted, strict=True)
    )
