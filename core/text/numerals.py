"""Numbers as people type them, read exactly, and as people write them."""

import re
import unicodedata
from decimal import Context, Decimal
from fractions import Fraction

from .errors import InputError, excerpt
from .notation import superscript

MAX_LENGTH = 100
MAX_EXPONENT = 300

_DECIMAL = r"(?:\d+\.?\d*|\.\d+)(?:e([+-]?\d+))?"
_NUMBER = re.compile(rf"[+-]?{_DECIMAL}(?:/[+-]?{_DECIMAL})?", re.ASCII | re.IGNORECASE)
_SIGNS = str.maketrans({"−": "-", "–": "-", "⁄": "/", "。": "."})
_WIDE = re.compile("[\u00a0\u3000\uff01-\uff5e]|(?<![\\d.])[¼-¾⅐-⅞](?!\\d)")
_FRACTION_IN_FORMULA = re.compile(r"(?<=[√^/÷*])[¼-¾⅐-⅞]|(?<![\d.])[¼-¾⅐-⅞](?=[\^⁰¹²³⁴-⁹⁻])")
"""Spelt out with no brackets, √½ would be half of √1."""


def plain_signs(text: str) -> str:
    """Full-width forms and the Unicode minus as ASCII. Whole NFKC would read 2² as 22 and 1½ as 11/2.

    >>> plain_signs("－½, √½, t^½")
    '-1/2, √(1/2), t^(1/2)'
    """
    whole = _FRACTION_IN_FORMULA.sub(r"(\g<0>)", text)
    return _WIDE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), whole).translate(_SIGNS)


def parse_number(text: str) -> Fraction:
    """Read "1.7", "−2e3" or "1/3" exactly.

    >>> parse_number("１.５/2")
    Fraction(3, 4)
    """
    if len(text) > MAX_LENGTH:
        raise InputError("numbers.too_long", text=excerpt(text), limit=MAX_LENGTH)
    plain = "/".join(part.strip() for part in plain_signs(text).split("/"))
    if not plain:
        raise InputError("numbers.empty")
    match = _NUMBER.fullmatch(plain)
    if not match:
        raise InputError("numbers.not_a_number", text=excerpt(text))
    if any(abs(int(exponent or 0)) > MAX_EXPONENT for exponent in match.groups()):
        raise InputError("numbers.out_of_range", text=excerpt(text), limit=MAX_EXPONENT)
    top, _, bottom = plain.partition("/")
    if not bottom:
        return Fraction(top)
    if not Fraction(bottom):
        raise InputError("numbers.zero_denominator", text=excerpt(text))
    return Fraction(top) / Fraction(bottom)


def rounded(value: Fraction, digits: int) -> Decimal:
    """`value` to that many significant digits, without trailing zeros."""
    context = Context(prec=digits)
    # Turning thousands of digits into decimals is slow, and only the first of them matter.
    top, bottom = abs(value.numerator), value.denominator
    spare = max(0, min(top, bottom).bit_length() - 4 * digits - 200)
    return context.divide(Decimal(top >> spare).copy_sign(-(value < 0)), Decimal(bottom >> spare)).normalize(
        context
    )


def cell_text(value: Fraction) -> str:
    """The shortest of decimal, exponent and fraction that `parse_number` reads back as `value`."""
    decimal = rounded(value, MAX_LENGTH // 2)
    if Fraction(decimal) != value:
        return str(value)
    return f"{decimal:f}" if -7 < decimal.adjusted() < 16 else f"{decimal:e}"


def float_text(value: float) -> str:
    """With every digit that is needed to read back the same float."""
    # Adding 0 turns −0 into 0.
    return repr(float(value) + 0).removesuffix(".0")


def readable(value: float, digits: int = 4) -> str:
    """Significant digits with a true minus: 0.001 never shows as 0.00.

    >>> readable(-0.00123456), readable(2.5e-9), readable(-0.0)
    ('−0.001235', '2.5×10⁻⁹', '0')
    """
    exact = Fraction(value)
    decimal = rounded(exact, digits)
    power = decimal.adjusted()
    if -5 < power < 7:
        return f"{rounded(exact, max(digits, power + 1)):f}".replace("-", "−")
    return f"{decimal.scaleb(-power):f}×10{superscript(power)}".replace("-", "−")
