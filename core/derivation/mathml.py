"""A formula as MathML, with a slot around each block of numbers for the stage to refill."""

import re
from functools import lru_cache

from latex2mathml.converter import convert

from ..text.notation import Notation
from .blocks import Equals, Formula, Numeral, Ratio, Written, with_dots
from .letters import APART, spell


def as_mathml(formula: Formula, notation: Notation) -> str:
    """A new element starts at each relation, which is where a narrow screen may break the line."""
    parts = [""]
    for piece in formula:
        if isinstance(piece, Equals):
            parts.append("")
        parts[-1] += _piece(piece, notation)
        if piece == APART:
            parts.append("")
    return " ".join(f'<math displaystyle="true"><mrow>{part}</mrow></math>' for part in parts if part)


def _piece(piece: str | Written | Ratio | Equals, notation: Notation) -> str:
    if isinstance(piece, str):
        return _symbols(piece, notation)
    if isinstance(piece, Equals):
        return f'<mo form="infix" data-equals="">{"=" if piece.is_exact else "≈"}</mo>'
    if isinstance(piece, Ratio):
        return f"<mfrac>{_piece(piece.top, notation)}{_piece(piece.bottom, notation)}</mfrac>"
    block = piece.block
    texts = [list(map(_numeral, row)) for row in piece.cells]
    if block.form == "scalar":
        content = texts[0][0]
    elif block.form == "signed":
        cell = piece.cells[0][0]
        size = _numeral(cell._replace(value=abs(cell.value)))
        content = f'<mo form="infix">{"−" if cell.is_negative else "+"}</mo>{size}'
    else:
        rows = with_dots(texts, block.shape, [f"<mtext>{dots}</mtext>" for dots in "⋮⋯⋱"])
        lines = ("".join(f"<mtd>{cell}</mtd>" for cell in row) for row in rows)
        content = f"<mtable>{''.join(f'<mtr>{line}</mtr>' for line in lines)}</mtable>"
    slot = block.slot
    place = f'data-slot="{slot.name}" data-slot-row="{slot.row}" data-slot-column="{slot.column}"'
    return f'<mrow {place} data-form="{block.form}" data-role="{block.role}">{content}</mrow>'


def _numeral(cell: Numeral) -> str:
    top, bottom = cell.parts('<mn data-form="radical">√</mn><mn data-form="root">{}</mn>', "<mn>{}</mn>")
    if bottom or cell.root:
        size = f"<mfrac><mrow>{top}</mrow><mrow>{bottom}</mrow></mfrac>" if bottom else top
        return f"<mn>−</mn>{size}" if cell.is_negative else size
    sign = "−" if cell.is_negative else ""
    power = f"<mn>×</mn><msup><mn>10</mn><mn>{cell.power}</mn></msup>".replace("-", "−") if cell.power else ""
    return f"<mn>{sign}{cell.digits}</mn>{power}"


@lru_cache(maxsize=1024)
def _symbols(latex: str, notation: Notation) -> str:
    """A colour's name is an idea's role, and the stage draws a matrix's brackets."""
    if not latex:
        return ""
    mathml: str = convert(spell(latex, notation).replace(r"\mathsf{T}", r"\text{T}"))
    for pattern, replacement in (
        (r"^<math[^>]*><mrow>|</mrow></math>$", ""),
        ("mathcolor=", "data-role="),
        (r"<mo>&#x0005B;</mo>(<mtable.*?</mtable>)<mo>&#x0005D;</mo>", r'<mrow data-form="matrix">\1</mrow>'),
        # Without a font made for mathematics, WebKit loses a stretchy arrow, and browsers set a combining hat
        # better than MathML's own.
        (r"<mover[^>]*><mrow><mi>([^<]+)</mi></mrow><mo[^>]*>[^<]*</mo></mover>", "<mi>\\1\u0302</mi>"),
        ("<mo>", '<mo stretchy="false">'),
    ):
        mathml = re.sub(pattern, replacement, mathml)
    return mathml
