"""The equations between the pictures: read across for a point, and down for a vector."""

from collections.abc import Mapping

from ..text.words import Words
from .language.conditions import DEPENDENT, EXACT, HIDDEN, WEIGHTED
from .language.equations import Block, Check, Gloss, Sign, System, Unknowns
from .language.pictures import Equations
from .steps import AT_ANSWER, AT_COLUMNS, AT_E, AT_EQUATION, AT_P, AT_REACH, AT_ROWS


def meanings(words: Words, area: str, **variants: str) -> dict[str, str]:
    """What A, b, p and e are on a page, from its catalogue, and why e stands at a right angle."""
    shared = {"x": words("equations.is_x"), "why": words("equations.why")}
    weighted = {"why": words("equations.why_weighted")} if words.notation.weighted else {}
    return shared | {name: words(f"{area}.is_{name}") for name in "Abpe"} | variants | weighted


def equations_picture(words: Words, k: int, glossary: Mapping[str, str]) -> Equations:
    letters = words.notation
    columns = [letters.column(j).text for j in range(k)]
    unknowns, best = ([letters.numbered(name, j).text for j in range(k)] for name in ("x", "xhat"))
    residual = f"{letters['b'].text} − {letters.symbols()['Ax'].text}"

    weights = "W" if letters.weighted else ""
    shows_x, shows_p, shows_e = AT_ANSWER & ~HIDDEN, AT_P & ~HIDDEN, AT_E & ~HIDDEN
    marks = [
        System(unknowns, when=~AT_COLUMNS),
        Block("A", letters.matrix.text, "column", [] if letters.single else columns, when=AT_COLUMNS),
        Unknowns(letters["x"].text, "ink", unknowns, when=AT_COLUMNS & ~AT_P),
        Unknowns(letters["xhat"].text, "fit", best, when=AT_P & ~AT_ANSWER),
        Block("x", letters["xhat"].text, "fit", when=shows_x),
        Block("guess", letters["guess"].text, "guess", when=AT_COLUMNS & HIDDEN),
        Sign("=", when=AT_P),
        Block("p", letters["p"].text, "fit", when=shows_p),
        Block("Ax", letters.symbols()["Ax"].text, "guess", when=AT_COLUMNS & HIDDEN),
        Sign("=", when=AT_COLUMNS & (~AT_REACH | EXACT) & ~HIDDEN),
        Sign("≠", when=AT_REACH & ~AT_P & ~EXACT),
        Sign("≈", when=AT_P & (~EXACT | HIDDEN)),
        Block("b", letters["b"].text, "data", when=AT_COLUMNS),
        Block("e", "e", "error", when=shows_e),
        Block("miss", residual, "guess", when=AT_COLUMNS & HIDDEN),
        Block("w", "w", "ink", when=AT_COLUMNS & WEIGHTED),
        Gloss("A", glossary["A"], "column", when=AT_COLUMNS),
        Gloss("x", glossary["x"], "fit", when=shows_x),
        Gloss("b", glossary["b"], "data", when=AT_COLUMNS),
        Gloss("p", glossary["p"], "fit", when=shows_p),
        Gloss("e", glossary["e"], "error", when=shows_e),
        Gloss("guess", words("equations.is_guess"), "guess", when=HIDDEN),
        Gloss("e", glossary["why"], "ink", when=shows_e & ~EXACT & ~DEPENDENT),
        Check(f"{letters.matrix.text}ᵀ{weights}e", columns, when=AT_EQUATION & ~HIDDEN),
    ]
    return Equations(
        id="equations", title=words("equations.title"), space="equations", marks=marks, invisibleWhen=~AT_ROWS
    )
