"""A copy, written step by step in one language. Typed text goes in only as a comment of one line."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from textwrap import dedent
from typing import Literal, NamedTuple

import numpy as np

from ...algebra.projection import Matrix
from ...text.numerals import cell_text
from ...text.words import Words

CodeLanguage = Literal["NumPy", "MATLAB"]
CODE_LANGUAGES: tuple[CodeLanguage, ...] = ("NumPy", "MATLAB")

_COMMENT_SIGNS = {"NumPy": "#", "MATLAB": "%", "LaTeX": "%"}
_IMPORTS = {"NumPy": "import numpy as np\n\n", "MATLAB": ""}
_LONGEST_PART = 10**17
"""A fraction with a longer top or bottom is written as a float."""


class Snippet(NamedTuple):
    """One step in both languages. {A}, {b}, {x} and {p} stand for the names in the chosen letters."""

    numpy: str
    matlab: str


class CodeNames(NamedTuple):
    A: str
    b: str
    x: str
    p: str


class Script:
    def __init__(self, language: CodeLanguage, words: Words) -> None:
        self.language = language
        self.names = code_names(words)
        self._words = words
        self._lines: list[str] = []

    def add(self, snippet: Snippet, **values: object) -> None:
        template = snippet.numpy if self.language == "NumPy" else snippet.matlab
        if template:
            self._lines.append(dedent(template).strip().format(**self.names._asdict(), **values))

    def add_comment(self, key: str, **values: object) -> None:
        self._lines.append(f"{_COMMENT_SIGNS[self.language]} {self._words(key, **values)}")

    def add_blank_line(self) -> None:
        self._lines.append("")

    def add_matrix(self, name: str, rows: Iterable[Sequence[str]]) -> None:
        if self.language == "NumPy":
            listed = "".join(f"    [{', '.join(row)}],\n" for row in rows)
            self._lines.append(f"{name} = np.array([\n{listed}], dtype=float)")
        else:
            listed = ";\n     ".join(", ".join(row) for row in rows)
            self._lines.append(f"{name} = [{listed}];")

    def text(self) -> str:
        return _IMPORTS[self.language] + "\n".join(self._lines) + "\n"


def code_names(words: Words) -> CodeNames:
    if not words.notation.regression:
        return CodeNames("A", "b", "x_hat", "p")
    return CodeNames("X", "y", "beta_hat" if words.notation.letters == "statistics" else "theta", "y_hat")


def with_comments(code: str, language: str, lines: Sequence[str]) -> str:
    """Below any import, since Python takes a comment in its first two lines for the file's encoding."""
    imports = _IMPORTS.get(language, "")
    comments = "".join(f"{_COMMENT_SIGNS[language]} {line}\n" for line in lines)
    return imports + comments + code.removeprefix(imports)


def number_text(value: Fraction) -> str:
    is_short = max(abs(value.numerator), value.denominator) < _LONGEST_PART
    return cell_text(value) if is_short else repr(float(value))


def float_texts(matrix: Matrix) -> list[list[str]]:
    # Adding 0 turns −0.0 into 0.0.
    return [list(map(repr, row)) for row in np.asarray(matrix + 0.0).tolist()]
