"""Formulas written once, with <A>, <b>, <xhat> and so on where the notation's coloured letters go."""

import re

from ..text.notation import Notation
from ..text.roles import Role
from .blocks import Paint

_ROLES: dict[str, Role] = {"A": "column", "a": "column", "b": "data", "p": "fit", "e": "error", "xhat": "fit"}


def coloured(role: Role, latex: str) -> str:
    return latex if role == "ink" else rf"{{\color{{{role}}}{latex}}}"


def uncoloured(role: Role, latex: str) -> str:
    return latex


def spell(formula: str, notation: Notation, paint: Paint = coloured) -> str:
    """<a3> and <xhat3> are the third column and coefficient, and <T> is the transpose."""

    def letter(match: re.Match[str]) -> str:
        name, number = match.groups()
        if name == "T":
            return r"^{\mathsf{T}}"
        symbol = notation.numbered(name, int(number) - 1) if number else notation[name]
        return f"{{{paint(_ROLES.get(name, 'ink'), symbol.latex)}}}"

    return re.sub(r"<([A-Za-z]+)(\d*)>", letter, formula)


def series(term: str, count: int, joint: str) -> str:
    """`term` for # = 1 … count, with the middle left out of a long run."""
    terms = [term.replace("#", str(j + 1)) for j in range(count)]
    return joint.join(terms if count <= 3 else [terms[0], r"\cdots", terms[-1]])
