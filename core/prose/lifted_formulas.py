"""Formulas are lifted out of a text first, so that Markdown leaves their stars and lines alone."""

import re
from dataclasses import dataclass
from typing import Self

# As in Pandoc, "$5 and $6" is no formula: no space is just inside a dollar, and no digit after the last.
INLINE_BODY = r"(?=[^\s$])(?:\\text\{[^{}]*\}|\\.|(?!\n\s*\n)[^$\\])++(?<!\s)"
_FOUND = re.compile(
    rf"""
      (?<!`)(?P<ticks>`++).+?(?<!`)(?P=ticks)(?!`)    # Code and addresses have no formulas.
    | (?:\]\(|<)https?://[^\s)>]*
    | \$\$(?P<dollars>(?:\\.|\$(?!\$)|[^$\\])++)\$\$
    | \\\[(?P<brackets>(?:\\[^\[\]]|[^\\])++)\\\]
    | (?P<environment>\\begin\{{(?P<name>(?:equation|align|gather)\*?)\}}.*?\\end\{{(?P=name)\}})
    | \\\((?P<parentheses>(?:\\[^()]|[^\\])++)\\\)
    | \$(?P<dollar>{INLINE_BODY})\$(?!\d)
    | \\[\\$`]
    """,
    re.DOTALL | re.VERBOSE,
)
_DISPLAYED = ("dollars", "brackets", "environment")
_QUOTE_SIGNS = re.compile(r"\n[ >]*>")
_SIGN = "\ufdd0"
"""Unicode keeps this code for a program's own use."""
_STAND_IN = re.compile(rf"{_SIGN}(\d+){_SIGN}")


@dataclass(frozen=True)
class TypedFormula:
    typed: str
    latex: str
    is_displayed: bool


@dataclass(frozen=True)
class Lifted:
    text: str
    """Has a stand-in for each formula."""
    formulas: list[TypedFormula]

    @classmethod
    def out_of(cls, text: str) -> Self:
        formulas: list[TypedFormula] = []

        def stand_in(found: re.Match[str]) -> str:
            kind = found.lastgroup
            if kind is None or kind == "ticks":
                return found[0]
            line = found.string[: found.start()].rpartition("\n")[2]
            latex = _QUOTE_SIGNS.sub("\n", found[kind]) if line.lstrip().startswith(">") else found[kind]
            formulas.append(TypedFormula(found[0], latex, kind in _DISPLAYED))
            return f"{_SIGN}{len(formulas) - 1}{_SIGN}"

        return cls(_FOUND.sub(stand_in, text.replace(_SIGN, "")), formulas)

    def split(self, text: str) -> list[str | TypedFormula]:
        """A part of the text, with its formulas put back."""
        parts = enumerate(_STAND_IN.split(text))
        return [self.formulas[int(part)] if i % 2 else part for i, part in parts if part]

    def as_typed(self, text: str) -> str:
        return "".join(part if isinstance(part, str) else part.typed for part in self.split(text))
