"""Formulas written once, with <A>, <b>, <xhat> and so on where the notation's coloured letters go."""

import re

from ..text.notation import Notation
from ..text.roles import Role

APART = r",\qquad"
"""Between two statements on one line."""
_ROLES: dict[str, Role] = {"A": "column", "a": "column", "b": "data", "p": "fit", "e": "error", "xhat": "fit"}


def spell(formula: str, notation: Notation, is_coloured: bool = True) -> str:
    """<a3> and <xhat3> are the third column and coefficient, and <T> is the transpose.

    With weights, <T> brings W with it and <W> marks a length or A⁺ as weighted.
    """

    def letter(match: re.Match[str]) -> str:
        name, number = match.groups()
        if name == "T":
            return r"^{\mathsf{T}} W " if notation.weighted else r"^{\mathsf{T}}"
        if name == "W":
            return notation.symbols()[name].latex
        symbol = notation.numbered(name, int(number) - 1) if number else notation[name]
        colour = rf"\color{{{_ROLES[name]}}}" if is_coloured and name in _ROLES else ""
        return f"{{{colour}{symbol.latex}}}"

    return re.sub(r"<([A-Za-z]+)(\d*)>", letter, formula)


def series(term: str, count: int, joint: str) -> str:
    """`term` for # = 1 … count, with the middle left out of a long run."""
    terms = [term.replace("#", str(j + 1)) for j in range(count)]
    return joint.join(terms if count <= 3 else [terms[0], r"\cdots", terms[-1]])
