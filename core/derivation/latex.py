"""The working as LaTeX that needs amsmath alone."""

import re
from collections.abc import Sequence

from ..text.notation import Notation
from ..text.words import Words
from .blocks import Equals, Formula, Numeral, Ratio, Written, with_dots
from .letters import spell
from .working import Passage

_LONG = 250
"""Characters of LaTeX, past which a formula may be wider than a page."""
_WIDEST_MATRIX = 325
"""In points, as are the widths below. The `article` class has 345 for a line."""
_DIGIT = 5
_SMALL_DIGIT = 4
_FRACTION_MARGIN = 3
_SIGN = 8
_COLUMN_GAP = 10
_DOTS = (r"\vdots", r"\cdots", r"\ddots")


def as_latex(passages: Sequence[Passage], words: Words) -> str:
    """The sentences are comments, so that any engine compiles it."""
    parts = []
    for passage in passages:
        lines = (as_latex_display(formula, words.notation) for formula in passage.formulas)
        parts.append("\n".join([f"% {passage.title}: {passage.sentence}", *lines]))
    return "\n\n".join(parts) + "\n"


def as_latex_line(formula: Formula, notation: Notation) -> str:
    return spell(" ".join(map(_piece, formula)), notation, is_coloured=False)


def as_latex_display(formula: Formula, notation: Notation) -> str:
    """TeX never breaks a display, so a long formula goes in a paragraph.

    That breaks at its signs, before a matrix, and between the parts of a wide matrix.
    """
    line = as_latex_line(formula, notation)
    if len(line) > _LONG:
        line = spell(" ".join(map(_breakable_piece, formula)), notation, is_coloured=False)
        line = rf"\parbox{{\linewidth}}{{\centering\lineskip=1ex $\displaystyle {line}$}}"
    return rf"\[ {line} \]"


def matrix(cells: Sequence[Sequence[str]], shape: tuple[int, int], is_augmented: bool = False) -> str:
    rows = with_dots(cells, shape, _DOTS)
    if is_augmented or len(rows[0]) > 10:  # bmatrix takes ten columns.
        return rf"\left[{_array(rows, is_augmented)}\right]"
    return rf"\begin{{bmatrix}} {_body(rows)} \end{{bmatrix}}"


def _array(rows: Sequence[Sequence[str]], is_augmented: bool) -> str:
    columns = "c" * (len(rows[0]) - 1) + ("|c" if is_augmented else "c")
    return rf"\begin{{array}}{{{columns}}} {_body(rows)} \end{{array}}"


def _body(rows: Sequence[Sequence[str]]) -> str:
    gap = r" \\[0.45em] " if any("frac" in cell for row in rows for cell in row) else r" \\ "
    return gap.join(" & ".join(row) for row in rows)


def _breakable_piece(piece: str | Written | Ratio | Equals) -> str:
    """A matrix that is wider than a line goes on in the next, with its brackets left open in between."""
    if isinstance(piece, str) and piece.startswith(r"\begin"):
        return rf"\allowbreak {piece}"
    if not isinstance(piece, Written) or piece.block.form not in ("matrix", "augmented"):
        return _piece(piece)
    rows = with_dots([list(map(_numeral, row)) for row in piece.cells], piece.block.shape, _DOTS)
    runs = _runs_of_columns(rows)
    if len(runs) == 1:
        return rf"\allowbreak {_piece(piece)}"
    parts = []
    for run in runs:
        is_last = run is runs[-1]
        array = _array([[row[j] for j in run] for row in rows], is_last and piece.block.form == "augmented")
        parts.append(
            rf"\allowbreak \left{'[' if run is runs[0] else '.'}{array}\right{']' if is_last else '.'}"
        )
    return " ".join(parts)


def _runs_of_columns(rows: Sequence[Sequence[str]]) -> list[list[int]]:
    """As many columns to each as fit on a line."""
    runs: list[list[int]] = [[]]
    taken = 0
    for j, column in enumerate(zip(*rows, strict=True)):
        width = max(map(_width, column)) + _COLUMN_GAP
        if runs[-1] and taken + width > _WIDEST_MATRIX:
            runs.append([])
            taken = 0
        runs[-1].append(j)
        taken += width
    return runs


def _width(cell: str) -> int:
    r"""About how many points wide a number is set. The digits of a fraction are small.

    >>> _width("-1.5"), _width(r"\frac{1}{110}")
    (23, 15)
    """
    signs = _SIGN * len(re.findall(r"-|\\sqrt|\\times|dots", cell))
    sides = cell.split("}{")
    digits = max(len(re.findall(r"[\d.]", side)) for side in sides)
    return signs + (digits * _SMALL_DIGIT + _FRACTION_MARGIN if len(sides) > 1 else digits * _DIGIT)


def _piece(piece: str | Written | Ratio | Equals) -> str:
    if isinstance(piece, str):
        return piece
    if isinstance(piece, Equals):
        return "=" if piece.is_exact else r"\approx"
    if isinstance(piece, Ratio):
        return rf"\dfrac{{{_piece(piece.top)}}}{{{_piece(piece.bottom)}}}"
    texts = [list(map(_numeral, row)) for row in piece.cells]
    form = piece.block.form
    if form == "scalar":
        return texts[0][0].replace(r"\frac", r"\dfrac")
    if form == "signed":
        return texts[0][0] if piece.cells[0][0].is_negative else f"+{texts[0][0]}"
    return matrix(texts, piece.block.shape, form == "augmented")


def _numeral(cell: Numeral) -> str:
    top, bottom = cell.parts(r"\sqrt{{{}}}")
    size = rf"\frac{{{top}}}{{{bottom}}}" if bottom else top
    if cell.power:
        size += rf" \times 10^{{{cell.power}}}"
    return f"-{size}" if cell.is_negative else size
