"""One reader for uploaded files, pasted text and the command line.

Bytes become rows of text (`delimited`, `workbook`). The first rows decide where the table starts (`header`),
and what is not data is left out (`body`). A column is read as numbers or dates only when it is chosen.
"""

from .limits import MAX_BYTES
from .read import read_table
from .reading import SEPARATORS, Reading
from .table import Table
from .unreadable import can_be_skipped
from .workbook import sheet_names

__all__ = ["MAX_BYTES", "SEPARATORS", "Reading", "Table", "can_be_skipped", "read_table", "sheet_names"]
