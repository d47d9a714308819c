"""The Markdown that a slide takes. It has no HTML and no images."""

from functools import cache
from unicodedata import east_asian_width

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, hr
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

_BLOCKS = ("heading", "list", "blockquote", "fence", "hr")
_INLINES = ("emphasis", "link", "autolink", "backticks", "escape", "newline")
_EMPHASES = ("em", "strong")
_DEEPEST_EMPHASIS = 8


class _Reader(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("http://", "https://", "mailto:"))


def syntax_tree(text: str) -> SyntaxTreeNode:
    tokens = _reader().parse(text)
    for token in tokens:
        token.children = _without_deep_emphasis(token.children or [])
    return SyntaxTreeNode(tokens)


@cache
def _reader() -> MarkdownIt:
    reader = _Reader("zero").enable([*_BLOCKS, *_INLINES])
    reader.inline.ruler.at("emphasis", _emphasis)
    reader.block.ruler.at("hr", _pause, {"alt": ["paragraph", "blockquote", "list"]})
    return reader


def _pause(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Of Markdown's rules only a whole line of `---` is read, so none lies within a list or a quote."""
    start = state.src.rfind("\n", 0, state.bMarks[line]) + 1
    is_pause = state.src[start : state.eMarks[line]].strip() == "---"
    return is_pause and (silent or state.level == 0) and hr(state, line, end, silent)


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space after `**Theorem.**`. Chinese has none, so there touching text is enough."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
    if state.src[start] == "*" and {east_asian_width(before), east_asian_width(after)} & {"W", "F"}:
        for delimiter in state.delimiters[known:]:
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True


def _without_deep_emphasis(tokens: list[Token]) -> list[Token]:
    """The library limits all other nesting."""
    return [token for token in tokens if token.tag not in _EMPHASES or token.level < _DEEPEST_EMPHASIS]
