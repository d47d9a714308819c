"""The sets of letters: A, x̂, b, p from linear algebra, X, θ, y, ŷ from regression, and X, β̂, H."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Letters = Literal["algebra", "regression", "statistics"]

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


def subscript(number: int) -> str:
    return str(number).translate(_SUBSCRIPTS)


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPTS)


class Symbol(NamedTuple):
    text: str
    latex: str


# `x` is the unknown, `xhat` the best one and `guess` any other; `a` is the only column, `t` the data's axis.
_ALGEBRA = {
    "A": Symbol("A", "A"),
    "a": Symbol("a", "a"),
    "b": Symbol("b", "b"),
    "p": Symbol("p", "p"),
    "e": Symbol("e", "e"),
    "x": Symbol("x", "x"),
    "xhat": Symbol("x̂", r"\hat{x}"),
    "guess": Symbol("x", "x"),
    "P": Symbol("P", "P"),
    "t": Symbol("t", "t"),
}
_REGRESSION = {
    "A": Symbol("X", "X"),
    "a": Symbol("x", "x"),
    "b": Symbol("y", "y"),
    "p": Symbol("ŷ", r"\hat{y}"),
    "e": Symbol("e", "e"),
    "x": Symbol("θ", r"\theta"),
    "xhat": Symbol("θ", r"\theta"),
    "guess": Symbol("w", "w"),
    "P": Symbol("P", "P"),
    "t": Symbol("x", "x"),
}
_STATISTICS = _REGRESSION | {
    "x": Symbol("β", r"\beta"),
    "xhat": Symbol("β̂", r"\hat{\beta}"),
    "guess": Symbol("β", r"\beta"),
    "P": Symbol("H", "H"),
}
_SYMBOLS = {"algebra": _ALGEBRA, "regression": _REGRESSION, "statistics": _STATISTICS}


@dataclass(frozen=True)
class Notation:
    letters: Letters = "algebra"
    intercept: bool = False
    """Regression counts from 0 when the first column is the constant."""
    single: bool = False
    """A lone column needs no number."""
    weighted: bool = False
    """Whether dot products and lengths take the weights W."""

    @property
    def regression(self) -> bool:
        return self.letters != "algebra"

    def __getitem__(self, name: str) -> Symbol:
        return _SYMBOLS[self.letters][name]

    @property
    def matrix(self) -> Symbol:
        return self["a" if self.single else "A"]

    def column(self, index: int) -> Symbol:
        return self.numbered("a", index)

    def coefficient(self, index: int) -> Symbol:
        return self.numbered("xhat", index)

    def symbols(self) -> dict[str, Symbol]:
        """Every letter that a catalogue sentence may hold in braces."""
        named = {name: self[name] for name in _ALGEBRA}
        first, second = (self["guess"], self["a"]) if self.single else (self["A"], self["guess"])
        named["Ax"] = Symbol(first.text + second.text, f"{first.latex} {second.latex}")
        named["W"] = Symbol("W", "_W") if self.weighted else Symbol("", "")
        Ax = named["Ax"].text
        sums = {"sse": "e", "loss": f"{self['b'].text} − {Ax}", "shortfall": f"{self['p'].text} − {Ax}"}
        named |= {name: Symbol(self.squared(vector), "") for name, vector in sums.items()}
        columns = {f"a{j + 1}": self.column(j) for j in range(2)}
        return named | columns | {f"xhat{j + 1}": self.coefficient(j) for j in range(2)}

    def squared(self, vector: str) -> str:
        if not self.weighted:
            return f"‖{vector}‖²"
        return f"Σw({vector})²" if " " in vector else f"Σw{vector}²"

    def numbered(self, name: str, index: int) -> Symbol:
        symbol = self[name]
        if self.single:
            return symbol
        number = index if self.regression and self.intercept else index + 1
        return Symbol(symbol.text + subscript(number), f"{symbol.latex}_{{{number}}}")
