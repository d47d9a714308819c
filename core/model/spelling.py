"""A term as text that can be typed again, as LaTeX, and as NumPy or MATLAB code."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ..text.notation import superscript
from .terms import CONSTANTS, RELATIONS, Call, Level, Number, Power, Term, Variable, columns_in

_RELATION, _SUM, _PRODUCT, _SIGNED, _POWER, _ATOM = range(6)
"""How tightly each binds."""
_BINDING = dict.fromkeys(RELATIONS, _RELATION) | {
    "+": _SUM,
    "-": _SUM,
    "*": _PRODUCT,
    "/": _PRODUCT,
    "minus": _SIGNED,
    "^": _POWER,
}
PLAIN_NAME = r"[^\W\d⁰¹²³⁴-⁹](?:[^\W⁰¹²³⁴-⁹]|\.(?=[^\W\d]))*"
"""A column's name that needs no quotes."""


@dataclass(frozen=True)
class Style:
    forms: Mapping[str, str]
    """By the name of a call or a constant. "call" serves the functions that have no form of their own."""
    whole_power: Callable[[int], str] | None = None
    closes_up: bool = False
    """Whether 2·t is written 2t."""


def _signs(*pairs: str) -> dict[str, str]:
    return {name: f"{{}}{sign}{{}}" for name, sign in zip(pairs[::2], pairs[1::2], strict=True)}


_COMMON = _signs("+", " + ", "-", " - ", "<", " < ", ">", " > ") | {"minus": "-{}", "call": "{name}({})"}
_CODE = _COMMON | _signs("≤", " <= ", "≥", " >= ", "=", " == ")
TEXT = Style(
    _COMMON
    | {name: f"{{}} {name} {{}}" for name in RELATIONS}
    | _signs("-", " − ", "*", "·", "/", "/", "^", "^")
    | {"minus": "−{}", "abs": "|{}|", "π": "π", "e": "e"},
    whole_power=superscript,
    closes_up=True,
)
LATEX = Style(
    _COMMON
    | _signs("≤", r" \le ", "≥", r" \ge ", "=", " = ", "≠", r" \ne ", "*", r" \cdot ", "/", "/")
    | {"^": "{}^{{{}}}", "abs": "|{}|", "sqrt": r"\sqrt{{{}}}", "call": r"\operatorname{{{name}}}({})"}
    | {"π": r"\pi ", "e": "e"},
    whole_power=lambda exponent: f"^{{{exponent}}}",
    closes_up=True,
)
NUMPY = Style(
    _CODE
    | _signs("*", " * ", "/", " / ", "^", " ** ", "≠", " != ")
    | {name: f"np.arc{name[1:]}({{}})" for name in ("asin", "acos", "atan")}
    | {"max": "np.maximum({})", "min": "np.minimum({})", "call": "np.{name}({})"}
    | {"π": "np.pi", "e": "np.e", "truth": "1.0 * ({})"}
)
MATLAB = Style(
    _CODE
    | _signs("*", " .* ", "/", " ./ ", "^", " .^ ", "≠", " ~= ")
    | {"π": "pi", "e": "exp(1)", "truth": "double({})"}
)


def spelt(term: Term, names: Sequence[str], style: Style = TEXT) -> str:
    """
    >>> from .terms import polynomial_terms
    >>> [spelt(term, ["u", "area m²"]) for term in polynomial_terms([0, 1], degree=2)]
    ['1', 'u', 'u²', 'area m²', '(area m²)²']
    """
    return _spelt(term, names, style)[0]


def as_factor(term: Term, names: Sequence[str], style: Style = TEXT) -> str:
    """To follow its coefficient. The constant 1 leaves nothing."""
    text, binding = _spelt(term, names, style)
    if text == "1":
        return ""
    return f"({text})" if binding < _PRODUCT or not re.match(r"[^\d.−-]", text) else text


def as_typed(terms: Sequence[Term], names: Sequence[str]) -> str:
    """A list that reads back as these terms."""
    quoted = list(map(typed_name, names))
    return ", ".join(
        f"({spelt(term, quoted)})" if _looks_like_equation(term) else spelt(term, quoted) for term in terms
    )


def typed_name(name: str) -> str:
    return name if re.fullmatch(PLAIN_NAME, name) else '"' + name.replace('"', '""') + '"'


def _looks_like_equation(term: Term) -> bool:
    return isinstance(term, Call) and term.name == "=" and all(map(columns_in, term.arguments))


def _spelt(term: Term, names: Sequence[str], style: Style) -> tuple[str, int]:
    def part(inner: Term, least: int) -> str:
        text, binding = _spelt(inner, names, style)
        return text if binding >= least else f"({text})"

    match term:
        case Number(digits):
            return style.forms.get(digits, digits), _SIGNED if digits.startswith("-") else _ATOM
        case Variable(column):
            is_whole = re.fullmatch(rf'{PLAIN_NAME}|".*"', names[column])
            return names[column], _ATOM if is_whole else _SUM
        case Level(column, _, label):
            return f"{names[column]}[{label}]", _ATOM
        case Power(base, exponent) if style.whole_power:
            return part(base, _ATOM) + style.whole_power(exponent), _POWER
        case Power(base, exponent):
            return _spelt(Call("^", (base, Number(str(exponent), exponent))), names, style)
    name = term.name
    arguments = term.arguments
    if name not in _BINDING:
        listed = ", ".join(part(argument, _RELATION) for argument in arguments)
        return style.forms.get(name, style.forms["call"]).format(listed, name=name), _ATOM
    binding = _BINDING[name]
    form = style.forms[name]
    if name == "minus":
        return form.format(part(arguments[0], _POWER)), binding
    least = {
        _POWER: (_ATOM, _ATOM),
        _RELATION: (_SUM, _SUM),
        _SUM: (_SUM, _PRODUCT),
        _PRODUCT: (_PRODUCT, _POWER),
    }
    left, right = map(part, arguments, least[binding])
    if (
        name == "*"
        and style.closes_up
        and _is_coefficient(arguments[0])
        and re.match(r"\\pi|[^\d.eE|]", right)
    ):
        # After π, only a single letter can still be told apart.
        is_clear = left[-1].isdigit() or len(right) == 1 or style is LATEX
        form = "{}{}" if is_clear else form
    text = form.format(left, right)
    if name in RELATIONS and "truth" in style.forms:
        return style.forms["truth"].format(text), _PRODUCT
    return text, binding


def _is_coefficient(term: Term) -> bool:
    if isinstance(term, Call):
        return term.name == "*" and _is_coefficient(term.arguments[0]) and term.arguments[1] == CONSTANTS["π"]
    return isinstance(term, Number) and term.digits not in ("1", "e")
