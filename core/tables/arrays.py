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
"""An Arrow array of strings, whole or in chunks, with no nulls."""
Mask = NDArray[np.bool_]
Indices = NDArray[np.int64]


def texts(cells: Sequence[str]) -> Texts:
    encoded = [cell.encode(errors="replace") for cell in cells]
    offsets = np.cumsum([0, *map(len, encoded)], dtype=np.int32)
    return pa.StringArray.from_buffers(len(cells), pa.py_buffer(offsets), pa.py_buffer(b"".join(encoded)))


def joined(*parts: Any) -> Any:
    """Arrays, whole or in chunks, as one whole array."""
    chunks = [chunk for part in parts for chunk in _chunks(part)]
    return chunks[0] if len(chunks) == 1 else pa.concat_arrays(chunks or [pa.nulls(0, parts[0].type)])


def from_numpy(values: NDArray[Any]) -> Any:
    buffer = pa.py_buffer(np.ascontiguousarray(values))
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), [None, buffer])


def to_numpy(array: Any) -> NDArray[Any]:
    return np.from_dlpack(joined(array))


def take(cells: Texts, indices: Indices) -> Texts:
    return joined(cells).take(from_numpy(indices)) if len(indices) else texts([])


def trimmed(cells: Texts) -> Texts:
    return joined(pc.utf8_trim_whitespace(cells))


def matching(cells: Texts, pattern: str) -> Mask:
    """Which cells match the pattern from end to end."""
    found = pc.match_substring_regex(cells, f"^(?:{pattern})$")
    return to_numpy(found.cast(pa.uint8())).astype(bool)


def first_matching(cells: Texts, pattern: str, unless: str | None = None) -> int | None:
    for start, part in ((0, cells[:500]), (500, cells[500:])):  # The answer is usually near the top.
        found = matching(part, pattern)
        if unless and found.any():
            found &= ~matching(part, unless)
        if found.any():
            return start + int(found.argmax())
    return None


def may_hold(cells: Texts, character: str) -> bool:
    """A quick look at the raw bytes. False is certain."""
    buffers = (chunk.buffers()[2] for chunk in _chunks(cells))
    return any(character.encode() in buffer.to_pybytes() for buffer in buffers if buffer)


def distinct(cells: Texts) -> tuple[list[str], Indices]:
    """The different cells in order of first appearance, and each cell's place among them."""
    encoded = joined(cells).dictionary_encode()
    return encoded.dictionary.to_pylist(), to_numpy(encoded.indices).astype(np.int64)


def replaced(cells: Texts, indices: Indices, others: Texts) -> Texts:
    order = np.arange(len(cells))
    order[indices] = len(cells) + np.arange(len(indices))
    return take(joined(cells, others), order)


def converted(cells: Texts, kind: Any) -> Any | None:
    """The cells as another Arrow type, or None if one of them does not convert."""
    try:
        cells.slice(0, 100).cast(kind)  # Failing is slow, so fail on a few cells if possible.
        return cells.cast(kind)
    except pa.ArrowInvalid:
        return None


def _chunks(array: Any) -> list[Any]:
    return list(array.chunks) if isinstance(array, pa.ChunkedArray) else [array]
