"""How much the reader takes on. Each limit is checked before the memory it protects is used."""

from ..text.errors import InputError

MEGABYTE = 2**20
MAX_BYTES = 250 * MEGABYTE
MAX_UNPACKED_BYTES = 600 * MEGABYTE
MAX_ROWS = 5_000_000
MAX_COLUMNS = 2_000
MAX_CELLS = 60_000_000
_ROWS_AROUND = 1_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError("tables.too_large", limit=MAX_BYTES // MEGABYTE)


def check_extent(rows: int, columns: int, spare: int = _ROWS_AROUND) -> None:
    """The limits are on data. Until that is found, `spare` rows may be titles, a header or notes."""
    rows -= spare
    if rows > MAX_ROWS:
        raise InputError("tables.too_many_rows", limit=f"{MAX_ROWS:,}")
    if columns > MAX_COLUMNS:
        raise InputError("tables.too_many_columns", limit=f"{MAX_COLUMNS:,}")
    if rows * columns > MAX_CELLS:
        raise InputError("tables.too_many_cells", limit=f"{MAX_CELLS:,}")
