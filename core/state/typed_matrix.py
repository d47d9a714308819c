"""Matrices as people type or paste them: a grid, [1 1; 1 2], nested lists, or a spreadsheet's cells."""

import math
import re
from fractions import Fraction

from ..algebra.projection import stretched
from ..model.cells import read_cell
from ..model.problem import Problem
from ..text.errors import InputError
from ..text.numerals import cell_text, float_text, plain_signs
from ..text.words import Message
from .table_work import Rows

MAX_ROWS = 12
MAX_COLUMNS = 6
MAX_TEXT = 30_000

_PUNCTUATION = str.maketrans("【】{}()、", "[][][],")
_WRAPPING = re.compile(r"^\s*(?:\w+\s*=\s*)?(?:(?:np\.|numpy\.)?(?:array|matrix)|Matrix)?", re.ASCII)
_SPACED_SIGN = re.compile(r"(?<=[\w).]) *([+-]) +(?=[\w(.√])| *([*/^×·]) *")
"""As in MATLAB, 1 + pi is one entry and 1 +pi is two."""
_GROUP = r"\((?:[^()\[\]\s,;]|\([^()\s,;]*\))*\)"
_CALL = re.compile(rf"((?:sqrt|√|sin|cos|tan|exp|log|ln|[*/^]){_GROUP}|{_GROUP}(?=[*/]))")
_VECTOR = re.compile(r"(?:[^\W\d]\w{0,9} *= *)?(\[[^\[\]]*\])(?:['’′]|\^?T|ᵀ)?")
_TRANSPOSED = re.compile(r"(?<=\])\s*(?:\.?['’′]|\^?T|ᵀ|\.T)$")
_INNERMOST = re.compile(r"\[([^\[\]]*)\]")


def parse_matrix(text: str, name: str | Message = "A") -> Rows:
    """The cells, each checked to be a number.

    >>> parse_matrix("A = [1 1/3；−2，4]")
    (('1', '1/3'), ('-2', '4'))
    """
    plain = _WRAPPING.sub("", _as_lists(text, name)).rstrip("; \r\n")
    plain, is_transposed = _TRANSPOSED.subn("", plain)
    if plain.count("[") != plain.count("]") or (
        "[" in plain and _INNERMOST.sub("", plain).strip("[],; \t\r\n")
    ):
        raise InputError("work.brackets", name=name)
    lists = _INNERMOST.findall(plain) or [plain]
    lines = lists if len(lists) > 1 else filter(str.strip, re.split(r"[;\r\n]", lists[0]))
    rows = [_cells(line, number, name) for number, line in enumerate(lines, 1)]
    if not rows:
        raise InputError("work.matrix_empty", name=name)
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError("work.ragged", name=name, row=number, count=len(row), expected=len(rows[0]))
    return tuple(zip(*rows, strict=True)) if is_transposed else tuple(rows)


def _as_lists(text: str, name: str | Message) -> str:
    """Every kind of bracket makes a list, except a formula's."""
    if len(text) > MAX_TEXT:
        raise InputError("work.matrix_too_long", name=name, limit=MAX_TEXT)
    closed_up = _SPACED_SIGN.sub(r"\1\2", re.sub(" +", " ", plain_signs(text)))
    return "".join(
        piece if i % 2 else piece.translate(_PUNCTUATION) for i, piece in enumerate(_CALL.split(closed_up))
    )


def parse_columns(text: str, name: str = "A") -> Rows | None:
    """The matrix whose columns are vectors listed as in a book, or None if the text is no such list.

    >>> parse_columns("(1, 1, 0), (2, 0, 1)"), parse_columns("[[1, 1, 0], [2, 0, 1]]")
    ((('1', '2'), ('1', '0'), ('0', '1')), None)
    """
    if as_set := re.fullmatch(r"(?:\w+ *= *)?\{\s*(\(.*)\}", plain_signs(text).strip(), re.DOTALL):
        text = as_set[1]
    pieces = _VECTOR.split(_as_lists(text, name))
    gaps, vectors = pieces[::2], pieces[1::2]
    if not vectors or "".join(gaps).strip(",;. \t\r\n"):
        return None
    # Square brackets make a matrix, or its rows one above another, unless commas list them.
    is_round = not re.search(r"[\[【{]", plain_signs(text))
    is_listed = len(vectors) > 1 and all("," in gap for gap in gaps[1:-1])
    if not is_round and not is_listed:
        return None
    blocks = [
        parse_matrix(vector, Message("work.vector", {"number": j})) for j, vector in enumerate(vectors, 1)
    ]
    if any(len(block) > 1 and len(block[0]) > 1 for block in blocks):
        return None
    columns = [[cell for row in block for cell in row] for block in blocks]
    for j, column in enumerate(columns, 1):
        if len(column) != len(columns[0]):
            raise InputError("work.uneven_vectors", number=j, count=len(column), expected=len(columns[0]))
    return tuple(zip(*columns, strict=True))


