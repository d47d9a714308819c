"""Columns of text as Arrow arrays, which hold millions of cells with no Python object for each.

Arrays are built from buffers, because Arrow's own converters spend a third of a second importing pandas.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Texts: TypeAlias = Any
"""An Arrow array of strings, with no nulls."""
Mask = NDArray[np.bool_]
Indices = NDArray[np.int64]

_SEARCH_STEP = 20_000


def texts(cells: Sequence[str]) -> Texts:
    encoded = [cell.encode(errors="replace") for cell in cells]
    offsets = np.cumsum([0, *map(len, encoded)], dtype=np.int32)
    return pa.StringArray.from_buffers(len(cells), pa.py_buffer(offsets), pa.py_buffer(b"".join(encoded)))


def from_numpy(values: NDArray[Any]) -> Any:
    buffer = pa.py_buffer(np.ascontiguousarray(values))
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), [None, buffer])


def to_numpy(array: Any) -> NDArray[Any]:
    return np.from_dlpack(array)


def take(cells: Texts, indices: Indices) -> Texts:
    return cells.take(from_numpy(indices))


def trimmed(cells: Texts) -> Texts:
    return pc.utf8_trim_whitespace(cells)


def longest(cells: Texts) -> int:
    return int(to_numpy(pc.binary_length(cells)).max(initial=0))


def matching(cells: Texts, pattern: str) -> Mask:
    """Which cells match the pattern from end to end."""
    found = pc.match_substring_regex(cells, f"^(?:{pattern})$")
    return to_numpy(found.cast(pa.uint8())).astype(bool)


def first_matching(cells: Texts, pattern: str, unless: str | None = None) -> int | None:
    for start in range(0, len(cells), _SEARCH_STEP):
        part = cells.slice(start, _SEARCH_STEP)
        found = matching(part, pattern)
        if unless and found.any():
            found &= ~matching(part, unless)
        if found.any():
            return start + int(found.argmax())
    return None


def may_hold(cells: Texts, character: str) -> bool:
    """A quick look at the raw bytes. False is certain."""
    return character.encode() in (cells.buffers()[2] or pa.py_buffer(b"")).to_pybytes()


def distinct(cells: Texts) -> tuple[list[str], Indices]:
    """The different cells in order of first appearance, and each cell's place among them."""
    encoded = cells.dictionary_encode()
    return encoded.dictionary.to_pylist(), to_numpy(encoded.indices).astype(np.int64)


def replaced(cells: Texts, indices: Indices, others: Texts) -> Texts:
    order = np.arange(len(cells))
    order[indices] = len(cells) + np.arange(len(indices))
    return take(pa.concat_arrays([cells, others]), order)


def converted(cells: Texts, kind: Any) -> Any | None:
    """The cells as another Arrow type, or None if one of them does not convert."""
    try:
        cells.slice(0, 100).cast(kind)  # Failing is slow, so fail on a few cells if possible.
        return cells.cast(kind)
    except pa.ArrowInvalid:
        return None
