"""Parts that are read, copied or saved, and change nothing."""

from collections.abc import Sequence
from typing import Literal

from ....prose.captions import Piece
from . import Cells, Part


class Text(Part, frozen=True):
    text: str
    look: Literal["plain", "title", "heading", "caption", "notice", "refusal"] = "plain"
    lead: str = ""
    """Stands before the text, in bold."""
    needs_python: bool = False
    """Whether it speaks of controls that an exported file does not have."""


class Prose(Part, frozen=True):
    """A user's Markdown and LaTeX, as core/prose/captions.py reads them."""

    pieces: Sequence[Piece]


class MathLine(Part, frozen=True):
    mathml: str
    """Made from numbers that we have parsed, and never from a user's text."""


class Grid(Part, frozen=True):
    label: str
    header: Sequence[str]
    rows: Cells
    marked_rows: Sequence[int] = ()
    look: Literal["plain", "fitted"] = "plain"
    coefficient_column: int | None = None
    """The browser fills this column with x̂, rounded as in the equations."""


class Code(Part, frozen=True):
    """Text with a button that copies it."""

    label: str
    text: str
    hook: Literal["hand-in"] | None = None
    """Programs find the text by this data attribute."""


class CopyButton(Part, frozen=True):
    """Copies text that is not shown. It stands in the corner of its group."""

    label: str
    description: str
    text: str


class FigureSaver(Part, frozen=True):
    """Saves one of the panels in sight, or all of them, as SVG, PNG or TikZ."""

    label: str
    all_label: str
    tikz_advice: str
    """The comment at the top of a TikZ file, which the list of its packages follows."""


class Image(Part, frozen=True):
    label: str
    address: str
    enlarge_label: str
