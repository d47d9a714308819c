"""Rewrites a lecturer's LaTeX in the commands that the converter knows, and refuses what it would misread."""

import re
from collections import deque

from latex2mathml.commands import LOCAL_FONTS, MATH_NON_FONT_COMMANDS

from .errors import UnreadableError

_TOKEN = re.compile(r"\\\\\*?(?:\[-?[\d.]+[a-z]{2}\])?|%.*\n|\\[a-zA-Z]+|\\[\s\S]|[\s\S]")
_ARGUMENT = re.compile(r"#(\d)")
_OPERATORS = "rank Span span tr Tr trace diag proj Col Nul Null Row im sign sgn adj Var Cov"
_MACROS = {
    **{f"\\{letter}": rf"{{\mathbb {letter}}}" for letter in "RNZCQFE"},
    **{f"\\{name}": rf"\operatorname{{{name}}}" for name in _OPERATORS.split()},
    r"\Span": r"\operatorname{span}",
    r"\norm": r"{\left\|#1\right\|}",
    r"\abs": r"{\left|#1\right|}",
    r"\mathds": r"{\mathbb {#1}}",
    r"\tag": r"\qquad\text{(#1)}",
    **dict.fromkeys([r"\binom", r"\dbinom", r"\tbinom"], r"{\left({{#1}\atop{#2}}\right)}"),
    r"\notag": "",
    r"\nonumber": "",
    "%": r"\%",
}
_STACKED = ("aligned", "align", "align*", "split", "gather", "gather*", "gathered", "equation", "equation*")
_MATRICES = [f"{kind}matrix{star}" for kind in ("", "p", "b", "B", "v", "V") for star in ("", "*")]
_ENVIRONMENTS = {
    **{name: name for name in (*_MATRICES, "smallmatrix", "array", "cases")},
    **dict.fromkeys(_STACKED, "align*"),
    "dcases": "cases",
}
_TEXTS = (r"\text", r"\textrm", r"\textbf", r"\textit", r"\mbox")
_ESCAPE_IN_TEXT = re.compile(r"\\([%&#_ ])")
_DEFINITION = re.compile(r"\\(?:[egx]?def|let|(?:re)?new(?:command|environment)|Declare\w+)")
_NOT_OFFERED = (r"\href", r"\style", r"\class", r"\unicode", r"\rule", r"\verb")
_RULE_AT_TOP = re.compile(r"(\\begin\{array\}\{[^{}]*\})\s*\\hline")
"""The converter would put it under the first row."""
_DEEPEST = 20


def rewritten(latex: str) -> str:
    _check_braces(_TOKEN.findall(latex))
    return _RULE_AT_TOP.sub(r"\1", _rewritten(latex)).replace(r"\not=", r"\neq ")


def _check_braces(tokens: list[str]) -> None:
    depth = 0
    for token in tokens:
        depth += {"{": 1, "}": -1}.get(token, 0)
        if depth > _DEEPEST:
            raise UnreadableError("prose.too_deep")
        if depth < 0:
            break
    if depth:
        raise UnreadableError("prose.unbalanced")


def _rewritten(latex: str) -> str:
    tokens = deque(_TOKEN.findall(latex))
    written = ""
    while tokens:
        token = tokens.popleft()
        if token == r"\T":
            # Both A^\T and A\T are written.
            written += r"{\mathsf T}" if written.rstrip("{ ").endswith("^") else r"^{\mathsf T}"
        else:
            written += _command(token, tokens)
    return written


def _command(token: str, following: deque[str]) -> str:
    """Takes its arguments out of the tokens that follow."""
    if _DEFINITION.fullmatch(token):
        raise UnreadableError("prose.definition")  # A macro may expand without end.
    is_unknown_font = token.startswith(r"\math") and token not in {*LOCAL_FONTS, *MATH_NON_FONT_COMMANDS}
    if token in _MACROS:
        return _ARGUMENT.sub(lambda _: _rewritten(_argument(following)), _MACROS[token]) + " "
    if token in _NOT_OFFERED or is_unknown_font:
        raise UnreadableError("prose.unknown", name=token)
    if token in _TEXTS:
        return _text(token, _argument(following))
    if token in LOCAL_FONTS and token not in (r"\tt", r"\scr", r"\mit", r"\oldstyle"):
        # With the space, the converter names the font for one letter as it does for several.
        return f"{{{token} {{{_rewritten(_argument(following))}}}}}"
    if token in (r"\begin", r"\end"):
        return _environment(token, following)
    if token == r"\label":
        _argument(following)
        return " "
    if token.startswith("%"):
        return " "
    return r"\\" if token.startswith(r"\\") else token


def _argument(tokens: deque[str]) -> str:
    while tokens[0].isspace():
        tokens.popleft()
    first = tokens.popleft()
    if first != "{":
        return first
    taken, depth = [], 1
    while depth:
        taken.append(tokens.popleft())
        depth += {"{": 1, "}": -1}.get(taken[-1], 0)
    return "".join(taken[:-1])


def _text(command: str, content: str) -> str:
    font = r"\text" if command == r"\mbox" else command
    parts = [
        _rewritten(part) if i % 2 else font + "{" + _ESCAPE_IN_TEXT.sub(r"\1", re.sub("[{}]", "", part)) + "}"
        for i, part in enumerate(content.split("$"))
    ]
    return "{" + "".join(parts) + "}"


def _environment(token: str, following: deque[str]) -> str:
    """In braces, so that a power after a matrix belongs to all of it."""
    typed = _argument(following)
    if typed not in _ENVIRONMENTS:
        raise UnreadableError("prose.unknown", name=f"{token}{{{typed}}}")
    name = _ENVIRONMENTS[typed]
    if token == r"\end":
        return rf"\end{{{name}}}}}"
    # The converter would put a rule at the edge of an array between its columns.
    columns = "{" + _argument(following).replace(" ", "").strip("|") + "}" if name == "array" else ""
    return rf"{{\begin{{{name}}}{columns}"
