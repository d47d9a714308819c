"""Text that the grammar can read, but that was most likely meant in another way."""

import re
from collections.abc import Sequence
from itertools import pairwise

from lark import Token

from .grammar import TypedText, plain_text
from .spelling import PLAIN_NAME, typed_name
from .syntax import Node, extent_of, is_a, name_of, names_in

_QUOTED = re.compile(r'"[^"]*"')
_WHOLE_NUMBER_AT_END = re.compile(r"(?<![\w.])[0-9]+$")


def refuse_bare_names(typed_text: TypedText, names: Sequence[str]) -> None:
    """a-b, where a column is called that."""
    bare = _QUOTED.sub(lambda match: '"' * len(match[0]), typed_text.rest)
    for name in sorted(names, key=len, reverse=True):
        plain = plain_text(name)
        # A column called 1 or 2020 leaves that number its meaning.
        if re.fullmatch(PLAIN_NAME, plain) or not re.search(rf"{PLAIN_NAME}|[0-9]-[0-9]", plain):
            continue
        if match := re.search(rf"(?<![\w.]){re.escape(plain)}(?![^\W⁰¹²³⁴-⁹]|\.)", bare, re.IGNORECASE):
            raise typed_text.mistake(*match.span(), "terms.bare_name", quoted=typed_name(name))


def refuse_equations(typed_text: TypedText, terms: Sequence[Node]) -> None:
    """y = 1 + x. With a number on one side, in brackets or with ==, it is a comparison."""
    for term in terms:
        if is_a(term, "operation") and term.children[1] == "=":
            left, _, right = map(names_in, term.children)
            has_subject = any(name.lower() not in ("e", "pi", "π") for name in left)
            if has_subject and any(typed_text.find(name_of(name)) is not None for name in right):
                raise typed_text.mistake(*extent_of(term), "terms.equation")


def refuse_decimal_commas(typed_text: TypedText, terms: Sequence[Node]) -> None:
    """2,5 in a list that parts its terms in another way, or where it would leave 5 as a term."""
    gaps = [(extent_of(before)[1], extent_of(after)[0]) for before, after in pairwise(terms)]
    has_other_marks = any(typed_text.typed[start:end] != "," for start, end in gaps)
    for (start, end), after in zip(gaps, terms[1:], strict=True):
        whole = _WHOLE_NUMBER_AT_END.search(typed_text.text[:start])
        decimals = re.match(r"[0-9]+(?![0-9.])", typed_text.text[end:])
        leaves_number = isinstance(after, Token) and after.type == "NUMBER" and after != "1"
        if whole and decimals and typed_text.typed[start:end] == "," and (has_other_marks or leaves_number):
            number = f"{whole[0]}.{decimals[0]}"
            raise typed_text.mistake(
                whole.start(), end + decimals.end(), "terms.decimal_comma", number=number
            )
