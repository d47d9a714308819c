"""The steps of Gram–Schmidt: their numbers, captions and formulas."""

from typing import NamedTuple

from ..derivation.mathml import as_mathml
from ..text.notation import subscript
from ..text.words import Words
from .language.conditions import ALWAYS, DEPENDENT, Case, Condition, Exactly, Spanned
from .language.notes import Note, note
from .language.scene import Idea

# Links hold these numbers. Step 0 is the columns alone, and each column then has its own steps.
_EARLIEST_CLOSING = 17
"""Up to six columns, the closing steps keep one number, so that adding a column stays on the same step."""


class Closing(NamedTuple):
    """The steps that use Q and R once they are built."""

    skew: int
    """b is dropped onto each column separately, and the pieces miss p."""
    square: int
    """The same with the q's, whose pieces add up to p."""
    solve: int


def closing_steps(k: int) -> Closing:
    first = max(_EARLIEST_CLOSING, unit_step(k - 1) + 1)
    return Closing(first, first + 1, first + 2)


def shadow_step(j: int) -> int:
    return 3 * j - 1


def rest_step(j: int) -> int:
    return 3 * j


def unit_step(j: int) -> int:
    return 3 * j + 1


def qr_steps(words: Words, k: int) -> list[Idea]:
    def idea(number: int, latex: str, *captions: Note) -> Idea:
        return Idea(
            number=number, captions=list(captions), formulas=[note(as_mathml([latex], words.notation))]
        )

    def caption(key: str, when: Condition = ALWAYS, j: int = 0) -> Note:
        index = subscript(j + 1)
        return note(
            words(f"qr.step_{key}", name=words.notation.column(j).text, v=f"v{index}", q=f"q{index}"), when
        )

    ideas = [idea(0, r"<A> = QR \quad ?", caption("columns"))]
    for j in range(k):
        a, gone = f"<a{j + 1}>", caption("no_q", Spanned(j), j=j)
        pieces = [rf"(q_{i + 1}<T>{a})\,q_{i + 1}" for i in range(j)]
        shadow = " + ".join(pieces if j < 4 else [pieces[0], r"\cdots", pieces[-1]])
        if j:
            ideas += [
                idea(
                    shadow_step(j),
                    shadow,
                    caption({1: "shadow_line", 2: "shadow_plane"}.get(j, "shadow_span"), j=j),
                ),
                idea(
                    rest_step(j),
                    f"v_{j + 1} = {a} - " + shadow.replace("+", "-"),
                    caption("nothing_left", Spanned(j), j=j),
                    caption("rest", j=j),
                ),
            ]
        rest = f"v_{j + 1}" if j else a
        kind = "unit" if j else "first"
        if j == k - 1:
            kind = "last"
        ideas.append(idea(unit_step(j), rf"q_{j + 1} = {rest} \,/\, \|{rest}\|", gone, caption(kind, j=j)))
    closing = closing_steps(k)
    return [
        *ideas,
        idea(
            closing.skew,
            r"<P> = <A>(<A><T><A>)^{-1}<A><T>",
            caption("lucky", Case("pieces-add-up")),
            caption("skew"),
        ),
        idea(
            closing.square,
            r"<p> = \sum (q_j<T><b>)\,q_j = QQ<T><b>, \qquad <P> = QQ<T>",
            caption("no_pieces", Exactly("rank", 0)),
            caption("square"),
        ),
        idea(
            closing.solve,
            r"R\,<xhat> = Q<T><b>",
            caption("no_equations", Exactly("rank", 0)),
            caption("solve_singular", DEPENDENT),
            caption("solve"),
        ),
    ]
