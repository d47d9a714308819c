"""Matrices as LaTeX: exact where that can be read, otherwise rounded and marked so, and elided when large."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Context
from fractions import Fraction

from ..algebra.exact import ExactMatrix, product
from ..text.numerals import rounded
from ..text.roles import Role

DIGITS = 4
_MOST_DIGITS = 40
_LONGEST_PART = 10**5
_LONGEST_DECIMAL = 8
_MOST_SHOWN = 6

Paint = Callable[[Role, str], str]


def shown(count: int) -> list[int]:
    """The indices that are written out: all, or the first three and the last."""
    return list(range(count)) if count <= _MOST_SHOWN else [0, 1, 2, count - 1]


@dataclass(frozen=True)
class Block:
    """The shown entries of a matrix, with its whole shape."""

    entries: ExactMatrix
    shape: tuple[int, int]
    role: Role = "ink"
    is_typed: bool = False
    """Made of the user's numbers by sums and products alone, so decimals suit it better than fractions."""
    is_scalar: bool = False

    @staticmethod
    def of(rows: Sequence[Sequence[Fraction]], role: Role = "ink", is_typed: bool = False) -> "Block":
        shape = len(rows), len(rows[0])
        entries = tuple(tuple(rows[i][j] for j in shown(shape[1])) for i in shown(shape[0]))
        return Block(entries, shape, role, is_typed)

    @staticmethod
    def column(vector: Sequence[Fraction], role: Role = "ink", is_typed: bool = False) -> "Block":
        return Block.of([[entry] for entry in vector], role, is_typed)

    @staticmethod
    def scalar(value: Fraction, role: Role = "ink", is_typed: bool = False) -> "Block":
        return Block(((value,),), (1, 1), role, is_typed, is_scalar=True)


@dataclass(frozen=True)
class Writer:
    decimals: bool
    paint: Paint

    def value(self, block: Block) -> str:
        """ "= block", or "≈ block" when it is rounded."""
        latex, values = self._write(block, DIGITS)
        return f"{_relation(values == block.entries)} {latex}"

    def equation(self, operands: Sequence[Block], operator: str, result: Block) -> str:
        """ "= u v = w" for a product, or likewise with "+", "-" or "/".

        Rounded operands get as many digits as it takes for the result to follow from them by hand.
        """
        for digits in range(DIGITS, _MOST_DIGITS):
            texts, values = zip(*(self._write(block, digits) for block in operands), strict=True)
            is_checkable = operator or operands[0].shape[1] <= _MOST_SHOWN
            if not is_checkable or _follows(values[0], operator, values[1], result.entries):
                break
        is_exact = all(seen == block.entries for seen, block in zip(values, operands, strict=True))
        joined = rf"\dfrac{{{texts[0]}}}{{{texts[1]}}}" if operator == "/" else f" {operator} ".join(texts)
        last, last_values = self._write(result, DIGITS)
        return (
            f"{_relation(is_exact)} {joined} {_relation(is_exact and last_values == result.entries)} {last}"
        )

    def statement(self, *parts: str | Block) -> str:
        """Parts side by side. A part "=" becomes "≈" if any block is rounded."""
        written = [self._write(part, DIGITS) if isinstance(part, Block) else (part, ()) for part in parts]
        is_exact = all(
            isinstance(part, str) or part.entries == seen
            for part, (_, seen) in zip(parts, written, strict=True)
        )
        return " ".join(_relation(is_exact) if text == "=" else text for text, _ in written)

    def _write(self, block: Block, digits: int) -> tuple[str, ExactMatrix]:
        """The LaTeX, and the values that it shows."""
        entries = [entry for row in block.entries for entry in row]
        ends = all(Fraction(rounded(entry, _LONGEST_DECIMAL)) == entry for entry in entries)
        is_short = all(max(abs(entry.numerator), entry.denominator) < _LONGEST_PART for entry in entries)
        as_fractions = is_short and not self.decimals and not (ends and block.is_typed)
        places = max(digits, _LONGEST_DECIMAL) if ends else digits
        cells = [
            [_fraction(entry) if as_fractions else _decimal(entry, places) for entry in row]
            for row in block.entries
        ]
        values = tuple(tuple(value for _, value in row) for row in cells)
        texts = [[text for text, _ in row] for row in cells]
        latex = texts[0][0].replace(r"\frac", r"\dfrac") if block.is_scalar else matrix(texts, block.shape)
        return self.paint(block.role, latex), values


def matrix(cells: Sequence[Sequence[str]], shape: tuple[int, int]) -> str:
    rows = [list(row) for row in cells]
    if shape[0] > _MOST_SHOWN:
        rows.insert(3, [r"\vdots"] * len(rows[0]))
    for row in rows if shape[1] > _MOST_SHOWN else []:
        row.insert(3, r"\ddots" if row[0] == r"\vdots" else r"\cdots")
    gap = r" \\[0.45em] " if any("frac" in cell for row in rows for cell in row) else r" \\ "
    return rf"\begin{{bmatrix}} {gap.join(' & '.join(row) for row in rows)} \end{{bmatrix}}"


def _relation(is_exact: bool) -> str:
    return "=" if is_exact else r"\approx"


def _fraction(value: Fraction) -> tuple[str, Fraction]:
    if value.denominator == 1:
        return str(value), value
    return rf"{'-' * (value < 0)}\frac{{{abs(value.numerator)}}}{{{value.denominator}}}", value


def _decimal(value: Fraction, digits: int) -> tuple[str, Fraction]:
    decimal = rounded(value, digits)
    power = decimal.adjusted()
    if not -5 < power < max(digits, _LONGEST_DECIMAL):
        return rf"{decimal.scaleb(-power, Context(prec=digits)):f} \times 10^{{{power}}}", Fraction(decimal)
    decimal = rounded(value, max(digits, power + 1))
    return f"{decimal:f}", Fraction(decimal)


def _follows(left: ExactMatrix, operator: str, right: ExactMatrix, result: ExactMatrix) -> bool:
    """Whether working it out gives the result to three digits, or a zero to within rounding."""
    if operator:
        pairs = [pair for rows in zip(left, right, strict=True) for pair in zip(*rows, strict=True)]
        found = [u + v if operator == "+" else u - v if operator == "-" else u / v for u, v in pairs]
    else:
        found = [entry for row in product(left, right) for entry in row]
    wanted = [entry for row in result for entry in row]
    smallest = min((abs(entry) for entry in wanted if entry), default=Fraction(1))
    return all(
        abs(seen - true) <= (abs(true) or smallest) / 2000 for seen, true in zip(found, wanted, strict=True)
    )
