"""A student's typed entries as numbers, each with the leeway that its rounding leaves."""

import math
import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ..model.terms import exact_values, float_values, is_rational
from ..model.typed_terms import MAX_GROWTH, MAX_POWER, read_term
from ..text.errors import InputError, excerpt
from ..text.numerals import parse_number, plain_signs
from ..text.words import Message

_LARGEST_EXPONENT = 130
# A Chinese keyboard types two long dashes for one key, and they must not cancel.
_DASH = re.compile("—+|[‐‑‒–―−﹣ーｰ]")
_ONE_SIGN_FRACTION = re.compile("[¼-¾⅐-⅞]")
_MIXED_NUMBER = re.compile(r"([-+(\s]*)(\d+)\s+(\d+)\s*/\s*(\d+)([)\s]*)")
_THOUSANDS_OR_DECIMALS = re.compile(r"(?<![\d.])[1-9]\d{0,2},\d{3}(?!\d)")
_DECIMAL = re.compile(r"\d*\.\d+")


class Entry(NamedTuple):
    value: Fraction
    leeway: Fraction
    """What half of its decimal's last place is worth."""
    is_rough: bool


def read_entries(texts: Sequence[str]) -> list[Entry]:
    """
    >>> [str(entry.value) for entry in read_entries(["-1 1/2", "0,5", "3×10^-3"])]
    ['-3/2', '1/2', '3/1000']
    """
    entries = []
    for number, text in enumerate(texts, 1):
        if not text.strip():
            raise InputError("practice.unfilled", number=number)
        try:
            entries.append(_entry(_as_formula(text)))
        except InputError as error:
            cause = Message(error.message.key, {**error.message.values, "text": excerpt(text)})
            raise InputError("practice.unreadable", number=number, cause=cause) from None
    return entries


def _as_formula(text: str) -> str:
    """What is written by hand, in the spelling of the terms' grammar."""
    # In brackets, so that √½ is the root of the whole half. After digits it makes a mixed number.
    text = _ONE_SIGN_FRACTION.sub(_spelt_out, text)
    text = plain_signs(_DASH.sub("-", text)).strip()
    if _THOUSANDS_OR_DECIMALS.search(text):
        raise InputError("practice.either_number")
    text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    text = re.sub(r"(?<=\d)\s*[xX]\s*(?=10)", "×", text)
    text = re.sub(r"sqrt\s*(?=[\d.])", "√", text, flags=re.IGNORECASE)
    if mixed := _MIXED_NUMBER.fullmatch(text):
        before, whole, top, bottom, after = mixed.groups()
        if int(top) < int(bottom):
            return f"{before}({whole}+{top}/{bottom}){after}"
    return text


def _spelt_out(sign: re.Match[str]) -> str:
    fraction = unicodedata.normalize("NFKC", sign[0])
    is_after_digits = sign.string[: sign.start()].rstrip()[-1:].isdecimal()
    return f" {fraction}" if is_after_digits else f"({fraction})"


def _entry(formula: str) -> Entry:
    """One decimal may have been rounded, wherever it stands: 0.33, (−0.33), 3.33×10⁻³ or 1/1.414."""
    value = _value(formula)
    decimals = list(_DECIMAL.finditer(formula))
    if len(decimals) != 1:
        return Entry(value, Fraction(), False)
    end = decimals[0].end()
    figures = len(decimals[0][0].replace(".", "").lstrip("0"))
    try:
        leeway = abs(_value(f"{formula[:end]}5{formula[end:]}") - value)
    except InputError:
        return Entry(value, Fraction(), False)
    # Two figures need two places, and three need one.
    return Entry(value, leeway, figures < 2 or 2 * leeway > Fraction(10) ** (figures - 4))


def _value(formula: str) -> Fraction:
    try:
        value = parse_number(formula)
    except InputError as error:
        if error.message.key != "numbers.not_a_number":
            raise
        value = _worked_out(formula)
    if abs(value) > 10**_LARGEST_EXPONENT or value.denominator > 10 ** (2 * _LARGEST_EXPONENT):
        raise InputError("numbers.out_of_range", limit=_LARGEST_EXPONENT)
    return value


def _worked_out(formula: str) -> Fraction:
    if re.search("[<>=≤≥≠,;、]", formula):
        raise InputError("numbers.not_a_constant")
    try:
        term = read_term(formula, lambda name: None, "")
    except InputError as error:
        raise _refusal(error.message) from None
    if not math.isfinite(value := float(float_values(term, []))):
        raise InputError("numbers.no_value")
    return Fraction(exact_values(term, []) if is_rational(term) else value)


def _refusal(message: Message) -> InputError:
    """The grammar's own sentences speak of terms and columns, and an answer has neither."""
    cause = message.values.get("cause")
    key = cause.key if isinstance(cause, Message) else message.key
    if key == "terms.power":
        return InputError("practice.high_power", limit=MAX_POWER, total=MAX_GROWTH)
    if key == "terms.ambiguous":
        return InputError("practice.needs_brackets")
    return InputError("numbers.not_a_constant")
