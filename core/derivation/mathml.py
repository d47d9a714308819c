"""LaTeX as MathML, which a browser sets with no library."""

import re
from functools import lru_cache

from latex2mathml.converter import convert


@lru_cache(maxsize=256)
def as_mathml(latex: str) -> str:
    """A colour's name is an idea's role, and the stage draws a matrix's brackets."""
    mathml: str = convert(latex.replace(r"\mathsf{T}", r"\text{T}")).replace("mathcolor=", "data-role=")
    mathml = re.sub(
        r"<mo>&#x0005B;</mo>(<mtable.*?</mtable>)<mo>&#x0005D;</mo>",
        r'<mrow data-matrix="">\1</mrow>',
        mathml,
    )
    # Without a font made for mathematics, WebKit loses a stretchy arrow, and browsers set a combining hat
    # better than MathML's own.
    mathml = mathml.replace("<mo>", '<mo stretchy="false">')
    return re.sub(
        r"<mover[^>]*><mrow><mi>(\w)</mi></mrow><mo[^>]*>[^<]*</mo></mover>", "<mi>\\1\u0302</mi>", mathml
    )
