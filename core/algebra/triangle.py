"""The R of a QR factorisation of a tall matrix.

Each block of rows is reduced to a triangle, and then those triangles to one. A block fits the processor's
cache, and several go to LAPACK in one call.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_Floats = NDArray[np.float64]

_BLOCK_ENTRIES = 8000
_BLOCKS_IN_A_BATCH = 8


def _block_height(width: int) -> int:
    return max(_BLOCK_ENTRIES // width, 16 * width)


def batch_height(width: int) -> int:
    """How many rows of this width to work on at once."""
    return _BLOCKS_IN_A_BATCH * _block_height(width)


def triangle(parts: Sequence[_Floats], shift: _Floats, weights: _Floats | None) -> _Floats:
    """R of √w·(M − shift), where M is `parts` side by side. They may be too large to copy into one.

    >>> abs(triangle([np.array([[4.0], [5.0]])], np.array([1.0]), None))
    array([[5.]])
    """
    n = len(parts[0])
    width = len(shift)
    triangles: list[_Floats] = []
    for start in range(0, n, batch_height(width)):
        count = min(batch_height(width), n - start)
        rows = slice(start, start + count)
        depth = min(_block_height(width), count)
        # Column by column, as LAPACK wants it. Rows of zeros fill the last block and change nothing.
        batch: _Floats = np.zeros((width, math.ceil(count / depth) * depth))
        first = 0
        for part in parts:
            columns = slice(first, first + part.shape[1])
            np.subtract(part[rows].T, shift[columns, None], out=batch[columns, :count])
            first = columns.stop
        if weights is not None:
            batch[:, :count] *= np.sqrt(weights[rows])
        blocks = batch.reshape(width, -1, depth).transpose(1, 2, 0)
        triangles.extend(np.asarray(np.linalg.qr(blocks, "r")))
    return np.asarray(np.linalg.qr(np.vstack(triangles), "r"))