def parse_vector(text: str, name: str = "b") -> tuple[str, ...]:
    """One row or one column."""
    rows = parse_matrix(text, name)
    if len(rows) > 1 and len(rows[0]) > 1:
        raise InputError("work.not_a_vector", name=name, count=len(rows[0]))
    return tuple(cell for row in rows for cell in row)


def parse_system(matrix: str, vector: str, names: tuple[str, str] = ("A", "b")) -> Rows:
    """The rows of [A b]. One row as long as b is taken for the column that it must be."""
    A = parse_matrix(matrix, names[0])
    if len(A) == 1 and len(A[0]) == len(parse_vector(vector, names[1])):
        A = tuple(zip(*A, strict=True))
    check_size(A, names[0])
    b = parse_vector(vector, names[1])
    if len(A) != len(b):
        row = min(len(A), len(b)) + 1
        raise InputError(
            "work.mismatch", matrix=names[0], vector=names[1], rows=len(A), entries=len(b), row=row
        )
    return beside(A, b)


def beside(A: Rows, b: tuple[str, ...]) -> Rows:
    return tuple((*row, entry) for row, entry in zip(A, b, strict=True))


def check_size(A: Rows, name: str) -> None:
    if len(A) > MAX_ROWS or len(A[0]) > MAX_COLUMNS:
        raise InputError(
            "work.matrix_size", name=name, rows=len(A), columns=len(A[0]), most=MAX_ROWS, widest=MAX_COLUMNS
        )


def matrix_rows(problem: Problem) -> Rows:
    """The rows of [A b], each stretched by the root of its weight."""
    if problem.is_rational and not problem.in_fractions:
        raise InputError("derivation.too_long")
    if problem.in_fractions:
        A, b, weights = problem.in_fractions
        return tuple(
            tuple(_times_root(entry, weights[i] if weights else Fraction(1)) for entry in (*row, b[i]))
            for i, row in enumerate(A)
        )
    fit = stretched(problem.solve().projection)
    # With every digit, so that columns which depend on one another are still seen to.
    return tuple(tuple(map(float_text, (*row, fit.b[i]))) for i, row in enumerate(fit.A))


def _times_root(entry: Fraction, weight: Fraction) -> str:
    root = Fraction(math.isqrt(weight.numerator), math.isqrt(weight.denominator))
    if root * root == weight or not entry:
        return cell_text(entry * root)
    return f"{cell_text(entry)}*sqrt({cell_text(weight)})".removeprefix("1*")


def _cells(line: str, row: int, name: str | Message) -> tuple[str, ...]:
    line = line.strip(" \r\n").removesuffix(",")
    if "\t" in line.strip():
        # A spreadsheet's cell may hold a comma, and an empty one must not close up.
        cells = [cell.strip().removesuffix(",") for cell in line.split("\t")]
    elif re.search(r"\d,\d", line) and re.search(r"[^,\s]\s+[^,\s]", line):
        raise InputError("work.comma", name=name, row=row)
    elif re.search(r"\d,0\d", line):
        raise InputError("work.comma_in_number", name=name, row=row)
    else:
        cells = re.split(r"\s*,\s*|\s+", line.strip())
    for column, cell in enumerate(cells, 1):
        try:
            read_cell(cell)
        except InputError as error:
            raise InputError(
                "work.matrix_cell", name=name, row=row, column=column, cause=error.message
            ) from None
    return tuple(cells)
