"""The closed grammar of typed terms: text to a syntax tree, or a refusal that points at the mistake."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput

from ..tables.quoting import folded, listing
from ..text.errors import InputError
from ..text.numerals import plain_signs
from ..text.words import Message
from .spelling import PLAIN_NAME
from .syntax import name_of
from .terms import FUNCTIONS, Level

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
?leaf: NUMBER | NAME | QUOTED | LEVEL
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
%declare FUNCTION BAR_CLOSE LEVEL
%ignore /\s+/
"""
ALIASES = {"ln": "log", "lg": "log10", "arcsin": "asin", "arccos": "acos", "arctan": "atan"}
_PUNCTUATION = str.maketrans({"“": '"', "”": '"', "、": ",", ";": ",", "【": "(", "】": ")"})
_ENDS = ("NUMBER", "NAME", "QUOTED", "LEVEL", "SUPERSCRIPT", "CLOSE", "BAR_CLOSE")
_NAME = re.compile(rf'"(?:[^"]|"")*"|{PLAIN_NAME}(?:\.[0-9]+(?:{PLAIN_NAME})?)*')

Find = Callable[[str], int | None]
"""The column that a name stands for."""
GroupsOf = Callable[[int], Sequence[str]]
"""A column's groups in their order, or none if it holds numbers."""


def plain_text(text: str) -> str:
    return plain_signs(text).translate(_PUNCTUATION)


class TypedText:
    """Typed text, with its signs made plain."""

    def __init__(self, text: str, find: Find, groups_of: GroupsOf | None = None) -> None:
        if len(text) > MAX_TEXT:
            raise InputError("terms.too_long", limit=MAX_TEXT)
        # A name in quotes is taken as it stands.
        pieces = re.split(r'((?<=["“”＂])[^"“”＂]*(?=["“”＂]))', text)
        self.text = "".join(piece if i % 4 == 1 else plain_text(piece) for i, piece in enumerate(pieces))
        self.typed = text
        self.find = find
        self._groups_of = groups_of
        self.levels: dict[int, Level] = {}
        """The groups that the text names, as in species[Gentoo], by where each starts."""
        self._whole_names = list(self._names_from_table())
        self.rest = self.text
        """The text with those names blanked, which the lexer would take apart."""
        for name in self._whole_names:
            self.rest = self.rest[: name.start_pos] + " " * len(name) + self.rest[name.end_pos :]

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
        before = text[:start]
        wrong = text[start:end]
        after = text[end:]
        wrong = wrong if len(wrong) <= 2 * _CONTEXT else wrong[: 2 * _CONTEXT] + "…"
        before = before if len(before) <= _CONTEXT else "…" + before[-_CONTEXT:]
        after = after if len(after) <= _CONTEXT else after[:_CONTEXT] + "…"
        cause = Message(key, {"text": wrong, **values})
        return InputError("terms.mistake", place=f"{before} ▸{wrong or ' '}◂ {after}", cause=cause)

    def _is_column(self, word: str) -> bool:
        return self.find(word) is not None

    def _names_from_table(self) -> Iterator[Token]:
        """Only the table can tell that x.1 and sign[+] are one name each."""
        end = 0
        while match := _NAME.search(self.text, end):
            start, end = match.span()
            name = _token("QUOTED" if match[0].startswith('"') else "NAME", match[0], start)
            if level := self._level_after(name, end):
                self.levels[start], end = level
                yield _token("LEVEL", self.text[start:end], start)
            elif name.type == "NAME" and "." in name and self._is_column(name):
                yield name

    def _level_after(self, name: Token, start: int) -> tuple[Level, int] | None:
        """The group in square brackets after a column's name, and where they end."""
        if not self._groups_of or not self.text.startswith("[", start):
            return None
        column = self.find(name_of(name))
        if column is None or not (labels := self._groups_of(column)):
            return None
        groups = {folded(plain_text(label)): group for group, label in enumerate(labels)}
        ends = [i + 1 for i in range(start, len(self.text)) if self.text[i] == "]"]
        # A label may itself hold a bracket, so the longest comes first.
        for end in reversed(ends):
            if (group := groups.get(folded(plain_text(self.text[start + 1 : end - 1])))) is not None:
                return Level(column, group, labels[group]), end
        # With a column inside them, they are the brackets of a product.
        if ends and not any(map(self._is_column, re.findall(PLAIN_NAME, self.text[start : ends[0]]))):
            raise self.mistake(name.start_pos or 0, ends[0], "terms.no_group", labels=listing(labels))
        return None

    def _tokens(self) -> Iterator[Token]:
        tokens = sorted([*_parser().lex(self.rest), *self._whole_names], key=lambda each: each.start_pos or 0)
        bars = 0
        last = ""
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
            yield _token("FUNCTION" if is_function else "NAME", word, start)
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


def _token(kind: str, text: str, start: int) -> Token:
    return Token(kind, text, start, 1, 1, 1, 1, start + len(text))


def _names_function(word: str) -> bool:
    return word.lower() in FUNCTIONS or word.lower() in ALIASES


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", propagate_positions=True)
