"""Typed text as terms. What could be read in two ways is refused, and nothing is ever run as code."""

import re
from collections.abc import Sequence

from lark import Token, Tree

from ..tables.quoting import listing
from ..text.errors import InputError
from ..text.numerals import cell_text, parse_number
from .doubts import refuse_bare_names, refuse_decimal_commas, refuse_equations
from .grammar import ALIASES, Find, GroupsOf, TypedText
from .syntax import (
    Node,
    depth_of,
    ends_with,
    extent_of,
    is_a,
    is_function,
    is_raised_in_print,
    last_factor,
    name_of,
    names_in,
    nonlinear_parts,
)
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

_SPELLINGS = {"×": "*", "·": "*", "⋅": "*", "÷": "/", "<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_COEFFICIENT = re.compile(r"[^\W\d][_\d₀-₉]*")


def read_terms(
    text: str, find: Find, names: Sequence[str], groups_of: GroupsOf | None = None, *, is_kept: bool = False
) -> tuple[Term, ...]:
    """Text that `is_kept` in a scene was accepted once, perhaps by an earlier release, so it is not doubted.

    >>> from .spelling import as_typed
    >>> as_typed(read_terms("1，x**2, sin（2 pi x/12）", {"x": 0}.get, ["x"]), ["t"])
    '1, t², sin(2πt/12)'
    """
    if not text.strip():
        raise InputError("terms.empty")
    typed_text = TypedText(text, find, groups_of)
    if not is_kept:
        refuse_bare_names(typed_text, names)
    nodes = typed_text.tree().children
    for node in nodes:
        _check_depth(typed_text, node)
    if not is_kept:
        refuse_equations(typed_text, nodes)
        refuse_decimal_commas(typed_text, nodes)
    return tuple(map(_Reader(typed_text, listing(names)).whole, nodes))


def read_term(text: str, find: Find, names: Sequence[str], *, is_kept: bool = False) -> Term:
    term, *more = read_terms(text, find, names, is_kept=is_kept)
    if more:
        raise InputError("terms.one_target")
    return term


def _check_depth(typed_text: TypedText, node: Node) -> None:
    if depth_of(node) > MAX_DEPTH:
        is_nested = depth_of(node, link=0) > MAX_DEPTH // 2
        key = "terms.too_deep" if is_nested else "terms.too_many_parts"
        raise typed_text.mistake(*extent_of(node), key, limit=MAX_DEPTH)


class _Reader:
    def __init__(self, typed_text: TypedText, known: str) -> None:
        self.typed_text = typed_text
        self._find = typed_text.find
        self._known = known

    def whole(self, node: Node) -> Term:
        self._refuse_unknown(node)
        return self._term(node)

    def _mistake(self, node: Node, key: str, **values: object) -> InputError:
        start, end = extent_of(node)
        return self.typed_text.mistake(start, end, key, **values)

    def _is_known(self, name: Token) -> bool:
        return self._find(name_of(name)) is not None or (name.type == "NAME" and _constant(name) is not None)

    def _refuse_unknown(self, node: Node) -> None:
        """A short unknown name is most likely a coefficient, which is ours to find."""
        unknown = [name for name in names_in(node) if not self._is_known(name)]
        if not unknown:
            return
        for inner in nonlinear_parts(node):
            names = names_in(inner)
            has_column = any(self._find(name_of(name)) is not None for name in names_in(node))
            for name in (name for name in names if name in unknown):
                if self._is_scaled_column(name) or (_COEFFICIENT.fullmatch(name) and has_column):
                    raise self._mistake(name, "terms.not_linear", names=self._known)
        name = unknown[0]
        is_factor = _COEFFICIENT.fullmatch(name) and len(names_in(node)) > 1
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
        if token.type == "LEVEL":
            return self.typed_text.levels[extent_of(token)[0]]
        if token.type in ("NAME", "QUOTED"):
            column = self._find(name_of(token))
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
                if name in ("*", "/") and ends_with(left, "bare") and not is_function(right):
                    raise self._mistake(node, "terms.ambiguous")
                if name == "/" and ends_with(left, "power") and last_factor(left).children[1] == "1":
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
        if re.match(r"[0-9.]", self.typed_text.text[extent_of(node)[0] :]):
            raise self._mistake(node, "terms.no_sign")
        return node

    def _beside(self, node: Node, left: Node, right: Node) -> Term:
        """A product with no sign, such as 2x."""
        first = self._term(left)
        second = self._term(self._no_number(right))
        is_apart = extent_of(left)[1] < extent_of(right)[0]
        # A list with its commas left out: 1 x x².
        if is_apart and (
            first == ONE or (columns_in(first) and columns_in(second) and not is_function(right))
        ):
            raise self._mistake(node, "terms.no_sign")
        last = last_factor(left)
        is_after_power = (
            is_a(last, "power")
            and set(columns_in(self._term(last.children[0]))) <= set(columns_in(second))
            and not is_raised_in_print(last)
        )
        is_after_division = is_a(left, "operation") and left.children[1] in ("/", "÷")
        # 1/2x, e^2x, x^2x and sin 2(x + 1)
        if (
            is_after_division
            or (is_after_power and not (is_apart and is_function(right)))
            or (is_a(last, "bare") and not is_function(right))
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


def _growth(term: Term) -> int:
    inner = sum(map(_growth, parts_of(term))) or 1
    return inner * max(1, abs(term.exponent)) if isinstance(term, Power) else inner
