"""The working as LaTeX that needs amsmath alone."""

from collections.abc import Sequence

from ..text.notation import Notation
from ..text.words import Words
from .blocks import Equals, Formula, Numeral, Ratio, Written, with_dots
from .letters import spell
from .working import Passage

_LONG = 250
"""Characters of LaTeX, past which a formula may be wider than a page."""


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
    """TeX never breaks a display, so a long formula goes in a paragraph, which breaks at its signs."""
    line = as_latex_line(formula, notation)
    if len(line) > _LONG:
        line = rf"\parbox{{\linewidth}}{{\centering\lineskip=1ex $\displaystyle {line}$}}"
    return rf"\[ {line} \]"


def matrix(cells: Sequence[Sequence[str]], shape: tuple[int, int], is_augmented: bool = False) -> str:
    rows = with_dots(cells, shape, (r"\vdots", r"\cdots", r"\ddots"))
    gap = r" \\[0.45em] " if any("frac" in cell for row in rows for cell in row) else r" \\ "
    body = gap.join(" & ".join(row) for row in rows)
    width = len(rows[0])
    if is_augmented or width > 10:  # bmatrix takes ten columns.
        columns = "c" * (width - 1) + ("|c" if is_augmented else "c")
        return rf"\left[\begin{{array}}{{{columns}}} {body} \end{{array}}\right]"
    return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"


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
