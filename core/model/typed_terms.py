"""Typed text as terms. What could be read in two ways is refused, and nothing is ever run as code."""

import math
import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Any

from lark import Token, Tree

from ..text.errors import InputError, excerpt
from ..text.numerals import cell_text, parse_number, plain_signs
from .grammar import ALIASES, Source
from .terms import (
    CONSTANTS,
    ONE,
    Call,
    Number,
    Power,
    Term,
    Variable,
    columns_in,
    exact_values,
    float_values,
    is_rational,
    parts_of,
)

MAX_DEPTH = 40
MAX_POWER = 30
MAX_GROWTH = 100
"""How many times as many digits as its cells a term's exact value may have."""

Node = Any
"""A Tree or a Token."""
_SPELLINGS = {"×": "*", "·": "*", "⋅": "*", "÷": "/", "<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_FORMULA = re.compile(r"[(^*√π×·²³]|[\d.]\s*\+|pi|^\W*e(?!\w)|^\W*(sqrt|sin|cos|ln|log)", re.IGNORECASE)
"""What marks a cell as a formula, as in ui/web/maths/numbers.js. 2024-01-31 and 10-20 are no sums."""
_COEFFICIENT = re.compile(r"[^\W\d][_\d₀-₉]*")


def read_terms(text: str, find: Callable[[str], int | None], known: str) -> tuple[Term, ...]:
    """`find` gives the column that a name stands for, and `known` lists the names for a refusal.

    >>> from .spelling import as_typed
    >>> as_typed(read_terms("1，x**2, sin（2 pi x/12）", {"x": 0}.get, "x"), ["t"])
    '1, t², sin(2πt/12)'
    """
    if not text.strip():
        raise InputError("terms.empty")
    reader = _Reader(Source(text, lambda word: find(word) is not None), find, known)
    return tuple(map(reader.whole, reader.source.tree().children))


def read_term(text: str, find: Callable[[str], int | None], known: str) -> Term:
    term, *more = read_terms(text, find, known)
    if more:
        raise InputError("terms.one_target")
    return term


@lru_cache(maxsize=4096)
def read_cell(text: str) -> Fraction | float:
    """A number, or a formula with no column in it. Only an irrational one gives a float.

    >>> read_cell("2^-2"), read_cell("sqrt(2)^2/8")
    (Fraction(1, 4), 0.25000000000000006)
    """
    try:
        return parse_number(text)
    except InputError as error:
        if error.message.key != "numbers.not_a_number":
            raise
    term = _cell_formula(text)
    if not math.isfinite(value := float(float_values(term, []))):
        raise InputError("numbers.no_value", text=excerpt(text))
    return exact_values(term, []) if is_rational(term) else value


def formula_values(cells: Iterable[str]) -> dict[str, float]:
    return {cell: float(read_cell(cell)) for cell in cells if _FORMULA.search(plain_signs(cell))}


def _cell_formula(text: str) -> Term:
    try:
        if _FORMULA.search(plain_signs(text)) and not re.search("[<>=]", text):
            return read_term(text, lambda name: None, "")
    except InputError:
        pass
    raise InputError("numbers.not_a_constant", text=excerpt(text))


class _Reader:
    def __init__(self, source: Source, find: Callable[[str], int | None], known: str) -> None:
        self.source, self._find, self._known = source, find, known

    def whole(self, node: Node) -> Term:
        if _depth(node) > MAX_DEPTH:
            raise self._mistake(node, "terms.too_deep", limit=MAX_DEPTH)
        self._refuse_unknown(node)
        return self._term(node)

    def _mistake(self, node: Node, key: str, **values: object) -> InputError:
        start, end = _span(node)
        return self.source.mistake(start, end, key, **values)

    def _is_known(self, name: Token) -> bool:
        return self._find(_name(name)) is not None or (name.type == "NAME" and _constant(name) is not None)

    def _refuse_unknown(self, node: Node) -> None:
        """A short unknown name is most likely a coefficient, which is ours to find."""
        unknown = [name for name in _names(node) if not self._is_known(name)]
        if not unknown:
            return
        for inner in _nonlinear_parts(node):
            names = _names(inner)
            has_column = any(self._find(_name(name)) is not None for name in _names(node))
            for name in (name for name in names if name in unknown):
                if self._is_scaled_column(name) or (_COEFFICIENT.fullmatch(name) and has_column):
                    raise self._mistake(name, "terms.not_linear", names=self._known)
        name = unknown[0]
        is_factor = _COEFFICIENT.fullmatch(name) and len(_names(node)) > 1
        key = "terms.coefficient" if is_factor or self._is_scaled_column(name) else "terms.unknown"
        raise self._mistake(name, key, names=self._known)

    def _is_scaled_column(self, name: str) -> bool:
        return len(name) == 2 and self._find(name[1]) is not None

    def _term(self, node: Node) -> Term:
        if isinstance(node, Token):
            return self._leaf(node)
        term = self._branch(node)
        if _growth(term) > MAX_GROWTH:
            raise self._mistake(node, "terms.power", limit=MAX_POWER, total=MAX_GROWTH)
        return term

    def _leaf(self, token: Token) -> Term:
        if token.type in ("NAME", "QUOTED"):
            column = self._find(_name(token))
            return Variable(column) if column is not None else _constant(token) or ONE
        try:
            value = parse_number(token.translate(_RAISED))
            return Number(cell_text(value), float(value))
        except (InputError, OverflowError):
            raise self._mistake(token, "terms.number") from None

    def _branch(self, node: Tree[Token]) -> Term:
        parts: list[Node] = node.children
        match str(node.data), parts:
            case "brackets", [opening, inner, closing]:
                if opening + closing not in ("()", "[]", "{}"):
                    raise self._mistake(closing, "terms.unexpected")
                return self._term(inner)
            case "bars", [_, inner, _]:
                return Call("abs", (self._term(inner),))
            case "root", [_, inner]:
                return Call("sqrt", (self._term(inner),))
            case "negative", [sign, inner]:
                return Call("minus", (self._term(inner),)) if sign == "-" else self._term(inner)
            case "power", [base, exponent]:
                return self._power(node, self._term(base), exponent)
            case "operation", [left, sign, right]:
                name = _SPELLINGS.get(sign, str(sign))
                # sin 2t/12
                if name in "*/" and _ends_with(left, "bare") and not _is_function(right):
                    raise self._mistake(node, "terms.ambiguous")
                if name == "/" and _ends_with(left, "power") and _last_factor(left).children[1] == "1":
                    raise self._mistake(node, "terms.ambiguous")  # x^1/2
                return Call(name, (self._term(left), self._term(right)))
            case "beside", [left, right]:
                return self._beside(node, left, right)
            case "bare", [function, exponent, *factors]:
                argument = self._term(factors[0])
                for factor in factors[1:]:
                    argument = Call("*", (argument, self._term(self._no_number(factor))))
                return self._call(node, function, exponent, [argument])
            case "call", [function, exponent, _, *arguments, _]:
                return self._call(node, function, exponent, list(map(self._term, arguments)))
        raise self._mistake(node, "terms.unexpected")

    def _no_number(self, node: Node) -> Node:
        if re.match(r"[0-9.]", self.source.text[_span(node)[0] :]):
            raise self._mistake(node, "terms.no_sign")
        return node

    def _beside(self, node: Node, left: Node, right: Node) -> Term:
        """A product with no sign, such as 2x."""
        first, second = self._term(left), self._term(self._no_number(right))
        is_apart = _span(left)[1] < _span(right)[0]
        # A list with its commas left out: 1 x x².
        if is_apart and (
            first == ONE or (columns_in(first) and columns_in(second) and not _is_function(right))
        ):
            raise self._mistake(node, "terms.no_sign")
        last = _last_factor(left)
        is_after_power = (
            _is(last, "power")
            and set(columns_in(self._term(last.children[0]))) <= set(columns_in(second))
            and not _is_raised_in_print(last)
        )
        is_after_division = _is(left, "operation") and left.children[1] in "/÷"
        # 1/2x, e^2x, x^2x and sin 2(x + 1)
        if (
            is_after_division
            or (is_after_power and not (is_apart and _is_function(right)))
            or (_is(last, "bare") and not _is_function(right))
        ):
            raise self._mistake(node, "terms.ambiguous")
        return Call("*", (first, second))

    def _call(self, node: Node, function: Token, exponent: Node, arguments: list[Term]) -> Term:
        name = ALIASES.get(function.lower(), function.lower())
        count = 2 if name in ("max", "min") else 1
        if len(arguments) != count:
            raise self._mistake(node, "terms.arguments", function=name, count=count)
        term = Call(name, tuple(arguments))
        if exponent is None:
            return term
        power = self._power(node, term, exponent)
        # sin⁻¹ is the inverse function to some, and 1/sin to others.
        if not isinstance(power, Power) or power.exponent < 0:
            raise self._mistake(node, "terms.ambiguous")
        return power

    def _power(self, node: Node, base: Term, raised: Node) -> Term:
        exponent = self._term(raised)
        if not columns_in(exponent):
            value = float(float_values(exponent, []))
            if not abs(value) <= MAX_POWER:
                raise self._mistake(node, "terms.power", limit=MAX_POWER, total=MAX_GROWTH)
            if is_rational(exponent) and exact_values(exponent, []) == round(value):
                return base if round(value) == 1 else Power(base, round(value))
        return Call("exp", (exponent,)) if base == CONSTANTS["e"] else Call("^", (base, exponent))


def _constant(word: str) -> Number | None:
    return CONSTANTS.get("π" if word.lower() == "pi" else word)


def _name(token: Token) -> str:
    return token[1:-1].replace('""', '"') if token.type == "QUOTED" else str(token)


def _span(node: Node) -> tuple[int, int]:
    place = node if isinstance(node, Token) else node.meta
    return place.start_pos or 0, place.end_pos or 0


def _is(node: Node, kind: str) -> bool:
    return isinstance(node, Tree) and node.data == kind


def _is_raised_in_print(power: Node) -> bool:
    return getattr(power.children[1], "type", "") == "SUPERSCRIPT"


def _is_function(node: Node) -> bool:
    return _is(node, "bare") or _is(node, "call")


def _last_factor(node: Node) -> Node:
    while _is(node, "operation") or _is(node, "beside") or _is(node, "negative"):
        node = node.children[-1]
    return node


def _ends_with(node: Node, kind: str) -> bool:
    return _is(_last_factor(node), kind)


def _names(node: Node) -> list[Token]:
    if isinstance(node, Tree):
        return [name for child in node.children for name in _names(child)]
    return [node] if node is not None and node.type in ("NAME", "QUOTED") else []


def _nonlinear_parts(node: Node) -> list[Node]:
    """Arguments, powers and denominators."""
    trees = node.iter_subtrees() if isinstance(node, Tree) else []
    return [
        tree.children[-1] if tree.data == "operation" else tree
        for tree in trees
        if tree.data in ("call", "bare", "power", "bars", "root")
        or (tree.data == "operation" and tree.children[1] in ("/", "÷"))
    ]


def _depth(node: Node) -> int:
    """Without recursion, which deep brackets would exhaust."""
    level, depth = [node], 0
    while level:
        level, depth = (
            [child for tree in level if isinstance(tree, Tree) for child in tree.children],
            depth + 1,
        )
    return depth


def _growth(term: Term) -> int:
    inner = sum(map(_growth, parts_of(term))) or 1
    return inner * max(1, abs(term.exponent)) if isinstance(term, Power) else inner
