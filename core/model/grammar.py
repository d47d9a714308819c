"""The closed grammar of typed terms: text to a syntax tree, or a refusal that points at the mistake."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput

from ..text.errors import InputError
from ..text.numerals import plain_signs
from ..text.words import Message
from .spelling import PLAIN_NAME
from .terms import FUNCTIONS

MAX_TEXT = 2000
_CONTEXT = 24

_GRAMMAR = rf"""
start: relation ("," relation)* ","?
?relation: sum | sum RELATION sum -> operation
?sum: product | sum SIGN product -> operation
?product: signed | product TIMES signed -> operation | product factor -> beside
?signed: factor | SIGN signed -> negative
?factor: atom | atom exponent -> power | FUNCTION [exponent] plain+ -> bare
?plain: leaf | leaf exponent -> power
?exponent: SUPERSCRIPT | _CARET raised
?raised: atom | atom exponent -> power | SIGN raised -> negative
?leaf: NUMBER | NAME | QUOTED
?atom: leaf
    | OPEN relation CLOSE -> brackets
    | BAR_OPEN sum BAR_CLOSE -> bars
    | FUNCTION [exponent] OPEN relation ("," relation)* CLOSE -> call
    | ROOT atom -> root

NUMBER: /([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?/
NAME: /{PLAIN_NAME}/
QUOTED: /"([^"]|"")*"/
SUPERSCRIPT: /⁻?[⁰¹²³⁴-⁹]+/
RELATION: /<=|>=|==|!=|[<>=≤≥≠]/
SIGN: /[+-]/
_CARET.2: "^" | "**"
TIMES: /[*\/×·⋅÷]/
OPEN: /[(\[{{]/
CLOSE: /[)\]}}]/
ROOT: "√"
BAR_OPEN: "|"
%declare FUNCTION BAR_CLOSE
%ignore /\s+/
"""
ALIASES = {"ln": "log", "lg": "log10", "arcsin": "asin", "arccos": "acos", "arctan": "atan"}
_PUNCTUATION = str.maketrans({"“": '"', "”": '"', "、": ",", ";": ",", "【": "(", "】": ")"})
_ENDS = ("NUMBER", "NAME", "QUOTED", "SUPERSCRIPT", "CLOSE", "BAR_CLOSE")


class Source:
    """Typed text. `is_column` says whether a word names a column."""

    def __init__(self, text: str, is_column: Callable[[str], bool]) -> None:
        if len(text) > MAX_TEXT:
            raise InputError("terms.too_long", limit=MAX_TEXT)
        # A name in quotes is taken as it stands.
        pieces = re.split(r'((?<=["“”＂])[^"“”＂]*(?=["“”＂]))', text)
        self.text = "".join(
            piece if i % 4 == 1 else plain_signs(piece).translate(_PUNCTUATION)
            for i, piece in enumerate(pieces)
        )
        self._is_column = is_column

    def tree(self) -> Tree[Token]:
        parser = _parser().parse_interactive()
        try:
            for token in self._tokens():
                parser.feed_token(token)
            tree: Tree[Token] = parser.feed_token(Token("$END", ""))
        except UnexpectedInput as error:
            found = getattr(error, "token", None)
            if found is not None and found.type == "$END":
                is_open = len(re.findall(r"[(\[{]", self.text)) > len(re.findall(r"[)\]}]", self.text))
                key = "terms.unclosed" if is_open else "terms.unfinished"
                raise self.mistake(len(self.text), len(self.text), key) from None
            start = error.pos_in_stream or 0
            raise self.mistake(start, start + len(found or " "), "terms.unexpected") from None
        return tree

    def mistake(self, start: int, end: int, key: str, **values: object) -> InputError:
        text = re.sub(r"[\s\x00-\x1f\ud800-\udfff]", " ", self.text)
        before, wrong, after = text[:start], text[start:end], text[end:]
        wrong = wrong if len(wrong) <= 2 * _CONTEXT else wrong[: 2 * _CONTEXT] + "…"
        before = before if len(before) <= _CONTEXT else "…" + before[-_CONTEXT:]
        after = after if len(after) <= _CONTEXT else after[:_CONTEXT] + "…"
        cause = Message(key, {"text": wrong, **values})
        return InputError("terms.mistake", place=f"{before} ▸{wrong or ' '}◂ {after}", cause=cause)

    def _tokens(self) -> Iterator[Token]:
        tokens, bars, last = list(_parser().lex(self.text)), 0, ""
        for token, following in zip(tokens, [*tokens[1:], None], strict=False):
            pieces = [token]
            if token.type == "BAR_OPEN":
                is_closing = bars > 0 and last in _ENDS
                bars += -1 if is_closing else 1
                pieces = [token.update("BAR_CLOSE" if is_closing else "BAR_OPEN")]
            elif token.type == "NAME":
                pieces = list(self._words(token, following is not None and following.type == "OPEN"))
            yield from pieces
            last = pieces[-1].type

    def _words(self, token: Token, is_called: bool) -> Iterator[Token]:
        """πt and sinx are two words each. A word that is not known stays whole."""
        start = token.start_pos or 0
        for word in self._split(str(token)) or [str(token)]:
            is_function = _names_function(word) and (is_called or not self._is_column(word))
            yield Token("FUNCTION" if is_function else "NAME", word, start, 1, 1, 1, 1, start + len(word))
            start += len(word)

    def _split(self, word: str) -> list[str] | None:
        if _names_function(word) or word.lower() in ("π", "pi") or self._is_column(word):
            return [word]
        # Only short names run together, so that a misspelt column is not read as a product of others.
        for size in range(min(len(word) - 1, 6), 0, -1):
            head = word[:size]
            is_known = (
                (_names_function(head) and head.isalpha())
                or head in ("π", "pi")
                or (size == 1 and self._is_column(head))
            )
            if is_known and len(word) < 12 and (rest := self._split(word[size:])):
                return [head, *rest]
        return None


def _names_function(word: str) -> bool:
    return word.lower() in FUNCTIONS or word.lower() in ALIASES


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", propagate_positions=True)
