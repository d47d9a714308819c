"""Names for the vectors and points that marks are drawn between. The stage works out where each one is."""

from typing import Final, Literal

from msgspec import Struct

Family = Literal["column", "input", "shadow", "rest", "q", "piece", "qpiece", "sum", "qsum"]
"""
column   a column of A
input    a column of the table that runs along an axis
shadow   a column's projection onto the columns before it
rest     what is left of a column when its shadow is taken away
q        that rest, scaled to length 1
piece    b's projection onto one column alone; qpiece, onto one q alone
sum      the pieces up to this one, added; qsum, likewise the qpieces
"""


class Numbered(Struct, frozen=True):
    """One vector of a family. Numbered("column", 0) is a₁."""

    family: Family
    index: int


DrawnName = Literal["theirs", "upright", "penalised"]
"""Vectors whose entries the scene gives, in `drawn`: a student's answer, the tip of e moved onto it,
and the Ax̂ of a ridge exercise."""
PairVector = Literal["p1", "e1", "gain"]
"""Where two models are compared: the first one's p and e, and p₂ − p₁."""
SingleVector = Literal["b", "p", "e", "Ax"]
"""Ax is what the guess gives."""
VectorName = SingleVector | PairVector | DrawnName | Numbered
"""A vector with an entry for each row. ui/web/names.js finds it."""

Landmark = Literal["origin", "x", "guess", "mean", "corner", "addedRest", "plain", "rowPart"]
"""
x          the best coefficients, in a picture of the loss
guess      the guess: x in a picture of the loss, and Ax in column space
mean       the point whose every entry is the mean of b
corner     x̂₁a₁, where the path to p turns
plain      the fit without its penalty: x̂ among the coefficients, and p in column space
addedRest  p₁, plus what is left of the column that the second model adds
rowPart    the guess's projection onto the row space
"""
Point = Landmark | VectorName
"""A vector stands for its tip. A mark is left out where its picture does not have one of its points."""

ProblemName = Literal["main", "other", "first"]
"""Beside the main problem, a scene may have one with other labels, or the first model of a pair."""

ORIGIN: Final = "origin"
B: Final = "b"
P: Final = "p"
E: Final = "e"


def column(index: int) -> Numbered:
    return Numbered("column", index)


def numbered(family: Family, count: int) -> list[Numbered]:
    return [Numbered(family, index) for index in range(count)]
