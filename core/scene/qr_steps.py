"""The steps of Gram–Schmidt: their numbers, captions and formulas."""

from ..derivation.mathml import as_mathml
from ..text.notation import subscript
from ..text.words import Words
from .language.conditions import ALWAYS, DEPENDENT, Case, Condition, Exactly, Spanned, step_from
from .parts import Idea, Note, note

# Links hold these numbers. Idea 0 is the columns alone, and each column then has its own.
SKEW, SQUARE, SOLVE = 17, 18, 19
BUILDING = ~step_from(SKEW)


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
                    caption("shadow_line" if j == 1 else "shadow_plane" if j == 2 else "shadow_span", j=j),
                ),
                idea(
                    rest_step(j),
                    f"v_{j + 1} = {a} - " + shadow.replace("+", "-"),
                    caption("nothing_left", Spanned(j), j=j),
                    caption("rest", j=j),
                ),
            ]
        rest = f"v_{j + 1}" if j else a
        kind = "last" if j == k - 1 else "unit" if j else "first"
        ideas.append(idea(unit_step(j), rf"q_{j + 1} = {rest} \,/\, \|{rest}\|", gone, caption(kind, j=j)))
    return [
        *ideas,
        idea(
            SKEW, r"<P> = <A>(<A><T><A>)^{-1}<A><T>", caption("lucky", Case("pieces-add-up")), caption("skew")
        ),
        idea(
            SQUARE,
            r"<p> = \sum (q_j<T><b>)\,q_j = QQ<T><b>, \qquad <P> = QQ<T>",
            caption("no_pieces", Exactly("rank", 0)),
            caption("square"),
        ),
        idea(
            SOLVE,
            r"R\,<xhat> = Q<T><b>",
            caption("no_equations", Exactly("rank", 0)),
            caption("solve_singular", DEPENDENT),
            caption("solve"),
        ),
    ]
