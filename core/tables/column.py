"""One column as text, what guides its reading, and what comes of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

import numpy as np

from ..algebra.projection import Vector
from ..text.errors import InputError
from ..text.words import Message
from .arrays import Indices, Texts, each_cell, passing, replaced, trimmed
from .number_spelling import is_missing
from .quoting import quote
from .reading import Reading
from .shapes import Shapes


@dataclass(frozen=True)
class TextColumn:
    name: str
    raw: Texts
    row_numbers: Indices

    @cached_property
    def shapes(self) -> Shapes:
        """Of the cells without the spaces around them."""
        shapes = Shapes(self.raw)
        return Shapes(trimmed(self.raw)) if any(map(str.isspace, shapes.characters)) else shapes

    @property
    def cells(self) -> Texts:
        return self.shapes.cells

    @cached_property
    def first_filled(self) -> int:
        """The index of the first cell that is not missing, or 0."""
        return next((i for i, cell in enumerate(each_cell(self.raw)) if not is_missing(cell.strip())), 0)

    def top(self, count: int) -> list[str]:
        """So many cells, from the first that is filled."""
        return [cell.strip() for cell in self.raw[self.first_filled :][:count].tolist()]

    def without(self, codes: tuple[str, ...]) -> "TextColumn":
        if not codes:
            return self
        is_code = passing(self.cells, {code.strip() for code in codes}.__contains__)
        return replace(self, raw=replaced(self.cells, is_code, "")) if is_code.any() else self

    def cell(self, index: int) -> str:
        return str(self.raw[index]).strip()

    def where(self, index: int) -> dict[str, object]:
        """The values with which a message names a cell."""
        row = int(self.row_numbers[index])
        return {"row": row, "column": quote(self.name), "text": quote(self.cell(index))}

    def error(self, index: int, key: str, **values: object) -> InputError:
        where = self.where(index)
        cause = Message(key, {"text": where.pop("text"), **values})
        return InputError("numbers.in_cell", cause=cause, **where)

    def clash(self, index: int, other: int, key: str) -> InputError:
        """Two cells that cannot both be right. The later one is blamed."""
        earlier, later = sorted((index, other))
        first = self.where(earlier)
        return self.error(later, key, other=first["text"], other_row=first["row"])


@dataclass(frozen=True)
class Conventions:
    chosen: Reading = Reading()  # noqa: RUF009 (it is frozen)
    """What the user said, which binds."""
    found: Reading = Reading()  # noqa: RUF009
    """What the table as a whole suggests, which counts only where a column leaves doubt."""


@dataclass(frozen=True, eq=False)
class Values:
    floats: Vector
    """NaN where the value is missing."""
    exact: Callable[[Indices], list[Fraction]]
    """The values at these indices, from the digits as written."""
    notes: tuple[Message, ...] = ()
    is_time: bool = False
    decimals: Texts | None = None
    """The values as plain decimal text, where they can be written so. Quicker to use than `exact`."""
    unreadable: Indices = field(default_factory=lambda: np.empty(0, np.intp))
    """Of the missing values, those whose cells were skipped as unreadable."""
